"""Which moments of a round are shown to a hall, and in what steps. It holds no Qt."""

from collections.abc import Sequence
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from peip.narrator import Inference
from peip_app.translation import tr

_LONG_UNSEEN_SECONDS = 5


class Step(NamedTuple):
    """The replay runs up to the tick, and stands there under the words."""

    tick: int
    words: str


def clearest(inferences: Sequence[Inference], rate: int, most: int) -> list[Inference]:
    """In order of time. Never luck, nor a guess that has no clue to show for it."""

    def weight(inference: Inference) -> float:
        # Just after a sighting, anyone could say where the opponent is.
        return inference.certainty * min(inference.unseen_for / rate, _LONG_UNSEEN_SECONDS)

    shown = [
        each
        for each in inferences
        if each.grounds == "told" or (each.grounds == "inferred" and any(each.sketches[:-1]))
    ]
    return sorted(nlargest(most, shown, key=weight), key=attrgetter("tick"))


def steps(inference: Inference, rate: int) -> list[Step]:
    """Each clue that is drawn, then what it concluded, and then what it did."""
    drawn = zip(inference.evidence, inference.sketches, strict=True)
    *clues, conclusion = [Step(*line) for line, sketch in drawn if sketch]
    timed = [Step(tick, _dated(words, (inference.tick - tick) / rate)) for tick, words in clues]
    if inference.grounds == "told":
        deed = tr("{deed}. There was nothing to work out.", deed=inference.deed)
    else:
        deed = tr(
            "{deed}. It chose that while the opponent was still out of sight. "
            "Not every guess is this good.",
            deed=inference.deed,
        )
    done = Step(inference.tick + inference.lasts, deed)
    return [*sorted(timed), conclusion, done]


def why_none(inferences: Sequence[Inference], reports_beliefs: bool) -> str:
    if not reports_beliefs:
        return tr("This agent does not say what it believes, so a hit cannot be told from luck.")
    if any(each.grounds == "luck" for each in inferences):
        return tr(
            "Its shots in the dark may have been luck in this round, and luck is no evidence."
        )
    return tr("In this round it never acted on a sure guess that came of a clue.")


def _dated(words: str, seconds: float) -> str:
    if not round(seconds):
        return words
    return tr("{seconds} s before: {clue}", seconds=round(seconds), clue=words)
