"""The `peip` command. Commands import what they need when they run, so that `--help` is quick."""

import io
import os
import sys

import typer

from peip.errors import BadInput
from peip_app.cli import (
    agents,
    audit,
    baseline,
    doctor,
    lab,
    match,
    new_game,
    play,
    profile,
    replay,
    results,
    rules,
    scores,
    study,
    train,
    web,
)
from peip_app.cli.common import BAD_INPUT, tell

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False, add_completion=False)
app.callback(invoke_without_command=True)(play.start_screen)
app.command()(play.play)
app.command()(play.demo)
app.command()(match.match)
app.command()(results.results)
app.command()(agents.new_agent)
app.command()(agents.new_model)
app.command()(new_game.new_game)
app.command()(rules.rules)
app.command()(agents.schema)
app.command()(audit.audit)
app.command()(lab.balance)
app.command()(scores.score)
app.command()(scores.leaderboard)
app.command()(train.train)
app.command()(web.export_web)
app.command()(doctor.doctor)
app.add_typer(lab.app, name="lab")
app.add_typer(study.app, name="study")
app.add_typer(baseline.app, name="baseline")
app.add_typer(profile.app, name="profile")
app.add_typer(replay.app, name="replay")


def _set_encodings() -> None:
    """A file or a pipe gets UTF-8 on every system, where Windows would use its ANSI code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            # The escapes are for a name that the terminal cannot show.
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")


def main() -> None:
    _set_encodings()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        try:
            app(prog_name="peip")
        finally:
            sys.stdout.flush()  # here, so that a full disk gets a message like any other
    except BadInput as error:
        tell(str(error))
        sys.exit(BAD_INPUT)
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            tell(f"{error.filename or 'cannot go on'}: {error.strerror}")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try the output again
        sys.exit(BAD_INPUT)
