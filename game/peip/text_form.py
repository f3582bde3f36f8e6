"""A game in words, for an agent that reads. A game registers its own under `peip.texts`."""

from collections.abc import Callable
from typing import Any

import msgspec

from peip.agent import Briefing
from peip.encoding import encode
from peip.game import AnyGame, Observation
from peip.registry import entry_for, load_entry

Schema = dict[str, Any]  # JSON Schema


class TextForm:
    """It states what the seat was told, with no advice and no inference. This one uses JSON."""

    def __init__(self, game: AnyGame, briefing: Briefing) -> None:
        self.game = game
        self.briefing = briefing

    @classmethod
    def suffices(cls, game: AnyGame) -> bool:
        """Whether the game can be played from text, with no picture."""
        return True

    @property
    def can_do_nothing(self) -> bool:
        return True

    def setting(self) -> str:
        """What the rulebook leaves to the screen: a map, units, and how to write an action."""
        schema = as_json(msgspec.json.schema(self.game.action_type))
        return f"Public from the start: {as_json(self.briefing.rules)}\n\nAn action fits: {schema}"

    def source(self, seen: Observation, shown_to_person: Callable[[], Observation | None]) -> Any:
        """What the next two are given. Only a game that shows people something else changes it."""
        return seen

    def observation(self, seen: Any) -> str:
        """All of it but `rejected`."""
        fields = msgspec.json.decode(encode(seen.to_wire()))
        return as_json({name: value for name, value in fields.items() if name != "rejected"})

    def choices(self, seen: Any) -> str:
        """What must be known to write an action now, if a picture could not tell it."""
        return ""

    def action_schema(self, seen: Any) -> Schema:
        """Every legal action fits it, and as few others as may be."""
        return msgspec.json.schema(self.game.action_type)


def load_text_form(game: AnyGame) -> type[TextForm]:
    entry = entry_for("peip.texts", game)
    form: type[TextForm] = load_entry(entry, TextForm) if entry else TextForm
    return form


def as_json(value: object) -> str:
    return encode(value).decode()


def object_schema(**properties: Schema) -> Schema:
    """Closed, and with every key required, as strict structured output wants it."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def integer_schema(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}
