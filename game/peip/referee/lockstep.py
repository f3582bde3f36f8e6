"""The headless driver: the world waits for every answer, and runs as fast as they come.

Under the `running` clock it still waits, and then holds the answer back for as long as it took.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from peip.referee.admission import admit
from peip.referee.match import Match
from peip.referee.player import Answer, Forfeit, Player


def play_lockstep(match: Match, players: Sequence[Player]) -> None:
    if Lockstep(match, dict(enumerate(players))).play({}):
        raise ValueError("every seat needs a player")


class Lockstep:
    """It can stop for seats that have no player. It is no generator, so that it can be copied."""

    def __init__(self, match: Match, players: Mapping[int, Player]) -> None:
        self._match = match
        self._players = players
        self._begun = False
        self._due: list[int] = []
        self._replies: dict[int, Sequence[Answer]] = {}
        self._running = {seat for seat, each in players.items() if each.identity.clock == "running"}
        self._late: dict[int, tuple[int, Sequence[Answer]]] = {}  # each with the tick that it comes

    def play(self, replies: Mapping[int, Sequence[Answer]]) -> list[int]:
        """Play until seats with no player are due, and return them; or to the end.

        The caller observes for those seats, and brings their answers to the next call.
        """
        match = self._match
        self._replies |= replies
        if not self._begun:
            self._start()
        while match.acting:
            if self._begun:
                for seat in self._due:
                    for answer in self._replies[seat]:
                        match.submit(seat, answer)
                if match.may_step():
                    match.step()
                if self._late:
                    self._hear_the_late()
            self._begun, self._due = True, match.due()
            if self._due and (vacant := self._ask()) and match.acting:
                return vacant
        scores = match.scores()
        for seat, player in self._players.items():
            player.end(scores[seat], match.observe_last(seat))
        return []

    def _start(self) -> None:
        match, seat = self._match, 0
        try:
            for seat, player in self._players.items():
                player.start(match.briefing(seat))
            for seat, player in self._players.items():
                player.ready(wait=True)
                admit(match, seat, player)
        except Forfeit as forfeit:
            match.break_off(seat, forfeit)

    def _ask(self) -> list[int]:
        """All are sent to before any is waited for, so that children think side by side."""
        match, players, seat, vacant = self._match, self._players, 0, []
        try:
            for seat in self._due:
                if seat in players:
                    players[seat].send(match.observe(seat))
                else:
                    vacant.append(seat)
            for seat in self._due:
                if seat in players:
                    self._replies[seat] = players[seat].answers(wait=True)
                    if seat in self._running:
                        self._hold_back(seat)
        except Forfeit as forfeit:
            match.break_off(seat, forfeit)
            self._hear_out_models()
        return vacant

    def _hear_out_models(self) -> None:
        """A call that is in flight will be paid for, so its reply is kept."""
        for player in self._players.values():
            with suppress(Forfeit):
                if player.transcript:
                    player.answers(wait=True)

    def _hold_back(self, seat: int) -> None:
        took_ns = sum(answer.thinking_ns for answer in self._replies[seat])
        if ticks := took_ns * (self._match.game.tick_rate or 0) // 10**9:
            self._late[seat] = self._match.tick + ticks, self._replies[seat]
            self._replies[seat] = ()

    def _hear_the_late(self) -> None:
        match = self._match
        for seat, (tick, answers) in list(self._late.items()):
            if tick <= match.tick and match.acting:
                del self._late[seat]
                for answer in answers:
                    match.submit(seat, answer)
            elif seat in match.due():
                match.skip(seat)
