"""Twin worlds in teams. To a seat, its partner is as secret as an opponent."""

from msgspec.structs import replace

from peip.chance import Stream
from peip_games.duel.host import twins as duel
from peip_games.duel.rules.geometry import TILE_GRAINS, tile_under, to_grains
from peip_games.duel.rules.world import Duelist
from peip_games.duel_teams.rules.world import TeamWorld, draw_hoards, partner_of

_OF_A_DUELIST = (
    *("position", "heading", "health", "carried", "windup", "statuses", "cooldowns"),
    *("scouting", "snares", "wards", "bolts"),
)
_PARTNERS = "partner's "
_OF_THE_SEAT = ("seat", "edge", "bank", "shielded_until")  # these do not go with the body
PARTS = (
    *duel.PARTS,
    *("hoards", "hoard_spawns", "identities"),
    *(_PARTNERS + part for part in _OF_A_DUELIST),
)


def redraw(world: TeamWorld, part: str, blind: int | None, chance: Stream) -> None:
    kind = _OfThePartner if part.startswith(_PARTNERS) else _OfAnOpponent
    getattr(kind(world, blind, chance), part.removeprefix(_PARTNERS))()


class _OfAnOpponent(duel.Redraw):
    _world: TeamWorld

    def cooldowns(self) -> None:
        super().cooldowns()
        ready_at = self._chance.below(2) * self._soon(self._world.numbers.signal_cooldown)
        self._world.signal_ready_at[self._rival.seat] = ready_at

    def hoards(self) -> None:
        world = self._world
        world.hoards = [
            index
            for index, well in enumerate(world.terrain.wells)
            if (
                self._chance.below(3) == 0
                if self._unlit(to_grains(well.x), to_grains(well.y))
                else index in world.hoards
            )
        ]

    def hoard_spawns(self) -> None:
        self._world.hoard_spawns = draw_hoards(self._world, self._world.numbers, self._chance)

    def identities(self) -> None:
        """Each opponent becomes the other, even in plain sight."""
        world = self._world
        if not self._eyes:  # in play, both are seldom in sight at once
            self._gather()
        first, second = world.opponents(self._me.seat)
        for name in Duelist.__struct_fields__:
            if name not in _OF_THE_SEAT:
                was = getattr(first, name)
                setattr(first, name, getattr(second, name))
                setattr(second, name, was)
        ready_at = world.signal_ready_at
        ready_at[first.seat], ready_at[second.seat] = ready_at[second.seat], ready_at[first.seat]
        for bolt in world.bolts:
            if bolt.seat in (first.seat, second.seat):
                bolt.seat = partner_of(bolt.seat)

    def _gather(self) -> None:
        for duelist in self._world.duelists:
            if spot := self._spot(lambda x, y: True, spread=2 * TILE_GRAINS):
                duelist.x, duelist.y = spot
                duelist.tile = tile_under(*spot)

    def _whom(self) -> Duelist:
        return self._chance.choice(self._world.opponents(self._me.seat))


class _OfThePartner(_OfAnOpponent):
    def _whom(self) -> Duelist:
        return self._world.partner(self._me.seat)


def copy(world: TeamWorld) -> TeamWorld:
    return replace(
        duel.copy(world),
        hoards=list(world.hoards),
        hoard_spawns=list(world.hoard_spawns),
        signal_ready_at=list(world.signal_ready_at),
    )
