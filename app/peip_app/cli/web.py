"""`peip export-web`: a game as a static site."""

from peip.command_lines import WINDOWS, for_the_shell
from peip_app.cli.common import Folder, Game, Json, print_result


def export_web(game: Game, folder: Folder, json: Json = False) -> None:
    """Write a static site that plays a game in a browser."""
    from peip_app.web.export import export_site

    export_site(game, folder)
    wrote = f"Wrote {folder}. Put it on any static host, or try it here:"
    serve = ["-m", "http.server", "--bind", "127.0.0.1", "--directory", str(folder)]
    trial = "  " + for_the_shell(["python" if WINDOWS else "python3", *serve])
    print_result(json, {"folder": str(folder)}, wrote, trial)
