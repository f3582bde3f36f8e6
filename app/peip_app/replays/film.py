"""A whole match laid out by tick, so that any moment of it is at hand. It holds no Qt."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter, itemgetter
from typing import Any

from peip import Thought
from peip.errors import BadInput
from peip.game import Observation
from peip.records.replay import Replay
from peip.records.rerun import Rerun
from peip.registry import load_game, registered
from peip_app.descriptions import describe_terms
from peip_app.panels.lanes import seat_name
from peip_app.translation import tr
from peip_app.views.contract import Inference, SeatHistory, load_view
from peip_lab.batch.belief_scores import judge


class Film:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.game = game = load_game(replay.result.game)
        if game.name not in registered("peip.views"):
            raise BadInput(f"{game.name} has no view, so there is nothing to watch")
        self.match = match = Rerun(replay, game)
        self.names = list(map(seat_name, match.seats))
        self.briefings = [match.briefing(seat) for seat in range(game.seats)]
        reported = replay.thoughts or [[] for _ in match.seats]
        self.thoughts = [sorted(own, key=itemgetter(0)) for own in reported]
        self.seen: list[list[Observation]] = [[] for _ in match.seats]
        self.unveiled: list[list[Observation]] = []
        # By seat: how far off its belief was, in the first thing that the game hides.
        self.errors: list[list[tuple[int, float]]] = [[] for _ in match.seats]
        self._instruments = game.instruments()
        self._reported = [dict(own) for own in self.thoughts]
        every = (game.tick_rate or 1) // (game.observation_rate or 1)
        for delivered in match.play():
            for seat, seen in delivered.items():
                self.seen[seat].append(seen)
                self._score_belief(seat)
            if match.tick % every == 0 or match.over:
                self.unveiled.append(match.unveiled())
        self.length = match.tick
        shift = self._instruments.shift(match.world)
        self.shift = shift if shift and shift[0] <= self.length else None  # its tick, and the rule

    @property
    def players(self) -> str:
        return f" {tr('vs')} ".join(self.names)

    def view_name(self, seat: int | None) -> str:
        return tr("The truth") if seat is None else tr("As {name} saw it", name=self.names[seat])

    def thought(self, seat: int, tick: int) -> Thought | None:
        index = bisect_right(self.thoughts[seat], tick, key=itemgetter(0))
        return self.thoughts[seat][index - 1][1] if index else None

    def actions_at(self, tick: int) -> list[Any]:
        return [a.action for a in self.match.actions if a.observed == tick and a.ruling == "passed"]

    def observations(self, seat: int, after: int, until: int) -> Sequence[Observation]:
        own, tick = self.seen[seat], attrgetter("tick")
        return own[bisect_right(own, after, key=tick) : bisect_right(own, until, key=tick)]

    def truths(self, after: int, until: int) -> Sequence[Sequence[Observation]]:
        first, last = (
            bisect_right(self.unveiled, t, key=lambda all: all[0].tick) for t in (after, until)
        )
        return self.unveiled[first:last]

    def landmarks(self) -> list[tuple[int, str]]:
        marks = load_view(self.game.name).landmarks
        told_after = self.game.tick_rate is None  # what a turn did is seen at the next
        found = [
            (max(each[0].tick - told_after, 0), text.format(*self.names))
            for each in self.unveiled
            for text in marks(each)
        ]
        if self.shift:
            tick, rule = self.shift
            found.append((tick, tr("A rule changes unannounced: {rule}", rule=rule)))
        for (_, before), (tick, terms) in pairwise(self.replay.terms):
            moved = (text for text in describe_terms(terms) if text not in describe_terms(before))
            found += [(tick, f"{self.names[0]}: {text}") for text in moved]
        return sorted(found, key=itemgetter(0))

    def was_shown_otherwise(self, seat: int) -> bool:
        """Its observations were altered, and the replay does not hold how."""
        return self.replay.result.seats[seat].perturbation is not None and not self.replay.terms

    def inferences(self, seat: int) -> Sequence[Inference]:
        if self.was_shown_otherwise(seat):
            return ()  # they could cite evidence that it never had
        own = [
            (a.observed, a.action)
            for a in self.match.actions
            if a.seat == seat and a.ruling == "passed"
        ]
        history = SeatHistory(
            self.briefings[seat], self.seen[seat], self.unveiled, own, self.thoughts[seat]
        )
        return load_view(self.game.name).inferences(history)

    @property
    def thinker(self) -> int:
        """The seat whose mind is most worth showing."""
        seats = self.match.seats
        return max(
            range(len(seats)),
            key=lambda s: (bool(self.thoughts[s]), seats[s].player.kind == "agent"),
        )

    def _score_belief(self, seat: int) -> None:
        thought, hidden = self._reported[seat].get(self.match.tick), self._instruments.hidden
        if not (thought and (name := next(iter(hidden), None)) and name in thought.belief):
            return
        truth = self._instruments.truth(self.match.world, seat)
        if name not in truth:  # it is in plain sight
            self.errors[seat].append((self.match.tick, 0))
        elif judged := judge(hidden[name], thought.belief[name], truth[name]):
            self.errors[seat].append((self.match.tick, judged[0]))
