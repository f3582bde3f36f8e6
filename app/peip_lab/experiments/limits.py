"""How the score falls as an agent is shown less, or must act more slowly."""

from peip.referee.filters import DROPPED
from peip_lab.experiments.derived_profiles import with_limits
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.sample import Sample
from peip_lab.experiments.tables import Part, difference_table, not_applicable, score_curve, summary
from peip_lab.reports.document import Section, line_chart

_DROPPED_SHARES = (0.5, 0.9)
_RATES = (10, 3)  # Hz
_APM_LIMITS = (72, 264, None)
_REACTIONS = (0, 250, 500)  # ms
_TAIL_SHARE = 5  # the tail is a fifth of the floor, as in human-like


def observation_perturbation(lab: Lab, base: Sample) -> Part:
    title, profile = "3. Observation Perturbation", lab.experiment.profiles[0]
    curves: dict[str, tuple[str, dict[float, Sample]]] = {}
    for name, each in lab.instruments.perturbations.items():
        samples = {level: lab.sample(perturbation=(name, level)) for level in each.levels}
        curves[name] = each.about, {each.unspoilt: base, **samples}
    rate = profile.limits.observation_rate or lab.game.observation_rate
    if lab.game.tick_rate and rate:
        dropped = {share: lab.sample(perturbation=(DROPPED, share)) for share in _DROPPED_SHARES}
        slower: dict[float, Sample] = {
            hz: lab.sample(profile=with_limits(profile, observation_rate=hz))
            for hz in _RATES
            if hz < min(rate, lab.most_asked_a_second())
        }
        curves[DROPPED] = "share of observations dropped", {0: base, **dropped}
        curves["observation_rate"] = "observation rate (Hz)", {rate: base, **slower}
    if not curves:
        return not_applicable(title, f"{lab.game.name} is turn-based, and names no perturbation")
    spoilt = {
        f"{about}: {level:g}": sample
        for about, samples in curves.values()
        for level, sample in samples.items()
        if sample is not base
    }
    charts = [
        line_chart(name, about, "Y", [score_curve("", samples)])
        for name, (about, samples) in curves.items()
    ]
    table = difference_table("perturbation", ("condition", "change"), base, spoilt)
    data = {
        name: [{"level": level, **summary(sample)} for level, sample in samples.items()]
        for name, (_, samples) in curves.items()
    }
    others = "its partner and opponents are" if lab.experiment.partner else "its opponent is"
    text = [f"Only the agent is shown less; {others} not."] if lab.game.seats > 1 else []
    return Section(title, text, [table], charts), data


def action_limit(lab: Lab, base: Sample) -> Part:
    title, profile = "4. Action-Limit", lab.experiment.profiles[0]
    if not lab.game.tick_rate:
        return not_applicable(title, "a turn-based game has no reaction time or APM")
    # A cap that cannot bind would cost matches, and show their noise as its effect.
    caps = [apm for apm in _APM_LIMITS if apm is None or lab.can_bind(apm)]
    grid: dict[int | None, dict[float, Sample]] = {apm: {} for apm in caps}
    for apm in caps:
        for ms in _REACTIONS:
            reaction = {"reaction_limit": ms or None, "reaction_tail": ms // _TAIL_SHARE or None}
            limited = with_limits(profile, apm_limit=apm, **reaction)
            grid[apm][ms] = base if limited is profile else lab.sample(profile=limited)
    names = {apm: f"{apm} APM" if apm else "no APM cap" for apm in grid}
    cells = {f"{names[apm]}, {ms} ms": s for apm, own in grid.items() for ms, s in own.items()}
    curves = [score_curve(names[apm], samples) for apm, samples in grid.items()]
    chart = line_chart("action-limit", "reaction limit (ms)", "Y", curves)
    table = difference_table("action-limit", ("limits", "change"), base, cells)
    data = [
        {"apm_limit": apm, "reaction_limit": ms, **summary(sample)}
        for apm, samples in grid.items()
        for ms, sample in samples.items()
    ]
    text = [
        "A flat surface means strategy, and a steep one mechanics. The other limits are the "
        "profile's."
    ]
    if lab.game.holds_actions:
        text.append("An action stays in force until it is changed, so APM counts changes.")
    return Section(title, text, [table], [chart]), data
