"""A study's file, to edit in the window."""

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit

from peip.textfile import read_text, write_file
from peip.yamlfile import MAX_BYTES
from peip_app import theme
from peip_lab.studies.catalogue import Catalogue


class DesignEditor(QPlainTextEdit):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self._catalogue = catalogue
        self._name: str | None = None
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(theme.scaled(13))
        self.setFont(font)
        self.setTabChangesFocus(True)

    def open(self, name: str | None) -> None:
        self._name = None
        self.setReadOnly(True)
        self.clear()
        if name:
            self.setPlainText(read_text(self._catalogue.file(name), MAX_BYTES, "study"))
            self._name = name
            self.setReadOnly(False)
        self.document().setModified(False)

    def save(self) -> None:
        """Even what does not read as a study is saved, so that no typing is lost."""
        if self._name and self.document().isModified():
            write_file(self._catalogue.file(self._name), self.toPlainText().encode())
            self.document().setModified(False)
