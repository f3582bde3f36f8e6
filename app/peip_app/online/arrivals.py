"""Who has come, by what their link says, and whether it is really they."""

import re
import secrets
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from peip_app.online.outbound import Page
from peip_app.online.site import TurnedAway
from peip_app.translation import tr

_ID = re.compile(r"\w[\w.@+=-]{0,127}")
_LEAST_SECRET = 16  # characters, for a platform's session id to prove who someone is


class Arrival(Struct, frozen=True):
    kind: Literal["id", "link"]
    given: str
    platform_study: str = ""
    session: str = ""

    def has_session(self, known: str) -> bool:
        same = secrets.compare_digest(self.session.encode(), known.encode())
        return same and len(known) >= _LEAST_SECRET


def read_arrival(query: Mapping[str, list[str]]) -> Arrival:
    def one(*names: str) -> str:
        given = {
            value.strip()
            for name, values in query.items()
            for value in values
            if name.lower() in names and value.strip()
        }
        if len(given) > 1:
            raise _bad_link(tr("Your link holds two different ids."))
        if not all(map(_ID.fullmatch, given)):
            raise _bad_link(tr("The id in your link is too long, or is not an id."))
        return next(iter(given), "")

    if link := one("link"):
        return Arrival("link", link)
    if not (given := one("participant", "prolific_pid")):
        raise _bad_link(tr("Your link does not say who you are."))
    return Arrival("id", given, one("study_id"), one("session_id"))


def unknown_link() -> TurnedAway:
    return _bad_link(tr("This is not one of the links that were given out."), 403)


def _bad_link(why: str, status: int = 400) -> TurnedAway:
    text = f"{why} {tr('Please use the whole link that you were given.')}"
    return TurnedAway(Page(tr("This link does not work"), text), status)
