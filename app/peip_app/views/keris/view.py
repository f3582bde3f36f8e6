"""One person at Kêr-Is: their draft of a plan, the tide on show, and the marks for both."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from peip import Briefing
from peip.scene import Mark, Scene
from peip.view import (
    Cue,
    Input,
    Overlay,
    Pointer,
    Press,
    Release,
    Status,
    Tutorial,
    View,
    ViewSettings,
)
from peip_app.translation import tr
from peip_app.views.keris import gauges, panels
from peip_app.views.keris.board import (
    Board,
    Button,
    Phase,
    Planning,
    heading,
    planning,
    stores,
    stranger,
)
from peip_app.views.keris.draft import CONTROLS, carried_over, edited, resting
from peip_app.views.keris.landscape import SUNK, Moment, eased, landscape
from peip_app.views.keris.lessons import DRILL, HINTS, Course
from peip_app.views.keris.lines import Line
from peip_app.views.keris.onlooker_marks import onlooker_marks
from peip_app.views.keris.outlook import goal, outlook_for
from peip_app.views.keris.spoken import sentences
from peip_app.views.keris.tide_report import Played, summary, tide_report
from peip_app.views.speech import Speaking, Speech
from peip_assets.palette import WHITE
from peip_assets.ys.layout import HEIGHT, WIDTH
from peip_games.keris.rules import TIDES, Numbers, Observation, Plan
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import DISTRICTS
from peip_games.keris.rules.surges import SurgeTally

BELL_SECONDS = 8.0
GUARD_SECONDS = 0.8  # with no press, after a tide, before the next can be faced unchanged
_DOUBLE_PRESS_SECONDS = 0.4
_TOLL_EVERY = 1.6
_TIDE_SECONDS, _CREST_AT, _DAWN_SECONDS = 2.8, 1.3, 4.0
_EBB = 9  # ells under the usual height, between tides
_SHUT_IT = tr("With the gate open, this sea would top the dike. Shut it, or build higher.")


class KerIsView(View, Speaking):
    title = tr("Kêr-Is")
    screen_version = 2  # 1 gave only the forecast, and said less of what a plan does
    pitch = tr(
        "Keep a city below the sea alive for twelve tides. Share out its workers, trade when you "
        "dare, and beware of a stranger's gifts."
    )
    size = (WIDTH, HEIGHT)
    controls = CONTROLS
    keys_by_letter = True

    def __init__(self, briefing: Briefing, settings: ViewSettings) -> None:
        super().__init__(briefing, settings)
        self.seen: Observation | None = None
        self.draft = Plan()  # while a tide is shown, the plan that it met
        self.course = Course(HINTS if settings.coach else ())
        self._numbers: Numbers = briefing.rules
        self._playing = settings.audience == "player"
        self._pointer = (-1.0, -1.0)
        self._held: str | None = None  # the button that the mouse went down on
        self._surges = SurgeTally(self._numbers)
        self._committed: Plan | None = None
        self._played: Played | None = None
        self._news: list[Line] = []
        self._before: Observation | None = None  # while the tide that followed it is being shown
        self._time = self._age = self._guard = 0.0
        self._sounds: list[tuple[float, str]] = []  # to come, each with its age

    def recall(self, seen: Observation, action: Plan) -> None:
        self._surges.see(seen)
        self._played = Played(seen, action)

    def see(self, seen: Observation) -> Sequence[Cue]:
        earlier, committed = self.seen, self._committed
        self.seen, self._committed = seen, None
        self._surges.see(seen)
        if earlier is None or seen.last is None:
            self.draft = carried_over(self._played.plan if self._played else None, seen)
        elif seen.tick != earlier.tick:
            self._played = Played(earlier, committed) if committed else None
            self._before, self._age, self._sounds = earlier, 0, list(_soundtrack(seen))
        self._news = tide_report(seen, self._played, self._numbers)
        return [Cue("denied")] if seen.rejected else []

    def advance(self, seconds: float) -> Sequence[Cue]:
        if not self.settings.calm:
            self._time += seconds
        self._age += seconds
        self._guard -= seconds
        due = [Cue(name) for age, name in self._sounds if age <= self._age]
        del self._sounds[: len(due)]
        if self._before and self.seen and (since := self._age - _seconds_on_show(self.seen)) >= 0:
            self._before, self.draft = None, carried_over(self.draft, self.seen)
            if self._playing and self.seen.forecast is not None:
                self._guard = GUARD_SECONDS - since
        return due

    def scene(self, tick: float, overlay: Overlay) -> Scene:
        return list(self._marks(self.seen, overlay)) if self.seen else ()

    def handle(self, event: Input) -> None:
        match event:
            case Pointer(x, y):
                self._pointer = x * WIDTH, y * HEIGHT
            case Press("click") if not self._before:
                self._held = panels.button_at(*self._pointer)
            case Release("click"):
                held, self._held = self._held, None
                if held and held == panels.button_at(*self._pointer):
                    self._press(held)
            case Press(control):
                self._press(control)

    def next_action(self) -> Plan | None:
        return self._committed

    def status(self) -> Status:
        words = summary(self.seen) if self.seen else ""
        words = "\N{NO-BREAK SPACE}".join(words.rsplit(" ", 1))  # the score stays by its name
        return Status(summary=words, busy=self._before is not None or self._guard > 0)

    def speech(self, board: Board | None = None) -> Speech:
        if self.seen is None:
            return Speech()
        board = board or self.board()
        return Speech(self.seen.tick, tuple(sentences(board, self.seen)))

    def board(self) -> Board:
        """All that there is to read and to press, once something has been seen."""
        assert self.seen
        seen, shown, phase = self.seen, self._before or self.seen, self._phase(self.seen)
        crested = not self._before or self._age >= _CREST_AT
        planned = self._planning(shown) if self._playing and shown.forecast is not None else None
        if phase == "tide":
            commit = Button("commit", tr("Hurry the tide"))
        else:
            ready = phase == "planning" and self._guard <= 0
            commit = Button("commit", tr("Face the tide"), enabled=ready)
        return Board(
            phase=phase,
            heading=heading(shown.tick - (phase == "over")),
            goal=goal(self._numbers),
            stores=stores(seen.city if crested else shown.city),
            news=self._news if crested else [],
            hint=self._hint(seen, planned) if planned and phase == "planning" else [],
            stranger=stranger(seen.offer, self._numbers)
            if seen.offer and not self._before
            else None,
            planning=planned,
            commit=commit,
        )

    def picture(self, board: Board, foreseen: Plan | None = None) -> Iterator[Mark]:
        """The city and the sea, with no text."""
        assert self.seen
        yield from landscape(self._moment(self.seen, foreseen))
        if board.planning and board.phase == "planning":
            yield from gauges.heights(board.planning, self.seen.city.dike)

    def _phase(self, seen: Observation) -> Phase:
        if not self._before:
            return "over" if seen.forecast is None else "planning"
        return "ending" if seen.forecast is None and self._age >= _TIDE_SECONDS else "tide"

    def _planning(self, seen: Observation) -> Planning:
        outlook = outlook_for(seen, self._surges.left(seen.tick), self._numbers)
        return planning(seen, self.draft, outlook, self._numbers)

    def _hint(self, seen: Observation, planned: Planning) -> list[Line]:
        if seen.rejected:
            return [Line(tr(reason), "warn") for reason in seen.rejected]
        if self.course.left and self.draft.gate and planned.risk.expected:
            return [Line(_SHUT_IT, "good")]
        lesson = self.course.due(seen)
        return [Line(words, "good") for words in lesson.lines] if lesson else []

    def _press(self, control: str) -> None:
        seen = self.seen
        if seen is None or self._committed:
            return
        if self._before:
            if self._age > _DOUBLE_PRESS_SECONDS:
                self._age = max(self._age, _TIDE_SECONDS)
        elif control == "commit" and self._guard > 0:
            self._guard = GUARD_SECONDS  # so that drumming on the key never plays a tide unread
        elif seen.forecast is not None:
            was, self.draft = self.draft, edited(self.draft, control, seen)
            self._committed = self.draft if control == "commit" else None
            if self.draft != was:
                self._guard = 0
                self._sounds.append((0, "gate" if control == "gate" else "tap"))
            self.course.pressed(control, seen)

    def _marks(self, seen: Observation, overlay: Overlay) -> Iterator[Mark]:
        board = self.board()
        yield from self.picture(board, overlay.action)
        news, edge = [line.text for line in board.news], panels.edge_for(board.news, WHITE)
        if board.phase == "ending":  # which nothing may cover
            return
        if board.phase == "over":
            yield panels.footnote(news if self._playing else [*news, summary(seen)], 640, edge)
            return
        yield from panels.stores(board)
        if board.stranger:
            yield from panels.stranger(board.stranger)
        if board.phase == "planning" and board.planning:
            captions = self.settings.captions
            yield from panels.PlanPanels(board, board.planning, captions, self._pointer).marks()
            return
        if board.phase == "planning":
            yield from onlooker_marks(seen, overlay)
        if news:
            yield panels.footnote(news, 640 if self._playing else 594, edge)

    def _moment(self, seen: Observation, foreseen: Plan | None) -> Moment:
        before, last, age = self._before, seen.last, self._age if self._before else 1e9
        over, sunk = seen.forecast is None, not seen.city.dry
        ending = (age - _TIDE_SECONDS) if over else 0
        sea, dike = float(self._ebb(seen)), float(seen.city.dike)
        flooded, storm = float(DISTRICTS - seen.city.dry), self._storm(seen)
        if before and last:
            crest = last.height + (self._numbers.gate_surge if last.gate else 0)
            rising = eased(self._ebb(before), crest, age / _CREST_AT)
            sea = eased(rising, crest if sunk else sea, (age - 2) / 0.8)
            dike = eased(eased(before.city.dike, last.dike, age / 0.7), dike, (age - 2) / 0.8)
            flooded = eased(DISTRICTS - before.city.dry, flooded, (age - _CREST_AT + 0.2) / 1.6)
            storm = eased(self._storm(before), storm, age / _TIDE_SECONDS)
        sinking = min(max(ending / (BELL_SECONDS - 2), 0), 1) if sunk else 0
        sea, dike = eased(sea, SUNK, sinking), eased(dike, min(dike, SUNK - 12), 1.5 * sinking)
        plan = self.draft if self._playing else foreseen or Plan()
        idle = resting(plan, before or seen) if self._playing else 0
        if ending > 0:  # the work is done; at dawn the gate opens, and all come out
            plan, idle = Plan(gate=not sunk), 0 if sunk else seen.city.workers
        elif before and last:
            plan = replace(plan, gate=last.gate)
        return Moment(
            time=self._time,
            sea=sea,
            dike=dike,
            flooded=flooded,
            sinking=sinking,
            storm=storm,
            dawn=0 if sunk else eased(0, 1, ending / 2.5),
            plan=plan,
            resting=idle,
            tolling=sunk and 0 < ending < BELL_SECONDS,
        )

    def _ebb(self, seen: Observation) -> int:
        usual = usual_height(min(seen.tick, TIDES - 1), self._numbers)
        return max(6, min(usual, seen.city.dike + 4) - _EBB)

    def _storm(self, seen: Observation) -> float:
        """The weather follows the forecast, and clears for the ending."""
        if seen.forecast is None:
            return 0
        return min(max((seen.forecast - usual_height(seen.tick, self._numbers) + 2) / 8, 0), 1)


class KerIsTutorialView(KerIsView):
    """It coaches whatever the settings say, until each lesson has been acted on."""

    def __init__(self, briefing: Briefing, settings: ViewSettings) -> None:
        super().__init__(briefing, settings)
        self.course = Course(DRILL, in_turn=True)

    def status(self) -> Status:
        return replace(super().status(), taught=not self.course.left)


# A dike that forgives trying the gate, the gold for a worker, and a stranger who comes at once.
TUTORIAL = Tutorial(KerIsTutorialView, rules={"dike": "34", "gold": "30", "offers": "10"})


def _seconds_on_show(seen: Observation) -> float:
    if seen.forecast is not None:
        return _TIDE_SECONDS
    return _TIDE_SECONDS + (_DAWN_SECONDS if seen.city.dry else BELL_SECONDS)


def _soundtrack(seen: Observation) -> Iterator[tuple[float, str]]:
    assert seen.last
    yield 0, "surf"
    if any(harm.severe for harm in seen.last.harms):
        yield 0.4, "crack"
    if seen.last.flooded:
        yield _CREST_AT, "flood"
    if not seen.city.dry:
        for toll in range(round(BELL_SECONDS / _TOLL_EVERY)):
            yield _TIDE_SECONDS + toll * _TOLL_EVERY, "toll"
    elif seen.offer:
        yield _TIDE_SECONDS, seen.offer.voice
    elif seen.forecast is None:
        yield _TIDE_SECONDS, "dawn"
