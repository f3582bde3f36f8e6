"""The three terms that can be changed while an agent plays."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from peip.game import AnyGame
from peip.referee.terms import FOG, Terms
from peip_app import theme
from peip_app.descriptions import describe_terms

_REACTIONS = (None, 100, 250, 400, 600, 1000)
_APMS = (24, 60, 120, 264, 600, None)


class Levers(QWidget):
    moved = Signal(Terms)

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        thicker = game.instruments().perturbations.get(FOG)
        self._stops: tuple[tuple[Any, ...], ...] = (
            _REACTIONS,
            _APMS,
            (0, None, *(thicker.levels if thicker else ())),
        )
        self.sliders = [theme.slider(len(stops) - 1) for stops in self._stops]
        self._labels = [theme.label(wrap=False) for _ in self.sliders]
        for slider in self.sliders:
            slider.valueChanged.connect(self._move)
        row = theme.row(
            *(theme.column(*pair) for pair in zip(self._labels, self.sliders, strict=True))
        )
        row.setSpacing(24)
        row.setContentsMargins(0, 0, 0, 0)
        for index in range(len(self.sliders)):
            row.setStretch(index, 1)
        self.setLayout(row)

    def set(self, terms: Terms) -> None:
        self.blockSignals(True)
        for slider, stops, value in zip(
            self.sliders,
            self._stops,
            (terms.reaction_limit, terms.apm_limit, terms.fog),
            strict=True,
        ):
            slider.setValue(stops.index(value))
        self._move()
        self.blockSignals(False)

    def _move(self) -> None:
        terms = Terms(
            *(stops[s.value()] for s, stops in zip(self.sliders, self._stops, strict=True))
        )
        texts = describe_terms(terms)
        for label, slider, text in zip(self._labels, self.sliders, texts, strict=True):
            label.setText(text)
            slider.setAccessibleName(text)
        self.moved.emit(terms)
