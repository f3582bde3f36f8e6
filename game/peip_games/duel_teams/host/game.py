"""The duel in teams, as the referee sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from peip import Grant, Privileges, PrivilegeType, Rulebook
from peip_games.duel.host import body
from peip_games.duel.host.game import DuelBase, edges_of, objection, off_the_map, scheduled
from peip_games.duel.host.senses import Witnessed, witness
from peip_games.duel_teams.host import perception
from peip_games.duel_teams.host.disclosure import TeamDisclosure
from peip_games.duel_teams.host.instruments import TeamInstruments
from peip_games.duel_teams.rules import Signal, TeamAction, TeamNumbers, TeamObservation, TeamRules
from peip_games.duel_teams.rules.rulebook import rulebook
from peip_games.duel_teams.rules.step import step
from peip_games.duel_teams.rules.world import TEAMS, TeamWorld, new_team_world

_SHARED_SIGHT = Grant("shared_sight", PrivilegeType.INFORMATION, "sees all that its partner sees")


class DuelTeams(DuelBase[TeamWorld, TeamObservation, TeamAction]):
    name = "duel-teams"
    version = 1
    seats = len(TEAMS)
    teams = TEAMS
    ladder = ("idle", "random", "greedy", "scout", "tactician")

    numbers_type = TeamNumbers
    rules_type = TeamRules
    observation_type = TeamObservation
    action_type = TeamAction

    secrets = MappingProxyType(
        {
            **DuelBase.secrets,
            "hidden_cooldowns": "the others' cooldowns",
            "shared_sight": "what the partner sees and hears",
        }
    )
    grants = (*DuelBase.grants, _SHARED_SIGHT)

    observe = staticmethod(perception.observe)

    def start(self, seed: str, numbers: TeamNumbers, privileges: Sequence[Privileges]) -> TeamWorld:
        return scheduled(new_team_world(seed, numbers, edges_of(privileges)))

    def rulebook(self, numbers: TeamNumbers) -> Rulebook:
        return rulebook(numbers)

    def step(self, world: TeamWorld, actions: Mapping[int, TeamAction]) -> Sequence[Witnessed]:
        news = step(world, actions)
        return [witness(world, happening) for happening in news] if news else ()

    def objection(self, seen: TeamObservation, action: TeamAction) -> str | None:
        if not isinstance(action, Signal):
            return objection(seen, action)
        return off_the_map(action.x, action.y) or (
            "the next signal is not ready" if seen.signal_cooldown else None
        )

    def attend(self, seen: TeamObservation, limit: int) -> TeamObservation:
        """Shared sight is a second pair of eyes, and they attend to no more than the first."""
        own = body.attend(seen, limit)
        if not (seen.grants and (theirs := seen.grants.partner_sees)):
            return own
        if (narrowed := body.attend(theirs, limit)) is theirs:
            return own
        return replace(own, grants=replace(seen.grants, partner_sees=narrowed))

    def deflect(self, seen: TeamObservation, action: TeamAction, milliradians: int) -> TeamAction:
        if not isinstance(action, Signal):
            return body.deflect(seen, action, milliradians)
        dx, dy = action.x - seen.me.x, action.y - seen.me.y
        return Signal(action.sign, *body.turned(seen, dx, dy, milliradians))

    def instruments(self) -> TeamInstruments:
        return TeamInstruments()

    def disclosure(self) -> TeamDisclosure:
        return TeamDisclosure()
