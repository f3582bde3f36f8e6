"""From the text of a GAME, or from a replay, to an `OutsideGame`."""

import os
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from peip.encoding import encode
from peip.errors import BadInput, printable, quoted
from peip.game import AnyGame
from peip.outside.controls import checked_action, checked_keys, checked_names
from peip.outside.definition import Definition, Settings
from peip.outside.examination import examine
from peip.outside.game import Findings, OutsideGame
from peip.outside.game_file import GameFile, read_game_file
from peip.outside.names import WITH_SETTINGS, Source, has_library, script_of, split_settings
from peip.outside.recording import Recording
from peip.outside.running import Recipe
from peip.provenance import OutsideRecord
from peip.records.result import Result
from peip.yamlfile import Node

_FOR_THE_ENGINE = ("arguments", "tick_rate", "person", "agent", "redraw", "patience")
_CONTROLS = ("action_names", "do_nothing", "keys")
_MOST_KEPT = 32


class NamesCode(BadInput):
    """A stored file names code that the user has not asked to run."""


def load_outside(name: str) -> OutsideGame:
    file = _read(name)
    with _placed(file.places.get("game")):
        game = _open(_whole_name(file), _edited(file))
    return game if not file.places else _with_controls(game, file)


def game_of_record(result: Result, record: OutsideRecord, named: AnyGame | None) -> OutsideGame:
    """It runs no code of the user's own, unless that code is the game that they have `named`."""
    try:
        definition = msgspec.convert(record.definition, Definition)
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadInput(f"damaged: its game: {printable(error, 200)}") from None
    if not (stamp := result.source) or not result.verdict:
        raise BadInput("damaged: its result does not say what game it is")
    found = Findings(stamp.repeats, result.verdict, stamp.pairs, stamp.person_sees_more)
    if record.recording is not None:
        return OutsideGame(definition, Recording(record.recording), found)
    source = definition.source
    if isinstance(named, OutsideGame):
        source = named.definition.source
    elif source.is_own_code:
        raise NamesCode(
            f"it was played on code that does not come with a library, {quoted(source)}, and to "
            "open it is to run that code; if you trust it, name it with --game"
        )
    settings = asdict(definition.settings) | {"redraw": None}
    file = GameFile(source, {key: settings[key] for key in _FOR_THE_ENGINE})
    here = _open(_whole_name(file), _edited(file))
    if here.definition.seats != definition.seats:
        played_on = f"{definition.library} {printable(definition.library_version, 20)}"
        raise BadInput(f"{here.name} has other spaces here than it had under {played_on}")
    game = OutsideGame(definition, here.engines, found)
    game.differs_here = _difference(definition, here.definition)
    return game


def _read(name: str) -> GameFile:
    if not has_library(name):
        return read_game_file(Path(os.path.expanduser(name)))  # noqa: PTH111 (Path's can raise)
    source, given = split_settings(name)
    return GameFile(source.found_from(Path()), given)


def _whole_name(file: GameFile) -> str:
    """Controls that a file gives are checked apart, so that a fault in one can be placed."""
    given = {k: v for k, v in file.given.items() if not (file.places and k in _CONTROLS)}
    return _named(file.source, given)


def _named(source: Source, given: dict[str, Any]) -> str:
    return f"{source}{WITH_SETTINGS}{encode(given).decode()}" if given else str(source)


def _edited(file: GameFile) -> str:
    """A game is opened anew when its own code has been edited."""
    scripts = (script_of(each or "") for each in (file.source.target, file.given.get("redraw")))
    stats = [Path(each).stat() for each in scripts if each and os.path.isfile(each)]  # noqa: PTH113
    return " ".join(f"{each.st_mtime_ns}/{each.st_size}" for each in stats)


@lru_cache(_MOST_KEPT)
def _open(name: str, edited: str) -> OutsideGame:
    source, given = split_settings(name)
    try:
        msgspec.convert(given, Settings)
    except msgspec.ValidationError as error:
        raise BadInput(f"{source.name}: a bad setting: {printable(error, 200)}") from None
    recipe = Recipe(source, {key: given[key] for key in _FOR_THE_ENGINE if key in given}, edited)
    (engine := recipe.engine()).release()
    usual = engine.definition
    settings = msgspec.convert(msgspec.to_builtins(usual.settings) | given, Settings)
    game = OutsideGame(replace(usual, settings=settings), recipe, examine)
    game.whole_name = _named(usual.source, given)
    return game


def _with_controls(game: OutsideGame, file: GameFile) -> OutsideGame:
    definition, controls = game.definition, dict[str, Any]()
    for key in filter(file.given.__contains__, _CONTROLS):
        with _placed(file.places[key]):
            controls[key] = _control(definition, key, file)
        definition = replace(definition, settings=replace(definition.settings, **controls))
    return _open(_named(file.source, file.given | controls), _edited(file))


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


def _placed(node: Node | None) -> AbstractContextManager[None]:
    return node.placing_errors() if node else nullcontext()


def _difference(then: Definition, now: Definition) -> str:
    if then.library_version != now.library_version:
        was = printable(then.library_version, 20)
        return f"it was played under {now.library} {was}, and {now.library_version} is installed"
    return "the game's code has changed since" if then.code != now.code else ""
