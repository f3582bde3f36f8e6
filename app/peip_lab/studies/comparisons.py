"""Conditions set against each other. The participant is the unit, never the match."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Literal

from msgspec import Struct

from peip_lab.stats.differences import paired, unpaired
from peip_lab.stats.estimates import Estimate, average
from peip_lab.studies.analysis import Attempt, counted_in
from peip_lab.studies.design import Design, Question
from peip_lab.studies.reported_answers import numbers_among
from peip_lab.studies.schedule import Arm, arm_of, arms, levels

Kind = Literal["between", "within"]


class Comparison(Struct, frozen=True):
    kind: Kind
    first: Arm
    second: Arm
    difference: Estimate  # second minus first

    @property
    def finding(self) -> str:
        if self.difference.interval is None:
            return self.difference.note or ""
        low, high = self.difference.interval
        if low <= 0 <= high:
            return "no clear difference"
        return f"higher in {self.varied[low > 0]}"

    @property
    def varied(self) -> list[str]:
        """The ids of the two conditions in which they differ."""
        place = 0 if self.kind == "between" else -1
        return [arm.conditions[place].id for arm in (self.first, self.second)]


def participant_means(
    attempts: Sequence[Attempt], question: Question | None = None
) -> dict[str, float]:
    """Of their scores, or of their answers to a question that follows each match."""
    values: dict[str, list[float]] = defaultdict(list)
    for each in attempts:
        found = numbers_among([each.answers.get(question.id)]) if question else [each.score]
        values[each.record.participant.id] += found
    return {who: average(own) for who, own in values.items() if own}


def comparisons(
    design: Design, judged: Sequence[Attempt], question: Question | None = None
) -> list[Comparison]:
    every_arm, found = arms(design), []
    means = [participant_means(counted_in(arm, judged), question) for arm in every_arm]
    for kind, first, second in _pairs(design):
        a, b = means[every_arm.index(first)], means[every_arm.index(second)]
        if kind == "between":
            difference = unpaired(list(a.values()), list(b.values()))
        else:
            both = [who for who in a if who in b]
            difference = paired([a[who] for who in both], [b[who] for who in both])
        found.append(Comparison(kind, first, second, difference))
    return found


def _pairs(design: Design) -> Iterator[tuple[Kind, Arm, Arm]]:
    """Those that differ in one condition and in nothing else."""
    for block, within in product(design.scored, levels(design.within)):
        groups = [arm_of(design, block, each, within) for each in design.between]
        yield from (("between", a, b) for a, b in combinations(groups, 2))
    for block, between in product(design.scored, levels(design.between)):
        periods = [arm_of(design, block, between, each) for each in design.within]
        yield from (("within", a, b) for a, b in combinations(periods, 2))
