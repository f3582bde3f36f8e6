"""What a person is told of the agents in their match. In a blind round it gives nothing away."""

from collections import Counter

from peip.profiles.grants import privilege_types
from peip.profiles.loading import built_in_profiles
from peip.referee.observation_firewall import is_native
from peip.referee.player import Seat
from peip.registry import built_in_agents
from peip_app.descriptions import (
    CLOCKS,
    MODES,
    describe_limits,
    describe_privileges,
    privilege,
    short_name,
)
from peip_app.translation import tr
from peip_lab.live.plan import Plan


def opponents_name(plan: Plan) -> str:
    if plan.purpose.blind:
        return tr("Mystery")
    if plan.guests:
        return tr("Guest")
    return tr(", ").join(dict.fromkeys(short_name(seat.player.name) for seat in plan.agents))


def privilege_notice(plan: Plan) -> str:
    notices = (
        tr("{name} is privileged.", name=short_name(seat.player.name))
        + f"\n{describe_privileges(seat.profile, plan.game)}"
        for seat in plan.agents
        if seat.profile.grants and not plan.purpose.blind
    )
    return "\n".join(dict.fromkeys(notices))


def describe_opponents(plan: Plan) -> tuple[str, str]:
    """In a few words, and in full."""
    if plan.purpose.blind:
        few = f"{tr('Mystery')} ({tr('fair, or an oracle?')})"
        return f" {tr('vs')}  {few}", describe_limits(plan.agents[0].profile, plan.game)
    if plan.guests:
        return f" {tr('vs')}  {tr('Guest')} ({privilege([])})", ""
    counts = Counter(_in_brief(plan, seat) for seat in plan.agents)
    few = tr(", ").join(f"{count} × {who}" if count > 1 else who for who, count in counts.items())
    full = (
        f"{seat.player.name}, {seat.profile.id}. {describe_privileges(seat.profile, plan.game)} "
        f"{describe_limits(seat.profile, plan.game)}"
        for seat in plan.agents
    )
    return f" {tr('vs')}  {few}", "\n".join(dict.fromkeys(full))


def _in_brief(plan: Plan, seat: Seat) -> str:
    player, profile = seat.player, seat.profile
    terms = [privilege(privilege_types(profile, plan.game))]
    if profile.grants:
        terms.append(tr("privileged"))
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
