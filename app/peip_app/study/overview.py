"""What the researcher is told of a study. A plain model with no Qt in it."""

from peip_app.translation import tr
from peip_lab.reports.document import Table, row
from peip_lab.stats.hnis import noncentral_interval
from peip_lab.storage.store import Store
from peip_lab.studies.analysis import is_standard
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.clashes import unsettled
from peip_lab.studies.design import Design
from peip_lab.studies.records import Consented, records_of
from peip_lab.studies.roster import Enrolled, roster_of
from peip_lab.studies.schedule import slots_of


class Overview:
    def __init__(self, catalogue: Catalogue, name: str) -> None:
        self.study, self.listed = catalogue.study(name), catalogue.listed(name)
        self.edited = catalogue.edited(name)
        records = records_of(catalogue.store, self.study.name)
        self.unsettled = [first.participant.pseudonym for first, *_ in unsettled(records)]
        self._enrolled = roster_of(self.study, self.listed.shares, records)
        self._people = [each for each in self._enrolled if not each.synthetic]

    @property
    def freezes_placeholder(self) -> bool:
        return not self.listed.frozen and self.study.design.has_placeholder_consent

    def status(self) -> str:
        listed, planned = self.listed, self.study.design.participants
        finished = sum(each.finished for each in self._people)
        frozen = tr("Frozen as {hash}.", hash=self.study.hash[:8])
        lines = [
            frozen if listed.frozen else tr("Not frozen yet."),
            tr("{finished} of {planned} have finished.", finished=finished, planned=planned),
        ]
        if stopped := len(self._people) - finished:
            lines.append(tr("Unfinished visits: {count}.", count=stopped))
        if online := sum(each.where == "online" for each in self._people):
            lines.append(tr("Online visits: {count}.", count=online))
        if scripted := len(self._enrolled) - len(self._people):
            lines.append(tr("Scripted visits, which do not count: {count}.", count=scripted))
        if listed.shares > 1:
            lines.append(tr("This is machine {k} of {n}.", k=listed.share, n=listed.shares))
        return " ".join([*lines, expected_width(self.study.design)])

    def cautions(self) -> str:
        listed = self.listed
        own = slots_of(listed.share, listed.shares, self.study.design.participants)
        full = {each.place - 1 for each in self._people if not each.replaced}.issuperset(own)
        namesakes = ", ".join(self.unsettled)
        cautions = {
            tr("Its file has been edited since."): self.edited,
            tr("The consent text is still the template's."): self.freezes_placeholder,
            tr(
                "Its rules or agents are not the standard, so the Human scale panel cannot use it."
            ): not is_standard(self.study),
            tr("This machine's places are filled. More people can still enrol."): full,
            tr("Enrolled twice, so perhaps counted twice: {names}.", names=namesakes): namesakes,
        }
        return " ".join(text for text, applies in cautions.items() if applies)

    def roster(self) -> Table:
        columns = [
            *(tr("Pseudonym"), tr("Code"), tr("Share"), tr("Matches played")),
            *(tr("Counted"), tr("Interruptions"), tr("Visit"), tr("Condition"), tr("Consent")),
        ]
        rows = [
            row(
                *(e.pseudonym, e.code, e.share, e.played, e.counted, e.interruptions),
                *(_state(e), e.conditions, _consent(e.consent)),
            )
            for e in self._enrolled
        ]
        return Table("participants", columns, rows)


def changed_at(store: Store) -> int:
    """A server writes to it from another process."""
    try:
        return store.path.stat().st_mtime_ns
    except OSError:
        return 0


def expected_width(design: Design) -> str:
    if not design.between:
        return _width(design.participants)
    each = _width(design.participants // len(design.between))
    return tr("For each condition: {width}", width=each)


def _width(participants: int) -> str:
    if participants < 2:
        return tr("With one participant there is no σ, and so no HNIS.")
    level, ahead = (noncentral_interval(value, participants) for value in (0, 2))
    return tr(
        "With {count} participants, the 95% interval of an HNIS of 0 will be about {:.2f} to "
        "{:.2f}, and that of an HNIS of 2 about {:.2f} to {:.2f}, before the agent's own error."
    ).format(*level, *ahead, count=participants)


def _consent(consent: Consented | None) -> str:
    if consent is None:
        return tr("not recorded")
    given = tr("text {hash}, {time}", hash=consent.text[:8], time=consent.at)
    if declined := ", ".join(item for item, agreed in consent.items.items() if not agreed):
        return tr("{consent}; declined: {items}", consent=given, items=declined)
    return given


def _state(visit: Enrolled) -> str:
    state = tr("finished") if visit.finished else tr("unfinished")
    if visit.replaced:
        state = tr("{state}, replaced", state=state)
    if visit.where == "online":
        state = tr("{state}, online", state=state)
    return tr("{state}, scripted", state=state) if visit.synthetic else state
