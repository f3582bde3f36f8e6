"""YAML that people type, read as text that remembers its place.

Scalars are left as text for the reader of each key to judge. YAML's own guesses would make `no`
a boolean but `5e-4` a string, and let the last of two equal keys win in silence.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from peip.errors import BadInput, quoted, unknown
from peip.textfile import read_text

_QUOTE_IT = "inside { } or [ ], put quotes around text that has ? or : or a comma"
MAX_BYTES = 64 * 1024
MAX_DEPTH = 8
_BLANKS = ("", "~", "null", "none")


@dataclass(frozen=True)
class Node:
    """A value, and the line of the key that leads to it."""

    path: Path
    line: int
    value: "str | list[Node] | dict[str, Node]"
    key: str = ""  # as it was spelt
    quoted: bool = False

    @property
    def blank(self) -> bool:
        return isinstance(self.value, str) and self.value.lower() in _BLANKS

    def error(self, message: str) -> BadInput:
        return BadInput(f"{self.path}:{self.line}: {message}")

    def text(self, key: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{key} takes one value, not a list or a group of keys")
        return self.value

    def entries(self, key: str) -> "dict[str, Node]":
        if self.blank:
            return {}
        if not isinstance(self.value, dict):
            raise self.error(f'{key} takes "key: value" lines, indented and with the space')
        return self.value

    def given(self, key: str, known: Collection[str]) -> "dict[str, Node]":
        """The entries that are not blank. Any key that is not `known` is refused."""
        for name, child in self.entries(key).items():
            if name not in known:
                hint = f" (or, {_QUOTE_IT})" if child.blank else ""
                raise child.error(unknown("key", name, known) + hint)
        return {name: child for name, child in self.entries(key).items() if not child.blank}

    @contextmanager
    def placing_errors(self) -> Iterator[None]:
        """Gives a message that has no place yet the place of this node."""
        try:
            yield
        except BadInput as error:
            placed = str(error).startswith(f"{self.path}:")
            raise error if placed else self.error(str(error)) from None


def read_yaml(path: Path, kind: str) -> Node:
    return parse_yaml(read_text(path, MAX_BYTES, kind), path, kind)


def parse_yaml(text: str, path: Path, kind: str) -> Node:
    """Keys come back in lower case, with `_` for `-` and spaces."""
    try:
        documents = [node for node in _Reader(path, text).documents() if not node.blank]
    except yaml.MarkedYAMLError as error:
        raise BadInput(_syntax_message(path, error)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise BadInput(f"{path}:{line}: a control character; this is not a text file") from None
    if not documents:
        raise BadInput(f"{path}:1: the file is empty; it should hold a {kind}")
    if len(documents) > 1:
        raise documents[1].error(f"a second document; keep one {kind} to a file")
    return documents[0]


def _syntax_message(path: Path, error: yaml.MarkedYAMLError) -> str:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if "'\\t'" in str(error.problem):
        return f"{path}:{line}: a tab, which YAML does not allow here; use spaces"
    mend = "check the indentation and colons"
    if "flow" in str(error.context):
        mend = _QUOTE_IT
    return f"{path}:{line}: not valid YAML ({error.problem}); {mend}"


class _Reader:
    """Builds nodes from parser events, so that a depth limit holds before any recursion does."""

    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        # Text pasted from a web page or a word processor is often indented with no-break spaces.
        spaced = text.replace("\N{NO-BREAK SPACE}", " ")
        self._events: Iterator[yaml.Event] = yaml.parse(spaced, yaml.BaseLoader)
        self._anchors: dict[str, Node] = {}

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, depth=0)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        here = Node(self._path, event.start_mark.line + 1 if event.start_mark else 1, "")
        if depth > MAX_DEPTH:
            raise here.error(f"nested too deeply; the limit is {MAX_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise here.error(f"no anchor is named {quoted(event.anchor)}")
            return self._anchors[event.anchor]
        value: str | list[Node] | dict[str, Node]
        if isinstance(event, yaml.ScalarEvent):
            value = event.value.strip()
        elif isinstance(event, yaml.SequenceStartEvent):
            value = list(self._children(depth + 1))
        else:
            value = self._mapping(depth + 1)
        node = Node(self._path, here.line, value, quoted=bool(getattr(event, "style", None)))
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield self._node(event, depth)

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        children = self._children(depth)
        for name in children:
            key = re.sub(r"[-\s]+", "_", name.text("a key").lower())
            if key in entries:
                first = entries[key].line
                raise name.error(f"{quoted(key)} is given twice, on lines {first} and {name.line}")
            entries[key] = replace(next(children), line=name.line, key=name.text(key))
        return entries
