"""A link to pass on: as text to copy, and as a QR code."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QWidget

from peip_app import theme
from peip_app.translation import tr

_PADDING = 36


class LinkBox(QWidget):
    def __init__(self, link: str = "") -> None:
        super().__init__()
        self.field = QLineEdit(readOnly=True)
        self.field.setProperty("role", "answer")
        self.field.setAccessibleName(tr("Link"))
        copy = theme.button(tr("Copy"), lambda: QApplication.clipboard().setText(self.field.text()))
        self.setLayout(theme.row(self.field, copy, margins=theme.NO_MARGINS))
        self.show_link(link)

    def show_link(self, link: str) -> None:
        if link != self.field.text():  # or a selection would be lost
            self.field.setText(link)
            self.field.setCursorPosition(0)

    def fit_whole(self) -> None:
        """For a link that is to be read off the screen."""
        self.field.ensurePolished()
        text = self.field.fontMetrics().horizontalAdvance(self.field.text())
        self.field.setMinimumWidth(text + theme.scaled(_PADDING))


def qr_code(link: str, side: int) -> QLabel:
    """Black on white, with a margin, since not every camera reads any other."""
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter()]
    count, label = len(rows), QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
    pixels = bytes(0 if dark else 255 for row in rows for dark in row)
    image = QImage(pixels, count, count, count, QImage.Format.Format_Grayscale8)
    ratio = label.devicePixelRatioF()
    whole = count * max(1, int(side * ratio) // count)
    picture = QPixmap.fromImage(image.scaled(whole, whole))
    picture.setDevicePixelRatio(ratio)
    label.setPixmap(picture)
    label.setAccessibleName(tr("QR code"))
    return label
