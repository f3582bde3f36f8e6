"""The Online page's files: one-time links, the payment list, and the server's settings."""

from pathlib import Path

from msgspec.structs import astuple
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QSpinBox, QWidget

from peip.textfile import write_file
from peip_app import theme
from peip_app.online import DEFAULT_PORT
from peip_app.online.addresses import THIS_COMPUTER
from peip_app.online.settings import read_settings, settings_file
from peip_app.online.status import read_status, status_file
from peip_app.study import dialogs
from peip_app.study.browser import StudyBrowser
from peip_app.study.console_model import reachable
from peip_app.study.messages import Messages
from peip_app.translation import tr
from peip_lab.reports.spreadsheet import csv_bytes
from peip_lab.studies.payments import Payment, payments
from peip_lab.studies.recruits import new_links

_MOST_LINKS = 5000


class Recruiting(QWidget):
    def __init__(self, browser: StudyBrowser, messages: Messages) -> None:
        super().__init__()
        self._browser, self._catalogue, self._messages = browser, browser.catalogue, messages
        self.count = QSpinBox(minimum=1, maximum=_MOST_LINKS, value=20, suffix=tr(" links"))
        links = messages.button(tr("Save one-time links…"), self._save_links)
        pay = messages.button(tr("Save the payment list…"), self._save_payments)
        settings = messages.button(tr("Open the server's settings"), self._open_settings)
        self.setLayout(theme.row(self.count, links, pay, settings, None, margins=theme.NO_MARGINS))

    def _save_links(self) -> None:
        catalogue, name = self._catalogue, self._browser.name
        settings = read_settings(settings_file(catalogue, name))
        if not (path := self._ask_where(f"{name}-links.csv", "list of links")):
            return
        running = read_status(status_file(catalogue, name))
        here = reachable(running.address) if running else f"http://{THIS_COMPUTER}:{DEFAULT_PORT}"
        address = settings.address or here
        made = new_links(catalogue.store, catalogue.study(name), self.count.value())
        rows = [(each, f"{address}/?link={secret}") for each, secret in made.items()]
        write_file(path, csv_bytes([("id", "link"), *rows]))
        told = tr("They begin with {address}, and cannot be shown again.", address=address)
        advice = "" if settings.links_only else tr("To admit no one else, set links_only.")
        self._messages.say(f"{path}\n{told} {advice}")

    def _save_payments(self) -> None:
        study = self._catalogue.study(self._browser.name)
        if path := self._ask_where(f"{study.name}-payments.csv", "payment list"):
            rows = map(astuple, payments(self._catalogue.store, study))
            write_file(path, csv_bytes([Payment.__struct_fields__, *rows]))
            self._messages.say(str(path))

    def _open_settings(self) -> None:
        path = settings_file(self._catalogue, self._browser.name)
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))
        self._messages.say(str(path))  # in case no program here opens such a file

    def _ask_where(self, suggested: str, kind: str) -> Path | None:
        if not (place := dialogs.file_to_write(self, suggested)):
            return None
        self._catalogue.check_outside(self._browser.name, Path(place), kind)
        return Path(place)
