"""Where Qt will try to open its window, and whether anything is there."""

import os
import re
import socket
import sys

_X_SOCKETS = "/tmp/.X11-unix"


def qt_platform() -> str:
    """The platform plugin that Qt will settle on under Linux, such as "xcb" or "offscreen"."""
    choices = os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb"
    *preferred, last = (re.split("[:-]", choice)[0].lower() for choice in choices.split(";"))
    on_wayland = bool(os.environ.get("WAYLAND_DISPLAY"))
    return next((name for name in preferred if name != "wayland" or on_wayland), last)


def display_problem() -> str | None:
    """Why no window can open, or None if there is no reason to think so."""
    if sys.platform != "linux" or qt_platform() != "xcb":
        return None
    display = os.environ.get("DISPLAY")
    if not display:
        return (
            "There is no display to open a window on: DISPLAY is not set. "
            "Run this from a desktop, or over `ssh -X`."
        )
    local = re.fullmatch(r"(?:unix)?:(\d+)(?:\.\d+)?", display)
    if local and not _x_server_listens(int(local[1])):
        return (
            f"DISPLAY is {display}, but no X server is running there. "
            "Start one, or set DISPLAY to that of your desktop."
        )
    return None


def _x_server_listens(number: int) -> bool:
    # A killed server leaves its socket file behind, and a sandbox may see only the abstract one.
    path = f"{_X_SOCKETS}/X{number}"
    return _accepts(path) or _accepts(f"\0{path}")


def _accepts(address: str) -> bool:
    if sys.platform == "win32":
        return False
    with socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(1)
        return probe.connect_ex(address) == 0
