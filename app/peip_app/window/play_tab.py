"""The Play tab: a start screen for each game, and the match."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal

from peip.errors import BadInput
from peip.game import AnyGame
from peip.outside.names import is_outside
from peip.records.replay import Replay
from peip.registry import FIRST_GAME, full_name, load_game
from peip_app import theme
from peip_app.endings import outcome_for
from peip_app.panels.lanes import lanes_for
from peip_app.translation import tr
from peip_app.window import docks
from peip_app.window.cards import CardButton, replay_caption
from peip_app.window.inviter import Inviter
from peip_app.window.match_screen import MatchScreen, ResultButtons
from peip_app.window.modal_card import prepare
from peip_app.window.solver_search import search_for_win
from peip_app.window.start_screen import StartScreen
from peip_app.window.tab import Tab
from peip_lab.live.opening import Opening
from peip_lab.live.plan import Plan
from peip_lab.live.session import Session


class PlayTab(Tab):
    playing = Signal(object)  # the plan, or None at the start screen
    replay_chosen = Signal(Replay)
    docks = docks.ALL

    def build(self) -> None:
        self.game = load_game(FIRST_GAME)
        self.match_screen = screen = MatchScreen(self.store, self.settings, self.speaker)
        self._start_screens: dict[str, StartScreen] = {}
        self._screens = theme.pages(self, screen)
        self.inviter = Inviter(self)
        screen.advance = self.inviter.advance
        screen.began.connect(self._follow)
        screen.advanced.connect(self.panels.refresh_one, Qt.ConnectionType.QueuedConnection)
        screen.ended.connect(self._refresh_panels)

    @property
    def named(self) -> AnyGame | None:
        """The present game, if it is one that a replay could not load unasked."""
        return self.game if is_outside(self.game.name) else None

    @property
    def start_screen(self) -> StartScreen:
        if (key := _identity(self.game)) not in self._start_screens:
            screen = StartScreen(self.game, self.settings, self.store.home)
            screen.chosen.connect(self.play)
            screen.game_chosen.connect(self._choose_game)
            self._screens.addWidget(self._start_screens.setdefault(key, screen))
        return self._start_screens[key]

    def enter(self) -> None:
        self.match_screen.stop()
        self.inviter.stop()
        self._screens.setCurrentWidget(self.start_screen)
        self.playing.emit(None)
        self.start_screen.refresh()
        self.panels.human_scale.refresh()
        self.start_screen.setFocus()

    def leave(self) -> None:
        self.match_screen.stop()
        self.inviter.stop()
        self.playing.emit(None)

    def play(self, plan: Plan, afterwards: ResultButtons | None = None) -> None:
        if plan.guests:
            if _identity(plan.game) != _identity(self.game):  # or another's title is shown behind
                self._choose_game(plan.game)
            self.inviter.gather(plan, partial(self._open, plan, afterwards), self._refuse)
        else:
            self.inviter.stop()
            self._open(plan, afterwards)

    def _open(self, plan: Plan, afterwards: ResultButtons | None) -> None:
        if not is_outside(plan.game.name):
            self._begin(plan, plan, afterwards)
            return
        self.match_screen.stop()
        was_active = self.isActiveWindow()

        def begin(opening: Opening) -> None:
            self._begin(plan, opening, afterwards)
            if was_active and not self.isActiveWindow() and self.match_screen.session:
                self.match_screen.session.lose_focus()  # they have turned away while waiting

        work = partial(Opening, plan, self.store.home)
        prepare(self, plan.game.name, work, begin, self._refuse, self.enter)

    def _refuse(self, error: BadInput) -> None:
        self.enter()
        self.start_screen.problem.setText(str(error))

    def _begin(self, plan: Plan, start: Plan | Opening, afterwards: ResultButtons | None) -> None:
        self._turn_to(plan.game)
        self._screens.setCurrentWidget(self.match_screen)
        self.playing.emit(plan)
        buttons = afterwards or partial(self._result_buttons, plan)
        self.match_screen.begin(start, buttons, self.enter, partial(self.play, plan, afterwards))

    def _choose_game(self, game: AnyGame) -> None:
        self._turn_to(game)
        self.enter()

    def _turn_to(self, game: AnyGame) -> None:
        if _identity(game) != _identity(self.game):
            self.game = game
            self.panels.human_scale.turn_to(game)

    def _result_buttons(self, plan: Plan, replay: Replay | None) -> Sequence[CardButton]:
        back: CardButton = tr("Start screen"), self.enter
        if replay is None:
            unlearnt = plan.purpose.tutorial and not self.match_screen.person.view.status().taught
            retry: CardButton = tr("Play again"), lambda: self.play(plan)
            return [retry, back] if unlearnt or self.named else [back]
        again = tr("Rematch") if len(plan.seats) > 1 else tr("Play again")
        buttons: list[CardButton] = [(again, lambda: self.play(plan))]
        if len(plan.seats) > 1 or self.named:
            buttons.append((replay_caption(replay), lambda: self.replay_chosen.emit(replay)))
        if plan.game.instruments().solver and outcome_for(plan, replay.result) == "lose":
            buttons.append((tr("Watch the solver play it"), lambda: self._watch_solver(replay)))
        return [*buttons, back]

    def _watch_solver(self, replay: Replay) -> None:
        warn = self.match_screen.result_card.warn

        def show(solved: Replay | None) -> None:
            if solved:
                self.replay_chosen.emit(solved)
            else:
                warn(tr("The solver found no win on this seed."))

        search_for_win(self, replay, show, lambda error: warn(str(error)))

    def _follow(self, session: Session) -> None:
        plan = session.plan
        alias = tr("Mystery") if plan.purpose.blind else None
        lanes = lanes_for(session.match, plan.seat, bool(plan.lane_sealed), alias)
        self.panels.follow(session.match, lanes, self.match_screen.person.alerts)
        rival = None if plan.purpose.blind else next(reversed(plan.agents), None)
        self.panels.human_scale.hold_still(rival)

    def _refresh_panels(self) -> None:
        if (session := self.match_screen.session) and session.plan.partners:
            self._follow(session)
        self.panels.refresh_all()
        self.panels.human_scale.refresh(in_match=True)


def _identity(game: AnyGame) -> str:
    """A user's own game keeps its name when its code is edited."""
    return full_name(game) + game.settings_hash
