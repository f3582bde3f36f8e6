"""What the firewalls write down."""

from typing import Any, Literal

from msgspec import Struct

Ruling = Literal["passed", "withheld", "delayed", "rejected", "fizzled"]

Cause = Literal[
    "allow-list",  # an observation passed
    "grant",  # a kind of secret passed, by privilege
    "secret",  # a kind of secret was withheld
    "attention",  # things past the attention limit were withheld
    "filter",  # an observation passed with something taken out or blurred
    "dropped",  # a whole observation was withheld by a filter
    "busy",  # an observation was withheld from a player that was still thinking
    "legal",  # an action passed
    "reaction",  # an action was delayed
    "apm",  # an action was rejected, as by each cause below
    "compute",
    "turn",
    "form",
    "privilege",
    "rules",  # also why an action fizzles
]


class ActionRecord(Struct, kw_only=True, omit_defaults=True, gc=False):
    """One action from arrival to fate. It is still "delayed" if the match ended first."""

    seat: int
    observed: int  # the tick of the observation that it answers
    received: int
    effect: int | None = None  # the first tick that shows it; None if it was rejected
    ruling: Ruling
    cause: Cause
    reason: str = ""
    action: Any = None  # as the game got it; None if it could not be read
    intended: Any = None  # as it was sent, where aim noise changed it


class Verdict(Struct, frozen=True, gc=False):
    """One line of the firewall log. `detail` and `record` can betray what a seat is doing."""

    tick: int
    seat: int
    ruling: Ruling
    cause: Cause
    detail: str = ""
    record: ActionRecord | None = None
