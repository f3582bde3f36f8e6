"""Making twin worlds: the same to one seat, and drawn anew in what it should not know."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from peip.chance import Stream
from peip_games.duel.host.eyesight import Eyesight
from peip_games.duel.rules import shift
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import (
    GRAINS,
    HEIGHT,
    STEPS,
    TILE_GRAINS,
    WIDTH,
    Point,
    grains_a_tick,
    scaled,
    tile_under,
    to_grains,
)
from peip_games.duel.rules.movement import turn
from peip_games.duel.rules.terrain import inside_the_ring
from peip_games.duel.rules.world import Bolt, Duelist, Heap, Snare, Ward, World, draw_spawns

AnyWorld = TypeVar("AnyWorld", bound=World)

_TRIES = 50
_NEAR, _IN_EARSHOT, _FAR = (tiles * TILE_GRAINS for tiles in (5, 11, 20))  # from the blind seat


class Redraw:
    """One method for each part, of one other duelist. With no blind seat, it may be in sight."""

    def __init__(self, world: World, blind: int | None, chance: Stream) -> None:
        self._world = world
        self._numbers = world.numbers
        self._chance = chance
        self._me = world.duelists[chance.below(len(world.duelists)) if blind is None else blind]
        self._rival = self._whom()
        self._eyes = None if blind is None else Eyesight(world, self._me)

    def position(self) -> None:
        """Half the time a twin moves only a little, so that both make the same rough sounds."""
        rival = self._rival
        if self._unseen(rival.x, rival.y) or not rival.health:
            nudge, anywhere = ((rival.x, rival.y), TILE_GRAINS), (None, WIDTH * GRAINS)
            likely = nudge if self._eyes else (None, _IN_EARSHOT)
            if spot := self._spot(self._unseen, *self._chance.choice((likely, anywhere))):
                rival.x, rival.y = spot
                rival.tile = tile_under(*spot)

    def heading(self) -> None:
        if self._rival_is_unseen():
            turn(self._world, self._rival, self._chance.choice(list(STEPS)))

    def health(self) -> None:
        """One who lies knocked out in plain view stays so, but the time left is a secret."""
        rival = self._rival
        if self._unseen(rival.x, rival.y):
            rival.health = self._chance.between(0, self._numbers.health)
        rival.respawn_at = 0 if rival.health else self._soon(self._numbers.respawn_ticks)
        if not rival.health:
            rival.target, rival.fires_at = None, 0

    def carried(self) -> None:
        if self._rival_is_unseen():
            self._rival.carried = self._chance.between(0, self._numbers.carry_limit)

    def windup(self) -> None:
        if self._rival_is_unseen() and self._rival.health:
            self._rival.target = Point(self._chance.below(WIDTH), self._chance.below(HEIGHT))
            self._rival.fires_at = self._soon(self._numbers.bolt_windup)

    def statuses(self) -> None:
        """Of a duelist in sight one may know that a status holds, but not for how long."""
        rival, now = self._rival, self._world.tick
        for status in ("rooted_until", "protected_until"):
            seen_to_hold = getattr(rival, status) > now
            holds = self._chance.below(2) if self._rival_is_unseen() else seen_to_hold
            setattr(rival, status, self._soon(self._numbers.root_ticks) if holds else 0)
        rival.raiding = self._chance.below(self._numbers.raid_ticks)

    def cooldowns(self) -> None:
        for ability in ABILITIES:
            self._rival.ready_at[ability] = self._chance.below(2) * self._soon(600)

    def hearth(self) -> None:
        rival = self._world.opponent(self._me.seat)
        if not (self._eyes and self._me.found_enemy_hearth):
            sites = self._world.terrain.sites[rival.seat]
            unlit = [site for site in sites if self._unlit(to_grains(site.x), to_grains(site.y))]
            hearth = self._chance.choice(unlit or [rival.hearth])
            for owner in self._world.side(rival.seat):
                owner.hearth = hearth
        if self._unlit(to_grains(rival.hearth.x), to_grains(rival.hearth.y)):
            rival.shielded_until = self._chance.below(2) * self._soon(self._numbers.raid_cooldown)

    def scouting(self) -> None:
        self._rival.found_enemy_hearth = not self._rival.found_enemy_hearth

    def snares(self) -> None:
        spots = [self._spot(lambda x, y: True) for _ in range(self._chance.below(3))]
        self._rival.snares = tuple(Snare(*spot, self._soon(30)) for spot in spots if spot)

    def wards(self) -> None:
        """Of a ward in sight one may know the place, but not the time that it has left."""
        spots = [(w.x, w.y) for w in self._rival.wards if not self._unlit(w.x, w.y)]
        spots += self._unlit_spots(most=1)
        ends = sorted(self._soon(self._numbers.ward_ticks) for _ in spots)
        self._rival.wards = tuple(Ward(*spot, end) for spot, end in zip(spots, ends, strict=True))

    def bolts(self) -> None:
        world, chance = self._world, self._chance
        speed = grains_a_tick(self._numbers.bolt_speed)
        bolts = [bolt for bolt in world.bolts if not self._unlit(bolt.x, bolt.y)]
        for spot in self._unlit_spots(most=3):
            dx, dy = chance.between(-9, 9), chance.between(1, 9) * chance.choice((1, -1))
            bolts.append(Bolt(self._rival.seat, *spot, *scaled(dx, dy, speed), self._soon(30)))
        world.bolts = sorted(bolts, key=lambda _: chance.bits())  # their order is a secret too

    def embers(self) -> None:
        world, chance = self._world, self._chance
        for index, well in enumerate(world.terrain.wells):
            if self._unlit(to_grains(well.x), to_grains(well.y)):
                world.wells[index] = chance.between(0, self._numbers.well_capacity)
        heaps = [heap for heap in world.heaps if not self._unlit(heap.x, heap.y)]
        heaps += [Heap(*spot, chance.between(1, 5)) for spot in self._unlit_spots(most=2)]
        world.heaps = sorted(heaps, key=lambda _: chance.bits())

    def spawns(self) -> None:
        world = self._world
        world.spawns = draw_spawns(world.tick, world.terrain, world.numbers, self._chance)

    def shift(self) -> None:
        """Even a shift that has happened is a secret, until an outcome gives it away."""
        if self._world.shift:
            shift.schedule(self._world, self._chance)
            shift.put_in_force(self._world)

    def seed(self) -> None:
        self._world.seed = f"{self._chance.bits():x}"

    def _whom(self) -> Duelist:
        return self._world.opponent(self._me.seat)

    def _soon(self, most: int) -> int:
        return self._world.tick + self._chance.between(1, most)

    def _unlit(self, x: int, y: int) -> bool:
        return not (self._eyes and self._eyes.lights(x, y))

    def _unseen(self, x: int, y: int) -> bool:
        return not (self._eyes and self._eyes.spots(x, y))

    def _rival_is_unseen(self) -> bool:
        return not self._rival.health or self._unseen(self._rival.x, self._rival.y)

    def _unlit_spots(self, most: int) -> list[tuple[int, int]]:
        spread = self._chance.choice((_NEAR, _FAR))
        count = self._chance.between(0, most)
        spots = (self._spot(self._unlit, spread=spread) for _ in range(count))
        return [spot for spot in spots if spot]

    def _spot(
        self,
        will_do: Callable[[int, int], bool],
        near: tuple[int, int] | None = None,
        spread: int = _FAR,
    ) -> tuple[int, int] | None:
        x, y = near or (self._me.x, self._me.y)
        between, grid = self._chance.between, self._world.terrain.grid
        for _ in range(_TRIES):
            spot = x + between(-spread, spread), y + between(-spread, spread)
            if spot == inside_the_ring(*spot) and grid.fits(*spot) and will_do(*spot):
                return spot
        return None


PARTS = tuple(name for name in vars(Redraw) if not name.startswith("_"))


def copy(world: AnyWorld) -> AnyWorld:
    return replace(
        world,
        duelists=tuple(replace(each, ready_at=dict(each.ready_at)) for each in world.duelists),
        wells=list(world.wells),
        spawns=list(world.spawns),
        bolts=[replace(bolt) for bolt in world.bolts],
        heaps=[replace(heap) for heap in world.heaps],
    )
