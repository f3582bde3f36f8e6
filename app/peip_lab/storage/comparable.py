"""Which results may be put side by side."""

from collections.abc import Sequence

from peip.encoding import digest
from peip.game import AnyGame
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.records.recording import rules_hash
from peip.records.replay import Replay
from peip.records.result import Result
from peip.registry import load_agent
from peip.teams import opponents_of, partners_of

REFERENCE_PROFILE = "human-like"  # the reference opponent's, and the reference partner's
Other = tuple[str, str, str]  # a partner's or an opponent's name, version and profile hash
Company = tuple[tuple[Other, ...], tuple[Other, ...]]  # a seat's opponents, and its partners


def comparable_key(
    rules: str,
    profile: Profile,
    rate: float | None,
    opponents: Sequence[Other],
    partners: Sequence[Other] = (),
    perturbation: str | None = None,
) -> str:
    """One key for one game, rules, interface, opposition and partner. Nothing is pooled across.

    The limits that stand in for a body are left out, so that one human baseline serves both modes.
    """
    if len({*opponents, *partners}) == 1:  # as earlier releases filed it, so that its key stays
        opponents, partners = (*opponents, *partners), ()
    parts = {
        "rules": rules,
        "grants": sorted(profile.grants),
        "handicap": profile.handicap,
        "rate": rate,
        "opponents": opponents,
        "partners": partners,
        "perturbation": perturbation,
    }
    # Empty parts are left out, so that a part added later changes no key that is already stored.
    return digest({name: part for name, part in parts.items() if part})


def company(game: AnyGame, opponent: Other | None, partner: Other | None = None) -> Company:
    """With the one in every opposing seat, and the other in every other seat of the team."""
    return (
        (opponent,) * len(opponents_of(game, 0)) if opponent else (),
        (partner,) * len(partners_of(game, 0)) if partner else (),
    )


def company_in(result: Result, seat: int) -> Company:
    opponents, partners = list[Other](), list[Other]()
    for index, other in enumerate(result.seats):
        if index != seat:
            side = partners if other.team == result.seats[seat].team else opponents
            side.append((other.player, other.player_version, other.profile.hash))
    return tuple(opponents), tuple(partners)


def usual_opponent(game: AnyGame) -> str:
    """It is the usual partner too."""
    return game.reference_agent or next(reversed(game.ladder), "random")


def reference_company(game: AnyGame) -> Company:
    reference = as_reference(game.name, game.reference_agent) if game.reference_agent else None
    return company(game, reference, reference)


def as_reference(game: str, agent: str) -> Other:
    return agent, load_agent(game, agent).version, load_profile(REFERENCE_PROFILE).hash


def reference_key(game: AnyGame) -> str:
    """Of a fair seat, under the standard rules, with the reference agent in every other seat."""
    rules, fair = rules_hash(game, game.numbers_type()), load_profile("open-cognition")
    return comparable_key(rules, fair, game.observation_rate, *reference_company(game))


def key_of(replay: Replay, seat: int, others: Company | None = None) -> str:
    """`others` stand in for those that the replay names."""
    result, seats = replay.result, replay.result.seats
    own, profile = seats[seat], replay.profiles[seat]
    in_turn = sorted(seats[seat:] + seats[:seat], key=lambda each: each.team != own.team)
    spoilt = [each.perturbation for each in in_turn]
    opponents, partners = others or company_in(result, seat)
    perturbation = str(spoilt) if any(spoilt) else None
    return comparable_key(
        result.rules_hash, profile, own.observation_rate, opponents, partners, perturbation
    )
