"""What the lab measures of one seat while a match is played."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from peip.game import Observation
from peip.instruments import Odds
from peip.plain import single
from peip.referee.match import Match
from peip.referee.observer import MatchState, Observer
from peip.referee.player import Answer
from peip.teams import partners_of
from peip_lab.batch.belief_scores import BeliefScores
from peip_lab.batch.series import Teamwork

SHIFTED_RULE = "shifted_rule"  # the belief by which an agent says that a number has changed
_SAMPLES_A_SECOND = 2


class MatchMeasures(Observer):
    def __init__(self, match: Match, seat: int, score_beliefs: bool) -> None:
        self.curve: list[float] = []  # its score after each second
        self._seat = seat
        self._instruments = instruments = match.game.instruments()
        self._tracker = instruments.tracker(match.world)
        self._belief: dict[str, Odds] = {}
        self._scores = BeliefScores(instruments.hidden)
        self._naive = instruments.naive(match.briefing(seat)) if score_beliefs else None
        self._sample_every = (match.game.tick_rate or 1) // _SAMPLES_A_SECOND or 1
        self._alarms: dict[object, int] = {}  # each number that it called shifted, and when

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        if self._naive and seat == self._seat and not match.over:
            self._naive.see(seen)

    def answered(self, match: MatchState, seat: int, answer: Answer) -> None:
        if self._naive and seat == self._seat and answer.thought:
            self._belief |= answer.thought.belief
            for name, odds in answer.thought.belief.get(SHIFTED_RULE, ()):
                if name is not None and odds >= 0.5:
                    self._alarms.setdefault(name, match.tick)

    def before_step(self, match: MatchState) -> None:
        if self._naive and match.tick % self._sample_every == 0:
            truth = self._instruments.truth(match.world, self._seat)
            self._scores.score(truth, self._belief, self._naive.belief())

    def after_step(self, match: MatchState, events: Sequence[Any]) -> None:
        self._tracker.note(events)
        if self._naive and match.game.tick_rate and match.tick % match.game.tick_rate == 0:
            self.curve.append(match.scores()[self._seat])

    def facts(self, match: MatchState) -> dict[str, float]:
        facts = {**self._tracker.facts(self._seat), **self._scores.facts}
        tick, name = self._instruments.shift(match.world) or (None, None)
        if tick is not None:
            facts["shift_tick"] = tick
        if SHIFTED_RULE in self._belief:
            right = tick is not None and self._alarms.get(name, -1) >= tick
            facts["shift_noticed"] = int(right)
            facts["false_alarm"] = int(len(self._alarms) > right)
        return {name: round(single(value), 4) for name, value in facts.items()}

    def teamwork(self, match: Match) -> Teamwork | None:
        if not (pooling := self._instruments.pooling):
            return None
        team = [self._seat, *partners_of(match.game, self._seat)]
        facts = [self._tracker.facts(seat) for seat in team]
        talk = [single(each[pooling.talk]) for each in facts if pooling.talk in each]
        rejected = (a for a in match.actions if a.seat in team and a.ruling == "rejected")
        reasons = Counter(action.reason for action in rejected)
        commonest = max(reasons, key=reasons.__getitem__, default="")
        return Teamwork(sum(talk) if talk else None, reasons.total(), commonest)
