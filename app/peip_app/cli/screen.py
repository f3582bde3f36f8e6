"""What every command that opens a window does first."""

from peip.errors import BadInput
from peip_app.cli.common import tell


def set_language() -> None:
    """Before any module with text for the window is imported."""
    from peip.home import data_folder
    from peip_app.window.settings import load_settings

    try:
        from peip_app.language import choose_language
    except ImportError:  # Qt lacks a library, which `check_machine` will name
        return
    if problem := choose_language(load_settings(data_folder()).language):
        tell(problem)


def check_machine() -> None:
    """Qt would abort, and blame the wrong library."""
    from peip_app import machine

    if problem := machine.describe(machine.lacks(["window"])) or machine.display_problem():
        raise BadInput(problem)
