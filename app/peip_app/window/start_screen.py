"""The first screen. How well an opponent thinks and what it is given are chosen apart."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QFocusEvent, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from peip.errors import BadInput
from peip.game import AnyGame, Game
from peip.players.hiring import model_of
from peip.profiles.grants import privileged_profiles
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.records.replay import Replay
from peip.referee.seating import rule_numbers, shift_rules
from peip.registry import agent_names, built_in_agents, full_name, game_names, load_agent, load_game
from peip.rulebook import rules_in_words
from peip.teams import partners_of
from peip.view_loading import load_narrator, load_tutorial, load_view
from peip_app import theme
from peip_app.descriptions import CLOCKS, MODES, describe_limits, describe_privileges, short_name
from peip_app.translation import tr
from peip_app.views.painter import paint
from peip_app.window.agent_dialog import AgentDialog
from peip_app.window.frame_buffer import FrameBuffer
from peip_app.window.game_dialog import GameDialog
from peip_app.window.option_row import OptionRow
from peip_app.window.partner_choice import PartnerChoice
from peip_app.window.profile_editor import ProfileEditor
from peip_app.window.rules_dialog import RulesDialog
from peip_app.window.settings import Settings
from peip_assets import palette
from peip_lab.live.plan import GUEST, Plan, plan_match, plan_tutorial
from peip_lab.live.unfinished import Unfinished
from peip_lab.storage.comparable import usual_opponent

_NONE = "none"
_PRIVILEGES = {
    _NONE: tr("None"),
    "handicap": tr("Handicap"),
    "oracle": tr("Oracle"),
    "direct-action": tr("Powers"),
    "foresight": tr("Future"),
    "exempt": tr("Exempt"),
}
_OF_ONE = (
    tr("OPPONENT: HOW WELL IT THINKS"),
    tr("ITS MODE"),
    tr("ITS PRIVILEGE: WHAT THE ENGINE GIVES IT"),
)
_OF_A_TEAM = (
    tr("OPPONENTS: HOW WELL THEY THINK"),
    tr("THEIR MODE"),
    tr("THEIR PRIVILEGE: WHAT THE ENGINE GIVES EACH"),
)
_OTHER = ""
_AGENTS_OFFERED = 4
_RECENT_AGENTS = 8
_COLUMN_WIDTH = 440


class StartScreen(QWidget):
    chosen = Signal(Plan)
    game_chosen = Signal(object)  # the game, ready to be played

    def __init__(self, game: AnyGame, settings: Settings, home: Path) -> None:
        super().__init__()
        self._game = game
        view = load_view(game)
        self._settings = settings
        self._home = home
        self._poster = FrameBuffer(self)
        self._other_agent = ""
        self._own_profile: Profile | None = None
        self.partner = PartnerChoice(game, settings) if partners_of(game, 0) else None
        self.problem = theme.label(role="warning")
        self._play = theme.button(tr("Play"), partial(self._begin, self._plan), "primary")
        title = theme.label(view.title, "title")
        theme.tint(title, palette.AMBER)
        self._others = {
            name: theme.button("", partial(self._choose_game, name))
            for name in game_names()
            if name != game.name
        }
        another = theme.button(tr("Atari, chess and more…"), self._ask_for_game)
        buttons = [*self._others.values(), another]
        if type(game).rulebook is not Game.rulebook:
            buttons.insert(0, theme.button(tr("Rules"), self._show_rules))
        if load_tutorial(game):
            tutorial = partial(plan_tutorial, full_name(game))
            buttons.insert(0, theme.button(tr("Tutorial"), partial(self._begin, tutorial)))
        terms = self._terms() if game.seats > 1 else []
        pairs = [theme.row(*buttons[first : first + 2]) for first in range(0, len(buttons), 2)]
        parts = [title, theme.label(view.pitch), *terms, self._play, *pairs, self.problem]
        rows = theme.column(None, *parts, None, spacing=10)
        column = theme.scrolling(theme.holding(rows))
        column.setFixedWidth(theme.scaled(_COLUMN_WIDTH))
        self.setLayout(theme.row(column, None, margins=(28, 0, 0, 0)))

    def refresh(self) -> None:
        if why := self._game.why_no_person():
            self.problem.setText(tr("A person cannot play it: {why}.", why=why))
        elif self._game.seats == 1:
            plan, earlier = self._alone_at(self._game)
            caption = tr("Go on from turn {turn}")
            if plan.numbers != self._game.numbers_type():
                caption = tr("Go on from turn {turn}, under changed rules")
            turn = earlier and caption.format(turn=earlier.result.ticks + 1)
            self._play.setText(turn or tr("Play"))
        for name, button in self._others.items():
            title, waiting = name, None
            with suppress(BadInput):  # choosing it says what is wrong
                title = load_view(game := load_game(name)).title
                waiting = self._alone_at(game)[1] if game.seats == 1 else None
            caption = tr("{name} is waiting for you") if waiting else tr("Other game: {name}")
            button.setText(caption.format(name=title).replace("&", "&&"))

    def _alone_at(self, game: AnyGame) -> tuple[Plan, Replay | None]:
        """The plan for a game of one seat, and the match so far if one is waiting."""
        return Unfinished(self._home, plan_match(game, None, None)).latest()

    def _terms(self) -> list[QWidget | QLayout]:
        game = self._game
        ladder = dict.fromkeys(
            (usual_opponent(game), *reversed(game.ladder), *agent_names(game.name))
        )
        self._offered = list(ladder)[:_AGENTS_OFFERED]
        agents = {name: name for name in self._offered}
        agents |= {_OTHER: tr("Other…"), GUEST.name: tr("Guest")}
        grants = {key: _PRIVILEGES[key] for key in self._profiles("open-cognition")}
        thinks, mode, privilege = _OF_A_TEAM if self.partner else _OF_ONE
        self._opponent = OptionRow(thinks, agents, self._describe_opponent)
        self._opponent.picked.connect(self._ask_for_other)
        self._opponent.picked.connect(self._show_what_applies)
        modes = {str(k): text for k, text in MODES.items()} | {_OTHER: tr("Own profile…")}
        self._mode = OptionRow(mode, modes, self._describe_mode)
        self._mode.picked.connect(self._ask_for_profile)
        self._privilege = OptionRow(
            privilege,
            grants,
            lambda key: describe_privileges(self._profiles("open-cognition")[key], game),
        )
        self._seal = QCheckBox(tr("Seal its lane"))
        self._seal.setToolTip(tr("The panels show only its limits, since even its pace is a hint."))
        self._seal.setChecked(game.hides_turn_count)  # its rows would count its hidden turns
        self._seal.setEnabled(not game.hides_turn_count)
        self._shift = QCheckBox(tr("Let one rule change unannounced"))
        rows: list[QWidget | QLayout] = [self._opponent, self._mode, self._privilege]
        options = [self._shift] if shift_rules(game) else []
        if not self.partner:
            return [*rows, theme.row(self._seal, *options)]
        self.partner.agent.currentTextChanged.connect(self._show_what_applies)
        self._show_what_applies()
        return [self.partner, *rows, *options]  # in a team, every other lane is sealed

    def _show_what_applies(self) -> None:
        """They are greyed and not hidden, so that nothing moves from under the mouse."""
        invited = self._opponent.key == GUEST.name
        self._mode.set_applies(not invited)
        self._privilege.set_applies(not invited)
        self._seal.setEnabled(not (invited or self._game.hides_turn_count))
        invited |= bool(self.partner and self.partner.invited)
        self._play.setText(tr("Invite a person") if invited else tr("Play"))

    def _profiles(self, mode: str) -> dict[str, Profile]:
        fair = load_profile(mode)
        return {_NONE: fair} | privileged_profiles(self._game, fair)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._play.setFocus()  # As a focus proxy it would make Tab skip the choices.

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        if self._poster.fit(area):
            surface = self._poster.surface
            surface.fill(palette.BACKDROP)
            paint(surface, load_narrator(self._game).poster(*surface.size), 1)
        edge = theme.scaled(_COLUMN_WIDTH)
        shade = QLinearGradient(edge, 0, edge * 1.25, 0)
        shade.setColorAt(0, QColor(*palette.BACKDROP, 215))
        shade.setColorAt(1, QColor(*palette.BACKDROP, 0))
        with QPainter(self) as painter:
            self._poster.paint(painter, area)
            painter.fillRect(self.rect(), shade)

    def _describe_opponent(self, key: str) -> str:
        if key == GUEST.name:
            about = tr("A person, who plays in a browser. You get a link to give them.")
            return f"{about} {tr('Their partner is like yours.')}" if self.partner else about
        name = key or self._other_agent
        with suppress(BadInput):  # Play says what is wrong with its file
            if model := model_of(name):
                about = tr("{name}: a model, on the {clock}.")
                return about.format(name=short_name(name), clock=CLOCKS[model.clock])
        if name not in built_in_agents(self._game.name):  # its code must not run in here
            outside = tr("{name}: an outside agent, in a process of its own.")
            return name and outside.format(name=short_name(name))
        about = tr((load_agent(self._game.name, name).__doc__ or "").strip().partition("\n")[0])
        if name == self._game.reference_agent:
            return f"{about} {tr('The reference opponent.')}"
        return about if key else f"{name}: {about}"

    def _describe_mode(self, key: str) -> str:
        if key:
            return describe_limits(load_profile(key), self._game)
        if own := self._own_profile:
            game = self._game
            return f"{own.id}. {describe_privileges(own, game)} {describe_limits(own, game)}"
        return ""

    def _ask_for_profile(self, key: str) -> None:
        self._privilege.setVisible(key != _OTHER)
        if key == _OTHER:
            editor = ProfileEditor(self, self._game, self._home, self._own_profile)
            theme.open_dialog(editor, lambda ok: self._take_profile(editor.profile if ok else None))

    def _take_profile(self, profile: Profile | None) -> None:
        self._own_profile = profile or self._own_profile
        self._mode.select(_OTHER if self._own_profile else next(iter(MODES)))
        self._privilege.setVisible(self._own_profile is None)
        self.setFocus()

    def _ask_for_other(self, key: str) -> None:
        if key != _OTHER:
            return
        game = self._game
        others = [name for name in agent_names(game.name) if name not in self._offered]
        dialog = AgentDialog(self, game.name, list(dict.fromkeys(self._settings.agents + others)))
        theme.open_dialog(dialog, lambda ok: self._take_other(dialog.agent if ok else None))

    def _take_other(self, agent: str | None) -> None:
        if agent:
            self._other_agent = agent
            recent = list(dict.fromkeys([agent, *self._settings.agents]))
            self._settings.agents = recent[:_RECENT_AGENTS]
        self._opponent.select(_OTHER if self._other_agent else next(iter(self._opponent.buttons)))
        self.setFocus()

    def _choose_game(self, name: str) -> None:
        with theme.showing_problems(self.problem):
            load_view(game := load_game(name))
            self.game_chosen.emit(game)

    def _ask_for_game(self) -> None:
        dialog = GameDialog(self, self._settings)
        theme.open_dialog(dialog, lambda ok: self.game_chosen.emit(dialog.game) if ok else None)

    def _show_rules(self) -> None:
        """Under the numbers that Play would bring."""
        game = self._game
        with theme.showing_problems(self.problem):
            if game.seats == 1:
                numbers = self._alone_at(game)[0].numbers
            else:
                numbers = rule_numbers(game, self._rule_changes())
            dialog = RulesDialog(self, load_view(game).title, rules_in_words(game, numbers, tr))
            theme.open_dialog(dialog, lambda _: self.setFocus())

    def _rule_changes(self) -> dict[str, object]:
        return shift_rules(self._game) if self._shift.isChecked() else {}

    def _begin(self, make_plan: Callable[[], Plan]) -> None:
        with theme.showing_problems(self.problem):
            self.chosen.emit(make_plan())

    def _plan(self) -> Plan:
        game = self._game
        if game.seats == 1:
            return self._alone_at(game)[0]
        mode, opponent = self._mode.key, self._opponent.key or self._other_agent
        profile = self._profiles(mode)[self._privilege.key] if mode else self._own_profile
        partner, partner_profile = self.partner.chosen() if self.partner else (None, None)
        plan = plan_match(
            game,
            opponent,
            None if opponent == GUEST.name else profile,
            rules=self._rule_changes(),
            lane_sealed=self._seal.isChecked(),
            partner=partner,
            partner_profile=partner_profile,
        )
        if self.partner:
            self.partner.remember()
        return plan
