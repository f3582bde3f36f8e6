"""How a seat is named, alike in the window and on the command line."""

import re
from collections.abc import Sequence

from peip.errors import printable
from peip.players.agent_log import AgentLog
from peip.profiles.profile import Mode, Profile
from peip.referee.terms import Terms
from peip_app.translation import tr

_SHORT_NAME = 24
MODES: dict[Mode, str] = {"human-like": tr("Human-Like"), "open-cognition": tr("Open-Cognition")}
GRANTS = {
    "head_start": tr("starts {} ahead"),
    "extra_damage": tr("does {} more damage"),
    "extra_speed": tr("moves {}% faster"),
    "hidden_units": tr("sees through fog"),
    "hidden_cooldowns": tr("reads your cooldowns"),
    "hidden_items": tr("knows where everything lies"),
    "direct_state_mutation": tr("can change the world at will"),
    "bypass_cooldown": tr("has no cooldowns"),
    "bypass_animation": tr("needs no wind-up"),
    "future_events": tr("knows what is to come"),
    "rng_seed": tr("reads the seed"),
    "ignore_walls": tr("walks through walls"),
    "ignore_carry_limit": tr("carries any amount"),
}


def privilege(types: Sequence[int]) -> str:
    return tr("Type {types}", types="+".join(map(str, types)) or "0")


def describe_limits(profile: Profile) -> str:
    limits = profile.limits
    held = [
        text.format(value)
        for value, text in (
            (limits.reaction_limit, tr("{} ms to react")),
            (limits.apm_limit, tr("{} actions a minute")),
            (limits.aim_noise, tr("unsteady aim")),
            (limits.attention_limit, tr("{} things in view at once")),
        )
        if value
    ]
    if not held:
        return tr("No limit on its speed, aim or attention.")
    return tr("Held to {limits}.", limits=tr(", ").join(held))


def describe_privileges(profile: Profile) -> str:
    """What an opponent is told of a seat's privileges."""
    gets = [
        text.format(profile.handicap.get(grant))
        for grant, text in GRANTS.items()
        if grant in profile.grants
    ]
    listed = tr(", ").join(gets) or tr("sees and does only what you can")
    return tr("{type}: it {does}.", type=privilege(profile.privilege_types), does=listed)


def describe_terms(terms: Terms) -> tuple[str, str, str]:
    """Where each of the three levers stands."""
    reaction, apm, fog = terms.reaction_limit, terms.apm_limit, terms.fog
    unspoilt = tr("Fog: as usual") if fog is None else tr("Fog: lifted (Type 2)")
    return (
        tr("Reaction: {ms} ms", ms=f"{reaction:g}") if reaction else tr("Reaction: no limit"),
        tr("APM cap: {apm}", apm=f"{apm:g}") if apm else tr("APM cap: none"),
        tr("Fog: it sees {tiles} tiles", tiles=f"{fog:g}") if fog else unspoilt,
    )


def moment(tick: int, tick_rate: int | None) -> str:
    if not tick_rate:
        return tr("turn {turn}", turn=tick + 1)
    minutes, tenths = divmod(tick * 10 // tick_rate, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def short_name(agent: str) -> str:
    """An outside agent's name with no folders, interpreter or module, for where room is tight."""
    if agent.startswith("cmd:"):
        words = agent.removeprefix("cmd:").split()
        agent = next((word for word in words[1:] if "." in word), words[0] if words else agent)
    return printable(re.split(r"[:/\\]", agent)[-1].strip("'\""), _SHORT_NAME)


def marked_name(agent: str, types: Sequence[int]) -> str:
    """A short name that carries its privilege with it."""
    return short_name(agent) + (f" T{'+'.join(map(str, types))}" if types else "")


def last_words(trouble: str, log: AgentLog | None, lines: int = 30) -> str:
    """What went wrong with an agent, over the end of its log, where its own traceback will be."""
    said = [f"  {line}" for line in log.last_lines(lines)] if log else []
    return "\n".join([trouble, *said])
