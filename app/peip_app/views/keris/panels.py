"""What a player plans with: the stores, the forecast, the orders, the stranger, and the preview."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from peip.scene import Area, Box, Colour, Group, Mark, Sprite, Text, holds
from peip_app.translation import tr
from peip_app.views.keris.draft import JOBS, resting
from peip_assets import palette
from peip_assets.palette import AMBER, BAD, GOOD, LINE, MUTED, PANEL, RAISED, TEXT, WARN, WHITE, mix
from peip_assets.ys.layout import DIKE_WIDTH, DIKE_X, HEIGHT, PANELS_TOP, WIDTH, level
from peip_games.keris.rules import TIDES, Numbers, Observation, Plan, work
from peip_games.keris.rules.city import floods
from peip_games.keris.rules.fate import severe_percent

_CARD_TOP, _CARD_HEIGHT, _JOB_WIDTH = PANELS_TOP + 8, 172, 136
_JOB_LEFT = {job: 8 + index * (_JOB_WIDTH + 8) for index, job in enumerate(JOBS)}
_STRANGER: Area = (196, 48, 456, 136)
BUTTONS: dict[str, Area] = {
    **{f"{job}_fewer": (left + 8, _CARD_TOP + 106, 56, 56) for job, left in _JOB_LEFT.items()},
    **{f"{job}_more": (left + 72, _CARD_TOP + 106, 56, 56) for job, left in _JOB_LEFT.items()},
    "gate": (440, _CARD_TOP, 196, 82),
    "hire": (440, _CARD_TOP + 90, 196, 82),
    "commit": (654, _CARD_TOP + 124, 288, 40),
    "take": (300, 142, 164, 32),
    "refuse": (476, 142, 164, 32),
}
NAMES = {
    "quarry": tr("Quarry"),
    "farm": tr("Farm"),
    "dike": tr("Dike"),
    "workers": tr("Workers"),
    "stone": tr("Stone"),
    "food": tr("Food"),
    "gold": tr("Gold"),
}
VOICES = {
    "warm": tr("The voice is warm."),
    "hesitant": tr("The voice is hesitant."),
    "hollow": tr("The voice is hollow."),
}
_GIFTS = {
    "wall": tr("“Let me raise your dike by {count} ells.”"),
    "gold": tr("“Here are {count} pieces of gold.”"),
    "grain": tr("“I have {count} sacks of food to spare.”"),
}


def stores(seen: Observation) -> Iterator[Mark]:
    yield Box((0, 0, WIDTH, 38), palette.BACKDROP, 0.72)
    tide = tr("Tide {number} of {count}", number=min(seen.tick + 1, TIDES), count=TIDES)
    yield Text(tide, 14, 20, 28, AMBER, "left")
    for index, name in enumerate(("workers", "stone", "food", "gold", "dike")):
        x = 186 + index * 124
        yield Sprite(f"token-{name}", x, 19)
        yield Text(f"{NAMES[name]} {getattr(seen.city, name)}", x + 16, 20, 21, TEXT, "left")
    yield Text(tr("Dry districts {count}", count=seen.city.dry), WIDTH - 14, 20, 21, TEXT, "right")
    if seen.debts:
        debts = tr("Gifts still to be paid for: {count}", count=seen.debts)
        yield Text(debts, WIDTH - 14, 102, 19, WARN, "right")


def outlook(lines: tuple[str, str]) -> Iterator[Mark]:
    yield Box((660, 44, 294, 44), PANEL, 0.8, LINE)
    yield Text(lines[0], 807, 57, 17, MUTED)
    yield Text(lines[1], 807, 76, 18, TEXT)


def gauge(ells: int, words: str, colour: Colour) -> Iterator[Mark]:
    """A dashed line over the sea."""
    y = level(ells)
    for x in range(DIKE_X + 38, WIDTH, 15):
        yield Box((x - 1, y - 2, 11, 4), palette.INK, 0.6)
        yield Box((x, y - 1, 9, 2), colour)
    yield Box((WIDTH - 186, y - 28, 180, 23), PANEL, 0.95, colour)
    yield Text(words, WIDTH - 96, y - 16, 19, colour)


@dataclass(frozen=True)
class PlanPanels:
    seen: Observation
    numbers: Numbers
    plan: Plan
    captions: Mapping[str, str]
    pointer: tuple[float, float]

    def marks(self) -> Iterator[Mark]:
        yield from self._forecast()
        yield Box((0, PANELS_TOP, WIDTH, HEIGHT - PANELS_TOP), palette.BACKDROP)
        for job in JOBS:
            yield from self._job(job)
        yield from self._gate_and_hire()
        yield from self._preview()
        yield from self.stranger(answering=True)

    def districts_at_risk(self) -> int:
        """If the forecast is right."""
        seen, plan = self.seen, self.plan
        dike = work(seen.city, seen.offer, plan, self.numbers).dike
        return min(floods(dike, seen.forecast or 0, plan.gate, self.numbers), seen.city.dry)

    def stranger(self, answering: bool) -> Iterator[Mark]:
        if (offer := self.seen.offer) is None:
            return
        numbers = self.numbers
        yield Box(_STRANGER, PANEL, 0.93, LINE)
        glow = Sprite("glow-violet" if offer.voice == "hollow" else "glow-gold", 250, 120, 0.4)
        yield Group((glow,), clip=_STRANGER)
        yield Sprite(f"stranger-{offer.voice}", 244, 120)
        yield Text(_GIFTS[offer.gift].format(count=offer.amount), 300, 65, 23, TEXT, "left")
        yield Text(VOICES[offer.voice], 300, 87, 21, AMBER, "left")
        mild = tr("Harm follows within 3 tides. Mild: dike –{ells}.", ells=numbers.mild_crack)
        severe = tr(
            "Severe ({percent}%): dike –{ells}, or {count} workers leave.",
            percent=severe_percent(offer.voice, numbers),
            ells=numbers.severe_crack,
            count=numbers.severe_exodus,
        )
        yield Text(mild, 300, 109, 19, MUTED, "left")
        yield Text(severe, 300, 127, 19, MUTED, "left")
        if answering:
            for control, caption in ("take", tr("Take it")), ("refuse", tr("Refuse")):
                yield from self._button(control, caption, on=self.plan.deal == control)

    @property
    def _sea(self) -> int:
        """What the forecast would press on the dike."""
        return (self.seen.forecast or 0) + (self.numbers.gate_surge if self.plan.gate else 0)

    def _forecast(self) -> Iterator[Mark]:
        seen, forecast = self.seen, self.seen.forecast or 0
        planned = work(seen.city, seen.offer, self.plan, self.numbers).dike
        rise = level(seen.city.dike) - level(planned)
        yield Box((DIKE_X - DIKE_WIDTH / 2, level(planned), DIKE_WIDTH, rise), AMBER, 0.5)
        words = tr("Forecast {height}", height=forecast)
        if self.plan.gate:
            surge = self.numbers.gate_surge
            words = tr("Forecast {height} + gate {surge}", height=forecast, surge=surge)
        yield from gauge(self._sea, words, BAD if self._sea > planned else WHITE)

    def _job(self, job: str) -> Iterator[Mark]:
        numbers, middle = self.numbers, _JOB_LEFT[job] + _JOB_WIDTH / 2
        does = {
            "quarry": tr("each cuts {count} stone", count=numbers.quarry_yield),
            "farm": tr("each grows {count} food", count=numbers.farm_yield),
            "dike": tr("each lays {count} stone", count=numbers.mason_rate),
        }
        yield Box((_JOB_LEFT[job], _CARD_TOP, _JOB_WIDTH, _CARD_HEIGHT), PANEL, 1, LINE)
        yield Text(NAMES[job], middle, _CARD_TOP + 19, 25)
        yield Text(does[job], middle, _CARD_TOP + 41, 17, MUTED)
        yield Sprite(f"{job}-0", middle - 30, _CARD_TOP + 88)
        yield Text(str(getattr(self.plan, job)), middle + 12, _CARD_TOP + 77, 52, AMBER)
        for way, sign in (("fewer", "–"), ("more", "+")):
            left, top, width, _ = area = BUTTONS[f"{job}_{way}"]
            yield self._plate(area)
            yield Text(sign, left + width / 2, top + 20, 38)
            yield Text(self.captions[f"{job}_{way}"], left + width / 2, top + 44, 16, MUTED)

    def _gate_and_hire(self) -> Iterator[Mark]:
        numbers, plan = self.numbers, self.plan
        gate = tr("Sea gate: open") if plan.gate else tr("Sea gate: shut")
        terms = tr("Open: +{gold} gold, sea +{surge}", gold=numbers.trade, surge=numbers.gate_surge)
        yield from self._button("gate", gate, plan.gate, terms)
        hire = tr("Hiring a worker") if plan.hire else tr("Hire a worker")
        cost = tr("{gold} gold, from next tide", gold=numbers.wage)
        yield from self._button("hire", hire, plan.hire, cost, enabled=self.seen.can_hire)

    def _preview(self) -> Iterator[Mark]:
        seen, numbers, plan = self.seen, self.numbers, self.plan
        after = work(seen.city, seen.offer, plan, numbers)
        yield Box((644, _CARD_TOP, 308, _CARD_HEIGHT), PANEL, 1, LINE)
        wear = tr("each tide wears the dike by {count}", count=numbers.wear)
        yield Text(wear, 942, _CARD_TOP + 16, 16, MUTED, "right")
        yield Text(tr("This plan gives"), 656, _CARD_TOP + 16, 18, MUTED, "left")
        for index, name in enumerate(("dike", "stone", "food", "gold")):
            x, now, then = 666 + index * 73, getattr(seen.city, name), getattr(after, name)
            yield Sprite(f"token-{name}", x, _CARD_TOP + 44)
            colour = GOOD if then > now else WARN if then < now else TEXT
            yield Text(str(then), x + 15, _CARD_TOP + 45, 26, colour, "left")
        spare = after.dike - self._sea
        if lost := self.districts_at_risk():
            sea = tr("As forecast, districts flood: {count}", count=lost), BAD
        else:
            sea = tr("As forecast, it holds by {count}", count=spare), GOOD if spare > 2 else WARN
        if starved := seen.city.workers + int(plan.hire) - after.workers:
            folk = tr("Too little food: {count} will leave", count=starved), BAD
        elif idle := resting(plan, seen):
            folk = tr("Workers with no job: {count}", count=idle), WARN
        else:
            folk = tr("The city eats {count}. Gold buys any lack.", count=numbers.appetite), MUTED
        for line, (words, colour) in enumerate((sea, folk)):
            yield Text(words, 656, _CARD_TOP + 78 + 24 * line, 20, colour, "left")
        left, top, width, height = area = BUTTONS["commit"]
        yield Box(area, mix(AMBER, WHITE, 0.3) if holds(area, *self.pointer) else AMBER, 1, AMBER)
        words = f"{tr('Face the tide')}  ({self.captions['commit']})"
        yield Text(words, left + width / 2, top + height / 2, 25, palette.INK)

    def _button(
        self, control: str, caption: str, on: bool, note: str = "", enabled: bool = True
    ) -> Iterator[Mark]:
        left, top, width, height = area = BUTTONS[control]
        yield self._plate(area, on) if enabled else Box(area, PANEL, 1, RAISED)
        colour = AMBER if on else TEXT if enabled else MUTED
        x, y = left + width / 2, top + height / 2
        yield Text(f"{caption}  ({self.captions[control]})", x, y - 12 if note else y, 22, colour)
        if note:
            yield Text(note, x, y + 14, 18, MUTED)

    def _plate(self, area: Area, on: bool = False) -> Box:
        edge = AMBER if on else MUTED if holds(area, *self.pointer) else LINE
        return Box(area, mix(RAISED, AMBER, 0.14) if on else RAISED, 1, edge)
