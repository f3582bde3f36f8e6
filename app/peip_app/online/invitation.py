"""Seats of a casual match that are links. The match stays with the window that runs it."""

import secrets
from collections.abc import Mapping, Sequence
from functools import partial
from queue import SimpleQueue

from msgspec import Struct

from peip_app.endings import headline
from peip_app.online import inbound
from peip_app.online.browser_seat import BrowserSeat
from peip_app.online.connection import Connection
from peip_app.online.outbound import Page
from peip_app.online.site import TurnedAway, Welcome
from peip_app.online.site_thread import SiteThread
from peip_app.translation import tr
from peip_lab.live.session import Conclusion, Phase, Session

_Event = Connection | inbound.Event  # a connection is one that has just taken the seat

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # a laptop's owner types the link, so none look alike
_SECRET_LETTERS = 12


def _new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_SECRET_LETTERS))


class _Door:
    """The site's host. Only the site's thread uses it, but for the secrets and the queue."""

    public_address = None

    def __init__(self, seats: Sequence[int]) -> None:
        self.secrets = {seat: _new_secret() for seat in seats}
        self.events = SimpleQueue[tuple[int, _Event]]()
        self._holders: dict[int, Connection] = {}

    def admit(self, query: Mapping[str, list[str]]) -> Welcome:
        given = " ".join(query.get("seat", [])).encode(errors="replace")
        for seat, secret in self.secrets.items():
            if secrets.compare_digest(given, secret.encode()):
                return partial(self._welcome, seat)
        text = tr("It is incomplete, or from an earlier invitation. Please ask for a new one.")
        raise TurnedAway(Page(tr("This link leads to no seat"), text), 404)

    def send_away(self, page: Page) -> None:
        for connection in self._holders.values():
            connection.end(page)

    async def _welcome(self, seat: int, connection: Connection) -> None:
        if not connection.is_open:
            return
        if (holder := self._holders.get(seat)) and holder.is_open:
            if holder.hello.key != connection.hello.key:
                text = tr("Someone has this link open in another browser. Please ask for your own.")
                raise TurnedAway(Page(tr("This seat is taken"), text))
            text = tr("It goes on there. To bring it back here, reload this page.")
            holder.end(Page(tr("This is open in another tab"), text))
        self._holders[seat] = connection
        connection.listener = lambda event: self.events.put((seat, event))
        self.events.put((seat, connection))


class Invitation:
    """It outlasts a match, so that a rematch needs no new link. One thread calls all of it."""

    def __init__(self, seats: Sequence[int], address: str, language: str = "en") -> None:
        self._door = door = _Door(seats)
        self._site = SiteThread(door, address, language)
        site = f"http://{address}:{self._site.port}"
        self.links = {seat: f"{site}/?seat={secret}" for seat, secret in door.secrets.items()}
        self._connections: dict[int, Connection] = {}
        self._session: Session | None = None
        self._playing: dict[int, BrowserSeat] = {}
        waiting = Page(tr("You have a seat"), tr("The match begins when everyone is here."))
        self._between_matches = dict.fromkeys(seats, waiting)

    @property
    def missing(self) -> list[int]:
        """The seats whose links no browser has open."""
        return [seat for seat in self.links if seat not in self._connections]

    @property
    def match_on(self) -> Session | None:
        return self._session if self._playing else None

    def listen(self) -> None:
        """Take in what the browsers have sent."""
        while not self._door.events.empty():
            seat, event = self._door.events.get()
            if isinstance(event, Connection):
                self._connections[seat] = event
                self._greet(seat)
                continue
            if isinstance(event, inbound.Dropped):
                del self._connections[seat]
            if seat in self._playing and not isinstance(event, inbound.Answer | inbound.Leave):
                self._playing[seat].receive(event)

    def advance(self, session: Session) -> None:
        """In place of the session's own `advance`."""
        if session is not self._session:
            self._seat_guests(session)
        self.listen()
        session.advance()
        for guest in self._playing.values():
            guest.show()
        if session.phase is Phase.OVER:
            self._tell_result(session)

    def close(self) -> None:
        farewell = Page(tr("The invitation is over"), tr("Thank you for playing."))
        self._site.call(self._door.send_away, farewell)
        self._site.close()

    def _seat_guests(self, session: Session) -> None:
        self._session = session
        self._playing = {
            seat: BrowserSeat(session, seat, partial(self._send, seat), self._site.offer_ground)
            for seat in self.links
        }
        for seat in self._connections:
            self._greet(seat)

    def _greet(self, seat: int) -> None:
        if seat in self._playing:
            self._playing[seat].receive(inbound.Joined(self._connections[seat].hello))
        else:
            self._send(seat, self._between_matches[seat])

    def _tell_result(self, session: Session) -> None:
        conclusion, advice = session.conclusion or Conclusion(), tr("Stay here for a rematch.")
        for seat in self._playing:
            told = headline(session.plan, seat, conclusion, session.people[seat].view.status())
            text = "\n".join(filter(None, [told.heading, told.remark, advice]))
            card = Page(told.title, text, card=told.colour, sound=told.sound)
            self._between_matches[seat] = card
            self._send(seat, card)
        self._playing = {}

    def _send(self, seat: int, message: bytes | Struct) -> None:
        if connection := self._connections.get(seat):
            self._site.call(connection.send, message)
