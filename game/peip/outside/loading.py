"""From the text of a GAME, or from a replay, to an `OutsideGame`."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import BadInput, printable, quoted
from peip.game import AnyGame
from peip.outside.controls import (
    checked_action,
    checked_keys,
    checked_names,
    only_action_with_no_key,
)
from peip.outside.definition import Definition, Settings
from peip.outside.examination import examine
from peip.outside.findings import Findings
from peip.outside.game import OutsideGame
from peip.outside.game_file import GameFile, read_game_file
from peip.outside.names import Source, has_library, script_of, split_settings, with_settings
from peip.outside.recording import Recording
from peip.outside.running import Recipe
from peip.players.own_files import version_of_game
from peip.provenance import OutsideRecord
from peip.records.result import Result

_FOR_THE_ENGINE = "arguments", "tick_rate", "episode_limit", "person", "agent", "patience"
_CONTROLS = ("action_names", "do_nothing", "keys")
_MOST_KEPT = 32


class NamesCode(BadInput):
    """A stored file names code that the user has not asked to run."""


def load_outside(name: str) -> OutsideGame:
    if has_library(name):
        source, given = split_settings(name)
        return _open(source.found_from(Path()), given)
    file = read_game_file(Path(os.path.expanduser(name)))  # noqa: PTH111 (Path's can raise)
    with file.places["game"].placing_errors():
        game = _open(file.source, {k: v for k, v in file.given.items() if k not in _CONTROLS})
    return _open(file.source, file.given | _checked_controls(game.definition, file))


def read_definition(stored: dict[str, Any]) -> Definition:
    try:
        definition = msgspec.convert(stored, Definition)
        for seat in definition.seats:
            seat.action.action(seat.action.neutral())
        if definition.settings.do_nothing is not None:
            checked_action(definition, definition.settings.do_nothing)
    except (BadInput, ValueError, msgspec.ValidationError, RecursionError) as error:
        raise BadInput(f"damaged: its game: {printable(error, 200)}") from None
    return definition


def game_of_record(result: Result, record: OutsideRecord, named: AnyGame | None) -> OutsideGame:
    """It runs no code of the user's own, unless that code is the game that they have `named`."""
    definition = read_definition(record.definition)
    if not (stamp := result.source) or not result.verdict:
        raise BadInput("damaged: its result does not say what game it is")
    found = Findings(stamp.repeats, result.verdict, stamp.pairs, stamp.person_sees_more)
    if record.recording is not None:
        return OutsideGame(definition, Recording(record.recording), found)
    here = _installed(definition, named)
    if here.definition.seats != definition.seats:
        why = _difference(definition, here.definition) or "the replay is damaged"
        raise BadInput(f"{here.name} has other spaces here: {why}")
    game = OutsideGame(definition, here.engines, found)
    game.differs_here = _difference(definition, here.definition)
    return game


def _installed(recorded: Definition, named: AnyGame | None) -> OutsideGame:
    settings = _for_the_engine(recorded.settings)
    if named is None:
        if recorded.source.is_own_code:
            raise NamesCode(
                f"to open it would run the code of its game, {quoted(recorded.source)};"
                " if you trust it, name it with --game, and the path of your copy"
            )
        return _open(recorded.source, settings)
    if not isinstance(named, OutsideGame):
        raise BadInput(f"it is a match of {quoted(recorded.source)}, and not of {named.name}")
    as_recorded = _for_the_engine(named.definition.settings) == settings
    return named if as_recorded else _open(named.definition.source, settings)


def _for_the_engine(settings: Settings) -> dict[str, Any]:
    """Never `redraw`, which is code."""
    return {key: getattr(settings, key) for key in _FOR_THE_ENGINE}


def _open(source: Source, given: dict[str, Any]) -> OutsideGame:
    """A game is opened once, and again when its own code has been edited."""
    scripts = (script_of(str(each)) for each in (source.target, given.get("redraw")))
    files = [Path(each) for each in scripts if each and os.path.isfile(each)]  # noqa: PTH113
    return _open_once(source, encode(given), *map(version_of_game, files))


@lru_cache(_MOST_KEPT)
def _open_once(source: Source, settings_json: bytes, *versions: str) -> OutsideGame:
    given = msgspec.json.decode(settings_json)
    try:
        msgspec.convert(given, Settings)
    except msgspec.ValidationError as error:
        raise BadInput(f"{source.name}: a bad setting: {printable(error, 200)}") from None
    needed = {key: given[key] for key in (*_FOR_THE_ENGINE, "redraw") if key in given}
    usual, recipe = _start_once(source, encode(needed), *versions)
    settings = msgspec.convert(msgspec.to_builtins(usual.settings) | given, Settings)
    game = OutsideGame(replace(usual, settings=settings), recipe, examine)
    game.whole_name = with_settings(usual.source, given)
    return game


@lru_cache(_MOST_KEPT)
def _start_once(source: Source, settings_json: bytes, *versions: str) -> tuple[Definition, Recipe]:
    engine = Recipe(source, msgspec.json.decode(settings_json)).new_engine()
    definition = engine.definition
    engine.recipe = replace(engine.recipe, code=definition.code + definition.redraw_code)
    engine.release()
    return definition, engine.recipe


def _checked_controls(definition: Definition, file: GameFile) -> dict[str, Any]:
    """They can be checked only against the game's actions, and so once it is open."""
    controls = dict[str, Any]()
    for key in filter(file.given.__contains__, _CONTROLS):
        with file.places[key].placing_errors():
            controls[key] = _control(definition, key, file)
        definition = replace(definition, settings=replace(definition.settings, **controls))
    if "keys" in controls and definition.holds_actions and definition.settings.do_nothing is None:
        controls["do_nothing"] = only_action_with_no_key(definition)
    return controls


def _control(definition: Definition, key: str, file: GameFile) -> Any:
    if key == "action_names":
        return checked_names(definition, file.given[key])
    if key == "do_nothing":
        return checked_action(definition, file.given[key])
    keys = {}
    for node in file.places[key].entries(key).values():
        with node.placing_errors():
            keys[checked_keys(node.key)] = checked_action(definition, file.given[key][node.key])
    return keys


def _difference(then: Definition, now: Definition) -> str:
    if then.library_version != now.library_version:
        was = printable(then.library_version, 20)
        return f"it was played under {now.library} {was}, and {now.library_version} is installed"
    return "the game's code has changed since" if then.code != now.code else ""
