"""The moments when a seat shot at, or made for, an opponent that it could not see."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import dist
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from peip import Thought
from peip.narrator import Grounds, Inference, SeatHistory
from peip_app.translation import tr
from peip_app.views.duel.beliefs import NEAR, best_guess, share_near
from peip_app.views.duel.owners import Owners
from peip_app.views.duel.story import shapes
from peip_app.views.duel.story.clues import Clue, Clues
from peip_app.views.duel.story.flight import follow, gap
from peip_app.views.duel.story.sketches import Players, sketches
from peip_assets.geometry import Place
from peip_assets.palette import CYAN
from peip_games.duel.rules.geometry import TICK_RATE, TILE
from peip_games.duel.rules.observation import Me, Observation

SURE = 0.6  # of its belief in one place; with less, a success may have been luck

_UNSEEN_FOR = TICK_RATE  # or it is merely following through
_APART = 2 * TICK_RATE
_PURSUIT = 2 * TICK_RATE
_CLOSE_SHOT = 1.5 * TILE
_SHOT_LASTS, _ATTACK_LASTS = 3 * TICK_RATE // 2, _PURSUIT + TICK_RATE


class _Deed(NamedTuple):
    tick: int
    words: str
    lasts: int


class InferenceFinder:
    def __init__(
        self, history: SeatHistory, clues: type[Clues] = Clues, owners: type[Owners] = Owners
    ) -> None:
        self._history, self._owners = history, owners()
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
        for deed in sorted([*self._shots(), *self._pursuits()]):
            inference = self._explain(deed)
            if not found or deed.tick - found[-1].tick >= _APART:
                found.append(inference)
            elif found[-1].grounds == "luck" != inference.grounds:
                found[-1] = inference
        return found

    def _shots(self) -> Iterator[_Deed]:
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
                    yield _Deed(tick, tr("Shot into the dark, and hit"), _SHOT_LASTS)
                elif flight.nearest < _CLOSE_SHOT:
                    yield _Deed(tick, tr("Shot into the dark, and came close"), _SHOT_LASTS)

    def _pursuits(self) -> Iterator[_Deed]:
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
            if (grounds := self._grounds(tick)) == "unknown":
                yield _Deed(tick, tr("Ran into an unseen opponent, and attacked"), _ATTACK_LASTS)
            elif grounds != "luck":
                words = tr("Made straight for an unseen opponent, and attacked")
                yield _Deed(tick, words, _ATTACK_LASTS)

    def _explain(self, deed: _Deed) -> Inference:
        tick, grounds = deed.tick, self._grounds(deed.tick)
        if told := self._clues.granted(tick):
            clues, certainty = [told], 1.0
        else:
            certainty = share_near(self._thought(tick), self._rivals_at(tick))
            clues = self._clues.before(tick, self._thought(tick).evidence)
            clues.append(self._belief(tick, grounds, certainty))
        in_view = self._in_its_view(min(clue.tick for clue in clues), tick + deed.lasts)
        everyone = [(tick, (seen.me.x, seen.me.y)) for seen in self._truth(tick)]
        really = [self._really(tick, clues[-1])]
        return Inference(
            tick=tick,
            deed=deed.words,
            evidence=[(clue.tick, clue.words) for clue in clues],
            certainty=certainty,
            grounds=grounds,
            sketches=sketches(clues, tick, in_view),
            reveal=sketches(really, tick, everyone)[0] if clues[-1].label else (),
            unseen_for=self._unseen_for(tick),
            lasts=deed.lasts,
        )

    def _in_its_view(self, since: int, until: int) -> Players:
        seen, tick = self._history.seen, attrgetter("tick")
        players = []
        for each in seen[bisect_left(seen, since, key=tick) : bisect_right(seen, until, key=tick)]:
            told = each.grants.enemies if each.grants else None
            places = [(other.x, other.y) for other in told or ()]
            for viewer in self._owners.viewers(each):
                places.append((viewer.me.x, viewer.me.y))
                places += [(other.x, other.y) for other, _ in self._owners.others(viewer)]
            players += [(each.tick, place) for place in places]
        return players

    def _really(self, tick: int, concluded: Clue) -> Clue:
        """The opponent, within the ring that the seat had drawn."""
        rival = min(self._rivals_at(tick), key=partial(dist, concluded.place))
        shape = [*concluded.shape, *shapes.spot(rival, CYAN, shapes.DUELIST)]
        return replace(concluded, label=tr("Really here"), shape=shape)

    def _grounds(self, tick: int) -> Grounds:
        """Its guess is found from its belief alone, and only then held to the truth."""
        if self._clues.granted(tick):
            return "told"
        thought, rivals = self._thought(tick), self._rivals_at(tick)
        if (guess := best_guess(thought)) is None:
            return "unknown"
        right = any(dist(guess.place, rival) <= NEAR for rival in rivals)
        sure = min(guess.odds, share_near(thought, rivals)) >= SURE
        return "inferred" if sure and right else "luck"

    def _belief(self, tick: int, grounds: Grounds, certainty: float) -> Clue:
        if (guess := best_guess(self._thought(tick))) is None:
            return Clue(tick, tr("It does not say what it believed, so this may have been luck."))
        if grounds == "luck":
            words = tr("{share:.0%} of its belief lay within 3 tiles of the opponent.")
            return Clue(tick, words.format(share=certainty))
        odds = min(guess.odds, 0.99)  # a report is rounded, and no inference is certain
        words = tr("It was {odds:.0%} sure of the place, give or take 3 tiles, and it was right.")
        label, shape = tr("{odds:.0%} sure", odds=odds), shapes.guess(guess.place)
        return Clue(tick, words.format(odds=odds), label, guess.place, shape, NEAR)

    def _rivals_at(self, tick: int) -> list[Place]:
        return [(rival.x, rival.y) for rival in self._duelists(tick)[1]]

    def _thought(self, tick: int) -> Thought:
        return next((t for at, t in reversed(self._history.thoughts) if at <= tick), Thought())

    def _unseen_for(self, tick: int) -> int:
        return tick - self._sightings[bisect_right(self._sightings, tick) - 1]

    def _duelists(self, tick: int) -> tuple[Me, list[Me]]:
        """The seat's own, and its opponents'."""
        frame = self._truth(tick)
        return frame[self._seat].me, [frame[rival].me for rival in self._rivals]

    def _truth(self, tick: int) -> Sequence[Observation]:
        return self._history.revealed[max(bisect_right(self._truth_ticks, tick) - 1, 0)]
