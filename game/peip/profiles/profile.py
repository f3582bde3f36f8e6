"""A profile, as the referee understands it."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from peip.agent import Limits
from peip.encoding import digest
from peip.privileges import Privileges

Mode = Literal["human-like", "open-cognition"]

_BODILY = ("reaction_limit", "reaction_tail", "apm_limit", "aim_noise", "attention_limit")


class Profile(Struct, frozen=True, kw_only=True):
    id: str
    version: str = "1"
    grants: frozenset[str] = frozenset()
    handicap: dict[str, int] = {}  # the size of each Type 1 grant
    limits: Limits = Limits()
    privileged_teacher_allowed: bool = True

    @property
    def hash(self) -> str:
        """Of what it permits. Defaults are left out, so a key added later changes no old hash."""
        permits: dict[str, object] = {**self.set_limits, **dict.fromkeys(self.grants, True)}
        permits |= self.handicap
        if not self.privileged_teacher_allowed:
            permits["privileged_teacher_allowed"] = False
        return digest(permits)

    @property
    def privileges(self) -> Privileges:
        return Privileges(self.grants, self.handicap)

    @property
    def set_limits(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self.limits).items() if value is not None}

    @property
    def mode(self) -> Mode:
        limited = self.set_limits.keys() & {*_BODILY, "memory_limit"}
        return "human-like" if limited else "open-cognition"
