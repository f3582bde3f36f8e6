"""Change one part of a world: the observation must change if and only if the seat may know it.

These checks are quick, so each part gets them at each state. They reach the crowded scenes and rare
sounds that a pair of twins would seldom run into.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import Any

from msgspec import Struct

from peip.audit.differences import differences
from peip.audit.pair import ACTIONS, Setting
from peip.chance import Stream
from peip.encoding import encode
from peip.game import AnyGame, Observation

_STEPS_TRIED = 2
_TRIES_FOR_AN_ACTION = 40
_PROBES_TO_PAIR = 200


class Comparison(Struct, frozen=True):
    part: str
    fields: list[str]  # only where something is wrong
    may_know: bool
    surfaced: str | None  # where the observations differ, if they do


def compare_parts(setting: Setting) -> Iterator[Comparison]:
    disclosure, real = setting.game.disclosure(), setting.position.world
    as_it_is = _look(setting, real)
    for part in disclosure.parts:
        chance = setting.chance(f"instant/{part}")
        altered = disclosure.copy(real)
        disclosure.redraw(altered, part, None, chance)
        as_altered = _look(setting, altered)
        yield _compare(part, (real, altered), as_it_is, as_altered)

        twin = disclosure.copy(altered)
        disclosure.redraw(twin, part, setting.seat, chance)
        if twin == altered:
            continue
        yield _compare(part, (altered, twin), as_altered, _look(setting, twin))
        for _ in range(_STEPS_TRIED):
            actions = _actions_for_both(setting, altered, twin, chance)
            looks = [_look(setting, disclosure.copy(world), actions) for world in (altered, twin)]
            yield _compare(part, (altered, twin), *looks)
    for other in setting.game.acting(real):
        if other != setting.seat:
            yield from _compare_actions(setting, other)


def _compare_actions(setting: Setting, other: int) -> Iterator[Comparison]:
    """Two of each kind by another seat, where it may show that one was taken but not which."""
    game, world = copy(setting.game), setting.position.world
    disclosure, chance = game.disclosure(), setting.chance(f"instant/actions/{other}")
    seen, by_kind = game.observe(world, other, (), frozenset()), defaultdict(list)
    for _ in range(_PROBES_TO_PAIR):
        if _is_fair(game, action := disclosure.probe(seen, chance), [seen]):
            by_kind[type(action)].append({other: action})
    for first, *others in by_kind.values():
        if second := next((each for each in others if each != first), None):
            worlds = disclosure.copy(world), disclosure.copy(world)
            looks = _look(setting, worlds[0], first), _look(setting, worlds[1], second)
            yield _compare(ACTIONS, worlds, *looks)


def _look(
    setting: Setting, world: Any, actions: Mapping[int, Any] | None = None
) -> tuple[Any, Any]:
    """What the seat may know and what it is told, after a step if there are actions for one."""
    game, seat = copy(setting.game), setting.seat
    disclosure = game.disclosure()
    events = () if actions is None else game.step(world, actions)
    entitled = disclosure.knowledge(world, seat), list(disclosure.news(world, seat, events))
    return entitled, game.observe(world, seat, events, setting.profile.grants)


def _actions_for_both(setting: Setting, first: Any, second: Any, chance: Stream) -> dict[int, Any]:
    game = copy(setting.game)
    probe, actions = game.disclosure().probe, {}
    for seat in sorted(set(game.acting(first)) & set(game.acting(second))):
        both = [game.observe(world, seat, (), frozenset()) for world in (first, second)]
        for _ in range(_TRIES_FOR_AN_ACTION):
            if _is_fair(game, action := probe(both[0], chance), both):
                actions[seat] = action
                break
    return actions


def _is_fair(game: AnyGame, action: Any, in_each: Iterable[Observation]) -> bool:
    if action is None or game.grant_needed(action):
        return False
    return not any(game.objection(seen, action) for seen in in_each)


def _compare(
    part: str, worlds: tuple[Any, Any], first: tuple[Any, Any], second: tuple[Any, Any]
) -> Comparison:
    may_know, shows = first[0] != second[0], encode(first[1]) != encode(second[1])
    if may_know == shows:
        return Comparison(part, [], may_know, "observation" if shows else None)
    where = f"observation.{differences(first[1], second[1])[0]}" if shows else None
    return Comparison(part, differences(*worlds), may_know, where)
