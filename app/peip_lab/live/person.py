"""A person is just another player: observations go to a view, and input comes back as actions."""

from collections.abc import Sequence

from peip import Briefing
from peip.game import Observation
from peip.referee.player import PERSON, Answer, Identity, Player
from peip.view import PASS, Cue, Press, Release, View, ViewSettings


class Person(Player):
    view: View

    def __init__(
        self, view_type: type[View], settings: ViewSettings, identity: Identity = PERSON
    ) -> None:
        self.identity = identity
        self.cues: list[Cue] = []  # for the screen to play and clear
        self.alerts: list[int] = []  # the ticks at which there came something to react to
        self.held: list[str] = []  # a control is here twice if two of its keys are down
        self.seen_tick = 0  # of the last observation
        self._view_type = view_type
        self._settings = settings
        self._playing = False
        self._unanswered_tick: int | None = None

    def start(self, briefing: Briefing) -> None:
        self.view = self._view_type(briefing, self._settings)
        self._alert = False

    def send(self, seen: Observation) -> None:
        self.cues += self.view.see(seen)
        was_alert, self._alert = self._alert, self.view.status().alert
        if self._alert and not was_alert:
            self.alerts.append(seen.tick)
        self.seen_tick = self._unanswered_tick = seen.tick

    def answers(self, wait: bool) -> Sequence[Answer]:
        tick = self._unanswered_tick
        if tick is None or (action := self.view.next_action()) is None:
            return ()
        self._unanswered_tick = None
        return (Answer(tick, None if action is PASS else action),)

    def end(self, score: float, last: Observation | None) -> None:
        if last is not None:
            self.send(last)

    def press(self, control: str) -> None:
        self.held.append(control)
        if self._playing and self.held.count(control) == 1:
            self.view.handle(Press(control))

    def release(self, control: str) -> None:
        if control in self.held:
            self.held.remove(control)
            if control not in self.held:
                self.view.handle(Release(control))

    def release_all(self) -> None:
        """A key that is let go while another window has the focus never reports it."""
        while self.held:
            self.release(self.held[-1])

    def set_playing(self, playing: bool) -> None:
        """A control that is held through the countdown takes effect when play begins."""
        self._playing = playing
        if playing:
            for control in dict.fromkeys(self.held):
                self.view.handle(Press(control))
        else:
            self.release_all()
