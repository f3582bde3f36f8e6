"""The `peip` command. Commands import what they need when they run, so that `--help` is quick."""

import io
import sys

import typer

from peip.errors import BadInput
from peip_app.cli import doctor, match, play, profile, replay, results
from peip_app.cli.common import BAD_INPUT, tell

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False, add_completion=False)
app.callback(invoke_without_command=True)(play.start_screen)
app.command()(play.play)
app.command()(match.match)
app.command()(results.results)
app.command()(doctor.doctor)
app.add_typer(profile.app, name="profile")
app.add_typer(replay.app, name="replay")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show
    try:
        app(prog_name="peip")
    except BadInput as error:
        tell(str(error))
        sys.exit(BAD_INPUT)
