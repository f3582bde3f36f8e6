"""A seat's array observations and action masks, for the audit to compare as well."""

from collections.abc import Callable

from peip.agent import Briefing
from peip.audit.pair import Tap
from peip.game import Observation
from peip.registry import registered
from peip.rl.arrays import load_arrays


def array_taps(game: str) -> dict[str, Tap]:
    return {"arrays": _arrays} if game in registered("peip.arrays") else {}


def _arrays(briefing: Briefing) -> Callable[[Observation], object]:
    arrays = load_arrays(briefing.game)(briefing)
    return lambda seen: {
        "vector": arrays.encode(seen).tobytes(),
        "mask": arrays.mask(seen).tobytes(),
    }
