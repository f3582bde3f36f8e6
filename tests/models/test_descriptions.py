"""Text and pictures: what they hold, who can have them, and that they leak nothing."""

import io
import json
import sys
from base64 import b64decode
from pathlib import Path

import jsonschema
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import peip
from peip import command_lines
from peip.chance import Seed
from peip.describer import Describer
from peip.encoding import encode
from peip.lineup import Entry, Lineup
from peip.players.protocol import schema
from peip.referee.filters import Filter
from peip.referee.match import Match
from peip.referee.player import PERSON
from peip.registry import load_game
from peip.rl.screen import Screen
from peip_games.keris.rules import Plan
from stand_in_model import answer
from support.matches import OPEN, Scripted, play
from support.models import LLM, last_text, model_file, played

READER = """
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    print(line, file=sys.stderr, end="")
    reply = {"type": "ready", "described_as": ["picture", "text"]}
    if message["type"] == "observe":
        reply = {"tick": message["tick"], "action": None}
    print(json.dumps(reply), flush=True)
"""
PYTHON_READER = """
import peip
class Reader(peip.Agent):
    described_as = ("text",)
    def see_description(self, description):
        self.told = description
    def act(self, seen):
        assert f"Tide {seen.tick + 1} of" in self.told.text and "## The sea" in self.told.rules
        assert self.told.picture is None
"""


def begun(game, *filters):
    lineup = Lineup(game := load_game(game), [Entry(PERSON, OPEN, filters)] * game.seats)
    return Match(game, Seed.of(1), lineup.seats({}))


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, (*path, key))
    else:
        yield path, value


@pytest.mark.parametrize("game", ["duel", "keris"])
def test_the_text_changes_with_every_number_and_flag_of_the_observation(game, tmp_path):
    agents = ["scout", "scout"] if game == "duel" else ["steward-take-all"]
    peip.run_match(game, agents, seed=3, record=tmp_path / "match.json")
    describer, tried, silent = Describer.of(begun(game), 0), set(), set()
    for seen in list(peip.load_replay(tmp_path / "match.json").observations(0))[:-1]:
        for path, value in leaves(json.loads(encode(seen))):
            kind = tuple(key for key in path if isinstance(key, str))
            if isinstance(value, int) and value and kind not in tried:
                tried.add(kind)
                holder = data = json.loads(encode(seen))
                for key in path[:-1]:
                    holder = holder[key]
                holder[path[-1]] = False if value is True else value + 1
                if describer.text(msgspec.convert(data, type(seen))) == describer.text(seen):
                    silent.add(kind)
    assert len(tried) > 14
    assert silent <= {("last", "harms", "tick")}  # which is always that of the last tide


def test_a_model_is_told_the_surges_that_are_left_as_a_person_is(server):
    played("keris", model_file("history: 0"))
    left = "[-4,-3,-2,-2,-1,0,0,1,2,5,7]"  # the first tide of this seed is 16 + 3
    assert f"is 19, plus a surge of those left: {left}" in last_text(server.requests[1])


def test_the_rules_are_the_persons_with_the_numbers_that_the_seat_is_told():
    match = begun("duel", Filter("sight", 3))
    rules = Describer.of(match, 0).rules
    assert "You see 3 tiles around you" in rules
    assert all(row in rules for row in match.briefing(0).rules.terrain.tiles)


@given(*[st.integers(-1, 10)] * 3, st.booleans(), st.sampled_from([None, "take"]))
def test_a_plan_fits_the_schema_if_and_only_if_it_is_legal(quarry, farm, dike, hire, deal):
    seen = (match := begun("keris")).observe(0)
    plan = Plan(quarry, farm, dike, False, hire, deal)
    form = jsonschema.Draft202012Validator(Describer.of(match, 0).action_schema(seen))
    assert form.is_valid(msgspec.structs.asdict(plan)) == (not match.game.objection(seen, plan))


def test_the_duels_schema_offers_only_the_abilities_that_are_ready():
    blink = {"kind": "cast", "ability": "blink", "x": 100, "y": 100}
    match = play([blinker := Scripted(lambda seen: blink), "idle"], match_ticks=10)
    describer = Describer.of(match, 0)
    before, after = (describer.action_schema(blinker.seen[n]) for n in (0, -1))
    assert jsonschema.Draft202012Validator(before).is_valid(blink)
    assert not jsonschema.Draft202012Validator(after).is_valid(blink)


def test_a_models_picture_is_the_persons_own_view(server):
    replay = played("keris", model_file("input: picture", "history: 0"))
    (picture, caption) = server.requests[0]["messages"][1]["content"]
    sent = Image.open(io.BytesIO(b64decode(picture["image_url"]["url"].partition(",")[2])))
    match = begun("keris")
    screen = Screen(match.game, match.briefing(0), [match.observe(0)])
    assert sent.tobytes() == screen.pixels().tobytes()
    assert "Forecast" not in caption["text"]
    assert replay.result.seats[0].input == ("picture",)


def test_any_program_can_ask_for_text_and_pictures_over_the_protocol(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("reader.py").write_text(READER)
    python = command_lines.join([sys.executable, "reader.py"])
    own = peip.run_match("keris", f"cmd:{python}", seed=1, logs="logs").seats[0]
    lines = Path("logs/seat-0.log").read_text("utf-8").splitlines()
    first, second = [json.loads(line) for line in lines if '"observe"' in line][:2]
    jsonschema.validate(first, schema(load_game("keris")))
    assert ("rules_text" in first, "rules_text" in second) == (True, False)
    assert "Tide 2 of 12" in second["text"]
    assert b64decode(second["picture"]).startswith(b"\x89PNG")
    assert own.input == ("observation", "text", "picture")


def test_a_python_agent_is_given_its_description_before_it_acts(tmp_path):
    (file := tmp_path / "reader.py").write_text(PYTHON_READER)
    exec(PYTHON_READER, names := {})
    for agent in f"{file}:Reader", names["Reader"]:
        own = peip.run_match("keris", agent).seats[0]
        assert (own.status, own.input) == ("finished", ("observation", "text"))


@pytest.mark.parametrize("game", ["duel", "keris"])
def test_twin_worlds_give_the_same_requests_and_a_leak_in_the_text_is_caught(game, monkeypatch):
    assert peip.run_audit(game, pairs=6, text=True).verdict == "clean"
    honest = Describer.of

    def leaky(match, seat):
        describer = honest(match, seat)
        text = describer.text
        describer.text = lambda seen: f"{text(seen)} {match.state_hash()[0]}"
        return describer

    monkeypatch.setattr(Describer, "of", leaky)
    report = peip.run_audit(game, pairs=6, text=True)
    assert report.verdict == "leak"
    assert all(each.surfaced.startswith("request") for each in report.leaks)


def test_in_poker_the_first_request_depends_on_the_own_card_alone(server):
    deals = set()
    for seed in range(14):
        server.bodies.clear()
        result = played("openspiel:kuhn_poker", LLM, "idle", seed=seed).result
        deals.add((server.bodies[0], result.seats[0].score))
    assert len({request for request, _ in deals}) == 3
    assert len(deals) > 3  # the middle card both won and lost


def test_an_outside_games_legal_actions_are_named_and_are_all_that_the_schema_allows(server):
    def first_allowed(request):
        form = request["response_format"]["json_schema"]["schema"]
        return answer(form["properties"]["action"]["enum"][0])

    server.respond = first_allowed
    own = played("openspiel:tic_tac_toe", LLM, "random").result.seats[0]
    assert "8: x(2,2)" in last_text(server.requests[0])
    assert (own.usage.invalid, own.actions.accepted) == (0, own.usage.calls)


def test_a_game_of_pixels_is_sent_as_pictures_and_refused_as_text(server):
    replay = played("gym:ALE/Breakout-v5", LLM, episode_limit=20)
    assert replay.result.seats[0].input == ("picture",)
    with pytest.raises(peip.BadInput, match="input: picture"):
        played("gym:ALE/Breakout-v5", model_file("input: text"))
