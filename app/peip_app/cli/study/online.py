"""The commands of a study that is run in participants' browsers."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from peip.errors import BadInput, counted, quoted
from peip_app.cli.common import CHECK_FAILED, Json, print_json, print_table, tell
from peip_app.cli.study.common import (
    Name,
    Pilot,
    Site,
    TrustedGame,
    catalogue,
    warn_of_design,
    warn_of_desktop,
    warn_of_game,
)
from peip_app.online import DEFAULT_PORT, MISSING_EXTRA

app = typer.Typer()

_PROLIFIC_QUERY = (
    "PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}"
)


@app.command()
def serve(
    name: Name,
    host: Annotated[
        str, typer.Option(metavar="H", help="0.0.0.0 opens it to other machines.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="P", min=0, max=65535, help="0 takes any that is free.")
    ] = DEFAULT_PORT,
    pilot: Pilot = False,
    site: Site = "",
    game: TrustedGame = None,
) -> None:
    """Run the study in participants' browsers, until Ctrl+C."""
    if not find_spec("aiohttp"):
        raise BadInput(MISSING_EXTRA)
    from peip_app.online.settings import read_settings, settings_file, speak
    from peip_lab.studies.records import tidy_answer

    chosen = read_settings(settings := settings_file(studies := catalogue(), name))
    speak(chosen.language)
    from peip_app.online import study_server

    if game:
        studies.name_game(name, game)
    server = study_server.StudyServer(studies, name, pilot, tidy_answer(site))
    warn_of_design(name)
    warn_of_game(name)
    warn_of_desktop(name)

    def announce(address: str) -> None:
        print(f"{address}/?participant=ID", flush=True)
        if public := chosen.address:
            tell(f"From outside: {public}/?participant=ID")
            tell(f"For Prolific: {public}/?{_PROLIFIC_QUERY}")
        tell(f"Each person needs an ID of their own. Codes and capacity are in {settings}.")
        if pilot:
            tell("This is a pilot: nothing is kept.")
        elif not studies.is_frozen(name):
            tell("The first visit freezes the study; --pilot tries it out without that.")
        tell(f"`peip study status {quoted(name)}` shows who is here. Ctrl+C stops the server.")

    study_server.serve(server, host, port, announce)


@app.command()
def status(name: Name, json: Json = False) -> None:
    """Show who is at which step of a study that is being served. Status 1 if it is not."""
    from msgspec.structs import asdict, astuple

    from peip_app.online.status import Present, read_status, status_file

    if (now := read_status(status_file(catalogue(), name))) is None:
        if json:
            print_json({"serving": False})
        tell(f"{quoted(name)} is not being served.")
        raise typer.Exit(CHECK_FAILED)
    if json:
        print_json({"serving": True, **asdict(now)})
        return
    print(f"Serving{' a pilot' if now.pilot else ''} at {now.address}")
    print(f"{now.waiting} in the queue; {now.turned_away} turned away by the device check.")
    print(f"{now.late_ticks:,} of {counted(now.ticks, 'tick')} were late.")
    if now.visits:
        print_table(Present.__struct_fields__, map(astuple, now.visits))


@app.command()
def links(
    name: Name,
    count: Annotated[int, typer.Argument(metavar="N", min=1, max=5000)],
    json: Json = False,
) -> None:
    """Print new one-time links, each for one person. They cannot be printed again."""
    from peip_app.online.settings import read_settings, settings_file
    from peip_app.online.status import read_status, status_file
    from peip_lab.studies.recruits import new_links

    settings = read_settings(path := settings_file(studies := catalogue(), name))
    running = read_status(status_file(studies, name))
    address = settings.address or (
        running.address if running else f"http://127.0.0.1:{DEFAULT_PORT}"
    )
    made = new_links(studies.store, studies.study(name), count)
    rows = [{"id": each, "link": f"{address}/?link={secret}"} for each, secret in made.items()]
    if json:
        print_json({"links": rows})
    else:
        print_table(("id", "link"), (tuple(row.values()) for row in rows))
    if not settings.address:
        tell(f"{path}: with no address there, these begin with {address}.")
    if not settings.links_only:
        tell(f"{path}: to admit no one else, set links_only.")


@app.command()
def payments(
    name: Name,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it there too.")] = None,
    json: Json = False,
) -> None:
    """List each platform id or link with how its visit ended, to pay by."""
    from msgspec.structs import astuple

    from peip.textfile import write_file
    from peip_lab.reports.spreadsheet import csv_bytes
    from peip_lab.studies import payments as listing

    study = (studies := catalogue()).study(name)
    rows, keys = listing.payments(studies.store, study), listing.Payment.__struct_fields__
    if csv:
        studies.check_outside(study.name, csv, "payment list")
        write_file(csv, csv_bytes([keys, *map(astuple, rows)]))
    if json:
        print_json({"payments": rows})
    else:
        print_table(keys, map(astuple, rows))
