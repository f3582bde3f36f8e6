"""A volunteer's match in the demo, with what a hall may know of it. It never has the truth."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from peip_app import theme
from peip_app.audience.text import ScaledText, headline
from peip_app.panels.lanes import lanes_for
from peip_app.panels.limits_model import Pacing
from peip_app.panels.seat_figures import figures_of
from peip_app.panels.seat_meters import SeatMeters
from peip_app.sound.speaker import Speaker
from peip_app.translation import tr
from peip_app.window.match_screen import MatchScreen
from peip_app.window.settings import Settings
from peip_lab.live.session import Session
from peip_lab.storage.store import Store

_FRAMES_A_REFRESH = 15


class VolunteerScreen(QWidget):
    def __init__(self, store: Store, settings: Settings, speaker: Speaker) -> None:
        super().__init__()
        self.match_screen = MatchScreen(store, settings, speaker)
        self.match_screen.began.connect(self._follow)
        self.match_screen.advanced.connect(self._advance)
        self.match_screen.ended.connect(self._refresh)
        self.heading, self.caption = headline(), ScaledText(38, lines=8)
        self.heading.setText(tr("A person and an agent, under one rule"))
        self.strips = SeatMeters(projected=True), SeatMeters(projected=True)
        self._pacing: Pacing | None = None
        self._frames = 0
        row = theme.row(self.match_screen, theme.column(*self.strips, self.caption, None))
        row.setStretch(0, 72)
        row.setStretch(1, 28)
        self.setLayout(theme.column(self.heading, row, margins=(8, 8, 12, 8), stretch=[row]))

    def _follow(self, session: Session) -> None:
        lanes = lanes_for(session.match, session.plan.seat)
        self._pacing = Pacing(session.match, lanes, self.match_screen.person.alerts)
        self.caption.setText(
            tr("The agent has a lantern like yours. If it finds you, it worked that out.")
        )
        self._refresh()

    def _advance(self) -> None:
        self._frames += 1
        if self._frames % _FRAMES_A_REFRESH == 0:
            self._refresh()

    def _refresh(self) -> None:
        if not ((session := self.match_screen.session) and (pacing := self._pacing)):
            return
        match = session.match
        for strip, lane in zip(self.strips, pacing.lanes, strict=True):
            figures = figures_of(pacing, lane, match.scores()[lane.seat])
            if not lane.person and (reason := match.forfeits.get(lane.seat)):
                figures = replace(figures, note=tr("Forfeited"), warns=True)
                self.caption.setText(
                    tr("{name} forfeited: {reason}", name=lane.name, reason=reason)
                )
            strip.display(figures)
