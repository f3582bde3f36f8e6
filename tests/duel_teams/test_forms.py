"""The arrays, the text and the starters of duel-teams."""

import json
import random

import jsonschema
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from msgspec import UNSET
from msgspec.structs import replace
from pettingzoo.test import parallel_api_test, parallel_seed_test
from typer.testing import CliRunner

from peip.errors import BadInput
from peip.rl import parallel_env, single_env
from peip_app.cli import app
from peip_games.duel.rules import Cast
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH, Point
from peip_games.duel.rules.observation import (
    Bolt,
    Cooldowns,
    Embers,
    Enemy,
    Event,
    Hearth,
    Sound,
    Spawn,
    Ward,
)
from peip_games.duel_teams.arrays import TeamArrays
from peip_games.duel_teams.host import DuelTeams
from peip_games.duel_teams.rules import Signal
from peip_games.duel_teams.rules.observation import Message, Partner, TeamGrants
from peip_games.duel_teams.text import TeamText
from support.matches import HUMAN_LIKE, OPEN, Scripted
from support.observations import turned, variations
from support.team_seats import play_teams, seat_teams

GAME = DuelTeams()
MATCH, _ = seat_teams([], replace(OPEN, grants=frozenset({*GAME.secrets, "direct_state_mutation"})))
ARRAYS = [TeamArrays(MATCH.briefing(seat)) for seat in range(4)]
TEXT = TeamText(GAME, MATCH.briefing(0))
SHORT = {"match_ticks": 40}

_START = MATCH.observe(0)
NEAR, FAR = (Enemy(x, 300, "n", 2, 1, Point(20, 5), 4, False, False) for x in (200, 400))
_PARTNER = Partner(120, 250, "e", 1, 2, Point(3, 20), 5, False, False)
FAIR = replace(
    _START,
    me=replace(_START.me, x=100, y=280, aim=Point(3, 20)),
    enemy_hearth=Hearth(850, 100, False),
    enemies=(FAR, NEAR),
    embers=(Embers(350, 260, 2),),
    events=(Event("hoard", 100, 280, True, 8),),
    sounds=(Sound("signal", "ne", "mid"),),
    partner=_PARTNER,
    partner_bolts=(Bolt(300, 200, 290, 40, False),),
    partner_wards=(Ward(150, 310, False),),
    partner_events=(Event("signal", 120, 250, False, 0),),
    hoards=(Point(180, 132),),
    signals=(Message("enemy", 636, 324, False),),
    signal_cooldown=30,
    grants=UNSET,
)
BUSY = replace(
    FAIR,
    grants=TeamGrants(
        partner=_PARTNER,
        cooldowns=tuple(Cooldowns(seat, 2, 3, 4) for seat in range(4)),
        hoards=FAIR.hoards,
        hoard_spawns=(Spawn(90, 2),),
        partner_sees=replace(FAIR, me=replace(FAIR.me, x=120, y=250)),
    ),
)
OF_A_TEAM = ("partner", "hoard", "signal", "events", "sounds", "enemies")
NEVER_MINE = [f".partner_{things}.mine" for things in ("bolts", "wards", "events")]


def unshown(form):
    """The parts of what a team adds that can change without changing this form of it."""
    parts = [
        (path, seen)
        for path, seen in variations(replace(BUSY, enemies=(NEAR,)))
        if path.removeprefix(".grants").startswith(tuple(f".{name}" for name in OF_A_TEAM))
        and not path.endswith(tuple(NEVER_MINE))
    ]
    assert len(parts) > 100
    as_it_is = form(replace(BUSY, enemies=(NEAR,)))
    return [path for path, seen in parts if form(seen) == as_it_is]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("profile", ["human-like", ["oracle", "foresight", "exempt", "handicap"]])
def test_it_passes_pettingzoos_checks(profile):
    parallel_api_test(parallel_env("duel-teams", profile=profile, rules=SHORT))
    parallel_seed_test(lambda: parallel_env("duel-teams", profile=profile, rules=SHORT))


@pytest.mark.filterwarnings("error")
def test_it_passes_gymnasiums_checks():
    check_env(single_env("duel-teams", seat=3, rules=SHORT))


def test_a_learners_signal_reaches_the_partner_that_it_was_given():
    told = []
    env = single_env("duel-teams", seat=2, partner=lambda seen: told.append(seen), opponent="idle")
    env.reset(seed=1)
    info = env.step(row := ARRAYS[2].actions.index("signal help here"))[-1]
    assert [(each.sign, each.mine) for each in told[-1].signals] == [("help", False)]
    assert info["action_mask"][row] == 0


def test_the_partner_is_the_reference_agent_unless_named_and_a_lone_seat_has_none():
    env = single_env("duel-teams", seat=1, opponent="idle", partner_profile="oracle")
    env.reset(seed=1)
    seats = [(each.player.name, each.profile.id) for each in env._episodes.match.seats]
    assert seats[0] == (GAME.reference_agent, "oracle")
    assert seats[2:] == [("idle", "human-like")] * 2
    with pytest.raises(BadInput, match="seat 0 of duel plays alone; leave out `partner`"):
        single_env("duel", partner="scout")


def test_vectors_stay_in_their_space():
    rules = {"match_ticks": 300, "walk_speed": 500, "hoard_interval": 20, "signal_cooldown": 9}
    env, chance = parallel_env("duel-teams", profile="oracle", rules=rules), random.Random(1)
    space, rows = env.observation_space("seat_0"), env.action_space("seat_0").n
    env.reset(seed=1)
    while env.agents:
        observations = env.step({agent: chance.randrange(rows) for agent in env.agents})[0]
        assert all(vector in space for vector in observations.values())


@pytest.mark.parametrize("cooldown", [0, 1])
@pytest.mark.parametrize("respawn", [0, 9])
def test_the_mask_allows_just_the_rows_that_the_game_has_no_objection_to(cooldown, respawn):
    for arrays, (x, y) in zip(ARRAYS, [(0, 0), (WIDTH - 1, HEIGHT - 1)] * 2, strict=True):
        me = replace(BUSY.me, x=x, y=y, respawn=respawn)
        seen = replace(BUSY, me=me, signal_cooldown=cooldown)
        actions = [arrays.action(seen, row) for row in range(len(arrays.actions))]
        legal = [action is None or GAME.objection(seen, action) is None for action in actions]
        assert arrays.mask(seen).tolist() == legal


def test_all_that_a_team_adds_shows_in_the_vector_and_in_the_text():
    assert unshown(lambda seen: ARRAYS[0].encode(seen).tobytes()) == []
    assert unshown(TEXT.observation) == []


@pytest.mark.parametrize("seat", [0, 1])
def test_both_teams_see_and_act_from_their_own_end(seat):
    grants = replace(BUSY.grants, hoard_spawns=(), partner_sees=None)
    west, east = ARRAYS[seat], ARRAYS[seat + 2]
    shared = replace(BUSY.grants.partner_sees, signals=())
    seen = replace(BUSY, grants=replace(grants, partner_sees=shared))
    cooldowns = grants.cooldowns[2:] + grants.cooldowns[:2]
    mirror = replace(
        turned(seen),
        signals=(Message("enemy", WIDTH - 636, HEIGHT - 324, False),),  # a tile's centre again
        grants=replace(turned(seen.grants), cooldowns=cooldowns),
    )
    assert np.array_equal(west.encode(seen), east.encode(mirror))
    for row, name in enumerate(west.actions):
        if name not in ("damage", "force_hit"):  # they have no target
            assert turned(west.action(seen, row)) == east.action(mirror, row)


def test_rows_aim_at_the_nearest_of_what_they_name():
    def action(name, seen=FAIR):
        return ARRAYS[0].action(seen, ARRAYS[0].actions.index(name))

    assert action("bolt enemy") == Cast("bolt", NEAR.x, NEAR.y)
    assert action("signal enemy nearest") == Signal("enemy", NEAR.x, NEAR.y)
    assert action("signal hearth nearest") == Signal("hearth", 850, 100)
    assert action("signal embers nearest") == Signal("embers", 350, 260)
    assert action("signal going nearest") == Signal("going", 180, 132)
    assert action("signal help nearest", replace(FAIR, hoards=())) == Signal("help", 100, 280)
    assert action("signal help e") == Signal("help", 100 + MATCH.numbers.sight_tiles * TILE, 280)


def test_grants_only_add_to_the_end_of_the_vector_and_of_the_table():
    fair = TeamArrays(replace(MATCH.briefing(0), grants=()))
    assert np.array_equal(fair.encode(FAIR), ARRAYS[0].encode(BUSY)[: fair.size])
    assert fair.actions == ARRAYS[0].actions[:96]


def test_the_text_tells_the_partner_from_the_opponents():
    lines = TEXT.observation(FAIR).splitlines()
    assert 'Just signalled: partner, "enemy" at (636,324).' in lines
    assert "Just heard: signal sent ne mid." in lines
    assert "Bolts: your partner's at (300,200) flying (290,40) a second." in lines
    assert [line[:23] for line in lines if "walking" in line] == [
        "Partner: at (120,250), ",
        "Opponents: at (400,300)",
    ]


def test_a_model_is_offered_a_signal_only_when_one_is_ready():
    def fits(seen, sign):
        action = {"kind": "signal", "sign": sign, "x": 640, "y": 320}
        return jsonschema.Draft202012Validator(TEXT.action_schema(seen)).is_valid(action)

    ready = replace(FAIR, signal_cooldown=0)
    assert (fits(ready, "enemy"), fits(ready, "attack"), fits(FAIR, "enemy")) == (
        True,
        False,
        False,
    )
    assert '{"kind": "signal"' in TEXT.setting()


@pytest.mark.parametrize("file", ["bot.py", "bot.js"])
def test_a_starter_calls_its_partner_to_a_hoard_within_the_limits(tmp_path, file):
    made = CliRunner().invoke(
        app, ["new-agent", str(tmp_path / file), "--game=duel-teams", "--json"]
    )
    who = [json.loads(made.stdout)["agent"], partner := Scripted()]
    match = play_teams(who, HUMAN_LIKE, match_ticks=400, hoard_interval=2)
    assert (match.forfeits, [each for each in match.actions if each.ruling == "rejected"]) == (
        {},
        [],
    )
    assert "help" in [message.sign for seen in partner.seen for message in seen.signals]


@pytest.mark.parametrize(("game", "in_teams"), [("duel-teams", True), ("duel", False)])
def test_a_new_agent_is_offered_as_a_partner_only_in_teams(tmp_path, game, in_teams):
    said = CliRunner().invoke(app, ["new-agent", str(tmp_path / "bot.py"), "--game", game]).stdout
    assert ("--vs" in said, "--with" in said) == (True, in_teams)
