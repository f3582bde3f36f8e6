"""One person at Kêr-Is: their draft of a plan, the tide on show, and the marks for both."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from peip import Briefing
from peip.scene import Box, Colour, Mark, Row, Scene, Text, holds
from peip.view import Cue, Input, Overlay, Pointer, Press, Status, Tutorial, View, ViewSettings
from peip_app.translation import tr
from peip_app.views.keris import panels
from peip_app.views.keris.draft import CONTROLS, carried_over, edited, resting
from peip_app.views.keris.landscape import SUNK, Moment, eased, landscape
from peip_app.views.keris.lessons import DRILL, HINTS, Course
from peip_app.views.keris.tide_report import orders, summary, surge_lines, tide_report
from peip_assets.palette import AMBER, BAD, GOOD, PANEL, VIOLET, WARN, WHITE
from peip_assets.ys.layout import HEIGHT, PANELS_TOP, WIDTH, level
from peip_games.keris.rules import TIDES, Numbers, Observation, Plan
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import DISTRICTS
from peip_games.keris.rules.surges import SurgeTally

BELL_SECONDS = 8.0
_TOLL_EVERY = 1.6
_TIDE_SECONDS, _CREST_AT, _DAWN_SECONDS = 2.8, 1.3, 4.0
_EBB = 9  # ells under the usual height, between tides
_SHUT_IT = tr("With the gate open, this sea would top the dike. Shut it, or build higher.")


class KerIsView(View):
    title = tr("Kêr-Is")
    pitch = tr(
        "Keep a city below the sea alive for twelve tides. Share out its workers, trade when you "
        "dare, and beware of a stranger's gifts."
    )
    size = (WIDTH, HEIGHT)
    controls = CONTROLS

    def __init__(self, briefing: Briefing, settings: ViewSettings) -> None:
        super().__init__(briefing, settings)
        self.seen: Observation | None = None
        self._numbers: Numbers = briefing.rules
        self._playing = settings.audience == "player"
        self._course = Course(HINTS if settings.coach else ())
        self._pointer = (-1.0, -1.0)
        self._surges = SurgeTally(self._numbers)
        self._plan = Plan()
        self._committed: Plan | None = None
        self._before: Observation | None = None  # while the tide that followed it is being shown
        self._time = self._age = 0.0
        self._sounds: list[tuple[float, str]] = []  # to come, each with its age

    def see(self, seen: Observation) -> Sequence[Cue]:
        earlier, self.seen, self._committed = self.seen, seen, None
        self._surges.see(seen)
        if earlier is None or seen.last is None:
            self._plan = carried_over(None, seen)
        elif seen.tick != earlier.tick:
            self._before, self._age, self._sounds = earlier, 0, list(_soundtrack(seen))
        return [Cue("denied")] if seen.rejected else []

    def advance(self, seconds: float) -> Sequence[Cue]:
        if not self.settings.calm:
            self._time += seconds
        self._age += seconds
        due = [Cue(name) for age, name in self._sounds if age <= self._age]
        del self._sounds[: len(due)]
        if self._before and self.seen and self._age >= _seconds_on_show(self.seen):
            self._before, self._plan = None, carried_over(self._plan, self.seen)
        return due

    def scene(self, tick: float, overlay: Overlay) -> Scene:
        return list(self._marks(self.seen, overlay)) if self.seen else ()

    def handle(self, event: Input) -> None:
        match event:
            case Pointer(x, y):
                self._pointer = x * WIDTH, y * HEIGHT
            case Press(control):
                self._press(control)

    def next_action(self) -> Plan | None:
        return self._committed

    def status(self) -> Status:
        words = summary(self.seen) if self.seen else ""
        words = "\N{NO-BREAK SPACE}".join(words.rsplit(" ", 1))  # the score stays by its name
        return Status(summary=words, busy=self._before is not None)

    def _press(self, control: str) -> None:
        seen = self.seen
        if seen is None or seen.forecast is None or self._committed:
            return
        if self._before:
            if self._age > 0.4:  # a second press hurries the tide, unless it came with the first
                self._age = max(self._age, _TIDE_SECONDS)
            return
        if control == "click":
            under = (name for name, area in panels.BUTTONS.items() if holds(area, *self._pointer))
            control = next(under, "")
        was, self._plan = self._plan, edited(self._plan, control, seen)
        self._committed = self._plan if control == "commit" else None
        if self._plan != was:
            self._sounds.append((0, "gate" if control == "gate" else "tap"))
        self._course.pressed(control, seen)

    def _marks(self, seen: Observation, overlay: Overlay) -> Iterator[Mark]:
        yield from landscape(self._moment(seen, overlay.action))
        crested = not self._before or self._age >= _CREST_AT
        news = tide_report(seen, self._numbers)
        edge = BAD if seen.last and seen.last.flooded else WHITE
        if seen.forecast is None and not self._before:
            yield _footnote(news if self._playing else [*news, summary(seen)], 640, edge)
            return
        if seen.forecast is None and self._age >= _TIDE_SECONDS:
            return  # the ending, which nothing may cover
        shown = self._before or seen
        yield from panels.stores(replace(seen, tick=shown.tick) if crested else shown)
        planning = panels.PlanPanels(
            seen, self._numbers, self._plan, self.settings.captions, self._pointer
        )
        if not self._before and self._playing:
            yield from planning.marks()
            yield from self._advice(planning, news)
        elif not self._before:
            yield from planning.stranger(answering=False)
            yield from _commentary(seen, overlay)
        if news and crested and (self._before or not self._playing):
            yield _footnote(news, 594, edge)

    def _advice(self, planning: panels.PlanPanels, news: list[str]) -> Iterator[Mark]:
        seen = planning.seen
        yield from panels.outlook(
            surge_lines(seen.tick, self._surges.left(seen.tick), self._numbers)
        )
        if news:
            yield _notice(news, 204 if seen.offer else 62, PANEL, 18)
        if lines := [*map(tr, seen.rejected)] or self._lesson(planning):
            top = 216 + 22 * len(news) if seen.offer and news else 204
            yield _notice(lines, top, WARN if seen.rejected else GOOD)

    def _lesson(self, planning: panels.PlanPanels) -> list[str]:
        if self._course.left and planning.plan.gate and planning.districts_at_risk():
            return [_SHUT_IT]
        lesson = self._course.due(planning.seen)
        return list(lesson.lines) if lesson else []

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
        plan = self._plan if self._playing else foreseen or Plan()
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
        self._course = Course(DRILL, in_turn=True)

    def status(self) -> Status:
        return replace(super().status(), taught=not self._course.left)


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


def _commentary(seen: Observation, overlay: Overlay) -> Iterator[Mark]:
    if overlay.action:
        plan = tr("For tide {number}: {plan}", number=seen.tick + 1, plan=orders(overlay.action))
        yield _notice([plan], 612, AMBER)
    for height, odds in overlay.thought.belief.get("tide", ()) if overlay.thought else ():
        if isinstance(height, int | float) and 0 <= height < 200 and 0 < odds <= 1:
            yield Box((752, level(height) - 2, 4 + 60 * odds, 4), VIOLET)
    if seen.grants and seen.grants.tides:
        height = seen.grants.tides[0].height
        words = tr("Forecast {told}, truly {height}", told=seen.forecast, height=height)
        yield from panels.gauge(height, words, AMBER)
    else:
        words = tr("Forecast {height}", height=seen.forecast)
        yield from panels.gauge(seen.forecast or 0, words, WHITE)
    if seen.grants and seen.grants.deals and (deal := seen.grants.deals[0]):
        words = tr("In truth it is severe.") if deal.harm.severe else tr("In truth it is mild.")
        yield Text(words, 300, 156, 21, AMBER, "left")


def _footnote(lines: list[str], bottom: float, edge: Colour) -> Row:
    return _notice(lines, bottom - 26 * len(lines), edge)


def _notice(lines: list[str], top: float, edge: Colour, size: int = 22) -> Row:
    height = (size + 4) * len(lines) + 6
    x, y = 430 if top < PANELS_TOP else WIDTH / 2, top - 15 + height / 2
    return Row((Text("\n".join(lines), 0, 0, size),), x, y, PANEL, edge, height, 18, opacity=0.86)
