"""Plays whatever of a batch has not been played yet."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, zip_longest

from msgspec import Struct

from peip.registry import load_game
from peip_lab.batch.fingerprint import key_of, of_the_arena, of_the_programs
from peip_lab.batch.outcome_cache import OutcomeCache
from peip_lab.batch.perform import Parcel, perform
from peip_lab.batch.series import Deal, Work
from peip_lab.batch.workers import Workers

_TURN_BASED_PARCEL = 200  # such matches take less time than handing one over


class Order(Struct, frozen=True):
    work: Work
    deals: Sequence[Deal]
    keep: bool = False


class Progress(Struct):
    total: int
    done: int
    found: int  # of those done, how many an earlier run had played
    trace: str = ""  # of the first agent that forfeited


def run_batch(
    orders: Sequence[Order],
    cache: OutcomeCache,
    workers: Workers,
    report: Callable[[Progress], None],
) -> Progress:
    merged, left = _merged(orders), unplayed(orders, cache)
    total = sum(len(order.deals) for order in merged.values())
    found = total - sum(map(len, left.values()))
    report(progress := Progress(total, found, found))
    # A parcel of each series in turn, so that all the curves fill in together.
    rounds = zip_longest(*(_parcels(key, merged[key], deals) for key, deals in left.items()))
    for parcel, finished in workers.map(perform, filter(None, chain.from_iterable(rounds))):
        cache.enter(parcel.key, finished)
        progress.done += len(finished)
        progress.trace = progress.trace or next((done.trace for done in finished if done.trace), "")
        report(progress)
    return progress


def unplayed(orders: Sequence[Order], cache: OutcomeCache) -> dict[str, list[Deal]]:
    left = {}
    for key, order in _merged(orders).items():
        played = cache.played(key, order.keep)
        left[key] = [deal for deal in order.deals if deal not in played]
    return left


def _merged(orders: Sequence[Order]) -> dict[str, Order]:
    merged: dict[str, Order] = {}
    for order in orders:
        if (known := merged.setdefault(key := key_of(order.work), order)) is not order:
            deals = list(dict.fromkeys([*known.deals, *order.deals]))
            merged[key] = Order(order.work, deals, known.keep or order.keep)
    return merged


def _parcels(key: str, order: Order, deals: Sequence[Deal]) -> Iterator[Parcel]:
    game = order.work.game
    size = 1 if load_game(game).tick_rate else _TURN_BASED_PARCEL
    code = of_the_arena(game), of_the_programs(order.work)
    for first in range(0, len(deals), size):
        yield Parcel(key, order.work, deals[first : first + size], order.keep, *code)
