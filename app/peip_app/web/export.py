"""Writes the site."""

import io
import subprocess
import sys
import zipfile
from itertools import chain
from pathlib import Path

from peip.errors import BadInput
from peip.home import data_folder
from peip.registry import load_entry, load_game, registered
from peip_app.web.runtime import runtime_files
from peip_lab.reports.folder import check_folder, write_folder

# In a fresh interpreter, so that only what the page itself imports is listed.
_LIST_MODULES = """
import importlib, sys
importlib.import_module(sys.argv[1])
for name, module in sorted(sys.modules.items()):
    if name.startswith("peip"):
        print(name, module.__file__)
"""


def export_site(game: str, folder: Path) -> None:
    name, sites = load_game(game).name, registered("peip.sites")
    if name not in sites:
        raise BadInput(f"{game} has no site; the games that do are {', '.join(sites)}")
    check_folder(folder)
    site = load_entry(sites[name])
    runtime = list(runtime_files(data_folder() / "downloads"))
    write_folder(folder, chain(runtime, site.files(), [("arena.zip", sources(site.ENTRY))]))


def sources(entry: str) -> bytes:
    command = [sys.executable, "-P", "-X", "utf8", "-c", _LIST_MODULES, entry]
    listed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, _, file in (line.partition(" ") for line in listed.splitlines()):
            ending = "/__init__.py" if file.endswith("__init__.py") else ".py"
            inside = name.replace(".", "/") + ending
            archive.writestr(zipfile.ZipInfo(inside), Path(file).read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
