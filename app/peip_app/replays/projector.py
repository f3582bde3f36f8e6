"""Keeps a view at the moment of a film that is asked for."""

from collections.abc import Sequence

from peip.view import Cue, Overlay, View, settle
from peip.view_loading import default_settings
from peip_app.replays.film import Film

_RUN_UP_SECONDS = 1.5  # enough for what lingers on the screen


class Projector:
    def __init__(self, film: Film, seat: int | None, calm: bool = False) -> None:
        """With no seat it shows the truth."""
        self.seat = seat
        self._film = film
        self._calm = calm
        self._run_up = round(_RUN_UP_SECONDS * film.game.tick_rate) if film.game.tick_rate else 1
        self.view = self._new_view()
        self.overlay = Overlay()
        self._tick = -1

    def show(self, tick: int, thinker: int | None) -> Sequence[Cue]:
        """Returns the sounds on the way, unless it had to jump."""
        film, jumps = self._film, not 0 <= tick - self._tick <= self._run_up
        if jumps:
            self.view = self._new_view()
        since = tick - self._run_up if jumps else self._tick
        cues: list[Cue] = []
        if self.seat is None:
            for revealed in film.truths(since, tick):
                cues += self.view.see(film.narrator.truth(revealed))
        else:
            latest = film.observations(self.seat, -1, tick)[-1:] if jumps else ()
            for seen in film.observations(self.seat, since, tick) or latest:
                cues += self.view.see(seen)
        if jumps:
            settle(self.view)
        self._tick = tick
        # A belief has no place in another seat's view, which it would seem to belong to.
        shown = thinker if self.seat in (None, thinker) else None
        self.overlay = Overlay(
            None if shown is None else film.thought(shown, tick),
            None if film.game.tick_rate else film.action_at(tick, self.seat),
        )
        return () if jumps else cues

    def _new_view(self) -> View:
        film, audience = self._film, "truth" if self.seat is None else "onlooker"
        settings = default_settings(film.view_type, calm=self._calm, audience=audience)
        return film.view_type(film.briefings[self.seat or 0], settings)
