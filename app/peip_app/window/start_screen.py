"""The first screen. How well an opponent thinks and what it is given are chosen apart."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from peip.errors import BadInput
from peip.game import AnyGame
from peip.profiles.loading import load_profile
from peip.registry import agent_names, built_in_agents, load_agent
from peip_app import theme
from peip_app.views.contract import View
from peip_app.window.agent_dialog import AgentDialog
from peip_app.window.choice import Choice
from peip_app.window.frame_buffer import FrameBuffer
from peip_app.window.plan import Plan, plan_match
from peip_app.window.settings import Settings
from peip_app.wording import MODES, describe_limits, describe_privileges, short_name
from peip_assets import palette

_FAIR = "open-cognition"
_PRIVILEGES = {
    _FAIR: "None",
    "handicap": "Handicap",
    "oracle": "Oracle",
    "direct-action": "Powers",
    "foresight": "Future",
    "exempt": "Exempt",
}
_OTHER = ""
_RECENT_AGENTS = 8
_COLUMN_WIDTH = 420


class StartScreen(QWidget):
    chosen = Signal(Plan)

    def __init__(self, game: AnyGame, view: type[View], settings: Settings) -> None:
        super().__init__()
        self._game = game
        self._view = view
        self._settings = settings
        self._poster = FrameBuffer(self)
        self._other_agent = ""

        ladder = [name for name in (game.reference_agent, *reversed(game.ladder)) if name]
        agents = {name: name for name in ladder} | {_OTHER: "Other…"}
        offered = {
            k: text for k, text in _PRIVILEGES.items() if load_profile(k).grants <= game.grants
        }
        self._opponent = Choice("OPPONENT: HOW WELL IT THINKS", agents, self._describe_opponent)
        self._opponent.picked.connect(self._ask_for_other)
        self._mode = Choice(
            "ITS MODE",
            {str(k): text for k, text in MODES.items()},
            lambda k: describe_limits(load_profile(k)),
        )
        self._privilege = Choice(
            "ITS PRIVILEGE: WHAT THE ENGINE GIVES IT",
            offered,
            lambda k: describe_privileges(load_profile(k)),
        )
        self._seal = QCheckBox("Seal its lane: the panels show only its limits")
        self._seal.setToolTip("Even the rate of its actions hints at what it is doing.")
        self._problem = theme.label(role="warning")
        play = theme.button("Play", self._choose, "primary")
        self.setFocusProxy(play)

        title = theme.label(view.title, "title")
        theme.tint(title, palette.AMBER)
        self._lay_out(
            title,
            theme.label(view.pitch),
            self._opponent,
            self._mode,
            self._privilege,
            self._seal,
            play,
            self._problem,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        if self._poster.fit(area):
            self._view.draw_poster(self._poster.surface)
        shade = QLinearGradient(_COLUMN_WIDTH, 0, _COLUMN_WIDTH * 1.25, 0)
        shade.setColorAt(0, QColor(*palette.BACKDROP, 215))
        shade.setColorAt(1, QColor(*palette.BACKDROP, 0))
        with QPainter(self) as painter:
            self._poster.paint(painter, area)
            painter.fillRect(self.rect(), shade)

    def _lay_out(self, *widgets: QWidget) -> None:
        column = QWidget()
        column.setFixedWidth(_COLUMN_WIDTH)
        rows = QVBoxLayout(column)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(14)
        rows.addStretch()
        for widget in widgets:
            rows.addWidget(widget)
        rows.addStretch()
        outer = QHBoxLayout(self)
        outer.setContentsMargins(28, 0, 0, 0)
        outer.addWidget(column, alignment=Qt.AlignmentFlag.AlignLeft)

    def _describe_opponent(self, key: str) -> str:
        name = key or self._other_agent
        if name not in built_in_agents(self._game.name):  # its code must not run in here
            return name and f"{short_name(name)}: an outside agent, in a process of its own."
        about = (load_agent(self._game.name, name).__doc__ or "").strip().partition("\n")[0]
        if name == self._game.reference_agent:
            return f"{about} The reference opponent."
        return about if key else f"{name}: {about}"

    def _ask_for_other(self, key: str) -> None:
        if key != _OTHER:
            return
        game = self._game
        others = [name for name in agent_names(game.name) if name not in game.ladder]
        dialog = AgentDialog(self, game.name, list(dict.fromkeys(self._settings.agents + others)))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(
            lambda accepted: self._take_other(dialog.agent if accepted else None)
        )
        dialog.open()

    def _take_other(self, agent: str | None) -> None:
        if agent:
            self._other_agent = agent
            self._settings.agents = list(dict.fromkeys([agent, *self._settings.agents]))[
                :_RECENT_AGENTS
            ]
        self._opponent.select(_OTHER if self._other_agent else next(iter(self._opponent.buttons)))
        self.setFocus()

    def _choose(self) -> None:
        mode, privilege = self._mode.key, self._privilege.key
        profile = "-".join(name for name in (mode, privilege) if name != _FAIR) or _FAIR
        opponent = self._opponent.key or self._other_agent
        try:
            plan = plan_match(
                self._game.name, opponent, profile, lane_sealed=self._seal.isChecked()
            )
        except BadInput as error:
            self._problem.setText(str(error))
        else:
            self._problem.clear()
            self.chosen.emit(plan)
