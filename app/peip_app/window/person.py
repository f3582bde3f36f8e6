"""A person is just another player: observations go to a view, and input comes back as actions."""

from collections.abc import Callable, Sequence

from peip import Briefing
from peip.game import Observation
from peip.referee.player import Answer, Player
from peip_app.views.contract import View
from peip_app.window.plan import PERSON
from peip_assets.sound import Cue


class Person(Player):
    identity = PERSON
    view: View

    def __init__(
        self, make_view: Callable[[Briefing], View], play: Callable[[Sequence[Cue]], None]
    ) -> None:
        self.sightings: list[int] = []  # the ticks at which an opponent came into sight
        self._make_view = make_view
        self._play = play
        self._unanswered_tick: int | None = None

    def start(self, briefing: Briefing) -> None:
        self.view = self._make_view(briefing)

    def send(self, seen: Observation) -> None:
        was_in_sight = self.view.opponent_in_sight()
        self._play(self.view.see(seen))
        if self.view.opponent_in_sight() and not was_in_sight:
            self.sightings.append(seen.tick)
        self._unanswered_tick = seen.tick

    def answers(self, wait: bool) -> Sequence[Answer]:
        tick = self._unanswered_tick
        if tick is None or (action := self.view.next_action()) is None:
            return ()
        self._unanswered_tick = None
        return (Answer(tick, action),)
