"""What a researcher has asked for, checked. Runs store it, so add fields and rename none."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from peip.errors import BadInput, quoted
from peip.game import AnyGame
from peip.lineup import Lineup
from peip.outside.names import is_outside
from peip.profiles.grants import privileged_profiles
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.referee.seating import rule_numbers
from peip.registry import FIRST_GAME, full_name, load_game, working_games
from peip.teams import opponents_of, partners_of
from peip_lab.batch.seeds import Seeds, read_seeds
from peip_lab.outside.naming import label_of
from peip_lab.storage.comparable import REFERENCE_PROFILE, usual_opponent

Kind = Literal[
    "suite",
    "compare",
    "oracle_ablation",
    "module_ablation",
    "tournament",
    "balance",
    "pooling",
    "cross_play",
]
FOR_TEAMS = ("pooling", "cross_play")

FULL_SEEDS, QUICK_SEEDS = "0-29", "0-3"
_MOST_IN_CROSS_PLAY = 20
_PROFILES: dict[Kind, tuple[str, ...]] = {
    "compare": ("human-like", "open-cognition"),
    "oracle_ablation": ("open-cognition", "oracle"),
}
_AS_EQUALS = ("tournament", *FOR_TEAMS)  # both partners play under the one profile


class Experiment(Struct, frozen=True, kw_only=True):
    version: int = 1
    kind: Kind
    game: str
    agents: list[str]  # the first is the one under test
    profiles: list[Profile]  # likewise; the second is the one to set it against
    opponent: str | None
    opponent_profile: Profile
    partner: str | None = None  # in a game in teams; without one, each kind seats its own
    partner_profile: Profile | None = None
    seeds: Seeds
    rules: dict[str, Any] = {}
    quick: bool = False

    @property
    def confound(self) -> str:
        """What else sets its two profiles apart, beside the thing that it is meant to measure."""
        if self.kind == "oracle_ablation" and self.profiles[0].limits != self.profiles[1].limits:
            return "the two profiles differ in their limits as well as in privilege"
        if self.kind == "compare" and self.profiles[1].grants:
            return "the two profiles differ in privilege as well as in their limits"
        return ""

    @property
    def title(self) -> str:
        subject = game = label_of(self.game)
        if self.agents and self.kind not in ("tournament", "cross_play"):
            subject = f"{self.agents[0]} at {game}" if is_outside(game) else self.agents[0]
        if self.agents and self.partner:
            subject += f" beside {self.partner}"
        name = "cross-play" if self.kind == "cross_play" else self.kind.replace("_", " ")
        title = f"{name.capitalize()}: {subject}"
        return f"{title} (quick)" if self.quick else title


def design(
    kind: Kind,
    game: str,
    agents: Sequence[str],
    *,
    seeds: Seeds | None = None,
    profiles: Sequence[Profile | None] = (None, None),
    opponent: str | None = None,
    opponent_profile: Profile | None = None,
    partner: str | None = None,
    partner_profile: Profile | None = None,
    rules: Mapping[str, Any] | None = None,
    quick: bool = False,
) -> Experiment:
    """Fill in the defaults, and refuse whatever could not be played."""
    loaded = load_game(game)
    usual = _PROFILES.get(kind, ("human-like" if loaded.tick_rate else "open-cognition",))
    chosen = [given or load_profile(name) for given, name in zip(profiles, usual, strict=False)]
    if kind == "oracle_ablation" and not any(profiles[1:]):
        chosen[1] = _with_grants(chosen[0], loaded)
    if not partners_of(loaded, 0):
        if partner or partner_profile or kind in FOR_TEAMS:
            raise BadInput(f"{loaded.name} is not played in teams, so there is no partner")
    elif kind in _AS_EQUALS:
        partner = partner or (agents[0] if kind == "pooling" else None)
        partner_profile = chosen[0]
    else:
        partner = partner or usual_opponent(loaded)
        partner_profile = partner_profile or load_profile(REFERENCE_PROFILE)
    experiment = Experiment(
        kind=kind,
        game=full_name(loaded),
        agents=list(agents),
        profiles=chosen,
        opponent=_opponent(loaded, kind, opponent),
        opponent_profile=opponent_profile or load_profile(REFERENCE_PROFILE),
        partner=partner,
        partner_profile=partner_profile,
        seeds=seeds or read_seeds(QUICK_SEEDS if quick else FULL_SEEDS),
        rules=dict(rules or {}),
        quick=quick,
    )
    _check(experiment, loaded)
    return experiment


def game_in_teams() -> str:
    """The one that is meant where a partner is, and no game is named."""
    return next((game.name for game in working_games() if partners_of(game, 0)), FIRST_GAME)


def check_entrant(game: AnyGame, agent: str, profile: Profile) -> None:
    lineup = Lineup.of(game, [agent] * game.seats, [profile])
    lineup.seats(lineup.hire())


def _with_grants(fair: Profile, game: AnyGame) -> Profile:
    privileged = privileged_profiles(game, fair)
    if not (informed := privileged.get("oracle") or privileged.get("foresight")):
        raise BadInput(f"{game.name} offers no oracle; name an oracle_profile")
    return informed


def _opponent(game: AnyGame, kind: Kind, named: str | None) -> str | None:
    if not opponents_of(game, 0):
        if named:
            one = "seat" if game.seats == 1 else "team"
            raise BadInput(f"{game.name} has one {one}, so there is no opponent")
        return None
    return named or (game.reference_agent if kind == "tournament" else usual_opponent(game))


def _check(experiment: Experiment, game: AnyGame) -> None:
    rule_numbers(game, experiment.rules)
    if experiment.kind == "pooling" and not game.instruments().pooling:
        raise BadInput(f"{game.name} does not say how partners pool what they know")
    if experiment.kind == "cross_play" and not 2 <= len(experiment.agents) <= _MOST_IN_CROSS_PLAY:
        raise BadInput(f"a cross-play table takes from 2 to {_MOST_IN_CROSS_PLAY} agents")
    for number, agent in enumerate(experiment.agents):
        if agent in experiment.agents[:number] and experiment.kind != "module_ablation":
            raise BadInput(f"the agent {quoted(agent)} is named twice")
        for profile in experiment.profiles:
            check_entrant(game, agent, profile)
    if experiment.opponent:
        check_entrant(game, experiment.opponent, experiment.opponent_profile)
    if experiment.partner and experiment.partner_profile:
        check_entrant(game, experiment.partner, experiment.partner_profile)
    first = experiment.profiles[0]
    if first.grants and experiment.kind in ("suite", "compare", "oracle_ablation", "pooling"):
        raise BadInput(f"profile {quoted(first.id)} grants a privilege, and this needs a fair one")
