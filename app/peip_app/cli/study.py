"""`peip study`: a study's life, from its design to its release."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import BadInput, counted, printable, quoted
from peip.registry import FIRST_GAME
from peip_app.cli.common import (
    CHECK_FAILED,
    File,
    Folder,
    GameOption,
    Json,
    print_json,
    print_result,
    print_rows,
    print_table,
    progress_bar,
    tell,
)
from peip_app.cli.running import Out, print_report
from peip_app.cli.screen import check_machine, set_language

if TYPE_CHECKING:
    from peip_lab.studies.catalogue import Catalogue
    from peip_lab.studies.design import Study
    from peip_lab.studies.records import Consented

app = typer.Typer(help="Collect a human baseline.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME")]
Pseudonym = Annotated[str, typer.Argument(metavar="PSEUDONYM")]
Who = Annotated[str, typer.Argument(metavar="PSEUDONYM", help="Or the participant's code.")]
Site = Annotated[str, typer.Option(metavar="NAME", help="Where this is, kept with each match.")]
Synthetic = Annotated[bool, typer.Option("--synthetic", help="Scripts' visits instead, marked so.")]
Pilot = Annotated[bool, typer.Option("--pilot", help="A trial: nothing is kept or frozen.")]
Bundles = Annotated[list[Path], typer.Argument(metavar="FILE...")]
OutFile = Annotated[Path | None, typer.Option(metavar="FILE", help="[default: in the data folder]")]
_SAME_HELP = "One person counts only for their first visit."
SamePerson = Annotated[bool, typer.Option("--same-person/--different-people", help=_SAME_HELP)]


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


def _warn_of_design(name: str) -> None:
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


@app.command()
def new(
    name: Name,
    participants: Annotated[int, typer.Option(metavar="N", min=1, max=1000)] = 20,
    game: GameOption = FIRST_GAME,
    json: Json = False,
) -> None:
    """Make a study, as a file to edit."""
    study = (studies := catalogue()).new(name, game, participants)
    _announce(study, studies.file(study.name), "Edit it, above all its consent text", json)


@app.command("import")
def import_file(
    file: File,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="[default: the file's]")
    ] = None,
    json: Json = False,
) -> None:
    """Check a study's file, and copy it in as a new study."""
    from peip_lab.studies import exchange

    study = exchange.import_file(studies := catalogue(), file, name)
    _announce(study, studies.file(study.name), "Make any edits in that copy", json)


def _announce(study: "Study", file: Path, advice: str, json: bool) -> None:
    from peip_app.study.overview import expected_width

    people, width = study.design.participants, expected_width(study.design)
    data = {"study": study.name, "file": str(file), "participants": people, "width": width}
    pilot = f"  peip study run {quoted(study.name)} --pilot"
    print_result(json, data, f"Wrote {file}", f"{advice}, and then try it:", pilot, width)


@app.command("list")
def list_studies(json: Json = False) -> None:
    """List the studies in the data folder."""
    from peip_lab.studies.records import records_of

    studies, rows = catalogue(), []
    for name in studies.names():
        listed, enrolled = studies.listed(name), len(records_of(studies.store, name))
        share = f"{listed.share}/{listed.shares}"
        rows.append((name, bool(listed.frozen), enrolled, share, str(studies.file(name))))
    print_rows(json, "studies", ("study", "frozen", "enrolled", "share", "file"), rows)
    for advice in studies.misnamed().values():
        tell(advice)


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
        *("interruptions", "finished", "synthetic"),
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
def schedule(name: Name, json: Json = False) -> None:
    """Show who plays what. Keep it from the participants, and from the agents."""
    from peip_app.study.overview import expected_width
    from peip_lab.studies.schedule import ScheduledMatch, fixtures

    study = catalogue().study(name)
    visits = [fixtures(study, slot) for slot in range(study.design.participants)]

    def as_data(match: ScheduledMatch) -> dict[str, object]:
        return {
            "seed": match.seed(study),
            "seat": match.seat,
            "practice": match.practice,
            "opponent": match.block.opponent,
            "within": match.within and match.within.id,
        }

    def as_text(match: ScheduledMatch) -> str:
        label = "practice" if match.practice else match.within.id if match.within else ""
        return f"{label} {match.seed(study)[:4]}/{match.seat}".lstrip()

    places = [(n, own[0].between and own[0].between.id, own) for n, own in enumerate(visits, 1)]
    if json:
        data = [(n, group, [*map(as_data, own)]) for n, group, own in places]
        print_rows(json, "participants", ("place", "between", "matches"), data)
        return
    first = ("place", "condition") if study.design.between else ("place",)
    rows = [(*(n, group)[: len(first)], *map(as_text, own)) for n, group, own in places]
    print_table((*first, *(f"match {n + 1}" for n in range(len(visits[0])))), rows)
    print(f"Each is the start of a seed, and the seat.\n{expected_width(study.design)}")


@app.command()
def run(name: Name, pilot: Pilot = False, site: Site = "") -> None:
    """Take one participant through their visit, full screen. Ctrl+Q stops it."""
    set_language()
    catalogue().runnable(name)
    _warn_of_design(name)
    check_machine()
    from peip_app.study.visit_window import VisitWindow
    from peip_app.window.launch import fill_the_screen, run_qt
    from peip_lab.studies.records import tidy_answer

    site = tidy_answer(site)
    run_qt(
        lambda store, speaker: fill_the_screen(VisitWindow(store, speaker, name, pilot, site=site))
    )


@app.command()
def revise(name: Name, json: Json = False) -> None:
    """Make a new version of a frozen study, from its file as edited."""
    version = (studies := catalogue()).revise(name)
    file = str(studies.file(version))
    text = f"The new version is {file}\nIts data are kept apart from {name}'s."
    print_result(json, {"study": version, "file": file}, text)


@app.command()
def export(
    name: Name,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", show_default=False)] = None,
    share: Annotated[
        str | None,
        typer.Option(metavar="K/N", help="Hand the study to machine K of N, with no data."),
    ] = None,
    json: Json = False,
) -> None:
    """Write the study and its data as a bundle, for `merge` on another machine."""
    from peip_lab.studies import exchange
    from peip_lab.studies.bundle import MAX_MACHINES

    found = re.fullmatch(r"\s*(\d{1,3})\s*(?:/|of)\s*(\d{1,3})\s*", share or "1/1", re.ASCII)
    if not (found and 0 < int(found[1]) <= int(found[2]) <= MAX_MACHINES):
        raise BadInput(f"--share {quoted(share)}: write 2/3 for the second of three machines")
    listed, part = (studies := catalogue()).listed(name), (int(found[1]), int(found[2]))
    file = file or Path(exchange.bundle_name(listed, part[0] if share else None))
    _warn_of_design(name)
    people = exchange.export(studies, name, file, part if share else None)
    wrote = f"Wrote {file}, with {counted(people, 'participant')}."
    warning = "It holds the sealed seeds and any pseudonyms, so do not publish it."
    print_result(json, {"file": str(file), "participants": people}, wrote, warning)


@app.command()
def merge(files: Bundles, json: Json = False) -> None:
    """Take in bundles. Status 1 if participants clash; both are kept."""
    from peip_lab.studies import exchange

    merged = []
    for file in files:
        merged.append(each := exchange.merge(catalogue(), file))
        people = counted(each.participants, "new participant")
        news = f"{people} and {counted(each.matches, 'new match', 'new matches')}"
        if each.notes and not each.participants:
            news = "with no data yet"
        if each.erased:
            news += "; it brought a withdrawal"
        tell(f"{file}: {each.study}, {news}")
        for note in each.notes:
            tell(note)
    latest = {each.study: each for each in merged}.values()
    clashes = [clash for each in latest for clash in each.clashes]
    for clash in clashes:
        tell(f"Clash: {clash}")
    for each in latest:
        warn_of_namesakes(each.study)
    if json:
        print_json({"merged": merged, "clashes": clashes})
    if clashes:
        raise typer.Exit(CHECK_FAILED)


@app.command()
def settle(name: Name, pseudonym: Pseudonym, same_person: SamePerson, json: Json = False) -> None:
    """Say whether the visits that share a pseudonym were one person's. Nothing is erased."""
    from peip_lab.studies import clashes

    clashes.settle(catalogue(), name, pseudonym, same_person)
    text = "Only their first visit counts." if same_person else "Each of them counts."
    print_result(json, {"settled": True}, text)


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
    from peip_lab.studies.receipt import Holdings, reserve_receipt

    study = (studies := catalogue()).study(name)
    visits = withdrawal.visits_of(studies, study, who)
    held, pseudonym = Holdings.of(visits), quoted(visits[0].participant.pseudonym)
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


@app.command()
def report(name: Name, out: Out = None, synthetic: Synthetic = False, json: Json = False) -> None:
    """Report the baseline so far."""
    from peip_lab.studies.outputs import publish_report

    found, page = publish_report(studies := catalogue(), name, out, synthetic)
    if studies.edited(name):
        tell("The study's file has been edited. This report follows the design that was frozen.")
    warn_of_namesakes(name)
    print_report(found, json, report=str(page))
    tell(f"The report is {page}")


@app.command()
def release(
    name: Name,
    folder: Folder,
    identifying: Annotated[
        bool, typer.Option("--identifying", help="With pseudonyms, free text and exact times.")
    ] = False,
    private: Annotated[
        bool,
        typer.Option(
            "--private",
            help="For your own analysis: everyone, identifying, and with no bands.",
        ),
    ] = False,
    synthetic: Synthetic = False,
    json: Json = False,
) -> None:
    """Write the report with anonymous data, a codebook, replays and observation-action pairs."""
    from peip_lab.studies.outputs import publish_release

    with progress_bar("matches") as show:
        page = publish_release(catalogue(), name, folder, synthetic, identifying, show, private)
    warn_of_namesakes(name)
    print_result(json, {"report": str(page)}, f"Wrote {folder}")


@app.command()
def fit(name: Name, out: OutFile = None, synthetic: Synthetic = False, json: Json = False) -> None:
    """Write a Human-Like profile from the participants' reaction, pace and aim."""
    from peip_lab.studies.outputs import publish_profile

    profile, file = publish_profile(catalogue(), name, out, synthetic)
    warn_of_namesakes(name)
    if json:
        print_json({"file": str(file), "synthetic": synthetic, **profile.set_limits})
    else:
        print(f"{file.read_text('utf-8')}\nWrote {file}")
