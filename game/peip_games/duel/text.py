"""The duel in words, for an agent that reads."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Protocol, get_args

from peip.text_form import Schema, TextForm, as_json, integer_schema, object_schema
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import HEIGHT, STEPS, TICK_RATE, TILE, WIDTH
from peip_games.duel.rules.numbers import Handicap
from peip_games.duel.rules.observation import Bolt, Event, Figure, Hearth, Kind, Me
from peip_games.duel.rules.terrain import BRUSH, FLOOR, WALL, Terrain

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
    "signal": "signal sent",
    "hoard": "hoard opened",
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
    theirs: ClassVar[str] = "the opponent's"
    opponents: ClassVar[str] = "Opponent"
    actions: ClassVar[str] = _ACTIONS

    def setting(self) -> str:
        rules: Rules = self.briefing.rules
        terrain, seat = rules.terrain, self.briefing.seat
        lines = [
            f"A place is (x,y) in pixels, {TILE} to a tile. x runs from 0 in the west to "
            f"{WIDTH - 1} in the east, and y from 0 in the north to {HEIGHT - 1} in the south.",
            f"The map, a character to a tile: {WALL} wall, {BRUSH} brush, {FLOOR} floor.",
            *terrain.tiles,
            f"Your gate: {at(terrain.gates[seat])}. {self._other_gates(terrain)}",
            f"{self.theirs.capitalize()} hearth sites: {places(terrain.opponent_sites(seat))}.",
            f"Your hearth sites: {places(terrain.sites[seat])}.",
            f"Central wells: {places(each for each in terrain.wells if each.central)}.",
            f"Other wells: {places(each for each in terrain.wells if not each.central)}.",
        ]
        for number, handicap in enumerate(rules.handicaps):
            if handicap != Handicap():
                lines.append(f"{self._owner(number)} advantage: {as_json(handicap)}")
        lines.append(self.actions)
        if _CHEATING in self.briefing.grants:
            powers = ", ".join(_POWERS)
            lines.append(f'{{"kind": "cheat", "power": P, "x": X, "y": Y}}, where P is {powers}.')
        return "\n".join(lines)

    def observation(self, seen: Any) -> str:
        return "\n".join([*self._lines(seen), *self._privileged(seen.grants)])

    def action_schema(self, seen: Any) -> Schema:
        kinds = [object_schema(kind=one_of(["move"]), direction=one_of(STEPS))]
        if ready := [ability for ability in ABILITIES if seen.me.ready(ability)]:
            kinds.append(aimed_schema("cast", ability=one_of(ready)))
        if _CHEATING in self.briefing.grants and not seen.me.respawn:
            kinds.append(aimed_schema("cheat", power=one_of(_POWERS)))
        return {"anyOf": kinds}

    def _other_gates(self, terrain: Terrain) -> str:
        return f"The opponent's: {at(terrain.opponent_gate(self.briefing.seat))}."

    def _owner(self, seat: int) -> str:
        return "Your" if seat == self.briefing.seat else "The opponent's"

    def _lines(self, seen: Observation) -> Iterator[str]:
        yield f"Time {_time(seen.tick)}. Your bank {seen.bank}, {self.theirs} {seen.enemy_bank}."
        yield f"You: {', '.join([*_body(seen.me), *_own_state(seen.me)])}."
        waits = self._waits(seen).items()
        yield ", ".join(f"{a} in {_time(wait)}" if wait else f"{a} ready" for a, wait in waits)
        found = _hearth(seen.enemy_hearth) if seen.enemy_hearth else "not yet seen"
        yield f"Your hearth: {_hearth(seen.hearth)}. {self.theirs.capitalize()}: {found}."
        lists = self._lists(seen).items()
        yield from (f"{name}: {'; '.join(items)}." for name, items in lists if items)

    def _waits(self, seen: Any) -> dict[str, int]:
        return {ability: getattr(seen.me.cooldowns, ability) for ability in ABILITIES}

    def _lists(self, seen: Any) -> dict[str, list[str]]:
        whose, who = {True: "yours", False: self.theirs}, {True: "you", False: "opponent"}
        return {
            self.opponents: figures(seen.enemies),
            "Embers": [f"{each.count} at {at(each)}" for each in seen.embers],
            "Bolts": [bolt(whose[each.mine], each) for each in seen.bolts],
            "Your snares": [
                at(each) + ("" if each.armed else " not yet armed") for each in seen.snares
            ],
            "Wards": [f"{whose[each.mine]} at {at(each)}" for each in seen.wards],
            "Just seen": counted(event(who[each.mine], each) for each in seen.events),
            "Just heard": counted(
                f"{_HAPPENINGS[each.kind]} {each.direction} {each.distance}" for each in seen.sounds
            ),
        }

    def _privileged(self, grants: Any) -> Iterator[str]:
        if grants:
            yield f"By privilege, with times in ticks of 1/{TICK_RATE} s: {as_json(grants)}"


def one_of(words: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(words)}


def aimed_schema(kind: str, **what: Schema) -> Schema:
    x, y = integer_schema(0, WIDTH - 1), integer_schema(0, HEIGHT - 1)
    return object_schema(kind=one_of([kind]), **what, x=x, y=y)


def figures(in_sight: Iterable[Figure]) -> list[str]:
    return [", ".join([*_body(each), *_their_state(each)]) for each in in_sight] or ["not in sight"]


def _body(who: Me | Figure) -> Iterator[str]:
    yield f"at {at(who)}"
    yield "standing" if who.heading == "stop" else f"walking {who.heading}"
    yield f"health {who.health}, carrying {who.carried}"
    if who.aim:
        yield f"shooting along {at(who.aim)} in {_time(who.windup)}"


def _own_state(me: Me) -> Iterator[str]:
    spells = {
        "knocked out for": me.respawn,
        "snared for": me.rooted,
        "safe for": me.protected,
        "has been raiding for": me.raiding,
    }
    return (f"{words} {_time(ticks)}" for words, ticks in spells.items() if ticks)


def _their_state(figure: Figure) -> list[str]:
    return ["snared"] * figure.rooted + ["safe"] * figure.protected


def _hearth(hearth: Hearth) -> str:
    return at(hearth) + {None: "", True: " shielded", False: " unshielded"}[hearth.shielded]


def bolt(whose: str, seen: Bolt) -> str:
    return f"{whose} at {at(seen)} flying ({seen.vx},{seen.vy}) a second"


def event(who: str, seen: Event) -> str:
    count = f" ({seen.count})" if seen.count else ""
    return f"{who}, {_HAPPENINGS[seen.kind]}{count} at {at(seen)}"


def counted(items: Iterable[str]) -> list[str]:
    return [item + f" x{count}" * (count > 1) for item, count in Counter(items).items()]


def at(place: _Place) -> str:
    return f"({place.x},{place.y})"


def places(several: Iterable[_Place]) -> str:
    return " ".join(map(at, several))


def _time(ticks: int) -> str:
    return f"{round(ticks / TICK_RATE, 2):g} s"
