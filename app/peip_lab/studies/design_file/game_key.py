"""The `game` of a study's file, as text. To load it may be to run the code that it names."""

import json
from pathlib import Path

import yaml

from peip.errors import BadInput
from peip.registry import FIRST_GAME
from peip.yamlfile import parse_yaml


def game_in(source: str, path: Path) -> str:
    study = parse_yaml(source, path, "study").entries("the file").get("study")
    node = study.entries("study").get("game") if study else None
    return FIRST_GAME if node is None or node.blank else node.text("game")


def with_game(source: str, path: Path, game: str) -> str:
    """The rest of the text stays as it was typed."""
    if game_in(source, path) == game:
        return source
    documents = yaml.compose_all(source.replace("\N{NO-BREAK SPACE}", " "), yaml.BaseLoader)
    studies = (study for each in documents for study in _values_of("study", each))
    for node in (node for study in studies for node in _values_of("game", study)):
        start, end = node.start_mark.index, node.end_mark.index
        line_end = "\n" * source[start:end].endswith("\n")  # a block of text takes it in
        return f"{source[:start]}{' ' * (start == end)}{as_yaml(game)}{line_end}{source[end:]}"
    raise BadInput(f'{path}: it has no line "game:" to change')


def as_yaml(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _values_of(key: str, node: yaml.Node) -> list[yaml.Node]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return [value for name, value in pairs if name.value.strip().lower() == key]
