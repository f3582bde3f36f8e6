"""The commands that make a study, and show its plan."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import quoted
from peip.registry import FIRST_GAME
from peip_app.cli.common import (
    File,
    GameOption,
    Json,
    print_result,
    print_rows,
    print_table,
    tell,
)
from peip_app.cli.study.common import Name, TrustedGame, catalogue, warn_of_game

if TYPE_CHECKING:
    from peip_lab.studies.design import Study

app = typer.Typer()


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
    game: TrustedGame = None,
    json: Json = False,
) -> None:
    """Check a study's file, and copy it in as a new study."""
    from peip_lab.studies import exchange

    study = exchange.import_file(studies := catalogue(), file, name, game)
    _announce(study, studies.file(study.name), "Make any edits in that copy", json)


def _announce(study: "Study", file: Path, advice: str, json: bool) -> None:
    from peip_app.study.overview import expected_width

    people, width = study.design.participants, expected_width(study.design)
    data = {"study": study.name, "file": str(file), "participants": people, "width": width}
    pilot = f"  peip study run {quoted(study.name)} --pilot    # or `serve`, for a browser"
    print_result(json, data, f"Wrote {file}", f"{advice}, and then try it:", pilot, width)
    warn_of_game(study.name)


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
            "partner": match.block.partner,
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
def revise(name: Name, json: Json = False) -> None:
    """Make a new version of a frozen study, from its file as edited."""
    version = (studies := catalogue()).revise(name)
    file = str(studies.file(version))
    text = f"The new version is {file}\nIts data are kept apart from {name}'s."
    print_result(json, {"study": version, "file": file}, text)
