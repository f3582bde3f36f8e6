import json
from functools import partial

import pytest
from PySide6.QtCore import Qt

from peip.chance import Seed
from peip.encoding import encode
from peip.lineup import Lineup, play_headless
from peip.narrator import Inference
from peip.records.replay import MAX_BYTES
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_app import theme
from peip_app.replays import first_picture
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.window.main_window import MainWindow
from peip_assets import sprites
from peip_lab.storage.store import Store
from support.films import duel, keris, teams
from support.matches import OPEN, ORACLE
from support.window import HeardSpeaker, dispose


@pytest.fixture
def tab(qapp):
    theme.apply(qapp)
    window = MainWindow(Store(), HeardSpeaker())
    window.show()
    yield window.open_tab("replays")
    dispose(window)


def test_a_stored_match_is_found_and_opened_from_the_keyboard(tab, qtbot):
    for indexed in (keris(), duel()):
        Store().keep(indexed.replay)
    tab.enter()
    assert tab.match_list.matches.rowCount() == 2
    qtbot.keyClicks(tab.match_list.search, "steward")
    assert tab.match_list.matches.rowCount() == 1
    qtbot.keyClick(tab.match_list.search, Qt.Key.Key_Return)
    assert tab.viewer.isVisible()
    assert tab.viewer.head.indexed.replay.result.id == keris().replay.result.id


def test_a_replays_art_is_made_over_many_frames_before_its_first_picture(tab, monkeypatch):
    made = []
    for name, make in sprites.MAKERS.items():
        spy = partial(lambda *asked, make: made.append(asked) or make(asked[1]), name, make=make)
        monkeypatch.setitem(sprites.MAKERS, name, spy)
    monkeypatch.setattr(first_picture, "_SECONDS_A_FRAME", 0)  # so one mark to a frame
    tab.open(keris())
    (picture,), frames = tab.viewer.pictures.pictures, 0
    tab.window().grab()
    assert made == []
    while not picture.view.scene(0, picture.overlay):
        tab.viewer._frame()
        frames += 1
    beforehand = set(made)
    made.clear()
    picture.grab()
    assert frames > len(beforehand) > 10
    assert set(made) == beforehand  # each at the very scale that is now asked for


def test_pausing_a_replay_that_has_just_been_opened_shows_it(tab):
    tab.open(keris())
    tab.viewer.pause()
    (picture,) = tab.viewer.pictures.pictures
    assert picture.view.scene(0, picture.overlay)


def test_choosing_a_moment_jumps_to_just_before_it(tab):
    tab.open(duel())
    tab.moments.events.itemActivated.emit(tab.moments.events.item(0))
    assert tab.viewer.head.tick == duel().events()[0][0] - 90


def test_an_inference_is_played_up_to_its_deed_and_drawn_and_luck_is_listed_apart(tab, monkeypatch):
    sure = next(each for each in duel().inferences(0) if each.grounds == "inferred")
    lucky = Inference(5, "A hit", [(5, "9% of it.")], 0.09, "luck")
    monkeypatch.setattr(duel(), "inferences", lambda seat: [] if seat else [lucky, sure])
    tab.open(duel())
    rows = tab.moments.inferences
    texts = [rows.item(row).text() for row in range(rows.count())]
    assert texts[0].endswith(sure.deed)
    assert texts[-2:] == [
        "Not evidence: these may have been luck",
        "0:00.0  tactician: A hit. 9% of it.",
    ]
    rows.itemActivated.emit(rows.item(0))
    tab.viewer.seek(sure.tick)
    own, truth = (each.view.scene(sure.tick, each.overlay) for each in tab.viewer.pictures.pictures)
    assert {mark for sketch in sure.sketches for mark in sketch} <= set(own)
    assert set(sure.reveal) <= set(truth)
    assert sure.reveal[-1] not in own


def test_a_signal_is_shown_through_both_partners_and_then_as_each_saw_it_sent(tab):
    def chosen(row):
        tab.moments.signals.itemActivated.emit(tab.moments.signals.item(row))
        return tab.viewer.head.tick, [each.seat for each in tab.viewer.head.viewpoints]

    tab.open(teams())
    first = teams().tellings[0]
    sender, partner = first.seat, first.seat ^ 1
    assert tab.moments.currentWidget() is tab.moments.signals
    assert chosen(0) == (first.arrival, sorted([sender, partner]))
    assert chosen(1) == (first.tick, [sender])
    assert chosen(2) == (first.tick, [partner])
    assert tab.viewer.toggle.text() == "Run"
    tab.open(duel())
    assert not tab.moments.isTabVisible(tab.moments.indexOf(tab.moments.signals))


def test_space_runs_the_film_from_the_timeline_and_ticks_the_box_in_focus(tab, qtbot):
    tab.open(duel())
    tab.window().activateWindow()
    qtbot.waitUntil(tab.viewer.timeline.hasFocus)
    qtbot.keyClick(tab.viewer.timeline, Qt.Key.Key_Space)
    tab.viewer.belief.setFocus()
    qtbot.keyClick(tab.viewer.belief, Qt.Key.Key_Space)
    assert (tab.viewer.toggle.text(), tab.viewer.belief.isChecked()) == ("Run", False)


def test_a_privileged_agent_with_no_moments_is_not_cleared_and_a_rule_shift_is_marked(tab):
    game = load_game("duel")
    numbers = rule_numbers(game, {"match_ticks": "100", "rule_shift": "true"})
    indexed = IndexedReplay(
        play_headless(Lineup.of(game, ["idle"] * 2, [ORACLE, OPEN]), Seed.of("1"), numbers)
    )
    tab.open(indexed)
    shift = indexed.match.world.shift
    assert tab.moments.currentWidget().item(0).text().startswith("idle (told secrets). Type 2: it")
    assert indexed.events() == [(shift.tick, f"A rule changes unannounced: {shift.name}")]
    assert tab.title.text().endswith("rule shift")


def test_the_panels_are_shown_the_log_up_to_the_playhead(tab, monkeypatch):
    followed = []
    monkeypatch.setattr(tab.panels, "follow", lambda match, lanes: followed.append(match))
    tab.open(duel())
    for tick in (900, 930, 200):
        tab.viewer.seek(tick)
        assert followed[-1].log == [each for each in duel().log if each.tick <= tick] != []


def changed(change):
    def spoil(text):
        change(replay := json.loads(text))
        return json.dumps(replay)

    return spoil


SHORT_SIGHT = {"name": "sight", "level": 2}
DAMAGE = {
    "cut short": (lambda text: text[:2000], "cut short"),
    "oversized": (lambda text: text + " " * MAX_BYTES, "large"),
    "newer": (changed(lambda replay: replay.update(version=99)), "newer release"),
    "no actions": (changed(lambda replay: replay.update(actions=[])), "does not end as"),
    "illegal": (changed(lambda replay: replay["actions"][0]["action"].update(dike=99)), "illegal"),
    "impossible limit": (
        changed(lambda replay: replay["profiles"][0]["limits"].update(apm_limit=-5)),
        "apm_limit",
    ),
    "no such filter": (
        changed(lambda replay: replay["result"]["seats"][0].update(filters=[SHORT_SIGHT])),
        'unknown perturbation "sight"',
    ),
    "no seats": (changed(lambda replay: replay.update(profiles=[])), "damaged"),
}


@pytest.mark.parametrize(("spoil", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_bad_replay_gets_a_message_that_says_what_is_wrong(tab, tmp_path, spoil, message):
    (path := tmp_path / "bad.json").write_text(spoil(encode(keris().replay).decode()))
    tab.open(path)
    assert tab.match_list.problem.isVisible()
    assert message in tab.match_list.problem.text()
    assert tab.match_list.problem.text().startswith(str(path))
    assert tab.viewer.head is None
