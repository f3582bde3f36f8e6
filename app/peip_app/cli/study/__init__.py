"""`peip study`: a study's life, from its design to its release."""

import typer

from peip_app.cli.study import designing, machines, online, publishing, visits

app = typer.Typer(help="Collect a human baseline.", no_args_is_help=True)
for part in (designing, visits, online, machines, publishing):
    app.add_typer(part.app)
