"""Runs a match frame by frame, lays the right card over it, and stores it when it ends."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QGridLayout

from peip import Briefing
from peip.records.replay import Replay
from peip_app.sound.speaker import Speaker
from peip_app.translation import tr
from peip_app.views.contract import View, load_view
from peip_app.window.cards import Offer, PauseCard, ResultCard, outcome
from peip_app.window.keeping import keep, pass_on_logs
from peip_app.window.live_match import LiveMatch, Phase
from peip_app.window.plan import Plan
from peip_app.window.settings import Settings
from peip_app.window.stage import Stage
from peip_app.window.unfinished import Unfinished
from peip_assets.sound import Cue
from peip_lab.storage.store import Store

FRAME_MS = 16
Afterwards = Callable[[Replay | None], Sequence[Offer]]  # the result card's buttons
_RESULT_GUARD_MS = 700  # a key or click meant for the game must not start a rematch
_MOVING = (Phase.COUNTDOWN, Phase.PLAYING, Phase.ENDING)


class MatchScreen(Stage):
    began = Signal(LiveMatch)
    advanced = Signal()
    ended = Signal()

    def __init__(self, store: Store, settings: Settings, speaker: Speaker) -> None:
        super().__init__()
        self._store = store
        self._settings = settings
        self._speaker = speaker
        self._shown: Phase | None = None
        self._concluded = True
        self._kept_at = 0  # the tick of a game that waits
        self._captions: dict[str, str] = {}  # shared with the view, so that it follows a rebinding
        self._memories: dict[str | None, object] = {}  # what each agent asked to keep for a rematch
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self.frame)
        self._guard = QTimer(self, interval=_RESULT_GUARD_MS, singleShot=True)
        self._guard.timeout.connect(self._arm_result)
        self.pause_card, self.result_card = PauseCard(), ResultCard()
        layout = QGridLayout(self)
        for card in (self.pause_card, self.result_card):
            layout.addWidget(card, 0, 0, Qt.AlignmentFlag.AlignCenter)
            card.hide()
        self.pause_toggled.connect(self.toggle_pause)

    def begin(
        self, plan: Plan, afterwards: Afterwards, leave: Callable[[], object] | None = None
    ) -> None:
        """With no `leave`, the pause card offers no way out."""
        self.stop()
        self._afterwards, self._unfinished = afterwards, Unfinished(self._store.home, plan)
        plan, earlier = self._unfinished.take_up()
        memory = self._memories.get(plan.opponent) if plan.purpose == "play" else None
        make_view = self._view_maker(plan)
        live = LiveMatch(plan, make_view, self._speaker.play, memory, earlier)
        self._concluded, self._kept_at = False, live.match.tick
        offers: list[Offer] = [(tr("Resume"), self.toggle_pause)]
        if leave and self._unfinished.waits:
            offers.append((tr("Go on later"), lambda: self._leave(leave, forfeit=False)))
            offers.append((tr("Give up"), lambda: self._leave(leave, forfeit=True)))
        elif leave:
            offers.append((tr("Leave the match"), lambda: self._leave(leave, forfeit=True)))
        self.pause_card.offer(offers)
        self.host(live)
        self.rebind()
        self.began.emit(live)
        self._show(live)
        self._frames.start()

    def frame(self) -> None:
        if (live := self.live) is None:
            return
        live.advance()
        self.tick = live.match.tick
        if live.phase is Phase.PLAYING:
            self._tend(live)
        if live.phase is not self._shown:
            self._show(live)
        elif live.phase in _MOVING:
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
        self._captions |= {control.name: tr("".join(names[:1])) for control, names in bound.items()}
        self.pause_card.list_controls(
            [f"{c.label}: {' / '.join(map(tr, n))}" for c, n in bound.items()]
        )
        self.live.view.calm = self._settings.reduced_motion

    def stop(self, forfeit: bool = False) -> None:
        """End the match, storing it if that is still to do, and leave nothing running.

        A game that can wait does, unless it is forfeited.
        """
        self._frames.stop()
        self._guard.stop()
        if (live := self.live) and not self._concluded:
            waiting = self._unfinished.waits and not forfeit and self._kept_at == live.match.tick
            if waiting:
                live.close()
            else:
                self._conclude(live)
        self.host(None)
        self._shown = None

    def _leave(self, leave: Callable[[], object], forfeit: bool) -> None:
        self.stop(forfeit)
        leave()

    def _view_maker(self, plan: Plan) -> Callable[[Briefing], View]:
        def make_view(briefing: Briefing) -> View:
            coach = plan.purpose in ("play", "demo") and briefing.game not in self._settings.coached
            view = load_view(briefing.game)(briefing, self._captions, coach)
            if plan.purpose == "tutorial":
                view.teach()
            return view

        return make_view

    def _tend(self, live: LiveMatch) -> None:
        size = (self.view_rect().size() * self.devicePixelRatioF()).toSize()
        live.meter.surroundings(self._speaker.audible, (size.width(), size.height()))
        if self._unfinished.waits and live.match.tick != self._kept_at:
            self._unfinished.waits = self._unfinished.keep(live.so_far())
            self._kept_at = live.match.tick
        if live.view.taught:
            live.match.forfeit(live.plan.seat, "the tutorial is done")

    def _show(self, live: LiveMatch) -> None:
        self._shown = phase = live.phase
        drawn = phase in _MOVING and live.view.pointer_is_drawn
        self.setCursor(Qt.CursorShape.BlankCursor if drawn else Qt.CursorShape.ArrowCursor)
        self.setFocus()  # before a card hides, or Qt would hand its focus to a panel
        if live.match.over and not self._concluded:
            self._conclude(live)  # at once, however long the view takes over the ending
        if phase is Phase.OVER:
            self._speaker.play(self._fanfare)
            self.result_card.setEnabled(False)
            self._guard.start()
        self.pause_card.setVisible(phase is Phase.PAUSED)
        self.result_card.setVisible(phase is Phase.OVER)
        if phase is Phase.PAUSED:
            self.pause_card.setFocus()
        self.update()

    def _arm_result(self) -> None:
        self.result_card.setEnabled(True)
        self.result_card.setFocus()

    def _conclude(self, live: LiveMatch) -> None:
        plan, self._concluded, self._fanfare = live.plan, True, [Cue("win")]
        replay = None if plan.purpose == "tutorial" else live.finish()
        warning = keep(self._store, replay) if replay else None  # before anything else can go wrong
        self._unfinished.drop()
        live.close()
        if replay:
            trace = pass_on_logs(self._store, live.agents, result := replay.result)
            shown = trace if plan.purpose == "play" else ""
            self.result_card.present(plan, result, live.view.summary(), warning, shown)
            self._fanfare = [Cue(outcome(plan, result))]
        elif live.view.taught:
            self.result_card.say(tr("Ready"), "", tr("You have used every control."))
        else:
            title = tr("Time is up") if plan.game.tick_rate else tr("The game is over")
            self.result_card.say(title, live.view.summary(), "")
        seasoned = replay.result.complete if replay else live.view.taught
        if seasoned and plan.purpose != "study" and plan.game.name not in self._settings.coached:
            self._settings.coached.append(plan.game.name)
        for agent in live.agents.values() if plan.purpose == "play" else ():
            self._memories[plan.opponent] = agent.memory
        self.result_card.offer(self._afterwards(replay), favour=not plan.blind)
        if warning:  # whatever the card has been made to say meanwhile
            self.result_card.warn(warning)
        self.ended.emit()
