"""The Watch tab: agents against each other, and the blind test."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from peip.errors import BadInput
from peip.game import AnyGame
from peip.outside.names import is_outside
from peip.records.replay import Replay
from peip.referee.terms import Terms
from peip.registry import load_game
from peip_app import theme
from peip_app.panels.lanes import lanes_for
from peip_app.panels.seat_meters import SeatMeters
from peip_app.replays.comparison import Comparison
from peip_app.replays.outside_replay import index_replay
from peip_app.translation import tr
from peip_app.watch.blind import ROUND_SECONDS, BlindTest
from peip_app.watch.blind_page import BlindPage
from peip_app.watch.comparison_page import ComparisonPage
from peip_app.watch.guest_sight import explanation, fair_lanes, only_guest
from peip_app.watch.lab_finding import find_in_lab
from peip_app.watch.lineup_form import LineupForm
from peip_app.watch.mode_comparison import ModeComparison, are_both_modes
from peip_app.watch.panes import LiveFigures, with_question
from peip_app.watch.result_words import notes_on, scores_in_words
from peip_app.watch.spectator_screen import caption_of
from peip_app.watch.term_sliders import TermSliders
from peip_app.watch.watch_screen import WatchScreen
from peip_app.window.cards import Card, CardButton, ResultCard, replay_caption
from peip_app.window.inviter import Inviter
from peip_app.window.main_window import MainWindow
from peip_app.window.modal_card import prepare
from peip_app.window.tab import Tab
from peip_lab.live.opening import Opening
from peip_lab.live.plan import Plan
from peip_lab.live.purposes import BLIND
from peip_lab.live.session import Conclusion, Phase

_NEARLY_ALL = 100  # of a row, while the sliders are shown


class WatchTab(Tab):
    def build(self) -> None:
        self.blind = BlindTest()
        self.live = WatchScreen(self.store, self.settings, self.speaker)
        self.inviter = Inviter(self)
        self.live.advance = self.inviter.advance
        self.live.advanced.connect(self._show_pause)
        self.live.advanced.connect(self.panels.refresh_one, Qt.ConnectionType.QueuedConnection)
        self.live.ended.connect(self._ended)
        self.terms = TermSliders()
        self.terms.moved.connect(self._change)
        self.card = ResultCard()
        self._belief = theme.checkbox(tr("Belief"), checked=True)
        self._belief.toggled.connect(self._show_belief)
        self.truth = theme.checkbox(tr("Show the truth here"))
        self.truth.toggled.connect(self._show_what_may_be_seen)
        self._guest_note, self._no_view = theme.label(role="warning"), theme.label(role="large")
        self._no_view.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._no_view.setMargin(theme.scaled(120))
        self.pause = theme.button(tr("Pause"))
        self.pause.setCheckable(True)
        self.pause.toggled.connect(self.live.hold)
        self._stop = theme.button(tr("Stop"), self.enter)
        picture = QGridLayout()
        picture.addWidget(self.live, 0, 0)
        picture.addWidget(self._no_view, 0, 0)
        picture.addWidget(self.card, 0, 0, Qt.AlignmentFlag.AlignCenter)
        controls = theme.row(self.terms, None, self._belief, self.truth, self.pause, self._stop)
        controls.setStretchFactor(self.terms, _NEARLY_ALL)
        # Under two worlds, which have no panels.
        self.strips = SeatMeters(projected=True), SeatMeters(projected=True)
        self._figures: Sequence[LiveFigures] = ()
        self.live.advanced.connect(self._show_figures)
        self.live.advanced.connect(self._say_why_no_view)
        parts = picture, theme.row(*self.strips, spacing=32), self._guest_note, controls
        watching = theme.holding(theme.column(*parts, stretch=[picture]), 6)
        self.vote = BlindPage(self.blind, self.store, self.enter)
        self.vote.replay_chosen.connect(self._replay)
        self.comparison = ComparisonPage(self._spectate, self.enter)
        self.comparison.chosen.connect(self._open_parting)
        self._returning = False  # from a parting in the Replays tab, to the others
        pages = theme.scrolling(self._menu()), watching, self.vote, self.comparison
        self._pages = theme.pages(self, *pages)

    def enter(self) -> None:
        self.leave()
        self.panels.offer(())
        self._tally.setText(self.blind.tally())
        self._pages.setCurrentIndex(0)
        self.start.setFocus()
        if self._returning:
            self._returning = False
            self._pages.setCurrentWidget(self.comparison)
            self.comparison.setFocus()

    def leave(self) -> None:
        self.live.stop()
        self.inviter.stop()
        self.truth.setChecked(False)  # the next guest may be standing here

    def _menu(self) -> QWidget:
        self.form = LineupForm(self.settings)
        self.start = theme.button(tr("Watch"), self._spectate, "primary")
        self._tally = theme.label()
        about = tr("See the whole world, and change an agent's limits or its fog while it plays.")
        about += " " + tr("Any seat can go to a guest, who plays in a browser.")
        spectate = Card(*_introduction(tr("Agents, live"), about), self.form, self.start)
        about = tr(
            "For {seconds} s an agent is either fair, or secretly told where its opponent is. "
            "Can you tell which?",
            seconds=ROUND_SECONDS,
        )
        blind = Card(*_introduction(tr("The blind test"), about), self._tally)
        rounds = (tr("Play a round"), self.play_blind), (tr("Watch a round"), self.watch_blind)
        blind.set_buttons(rounds)
        row = theme.row(None, spectate, blind, None, spacing=24)
        return theme.holding(theme.column(None, row, None))

    def _spectate(self) -> None:
        try:
            plans = self.form.plans()
        except BadInput as error:
            self._refuse(error)
        else:
            self.inviter.gather(plans[0], partial(self._open, plans), self._refuse)

    def _open(self, plans: Sequence[Plan]) -> None:
        if is_outside(name := plans[0].game.name):
            home = self.store.home
            prepare(self, name, lambda: [Opening(p, home) for p in plans], self._show, self._refuse)
        else:
            self._show(plans)

    def _refuse(self, error: BadInput) -> None:
        self.enter()
        self.form.problem.setText(str(error))

    def watch_blind(self) -> None:
        self._show([self.blind.to_watch()])

    def play_blind(self) -> None:
        self._main_window().play(self.blind.to_play(), self._after_blind_play)

    def _after_blind_play(self, replay: Replay | None) -> Sequence[CardButton]:
        if replay and replay.result.complete:
            return [(tr("On to the vote"), partial(self._ask, replay, self.play_blind))]
        return [(tr("Back"), partial(self._main_window().open_tab, "watch"))]

    def _ask(self, replay: Replay, again: Callable[[], None]) -> None:
        self._main_window().open_tab("watch")
        self._pages.setCurrentWidget(self.vote)
        self.vote.ask(replay, again)

    def _show(self, plans: Sequence[Plan | Opening]) -> None:
        self.pause.setChecked(False)
        self.live.begin(plans)
        self.form.problem.clear()
        session = self.live.sessions[0]
        first, blind, guests = session.match, session.plan.purpose.blind, session.plan.guests
        self.terms.set(first.game, Terms.of(first.game, first.seats[0].profile))
        fixed = blind or 0 in guests  # the sliders and the belief are the first seat's
        self.terms.setVisible(not fixed)
        self.truth.setVisible(bool(guests))
        self._show_what_may_be_seen()
        self._figures = [LiveFigures(s.match) for s in self.live.sessions if len(plans) > 1]
        for strip in self.strips:
            strip.setVisible(bool(self._figures))
        self.card.hide()
        self._pages.setCurrentIndex(1)
        (self._stop if fixed else self.terms.sliders[0]).setFocus()

    def _show_what_may_be_seen(self) -> None:
        """A guest may be standing at this screen, unless the host says otherwise."""
        self.live.shows_truth_to_guests = asked = self.truth.isChecked()
        if not (sessions := self.live.sessions):
            return
        session = sessions[0]
        guests, blind = session.plan.guests, session.plan.purpose.blind
        fair = bool(guests) and not asked
        if guests and asked:
            session.admit_audience()
        guest, why = only_guest(session), explanation(session, asked) if guests else ""
        self._say_why_no_view()
        theme.show_text(self._guest_note, why if guest or not fair else "")
        self._belief.setVisible(not (blind or fair or 0 in guests))
        lanes = [] if blind else fair_lanes(session) if fair else lanes_for(session.match)
        self.panels.offer(("limits", "firewall") if lanes and len(sessions) == 1 else ())
        if lanes:
            self.panels.follow(session.match, lanes, guest.alerts if guest else ())
        else:
            self.panels.clear()

    def _say_why_no_view(self) -> None:
        """It stands in for the picture, and so for the picture's caption."""
        session, words = next(iter(self.live.sessions), None), ""
        if session and len(session.plan.guests) > 1 and not self.truth.isChecked():
            words = f"{caption_of(session)}\n\n{explanation(session, truth_shown=False)}"
        theme.show_text(self._no_view, words)

    def _show_figures(self) -> None:
        for strip, figures in zip(self.strips, self._figures, strict=False):
            strip.display(with_question(figures.now(), figures.mode))

    def _show_pause(self) -> None:
        """A guest can pause and resume too."""
        with QSignalBlocker(self.pause):
            self.pause.setChecked(any(each.phase is Phase.PAUSED for each in self.live.sessions))

    def _change(self, terms: Terms) -> None:
        """The agent is not told. From then on the match counts toward no score."""
        for session in self.live.sessions[:1]:
            if not session.match.over:
                session.match.change(terms)
            self.panels.limits.refresh_all()

    def _show_belief(self, shown: bool) -> None:
        self.live.shows_belief = shown

    def _ended(self, conclusions: list[Conclusion]) -> None:
        for widget in (self.truth, self._guest_note, self._no_view):
            widget.hide()
        replays = [each.replay for each in conclusions if each.replay]
        warnings = list(dict.fromkeys(each.warning for each in conclusions if each.warning))
        notes = "\n".join([*notes_on(replays), *warnings])
        if not replays:
            self._say(tr("It broke off") if warnings else tr("The game is over"), notes)
        elif replays[0].result.purpose == BLIND.name and replays[0].result.complete:
            self._ask(replays[0], self.watch_blind)
        elif replays[0].result.purpose == BLIND.name:  # its notes would name the agent
            self._say(tr("An agent stopped, so that round is over."), "\n".join(warnings))
        else:
            why: CardButton = replay_caption(replays[0]), partial(self._replay, replays[0])
            self._say(
                "\n".join(map(scores_in_words, replays)), notes, (tr("Again"), self._spectate), why
            )
            if are_both_modes(replays):
                self._compare(replays, notes)

    def _say(self, heading: str, details: str, *buttons: CardButton) -> None:
        self.card.say("", heading, details)
        self.card.set_buttons([*buttons, (tr("Back"), self.enter)])
        self.card.show()
        self.card.setFocus()

    def _compare(self, replays: Sequence[Replay], notes: str) -> None:
        """If that is cancelled or fails, the card is left."""
        named = self._named_game(replays[0])

        def work() -> ModeComparison:
            return ModeComparison(*(index_replay(replay, named) for replay in replays))

        def present(comparison: ModeComparison) -> None:
            seats = (each.match.seats for each in comparison.both)
            finding = find_in_lab(self.store, comparison.both[0].game, *seats)
            self.comparison.present(comparison, finding, notes)
            self._pages.setCurrentWidget(self.comparison)
            self.comparison.setFocus()

        prepare(
            self,
            tr("Where the two matches differ"),
            work,
            present,
            lambda e: self.card.warn(str(e)),
        )

    def _open_parting(self, pair: Comparison) -> None:
        self._main_window().watch(pair)
        self._returning = True

    def _main_window(self) -> MainWindow:
        window = self.window()
        assert isinstance(window, MainWindow)
        return window

    def _replay(self, replay: Replay) -> None:
        self._main_window().watch(replay, self._named_game(replay))

    def _named_game(self, replay: Replay) -> AnyGame | None:
        return load_game(self.form.game.currentText()) if replay.outside else None


def _introduction(heading: str, about: str) -> tuple[QWidget, QWidget]:
    return theme.label(heading, "heading"), theme.label(about, "muted")
