"""How a seat is named, alike in the window and on the command line."""

import re
from collections.abc import Sequence

from peip.errors import printable
from peip.players.child import ChildAgent
from peip.profiles.profile import Mode, Profile
from peip.records.result import SeatResult

_SHORT_NAME = 24
MODES: dict[Mode, str] = {"human-like": "Human-Like", "open-cognition": "Open-Cognition"}


def privilege(types: Sequence[int]) -> str:
    return "Type " + ("+".join(map(str, types)) or "0")


def describe_profile(profile: Profile) -> str:
    """What an opponent under this profile gets, in a sentence or two."""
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
    gets = (
        "Privileged: the engine tells it what is hidden from you."
        if profile.grants
        else "Sees and does only what you can."
    )
    return f"{gets} " + (f"Held to {', '.join(held)}." if held else "No limit on its speed or aim.")


def short_name(agent: str) -> str:
    """An outside agent's name with no folders, interpreter or module, for where room is tight."""
    if agent.startswith("cmd:"):
        words = agent.removeprefix("cmd:").split()
        agent = next((word for word in words[1:] if "." in word), words[0] if words else agent)
    return printable(re.split(r"[:/\\]", agent)[-1].strip("'\""), _SHORT_NAME)


def last_words(seat: SeatResult, agent: ChildAgent, lines: int = 30) -> str:
    """Why an agent forfeited, over the end of its log, where its own traceback will be."""
    said = [f"  {line}" for line in agent.log.last_lines(lines)]
    return "\n".join([f"{seat.player} forfeited: {seat.reason}", *said])
