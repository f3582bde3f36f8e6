"""What each part of the tour puts on the stage, from a live match or a replay. It holds no Qt."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from peip.profiles.profile import Mode
from peip.referee.match import Match
from peip.view import Overlay, View
from peip.view_loading import load_view
from peip_app.descriptions import BLIND_SIGHT, MODE_QUESTIONS, MODES
from peip_app.figures import score_text
from peip_app.panels.firewall_story import secrets_under
from peip_app.panels.lanes import lanes_for
from peip_app.panels.limits_model import Pacing
from peip_app.panels.seat_figures import SeatFigures, figures_of
from peip_app.replays.playhead import Playhead
from peip_app.translation import tr
from peip_lab.live.audience_feed import AudienceFeed
from peip_lab.live.session import Session

_MOST_SECRETS = 3


class Rulings(NamedTuple):
    """What a firewall is doing for the first seat."""

    title: str = ""
    lines: tuple[str, ...] = ()
    down: bool = False  # secrets get through


def secrets_kept(match: Match) -> Rulings:
    """The first few kinds that the game keeps, or those that the seat gets none the less."""
    secrets = secrets_under(match.game, match.seats[0].profile.grants)
    title = tr("The game now tells it:") if secrets.told else tr("Withheld from it:")
    kinds = secrets.told or secrets.withheld
    return Rulings(title, tuple(kinds[:_MOST_SECRETS]), bool(secrets.told))


def actions_checked(match: Match) -> Rulings:
    own = [action for action in match.actions if action.seat == 0]
    too_many = sum(action.cause == "apm" for action in own)
    refused = sum(action.ruling == "rejected" for action in own)
    lines = (
        tr("delayed, as a hand would be: {count}", count=len(own) - refused),
        tr("refused, as too many: {count}", count=too_many),
        tr("refused, as against the rules: {count}", count=refused - too_many),
    )
    return Rulings(tr("Its actions so far:"), lines)


class Pane(NamedTuple):
    title: str
    view: View
    tick: int
    overlay: Overlay = Overlay()
    figures: SeatFigures | None = None
    rulings: Rulings | None = None  # with them, a firewall stands between it and the next pane
    subtitle: str = ""


class LiveFigures:
    """Of the first seat, against its limits as they stand now."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.mode = match.seats[0].profile.mode
        self._pacing = Pacing(match, lanes_for(match), ())

    def now(self) -> SeatFigures:
        return figures_of(self._pacing, self._pacing.lanes[0], self._match.scores()[0])


class AcrossTheFirewall:
    """The truth, and what the first seat is sent of it."""

    def __init__(
        self,
        sessions: Sequence[Session],
        calm: bool,
        belief_from: float = inf,
        rulings: Callable[[Match], Rulings] = secrets_kept,
    ) -> None:
        """Its belief is drawn from that tick on: at first it would seem to have been sent too."""
        self._belief_from, self._rulings = belief_from, rulings
        (self._session,) = sessions
        match = self._session.match
        view_type = load_view(match.game)
        self._feed = AudienceFeed(self._session, view_type, {0: view_type}, calm)
        self._figures = LiveFigures(match)

    def __call__(self) -> list[Pane]:
        match, onlooker = self._session.match, self._session.onlooker
        self._feed.advance(0)
        if not (onlooker and self._feed.truth):
            return []
        views = self._feed.truth, self._feed.seats[0]
        thinking = onlooker.overlay(match.tick >= self._belief_from)
        return _across(self._rulings(match), match.tick, views, thinking, self._figures.now())


class InBothModes:
    def __init__(self, sessions: Sequence[Session], calm: bool) -> None:
        self._sides = [(session, LiveFigures(session.match)) for session in sessions]

    def __call__(self) -> list[Pane]:
        return [
            _in_mode(each.match, each.match.tick, each.onlooker.view, figures.now())
            for each, figures in self._sides
            if each.onlooker
        ]


class Concealed:
    """The same picture, whether the first seat is fair or not."""

    def __init__(self, sessions: Sequence[Session], calm: bool) -> None:
        assert sessions[0].onlooker
        self._match, self._view = sessions[0].match, sessions[0].onlooker.view

    def __call__(self) -> list[Pane]:
        title = tr("The mystery agent: score {score}", score=score_text(self._match.scores()[0]))
        return [Pane(title, self._view, self._match.tick, subtitle=BLIND_SIGHT)]


def evidence_panes(head: Playhead, figures: SeatFigures) -> list[Pane]:
    """The playhead looks through the truth, and then through the first seat."""
    truth, own = head.viewpoints
    views = head.sketched(truth), head.sketched(own)
    return _across(secrets_kept(head.indexed.match), head.tick, views, own.overlay, figures)


def parting_panes(head: Playhead, figures: Sequence[SeatFigures]) -> list[Pane]:
    """The playhead has the Open-Cognition match beside the Human-Like one."""
    assert head.beside
    sides = zip((head.indexed, head.beside), head.viewpoints, figures, strict=True)
    return [_in_mode(each.match, head.tick, point.view, own) for each, point, own in sides]


def with_question(figures: SeatFigures, mode: Mode) -> SeatFigures:
    return replace(figures, note=MODE_QUESTIONS[mode])


def _across(
    rulings: Rulings, tick: int, views: tuple[View, View], thinking: Overlay, figures: SeatFigures
) -> list[Pane]:
    believes = thinking.thought and thinking.thought.belief
    sent = tr("What it is sent, and what it believes") if believes else tr("What the agent is sent")
    return [
        Pane(tr("What is really there"), views[0], tick, rulings=rulings),
        Pane(sent, views[1], tick, thinking, figures),
    ]


def _in_mode(match: Match, tick: int, view: View, figures: SeatFigures) -> Pane:
    mode = match.seats[0].profile.mode
    limits = tr("a person's speed") if mode == "human-like" else tr("no speed limits")
    title = tr("{mode}: {limits}, no secrets", mode=MODES[mode], limits=limits)
    return Pane(title, view, tick, figures=figures, subtitle=MODE_QUESTIONS[mode])
