"""The happenings that are worth jumping to."""

from collections.abc import Sequence

from peip_app.translation import tr
from peip_games.duel.rules import Observation

_LANDMARKS = {
    "knockout": tr("{name} is knocked out"),
    "raid": tr("{name} raids a hearth"),
    "bank": tr("{name} banks embers"),
    "sprung": tr("{name} steps in a snare"),
}


def landmarks(unveiled: Sequence[Observation]) -> list[str]:
    return [
        _LANDMARKS[event.kind].format(name=f"{{{seat}}}")
        for seat, seen in enumerate(unveiled)
        for event in seen.events
        if event.mine and event.kind in _LANDMARKS
    ]
