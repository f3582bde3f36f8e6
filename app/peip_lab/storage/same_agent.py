"""Which names are one agent. A result keeps the name as it was typed, from whichever folder."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable

Named = tuple[str, str]  # an agent's name and version
_Paths = tuple[tuple[str, ...], ...]  # each word of a name, cut at its slashes

_WORD = re.compile(r"""(?:'[^']*'|"[^"]*"|\S)+""")


def shortest_names(agents: Iterable[Named]) -> dict[Named, str]:
    """A relative path is the same as a longer one that ends in it, if there is only one such.

    That takes a hash to show that the files are the same: anyone may declare version "1".
    """
    alike: dict[object, dict[Named, _Paths]] = defaultdict(dict)
    for name, version in agents:
        paths = _paths(name)
        if version.startswith("sha256:"):
            alike[version, tuple(path[-1] for path in paths)][name, version] = _endings(paths)
        else:
            alike[version, paths][name, version] = paths
    same: dict[object, list[Named]] = defaultdict(list)
    for kind, spellings in alike.items():
        every = set(spellings.values())
        fullest = [a for a in every if not any(a != b and _ends_in(b, a) for b in every)]
        for agent, paths in spellings.items():
            whole = [each for each in fullest if _ends_in(each, paths)]
            same[kind, whole[0] if len(whole) == 1 else paths].append(agent)
    return {
        agent: min((name for name, _ in group), key=lambda name: (len(name), name))
        for group in same.values()
        for agent in group
    }


def _paths(name: str) -> _Paths:
    """By the text alone, in any system's spelling: the files may be gone, or elsewhere."""
    command = name.removeprefix("cmd:")
    words = [name] if command == name else [w.strip("'\"") for w in _WORD.findall(command)]
    return tuple(tuple(posixpath.normpath(word.replace("\\", "/")).split("/")) for word in words)


def _endings(paths: _Paths) -> _Paths:
    return tuple(
        (*(part for part in path[:-1] if part not in ("..", "~")), path[-1]) for path in paths
    )


def _ends_in(longer: _Paths, shorter: _Paths) -> bool:
    return all(a[-len(b) :] == b for a, b in zip(longer, shorter, strict=True))
