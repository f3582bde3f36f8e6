"""From the keys that go down and up to the actions that are sent."""

from collections import deque
from typing import Any

from peip.outside.messages import Rules
from peip_app.views.outside.bindings import Bindings, Chord

_MOST_WAITING = 3  # presses; more would have the game play on after the hands have stopped


class KeyActions:
    """Turn-based, a press is one move. In real time, the action is that of the keys now down."""

    def __init__(self, bindings: Bindings, rules: Rules) -> None:
        self.down: list[str] = []  # the latest last
        self._bindings = bindings
        self._rules = rules
        self._taps: deque[str] = deque(maxlen=_MOST_WAITING)  # not yet acted on, down or not
        self._chosen: deque[Any] = deque(maxlen=_MOST_WAITING)
        self._sent = rules.do_nothing
        self._keys_sent_it = False

    def press(self, key: str) -> None:
        self.release(key)
        self.down.append(key)
        if self._rules.tick_rate:
            self._taps.append(key)
        elif (action := self._action(self.down, needing=key)) is not None:
            self.choose(action)

    def release(self, key: str) -> None:
        if key in self.down:
            self.down.remove(key)

    def choose(self, action: Any) -> None:
        """By a click, or from a list."""
        self._chosen.append(action)

    def forget(self) -> None:
        """Whatever was meant for a position that has gone."""
        self._chosen.clear()

    def refused(self) -> None:
        """The last action is not in force after all."""
        self._sent = None

    def next_action(self) -> Any:
        if self._chosen:
            # Where there are no keys to let go of, it stays in force until the next choice.
            return self._send(self._chosen.popleft(), bool(self._bindings.chords))
        if not self._rules.tick_rate:
            return None
        # A tap is sent even if it changes nothing: that uses up the tick, so its release must wait.
        if (action := self._tapped()) is not None:
            return self._send(action, True)
        action = self._action(self.down)
        if not self._rules.hold:
            return action
        if action is None and self._keys_sent_it:
            action = self._rules.do_nothing
        return None if action in (None, self._sent) else self._send(action, True)

    def _send(self, action: Any, by_keys: bool) -> Any:
        self._sent, self._keys_sent_it = action, by_keys
        return action

    def _tapped(self) -> Any:
        """The oldest tap has its tick, with whatever other keys go with it."""
        while self._taps:
            keys = [*(key for key in self.down if key not in self._taps), *self._taps]
            oldest = self._taps.popleft()
            if chords := self._matches(keys, oldest):
                for key in set(chords[-1]).intersection(self._taps) - {oldest}:
                    self._taps.remove(key)
                return self._action(keys, oldest)
        return None

    def _action(self, keys: list[str], needing: str | None = None) -> Any:
        if not (best := self._matches(keys, needing)):
            return None
        action = self._bindings.chords[best[-1]]
        if not isinstance(action, list):
            return action
        # Each key moves only some parts, so that one can steer and accelerate at once.
        merged = list(rest := self._rules.do_nothing or self._bindings.rest)
        for chord in [*self._matches(keys), best[-1]]:
            parts = zip(self._bindings.chords[chord], rest, merged, strict=True)
            merged = [so_far if part == usual else part for part, usual, so_far in parts]
        return merged

    def _matches(self, keys: list[str], needing: str | None = None) -> list[Chord]:
        """The best is last: it has the most keys, and then the latest."""
        held = (chord for chord in self._bindings.chords if set(chord) <= set(keys))
        return sorted(
            (chord for chord in held if needing is None or needing in chord),
            key=lambda chord: (len(chord), sorted(map(keys.index, chord), reverse=True)),
        )
