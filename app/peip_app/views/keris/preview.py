"""What a plan will do, as far as the public rules can tell before the tide."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from peip_app.translation import tr
from peip_app.views.keris.draft import resting
from peip_app.views.keris.lines import Line
from peip_app.views.keris.outlook import Outlook
from peip_games.keris.rules import City, Numbers, Observation, Plan, work
from peip_games.keris.rules.city import floods


class Work(Struct, frozen=True):
    """The part of a tide that chance has no hand in."""

    city: City
    without_stone: int  # workers on the dike
    without_job: int
    gold_for_food: int
    starved: int


class Risk(Struct, frozen=True):
    """Districts that flood."""

    expected: int
    by_sea: int  # at the highest that it can be
    worst: int  # and if every harm that is owed cracks the dike first
    spare: int  # ells of dike over the expected sea


def work_of(seen: Observation, plan: Plan, numbers: Numbers) -> Work:
    after = work(seen.city, seen.offer, plan, numbers)
    laid = work(seen.city, seen.offer, replace(plan, dike=0), numbers).stone - after.stone
    unfed = work(seen.city, seen.offer, plan, replace(numbers, appetite=0))
    return Work(
        after,
        without_stone=plan.dike - ceil(laid / numbers.mason_rate),
        without_job=resting(plan, seen),
        gold_for_food=unfed.gold - after.gold,
        starved=unfed.workers - after.workers,
    )


def worst_crack(numbers: Numbers) -> int:
    return max(numbers.mild_crack, numbers.severe_crack)


def risk_of(seen: Observation, plan: Plan, outlook: Outlook, numbers: Numbers) -> Risk:
    def lost(dike: int, height: int) -> int:
        doomed = seen.tick + 1 == numbers.doomed_tide
        return min(floods(dike, height, plan.gate, numbers) + doomed, seen.city.dry)

    dike, highest = work(seen.city, seen.offer, plan, numbers).dike, outlook.heights[-1]
    return Risk(
        expected=lost(dike, outlook.expected),
        by_sea=lost(dike, highest),
        worst=lost(max(0, dike - seen.debts * worst_crack(numbers)), highest),
        spare=dike - outlook.expected - plan.gate * numbers.gate_surge,
    )


def preview_lines(done: Work, risk: Risk, numbers: Numbers) -> list[Line]:
    """Four at most, which is what the window has room for."""
    return [*_of_the_sea(risk, done.city.dry), _of_food(done, numbers), *_of_idleness(done)]


def _of_the_sea(risk: Risk, dry: int) -> list[Line]:
    if not risk.worst:
        return [Line(tr("The dike holds, whatever the surge."), "good")]
    if risk.expected:
        likely = Line(tr("As forecast, districts flood: {count}", count=risk.expected), "bad")
    elif risk.by_sea:
        likely = Line(tr("As forecast, it holds by {count}", count=risk.spare), "warn")
    else:
        likely = Line(tr("It holds, unless a gift's harm cracks it."), "warn")
    if risk.worst == dry:
        return [likely, Line(tr("At worst, the city sinks."), likely.tone)]
    worst = tr("At worst, districts lost: {count}, workers lost: {count}", count=risk.worst)
    return [likely, Line(worst, likely.tone)]


def _of_food(done: Work, numbers: Numbers) -> Line:
    gold, count = done.gold_for_food, done.starved
    if gold and count:
        words = tr("Too little food: –{gold} gold, and {count} will leave", gold=gold, count=count)
        return Line(words, "bad")
    if count:
        return Line(tr("Too little food: {count} will leave", count=count), "bad")
    if gold:
        return Line(tr("Too little food: {gold} gold buys the rest", gold=gold), "warn")
    return Line(tr("The city eats {count}. Gold buys any lack.", count=numbers.appetite), "muted")


def _of_idleness(done: Work) -> list[Line]:
    masons, others = done.without_stone, done.without_job
    if masons and others:
        words = tr("Idle: {masons} with no stone, {count} with no job", masons=masons, count=others)
    elif masons:
        words = tr("Dike workers with no stone to lay: {count}", count=masons)
    elif others:
        words = tr("Workers with no job: {count}", count=others)
    else:
        return []
    return [Line(words, "warn")]
