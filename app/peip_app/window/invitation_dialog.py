"""Asks where guests may come from, and then shows their links until all have come."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QLayout, QWidget

from peip_app import theme
from peip_app.translation import tr
from peip_app.window.address_box import AddressBox
from peip_app.window.link_box import LinkBox, qr_code
from peip_assets import palette

_WIDTH, _MOST_ACROSS = 500, 3
_CODE, _SMALL_CODE = 300, 130


class InvitationDialog(QDialog):
    address_chosen = Signal(str)

    def __init__(self, parent: QWidget, in_match: bool, roles: Mapping[int, str]) -> None:
        super().__init__(parent)
        title = tr("The match waits for a guest") if in_match else tr("Invite a person")
        self.setWindowTitle(title)
        self.addresses = AddressBox()
        self.addresses.setCurrentIndex(min(1, self.addresses.count() - 1))
        self.invite = theme.button(
            tr("Make the link"), lambda: self.address_chosen.emit(self.addresses.address), "primary"
        )
        self.problem = theme.label(role="warning")
        self._about = theme.label(
            tr("A guest plays in a browser, with a keyboard and a mouse, and installs nothing.")
        )
        notice = tr(
            "This computer listens at that address only from when the link is made until you "
            "leave the match or its result. Whoever has a link can take its seat."
        )
        self._seats = QGridLayout()
        self._seats.setHorizontalSpacing(24)
        self._states: dict[int, QLabel] = {}
        self.leave = theme.button(tr("End the match") if in_match else tr("Cancel"), self.reject)
        self.leave.setAutoDefault(False)  # a key that was meant for the game must not end it
        self.leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._in_match, self._roles = in_match, roles
        self._about.setMinimumWidth(theme.scaled(_WIDTH))
        parts = theme.label(title, "heading"), self._about, self.addresses, self._seats
        below = theme.label(notice, "muted"), self.problem, self.invite, self.leave
        self.setLayout(column := theme.column(*parts, *below, margins=(28, 22, 28, 24), spacing=12))
        column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.problem.hide()
        self.invite.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self._in_match and event.key() == Qt.Key.Key_Escape):  # which also resumes a match
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """It grows once it has links, and would reach past the bottom of a small screen."""
        if parent := self.parentWidget():
            self.move(parent.window().geometry().center() - self.rect().center())

    def show_links(self, links: Mapping[int, str]) -> None:
        for widget in self.addresses, self.invite, self.problem:
            widget.hide()
        self._about.setText(
            tr("Their browser has gone. The same link brings them, or someone else, back.")
            if self._in_match
            else tr("Scan the code or pass on the link. The match begins when everyone is here.")
        )
        side = _CODE if len(links) <= _MOST_ACROSS else _SMALL_CODE
        for number, (seat, link) in enumerate(links.items()):
            self._states[seat] = state = theme.label(role="large", wrap=False)
            state.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column = theme.column(qr_code(link, side), state, box := LinkBox(link), spacing=8)
            self._seats.addLayout(column, *divmod(number, _MOST_ACROSS))
            box.field.setFocus()
            if len(links) < _MOST_ACROSS:
                box.fit_whole()

    def show_missing(self, missing: Sequence[int]) -> None:
        for seat, state in self._states.items():
            text = tr("Waiting for the guest…") if seat in missing else tr("The guest is here")
            if seat in self._roles:
                text = f"{self._roles[seat]} · {text}"
            elif len(self._states) > 1:
                text = tr("Seat {number}: {state}", number=seat, state=text)
            if text != state.text():
                state.setText(text)
                theme.tint(state, palette.AMBER if seat in missing else palette.GOOD)
