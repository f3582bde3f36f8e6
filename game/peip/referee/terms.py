"""The part of a seat's terms that can be changed while a match runs."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from peip.game import AnyGame
from peip.privileges import PrivilegeType
from peip.profiles.grants import offered_grants
from peip.profiles.profile import Profile
from peip.referee.filters import Filter
from peip.referee.player import Seat

_Amount = Annotated[float, Meta(ge=0, le=1e6)]


class Terms(Struct, frozen=True):
    reaction_limit: _Amount | None
    apm_limit: _Amount | None
    fog: _Amount | None = None  # a level of the game's first perturbation; 0 reveals the present
    seat: int = 0
    # What `fog` came to. A replay holds these, so that it needs no guess at the starting terms.
    grants: frozenset[str] | None = None
    filters: tuple[Filter, ...] = ()

    @classmethod
    def of(cls, game: AnyGame, profile: Profile, seat: int = 0) -> "Terms":
        revealing = revealing_grants(game)
        lifted = revealing and revealing <= profile.grants
        limits = profile.limits
        return cls(limits.reaction_limit, limits.apm_limit, 0 if lifted else None, seat)

    def spelt_out(self, usual: Seat, game: AnyGame) -> "Terms":
        if self.grants is not None:
            return self
        grants, filters, revealing = usual.profile.grants, usual.filters, revealing_grants(game)
        if self.fog == 0:
            grants |= revealing
        elif revealing <= grants:
            grants -= revealing
        if self.fog:
            filters += (Filter(next(iter(game.instruments().perturbations), "fog"), self.fog),)
        return replace(self, grants=grants, filters=filters)

    def applied_to(self, usual: Seat, game: AnyGame) -> Seat:
        whole = self.spelt_out(usual, game)
        limits = replace(
            usual.profile.limits,
            reaction_limit=self.reaction_limit,
            reaction_tail=usual.profile.limits.reaction_tail if self.reaction_limit else None,
            apm_limit=self.apm_limit,
        )
        profile = replace(usual.profile, limits=limits, grants=whole.grants)
        return Seat(usual.player, profile, whole.filters)


def revealing_grants(game: AnyGame) -> frozenset[str]:
    return frozenset(offered_grants(game, PrivilegeType.INFORMATION))


def loosest(one: Profile, other: Profile) -> Profile:
    """A profile that permits all that either does, so that a match under both still verifies."""
    first, second = one.limits, other.limits
    caps = first.apm_limit or 0, second.apm_limit or 0
    limits = replace(
        first,
        reaction_limit=min(first.reaction_limit or 0, second.reaction_limit or 0) or None,
        reaction_tail=min(first.reaction_tail or 0, second.reaction_tail or 0) or None,
        apm_limit=max(caps) if all(caps) else None,
    )
    return replace(one, id="exhibition", limits=limits, grants=one.grants | other.grants)
