"""The page's Python, run natively. `scripts/check_web.py` runs it in a browser."""

import io
import json
import shutil
import subprocess
import sys
import zipfile

import msgspec
import pytest

from peip.errors import BadInput
from peip_app.web import export
from peip_app.web import keris as site
from peip_app.web.keris.page import Page
from peip_assets.sound.recipes import KERIS
from peip_assets.ys.pictures import NAMES
from support.keris import play
from support.matches import Scripted
from support.scenes import flattened, from_json


def face_a_tide(page):
    """Returns the frames from the press until all has been shown."""
    page.press("Space")
    frames = [json.loads(page.frame(0))]
    while frames[-1]["state"]["busy"]:
        frames.append(json.loads(page.frame(1)))
    return frames


def to_the_end(page):
    frames = []
    while not page.match.over:
        frames += face_a_tide(page)
    return frames


@pytest.fixture
def saved():
    return face_a_tide(Page("1", None, False))[-1]["saved"]


def test_a_game_in_the_page_ends_in_the_desktops_state_and_asks_only_for_what_is_exported():
    frames = to_the_end(page := Page("1", None, False))
    desktop = play(Scripted(lambda seen: page.match.actions[seen.tick].action))
    assert frames[-1]["state"]["hash"] == desktop.state_hash()
    assert {"surf", "flood", "toll"} <= {name for each in frames for name in each["sounds"]}
    for frame in frames:
        marks = msgspec.to_builtins([*flattened(from_json(json.dumps(frame["marks"])))])
        assert set(frame["sounds"]) <= {*KERIS, "denied"}
        assert {mark["name"] for mark in marks if mark["type"] == "Sprite"} <= set(NAMES)
        assert {mark["type"] for mark in marks} <= {"Sprite", "Box", "Text", "Row", "Group"}


@pytest.mark.parametrize(("seed", "tick"), [(None, 1), ("1", 1), ("2", 0)])
def test_a_reloaded_page_goes_on_unless_another_seed_is_asked_for(saved, seed, tick):
    match = Page(seed, saved, False).match
    assert (match.seed.text, match.tick) == (seed or "1", tick)


@pytest.mark.parametrize("damage", [{"seed": ""}, {"rules": "older"}, {"plans": [7]}])
def test_a_saved_game_that_is_damaged_or_from_other_rules_gives_a_new_one(saved, damage):
    match = Page(None, json.dumps(json.loads(saved) | damage), False).match
    assert (match.tick, match.seed.sealed) == (0, True)


def test_a_finished_game_gives_way_to_a_new_one_on_a_key_or_a_reload():
    finished = to_the_end(page := Page("1", None, False))[-1]["saved"]
    assert (page.press("Space"), page.match.over) == (True, True)  # the result has only just come
    page.frame(1)
    assert (page.press("F5"), page.press("Q"), page.match.over) == (False, True, True)
    assert (page.press("Space"), page.match.tick) == (True, 0)
    assert Page(None, finished, False).match.tick == 0


def test_the_exported_sources_play_with_nothing_but_msgspec(tmp_path):
    with zipfile.ZipFile(io.BytesIO(export.sources(site.ENTRY))) as archive:
        archive.extractall(tmp_path)
    shutil.copytree(sys.modules["msgspec"].__path__[0], tmp_path / "msgspec")
    program = f"from {site.ENTRY} import Page; print(Page('1', None, False).frame(0))"
    shown = subprocess.check_output([sys.executable, "-S", "-E", "-c", program], cwd=tmp_path)
    assert json.loads(shown)["state"]["hash"] == Page("1", None, False).match.state_hash()


def test_an_export_holds_every_file_that_the_page_asks_for(tmp_path, monkeypatch):
    monkeypatch.setattr(export, "runtime_files", lambda cache: ())
    export.export_site("keris", folder := tmp_path / "site")
    assets = json.loads((folder / "assets.json").read_bytes())
    wanted = [f"art/{name}.png" for name in assets["art"]] + ["index.html", "main.js"]
    wanted += [f"sound/{name}.wav" for name in assets["sounds"]]
    assert all((folder / name).stat().st_size for name in wanted)
    with zipfile.ZipFile(folder / "arena.zip") as archive:
        assert assets["entry"].replace(".", "/") + ".py" in archive.namelist()


def test_a_game_with_no_site_is_refused(tmp_path):
    with pytest.raises(BadInput, match="duel has no site; the games that do are keris"):
        export.export_site("duel", tmp_path / "site")


def test_without_npm_the_export_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BadInput, match=r"install Node\.js"):
        export.export_site("keris", tmp_path / "site")
