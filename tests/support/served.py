"""A study's server inside the test's process, and scripted visitors that need no `await`."""

import asyncio
import inspect
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import aiohttp
import pytest

from peip_app.online import browser_visit, device_check, study_server, waiting_room
from peip_app.online.art import Art
from peip_app.online.match_pool import MatchPool
from peip_app.online.settings import read_settings, settings_file
from scripted_participant import Closed, ScriptedParticipant
from served_study import NAME, ServedStudy
from support.desktop import eventually

PATIENCE = 120  # seconds, for anything that is waited for
CONSENT = "Consent"
# It waits for a key however long that takes, and the city sinks at the first tide.
ONE_TIDE = "game: keris, rules: {first_tide: 99, offers: 0}"
ENDLESS_DUEL = "game: duel, rules: {match_ticks: 36000}"


def design(game=ONE_TIDE, participants=100, scored="{matches: 1}", more=""):
    return f"""study: {{{game}, title: {CONSENT}, participants: {participants}, consent: Yes or no.,
        debrief: Goodbye., scored: {scored},
        online: {{round_trip: none, frame_rate: none}}, {more}}}"""


class Loop:
    """On a thread of its own."""

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.run(self._tidy())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def start(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def run(self, coroutine):
        return self.start(coroutine).result(PATIENCE)

    async def _tidy(self):
        for task in (others := asyncio.all_tasks() - {asyncio.current_task()}):
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self._loop.shutdown_default_executor()


class LocalStudy(ServedStudy):
    """It hurries, and starts a worker only for a match, and makes art only for a `browser`."""

    server = None

    def __init__(self, home, text=None, settings="capacity: 10", pilot=False, browser=False):
        super().__init__(home, text or design(), settings)
        self._pilot, self._browser = pilot, browser

    @property
    def study(self):
        return self.catalogue.study(NAME)

    def start(self):
        with ExitStack() as undo:
            self._hurry(undo.enter_context(pytest.MonkeyPatch.context()))
            self.loop = loop = undo.enter_context(Loop())
            self.server = study_server.StudyServer(self.catalogue, NAME, self._pilot)
            listening = self.server.listening("127.0.0.1", self.port)
            self.port = int(loop.run(listening.__aenter__()).rpartition(":")[2])
            undo.callback(lambda: loop.run(listening.__aexit__(None, None, None)))
            self._undo = undo.pop_all()

    def kill(self):
        self._undo.close()

    def configure(self, settings):
        super().configure(settings)
        if self.server:
            wanted = read_settings(settings_file(self.catalogue, NAME))
            eventually(lambda: self.server._settings == wanted)

    def visits(self):
        return eventually(self.status).visits

    def workers(self):
        return [each.process.pid for each in self.server._services.matches._workers]

    def _hurry(self, patch):
        patch.setenv("PEIP_HOME", str(self.catalogue.store.home))
        patch.setattr(study_server, "_ORDER_SECONDS", 0.05)
        patch.setattr(study_server, "MatchPool", _HastyPool)
        patch.setattr(waiting_room, "_LOOK_SECONDS", 0.05)
        patch.setattr(device_check, "_PING_SECONDS", 0.002)
        patch.setattr(browser_visit, "_RESULT_GUARD_SECONDS", 0)
        patch.setattr(study_server.StudyServer, "_keep_baselines", _nothing)
        patch.setattr(study_server, "HelperProcess", _OnAThread)
        patch.setattr(study_server, "Art", lambda _: Art(_Artist() if self._browser else _Idle()))


def record_of(served, visitor):
    (record,) = (each for each in served.records() if each.participant.code == visitor.code)
    return record


class Visitor:
    """A `ScriptedParticipant` whose methods return when they are done."""

    def __init__(self, loop, script):
        vars(self).update(loop=loop, script=script)

    def __getattr__(self, name):
        own = getattr(self.script, name)
        if inspect.iscoroutinefunction(own):
            return lambda *args, **more: self.loop.run(own(*args, **more))
        return own

    def press(self, key):
        for down in True, False:
            self.send("Key", name=key, down=down)

    def play_the_tide(self):
        """As far as the card with the result."""
        self.press("Space")
        while "card" not in (message := self.next()):
            pass
        return message

    def closing_code(self):
        with pytest.raises(Closed) as closed:
            self.until("no such page")
        return closed.value.code


class Crowd:
    def __init__(self, loop, session, served):
        self.loop, self.session, self._served = loop, session, served

    def come(self, participant=None, like=None, scripted=True, **query):
        """`like` is someone whose browser this is."""
        query |= {"participant": participant} if participant else {}
        script = ScriptedParticipant(self.session, self._served.address, **query)
        script.key, script.heard = like.key if like else script.key, []
        (visitor := Visitor(self.loop, script)).connect(scripted)
        return visitor

    def get(self, path):
        """The status and the text. The path goes as it is written."""

        async def get():
            url = aiohttp.client.URL(self._served.address + path, encoded=True)
            async with self.session.get(url) as response:
                return response.status, await response.text()

        return self.loop.run(get())


@contextmanager
def crowd_at(served):
    async def session():
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    with Loop() as loop:
        crowd = Crowd(loop, loop.run(session()), served)
        try:
            yield crowd
        finally:
            loop.run(crowd.session.close())


class _HastyPool(MatchPool):
    def __init__(self, size, home, game, *rest):
        super().__init__(0, home, game, *rest)
        self._command = "-P", str(Path(__file__).with_name("hasty_worker.py")), str(home), game

    async def start(self, plan, show):
        self._size = 1
        return await super().start(plan, show)


class _OnAThread:
    run = staticmethod(asyncio.to_thread)

    def close(self):
        pass


class _Artist:
    """Each file is made once for all the tests."""

    _thread = ThreadPoolExecutor(1)

    @staticmethod
    @cache
    def _made(job, *arguments):
        return job(*arguments)

    async def run(self, *job):
        return await asyncio.wrap_future(self._thread.submit(self._made, *job))


class _Idle:
    async def run(self, job, *arguments):
        return {}


async def _nothing(server):
    pass
