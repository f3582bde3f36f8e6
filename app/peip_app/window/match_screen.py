"""Runs a match frame by frame, lays the right card over it, and stores it when it ends."""

import sys
from contextlib import suppress

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QGridLayout

from peip import Briefing
from peip.errors import BadInput
from peip.records.replay import Replay
from peip.records.result import Result
from peip.textfile import make_folder, write_file
from peip_app.sound.speaker import Speaker
from peip_app.views.contract import View, load_view
from peip_app.window.cards import PauseCard, ResultCard, outcome
from peip_app.window.live_match import LiveMatch, Phase
from peip_app.window.plan import PERSON_SEAT, Plan
from peip_app.window.settings import Settings
from peip_app.window.stage import Stage
from peip_app.wording import last_words
from peip_assets.sound import Cue
from peip_lab.store import Store

FRAME_MS = 16
_TRACE_LINES = 30
_RESULT_GUARD_MS = 700  # a key or click meant for the game must not start a rematch


class MatchScreen(Stage):
    began = Signal(LiveMatch)
    advanced = Signal()
    ended = Signal()
    left = Signal()

    def __init__(self, store: Store, settings: Settings, speaker: Speaker) -> None:
        super().__init__()
        self._store = store
        self._settings = settings
        self._speaker = speaker
        self._shown: Phase | None = None
        self._captions: dict[str, str] = {}  # shared with the view, so that it follows a rebinding
        self._memories: dict[str, object] = {}  # what each agent asked to keep for a rematch
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self.frame)
        self._guard = QTimer(self, interval=_RESULT_GUARD_MS, singleShot=True)
        self._guard.timeout.connect(self._arm_result)

        self.pause_card, self.result_card = PauseCard(), ResultCard()
        layout = QGridLayout(self)
        for card in (self.pause_card, self.result_card):
            layout.addWidget(card, 0, 0, Qt.AlignmentFlag.AlignCenter)
            card.left.connect(self.leave)
            card.hide()
        self.pause_card.resumed.connect(self.toggle_pause)
        self.pause_toggled.connect(self.toggle_pause)
        self.result_card.rematch.connect(self._rematch)

    def begin(self, plan: Plan) -> None:
        self.stop()
        live = LiveMatch(
            plan, self._make_view, self._speaker.play, self._memories.get(plan.opponent)
        )
        self.host(live)
        self.rebind()
        self.began.emit(live)
        self._show(live)
        self._frames.start()

    def frame(self) -> None:
        if live := self.live:
            live.advance()
            if live.phase is not self._shown:
                self._show(live)
            elif live.phase in (Phase.COUNTDOWN, Phase.PLAYING):
                self.repaint()  # at once, so that a panel's painting comes after it
            if live.phase is not Phase.COUNTDOWN:
                self.advanced.emit()

    def toggle_pause(self) -> None:
        if self.live and self.live.phase is Phase.PAUSED:
            self.live.resume()
        elif self.live:
            self.live.pause("pause")

    def rebind(self) -> None:
        """Take up the controls as the settings have them now."""
        if not self.live:
            return
        game, controls = self.live.plan.game.name, self.live.view.controls
        bound = {control: self._settings.inputs(game, control) for control in controls}
        self.controls = {name: control.name for control, names in bound.items() for name in names}
        self._captions |= {control.name: "".join(names[:1]) for control, names in bound.items()}
        self.pause_card.list_controls([f"{c.label}: {' or '.join(n)}" for c, n in bound.items()])

    def leave(self) -> None:
        self.stop()
        self.left.emit()

    def stop(self) -> None:
        """End the match, storing it if that is still to do, and leave nothing running."""
        self._frames.stop()
        self._guard.stop()
        if (live := self.live) and self._shown is not Phase.OVER:
            self._conclude(live)
        self.host(None)
        self._shown = None

    def _make_view(self, briefing: Briefing) -> View:
        view = load_view(briefing.game)
        return view(briefing, self._captions, coach=briefing.game not in self._settings.coached)

    def _show(self, live: LiveMatch) -> None:
        self._shown = phase = live.phase
        in_play = phase in (Phase.COUNTDOWN, Phase.PLAYING)
        self.setCursor(Qt.CursorShape.BlankCursor if in_play else Qt.CursorShape.ArrowCursor)
        self.setFocus()  # before a card hides, or Qt would hand its focus to a panel
        if phase is Phase.OVER:
            self._conclude(live)
            self.result_card.setEnabled(False)
            self._guard.start()
        self.pause_card.setVisible(phase is Phase.PAUSED)
        self.result_card.setVisible(phase is Phase.OVER)
        if phase is Phase.PAUSED:
            self.pause_card.setFocus()
        self.update()

    def _rematch(self) -> None:
        if self.live:
            self.begin(self.live.plan)

    def _arm_result(self) -> None:
        self.result_card.setEnabled(True)
        self.result_card.setFocus()

    def _conclude(self, live: LiveMatch) -> None:
        played_out = live.match.over
        replay = live.finish()
        warning = self._keep(replay) if replay else None  # before anything else can go wrong
        live.close()
        if replay:
            result, trace = replay.result, self._pass_on_logs(live, replay.result)
            self.result_card.present(result, live.view.summary(), warning, trace)
            if played_out:
                self._speaker.play([Cue(outcome(result))])
            if result.complete and result.game not in self._settings.coached:
                self._settings.coached.append(result.game)
        for agent in live.agents:
            self._memories[live.plan.opponent] = agent.memory
        self.ended.emit()

    def _keep(self, replay: Replay) -> str | None:
        try:
            warning = self._store.keep(replay)
        except BadInput as error:
            warning = str(error)
        if warning:
            print(warning, file=sys.stderr)
        return warning

    def _pass_on_logs(self, live: LiveMatch, result: Result) -> str:
        """Keep each agent's log until the next match. Returns the end of one that forfeited."""
        trace, folder = "", self._store.home / "logs"
        for index, agent in enumerate(live.agents, start=PERSON_SEAT + 1):
            with suppress(BadInput):
                make_folder(folder)
                write_file(folder / f"seat-{index}.log", bytes(agent.log))
            seat = result.seats[index]
            if trouble := f"forfeited: {seat.reason}" if seat.forfeited else agent.late_trouble:
                print(last_words(f"{seat.player} {trouble}", agent.log), file=sys.stderr)
                trace = "\n".join(agent.log.last_lines(_TRACE_LINES))
        return trace
