"""One person at Kêr-Is: their draft of a plan, the tide on show, and the marks for both."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from peip import Thought
from peip_app.translation import tr
from peip_app.views.keris import panels
from peip_app.views.keris.draft import carried_over, edited, resting
from peip_app.views.keris.landscape import SUNK, Moment, landscape
from peip_app.views.keris.marks import Box, Mark, Words, eased, holds
from peip_app.views.keris.surges import Surges
from peip_app.views.keris.tide_report import orders, summary, tide_report
from peip_assets.palette import AMBER, BAD, GOOD, PANEL, TEXT, VIOLET, WARN, WHITE
from peip_assets.ys.layout import PANELS_TOP, WIDTH, level
from peip_games.keris.rules import TIDES, Numbers, Observation, Plan
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import DISTRICTS

CONTROLS = {  # each one's label, and its keys
    "quarry_more": (tr("More to the quarry"), ("Q",)),
    "quarry_fewer": (tr("Fewer to the quarry"), ("A",)),
    "farm_more": (tr("More to the farm"), ("W",)),
    "farm_fewer": (tr("Fewer to the farm"), ("S",)),
    "dike_more": (tr("More to the dike"), ("E",)),
    "dike_fewer": (tr("Fewer to the dike"), ("D",)),
    "gate": (tr("Open or shut the gate"), ("G",)),
    "hire": (tr("Hire a worker"), ("H",)),
    "take": (tr("Take it"), ("Y",)),
    "refuse": (tr("Refuse"), ("N",)),
    "commit": (tr("Face the tide"), ("Space", "Return", "Enter")),
    "click": (tr("Press a button"), ("Left click",)),
}
BELL_SECONDS = 8.0
_TOLL_EVERY = 1.6
_TIDE_SECONDS, _CREST_AT, _DAWN_SECONDS = 2.8, 1.3, 4.0
_EBB = 9  # ells under the usual height, between tides
_LESSONS = (  # the control that answers each
    ("more", tr("Share out the workers with + and –. Stone builds the dike.")),
    ("gate", tr("An open gate earns gold, but lets the sea press higher. Try it.")),
    ("commit", tr("Keep the dike above the forecast, which can be wrong. Now face the tide.")),
    ("take refuse", tr("When a stranger comes, listen to his voice, and answer him.")),
)
_SHUT_IT = tr("With the gate open, this sea would top the dike. Shut it, or build higher.")


class Table:
    def __init__(self, numbers: Numbers, captions: Mapping[str, str], coach: bool) -> None:
        self.seen: Observation | None = None
        self.lessons = list(_LESSONS) if coach else []
        self.pointer = (-1.0, -1.0)
        self.thought: Thought | None = None
        self.playing, self.calm = True, False
        self._numbers = numbers
        self._captions = captions
        self._surges = Surges(numbers)
        self._plan = Plan()
        self._committed: Plan | None = None
        self._orders: Plan | None = None
        self._before: Observation | None = None  # while the tide that followed it is being shown
        self._time = self._age = 0.0
        self._sounds: list[tuple[float, str]] = []  # to come, each with its age

    @property
    def busy(self) -> bool:
        return self._before is not None

    def see(self, seen: Observation) -> list[str]:
        earlier, self.seen, self._committed = self.seen, seen, None
        self._surges.see(seen)
        if earlier is None or seen.last is None:
            self._plan = carried_over(None, seen)
        elif seen.tick != earlier.tick:
            self._before, self._age, self._sounds = earlier, 0, self._soundtrack(seen)
        return ["denied"] * bool(seen.rejected)

    def advance(self, seconds: float) -> list[str]:
        """Returns the sounds that are due."""
        self._time += seconds * (not self.calm)
        self._age += seconds
        due = [name for age, name in self._sounds if age <= self._age]
        del self._sounds[: len(due)]
        if self._before and self.seen and self._age >= self._length(self.seen):
            self._before, self._plan = None, carried_over(self._plan, self.seen)
        return due

    def press(self, control: str) -> None:
        seen = self.seen
        if seen is None or seen.forecast is None or self._committed:
            return
        if self.busy:  # a second press hurries the tide, but not one that came with the first
            self._age = max(self._age, _TIDE_SECONDS * (self._age > 0.4))
            return
        if control == "click":
            control = next(
                (name for name, area in panels.BUTTONS.items() if holds(area, *self.pointer)), ""
            )
        was, self._plan = self._plan, edited(self._plan, control, seen)
        self._committed = self._plan if control == "commit" else None
        if self._plan != was:
            self._sounds.append((0, "gate" if control == "gate" else "tap"))
        if control not in ("take", "refuse") or seen.offer:
            self.lessons = [
                each for each in self.lessons if control.rpartition("_")[2] not in each[0].split()
            ]

    def next_action(self) -> Plan | None:
        return self._committed

    def show_orders(self, plan: Plan) -> None:
        """For an onlooker: what the player is about to do."""
        self._orders = plan

    def marks(self) -> Iterator[Mark]:
        if (seen := self.seen) is None:
            return
        yield from landscape(self._moment(seen))
        crested = not self._before or self._age >= _CREST_AT
        news, edge = (
            tide_report(seen, self._numbers),
            BAD if seen.last and seen.last.flooded else WHITE,
        )
        if seen.forecast is None and not self._before:
            yield from _footnote(news + [summary(seen)] * (not self.playing), 640, edge)
            return
        if seen.forecast is None and self._age >= _TIDE_SECONDS:
            return  # the ending, which nothing may cover
        shown = self._before or seen
        yield from panels.stores(replace(seen, tick=shown.tick) if crested else shown)
        desk = panels.Desk(seen, self._numbers, self._plan, self._captions, self.pointer)
        if not self._before:
            yield from desk.marks() if self.playing else desk.stranger(answering=False)
            yield from self._advice(desk, news) if self.playing else self._commentary(seen)
        if news and crested and (self._before or not self.playing):
            yield from _footnote(news, 594, edge)

    def _advice(self, desk: panels.Desk, news: list[str]) -> Iterator[Mark]:
        seen = desk.seen
        yield from panels.outlook(self._surges.lines(seen.tick))
        if news:
            yield from _notice(news, 204 if seen.offer else 62, PANEL, 18)
        if lines := [*map(tr, seen.rejected)] or self._lesson(desk):
            top = 204 + (22 * len(news) + 12) * bool(seen.offer and news)
            yield from _notice(lines, top, WARN if seen.rejected else GOOD)

    def _lesson(self, desk: panels.Desk) -> list[str]:
        if self.lessons and desk.plan.gate and desk.districts_at_risk():
            return [_SHUT_IT]
        # The stranger's lesson cannot wait its turn, since he does not.
        stranger = [words for controls, words in self.lessons if "take" in controls]
        others = [words for controls, words in self.lessons if "take" not in controls]
        return (stranger * bool(desk.seen.offer) + others)[:1]

    def _commentary(self, seen: Observation) -> Iterator[Mark]:
        if self._orders:
            plan = tr("For tide {number}: {plan}", number=seen.tick + 1, plan=orders(self._orders))
            yield from _notice([plan], 612, AMBER)
        for height, odds in self.thought.belief.get("tide", ()) if self.thought else ():
            if isinstance(height, int | float) and 0 <= height < 200 and 0 < odds <= 1:
                yield Box((752, level(height) - 2, 4 + 60 * odds, 4), VIOLET)
        if seen.grants and seen.grants.tides:
            height = seen.grants.tides[0].height
            yield from panels.gauge(
                height,
                tr("Forecast {told}, truly {height}", told=seen.forecast, height=height),
                AMBER,
            )
        else:
            yield from panels.gauge(
                seen.forecast or 0, tr("Forecast {height}", height=seen.forecast), WHITE
            )
        if seen.grants and seen.grants.deals and (deal := seen.grants.deals[0]):
            yield Words(
                tr("In truth it is severe.") if deal.harm.severe else tr("In truth it is mild."),
                300,
                156,
                21,
                AMBER,
                "midleft",
            )

    def _moment(self, seen: Observation) -> Moment:
        before, last, age = self._before, seen.last, self._age if self._before else 1e9
        over, sunk = seen.forecast is None, not seen.city.dry
        ending = (age - _TIDE_SECONDS) if over else 0
        sea, dike = float(self._ebb(seen)), float(seen.city.dike)
        flooded, storm = float(DISTRICTS - seen.city.dry), self._storm(seen)
        if before and last:
            crest = last.height + last.gate * self._numbers.gate_surge
            rising = eased(self._ebb(before), crest, age / _CREST_AT)
            sea = eased(rising, crest if sunk else sea, (age - 2) / 0.8)
            dike = eased(eased(before.city.dike, last.dike, age / 0.7), dike, (age - 2) / 0.8)
            flooded = eased(DISTRICTS - before.city.dry, flooded, (age - _CREST_AT + 0.2) / 1.6)
            storm = eased(self._storm(before), storm, age / _TIDE_SECONDS)
        sinking = min(max(ending / (BELL_SECONDS - 2), 0), 1) * sunk
        sea, dike = eased(sea, SUNK, sinking), eased(dike, min(dike, SUNK - 12), 1.5 * sinking)
        plan = self._plan if self.playing else self._orders or Plan()
        idle = resting(plan, before or seen) if self.playing else 0
        if ending > 0:  # the work is done; at dawn the gate opens, and all come out
            plan, idle = Plan(gate=not sunk), seen.city.workers * (not sunk)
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
        return max(
            6,
            min(usual_height(min(seen.tick, TIDES - 1), self._numbers), seen.city.dike + 4) - _EBB,
        )

    def _storm(self, seen: Observation) -> float:
        """The weather follows the forecast, and clears for the ending."""
        if seen.forecast is None:
            return 0
        return min(max((seen.forecast - usual_height(seen.tick, self._numbers) + 2) / 8, 0), 1)

    def _length(self, seen: Observation) -> float:
        ending = _DAWN_SECONDS if seen.city.dry else BELL_SECONDS
        return _TIDE_SECONDS + ending * (seen.forecast is None)

    def _soundtrack(self, seen: Observation) -> list[tuple[float, str]]:
        assert seen.last
        sounds = [(0.0, "surf"), *[(0.4, "crack")] * any(harm.severe for harm in seen.last.harms)]
        sounds += [(_CREST_AT, "flood")] * bool(seen.last.flooded)
        if not seen.city.dry:
            tolls = range(round(BELL_SECONDS / _TOLL_EVERY))
            return sounds + [(_TIDE_SECONDS + n * _TOLL_EVERY, "toll") for n in tolls]
        last = seen.offer.voice if seen.offer else "dawn" if seen.forecast is None else None
        return sounds + ([(_TIDE_SECONDS, last)] if last else [])


def _footnote(lines: list[str], bottom: float, edge: tuple[int, int, int]) -> Iterator[Mark]:
    return _notice(lines, bottom - 26 * len(lines), edge)


def _notice(
    lines: list[str], top: float, edge: tuple[int, int, int], size: int = 22
) -> Iterator[Mark]:
    """Text cannot be measured here, so a wide character counts as two."""
    width = max(sum(1 + (ord(char) > 0x2E80) for char in line) for line in lines) * size * 0.37 + 30
    middle = 430 if top < PANELS_TOP else WIDTH / 2
    yield Box((middle - width / 2, top - 15, width, (size + 4) * len(lines) + 6), PANEL, 0.86, edge)
    yield from (
        Words(line, middle, top + (size + 4) * n - (22 - size) / 2, size, TEXT)
        for n, line in enumerate(lines)
    )
