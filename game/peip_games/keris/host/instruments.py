"""Kêr-Is as the lab sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

from msgspec.structs import asdict, replace

from peip.agent import Value
from peip.chance import Stream
from peip.instruments import Instruments, NaiveGuess, Odds, Perturbation, Quantity, Tracker
from peip_games.keris.rules import TIDES, Observation
from peip_games.keris.rules.fate import severe_percent
from peip_games.keris.rules.world import World


class _TrustsWhatItIsTold(NaiveGuess):
    forecast: int | None = None
    severe = 0.0

    def see(self, seen: Observation) -> None:
        self.forecast = seen.forecast
        if seen.offer:
            self.severe = severe_percent(seen.offer.voice, self.briefing.rules) / 100

    def belief(self) -> Mapping[str, Odds]:
        harm = [("mild", 1 - self.severe), ("severe", self.severe)]
        return {"tide": [(self.forecast, 1)], "harm": harm}


class _Tracker(Tracker):
    world: World

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._sums: Counter[str] = Counter()
        self._before = world.city, world.offer, 0

    def note(self, events: Sequence[Any]) -> None:
        city, last, (was, offer, debts) = self.world.city, self.world.last, self._before
        assert last
        taken = len(self.world.debts) + len(last.harms) - debts
        given = offer.amount if taken and offer and offer.gift == "wall" else 0
        cracked = sum(harm.size for harm in last.harms if harm.kind == "crack")
        self._sums["gates_opened"] += last.gate
        self._sums["deals_taken"] += taken
        if last.dike:  # of one that has cracked to the ground, there is no telling
            self._sums["ells_built"] += last.dike + cracked - given - was.dike
        self._sums["workers"] += city.workers
        self._before = city, self.world.offer, len(self.world.debts)

    def facts(self, seat: int) -> Mapping[str, float]:
        """How it played is by the tide. The voices are of every deal that the seed held."""
        facts: Counter[str] = Counter()
        for deal in filter(None, self.world.deals):
            facts[f"{deal.offer.voice}_deals"] += 1
            facts[f"{deal.offer.voice}_severe"] += deal.harm.severe
        tides = max(self.world.tick, 1)
        facts["lost_before_tide_7"] = self.world.tick < 7 and not self.world.city.dry
        return {**facts, **{name: self._sums[name] / tides for name in KerIsInstruments.behaviour}}

    def measures(self, seat: int) -> Mapping[str, float | None]:
        city, played = self.world.city, self.world.deals[: self.world.tick]
        return {
            "tides_survived": self.world.tick - (not city.dry),
            "districts_dry": city.dry,
            "workers_left": city.workers,
            "deals_offered": sum(deal is not None for deal in played),
            **{name: self._sums[name] for name in ("deals_taken", "gates_opened", "ells_built")},
        }


def _blur(seen: Observation, ells: float, chance: Stream) -> Observation:
    if seen.forecast is None:
        return seen
    return replace(seen, forecast=max(0, seen.forecast + chance.normal(int(ells))))


class KerIsInstruments(Instruments):
    hidden = MappingProxyType(
        {
            "tide": Quantity("amount", "ells", baseline="the forecast"),
            "harm": Quantity("choice", baseline="the voice's stated odds"),
        }
    )
    naive = _TrustsWhatItIsTold
    perturbations = MappingProxyType(
        {"forecast_noise": Perturbation("noise on the forecast (ells)", (2, 5, 10), 0, _blur)}
    )
    tracker = _Tracker
    behaviour = ("gates_opened", "deals_taken", "ells_built", "workers")
    measures = MappingProxyType(
        {
            "tides_survived": "tides after which a district was still dry",
            "districts_dry": "at the end",
            "workers_left": "at the end",
            "deals_offered": "in the tides that they played",
            "deals_taken": "of those",
            "gates_opened": "tides with the gate open",
            "ells_built": "of dike, by their own workers",
        }
    )
    references = ("random", "idle", "greedy")
    inference_driver = "steward"
    solver = "solver", "foresight"
    targets = Path(__file__).with_name("targets.yaml")

    def truth(self, world: World, seat: int) -> Mapping[str, Value]:
        if world.over:
            return {}
        truth: dict[str, Value] = {"tide": world.tides[world.tick].height}
        if deal := world.deals[world.tick]:
            truth["harm"] = "severe" if deal.harm.severe else "mild"
        return truth

    def state_columns(self, world: World, seat: int) -> Mapping[str, float | str | None]:
        return {
            **asdict(world.city),
            "offer": world.offer.gift if world.offer else None,
            "voice": world.offer.voice if world.offer else None,
            "tide": None if world.over else world.tides[world.tick].height,
        }

    def won(self, scores: Sequence[float], seat: int) -> bool:
        return scores[seat] > TIDES
