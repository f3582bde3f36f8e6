"""Finds out which needs this machine does not meet."""

import ctypes
import importlib.util
import shutil
import sys
from collections.abc import Collection
from dataclasses import replace

from peip_app.machine import needs
from peip_app.machine.display import qt_platform
from peip_app.machine.needs import Lack

_PLATFORM_LIBRARIES = {"xcb": needs.X11_LIBRARIES, "wayland": needs.WAYLAND_LIBRARIES}


def lacks(purposes: Collection[str]) -> list[Lack]:
    """What is missing for these purposes: "window", "sound", "tests" or "setup"."""
    if sys.platform != "linux":
        return []  # The wheels for Windows and macOS carry their own libraries.
    missing: list[Lack] = []
    if "setup" in purposes and importlib.util.find_spec("ensurepip") is None:
        missing.append(needs.ENSUREPIP)
    if "window" in purposes:
        libraries = (*needs.QT_LIBRARIES, *_PLATFORM_LIBRARIES.get(qt_platform(), ()))
        missing += [library for library in libraries if not _loads(library.what)]
        if not _has_font():
            missing.append(needs.FONT)
    if "sound" in purposes and not _loads(needs.PORTAUDIO.what):
        missing.append(needs.PORTAUDIO)
    if "tests" in purposes:
        missing += [program for program in needs.TEST_PROGRAMS if not shutil.which(program.what)]
        # The tests open windows on an X server of their own, whatever the desktop is.
        missing += [
            replace(library, purpose="tests")
            for library in needs.X11_LIBRARIES
            if library not in missing and not _loads(library.what)
        ]
    return missing


def _loads(library: str) -> bool:
    # Asking the loader itself honours LD_LIBRARY_PATH, and is quicker than `find_library`.
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_font() -> bool:
    """Asks fontconfig, as Qt will. With no font, Qt draws boxes and says nothing."""
    try:
        get_fonts = ctypes.CDLL("libfontconfig.so.1").FcConfigGetFonts
    except OSError:
        return False
    get_fonts.restype = ctypes.POINTER(ctypes.c_int)  # An FcFontSet starts with its count.
    current_config, system_fonts = None, 0
    font_set = get_fonts(current_config, system_fonts)
    return bool(font_set and font_set[0])
