"""Rule shift: at a hidden time one number changes for both players, and nothing announces it."""

from msgspec.structs import replace

from peip.chance import Stream
from peip_games.duel.rules.movement import turn
from peip_games.duel.rules.numbers import SHIFTS, TOP_SPEED, Numbers
from peip_games.duel.rules.world import Shift, World


def schedule(world: World, chance: Stream) -> None:
    """Draw the shift. It falls in the match's second or third fifth, to leave time to adapt."""
    numbers = world.announced = world.announced or world.numbers
    name = chance.choice(list(SHIFTS))
    value = max(1, getattr(numbers, name) * chance.choice(SHIFTS[name]) // 100)
    fifth = numbers.match_ticks // 5
    world.shift = Shift(
        tick=chance.between(fifth, 3 * fifth) + 1,
        name=name,
        value=min(value, TOP_SPEED) if name.endswith("speed") else value,
    )


def put_in_force(world: World) -> None:
    """Set the numbers to what they are at this tick."""
    shift, announced = world.shift, world.announced
    assert shift
    assert announced
    shifted: Numbers = replace(announced, **{shift.name: shift.value})
    world.numbers = shifted if world.tick >= shift.tick else announced
    for duelist in world.duelists:
        turn(world, duelist, duelist.heading)
