"""The commands about a study's participants."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import printable, quoted
from peip_app.cli.common import (
    CHECK_FAILED,
    Json,
    print_json,
    print_result,
    print_table,
    tell,
)
from peip_app.cli.screen import check_machine, set_language
from peip_app.cli.study.common import (
    Name,
    Pilot,
    Site,
    TrustedGame,
    catalogue,
    warn_of_design,
    warn_of_game,
)

if TYPE_CHECKING:
    from peip_lab.studies.records import Consented

app = typer.Typer()

Who = Annotated[str, typer.Argument(metavar="PSEUDONYM", help="Or the participant's code.")]


@app.command()
def run(name: Name, pilot: Pilot = False, site: Site = "", game: TrustedGame = None) -> None:
    """Take one participant through their visit, full screen. Ctrl+Q stops it."""
    set_language()
    if game:
        catalogue().name_game(name, game)
    catalogue().runnable(name)
    warn_of_design(name)
    warn_of_game(name)
    check_machine()
    from peip_app.study.visit_window import VisitWindow
    from peip_app.window.launch import fill_the_screen, run_qt
    from peip_lab.studies.records import tidy_answer

    site = tidy_answer(site)
    run_qt(
        lambda store, speaker: fill_the_screen(VisitWindow(store, speaker, name, pilot, site=site))
    )


@app.command()
def participants(name: Name, json: Json = False) -> None:
    """Show who has enrolled, what each agreed to, and how far each has come."""
    from peip_lab.studies.records import records_of
    from peip_lab.studies.roster import roster_of

    study = (studies := catalogue()).study(name)
    rows = roster_of(study, studies.listed(name).shares, records_of(studies.store, study.name))
    if json:
        design = study.design
        items = {item.id: item.text for item in design.consent_items}
        consent = {"hash": design.consent_hash, "text": design.consent, "items": items}
        print_json({"participants": rows, "consent": consent})
        return
    plain = (
        *("pseudonym", "code", "share", "place", "enrolled_at", "played", "counted"),
        *("interruptions", "finished", "synthetic", "where", "replaced"),
    )
    cells = [
        (*(getattr(row, key) for key in plain), row.conditions or None, _consent_text(row.consent))
        for row in rows
    ]
    print_table((*plain, "condition", "consent"), cells)


def _consent_text(consent: "Consented | None") -> str:
    if consent is None:
        return "not recorded"
    items = (f"{item}: {'yes' if agreed else 'no'}" for item, agreed in consent.items.items())
    return printable(", ".join([f"text {consent.text[:8]} at {consent.at}", *items]), 1000)


@app.command()
def withdraw(
    name: Name,
    who: Who,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    receipt: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the receipt there too.")
    ] = None,
    json: Json = False,
) -> None:
    """Erase a participant for good, with all that was derived from them, and give a receipt."""
    from peip_lab.studies import withdrawal
    from peip_lab.studies.receipt import reserve_receipt

    study = (studies := catalogue()).study(name)
    visits = withdrawal.visits_of(studies, study, who)
    held = withdrawal.holdings(studies, study, visits)
    pseudonym = quoted(visits[0].participant.pseudonym)
    heading = f"This erases for good, of {pseudonym} (code {', '.join(held.codes)}):"
    tell("\n".join([heading, *held.lines()]))
    if not yes and _on_a_terminal() and not typer.confirm("Erase them?", err=True):
        tell("Nothing was erased.")
        raise typer.Exit(CHECK_FAILED)
    if receipt:
        reserve_receipt(receipt)
    given = withdrawal.withdraw(studies, name, who)
    print_result(json, {"withdrawn": True, "receipt": given}, given.text)
    sys.stdout.flush()  # ahead of the advice, where both go to one pipe
    if receipt:
        given.write(receipt)
    tell("Merge a new export on the other machines, and delete older bundles and releases.")
    if studies.listed(name).shares > 1:
        tell("If they also enrolled on another machine, merge its data and withdraw them again.")


def _on_a_terminal() -> bool:
    """A script that keeps the messages would not show the question, and would wait for ever."""
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())
