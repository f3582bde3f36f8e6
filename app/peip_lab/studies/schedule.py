"""Who plays what. Everyone has the same sealed seeds, with order and side counterbalanced."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import digest
from peip.teams import partners_of, team_of
from peip_lab.studies.design import WITH_PARTNERS, Block, Condition, Design, Study


class Arm(Struct, frozen=True):
    """One block's agents under one set of conditions. Only matches of one arm are ever pooled."""

    block: Block  # with no count of matches
    rules: dict[str, str]
    between: Condition | None
    within: Condition | None

    @property
    def conditions(self) -> list[Condition]:
        return [each for each in (self.between, self.within) if each]

    @property
    def condition(self) -> str:
        return "+".join(each.id for each in self.conditions)


class ScheduledMatch(Struct, frozen=True):
    """One match of one participant's visit."""

    practice: bool
    number: int  # in the design, which is the same for everyone
    block: Block  # with any condition's agents and profiles
    seat: int
    rules: dict[str, str] = {}  # the design's, and any condition's
    between: Condition | None = None
    within: Condition | None = None

    @property
    def arm(self) -> Arm:
        return Arm(replace(self.block, matches=0), self.rules, self.between, self.within)

    def seed(self, study: Study, attempt: int = 0) -> str:
        """A match that was interrupted has been seen, so each later attempt has a spare seed."""
        return digest([study.secret, self.practice, self.number, attempt])


def fixtures(study: Study, slot: int) -> list[ScheduledMatch]:
    """A slot decides, fastest first: the between condition, the within order, and the seeds'.

    So even in a small study, the conditions that are compared have had the same seeds and sides.
    """
    design, seats = study.design, _seats_in_turn(study)
    between, slot = group_of(study, slot), slot // (len(design.between) or 1)
    slot, row = divmod(slot, _orders_needed(len(design.within)))
    periods = [design.within[n] for n in _order(len(design.within), row)]
    practice, scored = (
        [block for block in blocks for _ in range(block.matches)]
        for blocks in (design.practice, design.scored)
    )
    count = len(scored)
    # Sides alternate from person to person, and shift each time that the orders come round again.
    side = sum(divmod(slot, count))
    if study.version < WITH_PARTNERS and count % len(seats):  # no different with only two seats
        side = slot
    order = _order(count, slot)
    # Version 1 alternates by seed, so that a whole round of people has one side at each place.
    turns = order if study.version == 1 else range(count)
    own_rules = _rules_under(design, between)
    visit = [
        ScheduledMatch(True, n, block, seats[(side + n) % len(seats)], own_rules, between)
        for n, block in enumerate(practice)
    ]
    # Each period has its own seeds, so every condition meets every seed, and no one a map twice.
    for period, within in enumerate(levels(periods)):
        rules = _rules_under(design, between, within)
        for n, turn in zip(order, turns, strict=True):
            block, seat = scored[n].under(between).under(within), seats[(side + turn) % len(seats)]
            visit.append(
                ScheduledMatch(False, period * count + n, block, seat, rules, between, within)
            )
    return visit


def group_of(study: Study, slot: int) -> Condition | None:
    """At random in permuted blocks: each run of slots has every group once, in a sealed order."""
    if not (groups := study.design.between):
        return None
    run, place = divmod(slot, len(groups))
    return sorted(groups, key=lambda group: digest([study.secret, "group", run, group.id]))[place]


def arm_of(
    design: Design, block: Block, between: Condition | None, within: Condition | None
) -> Arm:
    block = replace(block.under(between).under(within), matches=0)
    return Arm(block, _rules_under(design, between, within), between, within)


def levels(conditions: Sequence[Condition]) -> Sequence[Condition | None]:
    return conditions or [None]


def arms(design: Design) -> list[Arm]:
    """Those of the scored matches."""
    crossed = product(design.scored, levels(design.between), levels(design.within))
    return [arm_of(design, *parts) for parts in crossed]


def _seats_in_turn(study: Study) -> list[int]:
    """The first of every team and then the second, so that the side changes with each match."""
    game = study.game

    def turn(seat: int) -> tuple[int, int]:
        return sum(other < seat for other in partners_of(game, seat)), team_of(game, seat)

    return sorted(range(game.seats), key=turn if study.version >= WITH_PARTNERS else None)


def _rules_under(design: Design, *conditions: Condition | None) -> dict[str, str]:
    changes = (change for each in conditions if each for change in each.rules.items())
    return design.rules | dict(changes)


def _orders_needed(count: int) -> int:
    """The rows of a Williams square, which an odd count needs twice, once reversed."""
    return 2 * count if count % 2 and count > 1 else count or 1


def slots_of(share: int, shares: int, count: int) -> range:
    """A machine's slots lie together, so that its own participants are counterbalanced too."""
    return range(count * (share - 1) // shares, count * share // shares)


def share_of(slot: int, shares: int, count: int) -> int:
    """Beyond the planned count, the machines take slots in turn."""
    planned = (share for share in range(1, shares + 1) if slot in slots_of(share, shares, count))
    return next(planned, (slot - count) % shares + 1)


def conditions_are_balanced(study: Study, slots: Sequence[int]) -> bool:
    """Whether these people fill each group alike, and each order of conditions within it."""
    groups, orders = levels(study.design.between), _orders_needed(len(study.design.within))
    cells = ((groups.index(group_of(study, slot)), slot // len(groups) % orders) for slot in slots)
    return _even(cells, len(groups) * orders)


def is_balanced(study: Study, slots: Sequence[int]) -> bool:
    """Whether, under every condition, each seed came equally often at each place and side."""
    design = study.design
    count, periods = sum(block.matches for block in design.scored), len(design.within) or 1
    pairings = (len(design.between) or 1) * periods * periods * count  # of condition and seed
    met = [
        ((each.arm.condition, each.number), place, each.seat)
        for slot in slots
        for place, each in enumerate(fixtures(study, slot))
        if not each.practice
    ]
    return (
        conditions_are_balanced(study, slots)
        and _even(((pairing, place) for pairing, place, _ in met), pairings * count)
        and _even(((pairing, seat) for pairing, _, seat in met), pairings * study.game.seats)
    )


def _even(seen: Iterable[Hashable], kinds: int) -> bool:
    """Whether each of so many kinds is there equally often."""
    counts = Counter(seen)
    total = counts.total()
    return all(times * kinds == total for times in counts.values())


def _order(count: int, slot: int) -> list[int]:
    """A row of a Williams square: each match comes in each place, and after each other, alike."""
    if not count:
        return []
    first = [(step + 1) // 2 if step % 2 else -step // 2 for step in range(count)]
    row = [(number + slot) % count for number in first]
    return row[::-1] if count % 2 and slot // count % 2 else row
