"""How the comprehension check and the sound check went."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from peip_lab.studies.design import Design
from peip_lab.studies.records import COMPREHENSION, SOUND_CHECK, TUTORIAL, Record


class CheckOutcome(Struct, frozen=True):
    """These fields are keys of `peip study report --json`."""

    name: str
    took: int
    passed: int
    passed_at_once: int


def check_outcomes(design: Design, records: Sequence[Record]) -> dict[str, CheckOutcome]:
    """Of those that the design has."""
    checks = (
        ("comprehension", "comprehension check", COMPREHENSION, design.comprehension_check),
        ("sound", "sound check", SOUND_CHECK, design.sound_check),
    )
    outcomes = {}
    for key, name, entry, is_given in checks:
        taken = [found for record in records if (found := record.check(entry))]
        tries = [len(each.rounds) for each in taken if each.passed]
        if is_given:
            outcomes[key] = CheckOutcome(name, len(taken), len(tries), tries.count(1))
    return outcomes


def first_mistakes(records: Sequence[Record]) -> Counter[str]:
    """How many got each question on the rules wrong, the first time that it was asked."""
    checks = filter(None, (record.check(COMPREHENSION) for record in records))
    firsts = (check.rounds[0] for check in checks if check.rounds)
    return Counter(name for first in firsts for name, right in first.items() if not right)


def without_sound_device(records: Sequence[Record]) -> int:
    checks = filter(None, (record.check(SOUND_CHECK) for record in records))
    return sum(not check.rounds for check in checks)


def tutorial_versions(records: Sequence[Record]) -> Counter[int]:
    """How many took each. An upgrade in the middle of a study can change it."""
    return Counter(done.version for record in records if (done := record.entry(TUTORIAL)))
