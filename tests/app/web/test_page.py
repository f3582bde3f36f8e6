"""The page's Python, run natively: which game it shows, and what it keeps."""

import json

import pytest

from peip_app.views.keris.view import GUARD_SECONDS
from peip_app.web.keris.page import Page
from peip_assets.sound.recipes import KERIS
from peip_assets.ys.pictures import NAMES
from support.keris import FIRST_FORMAT_SAVE, controls_for, play
from support.scenes import flattened, from_json

KEY = "peip-keris:1"


class Storage(dict):
    full = False
    read = dict.get

    def write(self, key, text):
        if not self.full:
            self[key] = text
        return not self.full

    def remove(self, key):
        self.pop(key, None)


class Tab:
    def __init__(self, storage, seed=None, tab_seed=None):
        self.page, self.frames = Page(seed, tab_seed, storage, False), []
        self.wait(0)

    def wait(self, seconds):
        self.frames.append(frame := json.loads(self.page.frame(seconds)))
        self.shown = frame.get("shown") or self.shown
        return self

    def press(self, *controls):
        for control in controls:
            self.page.press(control)
        return self.wait(0)

    def face_a_tide(self, *controls):
        return self.press(*controls, "commit").wait(2).wait(60)

    def lose(self):
        while not self.shown["result"]:
            self.face_a_tide("gate")
        return self

    @property
    def at(self):
        return self.shown["seed"], self.shown["tick"]

    @property
    def notices(self):
        return " ".join(self.shown["notices"])


@pytest.fixture
def storage():
    Tab(storage := Storage(), "1").face_a_tide("quarry_more")
    return storage


def test_a_sinking_has_the_desktops_states_and_asks_only_for_what_is_exported():
    desktop, tab = play("greedy", seed="2"), Tab(Storage(), "2")
    hashes = [tab.face_a_tide(*controls).shown["hash"] for controls in controls_for(desktop)]
    assert hashes == [state for _, state in desktop.checkpoints]
    sounds = {name for frame in tab.frames for name in frame["sounds"]}
    assert {"surf", "flood", "toll"} <= sounds <= set(KERIS)
    marks = [
        mark for each in tab.frames for mark in flattened(from_json(json.dumps(each["marks"])))
    ]
    assert {type(mark).__name__ for mark in marks} == {"Sprite", "Box", "Group"}  # and no text
    assert {mark.name for mark in marks if hasattr(mark, "name")} <= set(NAMES)


@pytest.mark.parametrize("bot", ["steward", "greedy"])
def test_a_reload_at_any_point_shows_all_that_was_shown(bot):
    tab = Tab(storage := Storage(), "3")
    for controls in controls_for(play(bot, seed="3")):
        assert tab.press(*controls).shown == Tab(Storage(storage)).shown
        tab.press("commit")
        in_mid_tide = Tab(Storage(storage))
        assert in_mid_tide.shown == tab.wait(60).shown
    assert tab.shown["result"]


def test_another_seed_leaves_the_first_game_to_come_back_to(storage):
    assert Tab(storage, "2").at == ("2", 0)
    assert Tab(storage).at == ("2", 0)
    assert Tab(storage, "1").at == ("1", 1)


def test_a_reloaded_tab_has_its_own_game_unless_that_was_given_up_in_another(storage):
    Tab(storage, "2")
    assert Tab(storage, tab_seed="1").at == ("1", 1)
    (other := Tab(storage, "1")).page.restart()
    assert Tab(storage, tab_seed="1").at == other.wait(0).at != ("1", 0)


def test_a_press_in_a_tab_that_has_fallen_behind_only_brings_it_up_to_date(storage):
    older, newer = Tab(storage), Tab(storage).face_a_tide("gate").face_a_tide()
    assert older.press("commit").shown["board"] == newer.shown["board"]
    assert "another tab" in older.notices
    assert (older.face_a_tide().at, older.notices, Tab(storage).at) == (("1", 4), "", ("1", 4))


def test_a_save_of_the_first_format_opens_whole_and_its_page_cannot_roll_it_back():
    storage = Storage({"peip-keris": FIRST_FORMAT_SAVE})
    assert Tab(storage).shown["hash"] == "c239c2957c06508b33bda114a8a1df7e"
    assert Tab(storage).face_a_tide().at == ("1", 3)
    storage["peip-keris"] = FIRST_FORMAT_SAVE
    assert Tab(storage).at == Tab(storage, "1").at == ("1", 3)


def test_a_save_of_the_first_format_waits_while_another_seed_is_played():
    Tab(storage := Storage({"peip-keris": FIRST_FORMAT_SAVE}), "2").face_a_tide()
    assert Tab(storage, "1").at == ("1", 2)


@pytest.mark.parametrize(
    "damage",
    [
        {"seed": ""},
        {"plans": [7]},
        {"plans": [{"kind": "plan", "farm": 99}]},
        {"plans": [{"kind": "plan"}] * 13},
        {"version": "two"},
        "{",
        "null",
        "\ud800",
        '{"more":' + "[" * 9999,
    ],
    ids=lambda damage: ascii(damage)[:30],
)
def test_a_damaged_save_is_said_to_be_so_and_a_new_game_is_kept(storage, damage):
    whole = json.loads(storage[KEY])
    storage[KEY] = damage if isinstance(damage, str) else json.dumps(whole | damage)
    tab = Tab(storage, "1")
    assert (tab.at, tab.notices) == (("1", 0), "The saved game was damaged, so this is a new one.")
    tab.face_a_tide()
    assert Tab(storage).at == ("1", 1)


def test_a_draft_that_is_not_legal_costs_only_the_draft(storage):
    shown = Tab(storage).shown
    storage[KEY] = json.dumps(json.loads(storage[KEY]) | {"draft": {"kind": "plan", "farm": 99}})
    assert Tab(storage).shown == shown


@pytest.mark.parametrize("seed", [None, "1"])
@pytest.mark.parametrize("change", [{"version": 3, "plans": "anything"}, {"rules": "others"}])
def test_a_save_from_another_version_is_left_untouched(storage, change, seed):
    already_open = Tab(storage)
    storage[KEY] = theirs = json.dumps(json.loads(storage[KEY]) | change)
    tab = Tab(storage, seed)
    assert "another version" in tab.notices
    for each in tab, already_open:
        each.face_a_tide().page.restart()
    assert storage[KEY] == theirs


def test_full_storage_is_said_and_never_rolls_the_game_back(storage):
    tab, storage.full = Tab(storage), True
    assert tab.face_a_tide().face_a_tide().at == ("1", 3)
    assert "cannot be saved" in tab.notices
    storage.full = False
    assert (tab.press("gate").notices, Tab(storage).at) == ("", ("1", 3))


def test_a_seed_that_is_no_seed_is_said_and_the_saved_game_goes_on(storage):
    tab = Tab(storage, "x" * 999)
    assert (tab.at, "a seed is 1 to" in tab.notices) == (("1", 1), True)


def test_the_result_gives_way_to_a_new_game_but_not_to_drumming(storage):
    tab = Tab(storage).lose()
    for _ in range(4):
        assert tab.press("commit").wait(GUARD_SECONDS / 2).shown["result"]
    seed, tick = tab.wait(GUARD_SECONDS).press("commit").at
    assert (len(seed), tick, Tab(storage).at) == (32, 0, (seed, 0))
    assert KEY not in storage
