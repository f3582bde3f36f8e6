"""`peip study serve`: puts the server's parts together, and keeps it in order once a second."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from yarl import URL

from peip.encoding import encode
from peip.errors import BadInput
from peip.textfile import write_file
from peip_app.online import store_jobs
from peip_app.online.art import Art
from peip_app.online.browser_visit import Services
from peip_app.online.device_check import DeviceLimits
from peip_app.online.front_desk import FrontDesk
from peip_app.online.helper_process import HelperProcess
from peip_app.online.match_pool import MatchPool
from peip_app.online.settings import read_settings, settings_file
from peip_app.online.site import Site
from peip_app.online.status import ServerStatus, read_status, status_file
from peip_app.online.waiting_room import WaitingRoom
from peip_lab.storage.store import Store
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design_file.reading import read_source

_LEAST_MATCHES_A_WORKER = 10  # for another to be worth its memory
_ORDER_SECONDS, _RECOUNT_SECONDS = 1, 3
_SWITCH_SECONDS = 0.0005  # a visit's step, on its thread, must not hold up the frames
_log = logging.getLogger(__name__)


class StudyServer:
    def __init__(
        self, catalogue: Catalogue, name: str, pilot: bool = False, site: str = ""
    ) -> None:
        self._catalogue, self._study = catalogue, catalogue.runnable(name)
        self._pilot, self._site = pilot, site
        self._settings_file = settings_file(catalogue, name)
        self._status_file = status_file(catalogue, name)
        self._settings, self._complaint = read_settings(self._settings_file), ""
        settled = pilot or catalogue.is_frozen(name)
        self._draft = None if settled else read_source(catalogue.file(self._study.name))
        self.stopped = asyncio.Event()
        self.why_stopped: BadInput | None = None
        self._scores_changed = True  # perhaps just before it was last killed

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[str]:
        """Gives its address."""
        if running := read_status(self._status_file):
            raise BadInput(f"{self._study.name} is being served already, at {running.address}")
        async with AsyncExitStack() as undo:
            if self._pilot:
                scratch = Store(Path(undo.enter_context(TemporaryDirectory(prefix="peip-pilot-"))))
                self._catalogue, self._study = self._catalogue.rehearsal(self._study, scratch)
            self._helper = HelperProcess()
            undo.callback(self._helper.close)
            undo.callback((art := Art(self._helper)).close)
            self._services = services = self._make_services(art)
            self._desk = FrontDesk(services)
            undo.push_async_callback(services.matches.close)
            port = await (site := Site(self._desk, art, self._settings.language)).open(host, port)
            undo.push_async_callback(site.close)
            await services.matches.fill()
            self._address = str(URL.build(scheme="http", host=host or "0.0.0.0", port=port))
            write_file(self._status_file, encode(self._status()))
            undo.callback(self._status_file.unlink, missing_ok=True)
            for chore in services.room.run(), self._keep_order(), self._keep_baselines():
                undo.callback(asyncio.create_task(chore).cancel)
            yield self._address

    def _make_services(self, art: Art) -> Services:
        study, home, settings = self._study, self._catalogue.store.home, self._settings
        cores = psutil.cpu_count() or 1
        workers = min(cores, ceil(settings.capacity / _LEAST_MATCHES_A_WORKER))
        return Services(
            catalogue=self._catalogue,
            study=study,
            pilot=self._pilot,
            site=self._site,
            settings=lambda: self._settings,
            limits=DeviceLimits(study),
            room=WaitingRoom(lambda: self._settings.capacity),
            matches=MatchPool(
                workers, home, study.design.game, settings.language, art.offer_ground
            ),
            recount=self._note_new_scores,
            erase=lambda who: self._helper.run(store_jobs.erase, home, study.name, who),
        )

    def _note_new_scores(self) -> None:
        self._scores_changed = True

    async def _keep_baselines(self) -> None:
        while True:
            if self._scores_changed:
                self._scores_changed = False
                try:
                    home = self._catalogue.store.home
                    await self._helper.run(store_jobs.recount, home, self._study.name)
                except BadInput as error:
                    _log.error(error)
            await asyncio.sleep(_RECOUNT_SECONDS)

    async def _keep_order(self) -> None:
        while True:
            await asyncio.sleep(_ORDER_SECONDS)
            for visit in self._desk.visits.values():
                visit.end_if_away()
            await asyncio.to_thread(self._use_files, self._status())
            if self.why_stopped:
                self.stopped.set()

    def _use_files(self, status: ServerStatus) -> None:
        with suppress(BadInput):  # on Windows, while the console is reading it
            write_file(self._status_file, encode(status))
        try:
            self._settings, self._complaint = read_settings(self._settings_file), ""
        except BadInput as error:
            if str(error) != self._complaint:
                _log.error("%s. The settings stay as they were.", error)
            self._complaint = str(error)
        with suppress(BadInput):
            self._check_draft()

    def _check_draft(self) -> None:
        """The first visit must not freeze a design that its file no longer has."""
        path = self._catalogue.file(name := self._study.name)
        if self._draft is None or self._catalogue.is_frozen(name):
            self._draft = None
        elif read_source(path) != self._draft:
            self.why_stopped = BadInput(f"{path}: it has been edited, so serve it again")

    def _status(self) -> ServerStatus:
        visits, timekeeping = self._desk.visits, self._services.matches.timekeeping
        turned_away = {key for key, visit in visits.items() if visit.was_turned_away}
        return ServerStatus(
            pid=os.getpid(),
            started=psutil.Process().create_time(),
            address=self._settings.address or self._address,
            pilot=self._pilot,
            visits=[visit.present() for visit in visits.values()],
            waiting=len(self._services.room.queue),
            turned_away=len(turned_away | self._desk.turned_away),
            ticks=timekeeping.ticks,
            late_ticks=timekeeping.late,
        )


def serve(server: StudyServer, host: str, port: int, announce: Callable[[str], object]) -> None:
    """Until Ctrl+C, or a request to terminate."""

    async def until_stopped() -> None:
        stop, loop = server.stopped, asyncio.get_running_loop()
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with server.listening(host, port) as address:
            gc.freeze()
            announce(address)
            await stop.wait()

    sys.setswitchinterval(_SWITCH_SECONDS)
    asyncio.run(until_stopped())
    if server.why_stopped:
        raise server.why_stopped
