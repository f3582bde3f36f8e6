"""Which results may be put side by side."""

from collections.abc import Sequence

from peip.encoding import digest
from peip.game import AnyGame
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.records.recording import rules_hash
from peip.records.replay import Replay
from peip.registry import load_agent

REFERENCE_PROFILE = "human-like"  # the reference opponent's
Opponent = tuple[str, str, str]  # name, version and profile hash


def comparable_key(
    rules: str,
    profile: Profile,
    rate: float | None,
    opponents: Sequence[Opponent],
    perturbation: str | None = None,
) -> str:
    """One key for one game, rules, interface and opposition. Nothing is pooled across keys.

    The limits that stand in for a body are left out, so that one human baseline serves both modes.
    """
    parts = {
        "rules": rules,
        "grants": sorted(profile.grants),
        "handicap": profile.handicap,
        "rate": rate,
        "opponents": opponents,
        "perturbation": perturbation,
    }
    # Empty parts are left out, so that a part added later changes no key that is already stored.
    return digest({name: part for name, part in parts.items() if part})


def usual_opponent(game: AnyGame) -> str:
    return game.reference_agent or next(reversed(game.ladder), "random")


def reference_opponents(game: AnyGame) -> list[Opponent]:
    if not (name := game.reference_agent):
        return []
    return [reference_opponent(game.name, name)] * (game.seats - 1)


def reference_opponent(game: str, agent: str) -> Opponent:
    return agent, load_agent(game, agent).version, load_profile(REFERENCE_PROFILE).hash


def reference_key(game: AnyGame) -> str:
    """Of a fair seat, under the standard rules, against the reference opponent."""
    rules, fair = rules_hash(game, game.numbers_type()), load_profile("open-cognition")
    return comparable_key(rules, fair, game.observation_rate, reference_opponents(game))


def key_of(replay: Replay, seat: int, opponents: Sequence[Opponent] = ()) -> str:
    """`opponents` stand in for those that the replay names."""
    seats = replay.result.seats
    opponents = opponents or [
        (other.player, other.player_version, other.profile.hash)
        for index, other in enumerate(seats)
        if index != seat
    ]
    own, profile = seats[seat], replay.profiles[seat]
    spoilt = [each.perturbation for each in seats]
    perturbation = str(spoilt[seat:] + spoilt[:seat]) if any(spoilt) else None
    rules = replay.result.rules_hash
    return comparable_key(rules, profile, own.observation_rate, opponents, perturbation)
