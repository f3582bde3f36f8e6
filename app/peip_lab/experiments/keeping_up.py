"""The lab waits for every answer, so a report must say who could not have played so live."""

from collections import defaultdict

from msgspec.structs import replace

from peip.errors import counted
from peip.referee.pacing import MOST_MISSED
from peip_lab.experiments.lab import Lab
from peip_lab.reports.document import Cell, Report, Section, Table, row
from peip_lab.stats.estimates import average

_WHY = (
    "The lab waits for every answer, and live play does not. On this machine these agents thought "
    "for longer than the gap between two observations. Live they would miss observations and "
    "react later than the reaction limits named here, so these scores need not hold."
)


def with_keeping_up(report: Report, lab: Lab) -> Report:
    slow = _too_slow(lab)
    listed = [
        {"agent": agent, "profile": profile, "missed": round(missed, 4)}
        for agent, own in slow.items()
        for profile, missed in own.items()
    ]
    report = replace(report, data=report.data | {"too_slow": listed})
    if not slow:
        return report
    rows = [
        row(agent, profile, Cell(f"{missed:.1%}", number=missed))
        for agent, own in slow.items()
        for profile, missed in own.items()
    ]
    table = Table("too-slow", ["agent", "profile", "observations that it would miss"], rows)
    banner = " ".join([report.banner, *(_warning(agent, *own) for agent, own in slow.items())])
    section = Section("Too slow for live play", [_WHY], [table])
    return replace(report, banner=banner.strip(), sections=[section, *report.sections])


def _too_slow(lab: Lab) -> dict[str, dict[str, float]]:
    """By agent and profile, the share of observations that it would miss."""
    shares: dict[tuple[str, str], list[float]] = defaultdict(list)
    for series, _, outcome, _ in lab.played():
        shares[series.driver or series.agent, series.profile.id].append(outcome.late)
        if series.partner:
            profile = series.partner_profile or series.profile
            shares[series.partner, profile.id].append(outcome.partner_late)
        if series.opponent:
            profile = series.opponent_profile or series.profile
            shares[series.opponent, profile.id].append(outcome.opponent_late)
    slow: dict[str, dict[str, float]] = defaultdict(dict)
    for (agent, profile_id), own in shares.items():
        if average(own) > MOST_MISSED:
            slow[agent][profile_id] = average(own)
    return slow


def _warning(agent: str, profile: str, *others: str) -> str:
    more = f" and {counted(len(others), 'other profile')}" if others else ""
    return f"{agent} would not keep up live under {profile}{more}."
