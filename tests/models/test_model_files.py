"""The model file, and the transcript that a match leaves."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import peip
from peip.players.agent_file import settings_of
from peip.transcript import LEFT_OUT
from stand_in_model import MODEL, answer
from support.models import KEY, LLM, PLAN, in_turn, model_file, played
from support.studies import run

CHANGES = [
    *("address: http://127.0.0.1:1/v1", "key_variable: OTHER", "prompt: Win.", "history: 1"),
    *("input: picture", "picture_width: 512", "structured: no", "sampling: {temperature: 0}"),
    *("clock: running", "interval: 2 s", "patience: 2 s", "retries: 1", "concurrency: 2"),
    *("prices: {input: 1, output: 0}", "caps: {calls: 9}"),
]


def test_every_setting_but_the_key_is_part_of_the_version(server, monkeypatch):
    plain = settings_of(model_file()).version
    assert plain == settings_of(LLM).version
    assert len({plain, *(settings_of(model_file(line)).version for line in CHANGES)}) == 16
    monkeypatch.setenv("OPENAI_API_KEY", "another")
    assert settings_of(model_file("# a comment", "interval: 1000 ms")).version == plain


def test_its_prompt_history_and_sampling_are_what_is_sent(server):
    played("keris", model_file("prompt: Be {bold}.", "history: 1", "sampling: {top_k: 5}"))
    last = server.requests[-1]
    assert last["messages"][0]["content"].startswith("Be {bold}.\n\n## The goal")
    assert [each["role"] for each in last["messages"]] == ["system", "user", "assistant", "user"]
    assert last["top_k"] == 5


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"api_key: {KEY}", "does not belong in a file"),
        (f"key_variable: {KEY}", "a variable's name"),
        (f"address: http://me:{KEY}@127.0.0.1/v1", "cannot hold a user"),
        ("address: localhost:8080", "not a web address"),
        ("histroy: 2", 'did you mean "history"'),
        ("interval: 1", "needs a unit"),
        ("clock: paused", "choose from running, waiting"),
        ("caps: {cost: 5}", "needs prices"),
        ("caps: {calls: 0}", "would allow no call"),
        ("prices: {input: 1}", "has no output"),
        ("sampling: {stream: true}", "cannot set stream"),
        ("version: 2", "upgrade"),
    ],
)
def test_a_fault_names_its_line_and_never_a_key(server, line, message):
    with pytest.raises(peip.BadInput, match=f"model.yaml:2: .*{message}") as raised:
        settings_of(model_file(line))
    assert KEY not in str(raised.value)


@given(
    st.sampled_from([line.split(":")[0] for line in CHANGES] + ["agent"]), st.text("0 9.:,[]{}se")
)
def test_any_value_is_read_or_refused_with_its_place(server, key, value):
    try:
        said = settings_of(model_file(f"{key}: {value}")).model
    except peip.BadInput as error:
        said = str(error)
    assert said == MODEL or said.startswith("model.yaml:")


def test_the_starter_file_plays(server):
    assert run("new-model", MODEL).exit_code == 0
    assert played("keris", "my_model.yaml").result.complete
    assert server.requests[0]["max_tokens"] == 300


def test_the_export_holds_every_request_as_it_was_sent_and_needs_no_server(server, monkeypatch):
    server.respond = in_turn("<script>alert(1)</script>", answer(PLAN), answer(None))
    played("keris", model_file("input: [text, picture]", "picture_width: 96"))
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert peip.load_replay("match.json").verify().ok
    for name in "calls.jsonl", "calls.html":
        assert run("replay", "transcript", "match.json", name).exit_code == 0

    def as_sent(message):
        if "picture" not in message:
            return message["text"]
        picture = {"type": "image_url", "image_url": {"url": message["picture"]}}
        return [picture, {"type": "text", "text": message["text"]}]

    calls = list(map(json.loads, Path("calls.jsonl").read_bytes().splitlines()))
    assert [list(map(as_sent, call["prompt"])) for call in calls] == [
        [message["content"] for message in request["messages"]] for request in server.requests
    ]
    page = Path("calls.html").read_text("utf-8")
    assert ("<script>" in page, "&lt;script&gt;" in page) == (False, True)


def test_a_bill_that_does_not_follow_from_the_transcript_does_not_verify(server):
    played("keris", LLM)
    replay = json.loads(Path("match.json").read_bytes())
    replay["result"]["seats"][0]["usage"]["input_tokens"] -= 1
    Path("match.json").write_text(json.dumps(replay))
    assert "usage" in peip.load_replay("match.json").verify().mismatch


def test_past_its_bound_a_transcript_keeps_the_counts(server, monkeypatch):
    monkeypatch.setattr("peip.transcript._MOST_CHARACTERS", 100)
    replay = played("keris", LLM)
    assert replay.transcripts[0].messages[0].text == LEFT_OUT
    assert replay.result.seats[0].usage.input_tokens == server.input_tokens
