"""Plays the matches that have a model in them.

They mostly wait, so they are threads of this process: one cap then holds for all of them, and no
key goes to a cluster.
"""

from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial
from itertools import islice

from peip.models.account import Account
from peip.models.player import ModelPlayer, share_accounts
from peip.referee.player import Player
from peip_lab.batch.paid_calls import PaidCalls
from peip_lab.batch.perform import Parcel, Performed, perform
from peip_lab.batch.series import Deal
from peip_lab.storage.store import Store

_MOST_VOID_IN_A_ROW = 3  # after which the service is taken to be down


class ModelMatches:
    def __init__(self, store: Store, at_once: int) -> None:
        self.voids: list[str] = []  # the reason for each
        self.stopped = ""  # why no more were begun
        self._paid, self._at_once = PaidCalls(store), at_once
        self._accounts: dict[str, Account] = {}
        self._void_in_a_row = 0
        self._closed = False

    def play(self, parcels: Iterator[Parcel]) -> Generator[tuple[Parcel, Performed], None, None]:
        running: dict[Future[Performed], Parcel] = {}
        with ThreadPoolExecutor(self._at_once, "match") as threads:
            try:
                while True:
                    room = 0 if self.stopped else self._at_once - len(running)
                    for parcel in islice(parcels, room):
                        seat_models = partial(self._seat_models, parcel.key)
                        running[threads.submit(perform, parcel, seat_models)] = parcel
                    if not running:
                        return
                    for future in wait(running, 1, FIRST_COMPLETED).done:
                        self._note(performed := future.result())
                        yield running.pop(future), performed
            finally:
                self._close()

    def _seat_models(self, key: str, deal: Deal, players: Mapping[int, Player]) -> None:
        share_accounts(players.values(), self._accounts)
        for seat, player in players.items():
            if isinstance(player, ModelPlayer):
                player.caller.account.closed |= self._closed
                keep = partial(self._paid.keep, key, deal, seat)
                player.caller.resume(self._paid.of_seat(key, deal, seat), keep)

    def _note(self, performed: Performed) -> None:
        if not (void := performed.void):
            self._void_in_a_row = 0
        elif any(account.at_its_cap for account in self._accounts.values()):
            self.stopped = self.stopped or void
        else:
            self.voids.append(void)
            self._void_in_a_row += 1
            if self._void_in_a_row >= _MOST_VOID_IN_A_ROW:
                self.stopped = f"{_MOST_VOID_IN_A_ROW} matches in a row were void"

    def _close(self) -> None:
        self._closed = True
        for account in list(self._accounts.values()):
            account.closed = True
