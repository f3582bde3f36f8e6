"""One match as one record of fixed size: the world, its map, and what the referee keeps.

A list is an array and a count. `batch.why_not` refuses any numbers that could overfill one.
"""

from typing import Any, get_args

import numpy as np

from peip_games.duel.rules import Numbers
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import COLUMNS, ROWS, STEPS
from peip_games.duel.rules.observation import EventKind

Record = Any  # of one of the types below

TILES = COLUMNS * ROWS
WELLS, SITES = 8, 8  # the west's sites come first
MOST_BOLTS, MOST_HEAPS, MOST_TRAPS, MOST_NEWS, MOST_ACTIONS = 16, 64, 4, 96, 128
MAP_FEATURES = 2 * 3 + WELLS * 4 + 9 * 9

FLOOR, WALL = 0, 255  # in `ground`; any other value is the number of a thicket
UNREACHED = 255  # in `steps`

KINDS: tuple[EventKind, ...] = get_args(EventKind)
BOLT, BLINK, SNARE, WARD = map(ABILITIES.index, ("bolt", "blink", "snare", "ward"))
NOTHING, MOVE = -1, len(ABILITIES)  # with the abilities, the verbs of an action
CAST_NEWS = tuple(map(KINDS.index, ABILITIES))
SPARK, HIT, KNOCKOUT, RESPAWN = map(KINDS.index, ("spark", "hit", "knockout", "respawn"))
LAND, SPRUNG, RUSTLE, PICKUP = map(KINDS.index, ("land", "sprung", "rustle", "pickup"))
BANK, ALARM, RAID = map(KINDS.index, ("bank", "alarm", "raid"))

EAST, SOUTH = np.array(list(STEPS.values())).T.copy()  # by heading
STOP = list(STEPS).index("stop")

CALLER, IDLE, RANDOM = range(3)  # who plays a seat

# The streams of chance, by their place in `streams`. Those with a seat have two places.
MAP, EMBERS, HEARTH, AIM, REACTION = 0, 1, 2, 4, 6
STREAMS = (
    *("duel/map", "duel/embers", "duel/hearth/0", "duel/hearth/1"),
    *("aim/0", "aim/1", "reaction/0", "reaction/1"),
)


def _record(whole_numbers: str, *others: tuple[Any, ...]) -> np.dtype[Any]:
    return np.dtype([*((name, np.int32) for name in whole_numbers.split()), *others], align=True)


NUMBERS = _record(" ".join(Numbers.__struct_fields__))
LIMITS = _record("floor_us tail_us allowance aim_spread attention")  # 0 is no limit

_TRAP = _record("x y tick")  # a snare and when it arms, or a ward and when it ends
DUELIST = _record(
    "seat forward x y tile health heading vx vy carried bank site hearth_x hearth_y "
    "target_x target_y fires_at rooted_until protected_until respawn_at raiding shielded_until "
    "found_enemy_hearth snare_count ward_count",
    ("ready_at", np.int32, (len(ABILITIES),)),
    ("snares", _TRAP, (MOST_TRAPS,)),
    ("wards", _TRAP, (MOST_TRAPS,)),
)

_ACTION = _record("verb x y observed effect")  # a move's heading is its x
_PERCEPT = _record("kind seen x y mine count")  # a sound's direction is its x, and its band its y
SEAT = _record(
    "player row rewarded rejected accepted released percept_count features_key twister_at",
    ("limits", LIMITS),
    ("landing", _ACTION),
    ("features", np.float32, (MAP_FEATURES,)),
    ("actions", _ACTION, (MOST_ACTIONS,)),  # a ring of the latest accepted
    ("percepts", _PERCEPT, (2 * MOST_NEWS,)),  # of the two ticks since the last observation
    ("twister", np.uint32, (624,)),  # the generator of `random`
)

WORLD = _record(
    "tick next_spawn next_well bolt_count heap_count news_count",
    ("wells", np.int32, (WELLS,)),
    ("well_places", _record("x y tile"), (WELLS,)),
    ("duelists", DUELIST, (2,)),
    ("streams", np.uint64, (len(STREAMS),)),
    ("gates", _record("x y"), (2,)),
    ("sites", _record("x y tile"), (SITES,)),
    ("ground", np.uint8, (TILES,)),
    ("bolts", _record("seat x y vx vy until"), (MOST_BOLTS,)),
    ("heaps", _record("x y count"), (MOST_HEAPS,)),
    ("news", _record("kind seat x y count"), (MOST_NEWS,)),
    ("seats", SEAT, (2,)),
    ("steps", np.uint8, (TILES, WELLS + SITES)),  # on foot, from each tile to each landmark
)

# Room to work in, one for each thread's share of the worlds.
_MOST_THINGS = 1 + MOST_BOLTS + WELLS + MOST_HEAPS + 2 * MOST_NEWS + 3 * MOST_TRAPS
_THING = np.dtype(
    [("urgency", np.int64), ("list", np.int64), ("row", np.float64, (6,))], align=True
)
SCRATCH = _record(
    "count",
    ("things", _THING, (_MOST_THINGS,)),
    ("ways", np.int64, (WELLS,)),
    ("frontier", np.int16, (TILES,)),
    ("barred", np.uint8, (2, TILES)),
    ("near", np.uint8, (TILES,)),
)
