"""A participant's whole screen: one page or one match at a time, and nothing to wander into."""

from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSysInfo, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedLayout, QWidget

from peip.errors import BadInput
from peip.home import script_at_keyboard
from peip.records.replay import Replay
from peip_app import theme
from peip_app.sound.speaker import Speaker
from peip_app.study.pages import Page, StopPage
from peip_app.study.reaction import ReactionPages
from peip_app.study.step_pages import page_for, trouble_page
from peip_app.translation import tr
from peip_app.window.cards import CardButton
from peip_app.window.match_screen import MatchScreen
from peip_app.window.settings import Settings, load_settings
from peip_lab.live.plan import Plan
from peip_lab.storage.store import Store
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.records import Station
from peip_lab.studies.steps import Farewell, Step
from peip_lab.studies.visit_flow import VisitFlow

RESEARCHERS_KEY = "Ctrl+Shift+R"
STOP_KEY = "Ctrl+Q"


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
        self._site = site
        self._speaker = speaker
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
        self.stop_page: StopPage | None = None  # laid over the page or the match, which waits
        self._ended = False
        self._stack = QStackedLayout()
        self._stack.addWidget(self.match_screen)
        strip = self._strip(pilot)
        self.setLayout(
            theme.column(
                strip, self._stack, margins=theme.NO_MARGINS, spacing=0, stretch=[self._stack]
            )
        )
        QShortcut(QKeySequence(STOP_KEY), self).activated.connect(self._ask_to_stop)
        QShortcut(QKeySequence(RESEARCHERS_KEY), self).activated.connect(self.close)
        self._flow = VisitFlow(catalogue, study, pilot, self._station)
        self._steps = self._flow.run()
        self._go_on(None)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.match_screen.stop()
        self._cleanup.close()
        self.closed.emit()

    def _refresh_baselines(self) -> None:
        """After every match, since someone who stops early may count all the same."""
        with suppress(BadInput):  # the next step meets the same fault, and reports it
            self._count_scores()

    def _strip(self, pilot: bool) -> QWidget:
        """Over every page and match: how to stop, and whether this visit counts."""
        mark = tr("SCRIPTED: this visit will not count") if script_at_keyboard() else ""
        notice = theme.label(tr("PILOT: nothing is kept") if pilot else mark, "warning", wrap=False)
        key = QKeySequence(STOP_KEY).toString(QKeySequence.SequenceFormat.NativeText)
        self.stop_button = theme.button(
            tr("Stop taking part ({key})", key=key), self._ask_to_stop, "flat"
        )
        self.stop_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space and Tab are the page's
        notice.setIndent(theme.scaled(10))
        return theme.holding(theme.row(notice, None, self.stop_button), 3)

    def _station(self) -> Station:
        screen = self.screen()
        scale = screen.devicePixelRatio()
        size = screen.size() * scale
        display = f"{size.width()}x{size.height()}, {screen.refreshRate():.0f} Hz, scale {scale:g}"
        return Station(self._site, QSysInfo.prettyProductName(), display)

    def _ask_to_stop(self) -> None:
        """Whoever has data here is first given the code to withdraw it by."""
        if self.stop_page or self._ended or self._flow.code is None:
            self._end()
            return
        if session := self.match_screen.session:
            session.pause()
        self.stop_page = StopPage(self._flow.code)
        self.stop_page.done.connect(self._stop_as_chosen)
        self._put_on(self.stop_page)

    def _stop_as_chosen(self, choice: str) -> None:
        self._take_up_again()
        if choice == "for now":
            self._end()
        elif choice == "for good":
            self._steps.close()
            self._steps = self._flow.leave_for_good()
            self._go_on(None)

    def _take_up_again(self) -> None:
        if asked := self.stop_page:
            self.stop_page = None
            self._put_on(self.page or self.match_screen)
            asked.deleteLater()

    def _end(self) -> None:
        self._take_up_again()
        self._ended = True
        if self._guarded:
            self._show_page(Page(tr("Thank you"), tr("Please fetch the researcher"), {}))
            self.stop_button.hide()
        else:
            self.close()

    def _go_on(self, answer: object) -> None:
        try:
            self._show(self._steps.send(answer))
        except StopIteration:
            self._end()
        except BadInput as error:  # as on a full disk; what was stored is whole, and it can resume
            self._steps.close()
            self._show_page(trouble_page(str(error)))

    def _show(self, step: Step) -> None:
        if isinstance(step, Plan):
            self._leave_page()
            self._stack.setCurrentWidget(self.match_screen)
            self.match_screen.begin(step, self._afterwards)
        else:
            self._show_page(page_for(step, self._speaker))
        self._ended = isinstance(step, Farewell)
        # A click that is meant for the game must not land on it, so in a match there is the key.
        timed = isinstance(step, Plan) and step.game.tick_rate is not None
        self.stop_button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, timed)

    def _show_page(self, page: Page | ReactionPages) -> None:
        self._leave_page()
        self.match_screen.stop()
        self.page = page
        page.done.connect(self._go_on)
        self._put_on(page)

    def _leave_page(self) -> None:
        if left := self.page:
            left.blockSignals(True)  # a double click must not answer the next page too
            left.deleteLater()
        self.page = None

    def _put_on(self, widget: QWidget) -> None:
        if self._stack.indexOf(widget) < 0:
            self._stack.addWidget(widget)
        self._stack.setCurrentWidget(widget)
        widget.setFocus()

    def _afterwards(self, replay: Replay | None) -> list[CardButton]:
        view = self.match_screen.view
        went_well = replay.result.complete if replay else bool(view and view.status().taught)
        return [(tr("Continue"), partial(self._go_on, went_well))]
