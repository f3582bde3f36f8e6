"""What the Online page says of a server, and of the baseline so far. It has no Qt."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

from msgspec import Struct

from peip_app.descriptions import noting_screens
from peip_app.online.addresses import THIS_COMPUTER, network_addresses
from peip_app.online.status import Present, ServerStatus
from peip_app.study.overview import Overview, changed_at
from peip_app.translation import tr
from peip_lab.reports.document import Table, row
from peip_lab.storage.store import Store
from peip_lab.studies.analysis import judge, records_by_kind
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Study
from peip_lab.studies.methods import arm_name
from peip_lab.studies.report_online import turnouts
from peip_lab.studies.schedule import arms

RECOUNT_SECONDS = 3
_EVERY_ADDRESS = "//0.0.0.0:"


def reachable(address: str) -> str:
    """A server that listens on every address is reached by one of them."""
    if _EVERY_ADDRESS not in address:
        return address
    return address.replace(_EVERY_ADDRESS, f"//{next(iter(network_addresses()), THIS_COMPUTER)}:")


def figures(status: ServerStatus) -> dict[str, str]:
    """By their captions."""
    late = f"{status.late_ticks / status.ticks:.1%}" if status.ticks else "0"
    return {
        tr("Connected"): str(sum(each.connected for each in status.visits)),
        tr("In the queue"): str(status.waiting),
        tr("Turned away"): str(status.turned_away),
        tr("Late ticks"): late,
    }


def visits_table(status: ServerStatus) -> Table:
    rows = [
        row(_who(each), each.step, "{}:{:02}".format(*divmod(each.seconds, 60)), _line(each))
        for each in status.visits
    ]
    return Table("visits", [tr("Code"), tr("Step"), tr("Time at it"), tr("Connection")], rows)


def baseline_table(store: Store, study: Study, synthetic: bool) -> Table:
    records, every_arm = records_by_kind(store, study, synthetic), arms(study.design)
    places = {"online": tr("online"), "desktop": tr("desktop")}
    rows = [
        row(
            places[where],
            noting_screens(arm_name(arm, every_arm) or tr("all"), scores.view_versions),
            *(each.enrolled, each.finished, scores.participants, scores.mean, scores.sd),
        )
        for where, each in turnouts(study.design, records, judge(study, records)).items()
        for arm, scores in zip(every_arm, each.baselines, strict=True)
    ]
    counts = tr("Enrolled"), tr("Finished"), tr("Counted")
    columns = [tr("Where"), tr("Matches"), *counts, tr("Mean score"), tr("SD")]
    return Table("baseline", columns, rows)


class Count(Struct, frozen=True):
    baseline: Table
    progress: str


class GrowingBaseline:
    """It is counted on another thread, and again only once the store has changed."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._worker = ThreadPoolExecutor(1, "baseline")
        self._counting: Future[Count] | None = None
        self._count: Count | None = None
        self._subject: tuple[str, str, bool] | None = None
        self._stamp = 0
        self._counted_at = 0.0

    def latest(self, study: Study, synthetic: bool) -> Count | None:
        """`None` until that study has first been counted."""
        subject = study.name, study.hash, synthetic
        stamp, now = changed_at(self._catalogue.store), time.perf_counter()
        is_new = subject != self._subject
        if is_new:
            self._count = self._counting = None
        if (counting := self._counting) and counting.done():
            self._counting = None
            self._count = counting.result()
        due = stamp != self._stamp and now - self._counted_at >= RECOUNT_SECONDS
        if is_new or (due and not self._counting):
            self._subject, self._stamp, self._counted_at = subject, stamp, now
            self._counting = self._worker.submit(self._recount, study, synthetic)
        return self._count

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _recount(self, study: Study, synthetic: bool) -> Count:
        table = baseline_table(self._catalogue.store, study, synthetic)
        return Count(table, Overview(self._catalogue, study.name).status())


def _who(visit: Present) -> str:
    who = visit.code or tr("not enrolled")
    return tr("{state}, scripted", state=who) if visit.synthetic else who


def _line(visit: Present) -> str:
    if not visit.connected:
        return tr("lost")
    ms = visit.round_trip_ms
    return tr("connected") if ms is None else tr("{ms} ms round trip", ms=ms)
