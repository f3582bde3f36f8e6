"""Whom a recruiting platform or a one-time link has sent, kept apart from what they did.

No bundle, report or release reads this table. It serves to resume a visit, to let no one take part
twice, and to pay.
"""

import secrets
import sqlite3
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

from peip.encoding import digest
from peip_lab.storage.store import Store
from peip_lab.studies.design import Study


class Recruit(Struct, frozen=True):
    """A row of the table."""

    study: str
    key: str  # see `key_of`
    id: str  # the platform's, or "link 7"; it is erased when they withdraw
    platform_study: str = ""
    session: str = ""  # the platform's id for this submission
    browser: str = ""  # a hash of the key that their browser keeps; it outlasts a withdrawal
    participant: str | None = None
    outcome: Literal["screened out", "withdrawn"] | None = None
    synthetic: bool = False
    former_browsers: str = ""  # the hashes of those that the visit has moved from, end to end

    @property
    def has_begun(self) -> bool:
        return bool(self.participant or self.outcome)


def key_of(study: Study, kind: Literal["id", "link"], given: str) -> str:
    """A hash, which outlasts a withdrawal so that no one comes again to seeds they have seen."""
    return digest([study.secret, kind, given.casefold()])


def find(connection: sqlite3.Connection, study: Study, key: str) -> Recruit | None:
    query = "SELECT * FROM recruits WHERE study = ? AND key = ?"
    row = connection.execute(query, [study.name, key]).fetchone()
    return Recruit(*row) if row else None


def has_begun_in(connection: sqlite3.Connection, study: Study, browser: str) -> bool:
    """Whether anyone has, in that browser."""
    query = "SELECT 1 FROM recruits WHERE study = ? AND instr(browser || former_browsers, ?)"
    return bool(browser and connection.execute(query, [study.name, browser]).fetchone())


def recruits_of(store: Store, study: Study) -> list[Recruit]:
    with store.connection() as connection:
        query = "SELECT * FROM recruits WHERE study = ? ORDER BY rowid"
        return [Recruit(*row) for row in connection.execute(query, [study.name])]


def keep(connection: sqlite3.Connection, recruit: Recruit) -> None:
    query = "INSERT OR REPLACE INTO recruits VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    connection.execute(query, astuple(recruit))


def move_to_browser(store: Store, recruit: Recruit, browser: str) -> None:
    with store.transaction() as connection:
        query = """UPDATE recruits SET browser = ?1,
                   former_browsers = replace(former_browsers, ?1, '') || browser
                   WHERE participant = ?2"""
        connection.execute(query, [browser, recruit.participant])


def forget(connection: sqlite3.Connection, participant: str) -> None:
    query = """UPDATE recruits SET id = '', platform_study = '', session = '',
               participant = NULL, outcome = 'withdrawn' WHERE participant = ?"""
    connection.execute(query, [participant])


def new_links(store: Store, study: Study, count: int) -> dict[str, str]:
    """The secret of each, by its name. Only their hashes are kept."""
    with store.transaction() as connection:
        query = "SELECT count(*) FROM recruits WHERE study = ? AND (id GLOB 'link *' OR id = '')"
        [(given,)] = connection.execute(query, [study.name])  # an erased id may have been a link
        links = {f"link {given + n + 1}": secrets.token_hex(12) for n in range(count)}
        for name, secret in links.items():
            keep(connection, Recruit(study.name, key_of(study, "link", secret), name))
    return links
