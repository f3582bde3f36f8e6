"""Plays whatever of a batch has not been played yet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, takewhile, zip_longest

from msgspec import Struct
from msgspec.structs import replace

from peip.agent import Limits
from peip.errors import counted
from peip.models.player import check_services
from peip.models.settings import ModelSettings
from peip.outside.engine import GameFailed
from peip.outside.game import OutsideGame
from peip.outside.names import is_outside
from peip.players.hiring import hire, model_of
from peip.registry import load_game
from peip_lab.batch.bill import Bill, estimate
from peip_lab.batch.fingerprint import key_of, of_the_arena, of_the_programs
from peip_lab.batch.model_matches import ModelMatches
from peip_lab.batch.outcome_cache import OutcomeCache
from peip_lab.batch.paid_calls import sole_payer
from peip_lab.batch.perform import Parcel, perform
from peip_lab.batch.series import Audit, Deal, Series, Work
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
    bills: list[Bill] = []  # as estimated before any call
    voids: list[str] = []  # the reason for each match that a model's service cut short
    stopped: str = ""  # why models' matches were left unplayed


def run_batch(
    orders: Sequence[Order],
    cache: OutcomeCache,
    workers: Workers,
    report: Callable[[Progress], None],
) -> Progress:
    billed = {key_of(order.work) for order in orders if _models_in(order.work)}
    with sole_payer(cache.store, billed):
        return _run(orders, cache, workers, report)


def _run(
    orders: Sequence[Order],
    cache: OutcomeCache,
    workers: Workers,
    report: Callable[[Progress], None],
) -> Progress:
    merged, left = _merged(orders), unplayed(orders, cache)
    _check_services([merged[key].work for key, deals in left.items() if deals])
    total = sum(len(order.deals) for order in merged.values())
    found = total - sum(map(len, left.values()))
    report(progress := Progress(total, found, found, bills=bills_for(orders, cache)))
    series = {key: _parcels(key, merged[key], deals) for key, deals in left.items() if deals}
    # Here and first, so that every match carries the verdict that it gives.
    audits = [next(series.pop(key)) for key in list(series) if _is_parity_audit(merged[key].work)]
    models = {key: own for key in series if (own := _models_in(merged[key].work))}
    at_once = min((each.matches_at_once for own in models.values() for each in own), default=1)
    with_models = ModelMatches(cache.store, workers.asked_for or at_once)
    failure = ""  # after one, the matches that are under way are still waited for

    def in_turn(keys: Iterable[str]) -> Iterator[Parcel]:
        """A parcel of each series in turn, so that all the curves fill in together."""
        mixed = chain.from_iterable(zip_longest(*(series[key] for key in keys)))
        return takewhile(lambda _: not failure, filter(None, mixed))

    # Models go first, so that a fault in their set-up shows before any match is played.
    others = workers.map(perform, in_turn(key for key in series if key not in models))
    with closing(with_models.play(in_turn(models))) as paid:  # or threads would go on spending
        for parcel, performed in chain(((each, perform(each)) for each in audits), paid, others):
            finished, failure = performed.finished, failure or performed.failure
            cache.enter(parcel.key, finished)
            progress.done += len(finished)
            progress.trace = progress.trace or next((d.trace for d in finished if d.trace), "")
            progress.voids, progress.stopped = with_models.voids, with_models.stopped
            report(progress)
    if failure:  # to go on without that match would bias every figure
        kept = counted(progress.done, "finished match is", "finished matches are")
        raise GameFailed(f"{failure}. {kept} kept, and the same command goes on from there")
    return progress


def bills_for(orders: Sequence[Order], cache: OutcomeCache, fresh: bool = False) -> list[Bill]:
    billed = [order for order in orders if _models_in(order.work)]
    merged, left = _merged(billed), unplayed(billed, cache)
    works = ((o.work, len(o.deals if fresh else left[key])) for key, o in merged.items())
    return estimate([(work, count) for work, count in works if isinstance(work, Series)])


def unplayed(orders: Sequence[Order], cache: OutcomeCache) -> dict[str, list[Deal]]:
    left = {}
    for key, order in _merged(orders).items():
        played = cache.played(key, order.keep)
        left[key] = [deal for deal in order.deals if deal not in played]
    return left


def _merged(orders: Sequence[Order]) -> dict[str, Order]:
    merged: dict[str, Order] = {}
    for asked in orders:
        # What has been paid for is kept, with its transcript.
        order = replace(asked, keep=True) if _models_in(asked.work) else asked
        if (known := merged.setdefault(key := key_of(order.work), order)) is not order:
            deals = list(dict.fromkeys([*known.deals, *order.deals]))
            merged[key] = Order(order.work, deals, known.keep or order.keep)
    return merged


def _models_in(work: Work) -> list[ModelSettings]:
    return work.models if isinstance(work, Series) else []


def _check_services(works: Iterable[Work]) -> None:
    seated = ((w.game, a) for w in works if isinstance(w, Series) for a in w.seated)
    check_services(hire(game, a, Limits()) for game, a in dict.fromkeys(seated) if model_of(a))


def _is_parity_audit(work: Work) -> bool:
    return isinstance(work, Audit) and is_outside(work.game)


def _parcels(key: str, order: Order, deals: Sequence[Deal]) -> Iterator[Parcel]:
    game = load_game(order.work.game)
    findings = game.findings if isinstance(game, OutsideGame) else None
    size = 1 if game.tick_rate or findings or _models_in(order.work) else _TURN_BASED_PARCEL
    code = of_the_arena(order.work.game), of_the_programs(order.work), findings
    for first in range(0, len(deals), size):
        yield Parcel(key, order.work, deals[first : first + size], order.keep, *code)
