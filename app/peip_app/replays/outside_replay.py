"""The replay of a game from another library, in which every seat is shown a person's screen."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from threading import Event
from typing import Any

from peip.errors import BadInput
from peip.game import AnyGame, Observation
from peip.narrator import Inference, Telling
from peip.records.playback import Playback
from peip.records.replay import Replay
from peip.referee.observer import MatchState
from peip.referee.spectator import Spectator
from peip_app.figures import score_text
from peip_app.replays.frame_file import FrameFile
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.translation import tr

_MOST_EVENTS = 200


class _Filmer(Spectator):
    def __init__(self, match: MatchState, unwanted: Event) -> None:
        super().__init__(match)
        self._unwanted = unwanted
        self.film = FrameFile()
        self.film.append(self.frames.pop())
        self.gains: list[tuple[int, int, float]] = []  # tick, seat and reward

    def after_step(self, match: MatchState, events: Sequence[Any]) -> None:
        if self._unwanted.is_set():
            raise BadInput("it was called off")
        super().after_step(match, events)
        self.film.append(self.frames.pop())
        for rewards in events:
            self.gains += [(match.tick, seat, each) for seat, each in enumerate(rewards) if each]


class OutsideReplay(IndexedReplay):
    def __init__(self, replay: Replay, named: AnyGame | None, unwanted: Event) -> None:
        self._unwanted = unwanted
        super().__init__(replay, named)

    def view_name(self, seat: int | None) -> str:
        if seat is None:
            return (
                tr("The screen of whoever is to move") if self.game.seats > 1 else tr("The screen")
            )
        return tr("The screen of seat {seat}", seat=seat)

    def observations(self, seat: int, after: int, until: int) -> Sequence[Observation]:
        return [frame[seat] for frame in self.truths(after, until)]

    def latest(self, seat: int, tick: int) -> Sequence[Observation]:
        return self.observations(seat, tick - 1, tick)

    def truths(self, after: int, until: int) -> Sequence[Sequence[Observation]]:
        """Only the last, since a screen owes nothing to those before it."""
        return [self.revealed[until]] if after < until else []

    def inferences(self, seat: int) -> Sequence[Inference]:
        return ()

    @cached_property
    def tellings(self) -> Sequence[Telling]:
        return ()

    def _narrated(self) -> list[tuple[int, str]]:
        """The largest rewards, but for one that comes at most ticks, as in CartPole."""
        usual = max(Counter(r for *_, r in self._gains).items(), key=itemgetter(1), default=(0, 0))
        dull = usual[0] if usual[1] > max(self.length / 2, self.game.seats) else None
        gains = sorted((g for g in self._gains if g[2] != dull), key=lambda gain: -abs(gain[2]))
        lag = 0 if self.game.tick_rate else 1  # what a turn did is seen at the next
        return [
            (tick - lag, f"{self.names[seat]}: {score_text(reward, plus=True)}")
            for tick, seat, reward in gains[:_MOST_EVENTS]
        ]

    def _play_through(self, playback: Playback) -> None:
        self.match.watch(filmer := _Filmer(self.match, self._unwanted))
        playback.play_as_recorded()
        self.match.world.release()  # a match that was left early still has its engine
        self.revealed, self._gains, self.log = filmer.film, filmer.gains, self.match.log


def index_replay(
    replay: Replay, named: AnyGame | None = None, unwanted: Event | None = None
) -> IndexedReplay:
    """The user's own code is run only if it is the game that they have `named`.

    A long outside match takes a minute, so another thread can call it off as `unwanted`.
    """
    if replay.outside:
        return OutsideReplay(replay, named, unwanted or Event())
    return IndexedReplay(replay, named)
