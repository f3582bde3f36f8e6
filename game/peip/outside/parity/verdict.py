"""Run the parity audit, and give its verdict."""

from pathlib import Path

from peip.audit.report import Report, Tally
from peip.outside.definition import Definition
from peip.outside.engine import GameFailed
from peip.outside.game import OutsideGame
from peip.outside.parity.evidence import Evidence
from peip.outside.parity.search import Budget, Search
from peip.profiles.profile import Profile

_NO_PAIR = "no two histories were found that look the same to a person"


def parity_audit(game: OutsideGame, profile: Profile, budget: Budget, folder: Path) -> Report:
    """The histories of each kind of finding are saved in `folder`."""
    definition, tally = game.definition, Tally(game, profile)
    report = tally.report
    if definition.cannot_show:
        report.reason = f"a person cannot be shown it: {definition.cannot_show}"
        return report
    if _shows_just_the_input(definition) and not profile.grants:
        report.verdict = "identical"
        return report
    search = Search(game, tally, Evidence(game, profile.grants, report, folder), budget)
    try:
        search.run()
    except GameFailed as error:
        tally.fault(str(error))
    tally.finish()
    report.uncompared = sorted(search.unshown - search.unshown_in_pairs)
    if report.leaks:
        return report
    same_value = not profile.grants and (definition.same_input or search.input_is_picture)
    if report.faults:
        report.verdict, report.reason = "not-audited", "the game failed"
    elif same_value and (report.pairs or not search.unshown):
        report.verdict = "identical"
    elif not report.pairs:
        report.verdict, report.reason = "not-audited", _why_no_pair(definition, search, same_value)
    return report


def _shows_just_the_input(definition: Definition) -> bool:
    settings = definition.settings
    return set(settings.person) == {settings.agent, "score", "legal_actions"}


def _why_no_pair(definition: Definition, search: Search, same_value: object) -> str:
    if same_value:
        unshown = " and ".join(sorted(search.unshown))
        return f"both get one observation, but a person is not shown the {unshown}, and {_NO_PAIR}"
    if not definition.may_hide:
        return f"it hides nothing, so {_NO_PAIR}"
    return f"{_NO_PAIR}; a redraw function in a game file can make some"
