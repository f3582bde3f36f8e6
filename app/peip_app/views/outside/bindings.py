"""Which keys make which action, and what each action is called."""

from collections.abc import Mapping, Sequence
from typing import Any

from peip.errors import printable
from peip.outside.spaces import Discrete, Space
from peip.view import Control
from peip_app.translation import tr

Chord = tuple[str, ...]  # keys that are down together

_DIGITS = "1234567890"
_LIKE_THE_ARROWS = {"Up": "W", "Left": "A", "Down": "S", "Right": "D"}
_ARROWS_FIRST: dict[Chord, int] = {("Left",): 0, ("Right",): 1, ("Up",): 2, ("Down",): 3}
_LONGEST_NAME = 80


class Bindings:
    def __init__(
        self, keys: Mapping[str, Any], space: Space, names: Sequence[str], timed: bool
    ) -> None:
        self.space = space
        self.rest: Any = space.neutral()
        self._names = names
        self.chords: dict[Chord, Any] = {tuple(k.split("+")): each for k, each in keys.items()}
        self.typed = not self.chords or not (timed or self._give_every_action_a_key())
        """Whether the keys fall short, so that an action is also chosen by typing."""
        if self.typed and not isinstance(space, Discrete):
            self.chords = {c: a for c, a in self.chords.items() if not set(c) & set(_DIGITS)}
        self.keys = list(dict.fromkeys(key for chord in self.chords for key in chord))

    def name(self, action: Any) -> str:
        space = self.space
        if isinstance(space, Discrete) and action in space.values[: len(self._names)]:
            return printable(self._names[action - space.start], _LONGEST_NAME)
        if isinstance(action, list) and all(isinstance(part, int | float) for part in action):
            return printable(", ".join(f"{part:g}" for part in action), _LONGEST_NAME)
        return printable(action, _LONGEST_NAME)

    def label(self, chord: Chord) -> str:
        """An action with many parts is named for those that the chord moves."""
        action, rest = self.chords[chord], self.rest
        if isinstance(self.space, Discrete) and not self._names:
            return tr("action {number}", number=action)
        if not (isinstance(action, list) and len(action) == len(rest) > 1):
            return self.name(action)
        moved = (
            tr("part {number}: {value}", number=number, value=self.name([part]))
            for number, (part, usual) in enumerate(zip(action, rest, strict=True), start=1)
            if part != usual
        )
        return ", ".join(moved) or self.name(action)

    def worth_listing(self) -> list[Chord]:
        """Atari's "up left fire" goes without saying, once its three keys are listed."""
        listed = (chord for chord in self.chords if not self._is_the_sum_of_its_keys(chord))
        return sorted(listed, key=lambda chord: _ARROWS_FIRST.get(chord, len(_ARROWS_FIRST)))

    def controls(self) -> list[Control]:
        """Each is named for its key. W A S D stand in for the arrows, where they are free."""
        free = not self.typed and not set(self.keys) & set(_LIKE_THE_ARROWS.values())
        controls = []
        for key in self.keys:
            simplest = min((chord for chord in self.chords if key in chord), key=len)
            also = [_LIKE_THE_ARROWS[key]] if free and key in _LIKE_THE_ARROWS else []
            controls.append(Control(key, self.label(simplest), (key, *also)))
        return controls

    def _give_every_action_a_key(self) -> bool:
        """From the digits that are left over, if they are enough."""
        spare = [digit for digit in _DIGITS if not any(digit in chord for chord in self.chords)]
        if not isinstance(self.space, Discrete) or self.space.n > len(self.chords) + len(spare):
            return False
        keyless = [action for action in self.space.values if action not in self.chords.values()]
        self.chords |= {(digit,): action for digit, action in zip(spare, keyless, strict=False)}
        return len(keyless) <= len(spare)

    def _is_the_sum_of_its_keys(self, chord: Chord) -> bool:
        if len(chord) == 1 or any((key,) not in self.chords for key in chord):
            return False
        words = [word for key in chord for word in self.label((key,)).split()]
        return sorted(words) == sorted(self.label(chord).split())
