"""The Human scale panel. It has the agents' matches played in the background when it needs them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from peip.errors import BadInput
from peip.game import AnyGame
from peip.outside.game import OutsideGame
from peip.provenance import FAIR
from peip.registry import full_name
from peip.teams import partners_of
from peip_app import theme
from peip_app.background_process import BackgroundProcess
from peip_app.descriptions import describe_parity
from peip_app.panels.human_scale_model import caption, has_enough
from peip_app.panels.scale_chart import LEGEND, ScaleChart
from peip_app.translation import tr
from peip_assets import palette
from peip_lab.scores.human_scale import own_scale
from peip_lab.storage.store import Store

_PROGRESS_MS = 2000


class HumanScalePanel(QWidget):
    def __init__(self, store: Store, game: AnyGame) -> None:
        super().__init__()
        self._store = store
        self._game = game
        self.caption = theme.label(role="small")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.parity = theme.label(role="small")
        self.chart = ScaleChart()
        self._legend = theme.label(LEGEND, "small")
        self._worker = BackgroundProcess(self, "peip_lab.scores.human_scale_worker")
        self._worker.done.connect(self._worker_finished)
        self._progress = theme.timer(self, _PROGRESS_MS, self._redraw)
        parts = self.parity, self.caption, self.chart, self._legend
        self.setLayout(theme.column(*parts, margins=(8, 4, 8, 4), spacing=1, stretch=[self.chart]))
        self._redraw()

    def refresh(self) -> None:
        if self._redraw():
            self._progress.start()
            self._worker.start(full_name(self._game))

    def turn_to(self, game: AnyGame) -> None:
        self.stop()
        self._game = game
        self.refresh()

    def hold_still(self) -> None:
        """While a person plays: reading the store and redrawing would cost them a frame."""
        self._progress.stop()

    def stop(self) -> None:
        self._progress.stop()
        self._worker.kill()

    def _redraw(self) -> bool:
        """Returns whether the agents have matches left to play."""
        self._show_parity()
        try:
            scale = own_scale(self._store, self._game)
        except BadInput as error:
            self.caption.setText(str(error))
            return False
        teamed = bool(partners_of(self._game, 0))
        self.caption.setText(caption(scale, bool(self._game.ladder), teamed))
        self.chart.setVisible(has_enough(scale))
        self._legend.setVisible(has_enough(scale))
        if has_enough(scale):
            self.chart.draw(scale)
        return bool(scale.to_play)

    def _show_parity(self) -> None:
        if not isinstance(self._game, OutsideGame):
            theme.show_text(self.parity, "")
            return
        found = self._game.findings
        text = describe_parity(found.verdict, found.pairs, found.person_sees_more)
        theme.show_text(self.parity, text)
        theme.tint(self.parity, palette.GOOD if found.verdict in FAIR else palette.WARN)

    def _worker_finished(self, said: list[str], failed: bool) -> None:
        if self._progress.isActive():
            self._progress.stop()
            self._redraw()
        if failed:
            apology = tr("The agents could not finish their matches.")
            self.caption.setText(" ".join([apology, *said[-1:]]))
