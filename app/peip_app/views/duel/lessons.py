"""What the coach teaches in a first match and in the tutorial."""

from dataclasses import replace

from peip_app.translation import tr
from peip_app.views.duel.course import Check, Lesson
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import tile_at
from peip_games.duel.rules.observation import Kind


def did(kind: Kind) -> Check:
    return lambda seen: any(event.kind == kind and event.mine for event in seen.events)


def _heads(way: str) -> Check:
    return lambda seen: seen.me.heading == way


def _has_closed_in(seen: Observation) -> bool:
    """What is in sight makes no arc, so seeing the opponent counts too."""
    return bool(seen.enemies) or any(sound.distance == "near" for sound in seen.sounds)


def _saw_embers_drop(seen: Observation) -> bool:
    return any(event.kind == "knockout" and not event.mine and event.count for event in seen.events)


_GATHER = Lesson(tr("Pick up red embers at the wells"), did("pickup"), points_at="wells")
_BANK = Lesson(tr("Carry your embers to your hearth to score"), did("bank"), points_at="hearth")
_BOLT = Lesson(tr("Aim with the mouse and shoot with {bolt}"), did("bolt"))
_OTHER_ABILITIES = (
    Lesson(tr("{blink} blinks you toward the pointer, even through walls"), did("blink")),
    Lesson(tr("{snare} hides a snare that roots your opponent"), did("snare")),
    Lesson(tr("{ward} plants a ward that lights a place for you"), did("ward")),
)
_ARCS = Lesson(tr("Arcs point to what you hear in the dark: more arcs, nearer sound"))

HINTS = (
    Lesson(tr("Move with {up}{left}{down}{right}"), lambda seen: seen.me.heading != "stop"),
    _GATHER,
    replace(_BANK, possible=lambda seen: seen.me.carried),
    replace(_BOLT, patience=8, pressing=lambda seen: seen.enemies),
    *(replace(lesson, patience=8) for lesson in _OTHER_ABILITIES),
    replace(_ARCS, patience=5, pressing=lambda seen: seen.sounds),
    Lesson(
        tr("Find your opponent's hearth and stand on it to steal embers"),
        lambda seen: seen.me.raiding,
        patience=8,
        pressing=lambda seen: seen.enemy_hearth and seen.enemy_bank,
        points_at="enemy_hearth",
    ),
)


def drill(rules: Rules) -> list[Lesson]:
    """The tutorial asks for one deed at a time, and waits for it however long it takes."""

    def hiding(seen: Observation) -> bool:
        in_brush = rules.terrain.grid.thicket[tile_at(seen.me.x, seen.me.y)]
        return bool(in_brush) and seen.me.heading == "stop"

    unload = Lesson(
        tr("You can carry no more. Bank your embers at your hearth first"),
        possible=lambda seen: seen.me.carried >= rules.numbers.carry_limit,
        points_at="hearth",
    )
    wait = Lesson(
        tr("Your opponent's bank is empty. Let it bank some embers first"),
        possible=lambda seen: not seen.enemy_bank,
    )
    score = Lesson(
        tr("Your score is your bank minus your opponent's: {mine} − {theirs} = {score}"),
        patience=7,
        points_at="score",
    )
    return [
        Lesson(tr("Hold {right} to move right"), _heads("e")),
        Lesson(tr("Hold {up} to move up"), _heads("n")),
        Lesson(tr("Hold {down} to move down"), _heads("s")),
        Lesson(tr("Hold {left} to move left"), _heads("w")),
        _BOLT,
        *_OTHER_ABILITIES,
        replace(_GATHER, detours=(unload,)),
        replace(_BANK, detours=(replace(_GATHER, possible=lambda seen: not seen.me.carried),)),
        score,
        replace(_ARCS, learnt=lambda seen: seen.sounds, reading=5),
        Lesson(
            tr("That is your opponent in brush. Follow the arcs until there are three"),
            _has_closed_in,
            reading=4,
        ),
        Lesson(
            tr("Stand still in brush. You are seen only from within the same patch"),
            hiding,
            reading=5,
            points_at="brush",
        ),
        Lesson(
            tr("Your opponent's hearth is on one of these four sites. Go and find it"),
            lambda seen: seen.enemy_hearth,
            points_at="sites",
            detours=(unload,),  # now, rather than from the far end of the map
        ),
        Lesson(
            tr("Raid it: stand on it until the ring is full. Its owner hears an alarm"),
            did("raid"),
            points_at="enemy_hearth",
            detours=(unload, wait),
        ),
        Lesson(
            tr("The loot has left your opponent's bank. Carry it to your hearth"),
            lambda seen: not seen.me.carried,
            reading=4,
            points_at="hearth",
        ),
        replace(score),  # again, now that the raid has changed both banks
        Lesson(
            tr("Knock your opponent out with three bolts, while it carries embers in the open"),
            _saw_embers_drop,
            points_at="enemy",
        ),
        Lesson(
            tr("Whoever is knocked out drops their embers, for anyone to pick up"),
            patience=6,
            pressing=_saw_embers_drop,
            points_at="dropped",
        ),
    ]
