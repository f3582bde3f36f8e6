"""The store's record of what has been played, by which a stopped batch goes on where it was."""

from collections.abc import Iterable

from peip_lab.batch.paid_calls import drop_paid_calls
from peip_lab.batch.perform import Done
from peip_lab.batch.series import Deal
from peip_lab.storage.match_rows import insert_match
from peip_lab.storage.store import Store


class OutcomeCache:
    def __init__(self, store: Store) -> None:
        self.store = store

    def played(self, key: str, kept: bool) -> set[Deal]:
        query = "SELECT seed, seat FROM outcomes WHERE series = ? AND (match IS NOT NULL OR NOT ?)"
        with self.store.connection() as connection:
            return set(connection.execute(query, [key, kept]))

    def outcomes(self, key: str) -> dict[Deal, tuple[bytes, str | None]]:
        """Each with the id of its match, if that was kept."""
        query = "SELECT seed, seat, outcome, match FROM outcomes WHERE series = ?"
        with self.store.connection() as connection:
            rows = connection.execute(query, [key])
            return {(seed, seat): (outcome, match) for seed, seat, outcome, match in rows}

    def enter(self, key: str, finished: Iterable[Done]) -> None:
        """An outcome and its match are one transaction, so neither is ever stored twice."""
        with self.store.transaction() as connection:
            for done in finished:
                row = [key, *done.deal, done.outcome, done.match and done.match.id]
                entered = connection.execute(
                    """INSERT INTO outcomes VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                       SET outcome = excluded.outcome, match = excluded.match
                       WHERE match IS NULL""",
                    row,
                )
                if entered.rowcount and done.match:
                    insert_match(connection, done.match)
                    drop_paid_calls(connection, key, done.deal)

    def forget(self, key: str, deals: Iterable[Deal]) -> None:
        with self.store.transaction() as connection:
            query = "DELETE FROM outcomes WHERE series = ? AND seed = ? AND seat = ?"
            for deal in deals:
                connection.execute(query, [key, *deal])
                drop_paid_calls(connection, key, deal)
