"""Which results may be put side by side."""

from collections.abc import Sequence

from peip.encoding import digest
from peip.profiles.profile import Profile
from peip.records.replay import Replay

Opponent = tuple[str, str, str]  # name, version and profile hash


def comparable_key(
    rules_hash: str, profile: Profile, rate: float | None, opponents: Sequence[Opponent]
) -> str:
    """One key for one game, rules, interface and opposition. Nothing is pooled across keys.

    The limits that stand in for a body are left out, so that one human baseline serves both modes.
    """
    parts = {
        "rules": rules_hash,
        "grants": sorted(profile.grants),
        "handicap": profile.handicap,
        "rate": rate,
        "opponents": opponents,
    }
    # Empty parts are left out, so that a part added later changes no key that is already stored.
    return digest({name: part for name, part in parts.items() if part})


def key_of(replay: Replay, seat: int) -> str:
    seats = replay.result.seats
    opponents = [
        (other.player, other.player_version, other.profile.hash)
        for index, other in enumerate(seats)
        if index != seat
    ]
    rate = seats[seat].observation_rate
    return comparable_key(replay.result.rules_hash, replay.profiles[seat], rate, opponents)
