"""Who may know what in the duel."""

from collections.abc import Sequence
from types import MappingProxyType

from peip.chance import Stream
from peip.disclosure import PUBLIC, Disclosure
from peip_games.duel.host import entitlement, twins
from peip_games.duel.host.senses import Witnessed
from peip_games.duel.rules import Action, Cast, Cheat, Move, Observation
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import HEIGHT, STEPS, WIDTH, Point
from peip_games.duel.rules.numbers import SHIFTS, Numbers
from peip_games.duel.rules.observation import Spawn
from peip_games.duel.rules.world import Bolt, Duelist, Heap, Shift, Snare, Ward, World

NO_ONE = "no one"
OWNER = "its owner"
IN_SIGHT = "whoever has it in sight"
OWNER_OR_IN_SIGHT = "its owner, and whoever has it in sight"
BY_FIELD = "see its own fields"

_MOVES = [Move(heading) for heading in STEPS]


def _declare(who: str, names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), who)


class DuelDisclosure(Disclosure[World, Observation, Action]):
    fields = MappingProxyType(
        {
            World: _declare(PUBLIC, "announced terrain tick")
            | _declare(NO_ONE, "seed spawns shift")
            | _declare(IN_SIGHT, "wells bolts heaps")
            | _declare(BY_FIELD, "duelists numbers"),
            Numbers: dict.fromkeys(Numbers.__struct_fields__, PUBLIC)
            | dict.fromkeys(SHIFTS, "everyone as announced, and no one once shifted"),
            Shift: _declare(NO_ONE, "tick name value"),
            Duelist: _declare(PUBLIC, "seat bank edge")
            | _declare(OWNER_OR_IN_SIGHT, "x y tile heading vx vy health carried target fires_at")
            | _declare(OWNER_OR_IN_SIGHT, "wards")
            | _declare(OWNER, "ready_at respawn_at raiding found_enemy_hearth snares")
            | _declare("its owner; in sight, only that it holds", "rooted_until protected_until")
            | _declare("its owner, and whoever has seen it", "hearth")
            | _declare("as for the hearth in sight, and only that it holds", "shielded_until"),
            Bolt: _declare(IN_SIGHT, "seat x y vx vy") | _declare(NO_ONE, "until"),
            Heap: _declare(IN_SIGHT, "x y count"),
            Snare: _declare(OWNER, "x y armed_at"),
            Ward: _declare(OWNER_OR_IN_SIGHT, "x y") | _declare(NO_ONE, "until"),
            Point: _declare("as for the field that holds it", "x y"),
            Spawn: _declare(NO_ONE, "tick well"),
        }
    )
    parts = twins.PARTS
    options = ({}, {"rule_shift": True})

    copy = staticmethod(twins.copy)
    knowledge = staticmethod(entitlement.knowledge)

    def redraw(self, world: World, part: str, blind: int | None, chance: Stream) -> None:
        getattr(twins.Redraw(world, blind, chance), part)()

    def news(self, world: World, seat: int, events: Sequence[Witnessed]) -> Sequence[object]:
        noticed = (entitlement.news(world, seat, event.happening) for event in events)
        return [each for each in noticed if each is not None]

    def probe(self, seen: Observation, chance: Stream) -> Action | None:
        """Mostly nothing, as in real play. Casts are aimed nearby, and now and then off the map."""
        roll = chance.below(100)
        if roll >= 20:
            return None
        if roll >= 8:
            return chance.choice(_MOVES)
        x, y = seen.me.x + chance.between(-120, 120), seen.me.y + chance.between(-120, 120)
        if roll:
            return Cast(chance.choice(ABILITIES), x, y)
        return Cheat(
            chance.choice(("teleport", "damage", "spawn", "force_hit")), x % WIDTH, y % HEIGHT
        )
