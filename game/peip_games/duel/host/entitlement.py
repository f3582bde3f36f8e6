"""What the rule book entitles a fair seat to know. This is the audit's judge of what is revealed.

It shares no code with `perception` or `senses`, which it is there to check.
"""

from math import atan2, dist, hypot, tau

from peip_games.duel.host.eyesight import Eyesight
from peip_games.duel.rules.bolts import aim
from peip_games.duel.rules.geometry import GRAINS, TICK_RATE, TILE, to_grains
from peip_games.duel.rules.world import Duelist, Happening, World


def knowledge(world: World, seat: int) -> dict[str, object]:
    me, own, rival, now = (
        world.duelists[seat],
        world.side(seat)[0],
        world.opponent(seat),
        world.tick,
    )
    eyes = Eyesight(world, me)
    rivals = [each for each in world.opponents(seat) if each.health and eyes.spots(each.x, each.y)]
    hearth_lit = eyes.lights(to_grains(rival.hearth.x), to_grains(rival.hearth.y))
    wells = zip(world.terrain.wells, world.wells, strict=True)
    heaps = [(to_grains(well.x), to_grains(well.y), count) for well, count in wells if count]
    heaps += [(heap.x, heap.y, heap.count) for heap in world.heaps]
    timers = *me.ready_at.values(), me.rooted_until, me.protected_until, me.respawn_at
    return {
        "the time": now,
        "the score": (own.bank, rival.bank),
        "own body": (looks(me, now), me.raiding),
        "own timers": [max(0, until - now) for until in timers],
        "own hearth": (me.hearth, own.shielded_until > now),
        "own snares": [(_pixel(snare.x, snare.y), snare.armed_at <= now) for snare in me.snares],
        "the opponent": sorted((looks(each, now) for each in rivals), key=repr),
        "the opponent's hearth": me.found_enemy_hearth
        and (rival.hearth, rival.shielded_until > now if hearth_lit else None),
        "embers": sorted((_pixel(x, y), count) for x, y, count in heaps if eyes.lights(x, y)),
        "bolts": sorted(
            (
                _pixel(bolt.x, bolt.y),
                _speed(bolt.vx),
                _speed(bolt.vy),
                whose(world, seat, bolt.seat),
            )
            for bolt in world.bolts
            if eyes.lights(bolt.x, bolt.y)
        ),
        "wards": sorted(
            (_pixel(ward.x, ward.y), whose(world, seat, owner.seat))
            for owner in world.duelists
            for ward in owner.wards
            if owner is me or eyes.lights(ward.x, ward.y)
        ),
    }


def news(world: World, seat: int, happening: Happening) -> object | None:
    me, kind, (x, y) = world.duelists[seat], happening.kind, (happening.x, happening.y)
    eyes, who = Eyesight(world, me), whose(world, seat, happening.seat)
    match kind:
        case "sprung" if happening.by == seat:  # its own snare
            seen = True
        case "raid" if who == "an opponent":  # on its own hearth
            seen = True
        case "spark":
            seen = eyes.lights(x, y)
        case "hit" | "pickup" | "hoard":
            seen = happening.seat == seat or eyes.lights(x, y)
        case _:
            seen = happening.seat == seat or eyes.spots(x, y)
    if seen:
        return kind, _pixel(x, y), who, happening.count
    silent = who != "an opponent" or kind in ("spark", "pickup", "respawn", "land")
    return None if silent else _sound(world, me, happening)


def whose(world: World, seat: int, other: int) -> str:
    """Opponents cannot be told apart."""
    half = len(world.duelists) // 2
    return (
        "me" if other == seat else "a partner" if other // half == seat // half else "an opponent"
    )


def _sound(world: World, me: Duelist, happening: Happening) -> object | None:
    numbers = world.numbers
    pixels = int(dist((me.x, me.y), (happening.x, happening.y)) / GRAINS)
    carries = {"alarm": float("inf"), "rustle": numbers.rustle_hearing}
    dx, dy = happening.x - me.x, happening.y - me.y
    if pixels > carries.get(happening.kind, numbers.hearing) or not hypot(dx, dy):
        return None
    return happening.kind, round(atan2(dy, dx) / tau * 8) % 8, min(2, 3 * pixels // numbers.hearing)


def looks(duelist: Duelist, now: int) -> object:
    return (
        _pixel(duelist.x, duelist.y),
        duelist.heading,
        duelist.health,
        duelist.carried,
        duelist.target and (aim(duelist, TILE), duelist.fires_at - now),
        duelist.rooted_until > now,
        duelist.protected_until > now,
    )


def _pixel(x: int, y: int) -> tuple[int, int]:
    return x // GRAINS, y // GRAINS


def _speed(grains_a_tick: int) -> int:
    return round(grains_a_tick * TICK_RATE / GRAINS)
