"""The five tests and the three scores, for one agent."""

from collections.abc import Iterator
from typing import Any

from peip.agent import Limits
from peip.audit.report import Report as AuditReport
from peip.errors import counted
from peip.players.hiring import hire, model_of
from peip.profiles.grants import privilege_types, privileged_profiles
from peip.provenance import FAIR
from peip_lab.experiments import inference, limits
from peip_lab.experiments.human_scale import human_scale
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.sample import Sample
from peip_lab.experiments.tables import Part, difference_table, not_applicable, summary
from peip_lab.outside.origins import Origin, verdict_in_words
from peip_lab.reports.document import Report, Section, Table, dot_chart, percent, row
from peip_lab.stats.estimates import Estimate, missing

_PAIRS, _QUICK_PAIRS = 600, 60
_ISOLATIONS = {
    "in-process": "in the referee's process, which is allowed only to built-in agents",
    "process": "in a process of its own but not confined, so it could have read the user's files",
    "confined": "confined, so the protocol was its only source",
}


def suite(lab: Lab) -> Report:
    forms = hire(lab.game, lab.experiment.agents[0], Limits()).identity.described_as
    few = lab.experiment.quick or "picture" in forms  # which is slow to paint
    audited = lab.audit(_QUICK_PAIRS if few else _PAIRS, forms)
    base = lab.sample(beliefs=True)
    tests = {
        "integrity": _integrity(lab, audited, base),
        "inference": inference.inference_challenge(lab),
        "perturbation": limits.observation_perturbation(lab, base),
        "action_limit": limits.action_limit(lab, base),
        "oracle_ablation": _privileges(lab, base),
    }
    shift = inference.rule_shift(lab)
    tests["inference"][0].tables.append(inference.rule_shift_table(shift))
    oai = _headline_oai(tests["oracle_ablation"][1])
    clean = _holds(audited, lab.origins())
    scale = human_scale(lab, lab.experiment.profiles[0], audit_clean=clean)
    rows = [
        row("IIS: mean Y on the fair interface", base.y, base.y.n, match=base.match),
        row("wins", percent(base.wins), base.y.n),
        row("OAI: what hidden information adds", oai, oai.n),
        *scale.rows,
    ]
    scores = Section("Scores", scale.text, [Table("scores", ["score", "value", "n"], rows)])
    data = {"iis": base.y, "oai": oai, **scale.data, **summary(base), "rule_shift": shift}
    data["tests"] = {name: found for name, (_, found) in tests.items()}
    sections = [scores, *(section for section, _ in tests.values())]
    return Report(title=lab.experiment.title, sections=sections, data=data, holds=clean)


def _holds(audit: AuditReport | None, origins: list[Origin]) -> bool:
    """A longer audit may know of a leak that this one has missed."""
    return bool(audit and audit.clean) and all(each.verdict in FAIR for each in origins)


def _integrity(lab: Lab, audit: AuditReport | None, base: Sample) -> Part:
    isolations = sorted({outcome.isolation for outcome in base.outcomes})
    text: list[str] = []
    origins = lab.origins()
    if audit and origins:
        text += _parity(audit, origins[0])
    elif audit:
        found = "nothing wrong" if audit.clean else "PROBLEMS, which `peip audit` details"
        size = f"{counted(audit.observations, 'observation')} from {counted(audit.pairs, 'pair')}"
        text.append(f"The twin-world audit of this profile found {found}, in {size}.")
    if model_of(lab.experiment.agents[0]):
        covered = "" if origins else ", which the audit compared too"
        text.append(f"The model's only source was its requests{covered}.")
    else:
        text += [f"The agent ran {_ISOLATIONS[each]}." for each in isolations]
    data = {"audit": audit, "clean": audit and _holds(audit, origins), "isolation": isolations}
    return Section("1. Hidden-State Integrity", text), data


def _parity(audit: AuditReport, origin: Origin) -> Iterator[str]:
    yield f"The game declares no secrets, so it had the parity audit. {verdict_in_words(origin)}"
    if audit.leaks:
        parts = ", ".join(dict.fromkeys(each.surfaced for each in audit.leaks))
        yield f"It shows in: {parts}. `peip audit` saves the histories."
    elif audit.reason:
        yield f"This run's audit could not be made: {'; '.join([audit.reason, *audit.faults])}."


def _privileges(lab: Lab, base: Sample) -> Part:
    title, fair = "5. Oracle Ablation", lab.experiment.profiles[0]
    profiles = privileged_profiles(lab.game, fair)
    types = {name: privilege_types(profile, lab.game)[0] for name, profile in profiles.items()}
    if not profiles:
        return not_applicable(title, f"{lab.game.name} offers no privilege")
    samples = {name: lab.sample(profile=profile) for name, profile in profiles.items()}
    labelled = {f"Type {types[k]}: {k}": s for k, s in samples.items()}
    table = difference_table("privileges", ("privilege", "OAI"), base, labelled)
    chart = dot_chart("privileges", "OAI", {label: s.minus(base) for label, s in labelled.items()})
    data = {
        name: {"type": types[name], "oai": s.minus(base), **summary(s)}
        for name, s in samples.items()
    }
    text = "The same limits, and one kind of privilege. Only a handicap helps without being used."
    return Section(title, [text], [table], [chart]), data


def _headline_oai(privileges: dict[str, Any]) -> Estimate:
    informing = (privileges[name]["oai"] for name in ("oracle", "foresight") if name in privileges)
    return next(informing, missing("not applicable: the game offers no hidden information"))
