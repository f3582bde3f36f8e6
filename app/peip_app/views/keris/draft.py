"""The plan that a person is putting together, and its controls. It is always a legal one."""

from msgspec.structs import replace

from peip.view import Control
from peip_app.translation import tr
from peip_games.keris.rules import Observation, Plan

CONTROLS = (
    Control("quarry_more", tr("More to the quarry"), ("Q",)),
    Control("quarry_fewer", tr("Fewer to the quarry"), ("A",)),
    Control("farm_more", tr("More to the farm"), ("W",)),
    Control("farm_fewer", tr("Fewer to the farm"), ("S",)),
    Control("dike_more", tr("More to the dike"), ("E",)),
    Control("dike_fewer", tr("Fewer to the dike"), ("D",)),
    Control("gate", tr("Open or shut the gate"), ("G",)),
    Control("hire", tr("Hire a worker"), ("H",)),
    Control("take", tr("Take it"), ("Y",)),
    Control("refuse", tr("Refuse"), ("N",)),
    Control("commit", tr("Face the tide"), ("Space", "Return", "Enter")),
    Control("click", tr("Press a button"), ("Left click",)),
)
JOBS = ("quarry", "farm", "dike")
_FIRST = Plan(quarry=2, farm=4, dike=3)


def carried_over(plan: Plan | None, seen: Observation) -> Plan:
    """The last tide's shares, for the workers that there are now. The gate starts shut."""
    counts = {job: getattr(plan or _FIRST, job) for job in JOBS}
    while sum(counts.values()) > seen.city.workers:
        counts[max(counts, key=counts.__getitem__)] -= 1
    while sum(counts.values()) < seen.city.workers:
        counts[min(("quarry", "dike"), key=counts.__getitem__)] += 1
    return Plan(**counts, deal="refuse" if seen.offer else None)


def resting(plan: Plan, seen: Observation) -> int:
    return seen.city.workers - plan.quarry - plan.farm - plan.dike


def edited(plan: Plan, control: str, seen: Observation) -> Plan:
    """The same plan, if the control cannot change it."""
    job, _, way = control.partition("_")
    if job in JOBS:
        counts = {each: getattr(plan, each) for each in JOBS}
        if way == "more" and not resting(plan, seen):  # take one from the busiest of the others
            counts[max((each for each in JOBS if each != job), key=counts.__getitem__)] -= 1
        counts[job] += 1 if way == "more" else -1
        return plan if min(counts.values()) < 0 else replace(plan, **counts)
    if control == "gate":
        return replace(plan, gate=not plan.gate)
    if control == "hire" and seen.can_hire:
        return replace(plan, hire=not plan.hire)
    if control in ("take", "refuse") and seen.offer:
        return replace(plan, deal=control)
    return plan
