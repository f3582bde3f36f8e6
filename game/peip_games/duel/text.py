"""The duel in words, for an agent that reads."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Protocol, get_args

from peip.text_form import Schema, TextForm, as_json, integer_schema, object_schema
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import HEIGHT, STEPS, TICK_RATE, TILE, WIDTH
from peip_games.duel.rules.numbers import Handicap
from peip_games.duel.rules.observation import Enemy, Event, Hearth, Kind, Me
from peip_games.duel.rules.terrain import BRUSH, FLOOR, WALL

_CHEATING = "direct_state_mutation"
_POWERS = ("teleport", "damage", "spawn", "force_hit")
_HAPPENINGS: dict[Kind, str] = {kind: kind for kind in get_args(Kind)} | {
    "bolt": "bolt wind-up",
    "spark": "end of a bolt",
    "knockout": "knock-out",
    "blink": "blink take-off",
    "land": "blink landing",
    "snare": "snare cast",
    "sprung": "caught in a snare",
    "ward": "ward cast",
    "rustle": "step in brush",
    "pickup": "embers picked up",
    "bank": "embers banked",
    "alarm": "raid alarm",
    "raid": "loot taken",
    "hit": "was hit",
}
_ACTIONS = f"""An action is one of:
{{"kind": "move", "direction": D}}, where D is {", ".join(STEPS)}. You walk that way until your \
next move.
{{"kind": "cast", "ability": A, "x": X, "y": Y}}, where A is {", ".join(ABILITIES)}, toward that \
place."""


class _Place(Protocol):
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...


class DuelText(TextForm):
    def setting(self) -> str:
        rules: Rules = self.briefing.rules
        terrain, seat = rules.terrain, self.briefing.seat
        lines = [
            f"A place is (x,y) in pixels, {TILE} to a tile. x runs from 0 in the west to "
            f"{WIDTH - 1} in the east, and y from 0 in the north to {HEIGHT - 1} in the south.",
            f"The map, a character to a tile: {WALL} wall, {BRUSH} brush, {FLOOR} floor.",
            *terrain.tiles,
            f"Your gate: {_at(terrain.gates[seat])}. "
            f"The opponent's: {_at(terrain.opponent_gate(seat))}.",
            f"The opponent's hearth sites: {_places(terrain.opponent_sites(seat))}.",
            f"Your hearth sites: {_places(terrain.sites[seat])}.",
            f"Central wells: {_places(each for each in terrain.wells if each.central)}.",
            f"Other wells: {_places(each for each in terrain.wells if not each.central)}.",
        ]
        for number, handicap in enumerate(rules.handicaps):
            if handicap != Handicap():
                whose = "Your" if number == seat else "The opponent's"
                lines.append(f"{whose} advantage: {as_json(handicap)}")
        lines.append(_ACTIONS)
        if _CHEATING in self.briefing.grants:
            powers = ", ".join(_POWERS)
            lines.append(f'{{"kind": "cheat", "power": P, "x": X, "y": Y}}, where P is {powers}.')
        return "\n".join(lines)

    def observation(self, seen: Observation) -> str:
        return "\n".join(_lines(seen))

    def action_schema(self, seen: Observation) -> Schema:
        place = {"x": integer_schema(0, WIDTH - 1), "y": integer_schema(0, HEIGHT - 1)}
        kinds = [object_schema(kind=_one_of(["move"]), direction=_one_of(STEPS))]
        if ready := [ability for ability in ABILITIES if seen.me.ready(ability)]:
            kinds.append(object_schema(kind=_one_of(["cast"]), ability=_one_of(ready), **place))
        if _CHEATING in self.briefing.grants and not seen.me.respawn:
            kinds.append(object_schema(kind=_one_of(["cheat"]), power=_one_of(_POWERS), **place))
        return {"anyOf": kinds}


def _one_of(words: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(words)}


def _lines(seen: Observation) -> Iterator[str]:
    yield f"Time {_time(seen.tick)}. Your bank {seen.bank}, the opponent's {seen.enemy_bank}."
    yield f"You: {', '.join([*_body(seen.me), *_own_state(seen.me)])}."
    waits = {ability: getattr(seen.me.cooldowns, ability) for ability in ABILITIES}
    yield ", ".join(f"{a} in {_time(wait)}" if wait else f"{a} ready" for a, wait in waits.items())
    theirs = _hearth(seen.enemy_hearth) if seen.enemy_hearth else "not yet seen"
    yield f"Your hearth: {_hearth(seen.hearth)}. The opponent's: {theirs}."
    lists = {
        "Opponent": [", ".join([*_body(each), *_their_state(each)]) for each in seen.enemies]
        or ["not in sight"],
        "Embers": [f"{each.count} at {_at(each)}" for each in seen.embers],
        "Bolts": [
            f"{_whose(b.mine)} at {_at(b)} flying ({b.vx},{b.vy}) a second" for b in seen.bolts
        ],
        "Your snares": [
            _at(each) + ("" if each.armed else " not yet armed") for each in seen.snares
        ],
        "Wards": [f"{_whose(each.mine)} at {_at(each)}" for each in seen.wards],
        "Just seen": _counted(map(_event, seen.events)),
        "Just heard": _counted(
            f"{_HAPPENINGS[each.kind]} {each.direction} {each.distance}" for each in seen.sounds
        ),
    }
    yield from (f"{name}: {'; '.join(items)}." for name, items in lists.items() if items)
    if seen.grants:
        yield f"By privilege, with times in ticks of 1/{TICK_RATE} s: {as_json(seen.grants)}"


def _body(who: Me | Enemy) -> Iterator[str]:
    yield f"at {_at(who)}"
    yield "standing" if who.heading == "stop" else f"walking {who.heading}"
    yield f"health {who.health}, carrying {who.carried}"
    if who.aim:
        yield f"shooting along {_at(who.aim)} in {_time(who.windup)}"


def _own_state(me: Me) -> Iterator[str]:
    spells = {
        "knocked out for": me.respawn,
        "snared for": me.rooted,
        "safe for": me.protected,
        "has been raiding for": me.raiding,
    }
    return (f"{words} {_time(ticks)}" for words, ticks in spells.items() if ticks)


def _their_state(enemy: Enemy) -> list[str]:
    return ["snared"] * enemy.rooted + ["safe"] * enemy.protected


def _hearth(hearth: Hearth) -> str:
    return _at(hearth) + {None: "", True: " shielded", False: " unshielded"}[hearth.shielded]


def _event(event: Event) -> str:
    count = f" ({event.count})" if event.count else ""
    who = "you" if event.mine else "opponent"
    return f"{who}, {_HAPPENINGS[event.kind]}{count} at {_at(event)}"


def _counted(items: Iterable[str]) -> list[str]:
    return [item + f" x{count}" * (count > 1) for item, count in Counter(items).items()]


def _whose(mine: bool) -> str:
    return "yours" if mine else "the opponent's"


def _at(place: _Place) -> str:
    return f"({place.x},{place.y})"


def _places(places: Iterable[_Place]) -> str:
    return " ".join(map(_at, places))


def _time(ticks: int) -> str:
    return f"{round(ticks / TICK_RATE, 2):g} s"
