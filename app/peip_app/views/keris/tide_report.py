"""What a tide did, and what a plan says, in words."""

from peip_app.translation import tr
from peip_games.keris.rules import Numbers, Observation, Plan
from peip_games.keris.rules.observation import Aftermath
from peip_games.keris.rules.world import score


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


def tide_report(seen: Observation, numbers: Numbers) -> list[str]:
    """With every figure that the outcome follows from."""
    if (last := seen.last) is None:
        return []
    sea = (
        tr("Tide {number} reached {height} + gate {surge} = {sea}, against a dike of {dike}.")
        if last.gate
        else tr("Tide {number} reached {height}, against a dike of {dike}.")
    ).format(
        number=seen.tick,
        height=last.height,
        surge=numbers.gate_surge,
        sea=last.height + numbers.gate_surge,
        dike=last.dike,
    )
    outcome = flooding(last) if last.flooded else tr("The dike held.")
    if seen.forecast is not None and seen.city.dike < last.dike:
        outcome += " " + tr("Wear leaves the dike at {dike}.", dike=seen.city.dike)
    return [*misfortunes(last), sea, outcome]


def orders(plan: Plan) -> str:
    parts = [
        tr(
            "Quarry {quarry}, farm {farm}, dike {dike}",
            quarry=plan.quarry,
            farm=plan.farm,
            dike=plan.dike,
        )
    ]
    parts.append(tr("gate open") if plan.gate else tr("gate shut"))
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
