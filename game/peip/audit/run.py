"""The audit from end to end."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import lru_cache
from itertools import chain, count, islice

from peip.audit.declarations import declaration_faults
from peip.audit.differences import differences
from peip.audit.instant import compare_parts
from peip.audit.pair import ACTIONS, SEED, Setting, Tap, run_pair
from peip.audit.real_play import positions
from peip.audit.report import SEVERAL, Finding, Report, Tally
from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame
from peip.plain import whole_number
from peip.profiles.profile import Profile

_TWINS_FOR_DECLARATIONS = 50  # a seat, which spans more than one match and so more than one option
_TRIES_FOR_A_FEW = 5
_A_FEW = 3  # parts, on average, in a game of many; with more, one of them soon shows
_FIELDS_NAMED = 6


def audit(
    game: AnyGame,
    profile: Profile,
    pairs: int,
    *,
    taps: Mapping[str, Tap] | None = None,
    seed: str | None = None,
    tick: int | None = None,
    progress: Callable[[], object] = lambda: None,
) -> Report:
    """Hold what the profile's seat receives to what a fair seat may know, in both directions.

    It is seeded throughout. A seed, or a seed and a tick, narrows it to where a finding was made.
    """
    pairs = whole_number(pairs, "pairs", least=1)
    if tick is not None and seed is None:
        raise BadInput("a tick needs the seed of the same finding")
    seed = None if seed is None else Seed.of(seed).text
    tick = None if tick is None else whole_number(tick, "a tick")

    tally = Tally(game, profile)
    played = lru_cache(maxsize=4)(lambda each: positions(copy(game), profile, each, tally.fault))

    def settings(seeds: Iterator[str]) -> Iterator[Setting]:
        for each in seeds:
            for position in played(each):
                for seat in range(game.seats):
                    yield Setting(game, profile, taps or {}, each, position, seat)

    unfinished = (each for each in settings(_seeds()) if not each.finished)
    sample = islice(unfinished, _TWINS_FOR_DECLARATIONS * max(game.seats, 2))
    twins = ((each.position.world, each.twin(game.disclosure().parts)) for each in sample)
    for fault in declaration_faults(game.disclosure().fields, twins):
        tally.fault(fault)

    seeds = _seeds() if seed is None else iter([seed])
    chosen = (each for each in settings(seeds) if tick in (None, each.position.tick))
    if (first := next(chosen, None)) is None:
        raise BadInput(f"the audit takes no state at tick {tick} of that seed; copy a finding's")
    _check(chain([first], chosen), pairs, tally, progress)
    return tally.finish()


def _check(
    settings: Iterator[Setting], pairs: int, tally: Tally, progress: Callable[[], object]
) -> None:
    while tally.report.pairs < pairs and (setting := next(settings, None)):
        if setting.finished:
            _check_last_observation(setting, tally)
        else:
            _check_twins(setting, tally)
            _check_instants(setting, tally)
            progress()


def _seeds() -> Iterator[str]:
    return (f"audit-{number}" for number in count())


def _check_twins(setting: Setting, tally: Tally) -> None:
    start = setting.position
    chosen = _choose_parts(setting)
    ending = run_pair(setting, parts := [*chosen, SEED])
    whole = set(chosen) >= set(setting.game.disclosure().parts)
    tally.pair(ending.observations, ending.tick - start.tick, whole)
    if ending.leak:
        alone = ((part, run_pair(setting, [part])) for part in parts)
        culprits = [(part, each) for part, each in alone if each.leak]
        for part, each in culprits or [(SEVERAL, ending)]:
            fields = differences(start.world, setting.twin([part] if culprits else parts))
            tally.note(tally.report.leaks, _finding(setting, part, fields, each.leak, each.tick))
    elif ending.revealed and ending.tick == start.tick:
        tally.fault(f"a twin changes what the seat may know of {ending.revealed}")
    elif ending.revealed and not setting.profile.limits.attention_limit:  # which may drop it
        tally.report.visible_changes += 1
        if not ending.shown:
            fields = differences(start.world, setting.twin(parts))
            finding = _finding(setting, ending.revealed, fields, None, ending.tick)
            tally.note(tally.report.blind_spots, finding)


def _check_last_observation(setting: Setting, tally: Tally) -> None:
    """Few pairs stay alike to the end of a match, so its finished world gets twins of its own."""
    for part in setting.game.disclosure().parts:
        if (ending := run_pair(setting, [part])).leak:
            fields = differences(setting.position.world, setting.twin([part]))
            tally.note(
                tally.report.leaks, _finding(setting, part, fields, ending.leak, ending.tick)
            )


def _choose_parts(setting: Setting) -> Sequence[str]:
    """A quarter of the pairs differ in all parts; the rest in a few, and stay alike longer."""
    chance = setting.chance("parts")
    every = list(setting.game.disclosure().parts)
    if setting.game.seats > 1:
        every.append(ACTIONS)
    odds = max(6, len(every) // _A_FEW)
    for _ in range(_TRIES_FOR_A_FEW if chance.below(4) else 0):
        few = [part for part in every if chance.below(odds) == 0]
        if ACTIONS in few or setting.twin(few) != setting.position.world:
            return few
    return every


def _check_instants(setting: Setting, tally: Tally) -> None:
    for each in compare_parts(setting):
        tally.report.visible_changes += each.may_know
        if each.may_know != bool(each.surfaced):
            among = tally.report.blind_spots if each.may_know else tally.report.leaks
            at = setting.position.tick
            tally.note(among, _finding(setting, each.part, each.fields, each.surfaced, at))


def _finding(
    setting: Setting, hidden: str, fields: list[str], where: str | None, at: int
) -> Finding:
    return Finding(
        hidden=hidden,
        fields=fields[:_FIELDS_NAMED],
        surfaced=where or "observation",
        seed=setting.seed,
        tick=setting.position.tick,
        seat=setting.seat,
        shown_at=at,
    )
