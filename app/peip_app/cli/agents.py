"""`peip new-agent`, `new-model` and `schema`: where to start on an agent of one's own."""

from enum import StrEnum
from os.path import isdir, lexists
from pathlib import Path
from typing import Annotated

import typer

from peip.command_lines import for_the_shell, join
from peip.errors import BadInput
from peip.registry import FIRST_GAME
from peip_app.cli.common import Game, GameOption, Json, print_json, print_result, reserve_output


class Language(StrEnum):
    PYTHON = "python"
    JAVASCRIPT = "javascript"


_SUFFIXES = {Language.PYTHON: (".py",), Language.JAVASCRIPT: (".js", ".mjs", ".cjs")}


def new_agent(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="[default: my_agent.py]")
    ] = None,
    language: Annotated[Language | None, typer.Option(help="[default: by FILE's ending]")] = None,
    game: GameOption = FIRST_GAME,
    json: Json = False,
) -> None:
    """Write a working agent to start from, in Python or JavaScript."""
    from importlib.resources import files

    from peip.registry import entry_for, load_entry, load_game
    from peip.textfile import make_folder, write_file

    if not (entry := entry_for("peip.starters", load_game(game))):
        raise BadInput(f"{game} comes with no starter; `peip schema {game}` describes its messages")
    file, language = _name_and_language(file or Path("my_agent"), language)
    make_folder(file.parent)
    starters = files(load_entry(entry))
    write_file(file, (starters / f"starter{_SUFFIXES[language][0]}").read_bytes())

    python = language is Language.PYTHON
    agent = f"{file}:MyAgent" if python else "cmd:" + join(["node", str(file)])
    trials = [f"  {for_the_shell(command)}" for command in _trials(game, agent)]
    print_result(json, {"file": str(file), "agent": agent}, f"Wrote {file}. Try it:", *trials)


def new_model(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="As its server knows it.")],
    file: Annotated[Path, typer.Argument(metavar="[FILE]")] = Path("my_model.yaml"),
    json: Json = False,
) -> None:
    """Write a model file to start from."""
    from importlib.resources import files
    from string import Template

    from peip.players.agent_file import MODEL_PREFIX, is_agent_file, model_name
    from peip.text_form import as_json
    from peip.textfile import make_folder, write_file

    if is_agent_file(model):
        raise BadInput(f'name the model first, as in "peip new-model llama3.2 {model}"')
    if not is_agent_file(str(file)):
        raise BadInput(f"{file}: a model file ends in .yaml")
    if lexists(file):
        raise BadInput(f"{file}: it exists already; choose another name")
    starter = Template((files("peip.models") / "starter.yaml").read_text("utf-8"))
    name = as_json(model_name(model.removeprefix(MODEL_PREFIX)))
    make_folder(file.parent)
    write_file(file, starter.substitute(model=name).encode())
    trials = [f"  {for_the_shell(each)}" for each in _trials("keris", str(file))]
    told = f"Wrote {file}. Put your server's address in it, and try it:"
    print_result(json, {"file": str(file), "agent": str(file)}, told, *trials)


def _trials(name: str, agent: str) -> list[list[str]]:
    from peip.registry import load_game

    game = load_game(name)
    if game.seats == 1:
        return [["peip", "match", name, agent]]
    rivals = [game.reference_agent or agent] * (game.seats - 1)
    sides = ["--with", "--vs"] if game.teams else ["--vs"]
    return [
        ["peip", "match", name, agent, *rivals, "--profile", "human-like"],
        *(["peip", "play", name, side, agent] for side in sides),
    ]


def _name_and_language(file: Path, asked: Language | None) -> tuple[Path, Language]:
    if isdir(file):  # noqa: PTH112 (Path's raises on a long name)
        file /= "my_agent"
    if not file.suffix:
        file = file.with_suffix(_SUFFIXES[asked or Language.PYTHON][0])
    language = next((each for each, ends in _SUFFIXES.items() if file.suffix in ends), None)
    if language is None or asked not in (None, language):
        raise BadInput(f"{file}: a Python agent ends in .py, and a JavaScript one in .js")
    if lexists(file):
        raise BadInput(f"{file}: it exists already; choose another name")
    return file, language


def schema(game: Game, json: Json = False) -> None:
    """Print the JSON Schema of a game's protocol messages."""
    from peip.players import protocol
    from peip.registry import load_game

    reserve_output()
    print_json(protocol.schema(load_game(game)), indent=-1 if json else 1)
