"""The palette, as Qt wants it, and the few kinds of widget that the window is made of."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from html import escape

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QBoxLayout,
    QCheckBox,
    QDialog,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QPushButton,
    QScrollArea,
    QSlider,
    QStackedLayout,
    QTableWidget,
    QVBoxLayout,
    QWidget,
)

from peip.errors import BadInput
from peip_assets import palette
from peip_assets.palette import Colour


def css(colour: Colour) -> str:
    return QColor(*colour).name()


_BACKDROP, _PANEL, _RAISED, _LINE = map(
    css, (palette.BACKDROP, palette.PANEL, palette.RAISED, palette.LINE)
)
_TEXT, _MUTED, _AMBER = map(css, (palette.TEXT, palette.MUTED, palette.AMBER))
_INK, _PALE_AMBER = css(palette.INK), css(palette.mix(palette.AMBER, palette.WHITE, 0.3))
_FAINT = css(palette.mix(palette.MUTED, palette.RAISED, 0.25))  # disabled, and still legible

_STYLE = f"""
QMainWindow::separator {{ background: {_BACKDROP}; width: 4px; height: 4px; }}
QDockWidget {{ color: {_MUTED}; font-size: 12px; font-weight: bold; }}
QDockWidget::title {{ background: {_RAISED}; padding: 3px 8px; }}
QLabel[role="title"] {{ font-size: 40px; font-weight: bold; }}
QLabel[role="heading"] {{ font-size: 22px; font-weight: bold; }}
QLabel[role="muted"] {{ color: {_MUTED}; }}
QLabel[role="small"] {{ color: {_MUTED}; font-size: 12px; }}
QLabel[role="warning"] {{ color: {css(palette.WARN)}; }}
QLabel[role="notice"] {{
    background: {css(palette.WARN)}; color: {_INK};
    font-size: 15px; font-weight: bold; padding: 6px;
}}
QFrame#card {{ background: {_PANEL}; border: 1px solid {_LINE}; border-radius: 12px; }}
QPushButton, QLineEdit[role="chip"], QLineEdit[role="answer"] {{
    background: {_RAISED}; border: 1px solid {_LINE}; border-radius: 6px; padding: 7px 12px;
}}
QPushButton:hover {{ border-color: {_MUTED}; }}
QPushButton:focus, QLineEdit[role="chip"]:focus, QLineEdit[role="answer"]:focus {{
    border-color: {_TEXT}; outline: none;
}}
QPushButton:checked {{ border-color: {_AMBER}; color: {_AMBER}; }}
QPushButton:disabled, QComboBox:disabled, QCheckBox:disabled {{ color: {_FAINT}; }}
QPushButton[role="primary"] {{
    background: {_AMBER}; color: {_INK}; font-size: 16px; font-weight: bold; padding: 10px;
}}
QPushButton[role="primary"]:hover {{ background: {_PALE_AMBER}; }}
QPushButton[role="flat"] {{ background: none; border-color: transparent; padding: 3px 8px; }}
QPushButton[role="flat"]:hover, QPushButton[role="flat"]:focus {{ border-color: {_MUTED}; }}
QPushButton::menu-indicator {{ width: 0; }}
QPushButton[role="option"] {{ padding: 7px 5px; }}
QDialog {{ border: 1px solid {_MUTED}; }}
QPushButton[role="chip"], QLineEdit[role="chip"] {{
    padding: 2px 6px; font-size: 12px; border-radius: 4px;
}}
QCheckBox::indicator:unchecked {{ border: 1px solid {_MUTED}; border-radius: 2px; }}
QPushButton[role="flat"]:checked {{ border-color: transparent; border-bottom-color: {_AMBER}; }}
QPushButton[role="primary"]:disabled {{ background: {_RAISED}; color: {_MUTED}; }}
QRadioButton::indicator:unchecked {{ border: 1px solid {_MUTED}; border-radius: 6px; }}
QRadioButton::indicator:checked {{
    background: {_AMBER}; border: 1px solid {_AMBER}; border-radius: 6px;
}}
QRadioButton:checked {{ color: {_AMBER}; }}
QFileDialog QToolButton {{ background: {_MUTED}; border-radius: 4px; padding: 3px; }}
QLabel[role="large"] {{ font-size: 18px; }}
QLabel[role="section"] {{ color: {_AMBER}; font-size: 16px; font-weight: bold; }}
QTableView, QListView {{ background: {_PANEL}; border: none; gridline-color: {_RAISED}; }}
QTableView:focus, QListView:focus {{ selection-background-color: {_AMBER}; }}
QTabWidget::pane {{ background: {_PANEL}; border: 1px solid {_RAISED}; }}
QListView::item {{ padding: 3px; }}
QHeaderView::section {{ background: {_RAISED}; color: {_MUTED}; border: none; padding: 3px 6px; }}
QProgressBar {{ background: {_RAISED}; border: none; border-radius: 4px; text-align: center; }}
QProgressBar::chunk {{ background: {css(palette.mix(palette.AMBER, palette.PANEL, 0.55))}; }}
QScrollBar:horizontal {{ background: {_PANEL}; border: none; height: 8px; }}
QScrollBar::handle:horizontal {{ background: {_LINE}; border-radius: 4px; min-width: 20px; }}
QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal {{ width: 0; border: none; }}
QScrollBar:vertical {{ background: {_PANEL}; border: none; width: 8px; }}
QScrollBar::handle:vertical {{ background: {_LINE}; border-radius: 4px; min-height: 20px; }}
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; border: none; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QToolTip {{ background: {_RAISED}; color: {_TEXT}; border: 1px solid {_LINE}; }}
"""


_scale = 1.0


def text_scale() -> float:
    return _scale


def scaled(pixels: int) -> int:
    """A length that has to grow with the text."""
    return round(pixels * _scale)


def apply(app: QApplication, text_percent: int = 100) -> None:
    global _scale
    _scale = text_percent / 100
    app.setStyle("Fusion")
    colours = QPalette(QColor(*palette.RAISED), QColor(*palette.PANEL))
    role = QPalette.ColorRole
    for each, colour in (
        (role.WindowText, palette.TEXT),
        (role.Text, palette.TEXT),
        (role.ButtonText, palette.TEXT),
        (role.PlaceholderText, palette.MUTED),
        (role.Base, palette.RAISED),
        (role.Highlight, palette.AMBER),
        (role.HighlightedText, palette.INK),
    ):
        colours.setColor(each, QColor(*colour))
    app.setPalette(colours)
    app.setFont(font(13))
    app.setStyleSheet(re.sub(r"(?<=font-size: )\d+", lambda px: str(scaled(int(px[0]))), _STYLE))


def font(pixels: int, bold: bool = False) -> QFont:
    made = QFont(QApplication.font())
    made.setPixelSize(max(1, scaled(pixels)))
    made.setBold(bold)
    return made


def label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    """Always plain text: agents and profiles are named by users."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def show_text(label: QLabel, text: str) -> None:
    """With none, the label takes no room."""
    label.setText(text)
    label.setVisible(bool(text))


@contextmanager
def showing_problems(label: QLabel) -> Iterator[None]:
    """Bad input ends the block, and its message takes the place of the last."""
    label.clear()
    try:
        yield
    except BadInput as error:
        label.setText(str(error))


def button(text: str, on_click: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    made = QPushButton(text.replace("&", "&&"))
    made.setProperty("role", role)
    made.setAutoDefault(True)  # so that Enter presses it
    if role in ("flat", "chip"):
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must leave the keys with the game
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def checkbox(text: str, checked: bool = False) -> QCheckBox:
    made = QCheckBox(text.replace("&", "&&"))
    made.setChecked(checked)
    return made


def slider(most: int) -> QSlider:
    made = QSlider(Qt.Orientation.Horizontal)
    made.setRange(0, most)
    made.setPageStep(most // 10 or 1)
    return made


def listing() -> QListWidget:
    made = QListWidget()
    made.setWordWrap(True)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made


class RowTable(QTableWidget):
    """A table that cannot be edited, in which one whole row is chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)  # or Tab would never leave it
        self.verticalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)


def _box(
    kind: type[QHBoxLayout | QVBoxLayout],
    *parts: QWidget | QLayout | None,
    margins: tuple[int, int, int, int] | None = None,
    spacing: int = -1,
    stretch: Sequence[QWidget | QLayout] = (),
) -> QBoxLayout:
    """`None` is a gap that stretches. The parts in `stretch` share the spare room."""
    layout = kind()
    layout.setSpacing(spacing)
    if margins:
        layout.setContentsMargins(*margins)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch=part in stretch)
        else:
            layout.addWidget(part, stretch=part in stretch)
    return layout


row, column = partial(_box, QHBoxLayout), partial(_box, QVBoxLayout)
NO_MARGINS = (0, 0, 0, 0)


def form(fields: Iterable[tuple[str, QWidget]], *below: QWidget) -> QFormLayout:
    """Each field beside its caption, and then the widgets that need none."""
    made = QFormLayout()
    made.setContentsMargins(*NO_MARGINS)
    for caption, field in fields:
        made.addRow(label(caption, wrap=False), field)
    for widget in below:
        made.addRow(widget)
    return made


def pages(parent: QWidget, *widgets: QWidget) -> QStackedLayout:
    made = QStackedLayout(parent)
    for widget in widgets:
        made.addWidget(widget)
    return made


def holding(layout: QLayout, margin: int = 0) -> QWidget:
    made = QWidget()
    layout.setContentsMargins(margin, margin, margin, margin)
    made.setLayout(layout)
    return made


class _Caption(QLabel):
    def __init__(self, option: QAbstractButton) -> None:
        super().__init__(option.text().replace("&&", "&"), wordWrap=True)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(option.font())
        self._option = option

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._option.click()


def wrapping(option: QAbstractButton) -> QLayout:
    """A check box or radio button whose caption wraps, which Qt's own cannot."""
    caption = _Caption(option)
    option.setAccessibleName(caption.text())
    option.setText("")
    return row(option, caption, stretch=[caption], spacing=6)


def scrolling(inner: QWidget) -> QScrollArea:
    """For what may not fit, as with large text."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(inner)
    inner.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def open_dialog(dialog: QDialog, on_close: Callable[[int], object]) -> None:
    """`on_close` is told whether it was accepted. After that the dialog is deleted."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.finished.connect(on_close)
    dialog.open()


def timer(parent: QObject, ms: int, on_timeout: Callable[[], object], once: bool = False) -> QTimer:
    made = QTimer(parent, interval=ms, singleShot=once)
    made.timeout.connect(on_timeout)
    return made


def tint(widget: QWidget, colour: Colour) -> None:
    widget.setStyleSheet(f"color: {css(colour)};")


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so this makes markup that shows the text as it is."""
    return f"<p>{escape(text)}</p>"
