"""Plays whatever of a batch has not been played yet."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, takewhile, zip_longest

from msgspec import Struct

from peip.errors import counted
from peip.outside.engine import GameFailed
from peip.outside.game import OutsideGame
from peip.outside.names import is_outside
from peip.registry import load_game
from peip_lab.batch.fingerprint import key_of, of_the_arena, of_the_programs
from peip_lab.batch.outcome_cache import OutcomeCache
from peip_lab.batch.perform import Parcel, perform
from peip_lab.batch.series import Audit, Deal, Work
from peip_lab.batch.workers import Workers

_TURN_BASED_PARCEL = 200  # a match of ours then takes less time than handing one over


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
    series = {key: _parcels(key, merged[key], deals) for key, deals in left.items() if deals}
    # Here and first, so that every match carries the verdict that it gives.
    audits = [next(series.pop(key)) for key in list(series) if _is_parity_audit(merged[key].work)]
    # A parcel of each series in turn, so that all the curves fill in together.
    parcels: Iterator[Parcel] = filter(None, chain.from_iterable(zip_longest(*series.values())))
    failure = ""  # after one, the matches that are under way are still waited for
    matches = workers.map(perform, takewhile(lambda _: not failure, parcels))
    for parcel, performed in chain(((each, perform(each)) for each in audits), matches):
        finished, failure = performed.finished, failure or performed.failure
        cache.enter(parcel.key, finished)
        progress.done += len(finished)
        progress.trace = progress.trace or next((done.trace for done in finished if done.trace), "")
        report(progress)
    if failure:  # to go on without that match would bias every figure
        kept = counted(progress.done, "finished match is", "finished matches are")
        raise GameFailed(f"{failure}. {kept} kept, and the same command goes on from there")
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


def _is_parity_audit(work: Work) -> bool:
    return isinstance(work, Audit) and is_outside(work.game)


def _parcels(key: str, order: Order, deals: Sequence[Deal]) -> Iterator[Parcel]:
    game = load_game(order.work.game)
    findings = game.findings if isinstance(game, OutsideGame) else None
    size = 1 if game.tick_rate or findings else _TURN_BASED_PARCEL
    code = of_the_arena(order.work.game), of_the_programs(order.work), findings
    for first in range(0, len(deals), size):
        yield Parcel(key, order.work, deals[first : first + size], order.keep, *code)
