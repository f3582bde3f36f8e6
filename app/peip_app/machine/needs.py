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


# The libraries are the NEEDED entries that `readelf -d` shows in PySide6's wheel.
# Qt links these whatever it draws on, even offscreen.
QT_LIBRARIES = (
    Lack("libdbus-1.so.3", "window", "libdbus-1-3", "dbus-libs", "dbus"),
    Lack("libEGL.so.1", "window", "libegl1", "libglvnd-egl", "libglvnd"),
    Lack("libfontconfig.so.1", "window", "libfontconfig1", "fontconfig", "fontconfig"),
    Lack("libfreetype.so.6", "window", "libfreetype6", "freetype", "freetype2"),
    Lack("libGL.so.1", "window", "libgl1", "libglvnd-glx", "libglvnd"),
    Lack("libglib-2.0.so.0", "window", "libglib2.0-0", "glib2", "glib2"),
    Lack("libgthread-2.0.so.0", "window", "libglib2.0-0", "glib2", "glib2"),
    Lack("libstdc++.so.6", "window", "libstdc++6", "libstdc++", "gcc-libs"),
    Lack("libX11.so.6", "window", "libx11-6", "libX11", "libx11"),
    Lack("libxkbcommon.so.0", "window", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    Lack("libz.so.1", "window", "zlib1g", "zlib", "zlib"),
    Lack("libzstd.so.1", "window", "libzstd1", "libzstd", "zstd"),
)

X11_LIBRARIES = (
    Lack("libX11-xcb.so.1", "window", "libx11-xcb1", "libX11-xcb", "libx11"),
    Lack("libxcb.so.1", "window", "libxcb1", "libxcb", "libxcb"),
    Lack("libxcb-cursor.so.0", "window", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Lack("libxcb-icccm.so.4", "window", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Lack("libxcb-image.so.0", "window", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    Lack(
        "libxcb-keysyms.so.1", "window", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"
    ),
    Lack("libxcb-randr.so.0", "window", "libxcb-randr0", "libxcb", "libxcb"),
    Lack("libxcb-render.so.0", "window", "libxcb-render0", "libxcb", "libxcb"),
    Lack(
        "libxcb-render-util.so.0",
        "window",
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
    Lack("libxcb-shape.so.0", "window", "libxcb-shape0", "libxcb", "libxcb"),
    Lack("libxcb-shm.so.0", "window", "libxcb-shm0", "libxcb", "libxcb"),
    Lack("libxcb-sync.so.1", "window", "libxcb-sync1", "libxcb", "libxcb"),
    Lack("libxcb-util.so.1", "window", "libxcb-util1", "xcb-util", "xcb-util"),
    Lack("libxcb-xfixes.so.0", "window", "libxcb-xfixes0", "libxcb", "libxcb"),
    Lack("libxcb-xkb.so.1", "window", "libxcb-xkb1", "libxcb", "libxcb"),
    Lack(
        "libxkbcommon-x11.so.0",
        "window",
        "libxkbcommon-x11-0",
        "libxkbcommon-x11",
        "libxkbcommon-x11",
    ),
)

WAYLAND_LIBRARIES = (
    Lack("libwayland-client.so.0", "window", "libwayland-client0", "libwayland-client", "wayland"),
    Lack("libwayland-cursor.so.0", "window", "libwayland-cursor0", "libwayland-cursor", "wayland"),
)

PORTAUDIO = Lack("libportaudio.so.2", "sound", "libportaudio2", "portaudio", "portaudio")

FONT = Lack("a font", "window", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")

TEST_PROGRAMS = (
    Lack("Xvfb", "tests", "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    Lack("xdotool", "tests", "xdotool", "xdotool", "xdotool"),
    Lack("node", "tests", "nodejs", "nodejs", "nodejs"),
    Lack("setxkbmap", "tests", "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
)

# Debian and Ubuntu ship this part of the standard library separately, for each Python.
ENSUREPIP = Lack(
    "ensurepip", "setup", f"python3.{sys.version_info.minor}-venv", "python3-libs", "python"
)
