"""An outside game's parity verdict, in words for a terminal."""

from typing import TYPE_CHECKING

from peip.command_lines import for_the_shell
from peip.errors import counted

if TYPE_CHECKING:
    from peip.audit.report import Finding, Report
    from peip.records.result import Result

_MEANINGS = {
    "identical": "a person and an agent get the same value",
    "clean": "an agent's input never differed where a person's view was the same",
    "leak": "an agent is told something that a person is not shown",
    "not-audited": "it is not known whether an agent is told more than a person",
}
_SEES_MORE = "A person is shown more than an agent gets, so a human baseline means less here."
_CLOSING = "To close it, mend the game, or see Closing a leak in docs/game-file.md."
_UNCOMPARED = (
    "A person is not shown the {}, and no pair reached a turn that tested that. To be sure, add "
    "it to person in a game file."
)
_FEW_PAIRS = 200


def print_report(report: "Report") -> None:
    for leak in report.leaks:
        _print_finding(
            f"Leak: the agent's {leak.surfaced} differs where a person sees no difference", leak
        )
    for more in report.person_sees_more:
        _print_finding(
            f"The person sees more: their {more.surfaced} differs where the agent's input does not",
            more,
        )
    for fault in report.faults:
        print(f"Fault: {fault}")
    print(
        f"{report.game} (rules {report.rules_hash[:8]}) under {report.profile}: "
        f"{report.verdict}; {report.reason or _MEANINGS[report.verdict]}."
    )
    if report.pairs:
        compared = counted(report.observations, "observation")
        pairs, turns = counted(report.pairs, "pair"), counted(report.deepest_turn, "turn")
        print(f"It compared {compared} in {pairs} of histories, to a depth of {turns}.")
    if report.leaks:
        print(_CLOSING)
    elif report.pairs and report.uncompared:
        print(_UNCOMPARED.format(" or the ".join(report.uncompared)))
    if report.person_sees_more:
        print(_SEES_MORE)
    if report.verdict == "clean" and report.pairs < _FEW_PAIRS:
        print("So few pairs can miss a leak. A larger --pairs also gives the search more time.")


def print_source(result: "Result", game: str) -> None:
    """What a reader of a match's score should know of its game."""
    if not (result.source and result.verdict):
        return
    source = result.source
    pairs = f" in {counted(source.pairs, 'pair')}" if source.pairs else ""
    library = f"{source.library} {source.library_version}"
    print(f"{library}; parity {result.verdict}{pairs}: {_MEANINGS[result.verdict]}")
    if result.verdict in ("leak", "not-audited") or source.person_sees_more:
        more = "a person is shown more than an agent; " * source.person_sees_more
        print(f"{more}for details: {for_the_shell(['peip', 'audit', game])}")
    if source.ending == "episode limit":
        print(
            f"the game did not end, and was stopped at its episode_limit of {result.ticks:,} steps"
        )
    if source.code and (rate := result.seats[0].observation_rate):
        print(f"it is taken to run at {rate:g} steps a second; a game file's tick_rate sets that")
    if not source.repeats:
        print("the game does not repeat, so this match can be watched and cannot be verified")


def _print_finding(heading: str, finding: "Finding") -> None:
    first, second = finding.histories
    values = (
        "; the first is {} in one history, and {} in the other".format(*finding.values)
        if finding.values
        else ""
    )
    print(
        f"{heading}\n"
        f"  in: {', '.join(finding.fields)}{values}\n"
        f"  the histories differed in {finding.hidden}; seat {finding.seat}, "
        f"tick {finding.shown_at}, found {finding.times}×\n"
        f"  watch: {for_the_shell(['peip', 'replay', 'watch', first, '--beside', second])}"
    )
