import pytest
from msgspec.structs import replace

from guessing import Guess, Guessing
from peip.errors import BadInput
from peip.records.recording import record
from peip.records.verification import verify
from peip.referee.live import LiveDriver
from support.matches import HUMAN_LIKE, OPEN, Clock, Scripted, play, seat


class Bisector(Scripted):
    low, high, last = 1, 15, 0

    def act(self, seen):
        if seen.hint:
            bounds = (
                (self.last + 1, self.high) if seen.hint == "higher" else (self.low, self.last - 1)
            )
            self.low, self.high = bounds
        self.last = (self.low + self.high) // 2
        return Guess(self.last)


def test_three_seats_take_turns_and_the_match_replays():
    passer = Scripted()
    match = play([passer, Bisector(), Scripted()], game=Guessing())
    assert match.scores() == [0, 1, 0]
    assert [seen.tick for seen in passer.seen] == list(range(0, match.tick, 3))
    assert verify(record(match, "match"), Guessing()).ok


def test_a_rejected_action_does_not_cost_the_turn():
    fumbler = Scripted(lambda seen: Guess(1 if seen.rejected else 99))
    match = play([fumbler, Scripted(), Scripted()], game=Guessing())
    assert [(seen.tick, seen.rejected) for seen in fumbler.seen[:2]] == [
        (0, ()),
        (0, ("out of range",)),
    ]
    assert [action.ruling for action in match.actions[:2]] == ["rejected", "passed"]


def test_an_agent_that_never_finds_a_legal_action_forfeits():
    match = play([Scripted(lambda seen: Guess(99)), Scripted(), Scripted()], game=Guessing())
    assert (match.tick, match.forfeits) == (0, {0: "100 actions were rejected in one turn"})


def test_limits_of_time_and_aim_are_marked_as_not_applying():
    match = play([Bisector(), Scripted(), Scripted()], HUMAN_LIKE, game=Guessing())
    first = record(match, "match").result.seats[0]
    assert {name for name, use in first.limits.items() if use.held != "not applicable"} == {
        "memory_limit"
    }
    assert (first.observation_rate, first.peak_apm, first.min_reaction_ms) == (None, None, None)


def test_a_grant_that_the_game_does_not_offer_is_refused():
    with pytest.raises(BadInput, match="grants rng_seed, which guessing does not offer"):
        seat([Scripted()] * 3, replace(OPEN, grants=frozenset({"rng_seed"})), game=Guessing())


def test_the_live_driver_plays_it_without_the_clock_moving():
    match, players = seat([Scripted(), Bisector(), Scripted()], game=Guessing())
    driver = LiveDriver(match, players, Clock())
    driver.resume()
    for _ in range(100):
        driver.pump()
    headless = play([Scripted(), Bisector(), Scripted()], game=Guessing())
    assert (match.over, match.state_hash()) == (True, headless.state_hash())
