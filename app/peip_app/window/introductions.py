"""What a person is told of the others in their match. In a blind round it gives nothing away."""

from collections import Counter
from collections.abc import Sequence

from peip.profiles.grants import privilege_types
from peip.profiles.loading import built_in_profiles
from peip.referee.observation_firewall import is_native
from peip.referee.player import Seat
from peip.registry import built_in_agents
from peip.teams import opponents_of
from peip_app.descriptions import (
    CLOCKS,
    MODES,
    describe_limits,
    describe_privileges,
    privilege,
    privilege_in_words,
    seat_names,
    short_name,
    we_and_they,
)
from peip_app.translation import tr
from peip_lab.live.plan import Plan


def awaited(plan: Plan) -> str:
    """Whom a match that cannot yet begin is said to be waiting for."""
    if plan.purpose.blind:
        return tr("Mystery")
    if plan.partners:
        return tr("the other players")
    if plan.guests:
        return tr("Guest")
    return tr(", ").join(dict.fromkeys(short_name(seat.player.name) for seat in plan.agents))


def teams_notice(plan: Plan) -> tuple[str, ...]:
    """A study does not name the partner, since it may ask how good they were."""
    if not (plan.partners and plan.purpose.casual):
        return ()
    return we_and_they(plan.game, seat_names(plan.seats, plan.game), plan.seat)


def privilege_notice(plan: Plan) -> str:
    partners = plan.partners
    notices = (
        tr(
            "{name} is privileged.",
            name=tr("Your partner") if index in partners else short_name(seat.player.name),
        )
        + f"\n{describe_privileges(seat.profile, plan.game)}"
        for index, seat in enumerate(plan.seats)
        if seat.profile.grants and not plan.purpose.blind
    )
    return "\n".join(dict.fromkeys(notices))


def describe_own_team(plan: Plan) -> tuple[str, str]:
    """In a few words, and in full."""
    few, full = _describe(plan, plan.partners)
    return " + ".join(filter(None, [tr("You"), few])), full


def describe_opponents(plan: Plan) -> tuple[str, str]:
    """In a few words, and in full."""
    if plan.purpose.blind:
        few = f"{tr('Mystery')} ({tr('fair, or told where you are?')})"
        return f" {tr('vs')}  {few}", describe_limits(plan.agents[0].profile, plan.game)
    few, full = _describe(plan, opponents_of(plan.game, plan.seat))
    return few and f" {tr('vs')}  {few}", full


def _describe(plan: Plan, numbers: Sequence[int]) -> tuple[str, str]:
    seats = [plan.seats[number] for number in numbers]
    counts = Counter(_in_brief(plan, seat) for seat in seats)
    joint = " + " if plan.partners else tr(", ")
    few = joint.join(f"{count} × {who}" if count > 1 else who for who, count in counts.items())
    full = (
        f"{seat.player.name}, {seat.profile.id}. {describe_privileges(seat.profile, plan.game)} "
        f"{describe_limits(seat.profile, plan.game)}"
        for seat in seats
        if seat.player.kind == "agent"
    )
    return few, "\n".join(dict.fromkeys(full))


def _in_brief(plan: Plan, seat: Seat) -> str:
    player, profile = seat.player, seat.profile
    if player.kind == "person":
        return tr("Guest")
    types = privilege_types(profile, plan.game)
    terms = [f"{privilege(types)}: {privilege_in_words(types)}" if profile.grants else tr("fair")]
    terms.append(MODES[profile.mode])
    if profile.id not in built_in_profiles():
        terms.append(profile.id)
    if player.clock:
        terms.append(CLOCKS[player.clock])
    if not player.model and player.name not in built_in_agents(plan.game.name):
        terms.append(tr("confined") if player.isolation == "confined" else tr("unconfined"))
    if is_native(plan.game, profile):
        terms.append(tr("native rate"))
    return f"{short_name(player.name)} ({', '.join(terms)})"
