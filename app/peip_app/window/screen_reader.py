"""Tells a screen reader what a widget's view shows."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget

from peip.view import View
from peip_app.views.speech import Speaking, Speech


class ScreenReader:
    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._said = Speech()

    def begin(self, view: View | None) -> None:
        self._said = Speech()
        self._widget.setAccessibleName(view.title if view else "")
        self._widget.setAccessibleDescription("")

    def follow(self, view: View) -> None:
        if not isinstance(view, Speaking) or (speech := view.speech()) == self._said:
            return
        news, self._said = speech.since(self._said), speech
        # The news goes first, since a reader may also read out a description that has changed.
        if news and hasattr(QtGui, "QAccessibleAnnouncementEvent"):  # from Qt 6.8
            announcement = QtGui.QAccessibleAnnouncementEvent(self._widget, news)
            QtGui.QAccessible.updateAccessibility(announcement)
        self._widget.setAccessibleDescription(speech.whole())
