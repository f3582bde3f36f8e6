"""Who plays what. Everyone has the same sealed seeds, with order and side counterbalanced."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import digest
from peip_lab.studies.design import Block, Condition, Study


class ScheduledMatch(Struct, frozen=True):
    """One match of one participant's visit."""

    practice: bool
    number: int  # in the design, which is the same for everyone
    block: Block  # with any condition's opponent and profile
    seat: int
    rules: dict[str, str] = {}  # the design's, and any condition's
    between: Condition | None = None
    within: Condition | None = None

    def seed(self, study: Study, attempt: int = 0) -> str:
        """A match that was interrupted has been seen, so each later attempt has a spare seed."""
        return digest([study.secret, self.practice, self.number, attempt])


def fixtures(study: Study, slot: int) -> list[ScheduledMatch]:
    """A slot decides, fastest first: the between condition, the within order, and the seeds'."""
    design, seats = study.design, study.game.seats
    slot, group = divmod(slot, len(design.between) or 1)
    between = design.between[group] if design.between else None
    slot, row = divmod(slot, _orders_needed(len(design.within)))
    periods: list[Condition | None] = [design.within[n] for n in _order(len(design.within), row)]
    practice, scored = (
        [block for block in blocks for _ in range(block.matches)]
        for blocks in (design.practice, design.scored)
    )
    count = len(scored)
    # Sides alternate from person to person, and shift each time that the orders come round again.
    side = slot + (slot // count if count % seats == 0 else 0)
    order = _order(count, slot)
    # Version 1 alternates by seed, so that a whole round of people has one side at each place.
    turns = order if study.version == 1 else range(count)
    own_rules = design.rules | (between.rules if between else {})
    visit = [
        ScheduledMatch(True, n, block, (side + n) % seats, own_rules, between)
        for n, block in enumerate(practice)
    ]
    # Each period has its own seeds, so every condition meets every seed, and no one a map twice.
    for period, within in enumerate(periods or [None]):
        rules = own_rules | (within.rules if within else {})
        for n, turn in zip(order, turns, strict=True):
            block, seat = _under(_under(scored[n], between), within), (side + turn) % seats
            visit.append(
                ScheduledMatch(False, period * count + n, block, seat, rules, between, within)
            )
    return visit


def _under(block: Block, condition: Condition | None) -> Block:
    if condition and condition.opponent:
        block = replace(
            block, opponent=condition.opponent, opponent_version=condition.opponent_version
        )
    return replace(block, profile=condition.profile) if condition and condition.profile else block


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


def is_balanced(study: Study, slots: Sequence[int]) -> bool:
    """Whether these people met each seed equally often at each place, and from each side."""
    visits = [[each for each in fixtures(study, slot) if not each.practice] for slot in slots]
    count = sum(block.matches for block in study.design.scored)
    seats = study.game.seats
    places = Counter((each.number, n) for visit in visits for n, each in enumerate(visit))
    sides = Counter((each.number, each.seat) for visit in visits for each in visit)
    even_places = all(times * count == len(slots) for times in places.values())
    return even_places and all(times * seats == len(slots) for times in sides.values())


def _order(count: int, slot: int) -> list[int]:
    """A row of a Williams square: each match comes in each place, and after each other, alike."""
    if not count:
        return []
    first = [(step + 1) // 2 if step % 2 else -step // 2 for step in range(count)]
    row = [(number + slot) % count for number in first]
    return row[::-1] if count % 2 and slot // count % 2 else row
