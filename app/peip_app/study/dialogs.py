"""What the Study tab asks before it acts."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from peip_app.translation import tr


def choose(parent: QWidget, question: str, *answers: str) -> int | None:
    """The number of the answer, or `None` to cancel, which is what Enter does."""
    cancel = QMessageBox.StandardButton.Cancel
    box = QMessageBox(QMessageBox.Icon.Warning, "", question, cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(cancel)
    buttons = [box.addButton(each, QMessageBox.ButtonRole.AcceptRole) for each in answers]
    box.exec()
    return next((n for n, each in enumerate(buttons) if each is box.clickedButton()), None)


def file_to_write(parent: QWidget, suggested: str) -> str | None:
    """With the suggested suffix, since the dialogs that open such files show no others."""
    suffix = Path(suggested).suffix
    place = QFileDialog.getSaveFileName(parent, "", suggested, f"*{suffix}")[0]
    return place.removesuffix(suffix) + suffix if place else None


def release_folder(parent: QWidget, study: str) -> str | None:
    """An earlier release is replaced. Any other folder gets one inside it."""
    if not (place := QFileDialog.getExistingDirectory(parent, tr("Write a release…"))):
        return None
    return place if Path(place, "codebook.csv").exists() else str(Path(place, f"{study}-release"))
