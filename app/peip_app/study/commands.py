"""The Study tab's commands that move data in and out. Most run as `peip` in the background."""

from pathlib import Path

import msgspec
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QLineEdit, QSpinBox, QWidget

from peip_app.background_process import BackgroundProcess
from peip_app.study import dialogs
from peip_app.study.browser import StudyBrowser
from peip_app.study.messages import Messages
from peip_app.study.overview import Overview
from peip_app.translation import tr
from peip_lab.studies import exchange
from peip_lab.studies.bundle import MAX_MACHINES
from peip_lab.studies.receipt import Holdings, Receipt
from peip_lab.studies.withdrawal import visits_of

_LINES_SHOWN = 40


class _Withdrawn(msgspec.Struct):
    receipt: Receipt


class StudyCommands(QObject):
    def __init__(self, tab: QWidget, browser: StudyBrowser, messages: Messages) -> None:
        super().__init__(tab)
        self._tab = tab
        self._browser = browser
        self._messages = messages
        self.machines = QSpinBox(minimum=2, maximum=MAX_MACHINES, value=3, suffix=tr(" machines"))
        self.pseudonym = QLineEdit(placeholderText=tr("Pseudonym or code"))
        self.save_receipt = messages.button(tr("Save the receipt…"), self._save_receipt)
        self.save_receipt.hide()
        self._receipt: Receipt | None = None
        self._withdrawing = False
        self.process = BackgroundProcess(self, "peip_app")
        self.process.done.connect(self._finished)
        browser.shown.connect(self._show_machines)

    def hand_out(self) -> None:
        browser = self._browser
        if not browser.may_go_on():
            return
        if folder := QFileDialog.getExistingDirectory(self._tab, tr("Hand out…")):
            count, listed = self.machines.value(), browser.overview.listed
            names = {n: exchange.bundle_name(listed, n) for n in range(2, count + 1)}
            for share, name in names.items():
                exchange.export(browser.catalogue, browser.name, Path(folder, name), (share, count))
            browser.refresh()
            advice = tr("Merge one of the new bundles on each of the other machines.")
            self._messages.say("\n".join([advice, *names.values()]))

    def export_data(self) -> None:
        self._browser.refresh()
        listed = self._browser.overview.listed
        if listed.frozen or self._browser.may_go_on():
            place = dialogs.file_to_write(self._tab, exchange.bundle_name(listed))
            self._write(["study", "export"], place)

    def export_baseline(self) -> None:
        place = dialogs.file_to_write(self._tab, f"{self._browser.name}.json")
        self._write(["baseline", "export"], place)

    def release(self) -> None:
        place = dialogs.release_folder(self._tab, self._browser.name)
        self._write(["study", "release", *self._synthetic_flag()], place)

    def fit(self) -> None:
        self._peip(["study", "fit", *self._synthetic_flag()], self._browser.name)

    def merge(self) -> None:
        if files := QFileDialog.getOpenFileNames(self._tab, tr("Merge bundles…"), "", "*.peip")[0]:
            self._peip(["study", "merge"], *files)

    def import_study(self) -> None:
        file, _ = QFileDialog.getOpenFileName(self._tab, tr("Import a study…"), "", "*.yaml *.yml")
        if file:
            self._browser.list_studies(
                exchange.import_file(self._browser.catalogue, Path(file)).name
            )

    def import_baseline(self) -> None:
        file, _ = QFileDialog.getOpenFileName(self._tab, tr("Import a baseline…"), "", "*.json")
        if file:
            self._peip(["baseline", "import"], file)

    def withdraw(self) -> None:
        if not (who := self.pseudonym.text().strip()):
            self.pseudonym.setFocus()
            return
        catalogue, study = self._browser.catalogue, self._browser.name
        visits = visits_of(catalogue, catalogue.study(study), who)
        held, name = Holdings.of(visits), visits[0].participant.pseudonym
        question = tr("Erase {name} and all their data? This cannot be undone.", name=name)
        details = tr(
            "Code: {codes}. Matches: {matches}. Answers: {answers}. Reaction times: {trials}. "
            "Their consent goes too, as do the reports and profiles that used their data.",
            codes=", ".join(held.codes),
            matches=held.matches,
            answers=held.answers,
            trials=held.reaction_trials,
        )
        if dialogs.choose(self._tab, f"{question}\n\n{details}", tr("Erase")) is not None:
            self.pseudonym.clear()
            self._withdrawing = True
            self._peip(["study", "withdraw", "--yes", "--json"], study, who)

    def _take_receipt(self, printed: list[str]) -> list[str]:
        """What to show instead: it, and the advice after it, but not the pseudonym before it."""
        at = next(n for n, line in enumerate(printed) if line.startswith("{"))
        self._receipt = msgspec.json.decode(printed[at], type=_Withdrawn).receipt
        self.save_receipt.show()
        return [self._receipt.text, *printed[at + 1 :]]

    def _save_receipt(self) -> None:
        if receipt := self._receipt:
            suggested = f"{receipt.study}-receipt-{receipt.erased.codes[0]}.txt"
            if place := dialogs.file_to_write(self._tab, suggested):
                receipt.write(Path(place))
                self._messages.say(place)

    def _show_machines(self, overview: Overview) -> None:
        self.machines.setEnabled(overview.listed.shares == 1)
        if overview.listed.shares > 1:
            self.machines.setValue(overview.listed.shares)

    def _synthetic_flag(self) -> list[str]:
        """A release and a fit are of the visits that the report shows."""
        return ["--synthetic"] if self._browser.synthetic.isChecked() else []

    def _write(self, command: list[str], place: str | None) -> None:
        if place:
            self._browser.refresh()
            self._peip(command, self._browser.name, place)

    def _peip(self, command: list[str], *arguments: str) -> None:
        """No argument is taken for an option, whatever someone has typed."""
        self._tab.setEnabled(False)
        self._messages.say(tr("Working…"))
        self.process.start(*command, "--", *arguments)

    def _finished(self, printed: list[str], failed: bool) -> None:
        self._tab.setEnabled(True)
        self._messages.attempt(self._browser.list_newcomer_first)
        if self._withdrawing and not failed:
            printed = self._take_receipt(printed)
        self._withdrawing = False
        self._messages.say("\n".join(printed[-_LINES_SHOWN:]), failed)
