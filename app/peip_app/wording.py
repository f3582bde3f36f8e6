"""How a seat is named, alike in the window and on the command line."""

import re
from collections.abc import Sequence

from peip.errors import printable
from peip.players.agent_log import AgentLog
from peip.profiles.profile import Mode, Profile

_SHORT_NAME = 24
MODES: dict[Mode, str] = {"human-like": "Human-Like", "open-cognition": "Open-Cognition"}

_GRANTS = {
    "head_start": "starts {} ahead",
    "extra_damage": "does {} more damage",
    "extra_speed": "moves {}% faster",
    "hidden_units": "sees through fog",
    "hidden_cooldowns": "reads your cooldowns",
    "hidden_items": "knows where everything lies",
    "direct_state_mutation": "can change the world at will",
    "bypass_cooldown": "has no cooldowns",
    "bypass_animation": "needs no wind-up",
    "future_events": "knows what is to come",
    "rng_seed": "reads the seed",
    "ignore_walls": "walks through walls",
    "ignore_carry_limit": "carries any amount",
}


def privilege(types: Sequence[int]) -> str:
    return "Type " + ("+".join(map(str, types)) or "0")


def describe_limits(profile: Profile) -> str:
    limits = profile.limits
    held = [
        text
        for value, text in (
            (limits.reaction_limit, f"{limits.reaction_limit} ms to react"),
            (limits.apm_limit, f"{limits.apm_limit} actions a minute"),
            (limits.aim_noise, "unsteady aim"),
            (limits.attention_limit, f"{limits.attention_limit} things in view at once"),
        )
        if value
    ]
    return f"Held to {', '.join(held)}." if held else "No limit on its speed, aim or attention."


def describe_privileges(profile: Profile) -> str:
    """What an opponent is told of a seat's privileges."""
    gets = [
        text.format(profile.handicap.get(grant))
        for grant, text in _GRANTS.items()
        if grant in profile.grants
    ]
    listed = ", ".join(gets) or "sees and does only what you can"
    return f"{privilege(profile.privilege_types)}: it {listed}."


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
