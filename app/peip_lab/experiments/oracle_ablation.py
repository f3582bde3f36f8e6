"""The published template for an oracle ablation, with its blanks filled."""

from peip.profiles.loading import load_profile
from peip_lab.experiments import inference
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.novelty import strategy_novelty
from peip_lab.experiments.sample import Sample, paired
from peip_lab.experiments.tables import score_table
from peip_lab.outside.naming import without_folders
from peip_lab.reports.document import Report, Section, Table, dot_chart, percent, row, table_of
from peip_lab.stats import estimates
from peip_lab.stats.estimates import Estimate, missing

METRICS = (
    *("fair_score", "oracle_score", "oracle_advantage_index"),
    *("world_model_error", "adaptation", "strategy_novelty"),
)
CONCLUSIONS = {
    "privilege_dependency": "the share of the oracle's margin over chance that privilege gives",
    "cognitive_dependency": "the share of its margin over chance that survives a person's limits",
}
_MUCH_PRIVILEGE, _MUCH_THOUGHT = 0.25, 0.5


def oracle_ablation(lab: Lab) -> Report:
    experiment, instruments = lab.experiment, lab.instruments
    fair, oracle = (lab.sample(profile=each, beliefs=True) for each in experiment.profiles)
    references = [lab.sample(agent=name) for name in instruments.references or ["random"]]
    values = (
        fair.y,
        oracle.y,
        oracle.minus(fair),
        inference.world_model_error(lab, fair),
        inference.rule_shift(lab)["adaptation"],
        strategy_novelty(fair, references, instruments.behaviour),
    )
    metrics = dict(zip(METRICS, values, strict=True))
    shares = dict(zip(CONCLUSIONS, _shares(lab, fair, oracle, references), strict=True))
    privilege = verdict(shares["privilege_dependency"], _MUCH_PRIVILEGE)
    if _gains_nothing(oracle.minus(fair)) and not (experiment.confound or _forfeited(fair, oracle)):
        privilege = "none"
    thought = verdict(shares["cognitive_dependency"], _MUCH_THOUGHT)
    conclusion = dict(zip(CONCLUSIONS, (privilege, thought), strict=True))
    fair_id, oracle_id = (profile.id for profile in experiment.profiles)
    both = {f"fair: {fair_id}": fair, f"oracle: {oracle_id}": oracle}
    tables = [
        table_of("metrics", ["metric", "value"], metrics.items()),
        score_table("profiles", "profile", both),
    ]
    chart = dot_chart("profiles", "Y", {label: sample.y for label, sample in both.items()})
    verdicts = [row(k, conclusion[k], percent(shares[k]), CONCLUSIONS[k]) for k in CONCLUSIONS]
    sections = [
        Section("Metrics", [], tables, [chart]),
        Section("Conclusion", [], [Table("conclusion", ["", "is", "share", "of what"], verdicts)]),
    ]
    filled = {
        "base_agent": experiment.agents[0],
        "game": without_folders(experiment.game),
        "seed_set": experiment.seeds.text,
        "fair_profile": fair_id,
        "oracle_profile": oracle_id,
        "metrics": metrics,
        "conclusion": conclusion,
    }
    data = {"oracle_ablation": filled, "shares": shares}
    return Report(title=experiment.title, sections=sections, data=data)


def verdict(share: Estimate, much: float) -> str:
    """A word only where the whole interval agrees on it."""
    if share.bounds and share.bounds[0] >= much:
        return "high"
    if share.bounds and share.bounds[1] < much:
        return "low"
    return "inconclusive"


def _gains_nothing(oai: Estimate) -> bool:
    return oai.bounds is not None and oai.bounds[1] <= 0


def _forfeited(*samples: Sample) -> bool:
    return any(sample.forfeits for sample in samples)


def _shares(lab: Lab, fair: Sample, oracle: Sample, references: list[Sample]) -> list[Estimate]:
    chance = references[0]
    privilege = _share(oracle, fair, oracle, chance)
    if confound := lab.experiment.confound:
        privilege = missing(f"not available: {confound}")
    if not lab.game.tick_rate:
        return [privilege, missing("not applicable: a turn-based game has no reaction time or APM")]
    limited, free = (
        lab.sample(profile=load_profile(name), beliefs=True)
        for name in ("human-like", "open-cognition")
    )
    return [privilege, _share(limited, chance, free, chance)]


def _share(top: Sample, less: Sample, bottom: Sample, chance: Sample) -> Estimate:
    if _forfeited(top, less, bottom):
        return missing("not available: a forfeit stopped the clock in some of its matches")
    scores = [sample.scores for sample in (top, less, bottom, chance)]
    tops = paired(*zip((1, -1, 0, 0), scores, strict=True))
    bottoms = paired(*zip((0, 0, 1, -1), scores, strict=True))
    margin = estimates.mean(bottoms).bounds
    if not (margin and margin[0] > 0):
        return missing("not available: it is not clearly above chance")
    return estimates.ratio(tops, bottoms)
