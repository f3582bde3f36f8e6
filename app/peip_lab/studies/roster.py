"""Who has enrolled, and how far each has come. It has pseudonyms, so it is in no report."""

from collections.abc import Sequence

from msgspec import Struct

from peip_lab.studies.analysis import INTERRUPTED, judge
from peip_lab.studies.design import Study
from peip_lab.studies.records import Consented, Record, Where
from peip_lab.studies.schedule import fixtures, share_of


class Enrolled(Struct, frozen=True, kw_only=True):
    """These fields are the keys of `peip study participants --json`."""

    pseudonym: str
    id: str  # its start
    code: str  # the same, as they were given it to withdraw by
    share: int  # whose part of the schedule their place is in
    place: int  # from 1
    enrolled_at: str
    played: int  # with the practice
    counted: int
    interruptions: int
    finished: bool
    synthetic: bool
    between: str | None  # their group
    within_order: list[str]
    consent: Consented | None  # an earlier release kept no record of it
    where: Where
    replaced: bool  # whether they abandoned their place, and it was given out again

    @property
    def conditions(self) -> str:
        return "; ".join(filter(None, [self.between, " > ".join(self.within_order)]))


def roster_of(study: Study, shares: int, records: Sequence[Record]) -> list[Enrolled]:
    return [_row(study, shares, record) for record in records]


def _row(study: Study, shares: int, record: Record) -> Enrolled:
    who, judged = record.participant, judge(study, [record])
    schedule = fixtures(study, who.slot)
    return Enrolled(
        pseudonym=who.pseudonym,
        id=who.id[:8],
        code=who.code,
        share=share_of(who.slot, shares, study.design.participants),
        place=who.slot + 1,
        enrolled_at=who.enrolled_at,
        played=len({each.step for each in judged if each.result and each.result.complete}),
        counted=sum(each.counts for each in judged),
        interruptions=sum(INTERRUPTED in each.reasons for each in judged),
        finished=record.debriefed,
        synthetic=record.synthetic,
        between=schedule[0].between.id if schedule[0].between else None,
        within_order=list(dict.fromkeys(each.within.id for each in schedule if each.within)),
        consent=record.consent,
        where=record.where,
        replaced=record.replaced,
    )
