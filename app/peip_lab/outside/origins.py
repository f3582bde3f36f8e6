"""What some results of one outside game say of it, taken together, and the same in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import counted, printable
from peip.game import AnyGame
from peip.outside.names import is_outside
from peip.provenance import FAIR, Parity, SourceStamp
from peip.records.result import Result

_PERSON_SEES_MORE = "A person is shown more than an agent gets, which favours people."
_DOES_NOT_REPEAT = (
    "The game does not repeat: one seed can give different matches, and a replay can be watched "
    "but not verified."
)
_WORST_FIRST: tuple[Parity, ...] = ("leak", "not-audited", "clean", "identical")
_MEANINGS: dict[Parity, str] = {
    "identical": "a person and an agent get the same input",
    "clean": "in {pairs} that look the same to a person, an agent's input never differed",
    "leak": "an agent is told something that a person is not shown",
    "not-audited": "it is not known whether an agent is told more than a person is shown",
}
_LONGEST_ARGUMENTS = 500


class Origin(Struct, frozen=True, kw_only=True):
    """A game under one version of its library. These fields are stored, and keys of `--json`."""

    library: str
    library_version: str
    arguments: dict[str, Any]
    verdict: Parity
    pairs: int
    person_sees_more: bool
    repeats: bool

    @classmethod
    def of(cls, verdict: Parity, stamp: SourceStamp) -> "Origin":
        shared = (name for name in cls.__struct_fields__ if name != "verdict")
        return cls(verdict=verdict, **{name: getattr(stamp, name) for name in shared})

    @property
    def release(self) -> str:
        return printable(f"{self.library} {self.library_version}", 60)


def origin_of_game(game: AnyGame) -> Origin | None:
    """As it is here and now. This examines a game that has not been met before."""
    if not is_outside(game.name):
        return None
    from peip.outside.game import OutsideGame  # it brings numpy

    assert isinstance(game, OutsideGame)
    definition, found = game.definition, game.findings
    return Origin(
        library=definition.library,
        library_version=definition.library_version,
        arguments=definition.settings.arguments,
        verdict=found.verdict,
        pairs=found.pairs,
        person_sees_more=found.person_sees_more,
        repeats=found.repeats,
    )


def origins_of(results: Iterable[Result | None]) -> list[Origin]:
    return merged(Origin.of(r.verdict, r.source) for r in results if r and r.verdict and r.source)


def merged(origins: Iterable[Origin]) -> list[Origin]:
    """One for each version. A leak always stands; an audit that found pairs outweighs none."""
    by_release: dict[str, list[Origin]] = defaultdict(list)
    for each in origins:
        by_release[each.release].append(each)
    return [
        replace(
            max(own, key=lambda each: (each.verdict == "leak", each.verdict in FAIR, each.pairs)),
            person_sees_more=any(each.person_sees_more for each in own),
            repeats=all(each.repeats for each in own),
        )
        for _, own in sorted(by_release.items())
    ]


def verdict_of(origins: Iterable[Origin]) -> Parity | None:
    """The worst of them. `None` for a game of our own."""
    return min((each.verdict for each in origins), key=_WORST_FIRST.index, default=None)


def as_data(origins: Sequence[Origin]) -> dict[str, Any]:
    return {"verdict": verdict_of(origins), "origins": origins} if origins else {}


def in_words(origins: Sequence[Origin]) -> Iterator[str]:
    for each in origins:
        given = printable(encode(each.arguments).decode(), _LONGEST_ARGUMENTS)
        arguments = f"the arguments {given}" if each.arguments else "its default arguments"
        yield f"The game ran on {each.release}, with {arguments}. {verdict_in_words(each)}"
    yield from cautions(origins)


def verdict_in_words(origin: Origin) -> str:
    meaning = _MEANINGS[origin.verdict].format(
        pairs=f"{counted(origin.pairs, 'pair')} of histories"
    )
    return f"Its parity verdict is {origin.verdict}: {meaning}."


def cautions(origins: Sequence[Origin]) -> Iterator[str]:
    if len(origins) > 1:
        releases = " and ".join(each.release for each in origins)
        yield f"These results mix {releases}, under which the game may differ."
    if any(each.person_sees_more for each in origins):
        yield _PERSON_SEES_MORE
    if not all(each.repeats for each in origins):
        yield _DOES_NOT_REPEAT


def with_leak_warning(banner: str, origins: Sequence[Origin]) -> str:
    """A banner stands on each figure and table too, which may be printed on its own."""
    leak = f"Leak: {_MEANINGS['leak']}." if verdict_of(origins) == "leak" else ""
    return f"{banner} {leak}".strip()
