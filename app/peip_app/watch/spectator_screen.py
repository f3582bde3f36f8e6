"""Shows one or two sessions between agents or guests, side by side."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal

from peip_app.audience.controller import announce
from peip_app.descriptions import BLIND_SIGHT, MODES, seat_names, short_name, versus
from peip_app.sound.speaker import Speaker
from peip_app.translation import tr
from peip_app.window.picture import frame_timer
from peip_app.window.picture_row import CaptionedView, PictureRow
from peip_app.window.settings import Settings
from peip_app.window.thinking import thinking_lines
from peip_lab.live.opening import Opening
from peip_lab.live.plan import Plan
from peip_lab.live.session import Conclusion, Phase, Session
from peip_lab.storage.store import Store


class SpectatorScreen(PictureRow):
    advanced = Signal()
    ended = Signal(list)  # the conclusions

    def __init__(self, store: Store | None, settings: Settings, speaker: Speaker) -> None:
        """With no store, nothing is kept."""
        super().__init__()
        self.sessions: list[Session] = []
        self.shows_belief = True
        self.advance: Callable[[Session], object] = lambda session: session.advance()
        self._store = store
        self._settings = settings
        self._speaker = speaker
        self._frames = frame_timer(self, self.frame)

    def begin(self, plans: Sequence[Plan | Opening]) -> None:
        self.stop()
        for plan in plans:
            self.sessions.append(Session(plan, self._store, calm=self._settings.reduced_motion))
        announce(self, self.sessions)
        self._frames.start()

    def frame(self) -> None:
        starting = [session for session in self.sessions if session.phase is Phase.COUNTDOWN]
        if all(session.ready() for session in starting):  # so that they keep in step
            for session in self.sessions:
                self.advance(session)
        self.show_views([self._shown(session) for session in self.sessions])
        self.advanced.emit()
        if all(session.phase is Phase.OVER for session in self.sessions):
            self.ended.emit(self.stop())

    def hold(self, held: bool) -> None:
        """Stop the clock, or start it again."""
        for session in self.sessions:
            if held:
                session.pause()
            else:
                session.resume()

    def stop(self) -> list[Conclusion]:
        self._frames.stop()
        sessions, self.sessions = self.sessions, []
        for session in sessions:
            session.close()
        if sessions:
            announce(self, [])
        return [session.conclusion for session in sessions if session.conclusion]

    def _shown(self, session: Session) -> CaptionedView:
        onlooker = session.onlooker
        assert onlooker
        if session is self.sessions[0]:
            self._speaker.play(onlooker.cues)
        onlooker.cues.clear()
        overlay = onlooker.overlay(self.shows_belief and not session.plan.purpose.blind)
        caption, thinking = caption_of(session), thinking_lines(session)
        return CaptionedView(onlooker.view, session.match.tick, overlay, caption, thinking)


def caption_of(session: Session) -> str:
    match, plan = session.match, session.plan
    if plan.purpose.blind:
        others = [short_name(seat.player.name) for seat in plan.seats[1:]]
        return f"{versus(plan.game, [tr('Mystery'), *others])} · {BLIND_SIGHT}"
    if match.void:
        return tr("Void: {reason}", reason=match.void)
    names = seat_names(match.seats, plan.game)
    for seat, reason in match.forfeits.items():
        return tr("{name} forfeited: {reason}", name=names[seat], reason=reason)
    if 0 not in plan.guests:
        names[0] += f" ({tr('exhibition') if match.terms else MODES[plan.seats[0].profile.mode]})"
    if session.absent:
        return f"{versus(plan.game, names)} · {tr('Waiting for the guest…')}"
    return versus(plan.game, names)
