"""What the study commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import quoted
from peip_app.cli.common import (
    tell,
)

if TYPE_CHECKING:
    from peip_lab.studies.catalogue import Catalogue

Name = Annotated[str, typer.Argument(metavar="NAME")]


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
        tell("Its rules or opponent are not the standard, so the Human scale panel cannot use it.")
