#!/usr/bin/env python3
"""Sets up whatever is missing and opens the game. Any arguments go to `peip`."""

import os
import sys

import bootstrap


def main(arguments: list[str]) -> int:
    python = str(bootstrap.prepare(["window", "sound"]).python)
    # -P: a stray random.py in the current folder must not stand in for the real one.
    command = [python, "-P", "-m", "peip_app", *arguments]
    if sys.platform == "win32":
        return bootstrap.run(command)  # Its exec would hand the prompt back at once.
    return os.execv(python, command)


if __name__ == "__main__":
    bootstrap.exit_with(main)
