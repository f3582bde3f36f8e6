"""What the study commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import printable, quoted
from peip_app.cli.common import (
    tell,
)

if TYPE_CHECKING:
    from peip_lab.studies.catalogue import Catalogue

Name = Annotated[str, typer.Argument(metavar="NAME")]
_GAME_HELP = "Your copy of its game, if that is someone's own code. This trusts it to run."
TrustedGame = Annotated[str | None, typer.Option("--game", metavar="GAME", help=_GAME_HELP)]
Site = Annotated[str, typer.Option(metavar="NAME", help="Where this is, kept with each match.")]
Pilot = Annotated[bool, typer.Option("--pilot", help="A trial: nothing is kept or frozen.")]


def catalogue() -> "Catalogue":
    from peip_lab.storage.store import Store
    from peip_lab.studies.catalogue import Catalogue

    return Catalogue(Store())


def warn_of_namesakes(name: str) -> None:
    from peip_lab.studies.clashes import unsettled
    from peip_lab.studies.records import records_of

    name = (studies := catalogue()).listed(name).name
    for first, *_ in unsettled(records_of(studies.store, name)):
        who = quoted(first.participant.pseudonym)
        tell(
            f"{who} may be one person, counted twice. Say which, by `peip study settle "
            f"{quoted(name)} {who}` with --same-person or --different-people."
        )


def warn_of_game(name: str) -> None:
    """What a researcher should know of an outside game before people spend time on it."""
    from peip.provenance import FAIR
    from peip_lab.outside.origins import cautions, origin_of_game, verdict_in_words

    study = (studies := catalogue()).study(name)
    if not (study.design.outside and (here := origin_of_game(studies.game_to_play(study)))):
        return
    if here.verdict not in FAIR:
        tell(f"{verdict_in_words(here)} So no agent can be called superhuman at this game.")
    for caution in cautions([here]):
        tell(caution)
    if here.library_version != (frozen := study.design.outside["library_version"]):
        tell(f"It was frozen under version {printable(frozen, 20)}, and this is {here.release}.")


def warn_of_desktop(name: str) -> None:
    """Before it is served."""
    from peip_lab.studies.analysis import records_by_kind

    study = (studies := catalogue()).study(name)
    at_desktop = any(not each.online for each in records_by_kind(studies.store, study))
    if at_desktop and not study.design.online_limits.pool:
        tell(
            "It has desktop participants. Online ones share their schedule but are reported "
            "apart, so neither group need be balanced; a study for each avoids that."
        )


def warn_of_design(name: str) -> None:
    """While there is still time to change it."""
    from peip_lab.studies.analysis import is_standard

    if (studies := catalogue()).listed(name).frozen:
        return
    study = studies.study(name)
    if study.design.has_placeholder_consent:
        tell(f"{studies.file(study.name)}: the consent text is still the template's.")
    if not study.design.debrief and study.design.varies_instructions:
        tell("Its conditions tell people different things, but it has no debrief to explain why.")
    if not is_standard(study):
        tell("Its rules or agents are not the standard, so the Human scale panel cannot use it.")
