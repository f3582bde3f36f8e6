"""The agents in a participant's match: the opponent, and in a game of teams the partner."""

import re
from collections.abc import Mapping
from itertools import permutations
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from peip.game import AnyGame
from peip.profiles.profile import Profile
from peip.teams import partners_of

Role = Literal["opponent", "partner"]
# A role and its profile are spelt alike in a study's file and in the fields that are stored.
PROFILE_KEYS: Mapping[Role, str] = {"opponent": "profile", "partner": "partner_profile"}
_SEPARATOR = r"[/\\]"


class NamedAgent(Struct, frozen=True):
    """A condition may give only its name, or only its profile."""

    name: str | None = None
    version: str = ""  # as it was when the study was frozen
    profile: Profile | None = None

    def changed_by(self, change: "NamedAgent") -> "NamedAgent":
        return replace(change if change.name else self, profile=change.profile or self.profile)

    @property
    def public_name(self) -> str | None:
        """Without the folders of its files, which could name the researcher."""
        if not self.name or not re.search(_SEPARATOR, self.name):
            return self.name
        command = self.name.removeprefix("cmd:")
        if command == self.name:
            return re.split(_SEPARATOR, self.name)[-1]
        words = re.findall(r"""(?:'[^']*'|"[^"]*"|\S)+""", command)
        return "cmd:" + " ".join(re.split(_SEPARATOR, word)[-1].strip("'\"") for word in words)

    @property
    def in_words(self) -> str:
        return f"{self.public_name} {self.version} under {self.profile and self.profile.id}"


class NamesAgents(Struct, frozen=True):
    """Reads and writes by role what a subclass stores as three fields for each."""

    def agent(self, role: Role) -> NamedAgent:
        return NamedAgent(*(getattr(self, field) for field in _fields(role)))

    @property
    def agents(self) -> dict[Role, NamedAgent]:
        """Those of which it says anything."""
        return {role: each for role in PROFILE_KEYS if (each := self.agent(role)) != NamedAgent()}

    def with_agents(self, agents: Mapping[Role, NamedAgent]) -> Self:
        changes = {
            field: value
            for role, each in agents.items()
            for field, value in zip(
                _fields(role), (each.name, each.version, each.profile), strict=True
            )
        }
        return replace(self, **changes)


def roles_in(game: AnyGame) -> list[Role]:
    found = {role_of(game, *pair) for pair in permutations(range(game.seats), 2)}
    return [role for role in PROFILE_KEYS if role in found]


def role_of(game: AnyGame, participant: int, other: int) -> Role:
    return "partner" if other in partners_of(game, participant) else "opponent"


def _fields(role: Role) -> tuple[str, str, str]:
    return role, f"{role}_version", PROFILE_KEYS[role]
