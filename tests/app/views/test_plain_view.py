from enum import Enum
from typing import Annotated, Any, Literal, NamedTuple

import pytest
from msgspec import Meta, Struct
from msgspec.structs import replace

from guessing import Guess, Guessing, Numbers, Seen
from peip import Agent, Briefing, Limits, Observation, Thought
from peip.rl.screen import Screen
from peip.scene import Text
from peip.view import PASS, Overlay, Pointer, Press
from peip.view_loading import default_settings, load_narrator, load_painter, load_tutorial
from peip_app.views.plain.form import Form
from peip_app.views.plain.view import plain_view
from peip_games.duel.host import Duel
from peip_games.duel.rules import Cast, Move
from peip_games.duel.rules.actions import Cheat
from peip_games.keris.host import KerIs
from peip_games.keris.rules import Plan
from support.matches import Scripted, play
from support.scenes import marks_of, words

TURN = Seen("higher", 15, tick=3)
BRIEFING = Briefing(game="guessing", seat=0, rules=Numbers(), limits=Limits(), agent_seed=0)


def view_of(game, *observations, briefing=BRIEFING, **settings):
    view_type = plain_view(game)
    view = view_type(briefing, default_settings(view_type, **settings))
    for seen in observations:
        view.see(seen)
    return view


def after(view, *keys):
    """The action that these keys send, if any."""
    controls = {key: control.name for control in view.controls for key in control.inputs}
    for key in keys:
        view.handle(Press(controls[key]))
    return view.next_action()


def key_of(view, label):
    return (shown := words(view))[shown.index(label) + 1]


def click(view, label):
    text = next(mark for mark in marks_of(view) if isinstance(mark, Text) and mark.text == label)
    view.handle(Pointer(text.x / view.size[0], text.y / view.size[1]))
    view.handle(Press("click"))


class Halver(Agent):
    """A person who reads the hint off the screen, and presses the key beside a button."""

    def start(self, briefing):
        self.view = view_of(Guessing(), briefing=briefing)
        self.guess, self.stride = 8, 4

    def act(self, seen):
        self.view.see(seen)
        for hint, way in ("hint:  higher", 1), ("hint:  lower", -1):
            if hint in words(self.view):
                self.guess, self.stride = self.guess + way * self.stride, self.stride // 2
        return after(self.view, key_of(self.view, f"Guess {self.guess}"))


@pytest.mark.parametrize("seed", "123")
def test_the_guessing_game_is_won_by_presses_alone(seed):
    match = play([Scripted(), Halver(), Scripted()], game=Guessing(), seed=seed)
    assert (match.over, match.world.winner) == (True, 1)


def test_a_game_with_no_view_gets_its_name_and_its_docstring_but_no_tutorial():
    class Documented(Guessing):
        """Find the number.

        More."""

    class Undocumented(Guessing):
        pass

    assert (plain_view(Undocumented()).title, plain_view(Undocumented()).pitch) == ("Guessing", "")
    assert plain_view(Documented()).pitch == "Find the number."
    assert load_tutorial(Guessing()) is None


def test_the_buttons_are_the_legal_actions():
    labels = [word for word in words(view_of(Guessing(), TURN)) if word.startswith("Guess ")]
    assert labels == [f"Guess {number}" for number in range(1, 16)]


def test_before_its_first_observation_it_shows_the_rules_and_waits():
    view = view_of(Guessing())
    assert {"turns:  12", "Waiting for your turn…"} <= set(words(view))
    assert after(view, "Q", "Space", "Return") is None


def test_a_turn_can_be_passed_and_a_second_press_does_not_spend_the_next():
    view = view_of(Guessing(), TURN)
    assert after(view, "Space", "Q") == PASS
    view.see(replace(TURN, tick=6))
    assert view.next_action() is None


def test_a_click_does_what_the_key_does():
    click(view := view_of(Guessing(), TURN), "Guess 7")
    assert view.next_action() == Guess(7)
    view.see(TURN)
    for label in "+", "+", "Send":
        click(view, label)
    assert view.next_action() == Guess(2)


def test_a_rejection_is_heard_and_explained_until_the_next_turn():
    view = view_of(Guessing())
    assert [cue.name for cue in view.see(replace(TURN, rejected=("too soon",)))] == ["denied"]
    assert "too soon" in words(view)
    view.see(replace(TURN, tick=6))
    assert "too soon" not in words(view)


def test_with_too_many_for_buttons_a_number_is_typed_afresh_each_turn():
    view = view_of(Guessing(), wide := replace(TURN, highest=5000))
    assert not any(word.startswith("Guess ") for word in words(view))
    assert after(view, *"9999", "Return") is None
    assert "out of range" in words(view)
    assert after(view, "Backspace", "Return") == Guess(999)
    view.see(wide)
    assert after(view, *"42", "Return") == Guess(42)


def test_a_plan_of_keris_is_made_field_by_field():
    play([bot := Scripted()], game=KerIs())
    view = view_of(KerIs(), bot.seen[0], briefing=bot.briefing)
    keys = "2", "Down", "3", "Down", "Right", "Down", "Right", "Return"
    assert after(view, *keys) == Plan(2, 3, 1, gate=True)


def test_a_real_time_game_takes_several_actions_and_has_no_pass(stage):
    view = view_of(Duel(), stage.seen())
    assert "Pass" not in words(view)
    assert after(view, "Space", key_of(view, "move ne")) == Move("ne")
    keys = "Right", "Down", "Right", "Down", *"300", "Down", *"40", "Return"
    assert after(view, *keys) == Cast("bolt", 300, 40)


@pytest.mark.parametrize(
    ("grants", "sent"), [((), None), (("direct_state_mutation",), Cheat("damage"))]
)
def test_an_action_that_needs_a_grant_is_sent_only_with_it(stage, grants, sent):
    view = view_of(Duel(), stage.seen(), briefing=replace(BRIEFING, grants=grants))
    assert after(view, "Left", "Return") == sent


def test_the_truth_is_every_seats_observation_with_what_is_about_to_be_played():
    revealed = [replace(TURN, hint=hint) for hint in ("higher", "lower", "right")]
    view = view_of(Guessing(), load_narrator(Guessing()).truth(revealed), audience="truth")
    shown = words(view, action=Guess(4), thought=Thought(intent="halving"))
    assert {"hint:  higher", "hint:  lower", "hint:  right", "Seat 2"} <= set(shown)
    assert "About to play: Guess 4  ·  halving" in shown
    assert "Actions" not in shown


class Sprawling(Observation, frozen=True):
    value: Any


@pytest.mark.parametrize(
    "value",
    ["x" * 100_000, b"\0" * 9000, list(range(9000)), {"a": [{"b\0\n": [[]] * 99}] * 40}, 1e300],
    ids=lambda value: type(value).__name__,
)
def test_any_value_stays_within_its_panel(value):
    view = view_of(Guessing(), Sprawling(value, tick=0), audience="onlooker")
    load_painter(view.size).paint(view.scene(0, Overlay()))
    assert len(words(view)) < 40
    assert max(map(len, words(view))) < 135


def test_a_long_observation_is_read_a_page_at_a_time():
    view = view_of(Guessing(), replace(TURN, hint="word " * 300 + "finis"))
    assert not any("finis" in line for line in words(view))
    after(view, "N")
    assert any("finis" in line for line in words(view))


def test_a_game_with_no_view_has_pixels():
    screen = Screen(Guessing(), BRIEFING)
    waiting = screen.pixels()
    screen.see(TURN)
    assert waiting.shape == (640, 960, 3)
    assert (screen.pixels() != waiting).any()


class Suit(Enum):
    CLUBS = "clubs"
    HEARTS = "hearts"


class Lead(Struct, frozen=True, tag=True):
    suit: Suit
    rank: Annotated[int, Meta(gt=0, le=3)]
    shout: Literal["uno"] | None


class Fold(Struct, frozen=True, tag=True):
    pass


def test_a_narrow_type_is_listed_whole():
    values = Form(Lead | Fold).every_value(100)
    assert len(values) == len(set(values)) == 2 * 3 * 2 + 1
    assert Form(Lead | Fold).every_value(5) == []


class Letter(Struct, frozen=True):
    text: str
    stake: float
    path: list[tuple[int, bool]]
    prices: dict[int, Any]


def test_the_form_spells_out_text_fractions_lists_and_tables():
    form = Form(Letter)
    answers = ["2", "104", "105", "-0.5", "1", "7", "1", "1", "1", "51", "2"]
    for index, answer in enumerate(answers):
        form.answer(form.fields[index], answer)
    assert form.value() == Letter("hi", -0.5, [(7, True)], {3: True})


class Square(NamedTuple):
    file: int
    rank: int


class Jump(Struct, frozen=True, tag=True, array_like=True):
    to: Square
    then: "Jump | None"


def test_the_form_spells_out_an_action_that_holds_another_of_its_kind():
    form = Form(Jump)
    for index, answer in enumerate(["3", "4", "1", "5", "6"]):
        form.answer(form.fields[index], answer)
    assert form.value() == Jump(Square(3, 4), Jump(Square(5, 6), None))
