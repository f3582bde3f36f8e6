"""The commands that share a study among machines."""

import re
from pathlib import Path
from typing import Annotated

import typer

from peip.errors import BadInput, counted, quoted
from peip_app.cli.common import (
    CHECK_FAILED,
    Json,
    print_json,
    print_result,
    tell,
)
from peip_app.cli.study.common import Name, catalogue, warn_of_design, warn_of_namesakes

app = typer.Typer()

Pseudonym = Annotated[str, typer.Argument(metavar="PSEUDONYM")]
Bundles = Annotated[list[Path], typer.Argument(metavar="FILE...")]
_SAME_HELP = "One person counts only for their first visit."
SamePerson = Annotated[bool, typer.Option("--same-person/--different-people", help=_SAME_HELP)]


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
    warn_of_design(name)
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
        if each.new and not each.participants:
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
