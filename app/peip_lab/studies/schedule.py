"""Who plays what. Everyone has the same sealed seeds, with order and side counterbalanced."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from peip.encoding import digest
from peip_lab.studies.design import Block, Study


class ScheduledMatch(Struct, frozen=True):
    """One match of one participant's visit."""

    practice: bool
    number: int  # in the design, which is the same for everyone
    block: Block
    seat: int

    def seed(self, study: Study, attempt: int = 0) -> str:
        """A match that was interrupted has been seen, so each later attempt has a spare seed."""
        return digest([study.secret, self.practice, self.number, attempt])


def fixtures(study: Study, slot: int) -> list[ScheduledMatch]:
    design, seats = study.design, study.game.seats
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
    visit = [ScheduledMatch(True, n, block, (side + n) % seats) for n, block in enumerate(practice)]
    for n, turn in zip(order, turns, strict=True):
        visit.append(ScheduledMatch(False, n, scored[n], (side + turn) % seats))
    return visit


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
    first = [(step + 1) // 2 if step % 2 else -step // 2 for step in range(count)]
    row = [(number + slot) % count for number in first]
    return row[::-1] if count % 2 and slot // count % 2 else row
