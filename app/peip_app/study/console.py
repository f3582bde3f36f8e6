"""The Online page: it serves the chosen study, and shows who is taking part."""

import sys
from collections.abc import Callable
from urllib.parse import urlsplit

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QSpinBox, QWidget

from peip.errors import BadInput
from peip_app import theme
from peip_app.lab.report_view import TableView
from peip_app.online import DEFAULT_PORT
from peip_app.online.status import ServerStatus
from peip_app.study import dialogs
from peip_app.study.browser import StudyBrowser
from peip_app.study.console_model import Count, GrowingBaseline, figures, reachable, visits_table
from peip_app.study.messages import Messages
from peip_app.study.overview import Overview
from peip_app.study.recruiting import Recruiting
from peip_app.study.serving import Serving
from peip_app.translation import tr
from peip_app.window.address_box import AddressBox
from peip_app.window.link_box import LinkBox
from peip_assets import palette
from peip_lab.reports.document import Table
from peip_lab.studies.design import Study

_REFRESH_MS = 1000


class Console(QWidget):
    def __init__(self, browser: StudyBrowser, site: Callable[[], str]) -> None:
        super().__init__()
        self._browser, self._site = browser, site
        self._study: Study | None = None
        self._servers: dict[str, Serving] = {}
        self._growing = GrowingBaseline(browser.catalogue)
        self._count: Count | None = None
        self.messages = Messages()
        self.visits, self.baseline = TableView(), TableView()
        self._nobody = theme.label(tr("Nobody is here just now."), "muted")
        self._no_scores = theme.label(tr("Nobody has enrolled yet."), "muted")
        self._baseline_heading = theme.label(role="section")
        self._live = self._live_part()
        self.recruiting = Recruiting(browser, self.messages)
        scores = self._baseline_heading, self.baseline, self._no_scores
        here = theme.label(tr("Who is here"), "section"), self.visits, self._nobody
        self._here = theme.holding(theme.column(*here, None, spacing=10))
        # The visits come last, since there may be more of them than fit.
        body = theme.column(self._live, *scores, self._here, None, spacing=10)
        scrolled = theme.scrolling(theme.holding(body))
        parts = self._controls(), scrolled, self.messages.label, self.recruiting
        self.setLayout(theme.column(*parts, margins=(10, 8, 10, 4), spacing=10, stretch=[scrolled]))
        browser.chosen.connect(self._forget_study)
        browser.shown.connect(self._turn_to)
        browser.studies.currentTextChanged.connect(self.messages.label.clear)
        self._timer = theme.timer(self, _REFRESH_MS, self.refresh)
        self._timer.start()

    @property
    def serving(self) -> Serving:
        if (name := self._browser.name) not in self._servers:
            self._servers[name] = Serving(self._browser.catalogue, name)
        return self._servers[name]

    def refresh(self) -> None:
        if not (self.isVisible() and self._browser.name):
            return
        try:
            if failure := self.serving.failure():
                self.messages.say(failure, failed=True)
            self._show_server(self.serving.status())
            self._show_baseline()
        except BadInput as error:
            self.messages.say(str(error), failed=True)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def stop(self) -> None:
        """The window is closing."""
        self._timer.stop()
        self._growing.close()
        for name in (name for name, serving in self._servers.items() if serving.status()):
            told = tr("{name} is still being served. The Study tab can stop it.", name=name)
            print(told, file=sys.stderr)

    def _controls(self) -> QWidget:
        self.state = theme.label(role="heading", wrap=False)
        self.addresses, self.pilot = AddressBox(), theme.checkbox(tr("Pilot: keep nothing"))
        self.port = QSpinBox(maximum=65535, value=DEFAULT_PORT, prefix=tr("Port "))
        self.port.setSpecialValueText(tr("Any port"))
        self.serve = self.messages.button(tr("Serve the study"), self._serve, "primary")
        self.stop_serving = self.messages.button(tr("Stop serving"), self._stop_serving)
        self._choices = theme.holding(theme.row(self.addresses, self.port, self.pilot, None))
        self._about = theme.label(role="muted")
        top = theme.row(self.state, None, self.serve, self.stop_serving)
        return theme.holding(theme.column(top, self._about, self._choices))

    def _live_part(self) -> QWidget:
        self.link = LinkBox()
        self.figures: dict[str, QLabel] = {}
        self._tiles = theme.row(spacing=10)
        hint = theme.label(tr("In place of ID, each person needs one of their own."), "small")
        return theme.holding(theme.column(self.link, hint, self._tiles, spacing=10))

    def _forget_study(self) -> None:
        self._study = None

    def _turn_to(self, overview: Overview) -> None:
        self._study = overview.study
        self.refresh()

    def _serve(self) -> None:
        if self._browser.may_go_on(freezing=not (pilot := self.pilot.isChecked())):
            self.serving.start(self.addresses.address, self.port.value(), pilot, self._site())
            self.setFocus()  # or the button, as it hides, would hand that to the count of links
            self.refresh()

    def _stop_serving(self) -> None:
        if (status := self.serving.status()) and status.visits and not status.pilot:
            question = tr(
                "Visits under way: {count}. A match in play is cut off, and each visit goes on "
                "when the study is served again.",
                count=len(status.visits),
            )
            if dialogs.choose(self, question, tr("Stop serving")) is None:
                return
        self.serving.stop()

    def _show_server(self, status: ServerStatus | None) -> None:
        running = bool(status) or self.serving.has_child
        if status:
            state = tr("Serving a pilot: nothing is kept") if status.pilot else tr("Serving")
        else:
            state = tr("Working…") if running else tr("Not being served")
        self.state.setText(state)
        theme.tint(self.state, palette.GOOD if status else palette.TEXT)
        self._about.setText(
            tr("It goes on if you close this window, until you stop it here.")
            if running
            else tr("People take part in their browsers. The first visit freezes the study.")
        )
        for widget in self.serve, self._choices:
            widget.setVisible(not running)
        self.stop_serving.setVisible(running)
        for widget in self._live, self._here:
            widget.setVisible(bool(status))
        if status:
            self._offer_again(status.address)
            self.link.show_link(f"{reachable(status.address)}/?participant=ID")
            for caption, figure in figures(status).items():
                (self.figures.get(caption) or self._add_tile(caption)).setText(figure)
            _fill(self.visits, visits_table(status), self._nobody)

    def _offer_again(self, address: str) -> None:
        """Once it has stopped, its links and its visitors' open pages still lead there."""
        place = urlsplit(address)
        if place.port and (index := self.addresses.findData(place.hostname)) >= 0:
            self.addresses.setCurrentIndex(index)
            self.port.setValue(place.port)

    def _add_tile(self, caption: str) -> QLabel:
        self.figures[caption] = figure = theme.label(role="heading")
        tile = QFrame()
        tile.setObjectName("card")
        named = theme.label(caption, "muted")
        tile.setLayout(theme.column(figure, named, margins=(16, 8, 16, 10), spacing=0))
        self._tiles.addWidget(tile, stretch=1)
        return figure

    def _show_baseline(self) -> None:
        scripted = self._browser.synthetic.isChecked()
        self._baseline_heading.setText(
            tr("The scripted visits so far") if scripted else tr("The baseline so far")
        )
        count = self._growing.latest(self._study, scripted) if self._study else None
        _fill(self.baseline, count.baseline if count else None, self._no_scores)
        if count and count is not self._count:
            self._browser.status.setText(count.progress)
        self._count = count


def _fill(view: TableView, table: Table | None, if_empty: QLabel) -> None:
    view.setVisible(bool(table and table.rows))
    if_empty.setVisible(bool(table and not table.rows))
    if table:
        view.fill(table)
