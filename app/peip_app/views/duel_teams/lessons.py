"""What the coach adds in teams: signalling, reading a signal, and opening a hoard together."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import dist

from peip_app.translation import tr
from peip_app.views.duel import lessons as duel
from peip_app.views.duel.course import Lesson
from peip_app.views.duel_teams.sight import in_team
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import TILE, Point

_AT_IT = 2 * TILE


def _signalled(seen: Observation) -> bool:
    return any(each.mine for each in in_team(seen).signals)


def _was_signalled(seen: Observation) -> bool:
    return any(not each.mine for each in in_team(seen).signals)


def _hoards(seen: Observation) -> Sequence[Point]:
    """Above each chest."""
    return [Point(hoard.x, hoard.y - TILE // 2) for hoard in in_team(seen).hoards]


def _called_to_a_hoard(seen: Observation) -> bool:
    calls = (each for each in in_team(seen).signals if each.mine and each.sign == "help")
    hoards = in_team(seen).hoards
    return any(dist((call.x, call.y), (at.x, at.y)) <= _AT_IT for call in calls for at in hoards)


def _opened_a_hoard(seen: Observation) -> bool:
    """The event goes to only one of the two."""
    partners = any(event.kind == "hoard" for event in in_team(seen).partner_events)
    return partners or bool(duel.did("hoard")(seen))


_KEYS = Lesson(
    tr("Point at a place and press {enemy}{hearth}{embers}{help}{going} to signal your partner"),
    _signalled,
)
_WHEEL = Lesson(tr("Or hold {wheel}, flick the mouse toward a sign, and let go"))
_CALL = Lesson(
    tr("A hoard opens only for two. Point at it and press {help} to call your partner"),
    _called_to_a_hoard,
    points_at=_hoards,
)
_PINS = Lesson(tr("A green pin is a signal from your partner, who sees what you cannot"))
_OVERHEARD = Lesson(tr("Opponents nearby hear that you signal, but not what"), patience=5)


def _answering() -> Lesson:
    latest: list[Point] = []  # a signal is in one observation only, and the prompt outlasts it

    def called_to(seen: Observation) -> Sequence[Point]:
        for each in in_team(seen).signals:
            if each.sign == "help" and not each.mine:
                latest[:] = [Point(each.x, each.y)]
        return latest

    return Lesson(
        tr("Your partner calls for help. Go there: a hoard opens only for two"),
        _opened_a_hoard,
        patience=10,
        possible=called_to,
        pressing=called_to,
        needed=False,
        points_at=called_to,
    )


def hints(used_wheel: Callable[[], bool]) -> list[Lesson]:
    """Signalling comes second, since a newcomer may never finish the duel's first errand."""
    move, *rest = duel.HINTS
    wheel = replace(_WHEEL, learnt=lambda seen: used_wheel(), patience=6)
    return [
        move,
        _answering(),
        replace(_CALL, patience=10, possible=_hoards, pressing=_hoards),
        replace(_KEYS, patience=10),
        wheel,
        *rest,
        replace(_PINS, patience=4, pressing=_was_signalled),
        _OVERHEARD,
    ]


def drill(rules: Rules, used_wheel: Callable[[], bool]) -> list[Lesson]:
    outer_wells = [Point(well.x, well.y) for well in rules.terrain.wells if not well.central]
    find = Lesson(
        tr("Find a hoard: a chest on one of the outer wells"),
        possible=lambda seen: not _hoards(seen),
        points_at=lambda seen: outer_wells,
    )
    return [
        Lesson(
            tr("Your partner wears the green hat. You each see only by your own light"), patience=5
        ),
        *duel.drill(rules),
        _KEYS,
        replace(_WHEEL, learnt=lambda seen: used_wheel() and _signalled(seen)),
        _OVERHEARD,
        replace(_CALL, detours=(find,)),
        replace(_PINS, patience=4),
        Lesson(
            tr("Stand at the hoard until your partner joins you. {help} calls again"),
            _opened_a_hoard,
            points_at=_hoards,
            detours=(find,),
        ),
        Lesson(tr("A hoard's embers go straight into your bank"), patience=4, points_at="score"),
    ]
