"""Whatever an agent prints, sends or leaves out."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peip.players import protocol
from peip.referee.player import Answer
from support.matches import OPEN, limited, seat
from support.strategies import any_json

pytestmark = pytest.mark.usefixtures("nothing_is_left_running")


def test_lines_that_are_not_json_objects_are_its_log(against):
    match, log = against(r"""
        def turn(tick):
            sys.stdout.buffer.write(b"banner\n[1]\n{broken\n\xff\xfe\n" + b'{"a":' * 50_000 + b"\n")
            sys.stdout.buffer.write(b'\xef\xbb\xbf{"tick": %d.0, "intent": "x"}\r\n' % tick)
    """)
    assert (match.forfeits, match.actions) == ({}, [])
    assert log.startswith(b"banner\n[1]\n{broken\n\xff\xfe\n")


@pytest.mark.parametrize(
    "x", ["NaN", "Infinity", "-Infinity", "1e999", "1.5", "9" * 5000, '"9"'], ids=lambda x: x[:9]
)
def test_an_aim_that_is_not_a_pixel_is_rejected_and_play_goes_on(against, x):
    match, _ = against(f"""
        def turn(tick):
            action = '{{"kind": "cast", "ability": "bolt", "x": {x}, "y": 1}}'
            print('{{"tick": %d, "action": %s}}' % (tick, action))
    """)
    assert (match.forfeits, match.tick) == ({}, 20)
    assert {(action.cause, action.reason[-6:]) for action in match.actions} == {("form", " `$.x`")}


def test_extra_answers_are_rejected_with_one_verdict_for_each_observation(against):
    match, _ = against("""
        def turn(tick):
            for _ in range(50): say({"tick": tick, "action": {"kind": "move", "direction": "n"}})
    """)
    assert [action.cause for action in match.actions] == ["legal"] + ["turn", "legal"] * 9


def test_a_json_debug_line_goes_to_its_log_and_is_not_taken_for_the_answer(against):
    match, log = against(
        """
        say({"loading": "weights"})
        def turn(tick):
            say({"type": "debug", "depth": 3})
            say({"tick": tick, "hp": 9})
            say({"tick": tick, "action": {"kind": "move", "direction": "n"}, "extra": 1})
        def finish(): say({"bye": True})
        """,
        ticks=2,
    )
    assert [action.cause for action in match.actions] == ["legal"]
    assert [json.loads(line) for line in log.splitlines()] == [
        {"loading": "weights"},
        {"type": "debug", "depth": 3},
        {"tick": 0, "hp": 9},
        {"bye": True},
    ]


def test_an_agent_that_passes_by_leaving_out_the_action_plays_on(against):
    match, _ = against(
        """
        def turn(tick):
            move = {"action": {"kind": "move", "direction": "n"}} if tick == 4 else {}
            say({"tick": tick, "mood": "calm", **move})
        """,
        ticks=8,
    )
    assert (match.forfeits, [action.observed for action in match.actions]) == ({}, [4])


def test_an_agent_that_thinks_long_after_a_debug_line_loses_only_its_first_answer(against):
    match, _ = against(
        """
        def turn(tick):
            say({"tick": tick, "mood": "calm"})
            time.sleep(1 if tick == 0 else 0)
            say({"tick": tick, "action": {"kind": "move", "direction": "n"}})
        """,
        ticks=8,
    )
    assert [action.observed for action in match.actions if action.cause == "legal"] == [2, 4, 6]


def test_a_late_answer_is_dropped_under_a_compute_limit(against):
    body = """
        def turn(tick):
            time.sleep(0.6 * (tick == 2))
            say({"tick": tick, "action": {"kind": "move", "direction": "n"}})
    """
    match, _ = against(body, limited(compute_limit=500), ticks=6)
    assert [action.cause for action in match.actions] == ["legal", "compute", "legal"]


def test_an_agent_says_its_version_and_its_teacher_when_it_is_ready(against):
    body = "def begin(m): say({'type': 'ready', 'version': '2.1', 'privileged_teacher': True})"
    identity = against(body)[0].seats[0].player
    assert (identity.version, identity.privileged_teacher) == ("2.1", True)
    assert against("")[0].seats[0].player.version.startswith("sha256:")
    strict = type(OPEN)(id="strict", privileged_teacher_allowed=False)
    assert "privileged teacher" in against(body, strict)[0].forfeits[0]


_answers = st.fixed_dictionaries({"tick": st.just(0) | any_json, "action": any_json})


@given(
    st.binary()
    | st.binary().map(b'{"action":"%b"}'.__mod__)
    | (any_json | _answers).map(json.dumps).map(str.encode)
)
def test_any_line_is_log_or_gets_a_verdict_that_a_replay_can_hold(line):
    match, _ = seat(["idle", "idle"])
    match.observe(0)
    if (heard := protocol.read_line(line)) and len(heard.action):
        match.submit(0, Answer(0, heard.action))
        match.step()
        assert json.loads(protocol.line(match.actions))[0]["ruling"] in ("passed", "rejected")
    else:
        with pytest.raises((ValueError, KeyError, TypeError)):
            json.loads(line.decode())["action"]


def test_nan_in_a_string_is_left_as_it_is():
    heard = protocol.read_line(rb'{"intent": "to \"Infinity\" or NaN", "action": {"x": NaN}}')
    assert protocol.read_as(heard.intent, str) == 'to "Infinity" or NaN'
    assert bytes(heard.action) == b'{"x": 1e999}'


def test_thoughts_are_kept_four_a_second_and_a_malformed_one_costs_no_action(against):
    match, log = against(
        """
        def turn(tick):
            belief = {"position": [[[1, 2], 1]]} if tick else "nonsense"
            move = {"kind": "move", "direction": "n"}
            say({"tick": tick, "action": move, "belief": belief, "intent": "x" * 500})
        """,
        ticks=60,
    )
    thoughts = match.thought_logs[0].thoughts
    assert [tick for tick, _ in thoughts] == [2, 18, 34, 50]
    assert (thoughts[0][1].belief, len(thoughts[0][1].intent)) == ({"position": [((1, 2), 1)]}, 121)
    assert (len(match.actions), log.count(b"were left out")) == (30, 1)
