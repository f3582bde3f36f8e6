"""What a tide did, what the next may bring, and what a plan says, in words."""

from msgspec.structs import asdict

from peip_app.translation import tr
from peip_games.keris.rules import Numbers, Observation, Plan
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import SURGES
from peip_games.keris.rules.observation import Aftermath
from peip_games.keris.rules.world import score


def surge_lines(tick: int, left: list[int] | None, numbers: Numbers) -> tuple[str, str]:
    if left is None:
        words = tr("This tide is {height}, plus a surge. Each comes once:")
    else:
        words = tr("This tide is {height}, plus a surge of those left:")
    figures = (f"{surge:+}".replace("-", "–") if surge else "0" for surge in left or SURGES)
    return words.format(height=usual_height(tick, numbers)), "  ".join(figures)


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
    if last.gate:
        sea = tr("Tide {number} reached {height} + gate {surge} = {sea}, against a dike of {dike}.")
    else:
        sea = tr("Tide {number} reached {height}, against a dike of {dike}.")
    height, surge, dike = last.height, numbers.gate_surge, last.dike
    sea = sea.format(number=seen.tick, height=height, surge=surge, sea=height + surge, dike=dike)
    outcome = flooding(last) if last.flooded else tr("The dike held.")
    if seen.forecast is not None and seen.city.dike < last.dike:
        outcome += " " + tr("Wear leaves the dike at {dike}.", dike=seen.city.dike)
    return [*misfortunes(last), sea, outcome]


def orders(plan: Plan) -> str:
    jobs = tr("Quarry {quarry}, farm {farm}, dike {dike}").format(**asdict(plan))
    parts = [jobs, tr("gate open") if plan.gate else tr("gate shut")]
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
