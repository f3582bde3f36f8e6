"""The Study tab: all that `peip study` does, for a researcher who would rather click."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QGridLayout,
    QLineEdit,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from peip.errors import BadInput
from peip_app import theme
from peip_app.lab.report_view import ReportView, TableView
from peip_app.study import dialogs
from peip_app.study.editor import DesignEditor
from peip_app.study.errand import Errand
from peip_app.study.overview import Overview
from peip_app.study.visit_window import RESEARCHERS_KEY, VisitWindow
from peip_app.translation import tr
from peip_app.window.launch import fill_the_screen
from peip_app.window.plan import playable_games
from peip_app.window.tab import Tab
from peip_assets import palette
from peip_lab.studies import exchange
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.bundle import MAX_MACHINES
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.clashes import settle
from peip_lab.studies.design import MAX_PARTICIPANTS
from peip_lab.studies.report import study_report
from peip_lab.studies.withdrawal import visits_of

_SIDE_WIDTH = 370


class StudyTab(Tab):
    def build(self) -> None:
        self.catalogue = Catalogue(self.store)
        self.visit: VisitWindow | None = None
        self.studies = QComboBox()
        self.studies.activated.connect(partial(self._try, self._open))
        self.status, self.cautions = theme.label(role="muted"), theme.label(role="warning")
        self.said = theme.label()
        self.editor, self.report = DesignEditor(self.catalogue), ReportView()
        self.roster = TableView()
        self.synthetic = QCheckBox(tr("Report, release and fit the scripted visits instead"))
        self.synthetic.toggled.connect(partial(self._try, self._refresh))
        self._edits = theme.holding(
            theme.row(
                self._button(tr("Make a new version of the edits"), self._new_version),
                self._button(tr("Discard them"), self._discard_edits),
            )
        )
        self._namesakes = self._button(tr("Settle a shared pseudonym…"), self._settle)
        self._actions = self._action_buttons()
        self.pages = QTabWidget()
        for title, column in (
            (tr("Design"), (self.editor, self._button(tr("Save and check"), self._refresh))),
            (
                tr("Participants"),
                (theme.scrolling(theme.holding(theme.column(self.roster, None))),),
            ),
            (tr("Report"), (self.report,)),
        ):
            self.pages.addTab(theme.holding(theme.column(*column), 6), title)
        self._errand = Errand(self)
        self._errand.done.connect(self._errand_done)
        merge = self._button(tr("Merge bundles…"), self._merge)
        baseline = self._button(tr("Import a baseline…"), self._import_baseline)
        side = theme.scrolling(
            theme.holding(
                theme.column(
                    *(
                        self._maker(),
                        theme.row(merge, baseline),
                        theme.label(tr("Study"), "section"),
                        self.studies,
                    ),
                    *(self.status, self.cautions, self._edits, self._namesakes),
                    *(self._actions, self.said, None),
                )
            )
        )
        side.setFixedWidth(theme.scaled(_SIDE_WIDTH))
        self.setLayout(theme.row(side, self.pages))

    def enter(self) -> None:
        self._try(self._list)
        self.name.setFocus()

    def leave(self) -> None:
        self._try(self.editor.save)

    def stop(self) -> None:
        self.leave()
        if self.visit:
            self.visit.close()
        self._errand.wait()  # a merge or a withdrawal is never cut off

    def _maker(self) -> QWidget:
        self.name = QLineEdit(placeholderText=tr("Name of a new study"))
        self.game, self.people = (
            QComboBox(),
            QSpinBox(minimum=1, maximum=MAX_PARTICIPANTS, value=20),
        )
        self.game.addItems(playable_games())
        self.people.setSuffix(tr(" people"))
        self.name.returnPressed.connect(partial(self._try, self._make))
        row = theme.row(self.game, self.people, self._button(tr("Make it"), self._make))
        return theme.holding(theme.column(self.name, row))

    def _action_buttons(self) -> QWidget:
        self.machines = QSpinBox(minimum=2, maximum=MAX_MACHINES, value=3, suffix=tr(" machines"))
        self.pseudonym = QLineEdit(placeholderText=tr("Pseudonym"))
        rows = (
            (
                self._button(tr("Pilot"), partial(self._run, True)),
                self._button(tr("Next participant"), partial(self._run, False), "primary"),
            ),
            (self.machines, self._button(tr("Hand out…"), self._hand_out)),
            (
                self._button(tr("Export the data…"), self._export_data),
                self._button(tr("Export the baseline…"), self._export_baseline),
            ),
            (
                self._button(tr("Write a release…"), self._release),
                self._button(tr("Fit a profile"), self._fit),
            ),
            (self.pseudonym, self._button(tr("Withdraw…"), self._withdraw)),
        )
        grid = QGridLayout()
        for down, row in enumerate(rows):
            for across, widget in enumerate(row):
                grid.addWidget(widget, down, across)
                grid.setColumnStretch(across, 1)
        way_back = tr("After a visit, {key} brings you back here.", key=RESEARCHERS_KEY)
        return theme.holding(theme.column(theme.label(way_back, "small"), grid, self.synthetic))

    @property
    def _name(self) -> str:
        return self.studies.currentText()

    @property
    def _whose(self) -> list[str]:
        """A release and a fit are of the visits that the report shows."""
        return ["--synthetic"] * self.synthetic.isChecked()

    def _button(self, caption: str, do: Callable[[], object], role: str = "") -> QWidget:
        return theme.button(caption, partial(self._try, do), role)

    def _try(self, do: Callable[[], object], *_: object) -> None:
        self.said.clear()
        try:
            do()
        except BadInput as error:
            self._say(str(error), failed=True)

    def _say(self, text: str, failed: bool = False) -> None:
        theme.tint(self.said, palette.WARN if failed else palette.TEXT)
        self.said.setText(text)

    def _list(self, chosen: str | None = None) -> None:
        self.editor.save()
        chosen = chosen or self._name or self.catalogue.latest() or ""
        self.studies.clear()
        self.studies.addItems(self.catalogue.names())
        self.studies.setCurrentText(chosen)
        self._open()

    def _open(self) -> None:
        self.editor.save()
        try:
            self.editor.open(self._name)
        finally:  # a frozen study is whole without its file
            self._refresh()

    def _refresh(self) -> None:
        self.editor.save()
        name = self._name
        for widget in (self._actions, self.pages):
            widget.setEnabled(bool(name))
        self._edits.setVisible(bool(name) and self.catalogue.edited(name))
        self.status.setText("" if name else tr("Name a study above to begin."))
        for widget in (self.report, self.roster, self.cautions, self._namesakes):
            widget.hide()  # or a study that does not read would show the last one's
        if name:
            self._show(Overview(self.catalogue, name))

    def _show(self, overview: Overview) -> None:
        self._overview, shares = overview, overview.listed.shares
        self.status.setText(overview.status())
        self.cautions.setText(overview.cautions())
        self.cautions.setVisible(bool(self.cautions.text()))
        self._namesakes.setVisible(bool(overview.unsettled))
        self.machines.setEnabled(shares == 1)
        if shares > 1:
            self.machines.setValue(shares)
        self.roster.fill(overview.roster())
        self.roster.show()
        self.report.show_report(
            study_report(self.store, overview.study, self.synthetic.isChecked())
        )
        self.report.show()
        refresh_baselines(self.store, overview.study)  # a crash may have come before the last one

    def _may_go_on(self, freezing: bool = True) -> bool:
        self._refresh()
        if self._overview.edited:
            raise BadInput(
                tr("The study is frozen, and has been edited. Make a new version, or discard that.")
            )
        if not (freezing and self._overview.freezes_placeholder):
            return True
        question = tr("The consent text is still the template's. Freeze the study with it?")
        return dialogs.choose(self, question, tr("Freeze it")) is not None

    def _make(self) -> None:
        study = self.catalogue.new(
            self.name.text().strip(), self.game.currentText(), self.people.value()
        )
        self.name.clear()
        self.pages.setCurrentIndex(0)
        self._list(study.name)

    def _new_version(self) -> None:
        self.editor.save()
        self._list(self.catalogue.revise(self._name))

    def _discard_edits(self) -> None:
        question = tr("Put the file back as it was frozen? The edits will be lost.")
        if dialogs.choose(self, question, tr("Discard them")) is not None:
            self.editor.save()
            self.catalogue.restore(self._name)
            self._open()

    def _run(self, pilot: bool) -> None:
        if not self._may_go_on(freezing=not pilot):
            return
        self.panels.human_scale.stop()  # nothing may compete with a participant for the machine
        self.visit = VisitWindow(self.store, self.speaker, self._name, pilot, guarded=not pilot)
        self.visit.closed.connect(self._visit_over)
        fill_the_screen(self.visit)
        self.window().hide()

    def _visit_over(self) -> None:
        if visit := self.visit:
            self.visit = None
            visit.deleteLater()
            self.window().show()
            self.window().activateWindow()
            self.speaker.muted = self.settings.muted
            self._try(self._refresh)

    def _hand_out(self) -> None:
        if self._may_go_on() and (
            folder := QFileDialog.getExistingDirectory(self, tr("Hand out…"))
        ):
            count, listed = self.machines.value(), self._overview.listed
            names = {n: exchange.bundle_name(listed, n) for n in range(2, count + 1)}
            for share, name in names.items():
                exchange.export(self.catalogue, self._name, Path(folder, name), (share, count))
            self._refresh()
            advice = tr("Merge one of the new bundles on each of the other machines.")
            self._say("\n".join([advice, *names.values()]))

    def _export_data(self) -> None:
        self._refresh()
        if self._overview.listed.frozen or self._may_go_on():
            place = dialogs.file_to_write(self, exchange.bundle_name(self._overview.listed))
            self._write(["study", "export"], place)

    def _export_baseline(self) -> None:
        self._write(["baseline", "export"], dialogs.file_to_write(self, f"{self._name}.json"))

    def _release(self) -> None:
        self._write(["study", "release", *self._whose], dialogs.release_folder(self, self._name))

    def _fit(self) -> None:
        self._peip(["study", "fit", *self._whose], self._name)

    def _write(self, command: list[str], place: str | None) -> None:
        if place:
            self._refresh()
            self._peip(command, self._name, place)

    def _merge(self) -> None:
        if files := QFileDialog.getOpenFileNames(self, tr("Merge bundles…"), "", "*.peip")[0]:
            self._peip(["study", "merge"], *files)

    def _settle(self) -> None:
        who = self._overview.unsettled[0]
        question = tr("Is {name} one person? Then only their first visit counts.", name=who)
        answer = dialogs.choose(self, question, tr("The same person"), tr("Different people"))
        if answer is not None:
            settle(self.catalogue, self._name, who, same_person=answer == 0)
            self._refresh()

    def _import_baseline(self) -> None:
        if file := QFileDialog.getOpenFileName(self, tr("Import a baseline…"), "", "*.json")[0]:
            self._peip(["baseline", "import"], file)

    def _withdraw(self) -> None:
        if not (who := self.pseudonym.text().strip()):
            self.pseudonym.setFocus()
            return
        first, *_ = visits_of(self.catalogue, self.catalogue.study(self._name), who)
        name = first.participant.pseudonym
        question = tr("Erase {name} and all their data? This cannot be undone.", name=name)
        if dialogs.choose(self, question, tr("Erase")) is not None:
            self.pseudonym.clear()
            self._peip(["study", "withdraw"], self._name, who)

    def _peip(self, command: list[str], *arguments: str) -> None:
        self.setEnabled(False)
        self._say(tr("Working…"))
        self._errand.start(command, arguments)

    def _errand_done(self, said: str, failed: bool) -> None:
        self.setEnabled(True)
        self._try(self._list_news)
        self._say(said, failed)

    def _list_news(self) -> None:
        """A study that a merge has brought comes to the front."""
        new = (name for name in self.catalogue.names() if self.studies.findText(name) < 0)
        self._list(next(new, None))
