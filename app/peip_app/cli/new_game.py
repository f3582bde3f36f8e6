"""`peip new-game`: where to start on a game of one's own, or on settings for someone else's."""

from os.path import lexists
from pathlib import Path
from typing import Annotated

import typer

from peip.command_lines import for_the_shell
from peip.errors import BadInput
from peip_app.cli.common import Json, print_result

_EXAMPLE = "gym:CartPole-v1"


def new_game(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="[default: my_game.yaml]")
    ] = None,
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME", help=f"Whose settings.  [default: {_EXAMPLE}]"),
    ] = None,
    native: Annotated[
        bool, typer.Option("--native", help="Make FILE a package with a game written in Python.")
    ] = False,
    json: Json = False,
) -> None:
    """Write a game file to start from, or a package for a game of your own."""
    from peip.outside.names import has_library

    if file and not game and has_library(str(file)):  # as in `peip new-game gym:Taxi-v4`
        game, file = file.as_posix(), None
    if native and game:
        raise BadInput("--native starts a new game, so it takes no --game")
    file = file or Path("my_game")
    if not (native or file.suffix):
        file = Path(f"{file}.yaml")
    if lexists(file):
        raise BadInput(f"{file}: it exists already; choose another name")
    name, first = _package(file) if native else _game_file(file, game or _EXAMPLE)
    trials = [*first, ["peip", "play", name], ["peip", "audit", name]]
    lines = (f"  {for_the_shell(command)}" for command in trials)
    print_result(json, {"file": str(file), "game": name}, f"Wrote {file}. Try it:", *lines)


def _package(folder: Path) -> tuple[str, list[list[str]]]:
    from peip_app.new_game.package import write_package

    return write_package(folder), [["pip", "install", "-e", str(folder)]]


def _game_file(file: Path, name: str) -> tuple[str, list[list[str]]]:
    from peip.outside.game import OutsideGame
    from peip.outside.names import is_outside
    from peip.registry import load_game
    from peip.textfile import make_folder, write_file
    from peip_app.new_game.game_file import game_file_text

    if not is_outside(str(file)):
        raise BadInput(f"{file}: a game file ends in .yaml; for a game in Python, add --native")
    if not isinstance(game := load_game(name), OutsideGame):
        raise BadInput(f"{name} needs no game file; change its numbers with --rule")
    make_folder(file.parent)
    write_file(file, game_file_text(game, file.parent).encode())
    return str(file), []
