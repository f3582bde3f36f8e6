"""Figures about one duel: how each side played, how they met, and whether the map was fair."""

from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from peip.instruments import Tracker
from peip_games.duel.host.senses import Witnessed
from peip_games.duel.rules.geometry import TICK_RATE, WIDTH, tile_at, to_grains
from peip_games.duel.rules.sight import spots
from peip_games.duel.rules.terrain import UNREACHED, Terrain
from peip_games.duel.rules.world import Duelist, World

_DEEDS = ("bolt", "blink", "snare", "ward", "pickup", "bank", "raid")
_SHARES = ("share_away", "share_in_brush", "share_still", "share_in_sight")
BEHAVIOUR = (*(f"{deed}s" for deed in _DEEDS), "knockouts", *_SHARES)
MEASURES = MappingProxyType(
    {
        "gathered": "embers picked up, from wells and heaps",
        "banked": "embers brought to their own hearth",
        "bank": "their bank at the end, after raids",
        "opponent_bank": "the opponent's bank at the end",
        "raids": "raids that they completed",
        "raided": "embers that they took in raids",
        "raids_suffered": "raids on their hearth",
        "knockouts": "times that they knocked the opponent out",
        "knocked_out": "times that they were knocked out",
        "bolts": "bolts cast",
        "hits": "bolts that hurt the opponent",
        "accuracy": "hits over bolts; blank if they cast none",
    }
)

_LOOK_EVERY = 6  # ticks
_PARTED = 3 * TICK_RATE  # out of each other's sight, for the next sighting to be a new encounter
_SHOWN_BY = {  # one's own happening that gives a shifted number away
    "bolt_speed": "bolt",
    "bolt_windup": "bolt",
    "bolt_cooldown": "bolt",
    "blink_cooldown": "blink",
    "respawn_ticks": "knockout",
}


class DuelTracker(Tracker):
    world: World

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._counts: list[Counter[str]] = [Counter() for _ in world.duelists]
        self._done: list[Counter[str]] = [Counter() for _ in world.duelists]  # to a victim
        self._embers: list[Counter[str]] = [Counter() for _ in world.duelists]  # by kind
        self._latest: list[dict[str, int]] = [{} for _ in world.duelists]  # a tick, by kind
        self._looks = 0
        self._encounters: list[int] = []
        self._last_contact = -_PARTED

    def note(self, events: Sequence[Witnessed]) -> None:
        for event in events:
            happening = event.happening
            self._counts[happening.seat][happening.kind] += 1
            self._embers[happening.seat][happening.kind] += happening.count
            self._latest[happening.seat][happening.kind] = self.world.tick
            if happening.by is not None:
                self._done[happening.by][happening.kind] += 1
        if self.world.tick % _LOOK_EVERY == 0:
            self._look()

    def facts(self, seat: int) -> Mapping[str, float]:
        world, counts = self.world, self._counts[seat]
        facts = {
            **{f"{deed}s": counts[deed] for deed in _DEEDS},
            **{share: round(counts[share] / max(self._looks, 1), 4) for share in _SHARES},
            "knockouts": self._done[seat]["knockout"],
            "first_sight": round(next(iter(self._encounters), world.tick) / TICK_RATE, 2),
            "encounters": len(self._encounters),
            "map_is_fair": int(map_is_fair(world.terrain)),
        }
        if shift := world.shift:
            shown_at = self._latest[seat].get(_SHOWN_BY.get(shift.name, "walk"), 0)
            facts["shift_evidence"] = int(shown_at > shift.tick)
        return facts

    def measures(self, seat: int) -> Mapping[str, float | None]:
        own, done, embers = self._counts[seat], self._done[seat], self._embers[seat]
        return {
            "gathered": embers["pickup"],
            "banked": embers["bank"],
            "bank": self.world.side(seat)[0].bank,
            "opponent_bank": self.world.opponent(seat).bank,
            "raids": own["raid"],
            "raided": embers["raid"],
            "raids_suffered": sum(
                self._counts[each.seat]["raid"] for each in self.world.opponents(seat)
            ),
            "knockouts": done["knockout"],
            "knocked_out": own["knockout"],
            "bolts": own["bolt"],
            "hits": done["hit"],
            "accuracy": round(done["hit"] / own["bolt"], 4) if own["bolt"] else None,
        }

    def _look(self) -> None:
        world = self.world
        self._looks += 1
        for me in world.duelists:
            counts = self._counts[me.seat]
            counts["share_away"] += (me.x < to_grains(WIDTH // 2)) == world.terrain.side(me.seat)
            counts["share_in_brush"] += bool(world.terrain.grid.thicket[me.tile])
            if me.heading == "stop":
                counts["share_still"] += 1
            else:
                self._latest[me.seat]["walk"] = world.tick
            if sees_an_opponent(world, me):
                counts["share_in_sight"] += 1
                if world.tick - self._last_contact >= _PARTED:
                    self._encounters.append(world.tick)
                self._last_contact = world.tick


def sees_an_opponent(world: World, me: Duelist) -> bool:
    rivals = world.opponents(me.seat) if me.health else ()
    return any(rival.health and spots(world, me, rival.tile) for rival in rivals)


def map_is_fair(terrain: Terrain) -> bool:
    """Connected, and each side's gate and sites are as far from the wells as the other's."""
    grid = terrain.grid
    fields = [grid.steps_to(tile) for tile, _ in grid.well_tiles]

    def walks(seat: int) -> list[list[int]]:
        tiles = (tile_at(p.x, p.y) for p in (terrain.gates[seat], *terrain.sites[seat]))
        gate, *sites = (sorted(field[tile] for field in fields) for tile in tiles)
        return [gate, *sorted(sites)]

    connected = all(wall or s < UNREACHED for wall, s in zip(grid.wall, fields[0], strict=True))
    return connected and walks(0) == walks(terrain.opposite(0))
