"""People and agents play one game through one interface. See docs/ for what is public."""

from typing import TYPE_CHECKING

from peip.agent import Agent, Briefing, Description, Limits, Thought
from peip.chance import Stream
from peip.disclosure import PUBLIC, Disclosure
from peip.errors import BadInput
from peip.game import Game, Observation
from peip.instruments import Instruments
from peip.privileges import Grant, Privileges, PrivilegeType
from peip.rulebook import CheckQuestion, Rulebook, RuleSection

if TYPE_CHECKING:
    from peip.api import load_replay, run_audit, run_match

__all__ = [
    "PUBLIC",
    "Agent",
    "BadInput",
    "Briefing",
    "CheckQuestion",
    "Description",
    "Disclosure",
    "Game",
    "Grant",
    "Instruments",
    "Limits",
    "Observation",
    "PrivilegeType",
    "Privileges",
    "RuleSection",
    "Rulebook",
    "Stream",
    "Thought",
    "load_replay",
    "run_audit",
    "run_match",
]


def __getattr__(name: str) -> object:
    """The calls are imported on first use, so that an agent starts without the referee."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from peip import api

    return getattr(api, name)
