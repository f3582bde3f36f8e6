"""Each signal of a match, with what its sender and the partner knew as it was sent."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import dist
from operator import attrgetter

from peip.narrator import SeatHistory, Telling
from peip_app.translation import tr
from peip_app.views.duel.story.clues import heard
from peip_app.views.duel_teams.sight import partners_sight, with_shared_sight
from peip_app.views.duel_teams.signs import WORDS
from peip_app.views.duel_teams.story.places import offset
from peip_app.views.duel_teams.truth import unfogged
from peip_games.duel.rules import Rules
from peip_games.duel.rules.geometry import TICK_RATE, TILE, Point, tile_at
from peip_games.duel.rules.observation import Embers, Enemy, Hearth
from peip_games.duel_teams.rules import Signal, TeamObservation
from peip_games.duel_teams.rules.world import partner_of

_THERE = 2.5 * TILE  # an unsteady hand, or a walking opponent, is off by a tile or two


def tellings(histories: Sequence[SeatHistory]) -> list[Telling]:
    found = [each for seat in range(len(histories)) for each in _sent_by(seat, histories)]
    return sorted(found, key=attrgetter("tick"))


def _sent_by(seat: int, histories: Sequence[SeatHistory]) -> Iterator[Telling]:
    history, last_arrival = histories[seat], 0
    asked = [(tick, action) for tick, action in history.actions if isinstance(action, Signal)]
    for frame in history.revealed:
        world: TeamObservation = frame[seat]
        for message in (each for each in world.signals if each.mine):
            # One that was sent while another was on its way met the cooldown, and never arrived.
            causes = (at for at, each in asked if at >= last_arrival and each.sign == message.sign)
            tick = min(next(causes, world.tick), world.tick)
            place, last_arrival = Point(message.x, message.y), world.tick
            said = tr(
                "“{sign}”, {where}. The place held {things}.",
                sign=WORDS[message.sign],
                where=offset(world.me, place),
                things=_things_at(place, unfogged(world)),
            )
            seats = seat, partner_of(seat)
            knew = [(each, _knowledge(histories[each], tick, place)) for each in seats]
            yield Telling(tick, world.tick, seat, said, knew)


def _knowledge(history: SeatHistory, tick: int, place: Point) -> str:
    """The sentences have no subject, since they follow the name of a person or an agent."""
    past = history.seen[: bisect_right(history.seen, tick, key=attrgetter("tick"))]
    if not past:
        return tr("Had seen nothing yet.")
    seen = with_shared_sight(past[-1])
    lines = [_of_the_place(history.briefing.rules, past, place)]
    elsewhere = (enemy for enemy in seen.enemies if not _is_near(enemy, place))
    lines += [tr("Saw an opponent {where}.", where=offset(seen.me, it)) for it in elsewhere]
    if seen.partner:
        lines.append(tr("Saw the partner {where}.", where=offset(seen.me, seen.partner)))
    else:
        lines.append(tr("Could not see the partner."))
    if seen.enemy_hearth:
        lines.append(tr("Had found the opponents' hearth."))
    lately = past[bisect_right(past, tick - TICK_RATE, key=attrgetter("tick")) :]
    sounds = (sound for each in lately for sound in each.sounds)
    return " ".join([*lines, *heard(sounds, tr("Heard {what} to the {way}, {far}."))[-1:]])


def _of_the_place(rules: Rules, past: Sequence[TeamObservation], place: Point) -> str:
    look = next((seen for seen in reversed(past) if _lights(rules, seen, place)), None)
    if look is None:
        return tr("Had never seen the place.")
    things = _things_at(place, with_shared_sight(look))
    if look is past[-1]:
        return tr("Saw {things} there.", things=things)
    seconds = max(round((past[-1].tick - look.tick) / TICK_RATE), 1)
    return tr("Last saw the place {seconds} s ago, with {things}.", seconds=seconds, things=things)


def _lights(rules: Rules, seen: TeamObservation, place: Point) -> bool:
    grid, numbers, tile = rules.terrain.grid, rules.numbers, tile_at(place.x, place.y)
    lamps = [(tile_at(seen.me.x, seen.me.y), numbers.sight_tiles)]
    lamps += [(tile_at(it.x, it.y), numbers.ward_sight_tiles) for it in seen.wards if it.mine]
    if any(tile in grid.lit(*lamp) for lamp in lamps):
        return True
    # A signal may land on a dark tile, beside the thing that was seen and meant.
    if any(_is_near(it, place) for it in seen.enemies) or any(
        _is_near(it, place) for it in seen.hoards
    ):
        return True
    return (shared := partners_sight(seen)) is not None and _lights(rules, shared, place)


def _things_at(place: Point, seen: TeamObservation) -> str:
    embers = sum(heap.count for heap in seen.embers if _is_near(heap, place))
    enemies = sum(_is_near(enemy, place) for enemy in seen.enemies)
    things = {
        tr("an opponent"): enemies == 1,
        tr("both opponents"): enemies > 1,
        tr("the opponents' hearth"): seen.enemy_hearth and _is_near(seen.enemy_hearth, place),
        tr("a hoard"): any(_is_near(hoard, place) for hoard in seen.hoards),
        tr("embers ({count})", count=embers): embers,
    }
    *others, last = [name for name, is_there in things.items() if is_there] or [tr("nothing")]
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def _is_near(thing: Point | Enemy | Embers | Hearth, place: Point) -> bool:
    return dist((thing.x, thing.y), (place.x, place.y)) <= _THERE
