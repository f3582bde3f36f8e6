"""The first screen: choose an opponent and its mode, and play."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from peip.game import AnyGame
from peip.profiles.loading import load_profile
from peip.registry import agent_names, load_agent
from peip_app import theme
from peip_app.views.contract import View
from peip_app.window.frame_buffer import FrameBuffer
from peip_app.window.plan import Plan, plan_match
from peip_app.wording import MODES, describe_profile
from peip_assets import palette

_PROFILES: dict[str, str] = {
    **{str(mode): name for mode, name in MODES.items()},
    "oracle": "Oracle",
}
_COLUMN_WIDTH = 380


class StartScreen(QWidget):
    chosen = Signal(Plan)

    def __init__(self, game: AnyGame, view: type[View]) -> None:
        super().__init__()
        self._game = game
        self._view = view
        self._poster = FrameBuffer(self)
        agents = sorted(agent_names(game.name), key=lambda name: name != game.reference_agent)
        self._opponents = _Choice({name: name for name in agents}, self._describe_opponent)
        self._profiles = _Choice(_PROFILES, lambda name: describe_profile(load_profile(name)))
        self._seal = QCheckBox("Seal the opponent's lane in the panels")
        self._seal.setToolTip("Even the rate of its actions hints at what it is doing.")
        play = theme.button("Play", self._choose, "primary")
        self.setFocusProxy(play)

        column = QWidget()
        column.setFixedWidth(_COLUMN_WIDTH)
        rows = QVBoxLayout(column)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addStretch()
        title = theme.label(view.title, "title")
        theme.tint(title, palette.AMBER)
        for group in (
            (title, theme.label(view.pitch)),
            (theme.label("OPPONENT", "small"), self._opponents),
            (theme.label("ITS MODE", "small"), self._profiles),
            (self._seal,),
            (play,),
        ):
            for widget in group:
                rows.addWidget(widget)
            rows.addSpacing(14)
        rows.addStretch()
        outer = QHBoxLayout(self)
        outer.setContentsMargins(40, 0, 0, 0)
        outer.addWidget(column, alignment=Qt.AlignmentFlag.AlignLeft)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        if self._poster.fit(area):
            self._view.draw_poster(self._poster.surface)
        shade = QLinearGradient(_COLUMN_WIDTH, 0, _COLUMN_WIDTH * 1.4, 0)
        shade.setColorAt(0, QColor(*palette.BACKDROP, 215))
        shade.setColorAt(1, QColor(*palette.BACKDROP, 0))
        with QPainter(self) as painter:
            self._poster.paint(painter, area)
            painter.fillRect(self.rect(), shade)

    def _describe_opponent(self, name: str) -> str:
        about = (load_agent(self._game.name, name).__doc__ or "").strip().partition("\n")[0]
        return about + (" The reference opponent." if name == self._game.reference_agent else "")

    def _choose(self) -> None:
        opponent, profile, sealed = self._opponents.key, self._profiles.key, self._seal.isChecked()
        self.chosen.emit(plan_match(self._game.name, opponent, profile, lane_sealed=sealed))


class _Choice(QWidget):
    """A row of buttons of which one is on, over a line that describes it."""

    def __init__(self, captions: Mapping[str, str], describe: Callable[[str], str]) -> None:
        super().__init__()
        self._keys = list(captions)
        self._group = QButtonGroup(self)
        about = theme.label(role="muted")
        about.setAlignment(Qt.AlignmentFlag.AlignTop)
        about.setMinimumHeight(3 * about.fontMetrics().lineSpacing())
        row = QHBoxLayout()
        for index, caption in enumerate(captions.values()):
            option = theme.button(caption.replace("&", "&&"))
            option.setCheckable(True)
            self._group.addButton(option, index)
            row.addWidget(option)
        self._group.idClicked.connect(lambda index: about.setText(describe(self._keys[index])))
        self._group.button(0).click()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(row)
        layout.addWidget(about)

    @property
    def key(self) -> str:
        return self._keys[self._group.checkedId()]
