import pytest

from peip.view_loading import default_settings
from peip_app.views.duel.course import Course
from peip_app.views.duel.lessons import HINTS, drill
from peip_app.views.duel.view import TUTORIAL
from peip_games.duel.rules.observation import Enemy, Event, Sound
from support.scenes import words


def event(kind, mine=True):
    return (Event(kind, 492, 300, mine, 1),)


@pytest.fixture
def prompt_after(stage):
    course = Course(HINTS)

    def prompt_after(**changes):
        course.see(stage.seen(**changes))
        return course.current and course.current.words

    return prompt_after


def test_it_teaches_moving_gathering_and_banking_each_until_done(prompt_after):
    assert "Move" in prompt_after()
    assert "wells" in prompt_after(me={"heading": "e"})
    assert "wells" in prompt_after(events=event("pickup", mine=False))
    assert "to your hearth" in prompt_after(me={"carried": 1}, events=event("pickup"))
    assert "shoot" in prompt_after(events=event("bank"))


def test_shooting_comes_first_once_the_opponent_has_appeared(prompt_after):
    assert "shoot" in prompt_after(enemies=(Enemy(600, 300, "w", 3, 0, None, 0, False, False),))
    assert "shoot" in prompt_after()
    assert "Move" in prompt_after(events=event("bolt"))


def test_arcs_are_explained_when_the_first_is_heard(prompt_after):
    assert "Arcs" in prompt_after(sounds=(Sound("bolt", "e", "far"),))


def test_lessons_that_are_ignored_give_way_until_none_is_left(prompt_after):
    prompt_after(me={"heading": "e"}, events=event("pickup") + event("bank"))
    prompts = [prompt_after(tick=tick) for tick in range(600, 4200, 60)]
    assert prompts[-1] is None
    assert len(set(prompts) - {None}) == 6


def course_from(stage, opening):
    """The tutorial, from the lesson that begins with these words."""
    lessons = drill(stage.rules)
    return Course(lessons[[each.words.startswith(opening) for each in lessons].index(True) :])


@pytest.mark.parametrize(
    ("opening", "changes", "advice"),
    [
        ("Pick up", {"me": {"carried": 5}}, "Bank your embers"),
        ("Carry your", {"me": {"carried": 0}}, "Pick up"),
        ("Raid it", {"me": {"carried": 5}, "enemy_bank": 3}, "Bank your embers"),
        ("Raid it", {"enemy_bank": 0}, "bank is empty"),
        ("Raid it", {"enemy_bank": 1}, "Raid it"),
    ],
)
def test_the_tutorial_says_what_must_come_before_a_deed(stage, opening, changes, advice):
    course = course_from(stage, opening)
    course.see(stage.seen(**changes))
    assert advice in course.current.words


def test_an_arc_counts_only_if_it_comes_while_its_lesson_is_on_show(stage):
    course, heard = course_from(stage, "Your score"), (Sound("rustle", "e", "far"),)
    for tick in range(0, 3000, 60):
        course.see(stage.seen(tick=tick, sounds=heard if tick < 300 else ()))
    assert "Arcs point" in course.current.words
    course.see(stage.seen(tick=3000, sounds=heard))
    assert "Follow the arcs" in course.current.words


def test_the_tutorial_works_out_the_score(stage):
    view = TUTORIAL.view(stage.view().briefing, default_settings(TUTORIAL.view))
    for heading in "ensw":
        view.see(stage.seen(me={"heading": heading}))
    for kind in "bolt", "blink", "snare", "ward", "pickup", "bank":
        view.see(stage.seen(events=event(kind), bank=2, enemy_bank=5))
    assert "your bank minus your opponent's: 2 − 5 = −3" in "".join(words(view))
    assert not view.status().taught
