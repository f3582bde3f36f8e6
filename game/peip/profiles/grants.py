"""Grants by name: those of the published profile spellings, and those that games declare."""

from collections.abc import Iterator
from itertools import chain
from operator import attrgetter

from msgspec.structs import replace

from peip.errors import BadInput, unknown
from peip.game import AnyGame
from peip.privileges import Grant, PrivilegeType
from peip.profiles.profile import Profile
from peip.registry import family, working_games

PUBLISHED = (
    Grant("hidden_units", PrivilegeType.INFORMATION, "sees through fog"),
    Grant("hidden_cooldowns", PrivilegeType.INFORMATION, "reads your cooldowns"),
    Grant("hidden_items", PrivilegeType.INFORMATION, "knows where everything lies"),
    Grant("direct_state_mutation", PrivilegeType.ACTION, "can change the world at will"),
    Grant("bypass_cooldown", PrivilegeType.ACTION, "has no cooldowns"),
    Grant("bypass_animation", PrivilegeType.ACTION, "needs no wind-up"),
    Grant("future_events", PrivilegeType.FUTURE, "knows what is to come"),
    Grant("rng_seed", PrivilegeType.FUTURE, "reads the seed"),
)
OF_OUTSIDE_GAMES = (
    Grant("game_info", PrivilegeType.INFORMATION, "reads the game's info"),
    Grant("game_ram", PrivilegeType.INFORMATION, "reads the RAM"),
)
PROFILE_OF_TYPE = {
    PrivilegeType.HANDICAP: "handicap",
    PrivilegeType.INFORMATION: "oracle",
    PrivilegeType.ACTION: "direct-action",
    PrivilegeType.FUTURE: "foresight",
    PrivilegeType.EXEMPTION: "exempt",
}


def known_grants(game: AnyGame | None = None) -> Iterator[Grant]:
    """The game's own come first. Other games are loaded only if the search gets that far."""
    others = (grant for each in working_games() for grant in each.grants)
    declared = chain(game.grants if game else (), PUBLISHED, OF_OUTSIDE_GAMES, others)
    return (grant for grant in declared if isinstance(grant, Grant))


def find_grant(name: str, game: AnyGame | None = None) -> Grant:
    for grant in known_grants(game):
        if grant.name == name:
            return grant
    raise BadInput(unknown("grant", name, {grant.name for grant in known_grants(game)}))


def offered_grants(game: AnyGame, *types: PrivilegeType) -> dict[str, Grant]:
    """Those that the game honours, in order of type. With `types`, only of those."""
    grants = (find_grant(each) if isinstance(each, str) else each for each in game.grants)
    ordered = sorted(grants, key=attrgetter("type"))
    return {grant.name: grant for grant in ordered if not types or grant.type in types}


def privilege_types(profile: Profile, game: AnyGame | None = None) -> list[int]:
    """As the plain numbers that a result holds."""
    return sorted({find_grant(name, game).type.value for name in profile.grants})


def privileged_profiles(game: AnyGame, fair: Profile) -> dict[str, Profile]:
    """The fair profile with each type of privilege that the game has, by the built-in name.

    Where the built-in profile does not fit the game, it gets the game's own grants of that type.
    """
    from peip.profiles.loading import load_profile  # a browser has no YAML

    found = {}
    for kind, name in PROFILE_OF_TYPE.items():
        giving, own = load_profile(name), offered_grants(game, kind)
        if not giving.grants <= own.keys():
            sizes = dict.fromkeys(own, 1) if kind is PrivilegeType.HANDICAP else {}
            giving = Profile(
                id=f"{family(game.name)}-{name}", grants=frozenset(own), handicap=sizes
            )
        if own:
            found[name] = replace(
                fair,
                id=giving.id if fair.id == "open-cognition" else f"{fair.id}-{giving.id}",
                grants=fair.grants | giving.grants,
                handicap=fair.handicap | giving.handicap,
            )
    return found
