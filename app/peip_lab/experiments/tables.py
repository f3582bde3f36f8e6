"""Tables and charts that several experiments share."""

from collections.abc import Mapping
from typing import Any

from peip_lab.experiments.sample import Sample
from peip_lab.reports.document import Curve, Section, Table, percent, row

Part = tuple[Section, Any]  # a section, and the same as data


def score_table(name: str, heading: str, samples: Mapping[str, Sample]) -> Table:
    rows = [
        row(label, s.y, percent(s.wins), len(s.outcomes), s.forfeits, s.own_forfeits, match=s.match)
        for label, s in samples.items()
    ]
    return Table(name, [heading, "Y", "wins", "matches", "forfeits", "its own"], rows)


def difference_table(
    name: str, headings: tuple[str, str], base: Sample, others: Mapping[str, Sample], sign: int = 1
) -> Table:
    """With a `sign` of −1 the difference is the base less the other."""
    rows = [
        row(label, s.y, s.minus(base) if sign > 0 else base.minus(s), s.forfeits, match=s.match)
        for label, s in others.items()
    ]
    return Table(name, [headings[0], "Y", headings[1], "forfeits"], rows)


def score_curve(label: str, samples: Mapping[float, Sample]) -> Curve:
    return Curve(label, [(level, samples[level].y) for level in sorted(samples)])


def summary(sample: Sample) -> dict[str, Any]:
    return {
        "y": sample.y,
        "wins": sample.wins,
        "matches": len(sample.outcomes),
        "forfeits": sample.forfeits,
        "own_forfeits": sample.own_forfeits,
    }


def not_applicable(title: str, why: str) -> Part:
    return Section(title, [f"Not applicable: {why}."]), {"not_applicable": why}
