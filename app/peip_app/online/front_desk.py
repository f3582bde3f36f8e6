"""Gives each browser that connects its own visit, new or under way, or says why it has none."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from peip.encoding import digest
from peip_app.online import last_pages
from peip_app.online.arrivals import Arrival, read_arrival, unknown_link
from peip_app.online.browser_visit import BrowserVisit, Services
from peip_app.online.code_entry import CodeEntry
from peip_app.online.connection import Connection
from peip_app.online.outbound import Page
from peip_app.online.screen import Away, Screen
from peip_app.online.site import TurnedAway, Welcome, trouble_page
from peip_app.translation import tr
from peip_lab.studies import recruits
from peip_lab.studies.online_reception import OnlineReception
from peip_lab.studies.recruits import Recruit
from peip_lab.studies.withdrawal import owner_of_code


class FrontDesk:
    def __init__(self, services: Services) -> None:
        self.visits: dict[str, BrowserVisit] = {}  # by the recruit's key
        self.turned_away: set[str] = set()
        self._services = services
        self._store, self._study = services.catalogue.store, services.study
        self._codes = CodeEntry()
        self._opened = time.perf_counter()
        self._last_seen: dict[str, float] = {}

    @property
    def public_address(self) -> str | None:
        return self._services.settings().address

    def admit(self, query: Mapping[str, list[str]]) -> Welcome:
        if "withdraw" in query:
            return self._withdraw
        arrival = read_arrival(query)
        if (
            arrival.kind == "id"
            and self._services.settings().links_only
            and not self._services.pilot
        ):
            raise unknown_link()
        return partial(self._welcome, arrival)

    async def _welcome(self, arrival: Arrival, connection: Connection) -> None:
        key, browser = recruits.key_of(self._study, arrival.kind, arrival.given), _own(connection)
        known = await asyncio.to_thread(self._look_up, key)
        if known is None and arrival.kind == "link":
            raise unknown_link()
        if known and known.outcome:
            settings = self._services.settings()
            if known.outcome == "withdrawn":
                raise TurnedAway(last_pages.erased(settings))
            raise TurnedAway(last_pages.screened_out(settings, self._study.design))
        if known and known.participant and known.browser != browser:
            if not (
                arrival.has_session(known.session) or await self._knows_code(connection, known)
            ):
                return
            await asyncio.to_thread(recruits.move_to_browser, self._store, known, browser)
        elif self._is_anothers(key, browser):
            text = tr("If that is you, go on there, or close it and try again in a minute.")
            raise TurnedAway(Page(tr("This link is open in another browser"), text))
        if visit := self.visits.get(key):
            visit.reception.recruit = replace(visit.reception.recruit, browser=browser)
            if connection.hello.scripted and not visit.reception.recruit.synthetic:
                await asyncio.to_thread(visit.reception.hand_to_a_script)
                visit.show_header()
            visit.screen.move_to(connection)
            return
        new = Recruit(self._study.name, key, arrival.given, arrival.platform_study, arrival.session)
        recruit = known or new
        scripted = bool(recruit.synthetic or connection.hello.scripted)
        recruit = replace(recruit, browser=browser, synthetic=scripted)
        await self._host(recruit, Screen(connection))

    async def _host(self, recruit: Recruit, screen: Screen) -> None:
        services, key = self._services, recruit.key
        reception = OnlineReception(
            services.catalogue, self._study, recruit, self._is_absent, services.recount
        )
        self.visits[key] = visit = BrowserVisit(services, reception, screen)
        try:
            await visit.run()
        except Exception:
            screen.end(trouble_page())  # which may be on a later connection than this one
            raise
        finally:
            if reception.recruit.participant:
                self._last_seen[key] = screen.active_at
            if visit.was_turned_away:
                self.turned_away.add(key)
            del self.visits[key]

    def _look_up(self, key: str) -> Recruit | None:
        """Under the lock, so that their slot is either given away by now or kept."""
        with self._store.transaction() as connection:
            known = recruits.find(connection, self._study, key)
            if known and known.participant:
                self._last_seen[key] = time.perf_counter()
        return known

    def _is_absent(self, key: str) -> bool:
        """Time in which the server was down is no one's absence."""
        away = time.perf_counter() - self._last_seen.get(key, self._opened)
        return key not in self.visits and away > 60 * self._services.settings().abandoned_after

    def _is_anothers(self, key: str, browser: str) -> bool:
        return key in self.visits and self.visits[key].reception.recruit.browser != browser

    async def _knows_code(self, connection: Connection, known: Recruit) -> bool:
        text = tr(
            "Someone has begun with this link in another browser. If that was you, go on there, or "
            "type the code that it shows. The researcher can also tell you your code."
        )
        page = Page(tr("This link has been used"), text, [tr("Continue")])

        def matches(typed: str) -> bool | None:
            return owner_of_code(self._store, self._study, typed) == known.participant or None

        try:
            return await self._codes.ask(Screen(connection), page, matches)
        except Away:
            connection.end(last_pages.idle())
            return False

    async def _withdraw(self, connection: Connection) -> None:
        text = tr("This erases for good all that this study has stored about you here.")
        page, screen = Page(tr("Withdraw"), text, [tr("Erase my data")]), Screen(connection)
        last, erased = (
            last_pages.idle(),
            last_pages.erased(self._services.settings(), self._study.design.debrief),
        )
        with suppress(Away):
            who = await self._codes.ask(
                screen, page, partial(owner_of_code, self._store, self._study)
            )
            for visit in self.visits.values():
                if visit.reception.recruit.participant == who:
                    visit.screen.end(erased)
                    visit.screen.interrupt(Away())
            await self._services.erase(who)
            last = erased
        screen.end(last)


def _own(connection: Connection) -> str:
    """A hash, so that a copy of the store resumes no one's visit."""
    return digest(connection.hello.key)
