"""An agent on the people's scale, played on the seeds and sides that they played."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from msgspec import Struct

from peip.errors import counted
from peip.players.hiring import beside, versions_of
from peip.profiles.profile import Profile
from peip.provenance import FAIR
from peip.records.recording import rules_hash
from peip.referee.observation_firewall import is_native, observation_rate
from peip.referee.pacing import MOST_MISSED
from peip.referee.seating import rule_numbers
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.sample import Sample
from peip_lab.outside.known import known_origins
from peip_lab.outside.origins import Origin, cautions, verdict_in_words, verdict_of
from peip_lab.reports.document import Row, row
from peip_lab.scores.baseline import Baseline, baseline_for, screens_in_words
from peip_lab.stats.estimates import average, missing
from peip_lab.stats.hnis import Hnis, between_chance_and_people, hnis
from peip_lab.storage.comparable import Other, company, comparable_key
from peip_lab.studies.catalogue import Catalogue


class HumanScale(Struct, frozen=True):
    rows: list[Row]
    text: list[str]
    data: dict[str, Any]


def human_scale(lab: Lab, profile: Profile, audit_clean: bool = True) -> HumanScale:
    baseline = next(_baselines(lab, profile), None)
    if baseline is None:
        found = missing("not available: there is no human baseline for these conditions")
        normalised = found
        text, claim, judged = [], False, {}
    else:
        own = lab.sample(baseline.deals, profile=profile, sealed=True)
        scale = hnis(baseline.scores, scores := _matched(baseline, own))
        found, normalised = scale.estimate, missing("not available: the game has no random agent")
        for name in lab.instruments.references[:1]:
            chance = lab.sample(baseline.deals, agent=name, profile=profile, sealed=True)
            people = [average(each) for each in baseline.scores.values()]
            normalised = between_chance_and_people(people, scores, _matched(baseline, chance))
        origins = known_origins(lab.store, lab.game, [*(here := lab.origins()), *baseline.origins])
        # A baseline can speak against the game as it is here, but not for it.
        unfair = [each for each in (*origins, *here) if each.verdict not in FAIR]
        whole = len(own.outcomes) == len(baseline.deals)  # not in a draft, or with voids
        ahead = whole and is_superhuman(scale, own, profile)
        claim = ahead and audit_clean and not unfair
        text = [
            f"The baseline is {baseline.name}: {counted(scale.participants, 'participant')}, with "
            f"{scale.matches_each or 0:.1f} matches each.",
            *screens_in_words(baseline.view_versions),
            *scale.warnings,
            *cautions(origins),
        ]
        if claim:
            text.append(_claim(lab, profile, origins))
        elif ahead and origins:
            text.append(_no_claim(profile, unfair))
        judged = {"hnis_verdict": verdict_of(unfair or origins)} if origins else {}
    rows = [
        row("HNIS: people's σ above their mean", found, found.n),
        row("(agent − random) / (human − random)", normalised, normalised.n),
    ]
    data: dict[str, Any] = {
        "hnis": found,
        "human_normalized": normalised,
        "baseline": baseline and baseline.study,
    }
    data["baseline_view_versions"] = baseline and list(baseline.view_versions)
    return HumanScale(rows, text, data | judged | ({"claim": text[-1]} if claim else {}))


def is_superhuman(scale: Hnis, own: Sample, profile: Profile) -> bool:
    kept_up = bool(own.outcomes) and average([each.late for each in own.outcomes]) <= MOST_MISSED
    waited_for = any(each.waiting for each in own.outcomes)
    return scale.beats_people and kept_up and not (profile.grants or own.forfeits or waited_for)


def _matched(baseline: Baseline, sample: Sample) -> list[float]:
    """A sample has each seed's outcomes in the order in which they were asked for."""
    deals = [deal for deal in baseline.deals if deal[0] in sample.by_seed]
    scores = [outcome.score for outcome in sample.outcomes]
    return baseline.matched(dict(zip(deals, scores, strict=True)))


def _claim(lab: Lab, profile: Profile, origins: Sequence[Origin]) -> str:
    timing = "native" if is_native(lab.game, profile) else "strict"
    parity = f", with the parity verdict {verdict_of(origins)}" if origins else ""
    return f"It is superhuman under {profile.id}, in {timing} temporal mode{parity}."


def _no_claim(profile: Profile, unfair: Sequence[Origin]) -> str:
    why = "The audit of this run is not clean."
    if worst := next((each for each in unfair if each.verdict == verdict_of(unfair)), None):
        why = f"The game ran on {worst.release}. {verdict_in_words(worst)}"
    return f"Under {profile.id} it scores above these people, but no claim follows. {why}"


def _baselines(lab: Lab, profile: Profile) -> Iterator[Baseline]:
    game, experiment, catalogue = lab.game, lab.experiment, Catalogue(lab.store)
    rules = rules_hash(game, rule_numbers(game, experiment.rules))
    rate = observation_rate(game, profile)
    opponents = _known_as(game.name, experiment.opponent, experiment.opponent_profile)
    partners = _known_as(game.name, experiment.partner, experiment.partner_profile)
    for opponent, partner in product(opponents, partners):
        key = comparable_key(rules, profile, rate, *company(game, opponent, partner))
        baseline, exact = baseline_for(lab.store, key), opponents[opponent] and partners[partner]
        if baseline and (exact or not catalogue.hashes_own_files(baseline.study)):
            yield baseline


def _known_as(game: str, name: str | None, profile: Profile | None) -> Mapping[Other | None, bool]:
    """A study knows an outside agent by its whole path, and by the version that it froze.

    Each comes with whether that version is reckoned as this release reckons it.
    """
    if not (name and profile):
        return {None: True}
    versions = versions_of(game, name)
    return {
        (known_as, version, profile.hash): version == versions[0]
        for version, known_as in product(versions, (name, beside(name, Path.cwd())))
    }
