"""Readies the machine and `.venv` for play.py and check.py.

Those two and this file keep to Python 3.6's syntax, so that an old Python gets as far as
being told that it is too old.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"PEIP Arena needs Python 3.11 or newer, and this is {sys.version.split()[0]}.\n"
        "Get one from your package manager or python.org, and run this script with it."
    )

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent

sys.path.insert(0, str(ROOT / "app"))  # Nothing is installed yet.
from peip_app import machine  # noqa: E402


class SetupError(Exception):
    """Setup cannot go on. The message is for the user."""


class Environment:
    """A repository's `.venv`, with the project installed in it, editable."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.programs = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.programs / ("python.exe" if os.name == "nt" else "python")
        self._config = self.folder / "pyvenv.cfg"
        self._log = self.folder / "install.log"
        self._receipt = self.folder / "installed.json"  # Exists only after a whole install.
        self._birthplace = self.folder / "birthplace"

    def is_current(self, extras: Collection[str]) -> bool:
        """Runs on every launch, so it reads two small files and starts no process."""
        try:
            receipt = json.loads(self._receipt.read_bytes())
            return receipt["inputs"] == self._inputs() and set(extras) <= set(receipt["extras"])
        except (OSError, ValueError, KeyError):
            return False

    def install(self, extras: Collection[str]) -> None:
        """Creates or repairs the environment as needed, then installs the project."""
        self._refuse_to_touch_other_files()
        say(f"Setting up {self.folder}. The first time takes a minute or two.")
        self._receipt.unlink(missing_ok=True)
        if self._has_moved() or not self._succeeds("-c", "import tomllib"):  # New in 3.11.
            self._create()
        self._birthplace.write_bytes(bytes(self.root))
        self._forget_half_installed_packages()
        if not self._succeeds("-m", "pip", "--version"):
            self._run_logged("ensurepip", "--default-pip")  # or `pip` would be the system's
        project = f".[{','.join(extras)}]" if extras else "."
        receipt = {"inputs": self._inputs(), "extras": list(extras)}
        self._run_logged("pip", "install", "--no-input", "--editable", project)
        self._keep_source_paths_ascii()
        self._receipt.write_text(json.dumps(receipt), encoding="utf-8")

    def _inputs(self) -> list[str]:
        """A change to any of these calls for another install."""
        pyproject = (self.root / "pyproject.toml").read_text(encoding="utf-8")
        return [str(self.root), str(self.python.resolve(strict=True)), pyproject]

    def _refuse_to_touch_other_files(self) -> None:
        if self._config.is_file() or not os.path.lexists(self.folder):
            return
        if not self.folder.is_dir() or any(self.folder.iterdir()):
            raise SetupError(
                f"{self.folder} is not a virtual environment. Move it away and run this again."
            )

    def _has_moved(self) -> bool:
        # The programs in a virtual environment name its interpreter by absolute path.
        return self._birthplace.exists() and self._birthplace.read_bytes() != bytes(self.root)

    def _create(self) -> None:
        import venv  # Slow to import, and most launches never get here.

        # pyvenv.cfg comes first and stays, so that an interrupted attempt is recognised as ours.
        self.folder.mkdir(exist_ok=True)
        self._config.touch()
        for entry in set(self.folder.iterdir()) - {self._config, self._birthplace}:
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        venv.create(self.folder, symlinks=os.name != "nt")

    def _forget_half_installed_packages(self) -> None:
        # pip trusts any package that has metadata, but writes INSTALLER only once it is unpacked.
        for metadata in self._in_site_packages("*.dist-info"):
            if not (metadata / "INSTALLER").exists():
                shutil.rmtree(metadata)

    def _keep_source_paths_ascii(self) -> None:
        # An editable install writes its .pth file in UTF-8, but Python 3.11 reads it in the
        # locale's encoding, and may die at startup. A relative path has no accents in it.
        if bytes(self.root).isascii():
            return
        for file in self._in_site_packages("*peip*.pth"):
            relative = os.fsencode(os.path.relpath(self.root, file.parent))
            file.write_bytes(file.read_bytes().replace(bytes(self.root), relative))

    def _in_site_packages(self, pattern: str) -> list[Path]:
        library = "Lib" if os.name == "nt" else "lib/*"
        return list(self.folder.glob(f"{library}/site-packages/{pattern}"))

    def _succeeds(self, *arguments: str) -> bool:
        try:
            return subprocess.run([self.python, *arguments], capture_output=True).returncode == 0
        except OSError:
            return False

    def _run_logged(self, module: str, *arguments: str) -> None:
        command = [str(self.python), "-m", module, *arguments]
        environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
        with self._log.open("wb") as log:
            done = subprocess.run(
                command,
                cwd=self.root,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        if done.returncode != 0:
            raise SetupError(
                f"{module} failed:\n  {gist(self._log.read_text('utf-8', 'replace'))}\n"
                f"Its whole output is in {self._log}. Run this again to retry."
            )


def gist(log: str) -> str:
    """The one line of a failed pip's output that says most."""
    if "connection broken by" in log and "No matching distribution" in log:
        return "The package index cannot be reached. Is this machine online?"
    lines = [line.strip() for line in log.splitlines() if line.strip()]
    errors = [line for line in lines if line.startswith("ERROR:") or "Error: " in line]
    return (errors or lines or ["It gave no reason."])[-1]


def prepare(purposes: Collection[str], extras: Collection[str] = ()) -> Environment:
    """Offers the system packages that `purposes` need, and brings `.venv` up to date.

    A lack that remains is left to whatever needs it: a headless match needs no window.
    """
    environment = Environment(ROOT)
    current = environment.is_current(extras)
    lacking = machine.lacks(purposes if current else [*purposes, "setup"])

    # Whoever chose to play in silence is not asked again at every launch.
    sound_was_offered = environment.folder / "sound-was-offered"
    if sound_was_offered.exists() and all(lack.purpose == "sound" for lack in lacking):
        if lacking:
            say(machine.describe(lacking))
    else:
        machine.offer_to_install(lacking)

    if not current:
        if machine.lacks(["setup"]):
            raise SetupError("Python cannot set up a virtual environment until it has ensurepip.")
        environment.install(extras)
    if lacking and machine.lacks(["sound"]):
        sound_was_offered.touch()
    return environment


def run(command: Sequence[str], cwd: Path | None = None) -> int:
    """Like `subprocess.call`, but on Ctrl-C the child gets the time to tidy up."""
    process = subprocess.Popen(command, cwd=cwd)
    try:
        return process.wait()
    finally:
        process.wait()


def say(message: str) -> None:
    """Standard output belongs to the command that follows, which may be writing JSON."""
    print(message, file=sys.stderr)


def exit_with(main: Callable[[list[str]], int]) -> NoReturn:
    """Runs a script's `main`, with a message where there would be a traceback."""
    try:
        sys.exit(main(sys.argv[1:]))
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot go on: {error}")
    except KeyboardInterrupt:
        say("\nInterrupted.")
        sys.exit(130)
