"""The settings that a Gymnasium or PettingZoo game gets when no game file gives them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from peip.outside.definition import MOST_TICK_RATE, MOST_TICKS, SeatSpaces
from peip.outside.showing import is_picture
from peip.outside.spaces import Box, Discrete, MultiBinary, Space

_LEAST_CLOCK = 5  # Hz; a slower `render_fps` is the pace of a slide show, and no clock
_DIGITS = "1234567890"
_AXES = (("Left", "Right"), ("Down", "Up"), ("A", "D"), ("S", "W"), ("Q", "E"), ("Z", "X"))


def usual_settings(
    env: Any, seats: Sequence[SeatSpaces], known: Mapping[str, Any], given: Mapping[str, Any]
) -> dict[str, Any]:
    """`known` is what is known of this game's family."""
    metadata, actions = getattr(env, "metadata", None) or {}, seats[0].action
    modes, rate = metadata.get("render_modes"), round(metadata.get("render_fps") or 0)
    usual = {
        "tick_rate": min(rate, MOST_TICK_RATE) if rate >= _LEAST_CLOCK else None,
        "keys": _keys(actions, named="action_names" in known),
        "person": _person(modes, seats[0].observation),
    }
    if limit := getattr(getattr(env, "spec", None), "max_episode_steps", None):
        usual["episode_limit"] = min(limit, MOST_TICKS)
    usual |= known
    timed = (usual | dict(given))["tick_rate"] is not None
    alike = all(seat.action == actions for seat in seats)
    if timed and alike and not isinstance(actions, Discrete):
        usual.setdefault("do_nothing", actions.neutral())
    return usual if alike else usual | {"keys": {}}


def _person(modes: Sequence[str] | None, seen: Space) -> tuple[str, ...]:
    if modes and "rgb_array" not in modes and "ansi" in modes:
        return ("text",)
    if not (modes and "rgb_array" in modes) and isinstance(seen, Box):  # noqa: SIM102
        if is_picture(np.empty(seen.shape, seen.dtype)):
            return ("observation",)
    return ("render",)


def _keys(actions: Space, named: bool) -> dict[str, Any]:
    if isinstance(actions, Discrete):
        digits = _DIGITS if named else sorted(_DIGITS)  # so that key 2 is "action 2"
        return dict(zip(digits, actions.values, strict=False)) if actions.n <= len(digits) else {}
    if not (isinstance(actions, Box) and len(actions.shape) == 1):
        return {}
    rest, keys = actions.neutral(), {}
    low, high = (np.nan_to_num(bound, posinf=1, neginf=-1) for bound in actions.bounds())
    pairs = [("", digit) for digit in _DIGITS] if isinstance(actions, MultiBinary) else _AXES
    for part, names in enumerate(pairs[: len(rest)]):
        for name, bound in zip(names, (low, high), strict=True):
            if (value := bound.astype(actions.dtype)[part].item()) != rest[part]:
                keys[name] = [*rest[:part], value, *rest[part + 1 :]]
    return keys
