"""People's scores under one comparable key, and the file in which they are handed on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from peip_lab.outside.origins import Origin
from peip_lab.storage.store import Store

Score = Annotated[float, Meta(ge=-1e12, le=1e12)]
Setting = Literal["desktop", "online", "pooled"]  # where the people took part


class Played(Struct, frozen=True, array_like=True):
    seed: Annotated[str, Meta(min_length=1, max_length=256)]
    seat: Annotated[int, Meta(ge=0)]
    score: Score


class Baseline(Struct, frozen=True, kw_only=True):
    format: Literal["peip-baseline"] = "peip-baseline"
    version: int = 1
    name: str  # the study's, and then any condition and setting
    study: str  # its hash
    game: str
    key: str
    synthetic: bool = False  # scripts played, not people. Such a one is never stored
    participants: list[Annotated[list[Played], Meta(min_length=1)]]
    withdrawn: Annotated[int, Meta(ge=0)] = 0  # it only grows, so it tells an older file
    origins: list[Origin] = []  # of an outside game, as these matches found it
    where: Setting = "desktop"
    # Of the game's screen, in these matches.
    view_versions: Annotated[tuple[Annotated[int, Meta(ge=1)], ...], Meta(min_length=1)] = (1,)

    @staticmethod
    def name_for(study: str, *labels: str) -> str:
        told = ", ".join(filter(None, labels))
        return f"{study} ({told})" if told else study

    @property
    def study_name(self) -> str:
        return self.name.partition(" (")[0]  # which no study's name can hold

    @property
    def scores(self) -> dict[str, list[float]]:
        return {str(n): [each.score for each in own] for n, own in enumerate(self.participants)}

    @property
    def deals(self) -> list[tuple[str, int]]:
        return sorted({(each.seed, each.seat) for own in self.participants for each in own})

    def matched(self, scores: Mapping[tuple[str, int], float]) -> list[float]:
        """An agent's scores by deal, as one value for each seed, since its sides go together.

        A deal weighs as much as it does in the people's mean, so a spare seed counts for little.
        The values are linearised: their plain mean and its error are those of the weighted mean.
        """
        weights: dict[tuple[str, int], float] = defaultdict(float)
        for own in self.participants:
            for each in own:
                weights[each.seed, each.seat] += 1 / len(own)
        if not (shares := [weights[deal] for deal in scores]):
            return []
        mean, total = fmean(scores.values(), shares), sum(shares)
        pulls: dict[str, float] = defaultdict(float)
        for (seed, seat), score in scores.items():
            pulls[seed] += weights[seed, seat] / total * (score - mean)
        return [mean + len(pulls) * pull for pull in pulls.values()]


def screens_in_words(view_versions: Sequence[int]) -> list[str]:
    """Nothing is said of a first version alone, which most games never leave."""
    if len(view_versions) > 1:
        return [
            f"These figures pool versions {' and '.join(map(str, view_versions))} of the game's "
            "screen, on which people may score differently."
        ]
    return [f"The people had version {n} of the game's screen." for n in view_versions if n > 1]


def baseline_for(store: Store, key: str) -> Baseline | None:
    """Studies are never pooled, so of several it is the one with the most participants."""
    query = "SELECT baseline FROM baselines WHERE key = ? ORDER BY study"
    with store.connection() as connection:
        rows = connection.execute(query, [key])
        found = [msgspec.json.decode(baseline, type=Baseline) for (baseline,) in rows]
    return max(found, key=lambda baseline: len(baseline.participants), default=None)
