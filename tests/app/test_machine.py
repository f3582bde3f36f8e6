import io
import os
import socket
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from peip_app import machine
from peip_app.machine import display, needs, probes

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks anything")

ICCCM = next(library for library in needs.X11_LIBRARIES if "icccm" in library.what)


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def without(monkeypatch):
    def remove(*libraries):
        monkeypatch.setattr(probes, "_loads", lambda library: library not in libraries)
        monkeypatch.setattr(probes, "_has_font", lambda: True)

    return remove


class System:
    """A user, and a PATH of programs that only note how they were called."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.monkeypatch = monkeypatch
        self.log = folder / "calls"
        self.log.touch()
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setattr(os, "geteuid", lambda: 1000)

    def has(self, *programs, status=0):
        for program in programs:
            path = self.folder / program
            path.write_text(
                f'#!/bin/sh\necho {program} "$@" >>"{self.log}"; echo hi; exit {status}'
            )
            path.chmod(0o755)

    def as_root(self):
        self.monkeypatch.setattr(os, "geteuid", lambda: 0)

    def types(self, answer, terminal=True):
        keyboard, screen = io.StringIO(answer), io.StringIO()
        keyboard.isatty = screen.isatty = lambda: terminal
        self.monkeypatch.setattr(sys, "stdin", keyboard)
        self.monkeypatch.setattr(sys, "stderr", screen)

    def calls(self):
        return self.log.read_text().splitlines()


@pytest.fixture
def system(tmp_path, monkeypatch):
    return System(tmp_path, monkeypatch)


def python(code, *options):
    command = [sys.executable, *options, "-c", code]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


def test_it_imports_with_nothing_installed():
    app = str(Path(machine.__file__).parents[2])
    code = f"import sys; sys.path.append({app!r}); import peip_app.machine; print('imported')"
    assert python(code, "-I", "-S") == "imported"


def test_qt_loads_no_system_library_beyond_the_listed_ones():
    wheel = Path(PySide6.__file__).resolve().parent
    code = f"""
import ctypes, pathlib, sys
from peip_app.machine import needs

def mapped():
    lines = pathlib.Path("/proc/self/maps").read_bytes().decode().splitlines()
    return {{line[line.index("/"):] for line in lines if ".so" in line}}

for library in needs.QT_LIBRARIES + needs.X11_LIBRARIES:
    ctypes.CDLL(library.what)
for part_of_glibc in ("libdl.so.2", "libpthread.so.0", "librt.so.1"):
    ctypes.CDLL(part_of_glibc)
listed = mapped()
for module in ("Widgets", "OpenGLWidgets", "Svg", "Test"):
    ctypes.CDLL({str(wheel)!r} + f"/Qt/lib/libQt6{{module}}.so.6")
ctypes.CDLL({str(wheel)!r} + "/Qt/plugins/platforms/libqxcb.so")
print([path for path in mapped() - listed if not path.startswith({str(wheel)!r})])
"""
    assert python(code) == "[]"


def test_a_library_that_the_loader_cannot_find_is_a_lack(monkeypatch):
    absent = machine.Lack("libnot-anywhere.so.1", "sound", "a", "b", "c")
    monkeypatch.setattr(needs, "PORTAUDIO", absent)
    assert machine.lacks(["sound"]) == [absent]


def test_a_machine_with_no_font_lacks_one(tmp_path, monkeypatch):
    code = "from peip_app.machine import lacks, needs; print(needs.FONT in lacks(['window']))"
    assert python(code) == "False"
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    assert python(code) == "True"


def test_only_the_purposes_asked_for_are_reported(without):
    without(ICCCM.what, "libportaudio.so.2")
    assert machine.lacks(["window"]) == [ICCCM]
    assert machine.lacks(["sound"]) == [needs.PORTAUDIO]


@pytest.mark.parametrize(
    ("variable", "value", "expected"),
    [
        ("DISPLAY", ":0", ["libEGL.so.1", ICCCM.what]),
        ("QT_QPA_PLATFORM", "offscreen", ["libEGL.so.1"]),
        ("QT_QPA_PLATFORM", "wayland;xcb", ["libEGL.so.1", ICCCM.what]),
        ("WAYLAND_DISPLAY", "wayland-0", ["libEGL.so.1", "libwayland-client.so.0"]),
    ],
)
def test_the_window_needs_only_its_own_platform(without, monkeypatch, variable, value, expected):
    without("libEGL.so.1", ICCCM.what, "libwayland-client.so.0")
    monkeypatch.setenv(variable, value)
    assert [lack.what for lack in machine.lacks(["window"])] == expected


@pytest.mark.parametrize("platform", ["offscreen", "xcb"])
def test_the_tests_need_x_on_any_platform(without, system, monkeypatch, platform):
    without(ICCCM.what)
    system.has("Xvfb", "setxkbmap")
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    names = [lack.what for lack in machine.lacks(["window", "tests"])]
    assert sorted(names) == ["chromium", ICCCM.what, "node", "npm", "xdotool"]


def test_other_systems_lack_nothing(without, monkeypatch):
    without(ICCCM.what)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert machine.lacks(["window"]) == []
    assert machine.display_problem() is None


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libxcb-icccm4"),
        ("dnf", "sudo dnf install -y xcb-util-wm"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-wm"),
    ],
)
def test_the_command_names_each_package_once_in_the_managers_terms(system, manager, command):
    system.has(manager)
    assert machine.install_command([ICCCM, ICCCM]) == command.split()
    assert command in machine.describe([ICCCM])


def test_with_an_unknown_manager_the_lack_is_still_named(system):
    assert machine.install_command([ICCCM]) is None
    assert "The window needs libxcb-icccm.so.4" in machine.describe([ICCCM])


def test_with_nothing_lacking_nothing_is_said_or_run(system, capfd):
    system.has("apt-get")
    system.as_root()
    machine.offer_to_install([])
    assert machine.install_command([]) is None
    assert system.calls() == []
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("status", [0, 100])
def test_root_refreshes_and_installs_unasked_even_if_the_refresh_fails(system, capfd, status):
    system.has("apt-get", status=status)
    system.as_root()
    machine.offer_to_install([needs.PORTAUDIO])
    assert system.calls() == [
        "apt-get update",
        "apt-get install -y --no-install-recommends libportaudio2",
    ]
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize(("answer", "agreed"), [("y\n", 1), ("\n", 1), ("n\n", 0), ("", 0)])
def test_sudo_runs_only_if_the_user_agrees(system, answer, agreed):
    system.has("dnf", "sudo")
    system.types(answer)
    machine.offer_to_install([needs.PORTAUDIO])
    assert system.calls() == ["sudo dnf install -y portaudio"] * agreed


def test_with_no_terminal_the_command_is_only_printed(system):
    system.has("dnf", "sudo")
    system.types("y\n", terminal=False)
    machine.offer_to_install([needs.PORTAUDIO])
    assert system.calls() == []
    assert "sudo dnf install -y portaudio" in sys.stderr.getvalue()


@pytest.mark.parametrize("platform", ["", "xcb"])
def test_having_no_display_is_a_problem(monkeypatch, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert "DISPLAY is not set" in machine.display_problem()


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("QT_QPA_PLATFORM", "offscreen"),
        ("QT_QPA_PLATFORM", "vnc:size=1280x720"),
        ("WAYLAND_DISPLAY", "wayland-0"),
        ("DISPLAY", "localhost:10.0"),
    ],
)
def test_displays_other_than_local_x_are_taken_on_trust(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    assert machine.display_problem() is None


def test_a_dead_x_servers_socket_is_not_a_display(tmp_path, monkeypatch):
    monkeypatch.setattr(display, "_X_SOCKETS", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":7.0")
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(tmp_path / "X7"))
        server.listen()
        assert machine.display_problem() is None
    assert "DISPLAY is :7.0, but no X server" in machine.display_problem()
