"""Pyodide, and msgspec built for it. Both are fetched once, from the user's own npm and pip."""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

from peip.errors import BadInput, printable
from peip.textfile import make_folder

PYODIDE = "314.0.8"
MSGSPEC = "0.23.0"  # from PyPI, since Pyodide's npm package holds no wheels
_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_WHEEL = f"msgspec-{MSGSPEC}.zip"


def runtime_files(cache: Path) -> Iterator[tuple[str, bytes]]:
    folder = cache / f"pyodide-{PYODIDE}"
    if not (folder / _WHEEL).exists():
        _fetch(folder)
    yield from ((f"pyodide/{name}", (folder / name).read_bytes()) for name in _FILES)
    yield "msgspec.zip", (folder / _WHEEL).read_bytes()


def _fetch(folder: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise BadInput("a site needs Pyodide, which is fetched with npm; install Node.js")
    make_folder(folder)
    with tempfile.TemporaryDirectory() as scratch:
        _run("npm", [npm, "pack", f"pyodide@{PYODIDE}", "--ignore-scripts"], scratch)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            for name in _FILES:
                member = archive.extractfile(f"package/{name}")
                (folder / name).write_bytes(member.read() if member else b"")
        built = json.loads((folder / "pyodide-lock.json").read_bytes())["info"]
        platform = f"pyemscripten_{built['abi_version']}_wasm32"
        target = "--platform", platform, "--python-version", built["python"]
        download = [sys.executable, "-m", "pip", "download", f"msgspec=={MSGSPEC}"]
        _run("pip", [*download, "--no-deps", "--only-binary=:all:", *target], scratch)
        # Last, because it marks the rest as whole.
        shutil.move(next(Path(scratch).glob("*.whl")), folder / _WHEEL)


def _run(name: str, command: list[str], folder: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = printable(done.stderr.strip().rpartition("\n")[2], 200)
        raise BadInput(f"{name} could not fetch what a site needs; is the network up? {said}")
