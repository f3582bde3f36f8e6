"""A service that fails, or is set up wrongly, and the secrecy of its key."""

import socket
import time
import zlib
from pathlib import Path

import pytest

import peip
from peip_lab.scores.leaderboard import boards
from peip_lab.storage.store import Store
from stand_in_model import HANG_UP, Raw, answer, error
from support import matches
from support.models import KEY, LLM, briefly, in_turn, model_file, played

FINE = answer(None)
CUT = Raw(200, b'{"choices": [', {"Content-Length": "999"})


def test_the_bill_is_the_servers_own_count(server):
    usage = played("keris", model_file("prices: {input: 2, output: 10}")).result.seats[0].usage
    counts = server.calls, server.input_tokens, server.output_tokens
    assert (usage.calls, usage.input_tokens, usage.output_tokens) == counts
    assert usage.cost == pytest.approx((2 * counts[1] + 10 * counts[2]) / 1e6)


@pytest.mark.parametrize(
    "failure",
    [briefly(429), briefly(500), CUT, Raw(200), Raw(200, b"<html>"), Raw(200, {"choices": []})],
    ids=str,
)
def test_a_failure_that_passes_changes_nothing_but_the_count_of_retries(server, failure):
    smooth = played("keris", LLM).result
    server.respond = in_turn(FINE, failure, failure, FINE)
    result = played("keris", LLM).result
    assert (result.state_hash, result.complete) == (smooth.state_hash, True)
    assert (result.seats[0].usage.retries, result.seats[0].usage.invalid) == (2, 0)


def test_retry_after_is_obeyed_and_not_charged_to_the_model(server):
    times, respond = [], in_turn(error(429, "slow down", retry_after="1"), FINE)
    server.respond = lambda request: times.append(time.monotonic()) or respond(request)
    first = played("keris", LLM).transcripts[0].calls[0]
    assert times[1] - times[0] >= 1
    assert first.ms < 1000 * (times[1] - times[0])


@pytest.mark.parametrize("failure", [briefly(429), briefly(503), CUT, error(401, "no")], ids=str)
def test_a_failure_that_lasts_makes_the_match_void_for_every_seat(server, failure):
    server.respond = in_turn(FINE, failure)
    replay = played("duel", LLM, "scout")
    assert [seat.status for seat in replay.result.seats] == ["void", "void"]
    assert replay.result.seats[0].usage.calls == 1
    assert peip.load_replay("match.json").verify().ok
    (store := Store()).keep(replay)
    assert not boards(store, every=True)


def test_a_silent_server_is_given_up_on_after_its_patience(server):
    server.seconds = 3
    void = played("keris", model_file("patience: 1 s", "retries: 0")).result.void
    assert "no answer within 1 s" in void


def test_a_reply_that_is_lost_counts_toward_the_cap_and_is_on_the_bill(server):
    server.respond = in_turn(FINE, CUT, HANG_UP)
    result = played("keris", model_file("caps: {calls: 3}")).result
    assert (result.seats[0].usage.calls, result.seats[0].usage.lost) == (1, 2)
    assert (len(server.bodies), "cap of 3 calls" in result.void) == (3, True)


def test_a_late_refusal_does_not_switch_structured_output_off(server):
    server.respond = in_turn(FINE, error(400, "something else"), FINE)
    assert "something else" in played("keris", LLM).result.void


def test_a_files_own_address_gets_nothing_from_the_usual_variables(server, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "org-secret")
    server.key = ""
    played("keris", model_file(f"address: {server.address}"))
    assert "secret" not in server.headers
    played("keris", LLM)
    assert "org-secret" in server.headers


def test_a_cap_stops_a_match_before_the_next_call(server):
    result = played("duel", *[model_file("caps: {calls: 5}")] * 2).result
    assert "cap of 5 calls" in result.void
    assert server.calls == sum(seat.usage.calls for seat in result.seats) == 5


def test_a_cap_holds_where_the_server_counts_no_tokens(server):
    server.respond = lambda request: Raw(200, {"choices": [{"message": {"content": FINE}}]})
    result = played("duel", model_file("caps: {tokens: 5000}"), "idle").result
    usage = result.seats[0].usage
    assert "cap of 5,000 tokens" in result.void
    assert (usage.unmetered, usage.input_tokens) == (usage.calls, 0)
    assert 1 < usage.calls < 5


def test_a_full_context_cuts_the_history_and_is_counted(server):
    full = error(400, "the request exceeds the available context size")
    server.respond = lambda request: full if len(request["messages"]) > 4 else FINE
    result = played("duel", LLM, "idle", match_ticks=360).result
    assert (result.complete, result.seats[0].usage.overflows) == (True, 1)
    assert len(server.requests[-1]["messages"]) == 4


def test_a_server_with_no_structured_output_is_asked_without(server):
    refusal = error(400, "response_format is not supported")
    server.respond = lambda request: refusal if "response_format" in request else FINE
    replay = played("keris", LLM)
    assert ["response_format" in each for each in server.requests[:3]] == [True, False, False]
    assert not any(call.structured for call in replay.transcripts[0].calls)


def test_each_fault_of_the_set_up_is_refused_with_its_cause(server, monkeypatch):
    def refusal(agent=LLM):
        with pytest.raises(peip.BadInput) as raised:
            played("keris", agent)
        assert not Path("match.json").exists()
        return str(raised.value)

    assert 'did you mean "stand-in"' in refusal("llm:standin")
    assert "key_variable" in refusal(model_file(f"address: {server.address}"))
    assert "OTHER_KEY, which is not set" in refusal(model_file("key_variable: OTHER_KEY"))
    server.respond = lambda request: error(400, "maximum context length is 512 tokens")
    assert "longer context" in refusal()
    server.respond = lambda request: briefly(500, "image input is not supported")
    assert "image input" in refusal()
    monkeypatch.setenv("OPENAI_API_KEY", "sk-the-wrong-one")
    assert "refuses the key in OPENAI_API_KEY" in refusal()
    assert "sk-the" not in refusal()
    monkeypatch.setenv("OPENAI_API_KEY", "sk-the\nsecond line")
    assert "sk-the" not in refusal()
    monkeypatch.delenv("OPENAI_API_KEY")
    assert "set OPENAI_API_KEY" in refusal()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/v1")
        assert "no server answers" in refusal()
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert "set OPENAI_BASE_URL" in refusal()


def test_the_key_is_nowhere_even_if_the_server_repeats_it(server, home):
    server.respond = in_turn(f"You sent {KEY}", answer(None, KEY), briefly(500, f"bad {KEY}"))
    done = matches.peip("match", "keris", LLM, "--record", "match.json", "--logs", "logs")
    assert (done.returncode, "void" in done.stderr) == (1, True)
    files = [path.read_bytes() for path in home.parent.rglob("*") if path.is_file()]
    with Store().connection() as connection:
        files += [
            zlib.decompress(each) for (each,) in connection.execute("SELECT packed FROM replays")
        ]
    assert b"You sent [key]" in files[-1]
    assert not any(KEY.encode() in each for each in [*files, (done.stdout + done.stderr).encode()])
