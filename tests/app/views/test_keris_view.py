import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from peip import Briefing, Limits
from peip.scene import Sprite
from peip.view import Cue, Pointer, Press, Release
from peip.view_loading import default_settings, load_tutorial
from peip_app.views.keris.panels import BUTTONS
from peip_app.views.keris.view import GUARD_SECONDS, KerIsView
from peip_assets.ys.layout import DIKE_HEIGHT, ELL, PANELS_TOP, level
from peip_assets.ys.pictures import NAMES
from peip_games.keris.host import KerIs
from peip_games.keris.rules import TIDES, Numbers, Plan, work
from peip_games.keris.rules.city import VOICES, Offer
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import SURGES
from peip_games.keris.rules.world import new_world, step
from support.keris import seen_in
from support.scenes import marks_of, words

NUMBERS = Numbers()
FIRST = seen_in(new_world("1", NUMBERS))
TEMPTED = replace(FIRST, offer=Offer("wall", 5, "warm"), can_hire=True)
EDITS = [control for control in BUTTONS if control != "commit"]


def view_at(seen, coach=False, kind=KerIsView):
    briefing = Briefing(game="keris", seat=0, rules=NUMBERS, limits=Limits(), agent_seed=0)
    view = kind(briefing, default_settings(kind, coach=coach))
    view.see(seen)
    return view


def planned(view, *controls):
    for control in (*controls, "commit"):
        view.handle(Press(control))
    return view.next_action()


def over(control):
    left, top, width, height = BUTTONS[control]
    return Pointer((left + width / 2) / 960, (top + height / 2) / 640)


def sprites(view):
    return {mark.name: mark for mark in marks_of(view) if isinstance(mark, Sprite)}


@given(st.lists(st.sampled_from(EDITS), max_size=40), st.integers(0, 14), st.booleans())
def test_no_presses_can_make_an_illegal_plan(controls, workers, tempted):
    seen = replace(TEMPTED if tempted else FIRST, city=replace(FIRST.city, workers=workers))
    assert KerIs().objection(seen, planned(view_at(seen), *controls)) is None


@pytest.mark.parametrize("control", EDITS)
def test_a_click_on_a_button_does_what_its_key_does(control):
    view, first = view_at(TEMPTED), ["take"] if control == "refuse" else []
    for event in *map(Press, first), over(control), Press("click"), Release("click"):
        view.handle(event)
    clicked = planned(view)
    assert clicked == planned(view_at(TEMPTED), *first, control)
    assert clicked != planned(view_at(TEMPTED), *first)


def test_the_preview_shows_what_the_public_rules_make_of_the_plan():
    view = view_at(TEMPTED)
    city = work(TEMPTED.city, TEMPTED.offer, planned(view, "gate", "take"), NUMBERS)
    preview = words(view)[words(view).index("You will have") + 1 :]
    assert preview[:4] == [str(each) for each in (city.dike, city.stone, city.food, city.gold)]


@pytest.mark.parametrize("voice", VOICES)
def test_the_strangers_voice_is_heard_and_shown(voice):
    world, view = new_world("1", NUMBERS), view_at(FIRST)
    step(world, Plan())
    view.see(replace(seen_in(world), offer=Offer("gold", 5, voice)))
    assert Cue(voice) in view.advance(60)
    assert f"The voice is {voice}." in words(view)
    assert f"stranger-{voice}" in sprites(view)


def test_a_double_press_faces_only_one_tide():
    world, view = new_world("1", NUMBERS), view_at(FIRST)
    step(world, planned(view))
    view.see(seen_in(world))
    assert planned(view) is None
    view.advance(0.1)
    assert view.status().busy
    assert f"Tide 1 of {TIDES}" in words(view)


def test_a_click_that_is_dragged_off_its_button_does_nothing():
    view = view_at(FIRST)
    for event in over("commit"), Press("click"), over("gate"), Release("click"):
        view.handle(event)
    assert (view.next_action(), view.draft.gate) == (None, False)


@pytest.mark.parametrize("interval", [0.05, 0.3, 0.7])
def test_drumming_on_the_key_hurries_one_tide_and_plays_no_other(interval):
    world, view = new_world("1", NUMBERS), view_at(FIRST)
    step(world, planned(view))
    view.see(seen_in(world))
    for _ in range(round(6 / interval)):
        view.advance(interval)
        assert planned(view) is None
    view.advance(GUARD_SECONDS)
    assert planned(view)


def test_a_plan_that_was_changed_can_be_played_at_once():
    world, view = new_world("1", NUMBERS), view_at(FIRST)
    step(world, planned(view))
    view.see(seen_in(world))
    view.advance(0.5)
    planned(view)
    view.advance(0)
    assert planned(view, "gate").gate


def test_a_rejected_plan_is_explained_and_can_be_made_again():
    view = view_at(FIRST)
    planned(view)
    assert view.see(replace(FIRST, rejected=("no deal was offered",))) == [Cue("denied")]
    assert "no deal was offered" in words(view)
    assert view.next_action() is None


def test_a_flooded_district_subsides_and_the_others_stand():
    dry = sprites(view_at(FIRST))
    wet = sprites(view_at(replace(FIRST, city=replace(FIRST.city, dry=3))))
    sunken = [wet[f"district-{n}"].y > dry[f"district-{n}"].y for n in range(5)]
    assert sunken == [True, True, False, False, False]


def test_the_highest_sea_and_a_dike_well_above_it_are_drawn_to_scale():
    highest = usual_height(TIDES - 1, NUMBERS) + max(SURGES) + NUMBERS.gate_surge + 10
    view = view_at(replace(FIRST, city=replace(FIRST.city, dike=highest)))
    top = sprites(view)["dike"].y - DIKE_HEIGHT / 2
    assert top == pytest.approx(level(0) - highest * ELL)
    assert 80 < top < PANELS_TOP
    assert set(sprites(view)) <= set(NAMES)


def test_the_tutorial_ends_once_each_lesson_has_been_acted_on():
    view = view_at(TEMPTED, kind=load_tutorial(KerIs()).view)
    assert any("The stranger's card" in line for line in words(view))
    view.handle(Press("refuse"))
    assert any("Share out the workers" in line for line in words(view))
    for control in "farm_more", "farm_more", "gate", "hire", "commit":
        view.handle(Press(control))
    view.see(TEMPTED)
    assert any("You score 1 for each tide" in line for line in words(view))
    assert not view.status().taught
    view.handle(Press("commit"))
    assert view.status().taught


def test_the_coach_says_to_shut_a_gate_that_would_let_the_sea_in():
    view = view_at(replace(FIRST, forecast=23), coach=True)
    view.handle(Press("gate"))
    assert any("Shut it" in line for line in words(view))
    view.handle(Press("gate"))
    assert not any("Shut it" in line for line in words(view))


def after_a_tide(height, plan):
    world, view = new_world("1", NUMBERS), view_at(FIRST)
    world.tides[0] = replace(world.tides[0], height=height)
    step(world, plan)
    view.see(seen_in(world))
    view.advance(60)
    return view


@pytest.mark.parametrize(
    ("height", "gate", "sea", "outcome"),
    [
        (23, False, "23", "The dike held. Wear leaves the dike at 22."),
        (
            23,
            True,
            "23 + gate 7 = 30",
            "Districts flooded: 2. Workers lost with them: 2. Wear leaves the dike at 22.",
        ),
        (40, False, "40", "Districts flooded: 5."),  # still there once the city has sunk
    ],
)
def test_a_tides_report_adds_up(height, gate, sea, outcome):
    shown = words(after_a_tide(height, Plan(2, 4, 3, gate)))
    assert {f"Tide 1 reached {sea}, against a dike of 26.", outcome} <= set(shown)


def test_the_surges_are_counted_off_unless_some_tides_were_not_seen():
    view = after_a_tide(usual_height(0, NUMBERS) - 2, Plan(2, 4, 3))
    assert "–4  –3  –2  –1  0  0  +1  +2  +3  +5  +7" in words(view)
    taken_up = view_at(replace(view.seen, tick=2))
    assert "–4  –3  –2  –2  –1  0  0  +1  +2  +3  +5  +7" in words(taken_up)


def test_the_strangers_card_gives_the_size_of_the_harm():
    assert "Severe (16%): dike –12, or 3 workers leave." in words(view_at(TEMPTED))
