#!/usr/bin/env python3
"""A study's server under load, in a rush, and killed. The scripted players share its machine."""

import argparse
import asyncio
import random
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

import aiohttp
import psutil

from peip_lab.studies.payments import payments
from peip_lab.studies.records import Answers, Record, after_match
from scripted_participant import Closed, ScriptedParticipant
from served_study import NAME, ServedStudy
from verdicts import conclude, judge

DESIGN = """
study:
  participants: {people}
  consent: A script consents.
  rules: {{match_ticks: {ticks}}}
  scored: {{matches: {matches}, opponent: scout}}
  online: {{round_trip: none}}
  questions_after_match: [{{id: note, text: Anything, type: text}}]
"""
ARRIVING_SECONDS = 10
RUSH, KILLS, UNDER_KILLS = 200, 30, 20
Session = aiohttp.ClientSession


def serving(home: Path, people: int, ticks: int, matches: int = 1) -> ServedStudy:
    design = DESIGN.format(people=people, ticks=ticks, matches=matches)
    return ServedStudy(home, design, f"capacity: {people}")


def crowd(session: Session, served: ServedStudy, count: int) -> list[ScriptedParticipant]:
    return [ScriptedParticipant(session, served.address, participant=f"p{n}") for n in range(count)]


async def idle_lateness(lateness: list[float]) -> None:
    """The peer: a timer that does nothing, on the same busy machine."""
    while True:
        due = time.perf_counter() + 1 / 60
        await asyncio.sleep(1 / 60)
        lateness.append(time.perf_counter() - due)


async def load(session: Session, home: Path, count: int, seconds: int) -> bool:
    """Every tick counts, from the first match's start to the storing of the last."""

    async def take_part(script: ScriptedParticipant, wait: float) -> None:
        await asyncio.sleep(wait)
        await script.connect()
        await script.until("Thank you", hands=True)

    with serving(home, count, 60 * seconds) as served:
        await asyncio.sleep(10)  # it makes its pictures and sounds once, as it starts
        scripts, idle = crowd(session, served, count), list[float]()
        peer = asyncio.create_task(idle_lateness(idle))
        visits = asyncio.gather(
            *(take_part(each, ARRIVING_SECONDS * n / count) for n, each in enumerate(scripts))
        )
        await asyncio.sleep(ARRIVING_SECONDS + 6)
        processes = served.processes()
        for process in (own := psutil.Process()), *processes:
            process.cpu_percent()
        await asyncio.sleep(seconds - ARRIVING_SECONDS - 4)
        cores = [process.cpu_percent() / 100 for process in processes]
        memory = sum(each.memory_full_info().uss for each in processes) / 1e6
        print(f"{count} duels: {sum(cores):.2f} cores, {memory:.0f} MB; ", end="")
        print(f"the scripts took {own.cpu_percent() / 100:.2f} cores")
        await visits
        peer.cancel()
        await asyncio.sleep(1.5)
        status, records = served.status(), served.records()
    assert status
    lines = (result.quality for each in records for result in each.results.values())
    trips = [ms for each in lines if each and each.browser for ms in each.browser.round_trips_ms]
    on_time = 1 - status.late_ticks / status.ticks
    print(f"  {100 * on_time:.2f}% of {status.ticks:,} ticks within one tick of their time")
    scenes = sum(each.frames for each in scripts) / count / seconds
    print(f"  {scenes:.1f} scenes a second reached each")
    print(f"  an idle timer: {100 * sum(each < 1 / 60 for each in idle) / len(idle):.2f}%")
    print(f"  round trips: median {median(trips):.0f} ms, p99 {quantiles(trips, n=100)[98]:.0f} ms")
    return on_time >= 0.99


async def fifty(session: Session, home: Path) -> None:
    judge("50 duels at once", await load(session, home, 50, 120))


async def most(session: Session, home: Path) -> None:
    count = 30
    while await load(session, home / str(count), count, 40):
        count += 10
    print(f"it holds {count - 10}")


async def rush(session: Session, home: Path) -> None:
    async def join(script: ScriptedParticipant, wait: float) -> None:
        await asyncio.sleep(wait)
        await script.connect()
        await script.until("Match 1")

    with serving(home, RUSH, 600) as served:
        scripts, began = crowd(session, served, RUSH), time.perf_counter()
        await asyncio.gather(*(join(each, n / RUSH) for n, each in enumerate(scripts)))
        print(
            f"{RUSH} joined in one second, and were enrolled in {time.perf_counter() - began:.1f} s"
        )
        slots = sorted(each.participant.slot for each in served.records())
        study = served.catalogue.study(NAME)
        stored = {each.id: each.code for each in payments(served.catalogue.store, study)}
    judge(f"{len(set(slots))} different slots", slots == list(range(RUSH)))
    crossed = sum(stored.get(f"p{n}") != each.code for n, each in enumerate(scripts))
    judge(f"{crossed} were shown a code that is not their own", not crossed)


class Survivor:
    """It keeps its own account of what the server has acknowledged."""

    def __init__(self, script: ScriptedParticipant) -> None:
        self.script = script
        self.results = self.resumed = 0
        self.notes: list[str] = []
        self.codes: set[str] = set()

    async def take_part(self) -> None:
        while True:
            with suppress(Closed, aiohttp.ClientError, ConnectionError):
                await self.script.connect()
                self.resumed += bool(self.script.code)
                return await self._go_on()
            await asyncio.sleep(random.uniform(0.2, 0.6))

    async def _go_on(self) -> None:
        script, unacknowledged = self.script, None
        while True:
            message = await script.next()
            self.notes += filter(None, [unacknowledged])
            self.codes |= {script.code} - {""}
            self.results += "card" in message
            if (title := message.get("title")) == "Thank you":
                return
            unacknowledged = f"note {random.random()}" if title == "About that match" else None
            await (
                script.answer(message, note=unacknowledged)
                if unacknowledged
                else script.go_on(message)
            )

    def faults(self, record: Record) -> Counter[str]:
        notes = [e.by_question.get("note") for _, e in record.entries if isinstance(e, Answers)]
        whole = [each for each in record.results.values() if each.complete]
        steps = {each.step for each in record.attempts}
        return Counter(
            {
                "finished matches lost": max(0, self.results - len(whole)),
                "answers lost": len(set(self.notes) - set(notes)),
                "seeds played twice": len(record.results)
                - len({r.seed for r in record.results.values()}),
                "matches finished twice": len(whole) - len(steps),
                "matches never asked about": sum(not record.entry(after_match(n)) for n in steps),
                "visits that did not resume": not (record.debriefed and len(self.codes) == 1),
            }
        )


async def kills(session: Session, home: Path) -> None:
    with serving(home, UNDER_KILLS, ticks=60, matches=30) as served:
        people = [Survivor(each) for each in crowd(session, served, UNDER_KILLS)]
        visits, under_way = asyncio.gather(*(each.take_part() for each in people)), 0
        for number in range(KILLS):
            await asyncio.sleep(random.uniform(1, 12))
            under_way += not visits.done()
            served.kill(alone=number % 2 == 1)
            await asyncio.to_thread(served.start)
        await asyncio.wait_for(visits, 600)
        records = {each.participant.code: each for each in served.records()}
    judge(f"{under_way} kills while visits were under way", under_way == KILLS)
    begun = sum(len(each.attempts) for each in records.values())
    print(f"{sum(each.resumed for each in people)} resumptions; {begun} matches begun, ", end="")
    print(f"{sum(each.results for each in people)} seen to end; ", end="")
    print(f"{sum(len(each.notes) for each in people)} answers acknowledged")
    faults = Counter[str]()
    for each in people:
        faults.update(each.faults(records[each.script.code]))
    for fault, count in faults.items():
        judge(f"{fault}: {count}", not count)


async def main() -> None:
    parts = {"load": fifty, "most": most, "rush": rush, "kills": kills}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    part = parts[parser.parse_args().part]
    with tempfile.TemporaryDirectory() as home:
        async with Session(connector=aiohttp.TCPConnector(limit=0)) as session:
            await part(session, Path(home))


if __name__ == "__main__":
    asyncio.run(main())
    conclude()
