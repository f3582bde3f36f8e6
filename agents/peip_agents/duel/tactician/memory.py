"""The memory limit: how many hidden things are kept track of at once."""

from collections.abc import Hashable

PRECIOUS, USEFUL, PLAIN, SPARE = 3, 2, 1, 0


class Memory:
    """When it is full, the least precious thing goes, and of those the one noticed longest ago."""

    def __init__(self, limit: int | None) -> None:
        self._limit = limit
        self._held: dict[Hashable, int] = {}

    def __contains__(self, thing: Hashable) -> bool:
        return self._limit is None or thing in self._held

    def __len__(self) -> int:
        return len(self._held)

    def keep(self, thing: Hashable, worth: int = PLAIN) -> None:
        self._held.pop(thing, None)
        self._held[thing] = worth
        if self._limit is not None and len(self._held) > self._limit:
            del self._held[min(self._held, key=self._held.__getitem__)]

    def release(self, thing: Hashable) -> None:
        """It is in sight again, or no longer matters."""
        self._held.pop(thing, None)
