"""Answers as a report counts them and as a release gives them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from peip_lab.stats.differences import bounded_mean
from peip_lab.stats.estimates import Estimate
from peip_lab.studies.answers import points_of
from peip_lab.studies.design import Answer, Question

_NO_ANSWER = "no answer"
_BETWEEN_CHOICES = " | "


def is_averaged(question: Question, for_release: bool) -> bool:
    """A mean of few people's answers would give away what the bands hide."""
    return question.kind in ("number", "scale") and not (for_release and question.bands)


def numbers_among(answers: Iterable[Answer | None]) -> list[float]:
    return [answer for answer in answers if isinstance(answer, int | float)]


def mean_answer(question: Question, values: Sequence[float]) -> Estimate:
    """With no stated least, a question that no one answered below 0 is taken for an amount."""
    least = question.least
    if least is None and min(values, default=0) >= 0:
        least = 0
    return bounded_mean(values, least, question.most)


def tally(question: Question, answers: Sequence[Answer]) -> dict[str, int]:
    """Of each choice, point or band. Free text could name someone, so has none."""
    if not (options := _options(question)):
        return {}
    counts: Counter[object] = Counter()
    for answer in answers:
        counts.update(
            (answer or [""]) if isinstance(answer, list) else [released(question, answer)]
        )
    labels = options | {"": _NO_ANSWER}
    return {label: counts[option] for option, label in labels.items()}


def released(question: Question, answer: Answer | None) -> str | float | None:
    if isinstance(answer, list):
        return _BETWEEN_CHOICES.join(choice for choice in question.choices if choice in answer)
    if question.bands and isinstance(answer, int | float):
        return _bands(question)[bisect_right(sorted(question.bands), answer)]
    return answer


def meaning(question: Question) -> str:
    """For the codebook."""
    options = _BETWEEN_CHOICES.join(_options(question).values())
    several = "(any number of)" if question.kind == "many" else ""
    return " ".join(filter(None, [question.text, several, options]))


def _options(question: Question) -> dict[object, str]:
    """What a release can hold, each with its label."""
    if question.bands:
        return {band: band for band in _bands(question)}
    if question.kind != "scale":
        return {choice: choice for choice in question.choices}
    points = points_of(question)
    anchored = points if len(question.anchors) == len(points) else (points[0], points[-1])
    anchors = dict(zip(anchored, question.anchors, strict=False))
    return {n: f"{n}: {anchors[n]}" if anchors.get(n) else str(n) for n in points}


def _bands(question: Question) -> list[str]:
    cuts = [f"{cut:.12g}" for cut in sorted(question.bands)]
    middle = [f"{low} to under {high}" for low, high in pairwise(cuts)]
    return [f"under {cuts[0]}", *middle, f"{cuts[-1]} or more"]
