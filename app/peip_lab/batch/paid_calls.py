"""Models' replies in matches that are not finished, kept so that none is paid for twice."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager

import msgspec

from peip.encoding import encode
from peip.errors import BadInput
from peip.models.caller import PaidCall
from peip_lab.batch.series import Deal
from peip_lab.storage.store import Store

_decode = msgspec.json.Decoder(PaidCall).decode
_OF_A_MATCH = "series = ? AND seed = ? AND seat = ?"


class PaidCalls:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of_seat(self, key: str, deal: Deal, caller: int) -> list[PaidCall]:
        query = f"SELECT call FROM paid_calls WHERE {_OF_A_MATCH} AND caller = ? ORDER BY rowid"
        with self._store.connection() as connection:
            return [_decode(call) for (call,) in connection.execute(query, [key, *deal, caller])]

    def of_series(self, key: str) -> Iterator[tuple[Deal, int, PaidCall]]:
        query = "SELECT seed, seat, caller, call FROM paid_calls WHERE series = ?"
        with self._store.connection() as connection:
            rows = connection.execute(query, [key]).fetchall()
        return (((seed, seat), caller, _decode(call)) for seed, seat, caller, call in rows)

    def keep(self, key: str, deal: Deal, caller: int, paid: PaidCall) -> None:
        with self._store.transaction() as connection:
            query = "INSERT INTO paid_calls VALUES (?, ?, ?, ?, ?)"
            connection.execute(query, [key, *deal, caller, encode(paid)])


@contextmanager
def sole_payer(store: Store, keys: Collection[str]) -> Iterator[None]:
    """Two commands that played the same series at once would each pay for it."""
    with ExitStack() as locks:
        for key in keys:
            from filelock import FileLock, Timeout  # it comes with the extra

            try:
                locks.enter_context(FileLock(store.home / "locks" / key, timeout=0))
            except Timeout:
                raise BadInput("another command is playing these matches; let it finish") from None
        yield


def drop_paid_calls(connection: sqlite3.Connection, key: str, deal: Deal) -> None:
    connection.execute(f"DELETE FROM paid_calls WHERE {_OF_A_MATCH}", [key, *deal])
