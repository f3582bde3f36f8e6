"""Choosing a study, and seeing its state, its design, its participants and its report."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QTabWidget, QWidget

from peip.errors import BadInput
from peip_app import theme
from peip_app.lab.report_view import ReportView, TableView
from peip_app.study import dialogs
from peip_app.study.editor import DesignEditor
from peip_app.study.messages import Messages
from peip_app.study.overview import Overview, changed_at
from peip_app.translation import tr
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.clashes import settle
from peip_lab.studies.report import study_report


class StudyBrowser(QWidget):
    """It lays out the list and the state. The tab places `pages` and `synthetic`."""

    chosen = Signal(bool)  # whether any study is
    shown = Signal(Overview)

    def __init__(self, catalogue: Catalogue, messages: Messages) -> None:
        super().__init__()
        self.catalogue = catalogue
        self._messages = messages
        self.studies = QComboBox()
        self.studies.activated.connect(lambda: messages.attempt(self._open))
        self.status, self.cautions = theme.label(role="muted"), theme.label(role="warning")
        self.synthetic = QCheckBox(tr("Report, release and fit the scripted visits instead"))
        self.synthetic.toggled.connect(lambda: messages.attempt(self.refresh))
        revise = messages.button(tr("Make a new version of the edits"), self._new_version)
        discard = messages.button(tr("Discard them"), self._discard_edits)
        self._edits = theme.holding(theme.row(revise, discard))
        self._namesakes = messages.button(tr("Settle a shared pseudonym…"), self._settle)
        side = theme.column(self.studies, self.status, self.cautions, self._edits, self._namesakes)
        side.setContentsMargins(0, 0, 0, 0)
        self.setLayout(side)

        self.editor, self.roster, self.report = DesignEditor(catalogue), TableView(), ReportView()
        self.pages = QTabWidget()
        save = messages.button(tr("Save and check"), self.refresh)
        self.add_page(tr("Design"), self.editor, save)
        roster = theme.scrolling(theme.holding(theme.column(self.roster, None)))
        self.add_page(tr("Participants"), roster)
        self.add_page(tr("Report"), self.report)
        self._shown_as_of: int | None = None
        self.pages.currentChanged.connect(self._catch_up)

    @property
    def name(self) -> str:
        return self.studies.currentText()

    def list_studies(self, chosen: str | None = None) -> None:
        self.editor.save()
        chosen = chosen or self.name or self.catalogue.latest() or ""
        self.studies.clear()
        self.studies.addItems(self.catalogue.names())
        self.studies.setCurrentText(chosen)
        self._open()
        if misnamed := self.catalogue.misnamed():
            self._messages.say("\n".join(misnamed.values()), failed=True)

    def list_newcomer_first(self) -> None:
        """A study that a merge has brought comes to the front."""
        new = (name for name in self.catalogue.names() if self.studies.findText(name) < 0)
        self.list_studies(next(new, None))

    def refresh(self) -> None:
        self.editor.save()
        name = self.name
        self.chosen.emit(bool(name))
        self.pages.setEnabled(bool(name))
        self._edits.setVisible(bool(name) and self.catalogue.edited(name))
        self.status.setText("" if name else tr("Name a study above to begin."))
        for widget in (self.report, self.roster, self.cautions, self._namesakes):
            widget.hide()  # or a study that does not read would show the last one's
        if name:
            self._show(Overview(self.catalogue, name))

    def may_go_on(self, freezing: bool = True) -> bool:
        self.refresh()
        if self.overview.edited:
            raise BadInput(
                tr("The study is frozen, and has been edited. Make a new version, or discard that.")
            )
        if not (freezing and self.overview.freezes_placeholder):
            return True
        question = tr("The consent text is still the template's. Freeze the study with it?")
        return dialogs.choose(self, question, tr("Freeze it")) is not None

    def add_page(self, title: str, *widgets: QWidget) -> QWidget:
        self.pages.addTab(page := theme.holding(theme.column(*widgets), 6), title)
        return page

    def _catch_up(self) -> None:
        """With those who have taken part online since."""
        if self._shown_as_of not in (None, changed_at(self.catalogue.store)):
            self._messages.attempt(self.refresh)

    def _open(self) -> None:
        self.editor.save()
        try:
            self.editor.open(self.name)
        finally:  # a frozen study is whole without its file
            self.refresh()

    def _show(self, overview: Overview) -> None:
        self.overview, store = overview, self.catalogue.store
        self._shown_as_of = changed_at(store)
        self.shown.emit(overview)
        self.status.setText(overview.status())
        self.cautions.setText(overview.cautions())
        self.cautions.setVisible(bool(self.cautions.text()))
        self._namesakes.setVisible(bool(overview.unsettled))
        self.roster.fill(overview.roster())
        self.roster.show()
        self.report.show_report(study_report(store, overview.study, self.synthetic.isChecked()))
        self.report.show()
        refresh_baselines(store, overview.study)  # a crash may have come before the last one

    def _new_version(self) -> None:
        self.editor.save()
        self.list_studies(self.catalogue.revise(self.name))

    def _discard_edits(self) -> None:
        question = tr("Put the file back as it was frozen? The edits will be lost.")
        if dialogs.choose(self, question, tr("Discard them")) is not None:
            self.editor.save()
            self.catalogue.restore(self.name)
            self._open()

    def _settle(self) -> None:
        who = self.overview.unsettled[0]
        question = tr("Is {name} one person? Then only their first visit counts.", name=who)
        answer = dialogs.choose(self, question, tr("The same person"), tr("Different people"))
        if answer is not None:
            settle(self.catalogue, self.name, who, same_person=answer == 0)
            self.refresh()
