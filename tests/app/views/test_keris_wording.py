"""What Kêr-Is tells a player is true of what then happens, and leaves nothing out."""

import random
import re

import pytest

from peip import Briefing, Limits
from peip.scene import Text
from peip.view import Press, settle
from peip.view_loading import default_settings
from peip_app.views.keris.panels import BUTTONS
from peip_app.views.keris.view import KerIsView
from peip_assets import lettering
from peip_games.keris.rules import Numbers
from peip_games.keris.rules.world import new_world, step
from support.keris import seen_in
from support.scenes import marks_of, words

EDITS = [control for control in BUTTONS if control != "commit"]
RULES = [
    Numbers(),
    Numbers(dike=45, gold=60, offers=10),
    Numbers(dike=45, doomed_tide=3, wrong_percent=0, first_tide=0),
]


def begin(numbers, seed):
    briefing = Briefing(game="keris", seat=0, rules=numbers, limits=Limits(), agent_seed=0)
    view, world = KerIsView(briefing, default_settings(KerIsView)), new_world(seed, numbers)
    view.see(seen_in(world))
    return view, world


def tides(numbers):
    """Of careless games: the board and the city before each, the plan, and the same after it."""
    chance = random.Random(0)
    for seed in range(40):
        view, world = begin(numbers, str(seed))
        while not world.over:
            for control in (*chance.choices(EDITS, k=4), "commit"):
                view.handle(Press(control))
            before, city, plan = view.board(), world.city, view.next_action()
            step(world, plan)
            view.see(seen_in(world))
            settle(view)
            yield before, city, plan, view, world


def figure(lines, pattern):
    return sum(int(found[1]) for line in lines if (found := re.search(pattern, line.text)))


def test_the_goal_and_the_climb_are_on_screen_by_the_games_own_numbers():
    shown = words(begin(Numbers(first_tide=10, rise=50), "1")[0])
    assert any(line.startswith("Goal: survive 12 tides, 10 to 60 ells high.") for line in shown)
    assert "Final tide, about 60" in shown


def test_a_forecast_that_cannot_happen_is_called_off_and_is_not_drawn():
    shown = words(begin(Numbers(), "1")[0])
    assert [line for line in shown if re.search(r"Forecast|Sea \d|both allow", line)] == [
        "Sea 18 to 23",
        "Forecast 24 is off: it can miss by up to 6.",
        "Surges and forecast both allow 18 to 23.",
    ]


@pytest.mark.parametrize("numbers", RULES)
def test_no_tide_is_outside_its_range_or_worse_than_its_worst(numbers):
    ends, floods = set(), set()
    for before, _, plan, _, world in tides(numbers):
        gauge, last = before.planning.gauges[0], world.last
        sea = last.height + plan.gate * numbers.gate_surge
        assert gauge.low <= sea <= gauge.high
        assert last.flooded <= before.planning.risk.worst
        assert not (last.flooded and "whatever" in before.planning.preview[0].text)
        ends |= {end for end in ("low", "high") if getattr(gauge, end) == sea}
        floods.add(last.flooded and last.flooded == before.planning.risk.worst)
    assert (ends, floods) == (
        {"low", "high"},
        {False, True},
    )  # so the bounds are no wider than need be


@pytest.mark.parametrize("numbers", RULES)
def test_every_worker_coin_and_stone_is_accounted_for(numbers):
    for before, city, plan, view, world in tides(numbers):
        if world.over or not world.city.workers:
            continue
        news, preview, after = view.board().news, before.planning.preview, world.city
        starved = figure(news, r"want of food: (\d+)")
        gone = (
            starved + figure(news, r"lost with them: (\d+)") + figure(news, r"(\d+) workers follow")
        )
        assert after.workers == city.workers + figure(news, r"new worker.* (\d+)") // 24 - gone

        bought, hired = figure(news, r"(\d+) gold went"), figure(news, r"new worker.* (\d+)")
        gift = 18 * (plan.deal == "take" and "gold" in before.stranger.gift)
        assert after.gold == city.gold + gift + figure(news, r"earned (\d+)") - bought - hired

        idle, laid = (
            figure(news, r"want of stone: (\d+)"),
            city.stone + 2 * plan.quarry - after.stone,
        )
        assert laid == 2 * (plan.dike - idle)
        assert figure(news, r"no job: (\d+)") == city.workers - plan.quarry - plan.farm - plan.dike

        foreseen = [r"(\d+) will leave", r"food: –?(\d+) gold", r"(?:to lay:|Idle:) (\d+)"]
        assert [figure(preview, each) for each in foreseen] == [starved, bought, idle]
        told = " ".join(line.text for line in news)
        reshared = any(
            getattr(view.draft, n) != getattr(plan, n) for n in ("quarry", "farm", "dike")
        )
        assert ("shut again" in told, "anew" in told) == (plan.gate, reshared)


def test_the_preview_and_the_outlook_fit_their_cards():
    widths = {}
    for before, *_ in tides(RULES[1]):
        assert len(before.planning.preview) <= 4
        widths |= {line.text: 19 for line in before.planning.preview}
        widths |= {line.text: 18 for line in before.planning.outlook}
    sizes = {
        mark.text: mark.size for mark in marks_of(begin(Numbers(), "1")[0]) if type(mark) is Text
    }
    assert (
        sizes["The dike holds, whatever the surge."],
        sizes["Surges and forecast both allow 18 to 23."],
    ) == (19, 18)
    assert [text for text, size in widths.items() if lettering.cut(text, size, 292) != text] == []
