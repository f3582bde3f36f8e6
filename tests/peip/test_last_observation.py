"""A game whose last step reveals something: every seat is shown it, once."""

import json
import sys

import numpy as np
import pytest
from msgspec.structs import replace

import peip
from guessing import Guess, Guessing, WhoKnows
from peip.encoding import encode
from peip.lineup import play_and_close
from peip.records.playback import Playback
from peip.records.recording import record
from peip.records.verification import verify
from peip.referee.live import LiveDriver
from peip.rl import Arrays, single_env
from peip.testing import check_game
from support.matches import Clock, Scripted, seat


class ToldAtTheEnd(WhoKnows):
    def knowledge(self, world, seat):
        over = not Guessing().acting(world)
        return {**super().knowledge(world, seat), "the secret": over and world.secret}


class Showdown(Guessing):
    def observe(self, world, seat, events, grants):
        seen = super().observe(world, seat, events, grants)
        return seen if self.acting(world) else replace(seen, secret=world.secret)

    def disclosure(self):
        return ToldAtTheEnd()


def pump_to_the_end(match, players):
    (driver := LiveDriver(match, players, Clock())).resume()
    for _ in range(300):
        driver.pump()


def lockstep_to_the_end(match, players):
    play_and_close(match, dict(enumerate(players)))


@pytest.mark.parametrize("drive", [lockstep_to_the_end, pump_to_the_end])
@pytest.mark.parametrize("answer", [Guess(1), "nonsense"], ids=["to the end", "to a forfeit"])
def test_every_seat_is_shown_the_ending_once_and_it_is_counted_and_replayed(drive, answer):
    agents = [Scripted(lambda seen: answer) for _ in range(3)]
    match, players = seat(agents, game=Showdown())
    drive(match, players)
    replay = record(match, "match")
    for agent, result in zip(agents, replay.result.seats, strict=True):
        *answered, last = agent.delivered
        assert (answered, last.tick) == (agent.seen, match.tick)
        assert last.secret == (None if match.forfeits else match.world.secret)
        assert result.observations == len(agent.delivered)
    assert Playback(replay, Showdown()).observations() == [agent.delivered for agent in agents]
    assert verify(replay, Showdown()).mismatch is None


PYTHON_AGENT = """
import peip
from peip.encoding import encode
class Bot(peip.Agent):
    def act(self, seen): return None
    def see_last(self, seen): print(encode(seen).decode())
"""
ANY_LANGUAGE = """
import json, sys
for message in map(json.loads, sys.stdin):
    if message["type"] == "end":
        print(json.dumps(message["observation"]), file=sys.stderr)
    else:
        answer = {"type": "ready", "tick": message.get("tick"), "action": None}
        print(json.dumps(answer), flush=True)
"""


@pytest.mark.parametrize("source", [PYTHON_AGENT, ANY_LANGUAGE], ids=["python", "cmd"])
def test_an_agent_in_a_child_gets_it_with_the_end(source, tmp_path):
    (script := tmp_path / "agent" / "bot.py").parent.mkdir()
    script.write_text(source)
    agent = f"{script}:Bot" if source == PYTHON_AGENT else f'cmd:"{sys.executable}" "{script}"'
    result = peip.run_match("keris", agent, seed=1, record=tmp_path / "m.json", logs=tmp_path)
    *_, last = delivered = list(peip.load_replay(tmp_path / "m.json").observations(0))
    assert (last.tick, len(delivered)) == (result.ticks, result.seats[0].observations)
    got = json.loads((tmp_path / "seat-0.log").read_text())
    assert got == json.loads(encode(last))


class SecretOnly(Arrays):
    size, actions = 1, ("pass",)

    def __init__(self, briefing): ...

    def encode(self, seen):
        return np.array([bool(seen.secret)], np.float32)

    def mask(self, seen):
        return np.ones(1, np.int8)

    def action(self, seen, row): ...


def test_a_learner_gets_it_with_the_step_that_terminates():
    env = single_env(Showdown(), opponent=Scripted, arrays=SecretOnly)
    env.reset(seed=1)
    told = [env.step(0) for _ in range(4)]
    assert [(seen[0], over) for seen, _, over, _, _ in told] == [(0, False)] * 3 + [(1, True)]


def test_a_reveal_that_the_rules_make_passes_the_kit():
    check_game(Showdown())


class SlipsAtTheEnd(Guessing):
    """Its last observation tells how the others' guesses fell."""

    def observe(self, world, seat, events, grants):
        seen = super().observe(world, seat, events, grants)
        return seen if self.acting(world) else replace(seen, hint=" ".join(world.hints))


def test_the_audit_follows_twins_to_their_last_observation():
    leaks = peip.run_audit(SlipsAtTheEnd(), pairs=60).leaks
    assert any(leak.hidden == "the others' actions" for leak in leaks)


class LongAndSlips(Guessing):
    """No pair of twins that is run on gets as far as its end."""

    def start(self, seed, numbers, privileges):
        return super().start(seed, self.numbers_type(100_000, 300), privileges)

    def observe(self, world, seat, events, grants):
        seen = super().observe(world, seat, events, grants)
        return seen if self.acting(world) else replace(seen, secret=world.secret)


def test_the_audit_finds_a_leak_at_the_end_of_a_long_match_and_can_be_narrowed_to_it():
    (leak, *_) = peip.run_audit(LongAndSlips(), pairs=10).leaks
    assert leak.tick == 300
    assert leak in peip.run_audit(LongAndSlips(), seed=leak.seed, tick=leak.tick).leaks


class CannotSeeTheEnd(Guessing):
    def observe(self, world, seat, events, grants):
        if not self.acting(world):
            raise IndexError("no card is left")
        return super().observe(world, seat, events, grants)


@pytest.mark.parametrize("drive", [lockstep_to_the_end, pump_to_the_end])
def test_a_game_that_cannot_observe_its_end_is_still_played_and_replayed(drive, caplog):
    agents = [Scripted(lambda seen: Guess(1)) for _ in range(3)]
    match, players = seat(agents, game=CannotSeeTheEnd())
    drive(match, players)
    assert "no last observation" in caplog.text
    assert verify(record(match, "match"), CannotSeeTheEnd()).mismatch is None
