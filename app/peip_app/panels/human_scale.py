"""The Human scale panel. It has the agents' matches played in the background when it needs them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from peip.errors import BadInput
from peip.game import AnyGame
from peip.outside.game import OutsideGame
from peip.provenance import FAIR
from peip.referee.player import Seat
from peip.registry import full_name
from peip.teams import partners_of
from peip_app import theme
from peip_app.background_process import BackgroundProcess
from peip_app.descriptions import describe_parity
from peip_app.panels.details import Details
from peip_app.panels.distribution import DistributionDrawing
from peip_app.panels.human_scale_model import Distribution, caption, distribution, has_enough
from peip_app.panels.scale_chart import LEGEND, ScaleChart
from peip_app.translation import tr
from peip_assets import palette
from peip_lab.scores.human_scale import OwnScale, own_scale
from peip_lab.storage.store import Store

_PROGRESS_MS = 2000


class HumanScalePanel(QWidget):
    study_wanted = Signal()

    def __init__(self, store: Store, game: AnyGame) -> None:
        super().__init__()
        self._store = store
        self._game = game
        self._scale: OwnScale | None = None
        self._playing: Seat | None = None
        self.picture = DistributionDrawing()
        self.picture.setMinimumHeight(theme.scaled(84))
        self.collect = theme.button(tr("Collect a baseline…"), self.study_wanted.emit, "chip")
        self.caption = theme.label(role="small")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.parity = theme.label(role="small")
        self.chart = ScaleChart()
        self._worker = BackgroundProcess(self, "peip_lab.scores.human_scale_worker")
        self._worker.done.connect(self._worker_finished)
        self._progress = theme.timer(self, _PROGRESS_MS, self._redraw)
        summary = theme.holding(theme.column(self.parity, self.picture, self.caption, spacing=2))
        ladder = theme.column(self.chart, theme.label(LEGEND, "small"), stretch=[self.chart])
        ladder.setSpacing(1)
        self.details = Details(
            self, theme.scrolling(summary), theme.holding(ladder), tr("Every agent"), self.collect
        )
        self._redraw()

    def refresh(self, in_match: bool = False) -> None:
        if not in_match:
            self._playing = None
        self.collect.setEnabled(True)
        if self._redraw():
            self._progress.start()
            self._worker.start(full_name(self._game))

    def turn_to(self, game: AnyGame) -> None:
        self.stop()
        self._game = game
        self.refresh()

    def hold_still(self, playing: Seat | None) -> None:
        """While a person plays: reading the store and redrawing would cost them a frame.

        `playing` is the agent to mark.
        """
        self._progress.stop()
        self._playing = playing
        self.collect.setEnabled(False)  # it would forfeit their match
        self._draw_picture()

    def stop(self) -> None:
        self._progress.stop()
        self._worker.kill()

    def _redraw(self) -> bool:
        """Returns whether the agents have matches left to play."""
        self._show_parity()
        try:
            scale = own_scale(self._store, self._game)
        except BadInput as error:
            self._scale = None
            self.picture.display(Distribution())
            self.caption.setText(str(error))
            return False
        teamed = bool(partners_of(self._game, 0))
        self.caption.setText(caption(scale, bool(self._game.ladder), teamed))
        self._scale = scale
        self._draw_picture()
        self.collect.setVisible(not scale.people)
        self.details.setVisible(has_enough(scale))
        self.details.setChecked(self.details.isChecked() and has_enough(scale))
        if has_enough(scale):
            self.chart.draw(scale)
        return bool(scale.to_play)

    def _draw_picture(self) -> None:
        if self._scale:
            advice = tr("People's scores will stand here.")
            self.picture.display(distribution(self._scale, self._playing, advice))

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
