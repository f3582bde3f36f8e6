"""The part of a study's report that shows desktop and online participants apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import median, stdev
from typing import get_args

from msgspec import Struct

from peip.errors import counted
from peip.records.result import BrowserQuality
from peip_lab.reports.document import Section, Table, row, table_of
from peip_lab.stats import estimates
from peip_lab.stats.estimates import Estimate
from peip_lab.studies.analysis import Attempt, counted_in, view_versions
from peip_lab.studies.cohort import Cohort
from peip_lab.studies.comparisons import participant_means
from peip_lab.studies.design import Design
from peip_lab.studies.flags import round_trip_p95
from peip_lab.studies.methods import arm_name
from peip_lab.studies.records import Record, Where
from peip_lab.studies.report_people import mean_reaction
from peip_lab.studies.schedule import Arm, arms

_MEASURES: dict[str, tuple[str, Callable[[BrowserQuality], float | None]]] = {
    "round_trip_ms": ("median round trip, ms", lambda each: each.round_trip_ms),
    "round_trip_p95_ms": ("95th percentile of round trips, ms", round_trip_p95),
    "frame_rate": ("frames a second", lambda each: each.frame_rate),
    "hidden_seconds": ("seconds with the tab hidden", lambda each: each.hidden_seconds),
    "paused_seconds": ("seconds paused", lambda each: each.paused_seconds),
    "reconnections": ("reconnections", lambda each: each.reconnections),
}


class ArmScores(Struct, frozen=True, kw_only=True):
    """The fields of this and the next three are keys of `--json`."""

    opponent: str | None
    partner: str | None
    condition: str | None
    participants: int
    mean: Estimate
    sd: float | None
    view_versions: tuple[int, ...]


class Turnout(Struct, frozen=True, kw_only=True):
    enrolled: int
    finished: int
    matches: int  # that count
    reaction_ms: Estimate
    baselines: list[ArmScores]


class Spread(Struct, frozen=True, kw_only=True):
    matches: int  # in which it was measured
    median: float | None
    least: float | None
    most: float | None


class Browsers(Struct, frozen=True, kw_only=True):
    """Of every scored match that was played in one, so that those past a limit show too."""

    matches: int
    measures: dict[str, Spread]
    screens: dict[str, int]  # participants who used each


def turnouts(
    design: Design, records: Sequence[Record], judged: Sequence[Attempt]
) -> dict[Where, Turnout]:
    found = {}
    for where in get_args(Where):
        if people := [each for each in records if each.where == where]:
            own = [each for each in judged if each.record.where == where]
            found[where] = Turnout(
                enrolled=len(people),
                finished=sum(each.debriefed for each in people),
                matches=sum(each.counts for each in own),
                reaction_ms=mean_reaction(people),
                baselines=[_arm_scores(arm, own) for arm in arms(design)],
            )
    return found


def browsers_of(judged: Sequence[Attempt]) -> Browsers:
    played, users = [], defaultdict(set)
    for each in judged:
        if (browser := each.browser) and not each.fixture.practice:
            played.append(browser)
            users["{}x{}".format(*browser.screen)].add(each.record.participant.id)
    screens = Counter({screen: len(users[screen]) for screen in sorted(users)})
    return Browsers(
        matches=len(played),
        measures={key: _spread(map(read, played)) for key, (_, read) in _MEASURES.items()},
        screens=dict(screens.most_common()),
    )


def where_section(
    design: Design,
    cohort: Cohort,
    by_where: dict[Where, Turnout],
    browsers: Browsers,
    replaced: int,
) -> Section:
    every_arm = arms(design)
    visits = [
        row(where, each.enrolled, each.finished, each.matches, each.reaction_ms)
        for where, each in by_where.items()
    ]
    scores = [
        row(where, arm_name(arm, every_arm) or "all", own.participants, own.mean, own.sd)
        for where, each in by_where.items()
        for arm, own in zip(every_arm, each.baselines, strict=True)
    ]
    visit_columns = ["where", "enrolled", "finished", "matches that count", "reaction, ms"]
    score_columns = ["where", "matches", "participants", "mean Y", "σ between people"]
    tables = [Table("where", visit_columns, visits), Table("where-scores", score_columns, scores)]
    if browsers.matches:
        rows = [
            row(_MEASURES[key][0], each.median, each.least, each.most, each.matches)
            for key, each in browsers.measures.items()
        ]
        columns = ["of a scored match in a browser", "median", "least", "most", "measured in"]
        tables.append(Table("browsers", columns, rows))
        tables.append(table_of("screens", ["screen", "participants"], browsers.screens.items()))
    title = "Desktop and online" if cohort.mixed else "Online"
    return Section(title, list(_remarks(cohort, browsers, replaced)), tables)


def _remarks(cohort: Cohort, browsers: Browsers, replaced: int) -> Iterator[str]:
    if cohort.where == "pooled":
        yield "The study pools the two kinds of participant. Only here are they apart."
    elif cohort.mixed:
        yield (
            "The two kinds of participant are not pooled here. The counts, exclusions and checks "
            f"are of everyone, and the other sections of {cohort.in_words}."
        )
    yield f"Places that were given out again: {replaced}."
    if browsers.matches:
        played = counted(browsers.matches, "scored match", "scored matches")
        yield f"The browsers' figures are of {played}, with any that were left out."


def _arm_scores(arm: Arm, judged: Sequence[Attempt]) -> ArmScores:
    means = list(participant_means(counted_in(arm, judged)).values())
    return ArmScores(
        opponent=arm.block.agent("opponent").public_name,
        partner=arm.block.agent("partner").public_name,
        condition=arm.condition or None,
        participants=len(means),
        mean=estimates.mean(means) if means else estimates.missing("no scores yet"),
        sd=stdev(means) if len(means) > 1 else None,
        view_versions=view_versions(counted_in(arm, judged)),
    )


def _spread(values: Iterable[float | None]) -> Spread:
    known = [each for each in values if each is not None]
    return Spread(
        matches=len(known),
        median=median(known) if known else None,
        least=min(known, default=None),
        most=max(known, default=None),
    )
