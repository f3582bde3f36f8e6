"""A whole match laid out by tick, so that any moment of it is at hand. It holds no Qt."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import Any

from peip import Thought
from peip.game import AnyGame, Observation
from peip.narrator import Inference, SeatHistory, Telling
from peip.records.playback import Playback
from peip.records.replay import Replay
from peip.referee.observer import MatchState, Observer
from peip.referee.spectator import Spectator
from peip.view_loading import load_narrator, load_view
from peip_app.descriptions import describe_terms, seat_names, versus
from peip_app.translation import tr
from peip_lab.batch.belief_scores import judge


class _BeliefErrors(Observer):
    """By seat: how far off its belief was, in the first thing that the game hides."""

    def __init__(self, game: AnyGame, thoughts: Sequence[Sequence[tuple[int, Thought]]]) -> None:
        self.errors: list[list[tuple[int, float]]] = [[] for _ in thoughts]
        self._reported = [dict(own) for own in thoughts]
        self._instruments = game.instruments()

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        thought, hidden = self._reported[seat].get(match.tick), self._instruments.hidden
        if not (thought and (name := next(iter(hidden), None)) and name in thought.belief):
            return
        truth = self._instruments.truth(match.world, seat)
        if name not in truth:  # it is in plain sight
            self.errors[seat].append((match.tick, 0))
        elif judged := judge(hidden[name], thought.belief[name], truth[name]):
            self.errors[seat].append((match.tick, judged[0]))


class _Scores(Observer):
    def __init__(self, match: MatchState) -> None:
        self.by_tick = [match.scores()]

    def after_step(self, match: MatchState, events: Sequence[Any]) -> None:
        self.by_tick.append(match.scores())


class IndexedReplay:
    def __init__(self, replay: Replay, named: AnyGame | None = None) -> None:
        playback = Playback(replay, named)
        self.replay = replay
        self.match = match = playback.match
        self.game = game = match.game
        self.view_type, self.narrator = load_view(game), load_narrator(game)
        self.names = seat_names(match.seats, game)
        self.briefings = [match.briefing(seat) for seat in range(game.seats)]
        reported = replay.thoughts or [[] for _ in match.seats]
        self.thoughts = [sorted(own, key=itemgetter(0)) for own in reported]
        match.watch(beliefs := _BeliefErrors(game, self.thoughts))
        match.watch(scores := _Scores(match))
        self._play_through(playback)
        self._scores = scores.by_tick
        self.length, self.errors = match.tick, beliefs.errors
        shift = game.instruments().shift(match.world)
        self.shift = shift if shift and shift[0] <= self.length else None  # its tick, and the rule

    def _play_through(self, playback: Playback) -> None:
        match = self.match
        match.watch(spectator := Spectator(match))
        self.seen = playback.observations()
        self.revealed: Sequence[Sequence[Observation]] = spectator.frames
        self.log = list(match.log)
        for seat, own in enumerate(self.seen):
            if not own or own[-1].tick < match.tick:
                match.observe(seat)  # the ending, which an earlier release showed no agent

    @property
    def players(self) -> str:
        return versus(self.game, self.names)

    def view_name(self, seat: int | None) -> str:
        return tr("The truth") if seat is None else tr("As {name} saw it", name=self.names[seat])

    def score(self, seat: int, tick: int) -> float:
        return self._scores[min(max(tick, 0), len(self._scores) - 1)][seat]

    def thought(self, seat: int, tick: int) -> Thought | None:
        index = bisect_right(self.thoughts[seat], tick, key=itemgetter(0))
        return self.thoughts[seat][index - 1][1] if index else None

    def action_at(self, tick: int, seat: int | None) -> Any:
        """The one that answers this turn: that seat's, or any seat's."""
        played = (a for a in self.match.actions if a.observed == tick and a.ruling == "passed")
        return next((a.action for a in played if seat in (None, a.seat)), None)

    def observations(self, seat: int, after: int, until: int) -> Sequence[Observation]:
        own, tick = self.seen[seat], attrgetter("tick")
        return own[bisect_right(own, after, key=tick) : bisect_right(own, until, key=tick)]

    def latest(self, seat: int, tick: int) -> Sequence[Observation]:
        """The seat's last observation by that tick, if it has had one."""
        return self.observations(seat, -1, tick)[-1:]

    def truths(self, after: int, until: int) -> Sequence[Sequence[Observation]]:
        frames, tick = self.revealed, lambda frame: frame[0].tick
        return frames[bisect_right(frames, after, key=tick) : bisect_right(frames, until, key=tick)]

    def _narrated(self) -> list[tuple[int, str]]:
        lag = 0 if self.game.tick_rate else 1  # what a turn did is seen at the next
        return [
            (max(each[0].tick - lag, 0), text.format(*self.names))
            for each in self.revealed
            for text in self.narrator.events(each)
        ]

    def events(self) -> list[tuple[int, str]]:
        found = self._narrated()
        if self.shift:
            tick, rule = self.shift
            found.append((tick, tr("A rule changes unannounced: {rule}", rule=rule)))
        stood: dict[int, Sequence[str]] = {}
        for tick, terms in self.match.terms:
            texts = describe_terms(terms, self.game)
            moved = [text for text in texts if text not in stood.get(terms.seat, texts)]
            found += [(tick, f"{self.names[terms.seat]}: {text}") for text in moved]
            stood[terms.seat] = texts
        return sorted(found, key=itemgetter(0))

    def inferences(self, seat: int) -> Sequence[Inference]:
        return self.narrator.inferences(self._history(seat))

    @cached_property
    def tellings(self) -> Sequence[Telling]:
        return self.narrator.tellings([self._history(seat) for seat in range(self.game.seats)])

    def _history(self, seat: int) -> SeatHistory:
        played = (a for a in self.match.actions if a.seat == seat and a.ruling == "passed")
        own = [(a.observed, a.action) for a in played]
        return SeatHistory(
            self.briefings[seat], self.seen[seat], self.revealed, own, self.thoughts[seat]
        )

    @property
    def thinker(self) -> int:
        """The seat whose mind is most worth showing."""
        is_agent = [seat.player.kind == "agent" for seat in self.match.seats]
        return max(range(self.game.seats), key=lambda s: (bool(self.thoughts[s]), is_agent[s]))
