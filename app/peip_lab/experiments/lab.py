"""What an experiment works with: its game, and samples for the asking."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

import msgspec
from msgspec.structs import replace

from peip.audit.report import Report as AuditReport
from peip.outside.names import is_outside
from peip.players.agent_file import settings_of
from peip.referee.pacing import APM_WINDOW_SECONDS, WINDOWS_A_MINUTE
from peip.registry import load_game
from peip_lab.batch.fingerprint import key_of
from peip_lab.batch.outcome_cache import OutcomeCache
from peip_lab.batch.runner import Order
from peip_lab.batch.series import AUDIT_DEAL, Audit, Deal, Outcome, Series, Work, sides
from peip_lab.experiments.experiment import Experiment
from peip_lab.experiments.sample import Sample
from peip_lab.outside.known import known_origins
from peip_lab.outside.origins import Origin, origin_of_game
from peip_lab.storage.store import Store

_decode = msgspec.json.Decoder(Outcome).decode


class Lab:
    """Asking for a sample is also what orders it. While `planning`, every sample is empty."""

    def __init__(self, experiment: Experiment, store: Store, planning: bool = False) -> None:
        self.experiment = experiment
        self.store = store
        self.game = load_game(experiment.game)
        self.instruments = self.game.instruments()
        self.winnable = self.game.seats > 1 or not is_outside(self.game.name)
        self.orders: list[Order] = []
        self._cache = OutcomeCache(store)
        self._planning = planning

    def series(self, **changes: Any) -> Series:
        """The experiment's own condition, with some changes."""
        experiment = self.experiment
        usual: dict[str, Any] = {
            "game": experiment.game,
            "agent": next(iter(experiment.agents), ""),
            "profile": experiment.profiles[0],
            "opponent": experiment.opponent,
            "opponent_profile": experiment.opponent_profile if self.game.seats > 1 else None,
            "partner": experiment.partner,
            "partner_profile": experiment.partner_profile,
            "rules": experiment.rules,
            "sealed": experiment.seeds.sealed,
        }
        return Series(**usual | changes)

    def most_asked_a_second(self) -> float:
        """How often the agent can observe, if its interval holds it back whatever its profile."""
        settings = settings_of(self.experiment.agents[0])
        return 1000 / settings.interval_ms if settings and settings.interval_ms else inf

    def can_bind(self, apm_limit: float | None) -> bool:
        most = APM_WINDOW_SECONDS * self.most_asked_a_second()
        return apm_limit is not None and apm_limit // WINDOWS_A_MINUTE < most

    def deals(self, seeds: Sequence[str] | None = None) -> list[Deal]:
        seats = sides(self.game)
        return [(seed, seat) for seed in seeds or self.experiment.seeds.each for seat in seats]

    def sample(
        self, deals: Sequence[Deal] | None = None, keep: bool = True, **changes: Any
    ) -> Sample:
        """With `keep`, its matches are stored with their replays, and enter the leaderboards."""
        self.orders.append(order := Order(self.series(**changes), deals or self.deals(), keep))
        wanted: dict[str, list[Deal]] = defaultdict(list)
        for deal in order.deals:
            wanted[deal[0]].append(deal)
        found = self._stored(order.work)
        whole = {seed: own for seed, own in wanted.items() if all(deal in found for deal in own)}
        by_seed = {seed: [_decode(found[deal][0]) for deal in own] for seed, own in whole.items()}
        match = next((found[own[0]][1] for own in whole.values()), None)
        return Sample(by_seed, match, self.winnable)

    def audit(self, pairs: int, described_as: tuple[str, ...] = ()) -> AuditReport | None:
        game, profile = self.experiment.game, self.experiment.profiles[0]
        work = Audit(game=game, profile=profile, pairs=pairs, described_as=described_as)
        self.orders.append(Order(work, [AUDIT_DEAL]))
        return self._audited(work)

    def origins(self) -> list[Origin]:
        """Of an outside game: as it is now, and as all that has been asked for so far found it."""
        if self._planning or not (now := origin_of_game(self.game)):
            return []
        audits = (self._audited(each.work) for each in self.orders if isinstance(each.work, Audit))
        verdicts = {outcome.verdict for _, _, outcome, _ in self.played()}
        verdicts |= {each.verdict for each in audits if each}
        now = replace(now, verdict="leak") if "leak" in verdicts else now
        return known_origins(self.store, self.game, [now])

    def asked_for(self) -> dict[str, tuple[Series, dict[Deal, None]]]:
        """Each series by its key, with its deals in the order of asking."""
        wanted: dict[str, tuple[Series, dict[Deal, None]]] = {}
        for order in self.orders:
            if isinstance(order.work, Series):
                _, deals = wanted.setdefault(key_of(order.work), (order.work, {}))
                deals.update(dict.fromkeys(order.deals))
        return wanted

    def has_a_model(self) -> bool:
        return any(series.models for series, _ in self.asked_for().values())

    def played(self) -> Iterator[tuple[Series, Deal, Outcome, str | None]]:
        """Every match that has been asked for, once each, with its id if it was kept."""
        for series, deals in self.asked_for().values():
            found = self._stored(series)
            for deal in filter(found.__contains__, deals):
                yield series, deal, _decode(found[deal][0]), found[deal][1]

    def _audited(self, work: Audit) -> AuditReport | None:
        found = self._stored(work).get(AUDIT_DEAL)
        return msgspec.json.decode(found[0], type=AuditReport) if found else None

    def _stored(self, work: Work) -> dict[Deal, tuple[bytes, str | None]]:
        return {} if self._planning else self._cache.outcomes(key_of(work))
