"""What a tide did, and what a plan says, in words."""

from peip_app.words import tr
from peip_games.keris.rules import Observation, Plan
from peip_games.keris.rules.observation import Aftermath
from peip_games.keris.rules.world import score


def tidings(last: Aftermath) -> list[str]:
    lines = [
        tr("The stranger's price: the dike cracks by {count}.", count=harm.size)
        if harm.kind == "crack"
        else tr("The stranger's price: {count} workers follow him away.", count=harm.size)
        for harm in last.harms
    ]
    if last.starved:
        lines.append(tr("Workers who left for want of food: {count}.", count=last.starved))
    height = (
        tr("The tide reached {height}", height=last.height) + tr(", with the gate open") * last.gate
    )
    if last.flooded:
        return [*lines, height + tr(". Districts flooded: {count}.", count=last.flooded)]
    return [*lines, height + tr(". The dike held.")]


def orders(plan: Plan) -> str:
    parts = [
        tr(
            "Quarry {quarry}, farm {farm}, dike {dike}",
            quarry=plan.quarry,
            farm=plan.farm,
            dike=plan.dike,
        )
    ]
    parts += [tr("gate open") if plan.gate else tr("gate shut"), *[tr("hire")] * plan.hire]
    parts += [tr("take the gift") if plan.deal == "take" else tr("refuse the gift")] * bool(
        plan.deal
    )
    return tr(", ").join(parts)


def summary(seen: Observation) -> str:
    y = score(seen.tick, seen.city.dry)
    if not seen.city.dry:
        return tr("Kêr-Is sank at tide {tide}. Score {score}", tide=seen.tick, score=y)
    return tr("Dry districts: {count}. Score {score}", count=seen.city.dry, score=y)
