"""Short ways to look into a scene."""

import msgspec

from peip.scene import Group, Mark, Row, Text
from peip.view import Overlay


def flattened(scene):
    for mark in scene:
        yield mark
        if isinstance(mark, Group):
            yield from flattened(mark.marks)
        elif isinstance(mark, Row):
            yield from flattened(mark.items)


def marks_of(view, **overlay):
    return list(flattened(view.scene(0, Overlay(**overlay))))


def words(view, **overlay):
    texts = (mark.text for mark in marks_of(view, **overlay) if isinstance(mark, Text))
    return [line for text in texts for line in text.split("\n")]


def from_json(text):
    return msgspec.json.decode(text, type=list[Mark])
