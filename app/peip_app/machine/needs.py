"""What the wheels expect a Linux system to supply, and the packages that hold it."""

import sys
from dataclasses import dataclass
from typing import Literal

Purpose = Literal["window", "sound", "tests", "setup"]


@dataclass(frozen=True)
class Lack:
    """Something a machine may be without, and its package under each package manager."""

    what: str
    purpose: Purpose
    apt: str
    dnf: str
    pacman: str


def _for_window(what: str, apt: str, dnf: str, pacman: str | None = None) -> Lack:
    """Arch mostly names a package as Fedora does."""
    return Lack(what, "window", apt, dnf, pacman or dnf)


# The libraries are the NEEDED entries that `readelf -d` shows in PySide6's wheel.
# Qt links these whatever it draws on, even offscreen.
QT_LIBRARIES = (
    _for_window("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    _for_window("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    _for_window("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    _for_window("libfreetype.so.6", "libfreetype6", "freetype", "freetype2"),
    _for_window("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    _for_window("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    _for_window("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    _for_window("libstdc++.so.6", "libstdc++6", "libstdc++", "gcc-libs"),
    _for_window("libX11.so.6", "libx11-6", "libX11", "libx11"),
    _for_window("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
    _for_window("libz.so.1", "zlib1g", "zlib"),
    _for_window("libzstd.so.1", "libzstd1", "libzstd", "zstd"),
)

X11_LIBRARIES = (
    _for_window("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    _for_window("libxcb.so.1", "libxcb1", "libxcb"),
    _for_window("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    _for_window("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    _for_window("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    _for_window("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    _for_window("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    _for_window("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    _for_window("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    _for_window("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    _for_window("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    _for_window("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    _for_window("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    _for_window("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    _for_window("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    _for_window("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)

WAYLAND_LIBRARIES = (
    _for_window("libwayland-client.so.0", "libwayland-client0", "libwayland-client", "wayland"),
    _for_window("libwayland-cursor.so.0", "libwayland-cursor0", "libwayland-cursor", "wayland"),
)

PORTAUDIO = Lack("libportaudio.so.2", "sound", "libportaudio2", "portaudio", "portaudio")

FONT = _for_window("a font", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")

TEST_PROGRAMS = (
    Lack("Xvfb", "tests", "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    Lack("xdotool", "tests", "xdotool", "xdotool", "xdotool"),
    Lack("node", "tests", "nodejs", "nodejs", "nodejs"),
    Lack("npm", "tests", "npm", "nodejs-npm", "npm"),
    Lack("chromium", "tests", "chromium", "chromium", "chromium"),
    Lack("setxkbmap", "tests", "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
)

# Debian and Ubuntu ship this part of the standard library separately, for each Python.
ENSUREPIP = Lack(
    "ensurepip", "setup", f"python3.{sys.version_info.minor}-venv", "python3-libs", "python"
)
