"""A match in which the first seat's limits and fog can be changed while it runs."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from peip.agent import Limits
from peip.chance import Seed, Stream
from peip.errors import BadInput
from peip.game import AnyGame, Observation
from peip.profiles.profile import PRIVILEGE_TYPES, Profile
from peip.referee.match import Match
from peip.referee.player import Seat

FOG = "sight"  # the perturbation that thickens it
_THROUGH_FOG = frozenset(grant for grant, kind in PRIVILEGE_TYPES.items() if kind == 2)

_Amount = Annotated[float, Meta(ge=0, le=1e6)]


class Terms(Struct, frozen=True):
    reaction_limit: _Amount | None
    apm_limit: _Amount | None
    fog: _Amount | None = None  # a level of FOG, 0 to lift it, or None for the game's own

    @classmethod
    def of(cls, profile: Profile) -> "Terms":
        limits, lifted = profile.limits, profile.grants >= _THROUGH_FOG
        return cls(limits.reaction_limit, limits.apm_limit, 0 if lifted else None)


class Adjustable(Match):
    def __init__(
        self,
        game: AnyGame,
        seed: Seed,
        seats: Sequence[Seat],
        numbers: Struct | None = None,
        terms: Sequence[tuple[int, Terms]] = (),
    ) -> None:
        """`terms` are those of a replay, each with the tick from which it held."""
        super().__init__(game, seed, seats, numbers)
        if any(each.fog for _, each in terms) and FOG not in game.instruments().perturbations:
            raise BadInput(f"damaged: {game.name} has no fog to thicken")
        self.terms = dict(terms)
        self._usual = seats[0].profile
        self._fog: float | None = None
        self._take_up_terms()

    def change(self, terms: Terms) -> None:
        """From the next tick on. The seat's profile becomes the loosest that it has had."""
        self.terms.setdefault(0, Terms.of(self._usual))
        self.terms[self.tick + 1] = terms
        had = self.seats[0].profile
        widened = replace(
            had,
            id="exhibition",
            limits=_loosest(had.limits, self._limits(terms)),
            grants=had.grants | self._grants(terms),
        )
        self.seats[0] = replace(self.seats[0], profile=widened)

    def observe(self, seat: int) -> Observation:
        seen = super().observe(seat)
        if seat == 0 and self._fog:
            spoil = self.game.instruments().perturbations[FOG].spoil
            seen = spoil(seen, self._fog, Stream(self.seed.text, f"fog/{self.tick}"))
        return seen

    def step(self) -> Sequence[Any]:
        events = super().step()
        self._take_up_terms()
        return events

    def _take_up_terms(self) -> None:
        if terms := self.terms.get(self.tick):
            self._action_firewalls[0].hold_to(self._limits(terms))
            self._observation_firewalls[0].grants, self._fog = self._grants(terms), terms.fog

    def _limits(self, terms: Terms) -> Limits:
        usual = self._usual.limits
        return replace(
            usual,
            reaction_limit=terms.reaction_limit,
            reaction_tail=usual.reaction_tail if terms.reaction_limit else None,
            apm_limit=terms.apm_limit,
        )

    def _grants(self, terms: Terms) -> frozenset[str]:
        others = self._usual.grants - _THROUGH_FOG
        return others | (_THROUGH_FOG & self.game.grants) if terms.fog == 0 else others


def _loosest(one: Limits, other: Limits) -> Limits:
    caps = one.apm_limit or 0, other.apm_limit or 0
    return replace(
        one,
        reaction_limit=min(one.reaction_limit or 0, other.reaction_limit or 0) or None,
        reaction_tail=min(one.reaction_tail or 0, other.reaction_tail or 0) or None,
        apm_limit=max(caps) if all(caps) else None,
    )
