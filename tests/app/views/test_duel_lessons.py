import pytest

from peip.view_loading import default_settings
from peip_app.views.duel.lessons import Course
from peip_app.views.duel.view import TUTORIAL
from peip_games.duel.rules.observation import Enemy, Event, Sound


def event(kind, mine=True):
    return (Event(kind, 492, 300, mine, 1),)


@pytest.fixture
def prompt_after(stage):
    course = Course()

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


def test_the_tutorial_is_taught_only_once_every_control_has_been_used(stage):
    view = TUTORIAL.view(stage.view().briefing, default_settings(TUTORIAL.view))
    for heading in "ensw":
        view.see(stage.seen(me={"heading": heading}))
    for kind in "bolt", "blink", "snare", "ward", "pickup", "bank":
        assert not view.status().taught
        view.see(stage.seen(events=event(kind)))
    assert view.status().taught
