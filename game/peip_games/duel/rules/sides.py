"""Who plays against whom, and from which end. Seat 0 has the west, and seat 1 the east."""


def other_side(seat: int) -> int:
    return 1 - seat


def facing(seat: int) -> int:
    """1 in the west and -1 in the east. An offset times this reads alike from either end."""
    return -1 if seat else 1
