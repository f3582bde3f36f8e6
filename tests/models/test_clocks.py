"""The two clocks, headless and live, for a model and for any other slow agent."""

from pathlib import Path

import pytest
from msgspec.structs import replace

import peip
from peip.records.recording import record
from peip.records.verification import verify
from peip.referee.live import LiveDriver
from peip.referee.player import Answer, Identity, Player
from peip_games.duel.rules import Move
from stand_in_model import answer
from support.matches import Clock, play, seat
from support.models import LLM, in_turn, model_file, played

SLOW_AGENT = """
import time, peip
class Slow(peip.Agent):
    version = "1"
    def act(self, seen):
        time.sleep(1.5)
"""


class Slow(Player):
    """It takes 2 s over each answer, by the clock that it is given."""

    def __init__(self, clock_name, clock=None):
        self.identity = Identity(
            name="slow", version="1", kind="agent", isolation="in-process", interval_ms=1000
        )
        self.identity = replace(self.identity, clock=clock_name)
        self.asked, self._clock = [], clock

    def start(self, briefing):
        pass

    def send(self, seen):
        self.asked.append(seen.tick)
        self.busy, self._since = True, self._clock and self._clock()

    def answers(self, wait):
        if not self.busy or not (wait or self._clock() - self._since > 2.008):
            return ()
        self.busy = False
        return [Answer(self.asked[-1], Move("ns"[len(self.asked) % 2]), 2_008_000_000)]

    def end(self, score, last):
        pass


def live(clock_name, others_clock=None):
    slow = Slow(clock_name, clock := Clock())
    other = Slow(others_clock, clock) if others_clock else "idle"
    match, players = seat([slow, other], match_ticks=300)
    (driver := LiveDriver(match, players, clock)).resume()
    while not match.over:
        driver.pump()
        clock.now += 1 / 1000
    assert not driver.interruptions
    return match, slow, clock.now - Clock().now


def timings(match):
    return [(each.observed, each.effect) for each in match.actions]


def test_under_waiting_it_is_asked_at_its_interval_and_answers_in_no_time():
    match = play([slow := Slow("waiting"), "idle"], match_ticks=300)
    assert slow.asked == [0, 60, 120, 180, 240]
    assert timings(match) == [(tick, tick + 1) for tick in slow.asked]


def test_under_running_its_answer_lands_as_late_as_it_came():
    match = play([slow := Slow("running"), "idle"], match_ticks=300)
    assert slow.asked == [0, 120, 240]
    assert timings(match) == [(0, 121), (120, 241)]


@pytest.mark.parametrize(("clock", "seconds"), [("waiting", 15), ("running", 5)])
def test_live_play_is_the_same_match_and_both_verify(clock, seconds):
    headless, (match, _, took) = play([Slow(clock), "idle"], match_ticks=300), live(clock)
    assert took == pytest.approx(seconds, abs=0.1)
    assert [effect for _, effect in timings(match)] == pytest.approx(
        [effect for _, effect in timings(headless)], abs=0 if clock == "waiting" else 2
    )
    for each in headless, match:
        replay = record(each, "match")
        assert verify(replay).ok
        assert (replay.result.seats[0].clock, replay.result.seats[0].too_slow) == (clock, False)


def test_live_a_running_seat_does_not_think_for_free_while_another_is_waited_for():
    match, _, _ = live("running", "waiting")
    assert next(each.effect for each in match.actions if each.seat == 0) == 121


def test_a_model_is_charged_both_calls_of_an_answer_under_running(server):
    server.seconds, north = 0.05, answer({"kind": "move", "direction": "n"})
    server.respond = in_turn("nonsense", north)
    replay = played("duel", model_file("clock: running"), "idle", match_ticks=240)
    took = sum(call.ms for call in replay.transcripts[0].calls[:2])
    assert replay.actions[0].received == took * 60 // 1000 >= 6


def test_a_model_waits_unless_told_otherwise_and_is_asked_once_a_second(server):
    own = played("duel", LLM, "idle", match_ticks=300).result.seats[0]
    assert (own.clock, own.interval_ms, own.usage.calls) == ("waiting", 1000, 5)


def test_an_agent_file_gives_any_program_a_clock_and_its_own_patience(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("agents").mkdir()
    Path("agents/slow.py").write_text(SLOW_AGENT)

    def result(*lines):
        Path("agents/slow.yaml").write_text("\n".join(["agent: slow.py:Slow", *lines]))
        return peip.run_match("duel", ["agents/slow.yaml", "idle"], rules={"match_ticks": 60})

    hasty, patient = result("patience: 1 s").seats[0], result("clock: running").seats[0]
    assert "1 s" in hasty.reason
    assert (patient.status, patient.clock, patient.observations) == ("finished", "running", 2)
    assert hasty.player_version != patient.player_version
    assert patient.player_version.startswith("1+")
