"""What the audience is shown: the match that is on, its ending, or two agents in the meantime."""

import logging
from collections.abc import Callable, Sequence

from peip.errors import BadInput
from peip.lineup import Entry, Lineup
from peip.outside.names import is_outside
from peip.profiles.loading import load_profile
from peip.registry import FIRST_GAME, load_game
from peip_app.audience.commentary import NO_MATCH, Commentary, broke_off, commentary, seconds_away
from peip_app.audience.shown_match import ShownMatch
from peip_app.translation import tr
from peip_lab.live.plan import Plan
from peip_lab.live.purposes import WATCH
from peip_lab.live.session import Phase, Session
from peip_lab.storage.comparable import REFERENCE_PROFILE, usual_opponent

BETWEEN_MATCHES_SECONDS = 45
ABANDONED_SECONDS = 120  # longer than a presenter would talk over a paused match
_RESULT_SECONDS = 8
_LONGEST_FRAME = 0.25
_log = logging.getLogger(__name__)


class MatchChooser:
    """It holds no Qt. Its owner calls `advance` once a frame, while the truth may be shown."""

    def __init__(self, clock: Callable[[], float], calm: bool) -> None:
        self.shown: list[ShownMatch] = []  # a new list whenever it changes
        self.calm = calm
        self._clock = clock
        self._sessions: Sequence[Session] = ()
        self._own: list[ShownMatch] = []
        self._interlude: ShownMatch | None = None
        self._last_frame = self._last_event = self._interlude_played_at = clock()

    def follow(self, sessions: Sequence[Session]) -> None:
        """With none, an ending stays up; but not a match that is put aside, or waits for a vote."""
        self._sessions, self._last_event = sessions, self._clock()
        if sessions or any(_awaits_vote(each) or not _has_ended(each) for each in self._own):
            self.stop()

    def advance(self) -> None:
        now = self._clock()
        seconds, self._last_frame = min(now - self._last_frame, _LONGEST_FRAME), now
        sessions = self._sessions
        if not self._own and sessions and all(map(_can_be_joined, sessions)):
            self._own = [ShownMatch(each, self.calm, len(sessions) == 1) for each in sessions]
        if any(map(_is_going_on, self._own)):
            self._last_event = now
        if self._is_stalled(now):
            self._play_interlude()
        else:
            self._end_interlude()
        for each in (*self._own, *filter(None, [self._interlude])):
            each.feed.advance(0 if each.session.phase is Phase.PAUSED else seconds)
        if self.shown != (shown := [self._interlude] if self._interlude else self._own):
            self.shown = shown

    def commentary(self) -> Commentary:
        if not self.shown:
            broken = (s for s in self._sessions if s.conclusion and s.conclusion.warning)
            return next(map(broke_off, broken), NO_MATCH)
        meanwhile = ""
        if self._interlude:
            away = self._own and not _has_ended(self._own[0])
            meanwhile = tr("The player has stepped away") if away else tr("Who plays next?")
        return commentary(self.shown, meanwhile)

    def stop(self) -> None:
        """Leave nothing running, and nothing watching."""
        self._end_interlude()
        for each in self._own:
            each.feed.close()
        self._own, self.shown, self._last_event = [], [], self._clock()

    def _is_stalled(self, now: float) -> bool:
        if any(map(_awaits_vote, self._own)):
            return False
        if all(map(_has_ended, self._own)):
            return now - self._last_event > BETWEEN_MATCHES_SECONDS
        first = self._own[0]
        if first.session.phase is Phase.PLAYING:
            return not first.game.tick_rate and seconds_away(first) > ABANDONED_SECONDS
        return bool(first.session.people) and now - self._last_event > ABANDONED_SECONDS

    def _play_interlude(self) -> None:
        if self._interlude and not _has_ended(self._interlude):
            self._interlude_played_at = self._clock()
        elif self._clock() - self._interlude_played_at > _RESULT_SECONDS:
            self._end_interlude()
        try:
            if self._interlude is None:
                session = Session(_two_agents(), None, calm=self.calm, clock=self._clock)
                self._interlude = ShownMatch(session, self.calm)
        except BadInput as error:
            _log.warning(error)
            self._last_event = self._clock()
            return
        session = self._interlude.session
        session.advance()
        if session.onlooker:
            session.onlooker.cues.clear()

    def _end_interlude(self) -> None:
        if self._interlude:
            self._interlude.session.close()
            self._interlude = None


def _can_be_joined(session: Session) -> bool:
    """Once it has ended, an outside game's engine has gone to the next match."""
    return not session.conclusion or (session.match.over and not is_outside(session.plan.game.name))


def _has_ended(shown: ShownMatch) -> bool:
    conclusion = shown.session.conclusion
    return shown.match.over or bool(conclusion and conclusion.warning)


def _awaits_vote(shown: ShownMatch) -> bool:
    match = shown.match
    return shown.blind and match.over and not (match.forfeits or match.void)


def _is_going_on(shown: ShownMatch) -> bool:
    return shown.session.phase in (Phase.PLAYING, Phase.ENDING)


def _two_agents() -> Plan:
    game, profile = load_game(FIRST_GAME), load_profile(REFERENCE_PROFILE)
    best, usual = Entry(game.ladder[-1], profile), Entry(usual_opponent(game), profile)
    return Plan.of(Lineup.around(game, 0, best, usual), WATCH)
