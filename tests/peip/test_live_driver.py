import pytest

from peip.players.local import LocalAgent
from peip.referee.live import Interruption, LiveDriver
from peip.registry import load_agent
from peip_games.duel.rules import Cast, Move
from support.matches import HUMAN_LIKE, OPEN, Clock, Scripted, limited, play, seat
from support.outside_games import corridor


class Slow(LocalAgent):
    """Its answer is ready only some time after the observation."""

    def __init__(self, agent, clock, seconds):
        super().__init__("slow", agent)
        self._clock, self._seconds = clock, seconds

    def send(self, seen):
        super().send(seen)
        self.busy, self._done_at = True, self._clock() + self._seconds

    def answers(self, wait):
        if self.busy and self._clock() < self._done_at:
            return ()
        self.busy = False
        return super().answers(wait)


def run(driver, clock, seconds, hertz=62.5):
    for _ in range(round(seconds * hertz)):
        clock.now += 1 / hertz
        driver.pump()


def started(who, clock, *args, **kwargs):
    match, players = seat(who, *args, **kwargs)
    driver = LiveDriver(match, players, clock)
    assert driver.ready()
    driver.resume()
    return driver


@pytest.mark.parametrize("hertz", [40, 60, 62.5, 144])
def test_the_game_runs_at_one_speed_on_any_screen(hertz):
    clock = Clock()
    driver = started(["idle", "idle"], clock)
    run(driver, clock, 10, hertz)
    assert driver.match.tick == pytest.approx(600, abs=2)
    assert driver.interruptions == []


@pytest.mark.parametrize(("profile", "seconds"), [(OPEN, 0.005), (HUMAN_LIKE, 0.014)])
def test_an_agent_that_is_on_time_plays_the_same_live_as_headless(profile, seconds):
    clock = Clock()
    scout = Slow(load_agent("duel", "scout")(), clock, seconds)
    driver = started([scout, "greedy"], clock, profile, match_ticks=1800)
    run(driver, clock, 31)
    headless = play(["scout", "greedy"], profile, match_ticks=1800)
    assert (driver.match.over, driver.match.state_hash()) == (True, headless.state_hash())


def test_thinking_counts_toward_the_reaction_delay():
    def lands_at(seconds):
        clock, agent = Clock(), Scripted(lambda seen: Move("e"))
        driver = started([Slow(agent, clock, seconds), "idle"], clock, limited(reaction_limit=250))
        run(driver, clock, 1)
        return driver.match.actions[0].effect

    assert lands_at(0) == lands_at(0.2) == 15
    assert lands_at(0.5) == pytest.approx(31, abs=1)


def test_a_slow_agent_misses_turns_but_no_events():
    clock, agent = Clock(), Scripted(lambda seen: None if seen.tick else Cast("ward", 99, 99))
    driver = started([Slow(agent, clock, 0.5), "idle"], clock)
    run(driver, clock, 2)
    assert driver.match.tick == pytest.approx(120, abs=2)
    assert len(agent.seen) == 4
    assert [event.kind for seen in agent.seen for event in seen.events] == ["ward"]
    assert any(verdict.cause == "busy" for verdict in driver.match.log)


def test_a_pause_and_a_stall_stop_the_clock_and_are_recorded():
    clock = Clock()
    driver = started(["idle", "idle"], clock)
    run(driver, clock, 1)
    tick = driver.match.tick
    driver.pause("focus lost")
    run(driver, clock, 5)
    driver.resume()
    clock.now += 3
    driver.pump()
    assert driver.match.tick == tick
    assert driver.interruptions == [Interruption(tick, "focus lost"), Interruption(tick, "stall")]


def test_an_agent_that_crashes_forfeits_and_the_other_is_told_the_score():
    class Listener(Scripted):
        def end(self, score):
            self.score = score

    clock, listener = Clock(), Listener()
    driver = started([Scripted(lambda seen: 1 / 0), listener], clock)
    run(driver, clock, 0.1)
    assert (driver.match.forfeits, listener.score) == ({0: "crashed with ZeroDivisionError"}, 0)


def test_at_two_steps_a_second_a_step_is_no_stall():
    driver = started([Scripted()], clock := Clock(), game=corridor(tick_rate=2))
    run(driver, clock, 2.2)
    assert (driver.match.tick, driver.interruptions) == (4, [])
