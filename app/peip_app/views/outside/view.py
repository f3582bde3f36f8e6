"""The game's own screen on the left; its title, score, goal and actions on the right."""

import re
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any

from peip import Briefing
from peip.errors import printable
from peip.game import AnyGame
from peip.outside.game import OutsideGame
from peip.outside.messages import Rules, Shown
from peip.outside.spaces import Discrete
from peip.scene import Box, Colour, Mark, Scene, Text
from peip.view import (
    Control,
    Cue,
    Input,
    Overlay,
    Pointer,
    Press,
    Release,
    Status,
    Typed,
    View,
    ViewSettings,
)
from peip_app.figures import moment, score_text
from peip_app.translation import tr
from peip_app.views.outside import picker
from peip_app.views.outside.bindings import Bindings, Chord
from peip_app.views.outside.chess import BoardLayout, Square
from peip_app.views.outside.key_actions import KeyActions
from peip_app.views.outside.legend import Legend
from peip_app.views.outside.number_entry import NumberEntry
from peip_app.views.outside.picker import Picker
from peip_app.views.outside.stage import Stage
from peip_assets.palette import AMBER, BACKDROP, MUTED, TEXT, VIOLET, WARN

_CLICK = Control("click", tr("Choose what is pointed at"), ("Left click",))
_SEND = Control("send", tr("Play the chosen action"), ("Return", "Enter"))
_LIBRARY = re.compile(r"^(ALE/|pettingzoo\.\w+\.)")
_SUITS = str.maketrans("♠♥♦♣", "SHDC")  # which can be typed, and which the font has
_LEFT, _WIDTH, _BOTTOM = 716, 232, 628  # of the column on the right
_GOAL_TOP, _GOAL_LINE, _GOAL_LETTERS, _GOAL_LINES = 104, 19, 34, 6
_MOST_OFFERED = 20_000  # actions, in a game that does not say which are legal
_LAST_LOOK_SECONDS = 1.2  # before the result is laid over the ending


class OutsideView(View):
    @classmethod
    def for_game(cls, game: AnyGame) -> type[View]:
        assert isinstance(game, OutsideGame)
        settings, space = game.definition.settings, game.definition.seats[0].action
        bindings = Bindings(settings.keys, space, settings.action_names, bool(game.tick_rate))
        typing = [*picker.CONTROLS, _SEND] if isinstance(space, Discrete) else [_SEND]
        spare = [each for each in typing if bindings.typed and each.inputs[0] not in bindings.keys]
        members = {
            "title": _title(game.definition.title),
            "pitch": settings.goal,
            "controls": (*bindings.controls(), *spare, _CLICK),
            "takes_text": bindings.typed,
            "turn_seconds": 0.4 if game.seats == 1 else 1.2,
        }
        return type(cls.__name__, (cls,), members)

    def __init__(self, briefing: Briefing, settings: ViewSettings) -> None:
        super().__init__(briefing, settings)
        self._rules = rules = briefing.rules
        assert isinstance(rules, Rules)
        space = rules.seats[briefing.seat].action
        self._bindings = Bindings(rules.keys, space, rules.action_names, bool(rules.tick_rate))
        self._key_actions = KeyActions(self._bindings, rules)
        self._playing = settings.audience == "player"
        self._goal = wrap(rules.goal, _GOAL_LETTERS, max_lines=_GOAL_LINES, placeholder="…")
        self._lay_out_actions(_GOAL_TOP + len(self._goal) * _GOAL_LINE + 6)
        self._shown: Shown | None = None
        self._stage: Stage | None = None
        self._pointer = (-1.0, -1.0)
        self._clicked: Chord = ()
        self._lifted: Square | None = None
        self._black_below = False
        self._played: str | None = None  # the answer to this observation
        self._last_look = _LAST_LOOK_SECONDS

    def see(self, seen: Shown) -> Sequence[Cue]:
        before, self._shown, self._stage = self._shown, seen, Stage(seen)
        self._played = self._lifted = None
        if not self._playing:
            return ()
        if before is None and self._stage.board:
            self._black_below = self._stage.board.black_to_move == seen.acting
        if isinstance(self._chooser, Picker):
            names = self._named_actions(seen) if seen.acting else {}
            if names != self._chooser.names or not self._rules.tick_rate:
                self._chooser.offer(names)
        if not self._rules.tick_rate and (seen.rejected or len(self._rules.seats) > 1):
            self._key_actions.forget()
        if seen.rejected:
            self._key_actions.refused()
        return [Cue("denied")] if seen.rejected and not self._rules.tick_rate else ()

    def scene(self, tick: float, overlay: Overlay) -> Scene:
        """`tick` is not used: it may count turns that are hidden from this seat."""
        marks = [Box((0, 0, *self.size), BACKDROP), *self._screen(), *self._heading()]
        if self._playing:
            legal = self._shown.legal_actions if self._shown else None
            marks += self._legend.marks(
                self.settings.captions, self._key_actions.down, legal, self._pointer
            )
            marks += self._chooser.marks(self._pointer) if self._chooser else ()
        text, colour = self._remark(overlay)
        return [*marks, Text(text, 14, 622, 20, colour, "left", max_width=684)]

    def handle(self, event: Input) -> None:
        match event:
            case Pointer(x, y):
                self._pointer = x * self.size[0], y * self.size[1]
            case Press("click"):
                self._click()
            case Release("click"):
                for key in self._clicked:
                    self._key_actions.release(key)
            case Press(key) if key in self._bindings.keys:
                self._key_actions.press(key)
            case Release(key):
                self._key_actions.release(key)
            case Press("send") if self._chooser:
                self._choose(self._chooser.chosen())
            case Press(control) if isinstance(self._chooser, Picker):
                self._choose(self._chooser.press(control))
            case Typed(text) if self._chooser:
                self._chooser.type(text)

    def next_action(self) -> Any:
        action = self._key_actions.next_action()
        if action is not None and not self._rules.tick_rate:
            self._played = self._name(action)
        return action

    def advance(self, seconds: float) -> Sequence[Cue]:
        if self._shown and self._shown.over:
            self._last_look -= seconds
        return ()

    def status(self) -> Status:
        over = self._shown is not None and self._shown.over
        return Status(busy=self._playing and over and self._last_look > 0)

    def _lay_out_actions(self, top: float) -> None:
        bindings, height = self._bindings, _BOTTOM - top
        self._legend = Legend(bindings, (_LEFT, top, _WIDTH, height / (1 + bindings.typed)))
        top = self._legend.bottom + 8 * bool(bindings.chords)
        room = _LEFT, top, _WIDTH, _BOTTOM - top
        self._chooser: Picker | NumberEntry | None = None
        if bindings.typed:
            listable = isinstance(bindings.space, Discrete)
            self._chooser = Picker(room) if listable else NumberEntry(bindings.space, room)

    def _named_actions(self, shown: Shown) -> dict[int, str]:
        space = self._bindings.space
        every = space.values[:_MOST_OFFERED] if isinstance(space, Discrete) else ()
        legal = [action for action in shown.legal_actions or every if isinstance(action, int)]
        if len(shown.action_names) == len(legal):
            return {
                a: printable(name, 80).translate(_SUITS)
                for a, name in zip(legal, shown.action_names, strict=True)
            }
        return {action: self._bindings.name(action) for action in legal}

    def _name(self, action: Any) -> str:
        shown = self._shown
        if shown and shown.action_names and isinstance(action, int):
            return self._named_actions(shown).get(action, str(action))
        return self._bindings.name(action)

    def _click(self) -> None:
        self._clicked = self._legend.chord_at(*self._pointer)
        for key in self._clicked:
            self._key_actions.press(key)
        if isinstance(self._chooser, Picker):
            self._choose(self._chooser.click(*self._pointer))
            self._click_board(self._chooser)

    def _click_board(self, choices: Picker) -> None:
        if not (self._stage and self._stage.board):
            return
        square = BoardLayout(self._stage.room, self._black_below).square_at(*self._pointer)
        moves = self._moves_of_lifted().get(square, []) if square else []
        self._lifted = None if moves else square
        if len(moves) == 1:
            self._choose(moves[0])
        elif moves:  # a promotion, which the list will settle
            choices.narrow(choices.names[moves[0]].partition("=")[0])

    def _moves_of_lifted(self) -> dict[Square, list[int]]:
        board = self._stage.board if self._stage else None
        if board and self._lifted and isinstance(self._chooser, Picker):
            return board.moves_from(self._lifted, self._chooser.names)
        return {}

    def _choose(self, action: Any) -> None:
        if action is not None:
            self._key_actions.choose(action)
            if isinstance(self._chooser, NumberEntry):
                self._chooser.clear()

    def _screen(self) -> Iterator[Mark]:
        if stage := self._stage:
            yield from stage.marks
            if stage.board:
                ends = list(self._moves_of_lifted())
                layout = BoardLayout(stage.room, self._black_below)
                yield from layout.marks(stage.board, self._lifted if ends else None, ends)

    def _heading(self) -> Iterator[Mark]:
        title, shown = _title(self._rules.title), self._shown
        size = max(19, min(32, 520 / max(len(title), 1)))
        yield Text(title, _LEFT, 28, size, AMBER, "left", max_width=_WIDTH)
        if shown and shown.score is not None:
            score = tr("Score {score}", score=score_text(shown.score))
            yield Text(score, _LEFT, 66, 32, TEXT, "left", max_width=_WIDTH - 70)
        if shown:
            rate = self._rules.tick_rate
            clock = moment(shown.tick, rate).partition(".")[0]  # tenths would only flicker
            yield Text(clock, _LEFT + _WIDTH, 68, 19, MUTED, "right")
        for number, line in enumerate(self._goal):
            y = _GOAL_TOP + number * _GOAL_LINE
            yield Text(line, _LEFT, y, 18, MUTED, "left", max_width=_WIDTH + 8)

    def _remark(self, overlay: Overlay) -> tuple[str, Colour]:
        shown, alone = self._shown, len(self._rules.seats) == 1
        if shown and shown.rejected:
            return "  ·  ".join(map(tr, shown.rejected)), WARN
        if not self._playing:
            return self._commentary(overlay), VIOLET
        if shown and shown.over:
            return tr("The game is over"), MUTED
        if self._rules.tick_rate or (alone and not self._chooser):
            return "", MUTED
        if shown and (alone or self._played is None):
            return tr("Your move."), AMBER
        played = self._played and tr("You played {action}.", action=self._played)
        return f"{played or ''} {tr('Waiting for the others…')}".lstrip(), MUTED

    def _commentary(self, overlay: Overlay) -> str:
        remarks = []
        if self._shown and len(self._rules.seats) > 1:
            remarks.append(tr("Seat {number}", number=self._shown.seat))
        if overlay.action is not None and self._shown and self._shown.acting:
            remarks.append(tr("About to play: {action}", action=self._name(overlay.action)))
        if overlay.thought and overlay.thought.intent:
            remarks.append(overlay.thought.intent)
        return "  ·  ".join(remarks)


def _title(title: str) -> str:
    return printable(_LIBRARY.sub("", title), 80)
