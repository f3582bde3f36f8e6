"""What holds of every built-in view, and of the manual's example."""

import msgspec
import pytest

from guessing import Guessing
from guessing_view import GuessingView
from peip import Agent, Thought
from peip.narrator import Narrator
from peip.registry import load_agent, load_game
from peip.scene import Lamplight, LightGrid, Sprite
from peip.view import Overlay, Pointer, Press
from peip.view_loading import (
    default_settings,
    load_narrator,
    load_painter,
    load_tutorial,
    load_view,
)
from peip_app.views.plain.view import PlainView
from peip_assets.sprites import MAKERS
from support.matches import ORACLE, Scripted, play
from support.scenes import flattened, from_json, marks_of, words

BELIEF = Thought(intent="hunting", belief={"position": [((300, 200), 1.0)], "tide": [(20, 1.0)]})


def scenes_of_a_match(name):
    game = load_game(name)

    class Watched(load_agent(name, "random")):
        def start(self, briefing):
            super().start(briefing)
            self.briefing, self.seen = briefing, []

        def act(self, seen):
            self.seen.append(seen)
            return super().act(seen)

    watched = Watched()
    if game.tick_rate:
        play([watched, "scout"], match_ticks=900)
    else:
        play([watched], game=game)
    view_type = load_view(game)
    yield load_narrator(game).poster(640, 400)
    for audience in "player", "onlooker":
        settings = default_settings(view_type, coach=True, audience=audience)
        view = view_type(watched.briefing, settings)
        view.handle(Pointer(0.5, 0.5))
        for seen in watched.seen:
            view.see(seen)
            yield view.scene(seen.tick + 0.5, Overlay(BELIEF))
            while view.status().busy:
                view.advance(1)
                yield view.scene(seen.tick, Overlay())


@pytest.mark.parametrize("game", ["duel", "keris"])
def test_every_scene_survives_json_and_names_only_sprites_that_exist(game):
    names = set()
    for scene in scenes_of_a_match(game):
        assert from_json(msgspec.json.encode(scene)) == list(scene)
        names |= {mark.name for mark in flattened(scene) if isinstance(mark, Sprite)}
    assert len(names) > 20
    assert names <= set(MAKERS)


@pytest.mark.parametrize("name", ["duel", "duel-teams", "keris"])
def test_a_built_in_game_has_a_view_a_tutorial_and_a_narrator_of_its_own(name):
    game = load_game(name)
    assert not issubclass(load_view(game), PlainView)
    assert issubclass(load_tutorial(game).view, load_view(game))
    assert type(load_narrator(game)) is not Narrator


def test_the_duels_narrator_has_the_lines_of_the_tour():
    assert set(load_narrator(load_game("duel")).tour) == {"setting", "belief"}


def test_the_truth_of_a_duel_has_both_duelists_and_no_fog():
    play(seats := [Scripted(), Scripted()], ORACLE, match_ticks=4)
    game = load_game("duel")
    view_type, truth = load_view(game), load_narrator(game).truth([s.seen[0] for s in seats])
    view = view_type(seats[0].briefing, default_settings(view_type, audience="truth"))
    view.see(truth)
    assert truth.enemies[0].x == seats[1].seen[0].me.x
    assert not any(isinstance(mark, LightGrid | Lamplight) for mark in marks_of(view))


class Presser(Agent):
    """Follows the hints, through the example view."""

    def start(self, briefing):
        self.view = GuessingView(briefing, default_settings(GuessingView))

    def act(self, seen):
        self.view.see(seen)
        for control in ["higher"] * 3 if seen.hint == "higher" else ["lower"]:
            self.view.handle(Press(control))
        self.view.handle(Press("guess"))
        return self.view.next_action()


def test_the_manuals_example_view_plays_and_paints():
    match = play([first := Presser(), Scripted(), Scripted()], game=Guessing())
    assert {record.ruling for record in match.actions} == {"passed"}
    assert words(first.view)[0] == str(match.actions[-1].action.number)
    screen = load_painter(GuessingView.size)
    screen.paint(first.view.scene(0, Overlay()))
    assert bytes((255, 190, 70)) in screen.rgb(GuessingView.size)
