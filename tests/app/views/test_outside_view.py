"""The view of other libraries' games. It needs only rules and screens, so no game runs here."""

import msgspec
import numpy as np
import pygame
import pytest

from peip import Briefing, Limits
from peip.outside import spaces
from peip.outside.definition import SeatSpaces
from peip.outside.messages import Rules, Shown
from peip.outside.packing import Packed
from peip.scene import Frame, Mark, Mono, Text
from peip.view import BACKSPACE, Overlay, Pointer, Press, Release, Typed, ViewSettings
from peip_app.views import painter
from peip_app.views.outside.chess import Board, BoardLayout
from peip_app.views.outside.stage import Stage
from peip_app.views.outside.view import OutsideView

NOTHING, FIRE, LEFT, RIGHT, LEFT_FIRE = range(5)
STICK = {
    "space": spaces.Discrete(5),
    "keys": {"Space": FIRE, "Left": LEFT, "Right": RIGHT, "Left+Space": LEFT_FIRE},
    "action_names": ("nothing", "fire", "left", "right", "left fire"),
    "do_nothing": NOTHING,
}


class Seat:
    def __init__(self, space, seats=1, shown=None, **given):
        usual = {"title": "T", "goal": "", "action_names": (), "keys": {}, "do_nothing": None}
        usual |= {"tick_rate": None, "hold": "tick_rate" in given, "episode_limit": 99}
        rules = Rules(seats=(SeatSpaces("a", space, space),) * seats, **usual | given)
        briefing = Briefing(game="gym:x", seat=0, rules=rules, limits=Limits(), agent_seed=0)
        self.view = OutsideView(briefing, ViewSettings())
        self.shown = Shown(tick=0, seat=0, **shown or {})
        self.view.see(self.shown)

    def do(self, *events):
        """Such as "+Left" and "-Left"; a key with no sign is tapped."""
        for event in events:
            if event[0] != "-":
                self.view.handle(Press(event.lstrip("+")))
            if event[0] != "+":
                self.view.handle(Release(event.lstrip("-")))
        return self

    def type(self, text):
        for letter in text:
            self.view.handle(Typed(letter))
        return self

    def click(self, x, y):
        self.view.handle(Pointer(x / 960, y / 640))
        return self.do("click")

    def ticks(self, count):
        answers = []
        for _ in range(count):
            answers.append(self.view.next_action())
            self.view.see(self.shown)
        return answers

    def texts(self):
        scene = self.view.scene(0, Overlay())
        return {mark.text: (mark.x, mark.y) for mark in scene if isinstance(mark, Text)}


def test_a_held_key_is_sent_once_and_letting_go_sends_do_nothing():
    seat = Seat(**STICK, tick_rate=15)
    assert seat.ticks(1) == [None]
    assert seat.do("+Left").ticks(3) == [LEFT, None, None]
    assert seat.do("-Left").ticks(2) == [NOTHING, None]


def test_a_tap_shorter_than_a_tick_has_a_tick_of_its_own():
    seat = Seat(**STICK, tick_rate=5)
    assert seat.do("Left", "Right").ticks(4) == [LEFT, RIGHT, NOTHING, None]
    assert seat.do("Space").ticks(1) + seat.do("Space").ticks(2) == [FIRE, FIRE, NOTHING]


def test_the_keys_that_are_down_make_the_fullest_chord_and_then_the_latest():
    seat = Seat(**STICK, tick_rate=15)
    assert seat.do("+Space", "+Left").ticks(2) == [LEFT_FIRE, None]
    assert seat.do("-Space", "+Right").ticks(1) == [RIGHT]
    assert seat.do("-Right").ticks(1) == [LEFT]
    assert seat.do("Space").ticks(2) == [LEFT_FIRE, LEFT]


def test_where_no_action_is_held_a_key_acts_at_every_tick():
    seat = Seat(**STICK, tick_rate=15, hold=False)
    assert seat.do("+Left").ticks(2) + seat.do("-Left").ticks(1) == [LEFT, LEFT, None]


def test_keys_for_different_parts_of_a_box_add_up():
    keys = {"Left": [-1.0, 0.0], "Right": [1.0, 0.0], "Up": [0.0, 1.0]}
    seat = Seat(spaces.Box((2,), "float32", -1, 1), keys=keys, do_nothing=[0.0, 0.0], tick_rate=30)
    assert seat.do("+Left", "+Up").ticks(2)[-1] == [-1, 1]
    assert seat.do("+Right").ticks(1) == [[1, 1]]
    assert seat.do("-Left", "-Right", "-Up").ticks(1) == [[0, 0]]


def test_in_turns_one_press_is_one_move_and_an_action_with_no_key_gets_a_digit():
    seat = Seat(**STICK)
    assert seat.do("+Left").ticks(2) == [LEFT, None]
    assert seat.do("-Left", "1").ticks(2) == [NOTHING, None]
    assert seat.click(*seat.texts()["right"]).ticks(2) == [RIGHT, None]


def test_a_press_during_the_others_turn_is_not_played_on_the_next_position():
    seat = Seat(**STICK, seats=2)
    assert seat.do("Left").view.next_action() == LEFT
    assert "You played left. Waiting for the others…" in seat.texts()
    seat.do("Right").view.see(seat.shown)
    assert seat.ticks(1) == [None]


def test_a_chord_is_listed_only_if_it_is_more_than_its_keys():
    assert {"left", "fire"} <= (texts := Seat(**STICK, tick_rate=15).texts()).keys()
    assert "left fire" not in texts
    special = STICK | {"action_names": ("nothing", "fire", "left", "right", "somersault")}
    assert "somersault" in Seat(**special, tick_rate=15).texts()


def test_any_of_hundreds_of_actions_is_reached_by_typing_paging_or_clicking():
    legal = tuple(range(100, 500))
    shown = {"legal_actions": legal, "action_names": tuple(f"p{n}" for n in legal)}
    seat = Seat(spaces.Discrete(500), shown=shown)
    assert seat.type(f"P4x{BACKSPACE}37").do("send").ticks(1) == [437]
    assert seat.type("nothing").do("send").ticks(1) == [None]
    assert seat.do("next", "below", "send").ticks(1) == [105]
    while "p499" not in seat.texts():
        seat.click(*seat.texts()[">"])
    assert seat.click(*seat.texts()["p499"]).ticks(1) == [499]


def test_an_arrow_plays_the_action_of_its_name_where_all_are_directions():
    seat = Seat(spaces.Discrete(4), shown={"legal_actions": (0, 3), "action_names": ("Up", "Left")})
    assert seat.do("previous", "next", "above").ticks(3) == [3, 0, None]


def test_an_action_of_many_parts_is_typed_as_numbers():
    space = spaces.Dict({"a": spaces.Box((2,), "float32"), "b": spaces.Discrete(3)})
    assert Seat(space).type("0.5, -2").do("send").ticks(1) == [{"a": [0.5, -2], "b": 0}]


def test_a_chess_move_is_made_on_the_board_by_the_piece_that_was_lifted():
    names = ("Nd2", "Nf3", "Rb1", "O-O", "a8=Q", "a8=N")
    shown = {"text": "7k/P7/8/8/3N4/8/8/R3KN1R w K - 0 1", "action_names": names}
    seat = Seat(spaces.Discrete(6), shown=shown | {"legal_actions": tuple(range(6))})
    layout = BoardLayout(Stage(seat.shown).room, black_below=False)
    places = {layout.square_at(x, y): (x, y) for x in range(0, 700, 20) for y in range(0, 600, 20)}

    def move(*squares):
        for file, rank in squares:
            seat.click(*places["abcdefgh".index(file), int(rank) - 1])
        return seat

    played = [move(*m.split()).ticks(1)[0] for m in ("f1 d2", "d4 d2", "h1 b1", "a1 b1", "e1 g1")]
    assert played == [0, None, None, 2, 3]
    assert move("a7", "a8").do("next", "send").ticks(1) == [5]
    assert Board.found_in("8/8/8/8/8/8/8/7 w - -")[0] is None


@pytest.mark.parametrize(
    ("shape", "proportion"), [((210, 160, 3), 4 / 3), ((20, 40), 2), ((900, 900, 4), 1)]
)
def test_any_picture_is_fitted_and_ataris_has_a_televisions_shape(shape, proportion):
    shown = {"picture": Packed.of(np.full(shape, 200, np.uint8)), "text": "\x1b[31ma\0b\x1b[0m"}
    scene = Seat(**STICK, shown=shown).view.scene(0, Overlay())
    assert msgspec.json.decode(msgspec.json.encode(scene), type=list[Mark]) == list(scene)
    (frame,) = (mark for mark in scene if isinstance(mark, Frame))
    assert frame.area[2] / frame.area[3] == pytest.approx(proportion)
    assert [mark.text for mark in scene if isinstance(mark, Mono)] == ["ab"]
    painter.paint(surface := pygame.Surface((960, 640), 0, 32), scene, 1)
    assert surface.get_at((350, 300))[:3] == pytest.approx((200, 200, 200), abs=3)


def stripes(pixels, across):
    rgb = bytes([0, 0, 0, 255, 255, 255] * (pixels // 2))
    surface = pygame.Surface((across, 1), 0, 32)
    surface.fill("red")
    painter.paint(surface, [Frame((0, 0, across, 1), (pixels, 1), rgb)], 1)
    return [surface.get_at((x, 0)).g for x in range(across) if surface.get_at((x, 0)) != "red"]


def test_a_frame_is_enlarged_evenly_and_sharply_and_shrunk_smoothly():
    assert stripes(4, 42)[1:41] == ([0] * 10 + [255] * 10) * 2
    assert sum(10 < level < 245 for level in stripes(4, 23)) in (1, 2, 3)  # only the seams
    assert stripes(40, 10) == pytest.approx([127] * 10, abs=4)


def test_fixed_width_text_shrinks_to_stay_within_its_area():
    surface = pygame.Surface((200, 100), 0, 32)
    painter.paint(surface, [Mono("i" * 20 + "\n" + "W" * 20, (50, 0, 100, 100), 40, (9, 9, 9))], 1)
    surface.set_colorkey("black")
    top, bottom = (surface.subsurface(0, y, 200, 50).get_bounding_rect() for y in (0, 50))
    assert 80 < bottom.width <= 100
    assert top.width == pytest.approx(bottom.width, abs=3)
