"""The commands that turn a study's data into a report, a release or a profile."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from peip_app.cli.common import (
    Folder,
    Json,
    print_json,
    print_result,
    progress_bar,
    tell,
)
from peip_app.cli.running import Out, print_report
from peip_app.cli.study.common import Name, TrustedGame, catalogue, warn_of_namesakes

app = typer.Typer()

Synthetic = Annotated[bool, typer.Option("--synthetic", help="Scripts' visits instead, marked so.")]
OutFile = Annotated[Path | None, typer.Option(metavar="FILE", help="[default: in the data folder]")]
_WHERE_HELP = "Only those who took part there. [default: the study's baseline]"
WhereOption = Annotated[Literal["desktop", "online"] | None, typer.Option(help=_WHERE_HELP)]
_DELAY_HELP = "Add the online participants' round trip to the reaction limit."
ChargeDelay = Annotated[bool, typer.Option("--charge-delay", help=_DELAY_HELP)]


@app.command()
def report(
    name: Name,
    out: Out = None,
    where: WhereOption = None,
    synthetic: Synthetic = False,
    json: Json = False,
) -> None:
    """Report the baseline so far."""
    from peip_lab.studies.outputs import publish_report

    found, page = publish_report(studies := catalogue(), name, out, synthetic, where)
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
    game: TrustedGame = None,
    json: Json = False,
) -> None:
    """Write the report with anonymous data, a codebook, replays and observation-action pairs."""
    from peip_lab.studies.outputs import publish_release

    if game:
        catalogue().name_game(name, game)
    with progress_bar("matches") as show:
        page = publish_release(catalogue(), name, folder, synthetic, identifying, show, private)
    warn_of_namesakes(name)
    print_result(json, {"report": str(page)}, f"Wrote {folder}")


@app.command()
def fit(
    name: Name,
    out: OutFile = None,
    where: WhereOption = None,
    charge_delay: ChargeDelay = False,
    synthetic: Synthetic = False,
    json: Json = False,
) -> None:
    """Write a Human-Like profile from the participants' reaction, pace and aim."""
    from peip_lab.studies.outputs import publish_profile

    profile, file = publish_profile(catalogue(), name, out, synthetic, where, charge_delay)
    warn_of_namesakes(name)
    if json:
        print_json({"file": str(file), "synthetic": synthetic, **profile.set_limits})
    else:
        print(f"{file.read_text('utf-8')}\nWrote {file}")
