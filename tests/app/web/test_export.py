import io
import shutil
import subprocess
import sys
import zipfile

import pytest

from peip.errors import BadInput
from peip_app.web import export
from peip_app.web import keris as site


def test_the_exported_sources_play_with_nothing_but_msgspec(tmp_path):
    with zipfile.ZipFile(io.BytesIO(export.sources(site.ENTRY))) as archive:
        archive.extractall(tmp_path)
    shutil.copytree(sys.modules["msgspec"].__path__[0], tmp_path / "msgspec")
    program = (
        f"from {site.ENTRY} import Page\n"
        "class Blocked: read = write = lambda *_: None\n"
        "page = Page('1', None, Blocked(), False)\n"
        "page.press('commit'); print(ascii(page.frame(9)))"
    )
    shown = subprocess.check_output([sys.executable, "-S", "-E", "-c", program], cwd=tmp_path)
    assert b"Tide 2 of 12" in shown


def test_a_game_with_no_site_is_refused(tmp_path):
    with pytest.raises(BadInput, match="duel has no site; the games that do are keris"):
        export.export_site("duel", tmp_path / "site")


def test_without_npm_the_export_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BadInput, match=r"install Node\.js"):
        export.export_site("keris", tmp_path / "site")
