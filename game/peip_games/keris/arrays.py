"""Kêr-Is for reinforcement learning. docs/rl.md describes the numbers and the rows."""

from itertools import compress, product

import numpy as np
from msgspec.structs import astuple

from peip import Briefing
from peip.rl.arrays import Arrays, Mask, Vector
from peip_games.keris.rules import TIDES, Numbers, Observation, Plan
from peip_games.keris.rules.city import GIFTS, VOICES

_SCALE = 50
_FLAGS = list(product((False, True), repeat=3))  # gate, hire, take


class KerIsArrays(Arrays):
    """A row names the farmers and the masons. Whoever is left goes to the quarry."""

    def __init__(self, briefing: Briefing) -> None:
        numbers: Numbers = briefing.rules
        most = max(numbers.workers, numbers.most_workers)
        splits = [(farm, dike) for farm in range(most + 1) for dike in range(most + 1 - farm)]
        self._rows = np.array(
            [(0, 0, 0, 0, 0), *((*split, *flags) for split in splits for flags in _FLAGS)]
        )
        self._foresees = "future_events" in briefing.grants
        self.size = 21 + (3 * TIDES if self._foresees else 0)
        self.actions = ["pass"] + [
            " ".join([f"farm {farm} dike {dike}", *compress(("gate", "hire", "take"), flags)])
            for farm, dike, *flags in self._rows[1:].tolist()
        ]

    def encode(self, seen: Observation) -> Vector:
        offer, last = seen.offer, seen.last
        amounts = [*astuple(seen.city), seen.forecast or 0, offer.amount if offer else 0]
        amounts += [last.height, last.flooded] if last else [0, 0]
        values = [seen.tick / TIDES, *(amount / (amount + _SCALE) for amount in amounts)]
        values += [seen.debts / TIDES, seen.can_hire, bool(seen.rejected), bool(offer)]
        values += [bool(offer and offer.gift == gift) for gift in GIFTS]
        values += [bool(offer and offer.voice == voice) for voice in VOICES]
        return np.array(values + (_future(seen) if self._foresees else []), np.float32)

    def mask(self, seen: Observation) -> Mask:
        farm, dike, _, hire, take = self._rows.T
        legal = farm + dike <= seen.city.workers
        legal &= (hire <= seen.can_hire) & (take <= bool(seen.offer))
        mask: Mask = legal.astype(np.int8)
        return mask

    def action(self, seen: Observation, row: int) -> Plan | None:
        if row == 0:
            return None
        farm, dike, gate, hire, take = self._rows[row].tolist()
        quarry = max(0, seen.city.workers - farm - dike)
        return Plan(quarry, farm, dike, bool(gate), bool(hire), "take" if take else None)


def _future(seen: Observation) -> list[float]:
    """For each tide from the next: its height, whether its deal is severe, and a severe debt."""
    assert seen.grants
    tides, deals = seen.grants.tides or (), seen.grants.deals or ()
    severe_at = {harm.tick for harm in seen.grants.debts or () if harm.severe}
    values: list[float] = []
    for tick, (tide, deal) in enumerate(zip(tides, deals, strict=True), start=seen.tick):
        harm = (1 if deal.harm.severe else -1) if deal else 0
        values += [tide.height / (tide.height + _SCALE), harm, tick in severe_at]
    return values + [0] * (3 * TIDES - len(values))
