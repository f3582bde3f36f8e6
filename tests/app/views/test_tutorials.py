"""The tutorials, taken from start to finish by scripted pupils."""

import pytest

from peip_games.duel.rules.geometry import TICK_RATE
from support.tutorials import take_tutorial


def seen_to_happen(person, mine):
    return {event.kind for event in person.events if event.mine == mine}


def test_the_duels_tutorial_asks_for_every_deed_in_turn():
    person, _ = take_tutorial("duel")
    assert person.pupil.read == [
        *("right", "up", "down", "left", "bolt", "blink", "snare", "ward", "gather", "bank"),
        *("score", "listen", "follow", "hide", "search", "raid", "bank", "score"),
        *("knockout", "loot"),
    ]


@pytest.mark.parametrize(
    ("seed", "first"),
    [
        (None, ()),
        ("1", ()),
        ("2", ()),
        (None, ("raid", "bank", "knockout")),
        (None, ("search", "fill")),
        ("3", ("knockout", "fill", "search", "ward")),
        ("4", ("raid",)),
    ],
)
def test_the_duel_is_taught_on_any_map_whatever_is_done_first(seed, first):
    person, match = take_tutorial("duel", seed, first)
    assert person.view.status().taught
    assert match.tick < 150 * TICK_RATE
    assert seen_to_happen(person, True) >= {"bolt", "blink", "snare", "ward", "bank", "raid"}
    assert any(each.kind == "knockout" and each.count for each in person.events)
    assert {"score", "listen", "follow", "hide", "loot"} <= set(person.pupil.read)
    assert not seen_to_happen(person, False) & {"bolt", "snare", "alarm"}  # it was gentle


def test_the_tutorial_for_teams_ends_with_signals_and_a_hoard_opened_together():
    person, match = take_tutorial("duel-teams")
    assert person.view.status().taught
    ending = [deed for deed in person.pupil.read if deed != "explore"][-6:]
    assert ending == ["loot", "signal", "flick", "call", "read_pin", "open"]
    assert "hoard" in seen_to_happen(person, True)
    assert {
        each.action.sign
        for each in match.actions
        if each.seat == 1 and hasattr(each.action, "sign")
    } == {"going"}
    assert not seen_to_happen(person, False) & {"bolt", "snare", "alarm"}


def test_a_pupil_who_is_knocked_out_is_still_taught():
    person, _ = take_tutorial("duel", opponent="greedy")
    assert "knockout" in seen_to_happen(person, True)
    assert person.view.status().taught


@pytest.mark.parametrize("seed", [None, "1", "2"])
@pytest.mark.parametrize("first", [(), ("commit",) * 3, ("hire", "gate", "take", "commit", "take")])
def test_keris_is_taught_with_no_lesson_unread_whatever_is_pressed_first(seed, first):
    person, match = take_tutorial("keris", seed, first)
    assert person.view.status().taught
    assert {"dike_more", "farm_more", "gate", "hire", "commit"} <= set(person.pupil.read)
    assert match.world.city.dry == 5


def test_a_pupil_of_keris_really_hires_a_worker():
    _, match = take_tutorial("keris")
    assert match.world.city.workers == match.numbers.workers + 1
