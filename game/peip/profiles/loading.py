"""Turn a built-in name or a YAML file into a profile. Every key has an effect or is refused."""

import os
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from peip.errors import BadInput, printable, quoted, unknown
from peip.profiles.keys import BASICS, GRANTS, HANDICAPS, LIMITS, PLACES
from peip.profiles.profile import PRIVILEGE_TYPES, Profile
from peip.profiles.values import read_flag, read_tools
from peip.yamlfile import Node, read_yaml

MAX_EXTENDS = 8
_LONGEST_NAME = 80
_DECLARATIONS = ("privileged_runtime_allowed", "legal_player_actions_only")
_BUILT_IN = Path(__file__).with_name("builtin")

Settings = dict[str, Node]


def built_in_profiles() -> list[str]:
    return sorted(path.stem for path in _BUILT_IN.glob("*.yaml"))


def load_profile(name: str, folder: Path = Path()) -> Profile:
    path = _locate(name, folder)
    if path is None:
        raise BadInput(_not_found(name))
    return _load(path, children=())[0]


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


def _load(path: Path, children: tuple[Path, ...]) -> tuple[Profile, Settings]:
    """The profile, and the settings that its children inherit beside it."""
    top = read_yaml(path, "profile")
    settings = dict(_settings(top, ()))
    if len(headings := list(top.entries("a profile").values())) > 1:
        raise headings[1].error("a second profile; keep one to a file")
    parent, inherited = _parent(settings.get("extends"), (*children, path.resolve()))
    _check_basics(settings)
    sizes = {key: HANDICAPS[key].read(key, settings[key]) for key in HANDICAPS.keys() & settings}
    handicap = {key: int(size) for key, size in {**parent.handicap, **sizes}.items() if size}
    grants = _grants(settings, parent.grants.difference(HANDICAPS)).union(handicap)
    declared = inherited | {key: settings[key] for key in _DECLARATIONS if key in settings}
    _check_declarations(declared, grants)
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


def _settings(node: Node, place: tuple[str, ...]) -> Iterator[tuple[str, Node]]:
    """The keys that hold values, from under all headings."""
    for key, child in node.entries(place[-1] if place else "a profile").items():
        if key not in PLACES[place]:
            raise child.error(_misplaced(key, place))
        if (*place, key) in PLACES:
            yield from _settings(child, (*place, key))
        else:
            yield key, child


def _misplaced(key: str, place: tuple[str, ...]) -> str:
    for home, keys in PLACES.items():
        if key in keys:
            return f"{quoted(key)} belongs " + (
                f"under {' > '.join(home)}" if home else "at the top"
            )
    return unknown("key", key, PLACES[place])


def _parent(extends: Node | None, children: tuple[Path, ...]) -> tuple[Profile, Settings]:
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
    return _load(path, children)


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


def _grants(settings: Settings, inherited: frozenset[str]) -> frozenset[str]:
    decided_by: dict[str, str] = {}
    for key, node in settings.items():
        for grant in GRANTS.get(key, ()):
            other = decided_by.setdefault(grant, key)
            if bool(_flag(settings, key)) != bool(_flag(settings, other)):
                line = settings[other].line
                raise node.error(f"{key} contradicts {other} on line {line}; keep one of them")
    granted = {grant for grant, key in decided_by.items() if _flag(settings, key)}
    return inherited.difference(decided_by) | granted


def _check_declarations(settings: Settings, grants: frozenset[str]) -> None:
    """Two keys only declare something about the others, and hold them to it."""
    key = "privileged_runtime_allowed"
    if grants and _flag(settings, key) is False:
        listed = ", ".join(sorted(grants))
        raise settings[key].error(f"{key} is false, yet {listed} is granted; set it to true")

    key = "legal_player_actions_only"
    beyond = sorted(grant for grant in grants if PRIVILEGE_TYPES[grant] == 3)
    if beyond and _flag(settings, key):
        raise settings[key].error(f"{key} is true, yet {beyond[0]} is granted; set it to false")
    if not beyond and _flag(settings, key) is False:
        raise settings[key].error(f"{key} is false, yet no other action is granted; set it to true")
