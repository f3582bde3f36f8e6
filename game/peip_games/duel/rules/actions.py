"""What a player can do."""

from typing import Literal

from msgspec import Struct

from peip_games.duel.rules.geometry import Direction

Ability = Literal["bolt", "blink", "snare", "ward"]
ABILITIES: tuple[Ability, ...] = ("bolt", "blink", "snare", "ward")


class Move(Struct, frozen=True, tag="move", tag_field="kind", forbid_unknown_fields=True, gc=False):
    """Walk this way until told otherwise."""

    direction: Direction


class Cast(Struct, frozen=True, tag="cast", tag_field="kind", forbid_unknown_fields=True, gc=False):
    """Use an ability toward a pixel. A target beyond its reach is drawn in."""

    ability: Ability
    x: int
    y: int


class Cheat(
    Struct, frozen=True, tag="cheat", tag_field="kind", forbid_unknown_fields=True, gc=False
):
    """Change the world directly. No player can: it needs the grant `direct_state_mutation`."""

    power: Literal["teleport", "damage", "spawn", "force_hit"]
    x: int = 0  # where to, for "teleport"; near which well, for "spawn"
    y: int = 0


Action = Move | Cast | Cheat
