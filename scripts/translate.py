#!/usr/bin/env python3
"""Brings the window's translations into step with the code, and compiles them.

Run it in the project's environment after changing any text. Translate what it lists, in Qt
Linguist or in the .ts files themselves, and run it again. It ends with status 1 until then.
"""

import ast
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from msgspec.structs import asdict, replace

from peip.game import AnyGame
from peip.privileges import PrivilegeType
from peip.profiles.grants import offered_grants
from peip.referee.verdict import Ruling
from peip.registry import built_in_agents, game_names, load_agent, load_game
from peip.view_loading import load_view
from peip_app.language import CONTEXT, FOLDER, LANGUAGES
from peip_app.window.profile_editor import handicap_caption
from peip_games.duel.rules.actions import ABILITIES
from peip_games.keris.rules.city import VOICES

ROOT = Path(__file__).resolve().parents[1]
CODES = [code for code in LANGUAGES if code != "en"]

_HEADER = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. scripts/translate.py keeps the messages in step with the code. -->
"""
# Text that reaches `tr` in a variable: the file, and the function or variable that spells it out.
_SPELLED_ELSEWHERE = (
    ("agents/peip_agents/duel/tactician/report.py", "_PHRASES"),
    ("agents/peip_agents/duel/tactician/report.py", "intent"),
    ("agents/peip_agents/keris/steward.py", "gate"),
    ("app/peip_app/window/inputs.py", "_BUTTONS"),
    ("game/peip/outside/game.py", "_SECRETS"),
    ("game/peip_games/duel/host/game.py", "objection"),
    ("game/peip_games/duel/rules/observation.py", "hindrance"),
    ("game/peip_games/keris/host/game.py", "objection"),
)
_PURPOSES = ("blind", "demo", "exhibition", "lab", "match", "play", "scale", "study", "watch")


def texts() -> set[str]:
    """Everything that `tr` may be asked for, except text that already has a number filled in."""
    found = {*_literals(), *_PURPOSES, *get_args(Ruling), *VOICES}
    for path, name in _SPELLED_ELSEWHERE:
        found.update(_spelled_in(ROOT / path, name))
    for ability in ABILITIES:
        found |= {ability.title(), f"{ability} is not ready"}
    for game in game_names():
        found.update(_of_game(game))
    return found - {""}


def read_translations(code: str) -> dict[str, str]:
    messages = ElementTree.parse(FOLDER / f"{code}.ts").iter("message")
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def write_translations(code: str, translations: dict[str, str]) -> None:
    """Sorted and without line numbers, so that the file changes only when the text does."""
    root = Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for source, translation in sorted(translations.items()):
        message = SubElement(context, "message")
        SubElement(message, "source").text = source
        state = {} if translation else {"type": "unfinished"}
        SubElement(message, "translation", state).text = translation
    ElementTree.indent(root)
    xml = ElementTree.tostring(root, encoding="unicode")
    (FOLDER / f"{code}.ts").write_text(f"{_HEADER}{xml}\n", encoding="utf-8", newline="\n")


def compile_translations(code: str) -> None:
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", FOLDER / f"{code}.ts"], check=True)


def _literals() -> Iterator[str]:
    for path in (ROOT / "app" / "peip_app").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name("tr"), args=[text]):
                    yield from _strings(text)


def _spelled_in(path: Path, name: str) -> list[str]:
    found: list[str] = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.FunctionDef() if node.name == name:
                returns = (each for each in ast.walk(node) if isinstance(each, ast.Return))
                found += (text for each in returns for text in _strings(each.value))
            case ast.Assign([ast.Name(target)]) | ast.AnnAssign(ast.Name(target)) if target == name:
                found += _strings(node.value)
    if not found:
        raise LookupError(f"{path}: {name} holds no text; mend _SPELLED_ELSEWHERE in {__file__}")
    return found


def _strings(expression: ast.expr | None) -> Iterable[str]:
    """The literals that an expression can come to, or a dictionary's values."""
    match expression:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(body=either, orelse=other):
            return [*_strings(either), *_strings(other)]
        case ast.Dict(values=values):
            return [text for value in values for text in _strings(value)]
    return []


def _of_game(name: str) -> Iterator[str]:
    game = load_game(name)
    yield from game.secrets.values()
    yield from _of_rulebook(game)
    yield from (grant.does for grant in offered_grants(game).values())
    yield from map(handicap_caption, offered_grants(game, PrivilegeType.HANDICAP).values())
    yield next(iter(game.instruments().perturbations.values())).about
    yield from (hidden.unit for hidden in game.instruments().hidden.values())
    for control in load_view(game).controls:
        yield from (key for key in control.inputs if len(key) > 1)  # a letter is its own name
    if game.seats > 1:  # only an opponent is described
        for agent in built_in_agents(name):
            yield (load_agent(name, agent).__doc__ or "").strip().partition("\n")[0]


def _of_rulebook(game: AnyGame) -> list[str]:
    """A number that is off as standard may bring a section of its own, so each is turned on."""
    standard, asked = game.numbers_type(), []
    switched = [replace(standard, **{name: 1}) for name, on in asdict(standard).items() if not on]

    def note(text: str) -> str:
        asked.append(text)
        return text

    for numbers in standard, *switched:
        if book := game.rulebook(numbers):
            book.filled_in(note)
    return [text for text in asked if not text.isdecimal()]


def main() -> int:
    wanted, complete = texts(), True
    for code in CODES:
        known = read_translations(code)
        write_translations(code, {text: known.get(text, "") for text in wanted})
        compile_translations(code)
        for text in sorted(text for text in wanted if not known.get(text)):
            print(f"{code}.ts: not translated: {text!r}")
            complete = False
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
