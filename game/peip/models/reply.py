"""From what a model has written to its answer: the last JSON object in it."""

import json
import re
from typing import Any

from msgspec import Struct

from peip.encoding import through_json
from peip.errors import printable
from peip.game import AnyGame, Observation
from peip.referee.thought_log import LONGEST_INTENT

_LONGEST_READ = 16 * 1024  # characters, from the end
_LONGEST_REASON = 200
_THOUGHTS_END = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_THOUGHTS_BEGIN = re.compile(r"\s*<(?:think|thinking|reasoning)>", re.IGNORECASE)
_OBJECT_BEGINS = re.compile(r'\{\s*"')
_decode = json.JSONDecoder(strict=False).raw_decode


class Decision(Struct, frozen=True):
    action: Any = None
    intent: str = ""
    fault: str = ""  # why the reply is no answer, which the model is told


class Nonsense(Exception):
    pass


def read_decision(
    reply: str, game: AnyGame, seen: Observation, grants: tuple[str, ...]
) -> Decision:
    """It is judged by the seat's own observation, as the action firewall will judge it again."""
    try:
        return _decision(_last_object(reply), game, seen, grants)
    except Nonsense as why:
        return Decision(fault=str(why))


def _decision(
    found: dict[str, Any], game: AnyGame, seen: Observation, grants: tuple[str, ...]
) -> Decision:
    if "action" not in found:
        raise Nonsense('the last JSON object has no "action"')
    told = found.get("intent")
    intent = printable(" ".join(told.split()), LONGEST_INTENT) if isinstance(told, str) else ""
    if found["action"] is None:
        return Decision(None, intent)
    try:
        action = through_json(found["action"], game.action_type)
    except ValueError as error:
        raise Nonsense(printable(f"that is not an action: {error}", _LONGEST_REASON)) from None
    if (grant := game.grant_needed(action)) and grant not in grants:
        raise Nonsense("no player can do that")
    if objection := game.objection(seen, action):
        raise Nonsense(printable(objection, _LONGEST_REASON))
    return Decision(action, intent)


def _last_object(reply: str) -> dict[str, Any]:
    *thoughts, text = _THOUGHTS_END.split(reply)
    if not thoughts and _THOUGHTS_BEGIN.match(reply):
        raise Nonsense("the reply was cut off in its thinking")
    if not (text := text[-_LONGEST_READ:]).strip():
        raise Nonsense("the reply was empty")
    found, at = None, 0
    while begins := _OBJECT_BEGINS.search(text, at):
        try:
            found, at = _decode(text, begins.start())
        except json.JSONDecodeError as error:  # an earlier object was a draft, and is not played
            found, at = None, max(error.pos, begins.end())
        except (ValueError, RecursionError):
            raise Nonsense("the reply's JSON is too large") from None
    if not isinstance(found, dict):
        raise Nonsense("the reply does not end with a whole JSON object")
    return found
