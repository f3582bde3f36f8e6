"""The user's data folder."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    moved = os.environ.get("PEIP_HOME")
    folder = os.path.expanduser(moved) if moved else platformdirs.user_data_dir("peip-arena", False)  # noqa: PTH111
    return Path(folder).absolute()


def script_at_keyboard() -> bool:
    """Any value but a plain no counts, since mistaking a script for a person is the worse error."""
    return os.environ.get("PEIP_SYNTHETIC", "").strip().lower() not in ("", "0", "false", "no")
