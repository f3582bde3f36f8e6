"""What a tide did, and what a plan says, in words."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict

from peip_app.translation import tr
from peip_app.views.keris.draft import carried_over
from peip_app.views.keris.lines import Line
from peip_app.views.keris.preview import work_of, worst_crack
from peip_games.keris.rules import Numbers, Observation, Plan
from peip_games.keris.rules.observation import Aftermath
from peip_games.keris.rules.world import score


class Played(Struct, frozen=True):
    """A plan, and what was seen when it was made."""

    seen: Observation
    plan: Plan


def misfortunes(last: Aftermath) -> list[str]:
    lines = [
        tr("The stranger's price: the dike cracks by {count}.", count=harm.size)
        if harm.kind == "crack"
        else tr("The stranger's price: {count} workers follow him away.", count=harm.size)
        for harm in last.harms
    ]
    if last.starved:
        lines.append(tr("Workers who left for want of food: {count}.", count=last.starved))
    return lines


def flooding(last: Aftermath) -> str:
    return tr("Districts flooded: {count}.", count=last.flooded)


def tide_report(seen: Observation, played: Played | None, numbers: Numbers) -> list[Line]:
    """With every figure that the outcome follows from. An onlooker has no `played`."""
    if (last := seen.last) is None:
        return []
    lines = [Line(words, "bad") for words in misfortunes(last)]
    lines += _of_the_sea(seen, last, numbers)
    if seen.forecast is None:
        return lines
    if played:
        lines += _of_the_work(played, numbers)
    if last.gate:
        gate = tr("The gate earned {gold} gold, and has shut again.", gold=numbers.trade)
        lines.append(Line(gate))
    if played and shares(plan := carried_over(played.plan, seen)) != shares(played.plan):
        lines.append(Line(tr("The workers are shared out anew. {shares}.", shares=shares(plan))))
    if seen.debts:
        debts = tr("Gifts still to be paid for: {count}. Each may crack the dike by {ells}.")
        lines.append(Line(debts.format(count=seen.debts, ells=worst_crack(numbers)), "warn"))
    return lines


def _of_the_sea(seen: Observation, last: Aftermath, numbers: Numbers) -> list[Line]:
    if last.gate:
        sea = tr("Tide {number} reached {height} + gate {surge} = {sea}, against a dike of {dike}.")
    else:
        sea = tr("Tide {number} reached {height}, against a dike of {dike}.")
    height, surge, dike = last.height, numbers.gate_surge, last.dike
    sea = sea.format(number=seen.tick, height=height, surge=surge, sea=height + surge, dike=dike)
    outcome = [flooding(last) if last.flooded else tr("The dike held.")]
    if last.flooded and seen.city.dry and seen.city.workers:
        outcome.append(tr("Workers lost with them: {count}.", count=last.flooded))
    elif last.flooded and seen.city.dry:
        outcome.append(tr("No worker is left."))
    if seen.forecast is not None and seen.city.dike < last.dike:
        outcome.append(tr("Wear leaves the dike at {dike}.", dike=seen.city.dike))
    return [Line(sea), Line(" ".join(outcome), "bad" if last.flooded else "good")]


def _of_the_work(played: Played, numbers: Numbers) -> Iterator[Line]:
    done = work_of(played.seen, played.plan, numbers)
    for count, words in (
        (done.without_stone, tr("Dike workers who stood idle for want of stone: {count}.")),
        (done.without_job, tr("Workers who had no job: {count}.")),
        (done.gold_for_food, tr("Food ran short, and {count} gold went on buying more.")),
    ):
        if count:
            yield Line(words.format(count=count), "warn")
    if played.plan.hire:
        yield Line(tr("A new worker has come, for {gold} gold.", gold=numbers.wage), "good")


def shares(plan: Plan) -> str:
    return tr("Quarry {quarry}, farm {farm}, dike {dike}").format(**asdict(plan))


def orders(plan: Plan) -> str:
    parts = [shares(plan), tr("gate open") if plan.gate else tr("gate shut")]
    if plan.hire:
        parts.append(tr("hire"))
    if plan.deal:
        parts.append(tr("take the gift") if plan.deal == "take" else tr("refuse the gift"))
    return tr(", ").join(parts)


def summary(seen: Observation) -> str:
    y = score(seen.tick, seen.city.dry)
    if not seen.city.dry:
        return tr("Kêr-Is sank at tide {tide}. Score {score}", tide=seen.tick, score=y)
    return tr("Dry districts: {count}. Score {score}", count=seen.city.dry, score=y)
