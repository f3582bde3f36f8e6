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
from peip.outside.engine import GameFailed
from peip.outside.game import Findings, OutsideGame
from peip.outside.parity.evidence import AUDITOR
from peip.outside.parity.search import Budget, parity_audit
from peip.outside.repeating import repeats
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
    try:
        repeated = repeats(game)
    except GameFailed:  # its match will say how, if it gets that far
        return Findings(repeats=False)
    report = parity_audit(game, Profile(id="fair"), _FIRST_AUDIT, _folder(game))
    return _keep(game, _findings(repeated, report))


def audit_outside(
    game: OutsideGame, profile: Profile, pairs: int, progress: Callable[[], object]
) -> Report:
    """With no grants, its verdict goes with later results, unless a longer audit is known."""
    check_seats(game, [Seat(AUDITOR, profile)] * game.seats)
    budget = Budget(pairs, _FULL_AUDIT_SECONDS * max(1, pairs / 600), progress)
    folder = _folder(game) / ("with-grants" if profile.grants else "")
    report = parity_audit(game, profile, budget, folder)
    if not profile.grants and not report.faults:
        known = _kept(game)
        with suppress(GameFailed):
            found = _findings(known.repeats if known else repeats(game), report)
            best = max(filter(None, [found, known]), key=lambda f: (f.verdict == "leak", f.pairs))
            sees_more = found.person_sees_more or bool(known and known.person_sees_more)
            game.findings = _keep(game, replace(best, person_sees_more=sees_more))
    return report


def _findings(repeated: bool, report: Report) -> Findings:
    return Findings(repeated, report.verdict, report.pairs, bool(report.person_sees_more))


def _folder(game: OutsideGame) -> Path:
    definition, settings = game.definition, game.definition.settings
    about = definition.library_version, game.settings_hash, settings.repeats, settings.episode_limit
    name = re.sub(r"\W+", "-", game.name, flags=re.ASCII)[:60]
    return (
        data_folder()
        / "audits"
        / f"{name}-{digest([game.name, definition.redraw_code, about])[:12]}"
    )


def _kept(game: OutsideGame) -> Findings | None:
    if game.definition.source.is_own_code and not game.definition.code:
        return None  # an installed package, which may have been upgraded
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
