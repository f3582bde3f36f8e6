"""The program as a person meets it: its own process, an X server, and real input."""

import json
import signal
import time

import pytest

from peip.records.verification import verify
from peip_lab.storage.store import Store
from support.desktop import alive, eventually, virtual_desktop
from support.duel import GAME
from support.matches import USUAL_ISOLATION, peip
from support.systems import KILL

KEY_IN_WS_PLACE = 25  # an X key code


@pytest.fixture
def desktop():
    with virtual_desktop(1366, 768) as desktop:
        yield desktop


def play_until_stored(desktop, *inputs):
    """Repeat the input until the match is over, so that nothing rests on timing."""

    def stored():
        desktop.xdotool(*inputs)
        time.sleep(0.2)
        return Store().results()

    return Store().replay(eventually(stored)[0].id)


def persons(replay):
    return [a.action for a in replay.actions if a.seat == 0 and a.ruling == "passed"]


def test_a_match_played_with_real_keys_and_mouse_replays_to_the_same_state(desktop):
    with desktop.open("play", "--seed", "3", "--rule", "match_ticks=300") as (process, _):
        desktop.xdotool("mousemove", 500, 300, "keydown", "d")  # held through X's auto-repeat
        replay = play_until_stored(desktop, "click", 1, "click", 3, "key", "q", "e")
        desktop.xdotool("keyup", "d", "key", "ctrl+q")
        assert process.wait(30) == 0
        assert "Traceback" not in process.stderr.read()

    result, actions = replay.result, persons(replay)
    assert [action["direction"] for action in actions if action["kind"] == "move"] == ["e"]
    assert {action.get("ability") for action in actions} == {None, "bolt", "blink", "snare", "ward"}
    assert (result.synthetic, result.complete, result.ticks) == (True, True, 300)
    assert (result.seats[1].isolation, result.seats[1].mode) == ("process", "human-like")
    assert result.seats[1].actions.accepted > 0
    outcome = verify(replay, GAME)
    assert (outcome.ok, outcome.state_hash) == (True, result.state_hash)


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_from_the_start_screen_the_key_in_ws_place_moves_up_on_any_layout(desktop, layout):
    desktop.run("setxkbmap", layout)
    assert layout in desktop.run("setxkbmap", "-query")
    with desktop.open() as (process, _):
        desktop.xdotool("mousemove", 700, 100)
        eventually(lambda: desktop.xdotool("key", "Return") or process.children())
        desktop.xdotool("keydown", KEY_IN_WS_PLACE, "sleep", 6, "keyup", KEY_IN_WS_PLACE)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    (result,) = Store().results()
    assert persons(Store().replay(result.id))[0] == {"kind": "move", "direction": "n"}
    assert (result.seats[0].status, result.seats[0].reason) == ("forfeit", "left the match")


@pytest.mark.parametrize("scale", [1, 1.25, 2])
def test_the_aim_is_the_same_at_any_display_scale(scale):
    arguments = "play", "--vs", "idle", "--rule", "match_ticks=90"
    with (
        virtual_desktop(int(1280 * scale), int(720 * scale)) as desktop,
        desktop.open(*arguments, countdown=False, QT_SCALE_FACTOR=str(scale)),
    ):
        replay = play_until_stored(
            desktop, "mousemove", int(400 * scale), int(300 * scale), "click", 1
        )
    # The view is 960 by 640, centred in the 688 rows that the header leaves.
    assert (persons(replay)[0]["x"], persons(replay)[0]["y"]) == pytest.approx((400, 244), abs=1)


@pytest.mark.parametrize("ending", ["close", "destroy", signal.SIGTERM, KILL])
def test_however_the_window_ends_it_leaves_no_process(desktop, ending):
    with desktop.open("play") as (process, window):
        children = eventually(lambda: process.children(recursive=True))
        if ending == "close":
            eventually(
                lambda: desktop.xdotool("mousemove", 9, 99, "key", "ctrl+q") or not alive(process)
            )
        elif ending == "destroy":
            desktop.xdotool("windowclose", window)
        else:
            process.send_signal(ending)
        process.wait(30)
        assert eventually(lambda: not any(map(alive, children)), seconds=10)


def test_the_javascript_starter_finishes_a_live_match(desktop, tmp_path):
    agent = json.loads(peip("new-agent", tmp_path / "mine.js", "--json").stdout)["agent"]
    with desktop.open("play", "--vs", agent, "--rule", "match_ticks=240", countdown=False):
        (result,) = eventually(Store().results)
    assert (result.complete, result.seats[1].isolation) == (True, USUAL_ISOLATION)
    assert result.seats[1].actions.accepted > 0
