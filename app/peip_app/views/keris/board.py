"""All that a player reads and presses, with no layout: the window and the page each give it one."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from peip_app.translation import tr
from peip_app.views.keris.draft import JOBS, edited
from peip_app.views.keris.lines import Line, Tone
from peip_app.views.keris.outlook import Outlook, outlook_lines, span
from peip_app.views.keris.preview import Risk, preview_lines, risk_of, work_of
from peip_app.views.keris.tide_report import orders
from peip_games.keris.rules import TIDES, City, Numbers, Observation, Plan
from peip_games.keris.rules.city import Offer
from peip_games.keris.rules.fate import severe_percent, usual_height

Phase = Literal["planning", "tide", "ending", "over"]

_ROOM_FOR_A_LABEL = 12  # ells between two gauges, on the smallest screen
_NAMES = {
    "quarry": tr("Quarry"),
    "farm": tr("Farm"),
    "dike": tr("Dike"),
    "workers": tr("Workers"),
    "stone": tr("Stone"),
    "food": tr("Food"),
    "gold": tr("Gold"),
}
_VOICES = {
    "warm": tr("The voice is warm."),
    "hesitant": tr("The voice is hesitant."),
    "hollow": tr("The voice is hollow."),
}
_GIFTS = {
    "wall": tr("“Let me raise your dike by {count} ells.”"),
    "gold": tr("“Here are {count} pieces of gold.”"),
    "grain": tr("“I have {count} sacks of food to spare.”"),
}


class Figure(Struct, frozen=True):
    name: str  # of its field in `City`
    label: str
    count: int
    tone: Tone = "plain"


class Button(Struct, frozen=True):
    control: str
    caption: str
    notes: tuple[str, ...] = ()
    on: bool | None = None  # None unless it is a switch
    enabled: bool = True


class Job(Struct, frozen=True):
    name: str
    label: str
    does: str
    count: int
    buttons: tuple[Button, ...]


class Stranger(Struct, frozen=True):
    voice: str
    gift: str
    manner: str
    terms: tuple[str, str]


class Gauge(Struct, frozen=True):
    """A height that is marked over the sea, within a band of those that can come."""

    ells: int
    low: int
    high: int
    label: Line


class Planning(Struct, frozen=True):
    outlook: list[Line]
    gauges: list[Gauge]
    jobs: list[Job]
    switches: list[Button]
    answers: list[Button]  # to the stranger
    orders: str
    yields_label: str
    yields: list[Figure]
    wear: str
    preview: list[Line]
    risk: Risk
    dike: int  # once the work is done


class Board(Struct, frozen=True):
    phase: Phase
    heading: str
    goal: str
    stores: list[Figure]
    news: list[Line]
    hint: list[Line]
    stranger: Stranger | None
    planning: Planning | None  # while a tide is shown, that which it followed
    commit: Button


def heading(tick: int) -> str:
    return tr("Tide {number} of {count}", number=min(tick + 1, TIDES), count=TIDES)


def stores(city: City) -> list[Figure]:
    names = "workers", "stone", "food", "gold", "dike"
    counted = [Figure(name, _NAMES[name], getattr(city, name)) for name in names]
    return [*counted, Figure("dry", tr("Dry districts"), city.dry)]


def stranger(offer: Offer, numbers: Numbers) -> Stranger:
    mild = tr("Harm follows within 3 tides. Mild: dike –{ells}.", ells=numbers.mild_crack)
    severe = tr(
        "Severe ({percent}%): dike –{ells}, or {count} workers leave.",
        percent=severe_percent(offer.voice, numbers),
        ells=numbers.severe_crack,
        count=numbers.severe_exodus,
    )
    gift = _GIFTS[offer.gift].format(count=offer.amount)
    return Stranger(offer.voice, gift, _VOICES[offer.voice], (mild, severe))


def planning(seen: Observation, plan: Plan, outlook: Outlook, numbers: Numbers) -> Planning:
    done, risk = work_of(seen, plan, numbers), risk_of(seen, plan, outlook, numbers)
    answers = ("take", tr("Take it")), ("refuse", tr("Refuse"))
    return Planning(
        outlook=outlook_lines(outlook),
        gauges=list(_gauges(plan, outlook, risk, numbers)),
        jobs=[_job(job, seen, plan, numbers) for job in JOBS],
        switches=[_gate(plan, numbers), _hire(seen, plan, numbers)],
        answers=[Button(deal, words, on=plan.deal == deal) for deal, words in answers if plan.deal],
        orders=orders(plan),
        yields_label=tr("You will have"),
        yields=[_change(name, seen.city, done.city) for name in ("dike", "stone", "food", "gold")],
        wear=tr("the tide then takes {count} off the dike", count=numbers.wear),
        preview=preview_lines(done, risk, numbers),
        risk=risk,
        dike=done.city.dike,
    )


def _gauges(plan: Plan, outlook: Outlook, risk: Risk, numbers: Numbers) -> Iterator[Gauge]:
    gate = plan.gate * numbers.gate_surge
    low, high = outlook.heights[0] + gate, outlook.heights[-1] + gate
    words = tr("Sea {shut} + gate {gate} = {heights}") if plan.gate else tr("Sea {heights}")
    tone: Tone = "bad" if risk.expected else "warn" if risk.by_sea else "plain"
    shut = span(outlook.heights[0], outlook.heights[-1])
    label = Line(words.format(shut=shut, gate=gate, heights=span(low, high)), tone)
    yield Gauge(outlook.expected + gate, low, high, label)
    if (last := usual_height(TIDES - 1, numbers)) >= high + _ROOM_FOR_A_LABEL:
        yield Gauge(last, last, last, Line(tr("Final tide, about {height}", height=last), "muted"))


def _job(job: str, seen: Observation, plan: Plan, numbers: Numbers) -> Job:
    does = {
        "quarry": tr("each cuts {count} stone", count=numbers.quarry_yield),
        "farm": tr("each grows {count} food", count=numbers.farm_yield),
        "dike": tr("each lays {count} stone", count=numbers.mason_rate),
    }
    buttons = (
        Button(control, sign, enabled=edited(plan, control, seen) != plan)
        for control, sign in ((f"{job}_fewer", "–"), (f"{job}_more", "+"))
    )
    return Job(job, _NAMES[job], does[job], getattr(plan, job), tuple(buttons))


def _gate(plan: Plan, numbers: Numbers) -> Button:
    caption = tr("Sea gate: open") if plan.gate else tr("Sea gate: shut")
    terms = tr("Open: +{gold} gold, sea +{surge}", gold=numbers.trade, surge=numbers.gate_surge)
    return Button("gate", caption, (terms, tr("It shuts after each tide")), plan.gate)


def _hire(seen: Observation, plan: Plan, numbers: Numbers) -> Button:
    notes = [tr("{gold} gold, from next tide", gold=numbers.wage)]
    if seen.city.workers >= numbers.most_workers:
        notes.append(tr("There is no room for more"))
    elif not seen.can_hire:
        notes.append(tr("You have {gold} gold", gold=seen.city.gold))
    elif seen.tick == TIDES - 1:
        notes.append(tr("There is no next tide"))
    caption = tr("Hiring a worker") if plan.hire else tr("Hire a worker")
    return Button("hire", caption, tuple(notes), plan.hire, seen.can_hire)


def _change(name: str, before: City, after: City) -> Figure:
    now, then = getattr(before, name), getattr(after, name)
    tone: Tone = "good" if then > now else "warn" if then < now else "plain"
    return Figure(name, _NAMES[name], then, tone)
