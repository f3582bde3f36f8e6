#!/usr/bin/env python3
"""Sets up whatever is missing and opens the game. Any arguments go to `peip`."""

import os
import re
import sys
from pathlib import Path

import bootstrap


def names_a_model(argument: str) -> bool:
    name = re.sub("^--vs=", "", argument)
    if not (name.endswith((".yaml", ".yml")) and Path(name).is_file()):
        return name.startswith("llm:")
    return bool(re.search(rb"(?m)^model:|llm:", Path(name).read_bytes()))


def extras_for(arguments: list[str]) -> list[str]:
    """Each is installed when it is first asked for."""
    by_name = any(re.match(r"(--game=)?(gym|pettingzoo|openspiel):", each) for each in arguments)
    command, game = [*arguments, "", ""][:2]
    by_file = command in ("play", "match", "audit") and game.endswith((".yaml", ".yml"))
    wanted = {
        "games": by_name or by_file,
        "models": any(map(names_a_model, arguments)),
        "online": (command, game) == ("study", "serve") or "guest" in arguments,
    }
    return [extra for extra, is_wanted in wanted.items() if is_wanted]


def main(arguments: list[str]) -> int:
    python = str(bootstrap.prepare(["window", "sound"], extras_for(arguments)).python)
    # -P: a stray random.py in the current folder must not stand in for the real one.
    command = [python, "-P", "-m", "peip_app", *arguments]
    if sys.platform == "win32":
        return bootstrap.run(command)  # Its exec would hand the prompt back at once.
    return os.execv(python, command)


if __name__ == "__main__":
    bootstrap.exit_with(main)
