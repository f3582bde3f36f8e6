"""What counts as a model's answer, and what follows from nonsense."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peip.models.reply import read_decision
from peip.registry import load_game
from peip_games.duel.rules import Move
from stand_in_model import answer
from support.matches import Scripted, seat
from support.models import LLM, PLAN, in_turn, last_text, played

NORTH = '{"action": {"kind": "move", "direction": "n"}}'
SOUTH = NORTH.replace('"n"', '"s"')
DUEL = load_game("duel")
SEEN = seat([Scripted(), Scripted()])[0].observe(0)


def read(reply):
    return read_decision(reply, DUEL, SEEN, ())


@pytest.mark.parametrize(
    "reply",
    [
        f"I will go north.\n```json\n{NORTH}\n```\nGood luck {{to me}}!",
        f'<think>Perhaps {SOUTH}, or {{"action": </think>\n{NORTH}',
        f"{SOUTH} is tempting</think>{NORTH}",
        f"First {SOUTH}, but no: {NORTH}",
        f'Not {{"action": south}} but {NORTH}',
        "x" * 10_000_000 + NORTH,
        json.dumps({"intent": 7, **json.loads(NORTH)}, indent=2),
    ],
    ids=lambda reply: reply[:20],
)
def test_the_answer_is_the_last_json_object(reply):
    assert (read(reply).action, read(reply).fault) == (Move("n"), "")


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("  ", "empty"),
        ("north", "whole JSON object"),
        (NORTH[:-1], "whole JSON object"),
        (f'{SOUTH} no, {{"action": {{"kind": "mo', "whole JSON object"),
        (f"<think>{NORTH}", "cut off in its thinking"),
        ('{"move": "n"}', 'no "action"'),
        ('{"action": "north"}', "not an action"),
        ('{"action": {"kind": "cast", "ability": "bolt", "x": NaN, "y": 1}}', "not an action"),
        ('{"action": {"kind": "cast", "ability": "bolt", "x": 5000, "y": 1}}', "off the map"),
        ('{"action": {"kind": "cheat", "power": "damage"}}', "no player can"),
        ('{"a":' * 3000, "too large"),
    ],
    ids=lambda each: each[:20],
)
def test_nonsense_is_told_why(reply, reason):
    assert read(reply).action is None
    assert reason in read(reply).fault


@given(st.lists(st.sampled_from([*'{}[]":,\\ 1', '"action"', "</think>", "\ud800", NORTH])))
def test_any_reply_is_a_legal_action_or_has_a_fault(parts):
    decision = read("".join(parts))
    assert decision.action == Move("n") or decision.fault


@given(st.text())
def test_an_intent_is_one_short_printable_line(intent):
    told = read(answer(None, intent)).intent
    assert told.isprintable()
    assert len(told) <= 121


def test_nonsense_gets_one_retry_with_the_reason_and_then_does_nothing(server):
    server.respond = in_turn("hm", answer(PLAN), answer({"farm": 99}), "still no", answer(None))
    replay = played("keris", LLM)
    assert "whole JSON object" in last_text(server.requests[1])
    assert "more workers than" in last_text(server.requests[3])
    assert [each.observed for each in replay.actions] == [0]
    usage = replay.result.seats[0].usage
    assert (usage.invalid, usage.calls) == (3, replay.result.ticks + 2)
    assert replay.result.complete


@pytest.mark.parametrize("reply", [None, ""], ids=repr)
def test_a_reply_with_no_content_is_nonsense_and_no_failure(server, reply):
    server.respond = in_turn(reply, answer(None))
    result = played("keris", LLM).result
    assert (result.seats[0].usage.invalid, result.complete) == (1, True)


def test_a_reply_of_ten_megabytes_is_billed_and_neither_kept_whole_nor_sent_back(server):
    server.respond = in_turn("blah " * 2_000_000, answer(None))
    replay = played("keris", LLM)
    assert replay.result.seats[0].usage.output_tokens == server.output_tokens > 2_000_000
    assert len(replay.transcripts[0].calls[0].reply) < 21_000
    assert max(map(len, server.bodies)) < 50_000
