import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from peip.profiles.loading import load_profile
from peip.rl import parallel_env
from peip_games.duel.arrays import DuelArrays
from peip_games.duel.host import Duel
from peip_games.duel.rules import Cast
from peip_games.duel.rules.geometry import HEIGHT, STEPS, WIDTH, Point
from peip_games.duel.rules.observation import (
    Bolt,
    Cooldowns,
    Embers,
    Enemy,
    Event,
    Grants,
    Hearth,
    Snare,
    Sound,
    Spawn,
    Ward,
)
from support.duel import PROFILES
from support.matches import limited, seat
from support.observations import turned, variations

DUEL = Duel()
ALL_GRANTS = replace(limited(), grants=frozenset({*DUEL.secrets, "direct_state_mutation"}))
MATCH, _ = seat(["idle", "idle"], ALL_GRANTS)
ARRAYS = [DuelArrays(MATCH.briefing(each)) for each in (0, 1)]

_ENEMY = Enemy(400, 300, "n", 2, 1, Point(20, 5), 4, False, False)
_HEARTH = Hearth(850, 100, False)
_BOLTS, _EMBERS = (Bolt(300, 200, 290, 40, False),), (Embers(350, 260, 2),)
_SNARES, _WARDS = (Snare(90, 250, True),), (Ward(150, 310, True),)
_START = MATCH.observe(0)
BUSY = replace(
    _START,
    me=replace(_START.me, aim=Point(3, 20)),
    enemy_hearth=_HEARTH,
    enemies=(_ENEMY,),
    bolts=_BOLTS,
    embers=_EMBERS,
    snares=_SNARES,
    wards=_WARDS,
    events=(Event("pickup", 100, 280, True, 1),),
    sounds=(Sound("bank", "ne", "mid"),),
    rejected=("over the cap",),
    grants=Grants(
        enemies=(_ENEMY,),
        bolts=_BOLTS,
        enemy_hearth=_HEARTH,
        enemy_snares=_SNARES,
        wards=_WARDS,
        enemy_cooldowns=Cooldowns(1, 2, 3, 4),
        embers=_EMBERS,
        spawns=(Spawn(90, 2),),
    ),
)
"""An observation with something in every field."""

timers = st.sampled_from([0, 0, 1, 9])
bodies = st.builds(
    replace,
    st.just(BUSY.me),
    x=st.integers(0, WIDTH - 1),
    y=st.integers(0, HEIGHT - 1),
    heading=st.sampled_from(list(STEPS)),
    cooldowns=st.builds(Cooldowns, timers, timers, timers, timers),
    windup=timers,
    rooted=timers,
    respawn=timers,
)


@given(bodies, st.sampled_from(ARRAYS), st.sampled_from([(), (_ENEMY,)]))
def test_the_mask_allows_just_the_rows_that_the_game_has_no_objection_to(me, arrays, enemies):
    seen = replace(BUSY, me=me, enemies=enemies, grants=Grants())
    actions = [arrays.action(seen, row) for row in range(len(arrays.actions))]
    legal = [action is None or DUEL.objection(seen, action) is None for action in actions]
    assert arrays.mask(seen).tolist() == legal
    assert not any("off the map" in (DUEL.objection(seen, each) or "") for each in actions[1:])


def test_every_part_of_an_observation_shows_in_the_vector():
    encode = ARRAYS[0].encode
    unseen = [path for path, seen in variations(BUSY) if np.array_equal(encode(seen), encode(BUSY))]
    assert unseen == []


def test_both_seats_see_and_act_from_their_own_end():
    seen = replace(BUSY, grants=replace(BUSY.grants, spawns=()))
    west, east = ARRAYS
    assert np.array_equal(west.encode(seen), east.encode(turned(seen)))
    for row, name in enumerate(west.actions):
        if name not in ("damage", "force_hit"):  # they have no target
            assert turned(west.action(seen, row)) == east.action(turned(seen), row)


def test_a_row_can_aim_at_the_enemy_and_otherwise_aims_ahead():
    arrays, me = ARRAYS[0], replace(BUSY.me, heading="s")
    row = arrays.actions.index("bolt enemy")
    assert arrays.action(BUSY, row) == Cast("bolt", _ENEMY.x, _ENEMY.y)
    alone = replace(BUSY, me=me, enemies=(), grants=Grants())
    assert arrays.action(alone, row) == Cast("bolt", me.x, me.y + 264)


def test_when_there_is_no_room_for_all_the_nearest_are_kept():
    heaps = tuple(Embers(BUSY.me.x + 30 * count, BUSY.me.y, 1) for count in range(9))
    crowded, nearest = replace(BUSY, embers=heaps[::-1]), replace(BUSY, embers=heaps[:4])
    assert np.array_equal(ARRAYS[0].encode(crowded), ARRAYS[0].encode(nearest))


@pytest.mark.parametrize("profile", PROFILES)
def test_vectors_stay_in_their_space_under_every_profile(profile):
    rules = {"match_ticks": 1200, "walk_speed": 500, "ember_interval": 20, "respawn_ticks": 20}
    env, chance = (
        parallel_env("duel", profile=profile, rules=rules, compiled=False),
        random.Random(1),
    )
    space, rows = env.observation_space("seat_0"), env.action_space("seat_0").n
    assert (space.shape, rows) == ((352,), 46) or load_profile(profile).grants
    env.reset(seed=1)
    while env.agents:
        observations = env.step({agent: chance.randrange(rows) for agent in env.agents})[0]
        assert all(vector in space for vector in observations.values())


@pytest.mark.parametrize(
    ("field", "start", "stop"),
    [
        ("events", 152, 227),
        ("sounds", 227, 272),
        ("enemies", 276, 288),
        ("bolts", 288, 312),
        ("embers", 312, 328),
        ("snares", 328, 336),
        ("wards", 336, 352),
    ],
)
def test_each_list_keeps_the_place_that_trained_policies_rely_on(field, start, stop):
    full, without = ARRAYS[0].encode(BUSY), ARRAYS[0].encode(replace(BUSY, **{field: ()}))
    full[start:stop] = 0
    assert np.array_equal(full, without)


def test_grants_only_add_to_the_end_of_the_vector():
    fair = DuelArrays(replace(MATCH.briefing(0), grants=()))
    assert (fair.size, ARRAYS[0].size) == (352, 352 + 64 + 40 + 4 + 16)
    assert np.array_equal(fair.encode(BUSY), ARRAYS[0].encode(BUSY)[:352])
