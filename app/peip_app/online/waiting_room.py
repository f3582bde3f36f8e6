"""The queue. Whoever is let in has a slot held for them while they read the consent form."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from peip_lab.studies.online_reception import OnlineReception, StudyFull

_LOOK_SECONDS = 1  # a slot also comes free by time alone


@dataclass(eq=False)
class Ticket:
    reception: OnlineReception
    tell: Callable[[int, int], object]  # their place in the queue, and its length
    let_in: "asyncio.Future[None]" = field(default_factory=asyncio.Future)
    told: tuple[int, int] | None = None

    @property
    def is_new(self) -> bool:
        return not self.reception.recruit.has_begun

    @property
    def scripted(self) -> bool:
        return self.reception.recruit.synthetic


class WaitingRoom:
    def __init__(self, capacity: Callable[[], int]) -> None:
        self.queue: list[Ticket] = []
        self._capacity = capacity
        self._inside: set[Ticket] = set()
        self._changed = asyncio.Event()

    def join(self, ticket: Ticket) -> None:
        """Someone who is resuming goes ahead of all who are new."""
        self.queue.append(ticket)
        self.queue.sort(key=lambda each: each.is_new)
        self._changed.set()

    def leave(self, ticket: Ticket) -> None:
        self._inside.discard(ticket)
        with suppress(ValueError):
            self.queue.remove(ticket)
        self._changed.set()

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS):
                    await self._changed.wait()
            self._changed.clear()
            try:
                await self._let_in()
            finally:  # if the store is locked or damaged, they wait on
                self._tell_places()

    async def _let_in(self) -> None:
        # Each with its kind as it is now, since a script may take one over meanwhile.
        queued = {each: each.scripted for each in self.queue}
        # Counted before the store is, so that someone who enrols meanwhile is not missed by both.
        held = [each.scripted for each in self._inside if each.is_new]
        one_of_each = {kind: each.reception for each, kind in queued.items() if each.is_new}
        left = {kind: await asyncio.to_thread(r.places_left) for kind, r in one_of_each.items()}
        full = {
            kind: not left[kind] and await asyncio.to_thread(reception.is_full)
            for kind, reception in one_of_each.items()
        }
        for ticket in (each for each, kind in queued.items() if each.scripted == kind):
            if ticket not in self.queue:
                continue
            if ticket.is_new and full[ticket.scripted]:
                self.queue.remove(ticket)
                ticket.let_in.set_exception(StudyFull("the study is full"))
                continue
            unheld = not ticket.is_new or left[ticket.scripted] > held.count(ticket.scripted)
            if unheld and len(self._inside) < self._capacity():
                held += [ticket.scripted] * ticket.is_new
                self.queue.remove(ticket)
                self._inside.add(ticket)
                ticket.let_in.set_result(None)

    def _tell_places(self) -> None:
        if self._changed.is_set():  # some have yet to be looked at, and may not have to wait
            return
        for place, ticket in enumerate(self.queue, start=1):
            if ticket.told != (news := (place, len(self.queue))):
                ticket.told = news
                ticket.tell(*news)
