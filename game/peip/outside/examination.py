"""What is found out when a game is first met: whether it repeats, and its parity verdict."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from peip.audit.report import Report
from peip.outside.findings import Findings, Kept, folder_for, keep, read_kept
from peip.outside.game import OutsideGame
from peip.outside.parity.evidence import AUDITOR
from peip.outside.parity.search import Budget
from peip.outside.parity.verdict import parity_audit
from peip.outside.repeating import Trial
from peip.outside.running import Recipe
from peip.profiles.profile import Profile
from peip.records.recording import rules_hash
from peip.referee.player import Seat
from peip.referee.seating import check_seats

_FIRST_AUDIT = Budget(pairs=100, seconds=2, overtime=4)
_FULL_AUDIT_SECONDS = 30  # for each 600 pairs


def examine(game: OutsideGame) -> Findings:
    kept, quiet = read_kept(_folder(game)), _quiet(game)
    repeats, failed = _repeats(quiet, kept)
    if kept and kept.redraw_code == game.definition.redraw_code:
        found = replace(kept.findings, repeats=repeats)
        return found if kept.tried or _is_declared(game) else _keep(game, found)
    if failed:  # its match will say how
        return Findings(repeats)
    report = parity_audit(quiet, Profile(id="fair"), _FIRST_AUDIT, _folder(game))
    found = _findings(repeats, report, kept)
    return found if report.faults else _keep(game, found)


def audit_outside(
    game: OutsideGame, profile: Profile, pairs: int, progress: Callable[[], object]
) -> Report:
    """With no grants, its verdict goes with later results, unless a longer audit is known."""
    check_seats(game, [Seat(AUDITOR, profile)] * game.seats)
    budget = Budget(pairs, _FULL_AUDIT_SECONDS * max(1, pairs / 600), progress)
    folder = _folder(game) / ("with-grants" if profile.grants else "")
    report = parity_audit(quiet := _quiet(game), profile, budget, folder)
    if not profile.grants and (report.leaks or not report.faults):
        kept = read_kept(folder)
        game.findings = _keep(game, _findings(_repeats(quiet, kept)[0], report, kept))
    return report


def _quiet(game: OutsideGame) -> OutsideGame:
    """What the user's code prints in thousands of steps would bury the report."""
    recipe = game.engines
    assert isinstance(recipe, Recipe)
    quiet = replace(recipe, quiet=recipe.source.is_own_code)
    return OutsideGame(game.definition, quiet, Findings(repeats=True))


def _repeats(game: OutsideGame, kept: Kept | None) -> tuple[bool, bool]:
    """Whether it does, and whether it failed in the trial."""
    if kept and kept.tried and not _is_declared(game):
        return kept.findings.repeats, False
    return (trial := Trial(game)).repeats, trial.failed


def _is_declared(game: OutsideGame) -> bool:
    return game.definition.settings.repeats is not None


def _findings(repeats: bool, report: Report, kept: Kept | None) -> Findings:
    found = Findings(repeats, report.verdict, report.pairs, bool(report.person_sees_more))
    known = kept.findings if kept else found
    best = max(found, known, key=lambda each: (each.verdict == "leak", each.pairs))
    sees_more = found.person_sees_more or known.person_sees_more
    return replace(best, repeats=repeats, person_sees_more=sees_more)


def _folder(game: OutsideGame) -> Path:
    return folder_for(rules_hash(game, game.numbers_type()), game.definition.library_version)


def _keep(game: OutsideGame, findings: Findings) -> Findings:
    keep(_folder(game), Kept(findings, not _is_declared(game), game.definition.redraw_code))
    return findings
