import json
import os
import random
from pathlib import Path

import jsonschema
import pytest
from msgspec.structs import replace

import guessing
import sentry
from guessing import Guessing
from peip.players import protocol
from peip.registry import game_names, load_game
from peip.testing import check_agent, check_game, playthrough
from peip_games.duel.rules import Move, Numbers
from support.matches import HUMAN_LIKE, ORACLE, USUAL_ISOLATION, Scripted, peip, play
from support.packages import GUESSING, install

ROOT = Path(__file__).parents[2]
GAMES = [*map(load_game, game_names()), Guessing()]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def golden(path, text):
    """After a deliberate change, run the tests with PEIP_REGOLD=1 and read the diff."""
    if os.environ.get("PEIP_REGOLD"):
        path.write_text(text, encoding="utf-8")
    return path.read_text(encoding="utf-8")


@every_game
def test_every_game_keeps_the_contract(game):
    assert check_game(game, pairs=20) is None


@every_game
def test_every_game_plays_as_its_playthrough_says(game):
    text = playthrough(game)
    assert text == golden(ROOT / "tests" / "samples" / f"playthrough-{game.name}.yaml", text)


class Unseeded(Guessing):
    def start(self, seed, *rest):
        return super().start(str(random.random()), replace(rest[0], highest=10**9), rest[1])


class Peeking(Guessing):
    def observe(self, world, seat, *rest):
        return replace(super().observe(world, seat, *rest), hint=str(world.secret % 2))


class ChangedByLooking(Guessing):
    def observe(self, world, seat, *rest):
        world.hints[seat] += "!"
        return super().observe(world, seat, *rest)


class SharesItsCopies(Guessing):
    def disclosure(self):
        return type("Shallow", (guessing.WhoKnows,), {"copy": lambda self, world: world})()


class Mistyped(Guessing):
    def observe(self, world, seat, *rest):
        return replace(super().observe(world, seat, *rest), hint=[])


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (Unseeded, "two different matches"),
        (Peeking, "secret leaks into observation.hint"),
        (ChangedByLooking, "observing changed the world"),
        (SharesItsCopies, "stepping a copy changed the original"),
        (Mistyped, "Seen does not come back from JSON"),
    ],
)
def test_the_kit_catches_a_faulty_game(game, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(game())


def test_the_kit_passes_a_good_agent_as_a_class_and_by_name(monkeypatch):
    assert check_agent(sentry.Sentry) is None
    # The manual's example plays whole matches by name.
    monkeypatch.setattr("peip.testing._brief", lambda game: Numbers(match_ticks=300))
    assert check_agent(f"{sentry.__file__}:Sentry") is None


@pytest.mark.parametrize(
    ("policy", "complaint"),
    [
        (lambda seen: "north", "at tick 0: not an action"),
        (lambda seen: seen.nothing, "it crashed with AttributeError"),
        (lambda seen: Move(random.choice("nesw")), "take chance from agent_seed"),
    ],
)
def test_the_kit_catches_a_faulty_agent(policy, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_agent(type("Faulty", (Scripted,), {"act": lambda self, seen: policy(seen)}))


@pytest.mark.parametrize("name", game_names())
def test_the_published_schema_is_the_one_that_the_types_give(name):
    def in_order(part):  # msgspec's versions list a union's members differently
        return part | {"anyOf": sorted(part["anyOf"], key=str)} if "anyOf" in part else part

    text = peip("schema", name).stdout
    published = golden(ROOT / "docs" / "schema" / f"{name}.json", text)
    assert json.loads(text, object_hook=in_order) == json.loads(published, object_hook=in_order)


def test_real_messages_fit_the_schema_and_a_wrong_one_does_not():
    schema = protocol.schema(load_game("duel"))
    jsonschema.Draft202012Validator.check_schema(schema)

    def fits(kind, line):
        checker = jsonschema.Draft202012Validator(
            {"$ref": f"#/$defs/{kind}", "$defs": schema["$defs"]}
        )
        return checker.is_valid(json.loads(line))

    agent = Scripted()
    match = play([agent, "scout"], [ORACLE, HUMAN_LIKE], match_ticks=1800)
    assert fits("start", protocol.start_line(agent.briefing))
    assert all(fits("observe", protocol.observe_line(seen)) for seen in agent.seen[::30])
    assert all(fits("reply", protocol.line({"tick": 0, "action": a.action})) for a in match.actions)
    assert not fits("reply", '{"tick": 0, "action": {"kind": "move", "direction": "up"}}')


@pytest.mark.parametrize("file", ["my bot.py", "my bot.js"])
def test_a_starter_banks_embers_within_the_limits_and_is_never_overwritten(tmp_path, file):
    agent = json.loads(peip("new-agent", tmp_path / file, "--json").stdout)["agent"]
    done = peip("match", "duel", agent, "idle", "--profile", "human-like", "--seed", "1", "--json")
    mine = json.loads(done.stdout)["seats"][0]
    assert (mine["status"], mine["isolation"], mine["actions"]["rejected"]) == (
        "finished",
        USUAL_ISOLATION,
        0,
    )
    assert mine["score"] >= 10
    assert "exists already" in peip("new-agent", tmp_path / file).stderr


def test_an_installed_package_adds_a_game_and_agents_by_entry_point_or_module(tmp_path):
    site = install(
        tmp_path / "site",
        f"{GUESSING}[peip.agents]\nguessing.counter = counter:Counter\n",
        counter="import peip\nclass Counter(peip.Agent):\n"
        "    def act(self, seen): return {'number': seen.tick + 1}",
    )
    agents = "counter", "counter:Counter", "counter"
    done = peip("match", "guessing", *agents, "--rule", "turns=15", "--json", **site)
    seats = json.loads(done.stdout)["seats"]
    assert (sum(each["score"] for each in seats), seats[0]["player_version"]) == (1, "1.2")
    assert {each["isolation"] for each in seats} == {USUAL_ISOLATION}
    assert peip("audit", "guessing", **site).returncode == 0
