"""Outside games for tests: named as a user names them, or run in this process to save time."""

import json
from pathlib import Path

import msgspec
from msgspec.structs import replace

from peip.outside.definition import Settings
from peip.outside.findings import Findings
from peip.outside.game import OutsideGame
from peip.outside.names import Source
from peip.outside.running import LocalEngine, Recipe

SMALL_GAMES = Path(__file__).with_name("small_games.py")


class _Here(Recipe, frozen=True):
    def new_engine(self):
        return LocalEngine(self)


def small(function, kind="gym"):
    return f"{kind}:{SMALL_GAMES}:{function}"


def named(game, **settings):
    return f"{game} with {json.dumps(settings)}"


def here(game, findings=None, **settings):
    """With no process of its own, and taken to repeat."""
    (engine := (recipe := _Here(Source.of(game), settings)).engine()).release()
    chosen = msgspec.convert(msgspec.to_builtins(engine.definition.settings) | settings, Settings)
    definition = replace(engine.definition, settings=chosen)
    return OutsideGame(definition, recipe, findings or Findings(repeats=True))


def corridor(leak="", fault="", **settings):
    return here(small("Corridor"), arguments={"leak": leak, "fault": fault}, **settings)
