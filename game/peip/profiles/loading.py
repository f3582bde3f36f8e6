"""Turn a built-in name or a YAML file into a profile. Every key has an effect or is refused."""

import os
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from peip.errors import BadInput, printable, quoted, unknown
from peip.game import AnyGame
from peip.outside.names import is_outside
from peip.plain import shown
from peip.privileges import PrivilegeType
from peip.profiles.grants import find_grant, known_grants, privileged_profiles
from peip.profiles.keys import (
    BASICS,
    GRANTS,
    HEADINGS,
    LIMITS,
    PLACES,
    PUBLISHED_KEYS,
    handicap_size,
)
from peip.profiles.profile import Profile
from peip.profiles.values import read_flag, read_tools
from peip.yamlfile import Node, parse_yaml, read_yaml

MAX_EXTENDS = 8
_LONGEST_NAME = 80
_DECLARATIONS = ("privileged_runtime_allowed", "legal_player_actions_only")
_BUILT_IN = Path(__file__).with_name("builtin")

Settings = dict[str, Node]


def built_in_profiles() -> list[str]:
    return sorted(path.stem for path in _BUILT_IN.glob("*.yaml"))


def load_profile(name: str, folder: Path = Path(), game: AnyGame | None = None) -> Profile:
    """It may name the grants of any installed game, and those of `game`, installed or not."""
    if not isinstance(name, str):
        raise BadInput(f"a profile is one name or file, not {shown(name)}")
    path = _locate(name, folder)
    if path is None:
        raise BadInput(_not_found(name))
    profile = _load(path, game, children=())[0]
    if game and is_outside(game.name) and path.parent == _BUILT_IN and profile.grants:
        fair = load_profile("open-cognition")
        return privileged_profiles(game, fair).get(profile.id, profile)
    return profile


def _locate(name: str, folder: Path) -> Path | None:
    if name.lower() in built_in_profiles():
        return _BUILT_IN / f"{name.lower()}.yaml"
    path = folder / os.path.expanduser(name)  # noqa: PTH111 (Path's raises on an unknown user)
    return path if name and os.path.exists(path) else None  # noqa: PTH110 (Path's raises on a long name)


def _not_found(name: str) -> str:
    if Path(name).suffix or len(Path(name).parts) > 1:
        return f"no such profile file: {name}"
    files = [str(path) for path in Path().glob("*.y*ml") if path.stem == name]
    return unknown("profile", name, files or built_in_profiles())


def _load(path: Path, game: AnyGame | None, children: tuple[Path, ...]) -> tuple[Profile, Settings]:
    """The profile, and the settings that its children inherit beside it."""
    if path.parent == _BUILT_IN:  # ours are UTF-8, and every command starts sooner for knowing it
        top = parse_yaml(path.read_text("utf-8"), path, "profile")
    else:
        top = read_yaml(path, "profile")
    settings = dict(_settings(top, (), game))
    if len(headings := list(top.entries("a profile").values())) > 1:
        raise headings[1].error("a second profile; keep one to a file")
    parent, inherited = _parent(settings.get("extends"), game, (*children, path.resolve()))
    _check_basics(settings)
    own = [find_grant(key, game) for key in settings if key not in PUBLISHED_KEYS]
    sizes = {
        grant.name: handicap_size(grant).read(grant.name, settings[grant.name])
        for grant in own
        if grant.type is PrivilegeType.HANDICAP
    }
    switches = GRANTS | {grant.name: (grant.name,) for grant in own if grant.name not in sizes}
    handicap = {key: int(size) for key, size in {**parent.handicap, **sizes}.items() if size}
    grants = _grants(settings, switches, parent.grants.difference(parent.handicap)).union(handicap)
    declared = inherited | {key: settings[key] for key in _DECLARATIONS if key in settings}
    _check_declarations(declared, grants, game)
    limits: dict[str, object] = {
        key: LIMITS[key].read(key, node) for key, node in settings.items() if key in LIMITS
    }
    if "tool_limit" in settings:
        limits["tool_limit"] = read_tools(settings["tool_limit"])
    teacher = "privileged_teacher_allowed"
    profile = Profile(
        id=_name(settings, "id") or printable(path.stem, _LONGEST_NAME),
        version=_name(settings, "version") or "1",
        grants=grants,
        handicap=handicap,
        limits=replace(parent.limits, **limits),
        privileged_teacher_allowed=(
            _flag(settings, teacher) is not False
            if teacher in settings
            else parent.privileged_teacher_allowed
        ),
    )
    return profile, declared


def _settings(
    node: Node, place: tuple[str, ...], game: AnyGame | None
) -> Iterator[tuple[str, Node]]:
    """The keys that hold values, from under all headings."""
    for key, child in node.entries(place[-1] if place else "a profile").items():
        if key not in PLACES[place] and (home := _home_of(key, game)) != place:
            if home is None:
                own = {grant.name for grant in known_grants(game) if HEADINGS[grant.type] == place}
                raise child.error(unknown("key", key, {*PLACES[place], *own - PUBLISHED_KEYS}))
            where = f"under {' > '.join(home)}" if home else "at the top"
            raise child.error(f"{quoted(key)} belongs {where}")
        if (*place, key) in PLACES:
            yield from _settings(child, (*place, key), game)
        else:
            yield key, child


def _home_of(key: str, game: AnyGame | None) -> tuple[str, ...] | None:
    if key in PUBLISHED_KEYS:
        return next(place for place, keys in PLACES.items() if key in keys)
    return next((HEADINGS[grant.type] for grant in known_grants(game) if grant.name == key), None)


def _parent(
    extends: Node | None, game: AnyGame | None, children: tuple[Path, ...]
) -> tuple[Profile, Settings]:
    if extends is None or extends.blank:
        return Profile(id=""), {}
    name = extends.text("extends")
    path = _locate(name, extends.path.parent)
    if path is None:
        raise extends.error(_not_found(name))
    if path.resolve() in children:
        raise extends.error(f"extending {quoted(name)} goes round in a circle")
    if len(children) > MAX_EXTENDS:
        raise extends.error(f"profiles extend each other more than {MAX_EXTENDS} deep")
    return _load(path, game, children)


def _name(settings: Settings, key: str) -> str | None:
    if key not in settings or settings[key].blank:
        return None
    name = settings[key].text(key)
    if len(name) > _LONGEST_NAME or not name.isprintable():
        raise settings[key].error(f"{key} must be one line of at most {_LONGEST_NAME} characters")
    return name


def _flag(settings: Settings, key: str) -> bool | None:
    node = settings.get(key)
    return None if node is None or node.blank else read_flag(key, node)


def _check_basics(settings: Settings) -> None:
    for key, node in settings.items():
        if key in BASICS and _flag(settings, key) is False:
            raise node.error(f"{key} cannot be false: every seat is shown what a player is shown")


def _grants(
    settings: Settings, switches: dict[str, tuple[str, ...]], inherited: frozenset[str]
) -> frozenset[str]:
    decided_by: dict[str, str] = {}
    for key, node in settings.items():
        for grant in switches.get(key, ()):
            other = decided_by.setdefault(grant, key)
            if bool(_flag(settings, key)) != bool(_flag(settings, other)):
                line = settings[other].line
                raise node.error(f"{key} contradicts {other} on line {line}; keep one of them")
    granted = {grant for grant, key in decided_by.items() if _flag(settings, key)}
    return inherited.difference(decided_by) | granted


def _check_declarations(settings: Settings, grants: frozenset[str], game: AnyGame | None) -> None:
    """Two keys only declare something about the others, and hold them to it."""
    key = "privileged_runtime_allowed"
    if grants and _flag(settings, key) is False:
        listed = ", ".join(sorted(grants))
        raise settings[key].error(f"{key} is false, yet {listed} is granted; set it to true")

    key = "legal_player_actions_only"
    beyond = sorted(name for name in grants if find_grant(name, game).type is PrivilegeType.ACTION)
    if beyond and _flag(settings, key):
        raise settings[key].error(f"{key} is true, yet {beyond[0]} is granted; set it to false")
    if not beyond and _flag(settings, key) is False:
        raise settings[key].error(f"{key} is false, yet no other action is granted; set it to true")
