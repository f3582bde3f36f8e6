"""The one action that a player gains in a team."""

from typing import Literal

from msgspec import Struct

from peip_games.duel.rules import Action

Sign = Literal["enemy", "hearth", "embers", "help", "going"]
SIGNS: tuple[Sign, ...] = ("enemy", "hearth", "embers", "help", "going")


class Signal(
    Struct, frozen=True, tag="signal", tag_field="kind", forbid_unknown_fields=True, gc=False
):
    """Show the partner a sign on the tile under a pixel. It need not be true."""

    sign: Sign
    x: int
    y: int


TeamAction = Action | Signal
