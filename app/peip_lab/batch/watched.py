"""A match with the lab's instruments on it. The referee is the usual one."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from peip import Briefing
from peip.chance import Seed, Stream
from peip.game import AnyGame, Observation
from peip.instruments import Odds
from peip.referee.match import Match
from peip.referee.player import Answer, Seat
from peip_lab.batch.belief_scores import BeliefScores
from peip_lab.batch.series import DROPPED, Series

SHIFTED_RULE = "shifted_rule"  # the belief by which an agent says that a number has changed
_SAMPLES_A_SECOND = 2


class WatchedMatch(Match):
    def __init__(
        self,
        game: AnyGame,
        seed: Seed,
        seats: Sequence[Seat],
        numbers: Struct,
        series: Series,
        seat: int,
    ) -> None:
        super().__init__(game, seed, seats, numbers)
        self.curve: list[float] = []
        self._seat = seat
        self._instruments = instruments = game.instruments()
        self._tracker = instruments.tracker(self.world)
        name, level = series.perturbation or ("", 0.0)
        self._level: float = level
        self._drops = name == DROPPED
        self._perturbation = instruments.perturbations.get(name)
        self._chance = Stream(seed.text, "lab/perturbation")
        self._belief: dict[str, Odds] = {}
        self._scores = BeliefScores(instruments.hidden)
        self._naive = instruments.naive(self.briefing(seat)) if series.beliefs else None
        self._sample_every = game.tick_rate // _SAMPLES_A_SECOND if game.tick_rate else 1
        self._alarms: dict[object, int] = {}  # each number that it called shifted, and when

    def briefing(self, seat: int) -> Briefing:
        briefing = super().briefing(seat)
        if seat == self._seat and self._perturbation:
            return replace(briefing, rules=self._perturbation.announce(briefing.rules, self._level))
        return briefing

    def due(self) -> list[int]:
        due = super().due()
        if self._drops and self._seat in due and self._chance.below(1000) < self._level * 1000:
            super().observe(self._seat)  # and its events are lost with it
            due.remove(self._seat)
        return due

    def observe(self, seat: int) -> Observation:
        seen = super().observe(seat)
        if seat == self._seat:
            if self._perturbation:
                seen = self._perturbation.spoil(seen, self._level, self._chance)
            if self._naive:
                self._naive.see(seen)
        return seen

    def submit(self, seat: int, answer: Answer) -> None:
        super().submit(seat, answer)
        if answer.thought and seat == self._seat and self._naive:
            self._belief |= answer.thought.belief
            for name, odds in answer.thought.belief.get(SHIFTED_RULE, ()):
                if name is not None and odds >= 0.5:
                    self._alarms.setdefault(name, self.tick)

    def step(self) -> Sequence[Any]:
        if self._naive and self.tick % self._sample_every == 0:
            truth = self._instruments.truth(self.world, self._seat)
            self._scores.score(truth, self._belief, self._naive.belief())
        events = super().step()
        self._tracker.note(events)
        if self.game.tick_rate and self.tick % self.game.tick_rate == 0:
            self.curve.append(self.scores()[self._seat])
        return events

    def facts(self) -> dict[str, float]:
        facts = {**self._tracker.facts(self._seat), **self._scores.facts}
        tick, name = self._instruments.shift(self.world) or (None, None)
        if tick is not None:
            facts["shift_tick"] = tick
        if SHIFTED_RULE in self._belief:
            right = tick is not None and self._alarms.get(name, -1) >= tick
            facts["shift_noticed"] = int(right)
            facts["false_alarm"] = int(len(self._alarms) > right)
        return {name: round(value, 4) for name, value in facts.items()}
