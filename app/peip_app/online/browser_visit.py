"""One person's visit in a browser: the check, the queue, and then the same steps as anywhere."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from peip.errors import BadInput
from peip_app.online import last_pages
from peip_app.online.device_check import DeviceLimits
from peip_app.online.match_pool import MatchPool
from peip_app.online.match_worker import GiveUp
from peip_app.online.outbound import Header, Page
from peip_app.online.screen import Away, Leaving, Screen
from peip_app.online.settings import Settings
from peip_app.online.status import Present
from peip_app.online.step_pages import controls_of, page_for
from peip_app.online.waiting_room import Ticket, WaitingRoom
from peip_app.translation import tr
from peip_lab.live.plan import Plan
from peip_lab.storage.store import Store
from peip_lab.studies import steps
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Study
from peip_lab.studies.online_reception import BrowserUsed, OnlineReception, StudyFull
from peip_lab.studies.records import REPLACED, Station, tidy_answer
from peip_lab.studies.visit_flow import VisitFlow

GRACE_SECONDS = 90  # for which a visit, and its paused match, wait for a browser to come back
_GRACE_BEFORE_CONSENT = 15
_IDLE_BEFORE_CONSENT = 600
_RESULT_GUARD_SECONDS = 0.7  # a key or a click that was meant for the game must not skip it


@dataclass
class Services:
    """What all the visits of one server share."""

    catalogue: Catalogue
    study: Study
    pilot: bool
    real: tuple[Store, Study]  # of which, in a pilot, those above are a copy
    site: str
    settings: Callable[[], Settings]
    limits: DeviceLimits
    room: WaitingRoom
    matches: MatchPool
    recount: Callable[[], object]
    erase: Callable[[str], Awaitable[None]]  # a participant, by id


class BrowserVisit:
    def __init__(self, services: Services, reception: OnlineReception, screen: Screen) -> None:
        self.reception = reception
        self.screen = screen
        self.was_turned_away = False
        self._services = services
        self._flow = VisitFlow(
            services.catalogue, services.study, services.pilot, self._station, reception
        )
        self._ticket = Ticket(reception, self._tell_place)
        self._next_match = ""
        self._set_step("arriving")

    def present(self) -> Present:
        line, seconds = self.screen.connection, round(time.perf_counter() - self._step_began)
        ms = None if line.round_trip_ms is None else round(line.round_trip_ms)
        scripted = self.reception.recruit.synthetic
        return Present(self._flow.code, self._step, seconds, line.is_open, ms, scripted)

    def end_if_away(self) -> None:
        now, screen = time.perf_counter(), self.screen
        grace, idle = GRACE_SECONDS, 60 * self._services.settings().abandoned_after
        if self._ticket.is_new:
            grace, idle = _GRACE_BEFORE_CONSENT, min(idle, _IDLE_BEFORE_CONSENT)
        if self._step == "queue":
            screen.active_at = now
        if now - screen.connected_at > grace or now - screen.active_at > idle:
            screen.interrupt(Away())

    def show_header(self) -> None:
        scripted = self.reception.recruit.synthetic
        notice = tr("SCRIPTED: this visit will not count") if scripted else ""
        notice = tr("PILOT: nothing is kept") if self._services.pilot else notice
        code = self._flow.code or ""
        needs_sound = self._services.study.design.exclude.sound_off
        self.screen.set_header(Header(notice, code, _stop_page() if code else None, needs_sound))

    async def run(self) -> None:
        self.show_header()
        try:
            last = await self._take_part()
        except StudyFull:  # or only the place that was held for them, whose holder came back
            settings = self._services.settings()
            for_good = settings.closed or await asyncio.to_thread(self.reception.is_full)
            last = last_pages.full(settings) if for_good else last_pages.waited_too_long(settings)
        except BrowserUsed:
            last = last_pages.browser_used(self._services.settings())
        except Away:
            last = last_pages.idle()
        finally:
            self._services.room.leave(self._ticket)
        self.screen.end(last)

    async def _take_part(self) -> Page:
        record = await asyncio.to_thread(self.reception.record)
        if not (record and record.ended) and (refusal := await self._enter(is_new=not record)):
            return refusal
        try:
            return await self._follow(self._flow.run())
        except Leaving as leaving:
            last = await self._follow(self._flow.leave_for_good())
            if not (leaving.erase and (who := self.reception.recruit.participant)):
                return last
            await self._services.erase(who)
            self.screen.set_header(Header())
            return last_pages.erased(self._services.settings(), self._services.study.design.debrief)

    async def _enter(self, is_new: bool) -> Page | None:
        """Whoever is resuming has passed the check, and each of their matches is judged anyway."""
        services = self._services
        if is_new:
            await asyncio.to_thread(self.reception.check_new)
            closed = services.settings().closed
            if closed or await asyncio.to_thread(self.reception.is_full):
                raise StudyFull
            await self._check_device()
        self._set_step("queue")
        services.room.join(self._ticket)
        try:
            async with asyncio.timeout(60 * services.settings().longest_wait if is_new else None):
                await self.screen.wait_for(self._ticket.let_in)
        except TimeoutError:
            return last_pages.waited_too_long(services.settings())
        if is_new and services.settings().closed:
            raise StudyFull
        return None

    async def _check_device(self) -> None:
        self._set_step("device check")
        while shortfalls := await self._services.limits.check(self.screen):
            self._set_step("turned away")
            self.was_turned_away = True
            await self.screen.ask(last_pages.turned_away(self._services.settings(), shortfalls), id)
        self.was_turned_away = False

    def _tell_place(self, place: int, length: int) -> None:
        text = tr(
            "Others are taking part just now. You are number {place} of {length} in the queue. "
            "Please keep this page open: it goes on by itself.",
            place=place,
            length=length,
        )
        self.screen.show(Page(tr("You are in the queue"), text))

    async def _follow(self, flow: steps.Steps[None]) -> Page:
        """Each step reads and writes the store, so it is taken on a thread."""
        answer: object = None
        while True:
            step = await asyncio.to_thread(flow.send, answer)
            self.show_header()
            if isinstance(step, steps.Farewell):
                return await self._farewell(step)
            if isinstance(step, steps.CallResearcher):
                raise BadInput(f"the visit of {self._flow.code} cannot go on: {step.why}")
            if isinstance(step, Plan):
                answer = await self._play(step)
                continue
            if isinstance(step, steps.AnnounceMatch):
                kind = "practice" if step.practice else "match"
                self._next_match = f"{kind} {step.number} of {step.count}"
            self._set_step(_name_of(step, self._next_match))
            page, read = page_for(step)
            if isinstance(step, steps.AnnounceMatch):
                page = replace(page, sections=[controls_of(self._services.study.game)])
            answer = await self.screen.ask(page, read)

    async def _play(self, plan: Plan) -> bool:
        self._set_step("tutorial" if plan.purpose.tutorial else self._next_match)
        match = await self._services.matches.start(plan, self.screen.send)
        try:
            ended = await self.screen.seat_in(match.order, match.ended)
        except (Away, Leaving):
            match.order(GiveUp(left=True))
            await asyncio.shield(match.ended)
            raise
        self._services.recount()  # since someone who stops early may count all the same
        if (told := ended.headline) is None:
            raise BadInput(f"a match of {self._flow.code} could not be played")
        text, buttons = "\n".join(filter(None, [told.heading, told.remark])), [tr("Continue")]
        card = partial(Page, card=told.colour, sound=told.sound, wait_seconds=_RESULT_GUARD_SECONDS)
        return await self.screen.ask(card(told.title, text, buttons), lambda _: ended.played)

    async def _farewell(self, step: steps.Farewell) -> Page:
        settings = self._services.settings()
        if step.why == "screened out":
            return last_pages.screened_out(settings, self._services.study.design)
        record = await asyncio.to_thread(self.reception.record)
        if record and record.entry(REPLACED) and not record.debriefed and not record.left:
            return last_pages.replaced(settings, step)
        scripted = self.reception.recruit.synthetic or bool(record and record.synthetic)
        return last_pages.farewell(settings, step, bool(record and record.debriefed), scripted)

    def _set_step(self, step: str) -> None:
        self._step, self._step_began = step, time.perf_counter()

    def _station(self) -> Station:
        hello = self.screen.connection.hello
        display = "{}x{}, scale {:g}".format(*hello.screen, round(hello.scale, 2))
        return Station(self._services.site, tidy_answer(hello.system), display)


def _name_of(step: steps.Page, next_match: str) -> str:
    if isinstance(step, steps.AnnounceMatch):
        return f"before {next_match}"
    words = re.findall("[A-Z][a-z]+", type(step).__name__)
    return " ".join(words[1:]).lower()  # without its verb


def _stop_page() -> Page:
    text = tr(
        "You may stop, and need not say why. To stop for now, close this tab; your link brings you "
        "back to this point, unless your place has gone to someone else meanwhile."
    )
    text = f"{text} {last_pages.erasing_and_pay()}"
    buttons = tr("Go on with the study"), tr("Stop for good"), tr("Stop, and erase my data")
    return Page(tr("Do you want to stop?"), text, buttons)
