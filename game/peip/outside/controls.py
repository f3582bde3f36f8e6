"""The settings that name keys and actions, checked against the game's action space."""

import re
from string import ascii_uppercase, digits
from typing import Any

from peip.errors import BadInput, counted, quoted, unknown
from peip.outside.definition import Definition
from peip.outside.spaces import Discrete

_NAMED = ("Left", "Right", "Up", "Down", "Space", "Return", "Shift", "Backspace")
_RESERVED = {"P": "pauses", "M": "mutes"}
_KEYS = {key.lower(): key for key in (*_NAMED, *ascii_uppercase, *digits)} | {"enter": "Return"}


def checked_names(definition: Definition, names: list[str]) -> tuple[str, ...]:
    space = definition.seats[0].action
    if not isinstance(space, Discrete):
        raise BadInput("only a Discrete action space can have action_names")
    if len(names) != space.n:
        raise BadInput(f"action_names has {counted(len(names), 'name')} for {space.n} actions")
    return tuple(names)


def checked_action(definition: Definition, action: Any) -> Any:
    """It may be given by its name."""
    space, names = definition.seats[0].action, definition.settings.action_names
    if isinstance(action, str) and isinstance(space, Discrete):
        numbers = dict(zip(map(str.lower, names), space.values, strict=False))
        if action.lower() in numbers:
            action = numbers[action.lower()]
        elif re.fullmatch(r"-?[0-9]{1,9}", action):
            action = int(action)
        elif names:
            raise BadInput(unknown("action", action, names))
        else:
            raise BadInput(f"{quoted(action)} is no action; give its number, or add action_names")
    try:
        for seat in definition.seats:
            seat.action.action(action)
    except ValueError as error:
        raise BadInput(str(error)) from None
    return space.restore(action) if isinstance(space, Discrete) else action


def checked_keys(combination: str) -> str:
    """Such as "Left+Space", from "left + space"."""
    keys = []
    for word in map(str.strip, combination.split("+")):
        if (key := _KEYS.get(word.lower())) is None:
            choice = f"a letter, a digit or one of {', '.join(_NAMED)}"
            raise BadInput(f"unknown key {quoted(word)}; use {choice}, joined by +")
        if key in _RESERVED:
            raise BadInput(f"the key {key} {_RESERVED[key]} the game; choose another")
        keys.append(key)
    return "+".join(keys)


def only_action_with_no_key(definition: Definition) -> int | None:
    """It is what a person means by letting go."""
    space, bound = definition.seats[0].action, definition.settings.keys.values()
    if not isinstance(space, Discrete) or space.n > len(bound) + 1:
        return None
    rest = [each for each in space.values if each not in bound]
    return rest[0] if len(rest) == 1 else None
