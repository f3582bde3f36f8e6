"""What runs in the browser: the same referee, rules and view as on the desktop.

The page holds the hidden state, so what is played in it is never stored and is no baseline.
"""

from collections.abc import Iterator, Sequence
from typing import cast

import msgspec

from peip.chance import Seed
from peip.encoding import digest, encode
from peip.errors import BadInput
from peip.profiles.profile import Profile
from peip.referee.match import Match
from peip.referee.player import Answer, Identity, Seat
from peip.scene import Box, Mark, Text
from peip.view import Overlay, Pointer, Press, ViewSettings
from peip_app.views.keris.tide_report import summary
from peip_app.views.keris.view import KerIsView
from peip_assets.palette import AMBER, MUTED, PANEL
from peip_games.keris.host import KerIs
from peip_games.keris.rules import Numbers, Observation, Plan

_VISITOR = Identity(name="person", version="1", kind="person", isolation="in-process")
_RULES = digest((KerIs.version, Numbers()))
_KEYS = {key: control.name for control in KerIsView.controls for key in control.inputs}
_RESULT_GUARD_SECONDS = 0.7  # a press meant to hurry the ending must not skip the result


class _Saved(msgspec.Struct):
    rules: str
    seed: str
    plans: list[Plan]


def _read(saved: str | None) -> _Saved | None:
    """Nothing, if it is damaged or was played under other rules."""
    try:
        earlier = msgspec.json.decode(saved or "", type=_Saved)
        Seed.of(earlier.seed)
    except (msgspec.DecodeError, BadInput):
        return None
    return earlier if earlier.rules == _RULES else None


class Page:
    def __init__(self, seed: str | None, saved: str | None, calm: bool) -> None:
        """It goes on with the saved game, unless that is over or another seed is asked for."""
        self._calm = calm
        self._result_age = 0.0
        earlier = _read(saved)
        if earlier and seed in (None, earlier.seed):
            self._begin(earlier.seed, earlier.plans)
            if not self.match.over:
                return
        self._begin(seed, ())

    def point(self, x: float, y: float) -> None:
        """In fractions of the canvas."""
        self._view.handle(Pointer(x, y))

    def press(self, key: str) -> bool:
        """Returns whether the key means anything here."""
        control = _KEYS.get(key)
        if control in ("commit", "click") and self._result_age >= _RESULT_GUARD_SECONDS:
            self._begin(None, ())
        elif control:
            self._view.handle(Press(control))
        return control is not None

    def frame(self, seconds: float) -> str:
        """JSON, with the marks to draw, the sounds to play and the state of the game."""
        match, view = self.match, self._view
        if self._result_is_due:
            self._result_age += seconds
        cues = [*view.advance(seconds)]
        if not match.over and (plan := view.next_action()):
            self._play(plan)
            cues += view.see(self._seen())
        marks = [*view.scene(match.tick, Overlay()), *self._result()]
        sounds = [cue.name for cue in cues]
        state = {
            "tick": match.tick,
            "hash": match.state_hash(),
            "over": match.over,
            "busy": view.status().busy,
        }
        plans = [action.action for action in match.actions if action.ruling == "passed"]
        saved = encode(_Saved(_RULES, match.seed.text, plans)).decode()
        return encode({"marks": marks, "sounds": sounds, "state": state, "saved": saved}).decode()

    @property
    def _result_is_due(self) -> bool:
        return self.match.over and not self._view.status().busy

    def _begin(self, seed: str | None, plans: Sequence[Plan]) -> None:
        self._result_age = 0.0
        self.match = Match(KerIs(), Seed.of(seed), [Seat(_VISITOR, Profile(id="open-cognition"))])
        for plan in plans:
            if not self.match.over:
                self.match.observe(0)
                self._play(plan)
        captions = {control.name: control.inputs[0] for control in KerIsView.controls}
        settings = ViewSettings(captions=captions, calm=self._calm, coach=not plans)
        self._view = KerIsView(self.match.briefing(0), settings)
        self._view.see(self._seen())

    def _seen(self) -> Observation:
        return cast(Observation, self.match.observe(0))

    def _play(self, plan: Plan) -> None:
        self.match.submit(0, Answer(self.match.tick, plan))
        if self.match.may_step():
            self.match.step()

    def _result(self) -> Iterator[Mark]:
        if self._result_is_due and (seen := self._view.seen):
            yield Box((240, 380, 480, 104), PANEL, 0.94, AMBER)
            yield Text(summary(seen), 480, 416, 32, AMBER)
            yield Text("Click, or press Space, to play again", 480, 454, 21, MUTED)
