"""Who has earned what, by the platform's id. It has no score and no answer."""

from typing import Literal

from msgspec import Struct

from peip_lab.storage.store import Store
from peip_lab.studies.design import Study
from peip_lab.studies.records import REPLACED, Record, records_of
from peip_lab.studies.recruits import Recruit, recruits_of

State = Literal["finished", "unfinished", "stopped", "replaced", "screened out", "unused"]


class Payment(Struct, frozen=True):
    """These fields are the keys of `peip study payments --json`."""

    id: str
    state: State
    matches: int  # played to their end, with the practice
    code: str | None  # for someone who has lost theirs
    study_id: str
    session_id: str
    synthetic: bool


def payments(store: Store, study: Study) -> list[Payment]:
    """Whoever has withdrawn is not in it, since their id is erased."""
    records = {each.participant.id: each for each in records_of(store, study.name)}
    listed = (each for each in recruits_of(store, study) if each.outcome != "withdrawn")
    return [_payment(each, records.get(each.participant or "")) for each in listed]


def _payment(recruit: Recruit, record: Record | None) -> Payment:
    return Payment(
        id=recruit.id,
        state=_state(recruit, record),
        matches=sum(each.complete for each in record.results.values()) if record else 0,
        code=record.participant.code if record else None,
        study_id=recruit.platform_study,
        session_id=recruit.session,
        synthetic=record.synthetic if record else bool(recruit.synthetic),
    )


def _state(recruit: Recruit, record: Record | None) -> State:
    if record is None:
        return "screened out" if recruit.outcome else "unused"
    if record.debriefed:
        return "finished"
    if record.left:
        return "stopped"
    return "replaced" if record.entry(REPLACED) else "unfinished"
