"""Shows a session in which a person plays, with the right card laid over it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout

from peip.game import Game
from peip.outside.names import is_outside
from peip.records.replay import Replay
from peip.rulebook import rules_in_words
from peip.view import Cue
from peip_app import theme
from peip_app.audience.controller import announce
from peip_app.endings import Headline, headline
from peip_app.sound.speaker import Speaker
from peip_app.translation import tr
from peip_app.window.cards import CardButton, PauseCard, ResultCard
from peip_app.window.picture import frame_timer
from peip_app.window.play_area import PlayArea
from peip_app.window.rules_dialog import RulesDialog
from peip_app.window.settings import Settings
from peip_app.window.thinking import thinking_lines
from peip_lab.live.opening import Opening
from peip_lab.live.plan import Plan
from peip_lab.live.session import Conclusion, Memories, Phase, Session
from peip_lab.storage.store import Store

ResultButtons = Callable[[Replay | None], Sequence[CardButton]]  # the result card's buttons
_RESULT_GUARD_MS = 700  # a key or click meant for the game must not start a rematch
_MOVING = (Phase.COUNTDOWN, Phase.PLAYING, Phase.ENDING)


class MatchScreen(PlayArea):
    began = Signal(Session)
    advanced = Signal()
    ended = Signal()

    def __init__(self, store: Store, settings: Settings, speaker: Speaker) -> None:
        super().__init__()
        self._store = store
        self._settings = settings
        self._speaker = speaker
        self._shown: Phase | None = None
        self._presented = False
        self._memories: Memories = {}
        self.advance: Callable[[Session], object] = lambda session: session.advance()
        self._frames = frame_timer(self, self.frame)
        self._guard = theme.timer(self, _RESULT_GUARD_MS, self._arm_result, once=True)
        self.pause_card, self.result_card = PauseCard(), ResultCard()
        self._layout = layout = QGridLayout(self)
        for card in (self.pause_card, self.result_card):
            layout.addWidget(card, 0, 0, Qt.AlignmentFlag.AlignCenter)
            card.hide()
        self.pause_toggled.connect(self.toggle_pause)

    def begin(
        self,
        start: Plan | Opening,
        afterwards: ResultButtons,
        leave: Callable[[], object] | None = None,
        again: Callable[[], object] | None = None,
    ) -> None:
        """With no `leave`, the pause card offers no way out."""
        self.stop()
        plan = start.plan if isinstance(start, Opening) else start
        coach = plan.purpose.coached and plan.game.name not in self._settings.coached
        session = Session(start, self._store, coach=coach, memories=self._memories)
        self._afterwards, self._presented = afterwards, False
        buttons: list[CardButton] = [(tr("Resume"), self.toggle_pause)]
        if session.can_wait and type(plan.game).rulebook is not Game.rulebook:
            buttons.append((tr("Rules"), lambda: self._show_rules(session.plan)))
        if leave and session.can_wait:
            buttons.append((tr("Go on later"), leave))
        if again and session.can_wait:
            buttons.append((tr("Give up, and start again"), lambda: self._give_up(again)))
        if leave:
            caption = tr("Give up") if session.can_wait else tr("Leave the match")
            buttons.append((caption, lambda: self._give_up(leave)))
        self.pause_card.set_buttons(buttons)
        # An outside game has its last position on the left, and nothing else says how it ended.
        side = (
            Qt.AlignmentFlag.AlignRight
            if is_outside(plan.game.name)
            else Qt.AlignmentFlag.AlignHCenter
        )
        self._layout.setAlignment(self.result_card, side | Qt.AlignmentFlag.AlignVCenter)
        self.host(session)
        self.show_thinking(thinking_lines(session))
        self.rebind()
        self.began.emit(session)
        announce(self, [session])
        self._show(session)
        self._frames.start()

    def frame(self) -> None:
        if (session := self.session) is None:
            return
        self.advance(session)
        self._speaker.play(self.person.cues)
        self.person.cues.clear()
        self.reader.follow(self.person.view)
        self.tick = session.match.tick
        self.show_thinking(thinking_lines(session))
        if session.phase is Phase.PLAYING:
            size = (self.view_rect().size() * self.devicePixelRatioF()).toSize()
            session.meter.surroundings(self._speaker.audible, (size.width(), size.height()))
        self.pause_card.waiting.setVisible(bool(session.absent))  # or Resume would seem broken
        if session.phase is not self._shown:
            self._show(session)
        elif session.phase in _MOVING:
            self.repaint()  # at once, so that a panel's painting comes after it
        if session.phase is not Phase.COUNTDOWN:
            self.advanced.emit()

    def toggle_pause(self) -> None:
        if self.session and self.session.phase is Phase.PAUSED:
            self.session.resume()
        elif self.session:
            self.session.pause()

    def rebind(self) -> None:
        """Take up the controls as the settings have them now."""
        if not self.session:
            return
        game, view = self.session.plan.game.name, self.person.view
        bound = {control: self._settings.inputs(game, control) for control in view.controls}
        self.controls = {name: control.name for control, names in bound.items() for name in names}
        self.keys_by_letter = self._settings.keys_by_letter(game, type(view))
        view.settings.captions |= {c.name: tr("".join(names[:1])) for c, names in bound.items()}
        view.settings.calm = self._settings.reduced_motion
        lines = [f"{c.label}: {' / '.join(map(tr, names))}" for c, names in bound.items()]
        self.pause_card.list_controls(lines)

    def stop(self) -> None:
        """Close the session, and leave nothing running."""
        self._frames.stop()
        self._guard.stop()
        if self.session:
            self.session.close()
            self._present(self.session)
            announce(self, [])
        self.host(None)
        self._shown = None

    def _show_rules(self, plan: Plan) -> None:
        book = rules_in_words(plan.game, plan.numbers, tr)
        theme.open_dialog(RulesDialog(self, self.person.view.title, book), lambda _: None)

    def _give_up(self, leave: Callable[[], object]) -> None:
        if self.session:
            self.session.give_up(self.session.plan.seat)
        leave()

    def _show(self, session: Session) -> None:
        self._shown = phase = session.phase
        drawn = phase in _MOVING and self.person.view.status().draws_pointer
        self.setCursor(Qt.CursorShape.BlankCursor if drawn else Qt.CursorShape.ArrowCursor)
        self.setFocus()  # before a card hides, or Qt would hand its focus to a panel
        self._present(session)
        if phase is Phase.OVER:
            self._speaker.play([Cue(self._headline(session).sound)])
            self.result_card.setEnabled(False)
            self._guard.start()
        self.pause_card.setVisible(phase is Phase.PAUSED)
        self.result_card.setVisible(phase is Phase.OVER)
        if phase is Phase.PAUSED:
            self.pause_card.setFocus()
        self.update()

    def _headline(self, session: Session) -> Headline:
        plan, status = session.plan, self.person.view.status()
        return headline(plan, plan.seat, session.conclusion or Conclusion(), status)

    def _arm_result(self) -> None:
        self.result_card.setEnabled(True)
        self.result_card.setFocus()

    def _present(self, session: Session) -> None:
        """Fill in the result card, once."""
        if (conclusion := session.conclusion) is None or self._presented:
            return
        self._presented = True
        plan, replay, status = session.plan, conclusion.replay, self.person.view.status()
        self.result_card.present(plan, conclusion, self._headline(session))
        played_out = replay.result.complete if replay else status.taught
        if played_out and plan.game.name not in self._settings.coached:
            self._settings.coached.append(plan.game.name)
        self.result_card.set_buttons(self._afterwards(replay), favour=not plan.purpose.blind)
        if conclusion.warning:  # last, since `afterwards` may have made the card say more
            self.result_card.warn(conclusion.warning)
        self.ended.emit()
