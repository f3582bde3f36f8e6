"""A game file that spells out a game's present settings, to be edited."""

import json
import os
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict

from peip.outside.game import OutsideGame
from peip.outside.game_file import VERSION
from peip.outside.names import script_of, split_settings

_ABOUT = {
    "title": "in the window",
    "goal": "what a person is told to do",
    "arguments": "for the game's constructor, such as {difficulty: 1}",
    "tick_rate": "steps a second, or turns",
    "hold": "whether an action stays in force until it is changed",
    "action_names": "one for each action of a Discrete space",
    "do_nothing": "the action when no key is down",
    "keys": "each key, or keys joined by +, with its action or that action's name",
    "episode_limit": "the most steps in a match",
    "person": "what a person is shown: render, observation, text, score, legal_actions",
    "agent": "what an agent gets: observation, information_state, render or text",
    "refuse_masked": "whether an action that the game's mask leaves out is rejected",
    "repeats": "whether a seed and the actions decide an episode; blank finds out by trial",
    "redraw": "file.py:function, which changes what is hidden, for the audit",
    "patience": "seconds that a step may take before the game counts as hung",
}


def game_file_text(loaded: OutsideGame, folder: Path) -> str:
    """Defaults are written as comments, so that they do not stay if the game is changed."""
    definition, (_, given) = loaded.definition, split_settings(loaded.whole_name)
    values = asdict(definition.settings)
    values["tick_rate"] = values["tick_rate"] or "turns"
    values["redraw"] = values["redraw"] and _relative(values["redraw"], folder)
    game = f"{definition.source.kind}:{_relative(definition.source.target, folder)}"
    lines = [
        "# A game file for PEIP Arena. To change a setting from its default, remove its #.",
        f"version: {VERSION}",
        f"game: {_written(game)}",
    ]
    for key, about in _ABOUT.items():
        if isinstance(value := values[key], dict):
            setting = [f"{key}:", *(f"  {_written(k)}: {_written(v)}" for k, v in value.items())]
        else:
            setting = [f"{key}:" if value in (None, "", ()) else f"{key}: {_written(value)}"]
        lines += ["", f"## {about}", *(line if key in given else f"#{line}" for line in setting)]
    return "\n".join(lines) + "\n"


def _written(value: object) -> str:
    """JSON is YAML too."""
    return json.dumps(value, ensure_ascii=False)


def _relative(target: str, folder: Path) -> str:
    if script := script_of(target):
        with suppress(ValueError):  # on another drive
            return Path(os.path.relpath(script, folder)).as_posix() + target.removeprefix(script)
    return target
