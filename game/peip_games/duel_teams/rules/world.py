"""The whole state of a duel in teams."""

from collections.abc import Sequence

from msgspec.structs import asdict

from peip.chance import Stream
from peip_games.duel.rules.observation import Spawn
from peip_games.duel.rules.world import Duelist, Edge, World, new_world
from peip_games.duel_teams.rules.numbers import TeamNumbers

TEAMS = (0, 0, 1, 1)  # by seat
FIRST_SEATS = (0, 2)  # by team


class TeamWorld(World, kw_only=True, omit_defaults=True):
    numbers: TeamNumbers
    hoards: list[int]  # the wells that hold one, in order
    hoard_spawns: list[Spawn]  # still to come, the next one last
    signal_ready_at: list[int]  # by seat

    def partner(self, seat: int) -> Duelist:
        return self.duelists[partner_of(seat)]


def partner_of(seat: int) -> int:
    return seat ^ 1


def new_team_world(
    seed: str, numbers: TeamNumbers, edges: Sequence[Edge] = (Edge(),) * len(TEAMS)
) -> TeamWorld:
    duel = new_world(seed, numbers, edges)
    return TeamWorld(
        **asdict(duel),
        hoards=[],
        hoard_spawns=draw_hoards(duel, numbers, Stream(seed, "duel-teams/hoards")),
        signal_ready_at=[0] * len(TEAMS),
    )


def draw_hoards(world: World, numbers: TeamNumbers, chance: Stream) -> list[Spawn]:
    """The outer wells lie far apart, so a pair that keeps together finds fewer."""
    shortest, longest = (numbers.hoard_interval + 1) // 2, numbers.hoard_interval * 3 // 2
    outer = [index for index, well in enumerate(world.terrain.wells) if not well.central]
    spawns, tick = [], world.tick
    while (tick := tick + chance.between(shortest, longest)) < numbers.match_ticks:
        spawns.append(Spawn(tick, chance.choice(outer)))
    return spawns[::-1]
