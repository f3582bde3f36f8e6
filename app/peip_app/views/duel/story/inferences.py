"""The moments when a seat shot at, or made for, an opponent that it could not see."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from math import dist

from peip import Thought
from peip.narrator import Inference, SeatHistory
from peip_app.translation import tr
from peip_app.views.duel.beliefs import places
from peip_app.views.duel.story.clues import Clues
from peip_app.views.duel.story.flight import follow, gap
from peip_games.duel.rules.geometry import TICK_RATE, TILE
from peip_games.duel.rules.observation import Me

_UNSEEN_FOR = TICK_RATE  # or it is merely following through
_APART = 2 * TICK_RATE
_PURSUIT = 2 * TICK_RATE
_CLOSE_SHOT = 1.5 * TILE
_NEAR = 3 * TILE
_FAIR_SHARE = 0.25  # of its belief near the opponent; with less, a meeting was luck


class InferenceFinder:
    def __init__(self, history: SeatHistory, clues: type[Clues] = Clues) -> None:
        self._history = history
        self._seat = history.briefing.seat
        terrain = history.briefing.rules.terrain
        seats, own = range(len(terrain.gates)), terrain.side(self._seat)
        self._rivals = [seat for seat in seats if terrain.side(seat) != own]
        self._clues = clues(history.briefing.rules, history.seen)
        self._truth_ticks = [frame[0].tick for frame in history.revealed]
        self._sightings = [-_UNSEEN_FOR, *(seen.tick for seen in history.seen if seen.enemies)]
        self._casts = [
            tick for tick, action in history.actions if getattr(action, "ability", "") == "bolt"
        ]

    def inferences(self) -> list[Inference]:
        found: list[Inference] = []
        for tick, deed in sorted([*self._shots(), *self._pursuits()]):
            if not found or tick - found[-1].tick >= _APART:
                certainty = self._certainty(tick) or 0
                found.append(Inference(tick, deed, self._evidence(tick), certainty))
        return found

    def _shots(self) -> Iterator[tuple[int, str]]:
        revealed = self._history.revealed
        wind_ups = (
            index
            for index, frame in enumerate(revealed)
            for event in frame[self._seat].events
            if event.kind == "bolt" and event.mine
        )
        # Actions take effect in their order, however long each is delayed.
        for tick, index in zip(self._casts, wind_ups, strict=False):
            if self._unseen_for(tick) >= _UNSEEN_FOR:
                flight = follow(revealed[index:], self._seat, self._rivals)
                if flight.hit:
                    yield tick, tr("Shot into the dark, and hit")
                elif flight.nearest < _CLOSE_SHOT:
                    yield tick, tr("Shot into the dark, and came close")

    def _pursuits(self) -> Iterator[tuple[int, str]]:
        """It came into sight of an opponent on whom it had been closing of its own accord."""
        stride = self._history.briefing.rules.numbers.walk_speed * _PURSUIT / TICK_RATE
        for earlier, sighted in pairwise(self._sightings):
            if sighted - earlier < _PURSUIT + _UNSEEN_FOR or sighted < 3 * _PURSUIT:
                continue
            tick = sighted - _PURSUIT
            (start, _), (end, rivals) = self._duelists(tick), self._duelists(sighted)
            rival = min(rivals, key=partial(gap, end))
            attacked = any(sighted <= cast < sighted + TICK_RATE for cast in self._casts)
            if not (attacked and gap(start, rival) - gap(end, rival) > 0.8 * stride):
                continue
            if (certainty := self._certainty(tick)) is None:
                yield tick, tr("Ran into an unseen opponent, and attacked")
            elif certainty >= _FAIR_SHARE:
                yield tick, tr("Made straight for an unseen opponent, and attacked")

    def _evidence(self, tick: int) -> list[tuple[int, str]]:
        if grant := self._clues.granted(tick):
            return [(tick, grant)]
        clues = self._clues.before(tick, self._thought(tick).evidence)
        if (share := self._certainty(tick)) is not None:
            told = tr("It was {share:.0%} sure of the right place, give or take 3 tiles.")
            clues.append((tick, told.format(share=share)))
        return clues

    def _certainty(self, tick: int) -> float | None:
        """How sure it was of where an opponent really was. `None` if the record does not say."""
        if self._clues.granted(tick):
            return 1
        believed, (_, rivals) = list(places(self._thought(tick), "position")), self._duelists(tick)
        near = sum(
            odds
            for x, y, odds in believed
            if any(dist((x, y), (it.x, it.y)) <= _NEAR for it in rivals)
        )
        return near / max(1, sum(odds for *_, odds in believed)) if believed else None

    def _thought(self, tick: int) -> Thought:
        return next((t for at, t in reversed(self._history.thoughts) if at <= tick), Thought())

    def _unseen_for(self, tick: int) -> int:
        return tick - self._sightings[bisect_right(self._sightings, tick) - 1]

    def _duelists(self, tick: int) -> tuple[Me, list[Me]]:
        """The seat's own, and its opponents'."""
        frame = self._history.revealed[max(bisect_right(self._truth_ticks, tick) - 1, 0)]
        return frame[self._seat].me, [frame[rival].me for rival in self._rivals]
