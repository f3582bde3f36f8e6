"""What is found out when a game is first met: whether it repeats, and its parity verdict.

The findings are kept in the data folder until the library, the code or the settings change.
"""

import logging
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from peip.audit.report import Report
from peip.encoding import digest, encode
from peip.errors import BadInput
from peip.home import data_folder
from peip.outside.game import Findings, OutsideGame
from peip.outside.parity.evidence import AUDITOR
from peip.outside.parity.search import Budget
from peip.outside.parity.verdict import parity_audit
from peip.outside.repeating import Trial
from peip.outside.running import Recipe
from peip.profiles.profile import Profile
from peip.referee.player import Seat
from peip.referee.seating import check_seats
from peip.textfile import make_folder, write_file

_log = logging.getLogger(__name__)
_VERSION = 1
_FIRST_AUDIT = Budget(pairs=100, seconds=2)
_FULL_AUDIT_SECONDS = 30  # for each 600 pairs


class _Kept(Struct, frozen=True):
    version: int
    findings: Findings


def examine(game: OutsideGame) -> Findings:
    if kept := _kept(game):
        return kept
    if (trial := Trial(quiet := _quiet(game))).failed:  # its match will say how
        return Findings(trial.repeats)
    report = parity_audit(quiet, Profile(id="fair"), _FIRST_AUDIT, _folder(game))
    found = _findings(trial.repeats, report)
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
        known = _kept(game)
        found = _findings((known or Trial(quiet)).repeats, report)
        best = max(found, known or found, key=lambda each: (each.verdict == "leak", each.pairs))
        sees_more = found.person_sees_more or bool(known and known.person_sees_more)
        game.findings = _keep(game, replace(best, person_sees_more=sees_more))
    return report


def _quiet(game: OutsideGame) -> OutsideGame:
    """What the user's code prints in thousands of steps would bury the report."""
    recipe = game.engines
    assert isinstance(recipe, Recipe)
    quiet = replace(recipe, quiet=recipe.source.is_own_code)
    return OutsideGame(game.definition, quiet, Findings(repeats=True))


def _findings(repeats: bool, report: Report) -> Findings:
    return Findings(repeats, report.verdict, report.pairs, bool(report.person_sees_more))


def _folder(game: OutsideGame) -> Path:
    definition = game.definition
    about = definition.library_version, definition.redraw_code, definition.settings.repeats
    name = re.sub(r"\W+", "-", game.name, flags=re.ASCII)[:60]
    return (
        data_folder() / "audits" / f"{name}-{digest([game.name, game.settings_hash, about])[:12]}"
    )


def _kept(game: OutsideGame) -> Findings | None:
    with suppress(OSError, msgspec.MsgspecError):
        kept = msgspec.json.decode((_folder(game) / "findings.json").read_bytes(), type=_Kept)
        return kept.findings if kept.version == _VERSION else None
    return None


def _keep(game: OutsideGame, findings: Findings) -> Findings:
    try:
        make_folder(_folder(game))
        write_file(_folder(game) / "findings.json", encode(_Kept(_VERSION, findings)))
    except BadInput as error:
        _log.warning("The verdict will be worked out again next time: %s", error)
    return findings
