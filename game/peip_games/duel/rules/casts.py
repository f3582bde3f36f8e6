"""The four abilities, and the snares and wards that they leave behind."""

from peip_games.duel.rules.actions import Cast, Cheat
from peip_games.duel.rules.geometry import GRAINS, Point, divide, length, to_grains
from peip_games.duel.rules.movement import look_for_hearth, place
from peip_games.duel.rules.terrain import Grid, inside_the_ring
from peip_games.duel.rules.world import Duelist, Happening, Snare, Ward, World

LANDING_STRIDE = 4 * GRAINS


def cast(world: World, caster: Duelist, action: Cast, news: list[Happening]) -> None:
    numbers, tick, grid = world.numbers, world.tick, world.terrain.grid
    news.append(Happening(action.ability, caster.seat, caster.x, caster.y))
    match action.ability:
        case "bolt":
            cooldown = numbers.bolt_cooldown
            caster.target = Point(action.x, action.y)
            caster.fires_at = tick + (0 if caster.edge.bypass_animation else numbers.bolt_windup)
        case "blink":
            cooldown = numbers.blink_cooldown
            place(world, caster, *landing(grid, caster.x, caster.y, action, numbers.blink_range))
            news.append(Happening("land", caster.seat, caster.x, caster.y))
        case "snare":
            cooldown = numbers.snare_cooldown
            x, y = landing(grid, caster.x, caster.y, action, numbers.snare_range)
            laid = Snare(x, y, tick + numbers.snare_arming)
            caster.snares = (*caster.snares, laid)[-numbers.snare_limit :]
        case "ward":
            cooldown = numbers.ward_cooldown
            x, y = landing(grid, caster.x, caster.y, action, numbers.ward_range)
            planted = Ward(x, y, tick + numbers.ward_ticks)
            caster.wards = (*caster.wards, planted)[-numbers.ward_limit :]
            look_for_hearth(world, caster)
    if not caster.edge.bypass_cooldown:
        caster.ready_at[action.ability] = tick + cooldown


def landing(grid: Grid, x: int, y: int, action: Cast | Cheat, reach: int) -> tuple[int, int]:
    """The free spot in reach that is nearest the target, on the line to it. It clears walls."""
    dx, dy = to_grains(action.x) - x, to_grains(action.y) - y
    distance = length(dx, dy)
    for along in range(min(distance, reach * GRAINS), 0, -LANDING_STRIDE):
        spot = x + divide(dx * along, distance), y + divide(dy * along, distance)
        if spot == inside_the_ring(*spot) and grid.fits(*spot):
            return spot
    return x, y


def tend_snares_and_wards(world: World, news: list[Happening]) -> None:
    reach = world.numbers.snare_radius * GRAINS
    for owner in world.duelists:
        if owner.wards and owner.wards[0].until <= world.tick:
            owner.wards = tuple(ward for ward in owner.wards if ward.until > world.tick)
        for snare in owner.snares:
            for victim in world.opponents(owner.seat):
                dx = snare.x - victim.x
                near = -reach <= dx <= reach and dx * dx + (snare.y - victim.y) ** 2 <= reach**2
                if near and _springs(world, snare, owner, victim, news):
                    break


def _springs(
    world: World, snare: Snare, owner: Duelist, victim: Duelist, news: list[Happening]
) -> bool:
    tick = world.tick
    if not victim.health or tick < max(snare.armed_at, victim.protected_until, victim.rooted_until):
        return False
    victim.rooted_until = tick + world.numbers.root_ticks
    owner.snares = tuple(other for other in owner.snares if other is not snare)
    news.append(Happening("sprung", victim.seat, snare.x, snare.y, by=owner.seat))
    return True
