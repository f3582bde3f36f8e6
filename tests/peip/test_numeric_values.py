"""Whatever numeric code makes does as the plain value would, and what is wrong is still named."""

import logging

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import peip
import peip_lab
from guessing import Guess, Guessing
from peip import BadInput, Stream, Thought
from peip.encoding import through_json
from peip.rl import ArrayAgent, parallel_env, single_env
from peip.testing import playthrough
from peip_games.duel.host import Duel
from peip_games.duel.rules import Cast
from support.matches import Scripted

SHORT = {"match_ticks": 30}
WHOLE = pytest.mark.parametrize(
    "n",
    [np.int64, np.uint8, np.float32, float, np.array, lambda n: np.array([float(n)])],
    ids=["int64", "uint8", "float32", "float", "0-d", "1-element"],
)


def figures(result):
    seats = [replace(seat, thinking=None) for seat in result.seats]
    return msgspec.json.encode(replace(result, id="", played_at="", seats=seats))


@WHOLE
def test_a_match_and_its_replay_take_any_spelling_of_their_arguments(n, tmp_path):
    wanted = peip.run_match("duel", ["scout", "greedy"], "human-like", 3, rules=SHORT)
    got = peip.run_match(
        np.array("duel"),
        np.array(["scout", "greedy"]),
        np.array(["human-like"]),
        n(3),
        rules={np.str_("match_ticks"): n(30), "rule_shift": np.array([False])},
        record=np.array([file := tmp_path / "match.json"]),
        isolation=np.str_("in-process"),
    )
    assert figures(got) == figures(wanted)
    replay = peip.load_replay(np.str_(file))
    assert list(replay.observations(n(1))) == list(replay.observations(1))
    assert list(replay.actions(n(1))) == list(replay.actions(1))


@WHOLE
def test_an_audit_and_the_test_kit_do(n):
    got = peip.run_audit(
        "keris", np.str_("foresight"), n(2), seed=n(3), tick=n(1), pixels=np.False_
    )
    assert got == peip.run_audit("keris", "foresight", 2, seed="3", tick=1)
    assert playthrough(Guessing(), n(3)) == playthrough(Guessing(), "3")


@WHOLE
def test_a_stream_does(n):
    def draws(n):
        chance = Stream(n(3), np.str_("map"))
        bounded = chance.below(n(200)), chance.between(n(5), n(250))
        return *bounded, chance.normal(n(90)), chance.exponential(n(90))

    assert repr(draws(n)) == repr(draws(int))


@WHOLE
def test_environments_do(n):
    def played(n):
        env = single_env("duel", opponent=np.str_("idle"), seat=n(1), rules={"match_ticks": n(30)})
        both = parallel_env("duel", profile=np.array(["oracle"] * 2), pixels=np.False_)
        env.reset(seed=n(3))
        both.reset(seed=n(3))
        return env.step(n(3))[0].tolist(), both.step({"seat_0": n(3)})[0]["seat_0"].tolist()

    assert played(n) == played(int)
    for size in ((n(12), n(8)), np.array([12.0, 8.0])):
        assert parallel_env("keris", pixels=size).observation_space("seat_0").shape == (8, 12, 3)


def test_the_lab_does(tmp_path):
    (file := tmp_path / "league.yaml").write_text(
        "tournament: {game: keris, agents: [idle, greedy], seed_set: 0-1}"
    )
    run = peip_lab.run_experiment(np.array([file]), jobs=np.float32(1), fresh=np.False_)
    assert peip_lab.run_experiment(np.int64(run.number)).number == run.number
    assert peip_lab.results(np.int64(3)) == peip_lab.results(3.0) == peip_lab.results()[-3:]


class Thinker(Scripted):
    def __init__(self, action, thought):
        super().__init__(lambda seen: None if seen.tick else action)
        self.thought = lambda: thought


def recorded(agent, file):
    peip.run_match("duel", [agent, "idle"], seed=1, rules=SHORT, record=file)
    return msgspec.json.decode(file.read_bytes())


@WHOLE
def test_an_agents_action_and_thought_do(n, tmp_path):
    def told(n, text, odds):
        belief = {text("position"): [(np.array([4, 2]), odds)]}
        thought = Thought(belief=belief, intent=text("hunting"), evidence=(n(0),))
        replay = recorded(Thinker(Cast(text("bolt"), n(200), n(9)), thought), tmp_path / "m.json")
        return replay["actions"], replay["thoughts"][0]

    actions, thoughts = told(int, str, 0.5)
    assert (actions[0]["ruling"], thoughts[0][1]["evidence"]) == ("passed", [0])
    assert repr(told(n, np.str_, np.array([0.5], np.float32))) == repr((actions, thoughts))


def test_an_agent_in_a_child_may_answer_with_them_too(tmp_path):
    (script := tmp_path / "agent" / "bot.py").parent.mkdir()
    script.write_text(
        "import numpy as np, peip\n"
        "class Bot(peip.Agent):\n"
        "    def act(self, seen):\n"
        "        return {np.str_('kind'): 'cast', 'ability': 'bolt', 'x': np.ones(1), 'y': 9.0}\n"
    )
    first = recorded(f"{script}:Bot", tmp_path / "match.json")["actions"][0]
    assert (first["ruling"], first["action"]["x"], first["action"]["y"]) == ("passed", 1, 9)


@pytest.mark.parametrize(
    ("x", "reason"), [(3.5, "`int`, got `float`"), (np.nan, "NaN"), (np.ones(2), "got `array`")]
)
def test_a_wrong_field_of_an_action_is_the_one_that_is_named(x, reason, tmp_path):
    (action,) = recorded(Thinker(Cast("bolt", 3.0, x), None), tmp_path / "match.json")["actions"]
    assert reason in action["reason"]
    assert "$.y" in action["reason"]


def test_a_wrong_thought_is_left_out_with_one_warning(tmp_path, caplog):
    thought = Thought(belief={"position": [((4, 2), np.nan)]})
    with caplog.at_level(logging.WARNING):
        assert recorded(Thinker(None, thought), tmp_path / "match.json")["thoughts"] == [[], []]
    assert caplog.text.count("NaN") == 1


def test_a_policy_may_choose_with_an_array_or_a_float_but_not_several_rows():
    def status(choice):
        policy = type("Policy", (ArrayAgent,), {"choose": lambda self, seen, mask: choice})
        return peip.run_match("duel", [policy, "idle"], rules=SHORT).seats[0].status

    assert (status(np.array([3.0])), status(3.5)) == ("finished", "finished")
    assert status(np.array([3, 4])) == "forfeit"


class InArrays(Guessing):
    def acting(self, world):
        return np.array(super().acting(world))

    def step(self, world, actions):
        return np.zeros(2) if super().step(world, actions) == () else None

    def observe(self, world, seat, events, grants):
        return replace(super().observe(world, seat, events, grants), tick=np.int32(world.turn))

    def scores(self, world):
        return np.array(super().scores(world), bool)[:, None]


def test_a_game_may_answer_in_arrays():
    def played(game):
        agents = [Scripted(lambda seen: Guess(seen.tick + 1)) for _ in range(3)]
        return peip.run_match(game, agents, seed=1)

    assert figures(played(InArrays())) == figures(played(Guessing()))


class Scoreless(Guessing):
    def scores(self, world):
        return np.full(3, np.nan)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: peip.run_match("keris", "idle", seed=3.5), "text or a whole number, not 3.5"),
        (lambda: peip.run_match("keris", "idle", seed=np.float32("nan")), "whole number, not nan"),
        (lambda: peip.run_match("keris", "idle", seed=np.arange(2)), r"not \[0, 1\]"),
        (lambda: peip.run_match(np.int64(3), "idle"), "a game is a name"),
        (lambda: single_env("duel", rules={"match_ticks": np.float32(3.5)}), 'ticks is "3.5"'),
        (lambda: peip.run_match(Scoreless(), [Scripted] * 3), "a finite number, not nan"),
        (lambda: peip.run_audit("keris", pairs=np.float64(2.5)), "from 1 up, not 2.5"),
        (lambda: peip_lab.results(2.5), "last is a whole number, not 2.5"),
        (lambda: peip_lab.run_experiment(1, jobs=np.nan), "jobs is a whole number"),
        (lambda: single_env("duel", seat=np.float32(0.5)), "and no seat 0.5"),
        (lambda: single_env("keris").reset(seed=1.5), "a seed is a whole number"),
        (lambda: single_env("keris", pixels=np.array([9.5, 8])), r"not \[9.5, 8.0\]"),
        (lambda: Stream("1", "map").below(2.5), "a bound is a whole number, not 2.5"),
    ],
)
def test_a_value_that_is_really_wrong_is_named(call, message):
    with pytest.raises(BadInput, match=message):
        call()


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(["cast", "bolt"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("kind"), inner),
)


@given(st.fixed_dictionaries(dict.fromkeys(["kind", "ability", "x", "y"], ANYTHING)))
def test_whatever_is_sent_is_read_as_an_action_or_refused(sent):
    try:
        action = through_json(sent, Duel.action_type)
    except ValueError as error:
        action = str(error)
    assert isinstance(action, str) or (type(action.x), type(action.y)) == (int, int)
