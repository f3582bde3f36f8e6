"""The Study tab: all that `peip study` does, for a researcher who would rather click."""

from PySide6.QtWidgets import QGridLayout, QLineEdit, QSpinBox, QWidget

from peip_app import theme
from peip_app.study.browser import StudyBrowser
from peip_app.study.commands import StudyCommands
from peip_app.study.console import Console
from peip_app.study.messages import Messages
from peip_app.study.visit_window import RESEARCHERS_KEY, VisitWindow
from peip_app.translation import tr
from peip_app.window.game_box import GameBox
from peip_app.window.launch import fill_the_screen
from peip_app.window.tab import Tab
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import MAX_PARTICIPANTS
from peip_lab.studies.records import tidy_answer

_SIDE_WIDTH = 370


class StudyTab(Tab):
    def build(self) -> None:
        self.visit: VisitWindow | None = None
        self.messages = Messages()
        self.browser = StudyBrowser(Catalogue(self.store), self.messages)
        self.commands = StudyCommands(self, self.browser, self.messages)
        form, heading = self._new_study_form(), theme.label(tr("Study"), "section")
        actions = self._action_buttons()
        self.console = Console(self.browser, lambda: tidy_answer(self.site.text()))
        self._online_page = self.browser.add_page(tr("Online"), self.console)
        self.browser.chosen.connect(actions.setEnabled)
        outcome = self.commands.save_receipt, self.messages.label
        column = theme.column(form, heading, self.browser, actions, *outcome, None)
        side = theme.scrolling(theme.holding(column))
        side.setFixedWidth(theme.scaled(_SIDE_WIDTH))
        self.setLayout(theme.row(side, self.browser.pages))

    def enter(self) -> None:
        self.messages.attempt(self.browser.list_studies)
        self.name.setFocus()

    def leave(self) -> None:
        self.messages.attempt(self.browser.editor.save)

    def stop(self) -> None:
        self.leave()
        self.console.stop()
        if self.visit:
            self.visit.close()
        self.commands.process.wait()  # a merge or a withdrawal is never cut off

    def _new_study_form(self) -> QWidget:
        self.name = QLineEdit(placeholderText=tr("Name of a new study"))
        self.name.returnPressed.connect(lambda: self.messages.attempt(self._make_study))
        self.game = GameBox(self.settings)
        self.game.refused.connect(lambda why: self.messages.say(why, failed=True))
        self.people = QSpinBox(minimum=1, maximum=MAX_PARTICIPANTS, value=20, suffix=tr(" people"))
        make = self.messages.button(tr("Make it"), self._make_study)
        merge = self.messages.button(tr("Merge bundles…"), self.commands.merge)
        baseline = self.messages.button(tr("Import a baseline…"), self.commands.import_baseline)
        study = self.messages.button(tr("Import a study…"), self.commands.import_study)
        rows = theme.row(self.game, self.people, make), theme.row(study, baseline), merge
        return theme.holding(theme.column(self.name, *rows))

    def _action_buttons(self) -> QWidget:
        button, commands = self.messages.button, self.commands
        self.site = QLineEdit(placeholderText=tr("Site, kept with each match"))
        widgets = (
            button(tr("Pilot"), lambda: self._begin_visit(pilot=True)),
            button(tr("Next participant"), lambda: self._begin_visit(pilot=False), "primary"),
            commands.machines,
            button(tr("Hand out…"), commands.hand_out),
            button(tr("Export the data…"), commands.export_data),
            button(tr("Export the baseline…"), commands.export_baseline),
            button(tr("Write a release…"), commands.release),
            button(tr("Fit a profile"), commands.fit),
            commands.pseudonym,
            button(tr("Withdraw…"), commands.withdraw),
        )
        grid = QGridLayout()
        for number, widget in enumerate(widgets):
            down, across = divmod(number, 2)
            grid.addWidget(widget, down, across)
            grid.setColumnStretch(across, 1)
        hint = tr("After a visit, {key} brings you back here.", key=RESEARCHERS_KEY)
        online = theme.button(tr("Serve it online…"), self._show_console)
        parts = theme.label(hint, "small"), self.site, grid, online, self.browser.synthetic
        column = theme.column(*parts)
        return theme.holding(column)

    def _show_console(self) -> None:
        self.browser.pages.setCurrentWidget(self._online_page)

    def _make_study(self) -> None:
        name, game = self.name.text().strip(), self.game.currentText()
        study = self.browser.catalogue.new(name, game, self.people.value())
        self.name.clear()
        self.browser.pages.setCurrentIndex(0)
        self.browser.list_studies(study.name)

    def _begin_visit(self, pilot: bool) -> None:
        if not self.browser.may_go_on(freezing=not pilot):
            return
        self.panels.human_scale.stop()  # nothing may compete with a participant for the machine
        name, site = self.browser.name, tidy_answer(self.site.text())
        self.visit = VisitWindow(
            self.store, self.speaker, name, pilot, guarded=not pilot, site=site
        )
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
            self.messages.attempt(self.browser.refresh)
