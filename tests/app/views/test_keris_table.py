import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from peip_app.views.keris.marks import Stamp, Words
from peip_app.views.keris.panels import BUTTONS
from peip_app.views.keris.table import CONTROLS, Table
from peip_assets.ys.layout import DIKE_HEIGHT, ELL, PANELS_TOP, level
from peip_assets.ys.pictures import NAMES
from peip_games.keris.host import KerIs
from peip_games.keris.rules import TIDES, Numbers, Plan, work
from peip_games.keris.rules.city import VOICES, Offer
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import SURGES
from peip_games.keris.rules.world import new_world, step
from support.keris import seen_in

NUMBERS = Numbers()
FIRST = seen_in(new_world("1", NUMBERS))
TEMPTED = replace(FIRST, offer=Offer("wall", 5, "warm"), can_hire=True)
EDITS = [control for control in BUTTONS if control != "commit"]


def table_at(seen, coach=False):
    table = Table(NUMBERS, {name: keys[0] for name, (_, keys) in CONTROLS.items()}, coach)
    table.see(seen)
    return table


def planned(table, *controls):
    for control in (*controls, "commit"):
        table.press(control)
    return table.next_action()


def words(table):
    return [mark.text for mark in table.marks() if isinstance(mark, Words)]


def stamps(table):
    return {mark.picture: mark for mark in table.marks() if isinstance(mark, Stamp)}


@given(st.lists(st.sampled_from(EDITS), max_size=40), st.integers(0, 14), st.booleans())
def test_no_presses_can_make_an_illegal_plan(controls, workers, tempted):
    seen = replace(TEMPTED if tempted else FIRST, city=replace(FIRST.city, workers=workers))
    assert KerIs().objection(seen, planned(table_at(seen), *controls)) is None


@pytest.mark.parametrize("control", EDITS)
def test_a_click_on_a_button_does_what_its_key_does(control):
    table, (left, top, width, height) = table_at(TEMPTED), BUTTONS[control]
    table.pointer = left + width / 2, top + height / 2
    first = ["take"] * (control == "refuse")
    clicked = planned(table, *first, "click")
    assert clicked == planned(table_at(TEMPTED), *first, control)
    assert clicked != planned(table_at(TEMPTED), *first)


def test_the_preview_shows_what_the_public_rules_make_of_the_plan():
    table = table_at(TEMPTED)
    city = work(TEMPTED.city, TEMPTED.offer, planned(table, "gate", "take"), NUMBERS)
    preview = words(table)[words(table).index("This plan gives") + 1 :]
    assert preview[:4] == [str(each) for each in (city.dike, city.stone, city.food, city.gold)]


@pytest.mark.parametrize("voice", VOICES)
def test_the_strangers_voice_is_heard_and_shown(voice):
    world, table = new_world("1", NUMBERS), table_at(FIRST)
    step(world, Plan())
    table.see(replace(seen_in(world), offer=Offer("gold", 5, voice)))
    assert voice in table.advance(60)
    assert f"The voice is {voice}." in words(table)
    assert f"stranger-{voice}" in stamps(table)


def test_a_double_press_faces_only_one_tide():
    world, table = new_world("1", NUMBERS), table_at(FIRST)
    step(world, planned(table))
    table.see(seen_in(world))
    assert planned(table) is None
    table.advance(0.1)
    assert table.busy
    assert f"Tide 1 of {TIDES}" in words(table)


def test_a_rejected_plan_is_explained_and_can_be_made_again():
    table = table_at(FIRST)
    planned(table)
    assert table.see(replace(FIRST, rejected=("no deal was offered",))) == ["denied"]
    assert "no deal was offered" in words(table)
    assert table.next_action() is None


def test_a_flooded_district_subsides_and_the_others_stand():
    dry = stamps(table_at(FIRST))
    wet = stamps(table_at(replace(FIRST, city=replace(FIRST.city, dry=3))))
    sunken = [wet[f"district-{n}"].y > dry[f"district-{n}"].y for n in range(5)]
    assert sunken == [True, True, False, False, False]


def test_the_highest_sea_and_a_dike_well_above_it_are_drawn_to_scale():
    highest = usual_height(TIDES - 1, NUMBERS) + max(SURGES) + NUMBERS.gate_surge + 10
    table = table_at(replace(FIRST, city=replace(FIRST.city, dike=highest)))
    top = stamps(table)["dike"].y - DIKE_HEIGHT / 2
    assert top == pytest.approx(level(0) - highest * ELL)
    assert 80 < top < PANELS_TOP
    assert set(stamps(table)) <= set(NAMES)


def test_the_lessons_end_once_each_has_been_acted_on():
    table = table_at(TEMPTED, coach=True)
    sharing, *_, stranger = (lesson for _, lesson in table.lessons)
    assert stranger in words(table)
    table.press("refuse")
    assert sharing in words(table)
    planned(table, "farm_more", "gate")
    assert table.lessons == []


def test_the_coach_says_to_shut_a_gate_that_would_let_the_sea_in():
    table = table_at(replace(FIRST, forecast=23), coach=True)
    table.press("gate")
    assert any("Shut it" in line for line in words(table))
    table.press("gate")
    assert not any("Shut it" in line for line in words(table))


def after_a_tide(height, plan):
    world, table = new_world("1", NUMBERS), table_at(FIRST)
    world.tides[0] = replace(world.tides[0], height=height)
    step(world, plan)
    table.see(seen_in(world))
    table.advance(60)
    return table


@pytest.mark.parametrize(
    ("height", "gate", "sea", "outcome"),
    [
        (23, False, "23", "The dike held. Wear leaves the dike at 22."),
        (23, True, "23 + gate 7 = 30", "Districts flooded: 2. Wear leaves the dike at 22."),
        (40, False, "40", "Districts flooded: 5."),  # still there once the city has sunk
    ],
)
def test_a_tides_report_adds_up(height, gate, sea, outcome):
    shown = words(after_a_tide(height, Plan(2, 4, 3, gate)))
    assert {f"Tide 1 reached {sea}, against a dike of 26.", outcome} <= set(shown)


def test_the_surges_are_counted_off_unless_some_tides_were_not_seen():
    table = after_a_tide(usual_height(0, NUMBERS) - 2, Plan(2, 4, 3))
    assert "–4  –3  –2  –1  0  0  +1  +2  +3  +5  +7" in words(table)
    taken_up = table_at(replace(table.seen, tick=2))
    assert "–4  –3  –2  –2  –1  0  0  +1  +2  +3  +5  +7" in words(taken_up)


def test_the_strangers_card_gives_the_size_of_the_harm():
    assert "Severe (16%): dike –12, or 3 workers leave." in words(table_at(TEMPTED))
