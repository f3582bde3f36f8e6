"""The Study tab: all that `peip study` does, for a researcher who would rather click."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QProcess, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QGridLayout,
    QLineEdit,
    QMessageBox,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from peip.errors import BadInput
from peip_app import theme
from peip_app.lab.report_view import ReportView
from peip_app.study.editor import DesignEditor
from peip_app.study.visit_window import VisitWindow
from peip_app.window.launch import fill_the_screen
from peip_app.window.plan import playable_games
from peip_app.window.tab import Tab
from peip_app.words import tr
from peip_lab.studies import exchange
from peip_lab.studies.bundle import MAX_MACHINES
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import MAX_PARTICIPANTS
from peip_lab.studies.report import study_report
from peip_lab.studies.schedule import expected_width

_SIDE_WIDTH = 370
_LINES_SHOWN = 8


class StudyTab(Tab):
    """What takes long is done by the `peip` command in a process of its own."""

    def build(self) -> None:
        self.catalogue = Catalogue(self.store)
        self.visit: VisitWindow | None = None
        self.studies = QComboBox()
        self.studies.activated.connect(partial(self._try, self._open))
        self.status, self.said = theme.label(role="muted"), theme.label(role="warning")
        self.editor, self.report = DesignEditor(self.catalogue), ReportView()
        self.synthetic = QCheckBox(tr("Show scripted visits instead"))
        self.synthetic.toggled.connect(partial(self._try, self._refresh))
        self._revise = self._button(tr("Make a new version of the edits"), self._new_version)
        self._actions = self._action_buttons()
        self.pages = QTabWidget()
        self.pages.addTab(
            theme.holding(
                theme.column(self.editor, self._button(tr("Save and check"), self._refresh)), 6
            ),
            tr("Design"),
        )
        self.pages.addTab(theme.holding(theme.column(self.synthetic, self.report), 6), tr("Report"))
        self._command = QProcess(self)
        self._command.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        self._command.finished.connect(self._command_finished)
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
                    *(self.status, self._revise, self._actions, self.said, None),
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
        self._command.waitForFinished(-1)  # a merge or a withdrawal is never cut off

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
        return theme.holding(grid)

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
            self.said.setText(str(error))

    def _list(self, chosen: str | None = None) -> None:
        self.editor.save()
        chosen = chosen or self._name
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
        self._revise.setVisible(edited := bool(name) and self.catalogue.edited(name))
        self.status.setText("" if name else tr("Name a study above to begin."))
        self.report.hide()  # or a study that does not read would show the last one's
        if name:
            study, listed = self.catalogue.study(name), self.catalogue.listed(name)
            self.report.show_report(
                report := study_report(self.store, study, self.synthetic.isChecked())
            )
            self.report.show()
            frozen = (
                tr("Frozen as {hash}.", hash=study.hash[:8])
                if listed.frozen
                else tr("Not frozen yet.")
            )
            lines = [frozen, tr("{finished} of {planned} have finished.", **report.data)]
            lines += [tr("This is machine {k} of {n}.", k=listed.share, n=listed.shares)] * (
                listed.shares > 1
            )
            lines += [tr("Its file has been edited since.")] * edited
            self.status.setText(" ".join([*lines, expected_width(study.design.participants)]))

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

    def _run(self, pilot: bool) -> None:
        self._refresh()
        self.panels.human_scale.stop()  # nothing may compete with a participant for the machine
        self.visit = VisitWindow(self.store, self.speaker, self._name, pilot)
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
        self._refresh()
        count, listed = self.machines.value(), self.catalogue.listed(self._name)
        if folder := QFileDialog.getExistingDirectory(self, tr("Hand out…")):
            for share in range(2, count + 1):
                exchange.export(
                    self.catalogue,
                    self._name,
                    Path(folder, exchange.bundle_name(listed, share)),
                    (share, count),
                )
            self._refresh()
            self.said.setText(tr("Merge one of the new bundles on each of the other machines."))

    def _export_data(self) -> None:
        self._write(["study", "export"], exchange.bundle_name(self.catalogue.listed(self._name)))

    def _export_baseline(self) -> None:
        self._write(["baseline", "export"], f"{self._name}.json")

    def _release(self) -> None:
        self._write(["study", "release", *self._whose], f"{self._name}-release")

    def _fit(self) -> None:
        self._peip(["study", "fit", *self._whose], self._name)

    def _write(self, command: list[str], suggested: str) -> None:
        self._refresh()
        if place := QFileDialog.getSaveFileName(self, "", suggested)[0]:
            self._peip(command, self._name, place)

    def _merge(self) -> None:
        if files := QFileDialog.getOpenFileNames(self, tr("Merge bundles…"), "", "*.peip")[0]:
            self._peip(["study", "merge"], *files)

    def _import_baseline(self) -> None:
        if file := QFileDialog.getOpenFileName(self, tr("Import a baseline…"), "", "*.json")[0]:
            self._peip(["baseline", "import"], file)

    def _withdraw(self) -> None:
        who, choice = self.pseudonym.text().strip(), QMessageBox.StandardButton
        question = tr("Erase {name} and all their data? This cannot be undone.", name=who)
        box = QMessageBox(QMessageBox.Icon.Warning, "", question, choice.Yes | choice.No, self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(choice.No)
        if not who:
            self.pseudonym.setFocus()
        elif box.exec() == choice.Yes:
            self.pseudonym.clear()
            self._peip(["study", "withdraw"], self._name, who)

    def _peip(self, command: list[str], *arguments: str) -> None:
        self.setEnabled(False)
        self.said.setText(tr("Working…"))
        self._command.start(sys.executable, ["-P", "-m", "peip_app", *command, "--", *arguments])

    def _command_finished(self) -> None:
        self.setEnabled(True)
        self._try(self._list)
        lines = bytes(self._command.readAll().data()).decode(errors="replace").strip().splitlines()
        self.said.setText("\n".join(lines[-_LINES_SHOWN:]))
