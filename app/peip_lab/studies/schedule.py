"""Who plays what. Everyone has the same sealed seeds, with order and side counterbalanced."""

from msgspec import Struct

from peip.encoding import digest
from peip.registry import load_game
from peip_lab.stats.hnis import noncentral_interval
from peip_lab.studies.design import Block, Study


class Fixture(Struct, frozen=True):
    """One match of one participant's visit."""

    practice: bool
    number: int  # in the design, which is the same for everyone
    block: Block
    seat: int

    def seed(self, study: Study, attempt: int = 0) -> str:
        """A match that was interrupted has been seen, so each later attempt has a spare seed."""
        return digest([study.secret, self.practice, self.number, attempt])


def fixtures(study: Study, slot: int) -> list[Fixture]:
    design, seats = study.design, load_game(study.design.game).seats
    practice, scored = (
        [block for block in blocks for _ in range(block.matches)]
        for blocks in (design.practice, design.scored)
    )
    count = len(scored)
    # Sides alternate from person to person, and shift each time that the orders come round again.
    side = slot + (slot // count if count % seats == 0 else 0)
    return [
        *(Fixture(True, n, block, (side + n) % seats) for n, block in enumerate(practice)),
        *(Fixture(False, n, scored[n], (side + n) % seats) for n in _order(count, slot)),
    ]


def slots_of(share: int, shares: int, count: int) -> range:
    """A machine's slots lie together, so that its own participants are counterbalanced too."""
    return range(count * (share - 1) // shares, count * share // shares)


def expected_width(participants: int) -> str:
    if participants < 2:
        return "With one participant there is no σ, and so no HNIS."
    level, ahead = (noncentral_interval(value, participants) for value in (0, 2))
    return (
        f"With {participants} participants, the 95% interval of an HNIS of 0 will be about "
        f"{level[0]:.2f} to {level[1]:.2f}, and that of an HNIS of 2 about {ahead[0]:.2f} to "
        f"{ahead[1]:.2f}, before the agent's own error."
    )


def _order(count: int, slot: int) -> list[int]:
    """A row of a Williams square: each match comes in each place, and after each other, alike."""
    first = [
        (count - step // 2) % count if step % 2 == 0 else (step + 1) // 2 for step in range(count)
    ]
    row = [(number + slot) % count for number in first]
    return row[::-1] if count % 2 and slot // count % 2 else row
