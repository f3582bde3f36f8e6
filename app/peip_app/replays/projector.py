"""Keeps a view at the moment of a film that is asked for."""

from collections.abc import Sequence

from peip_app.replays.film import Film
from peip_app.views.contract import onlookers_view
from peip_assets.sound import Cue

_RUN_UP_SECONDS = 1.5  # enough for what lingers on the screen


class Projector:
    def __init__(self, film: Film, seat: int | None, calm: bool = False) -> None:
        """With no seat it shows the truth."""
        self.seat = seat
        self._film = film
        self._calm = calm
        self._run_up = round(_RUN_UP_SECONDS * film.game.tick_rate) if film.game.tick_rate else 1
        self.view = onlookers_view(film.briefings[seat or 0], calm)
        self._tick = -1

    def show(self, tick: int, thinker: int | None) -> Sequence[Cue]:
        """Returns the sounds on the way, unless it had to jump."""
        film, jumps = self._film, not 0 <= tick - self._tick <= self._run_up
        if jumps:
            self.view = onlookers_view(film.briefings[self.seat or 0], self._calm)
        since = tick - self._run_up if jumps else self._tick
        cues: list[Cue] = []
        if self.seat is None:
            for unveiled in film.truths(since, tick):
                cues += self.view.see_all(unveiled)
        else:
            latest = film.observations(self.seat, -1, tick)[-1:] if jumps else ()
            for seen in film.observations(self.seat, since, tick) or latest:
                cues += self.view.see(seen)
        if jumps:
            self.view.settle()
        self._tick = tick
        # A belief has no place in another seat's view, which it would seem to belong to.
        shown = thinker if self.seat in (None, thinker) else None
        self.view.overlay(None if shown is None else film.thought(shown, tick))
        if not film.game.tick_rate:
            for action in film.actions_at(tick):
                self.view.foreshadow(action)
        return () if jumps else cues
