"""The terms that can be changed while an agent plays, as far as its game has them."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from peip.game import AnyGame
from peip.outside.names import is_outside
from peip.referee.terms import Terms, revealing_grants
from peip_app import theme
from peip_app.descriptions import describe_terms

_REACTIONS = (None, 100, 250, 400, 600, 1000)
_APMS = (24, 60, 120, 264, 600, None)


class TermSliders(QWidget):
    moved = Signal(Terms)

    def __init__(self) -> None:
        super().__init__()
        self.sliders = [theme.slider(0) for _ in range(3)]
        self._labels = [theme.label(wrap=False) for _ in self.sliders]
        for slider in self.sliders:
            slider.valueChanged.connect(self._move)
        columns = list(map(theme.column, self._labels, self.sliders))
        self.setLayout(theme.row(*columns, margins=theme.NO_MARGINS, spacing=24, stretch=columns))

    def set(self, game: AnyGame, terms: Terms) -> None:
        foggy = revealing_grants(game) and not is_outside(game.name)
        fogs: list[float | None] = [0, None] if foggy else [None]
        if thicker := next(iter(game.instruments().perturbations.values()), None):
            fogs += filter(None, thicker.levels)
        self._game = game
        self._stops = (
            _REACTIONS if game.tick_rate else [terms.reaction_limit],
            _APMS if game.tick_rate else [terms.apm_limit],
            fogs,
        )
        values = terms.reaction_limit, terms.apm_limit, terms.fog
        for label, slider, stops, value in zip(
            self._labels, self.sliders, self._stops, values, strict=True
        ):
            with QSignalBlocker(slider):
                slider.setMaximum(len(stops) - 1)
                slider.setValue(stops.index(value))
            for widget in (label, slider):
                widget.setVisible(len(stops) > 1)
        self._describe(terms)

    def _move(self) -> None:
        reaction, apm, fog = (
            stops[slider.value()] for slider, stops in zip(self.sliders, self._stops, strict=True)
        )
        self._describe(terms := Terms(reaction, apm, fog))
        self.moved.emit(terms)

    def _describe(self, terms: Terms) -> None:
        texts = describe_terms(terms, self._game)
        for label, slider, text in zip(self._labels, self.sliders, texts, strict=True):
            label.setText(text)
            slider.setAccessibleName(text)
