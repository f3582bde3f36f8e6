"""One match as one record of fixed size: the world, its map, and what the referee keeps.

A list is an array and a count. `DuelBatch` refuses any numbers that could overfill one.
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
LANDMARKS = (WELLS + SITES) // 2  # the west's wells and then its sites; the east's mirror them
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
    "found_enemy_hearth looked snare_count ward_count",
    ("ready_at", np.int32, (len(ABILITIES),)),
    ("snares", _TRAP, (MOST_TRAPS,)),
    ("wards", _TRAP, (MOST_TRAPS,)),
)

_ACTION = _record("verb x y observed effect")  # a move's heading is its x
SEAT = _record(
    "player row rewarded rejected accepted released next_effect capped_until "
    "features_key lit_wells twister_at",
    ("limits", LIMITS),
    ("landing", _record("verb x y")),
)

# What most steps touch comes first, so that `prefetch` can fetch it in one run.
WORLD = _record(
    "tick next_spawn next_well bolt_count heap_count news_count",
    ("wells", np.int32, (WELLS,)),
    ("duelists", DUELIST, (2,)),
    ("seats", SEAT, (2,)),
    ("streams", np.uint64, (len(STREAMS),)),
    ("well_places", _record("x y tile"), (WELLS,)),
    ("sites", _record("x y tile"), (SITES,)),
    ("bolts", _record("seat x y vx vy until"), (MOST_BOLTS,)),
    ("ground", np.uint8, (TILES,)),
    ("features", np.float32, (2, MAP_FEATURES)),  # by seat, as are the actions and twisters
    ("news", _record("kind seat x y count"), (MOST_NEWS,)),
    ("heaps", _record("x y count"), (MOST_HEAPS,)),
    ("gates", _record("x y"), (2,)),
    ("actions", _ACTION, (2, MOST_ACTIONS)),  # a ring of the latest accepted
    ("twisters", np.uint32, (2, 624)),  # the generator of `random`
    ("steps", np.uint8, (TILES, LANDMARKS)),  # on foot, from each tile to each western landmark
)


# Room to work in, one for each thread's share of the worlds.
_MOST_THINGS = 1 + MOST_BOLTS + WELLS + MOST_HEAPS + 2 * MOST_NEWS + 3 * MOST_TRAPS
_THING = np.dtype(
    [("urgency", np.int64), ("list", np.int64), ("row", np.float64, (6,))], align=True
)
_PERCEPT = _record("kind seen x y mine count")  # a sound's direction is its x, and its band its y
SCRATCH = _record(
    "count",
    ("percept_counts", np.int32, (2,)),  # by seat, of the ticks since the last observation
    ("percepts", _PERCEPT, (2, 2 * MOST_NEWS)),
    ("things", _THING, (_MOST_THINGS,)),
    ("ways", np.int64, (WELLS,)),
    ("frontier", np.int16, (TILES,)),
    ("barred", np.uint8, (2, TILES)),
    ("near", np.uint8, (TILES,)),
)
