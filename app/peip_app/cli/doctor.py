"""`peip doctor`: what this machine lacks."""

from importlib.util import find_spec

import typer

from peip.command_lines import for_the_shell
from peip.errors import BadInput
from peip_app.cli.common import CHECK_FAILED, Json, print_json, print_table

# Each with a module that only it brings.
_EXTRAS = {
    "games": "pyspiel",
    "models": "openai",
    "online": "aiohttp",
    "rl": "gymnasium",
    "cluster": "distributed",
    "fast": "numba",
    "train": "sb3_contrib",
    "video": "av",
}


def doctor(json: Json = False) -> None:
    """Say what this machine lacks, and the command that adds it.

    Status 1 if a window library is missing or the store cannot be used. Matches run without sound,
    and headless ones without a display.
    """
    from peip.players.confinement import why_unavailable
    from peip.registry import broken_entries
    from peip_app import machine

    for_window, for_sound = machine.lacks(["window"]), machine.lacks(["sound"])
    store_problem, store_state = _store()
    problems = {
        "window": ", ".join(f"{lack.what} is missing" for lack in for_window) or None,
        "display": machine.display_problem(),
        "sound": _sound_problem(),
        "confinement": (why := why_unavailable()) and f"outside agents run unconfined: {why}",
        "store": store_problem,
        "packages": "; ".join(broken_entries()) or None,
        "extras": _missing_extras(),
    }
    lacking = for_window + for_sound
    command = machine.install_command(lacking) if lacking else None
    ok = not for_window and not store_problem
    if json:
        print_json({"ok": ok, "problems": problems, "install": command and for_the_shell(command)})
    else:
        fine = {"store": f"ok: {store_state}"}
        rows = [(part, text or fine.get(part, "ok")) for part, text in problems.items()]
        print_table(("", ""), rows)
        if lacking:
            print(f"\n{machine.describe(lacking)}")
    if not ok:
        raise typer.Exit(CHECK_FAILED)


def _missing_extras() -> str | None:
    if missing := [extra for extra, module in _EXTRAS.items() if not find_spec(module)]:
        return f'not installed: {", ".join(missing)}; pip install ".[{",".join(missing)}]"'
    return None


def _sound_problem() -> str | None:
    from peip_app.sound.speaker import Speaker

    speaker = Speaker()
    speaker.close()
    return speaker.problem


def _store() -> tuple[str | None, str]:
    from peip_lab.storage.store import Store

    try:
        (store := Store()).try_writing()
    except BadInput as error:
        mend = "" if ";" in str(error) else "; make it writable, free some space, or set PEIP_HOME"
        return f"cannot store matches: {error}{mend}", ""
    waiting = ", ".join(map(str, store.unsaved()))
    return (f"could not take in {waiting}" if waiting else None), str(store.path)
