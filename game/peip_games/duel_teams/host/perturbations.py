"""The duel's ways of showing a seat less, stretched to its partner, and one more: silence."""

from typing import Any

from msgspec.structs import replace

from peip.chance import Stream
from peip.instruments import Perturbation
from peip_games.duel.host import perturbations as duel
from peip_games.duel_teams.rules import TeamNumbers, TeamObservation

_NOT_READY = TeamNumbers().signal_cooldown


def _with_the_partner(perturbation: Perturbation) -> Perturbation:
    """It is applied once more, with the partner and the hoards in the duel's own fields."""

    def spoil(seen: TeamObservation, level: float, chance: Stream) -> TeamObservation:
        moved: dict[str, Any] = {
            "enemies": (seen.partner,) if seen.partner else (),
            "bolts": seen.partner_bolts,
            # Not among the events, of which a seat's own raids and snares are known from afar.
            "embers": (*seen.hoards, *seen.partner_events),
            "wards": (*(ward for ward in seen.wards if ward.mine), *seen.partner_wards),
        }
        spoilt: TeamObservation = perturbation.spoil(seen, level, chance)
        team = perturbation.spoil(replace(seen, **moved), level, chance)
        return replace(
            spoilt,
            partner=next(iter(team.enemies), None),
            partner_bolts=team.bolts,
            hoards=tuple(each for each in seen.hoards if each in team.embers),
            partner_wards=tuple(ward for ward in team.wards if not ward.mine),
            partner_events=tuple(each for each in seen.partner_events if each in team.embers),
        )

    return replace(perturbation, spoil=spoil)


def _silence(seen: TeamObservation, on: float, chance: Stream) -> TeamObservation:
    """Even the sight of a partner's signalling goes, since its timing could carry a message."""
    if on:
        return seen
    others = tuple(each for each in seen.partner_events if each.kind != "signal")
    return replace(seen, signals=(), partner_events=others, signal_cooldown=_NOT_READY)


PERTURBATIONS = {
    **{name: _with_the_partner(each) for name, each in duel.PERTURBATIONS.items()},
    "signals": Perturbation("signals (1 on, 0 off)", (0,), 1, _silence),
}
