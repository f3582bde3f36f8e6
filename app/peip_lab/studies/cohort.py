"""Whose matches make a figure. Desktop and online participants are pooled only by design."""

from collections.abc import Sequence

from msgspec import Struct

from peip.errors import BadInput
from peip_lab.scores.baseline import Setting
from peip_lab.studies.design import Study
from peip_lab.studies.records import Record, Where

IN_WORDS: dict[Setting, str] = {
    "desktop": "at a desktop",
    "online": "online",
    "pooled": "at a desktop or online, pooled",
}


class Cohort(Struct, frozen=True):
    where: Setting
    mixed: bool  # whether the study has both kinds of participant

    def holds(self, record: Record) -> bool:
        return self.where in ("pooled", record.where)

    @property
    def label(self) -> str:
        """For a baseline's name. A study held wholly at the desktop needs none."""
        return self.where if self.mixed or self.where != "desktop" else ""

    @property
    def in_words(self) -> str:
        return f"those who took part {IN_WORDS[self.where]}"


def choose_cohort(
    study: Study, enrolled: Sequence[Record], counting: Sequence[Record], asked: Where | None
) -> Cohort:
    """Unless one is `asked` for, the desktop's comes first, whatever the scores or the numbers."""
    kinds = {each.where for each in enrolled}
    mixed = len(kinds) > 1
    if asked:
        if asked not in kinds:
            raise BadInput(f"--where {asked}: {study.name} has no such participant to draw on")
        return Cohort(asked, mixed)
    if mixed and study.design.online_limits.pool:
        return Cohort("pooled", mixed)
    only_online = ({each.where for each in counting} or kinds) == {"online"}
    return Cohort("online" if only_online else "desktop", mixed)
