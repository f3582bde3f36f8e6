"""What machines that are offline cannot prevent. Both sides of a clash are kept."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from peip.encoding import encode
from peip.errors import BadInput, quoted
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.records import (
    COMPREHENSION,
    CONSENT,
    SOUND_CHECK,
    Record,
    Settled,
    pseudonym_key,
    records_of,
    with_pseudonym,
)


def clashes(records: Sequence[Record]) -> list[str]:
    holders = [each for each in records if not each.replaced]
    slots = Counter((each.participant.slot, each.participant.synthetic) for each in holders)
    same = [(each, "pseudonym") for group in unsettled(records) for each in group] + [
        (each, "place in the schedule")
        for each in holders
        if slots[each.participant.slot, each.participant.synthetic] > 1
    ]
    return [
        f"{quoted(each.participant.pseudonym)} (code {each.participant.code}) has the same {what} "
        "as another participant"
        for each, what in same
    ] + [
        f"{quoted(each.participant.pseudonym)} went on with one visit on two machines"
        for each in records
        if _has_a_stage_twice(each)
    ]


def _has_a_stage_twice(record: Record) -> bool:
    """Consent is stored at every sitting, and a check after every round."""
    names = [
        name for name, _ in record.entries if name not in (CONSENT, COMPREHENSION, SOUND_CHECK)
    ]
    return len(set(names)) < len(names)


def unsettled(records: Sequence[Record]) -> list[list[Record]]:
    """Visits under one pseudonym, which may be one person counted twice."""
    return [group for group in _namesakes(records) if not all(each.settled for each in group)]


def settle(catalogue: Catalogue, name: str, pseudonym: str, same_person: bool) -> None:
    """One person counts only for their first visit, since they knew the seeds at the next."""
    study = catalogue.study(name)
    groups = _namesakes(with_pseudonym(records_of(catalogue.store, study.name), pseudonym))
    if not groups:
        raise BadInput(f"no two participants of {study.name} are called {quoted(pseudonym)}")
    with catalogue.store.transaction() as connection:
        for group in groups:
            turn = max(each.settled.turn + 1 if each.settled else 0 for each in group)
            for each in group:
                word = Settled(turn, repeat=same_person and each is not group[0])
                row = each.participant.id, f"settled {turn} {word.repeat:d}", encode(word)
                connection.execute("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", row)
    refresh_baselines(catalogue.store, study)


def _namesakes(records: Sequence[Record]) -> list[list[Record]]:
    """Each group in order of enrolment. A script is no person's namesake."""
    groups = defaultdict(list)
    for each in sorted(records, key=lambda record: record.participant.enrolled_at):
        groups[pseudonym_key(each.participant.pseudonym), each.synthetic].append(each)
    return [group for group in groups.values() if len(group) > 1]
