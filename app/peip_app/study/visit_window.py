"""A participant's whole screen: one page or one match at a time, and nothing to wander into."""

from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedLayout, QWidget

from peip.errors import BadInput
from peip.home import script_at_keyboard
from peip.records.replay import Replay
from peip_app import theme
from peip_app.sound.speaker import Speaker
from peip_app.study.itinerary import itinerary
from peip_app.study.pages import Page
from peip_app.translation import tr
from peip_app.window.cards import CardButton
from peip_app.window.match_screen import MatchScreen
from peip_app.window.settings import Settings, load_settings
from peip_lab.live.plan import Plan
from peip_lab.storage.store import Store
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.catalogue import Catalogue

RESEARCHERS_KEY = "Ctrl+Shift+R"


class VisitWindow(QWidget):
    closed = Signal()

    def __init__(
        self,
        store: Store,
        speaker: Speaker,
        name: str,
        pilot: bool,
        guarded: bool = False,
        site: str = "",
    ) -> None:
        """If `guarded`, it ends on a page that only the researcher's key leaves."""
        super().__init__()
        self._guarded = guarded
        self.setWindowTitle("PEIP Arena")
        self._cleanup = ExitStack()
        catalogue, own = Catalogue(store), load_settings(store.home)
        study = catalogue.runnable(name)
        if pilot:
            scratch = Path(self._cleanup.enter_context(TemporaryDirectory(prefix="peip-pilot-")))
            catalogue, study = catalogue.rehearsal(study, Store(scratch))
        speaker.volume, speaker.muted = own.volume, False
        # Everyone has the standard keys, whatever the researcher has bound for themselves.
        self.match_screen = MatchScreen(
            catalogue.store, Settings(reduced_motion=own.reduced_motion), speaker
        )
        self._count_scores = partial(refresh_baselines, catalogue.store, study)
        self.match_screen.ended.connect(self._refresh_baselines)
        self.page: QWidget | None = None
        self._stack = QStackedLayout()
        self._stack.addWidget(self.match_screen)
        mark = tr("SCRIPTED: this visit will not count") if script_at_keyboard() else ""
        notice = theme.label(tr("PILOT: nothing is kept") if pilot else mark, "warning")
        notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = theme.column(notice, self._stack) if notice.text() else theme.column(self._stack)
        column.setContentsMargins(0, 0, 0, 0)
        column.setStretchFactor(self._stack, 1)
        self.setLayout(column)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self._end)
        QShortcut(QKeySequence(RESEARCHERS_KEY), self).activated.connect(self.close)
        self._steps = itinerary(catalogue, study, pilot)
        self._go_on(None)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.match_screen.stop()
        self._cleanup.close()
        self.closed.emit()

    def _refresh_baselines(self) -> None:
        """After every match, since someone who stops early may count all the same."""
        with suppress(BadInput):  # the next step meets the same fault, and reports it
            self._count_scores()

    def _end(self) -> None:
        if self._guarded:
            self._show(Page(tr("Thank you"), tr("Please fetch the researcher"), []))
        else:
            self.close()

    def _go_on(self, answer: object) -> None:
        try:
            self._show(self._steps.send(answer))
        except StopIteration:
            self._end()
        except BadInput as error:  # as on a full disk; what was stored is whole, and it can resume
            self._show(Page(tr("Please fetch the researcher"), str(error), [tr("Close")]))

    def _show(self, step: QWidget | Plan) -> None:
        if left := self.page:
            left.blockSignals(True)  # a double click must not answer the next page too
            left.deleteLater()
        if isinstance(step, Plan):
            self.page = None
            self._stack.setCurrentWidget(self.match_screen)
            self.match_screen.begin(step, self._afterwards)
        else:
            self.match_screen.stop()
            self.page = step
            step.done.connect(self._go_on)  # type: ignore[attr-defined]
            self._stack.setCurrentIndex(self._stack.addWidget(step))
            step.setFocus()

    def _afterwards(self, replay: Replay | None) -> list[CardButton]:
        view = self.match_screen.view
        went_well = replay.result.complete if replay else bool(view and view.status().taught)
        return [(tr("Continue"), partial(self._go_on, went_well))]
