"""What each module is worth: the score with it, less the score without it."""

from peip_lab.experiments.lab import Lab
from peip_lab.experiments.tables import difference_table, score_table, summary
from peip_lab.reports.document import Report, Section, dot_chart


def module_ablation(lab: Lab) -> Report:
    whole, *others = lab.experiment.agents
    base, variants = lab.sample(), {name: lab.sample(agent=name) for name in others}
    worths = {name: base.minus(sample) for name, sample in variants.items()}
    section = Section(
        "Worth of what each variant lacks",
        [f"The worth is the Y of {whole} less that of the variant, on paired seeds."],
        [
            score_table("whole", "agent", {whole: base}),
            difference_table("worths", ("variant", "worth"), base, variants, sign=-1),
        ],
        [dot_chart("worths", "worth in Y", worths)],
    )
    each = {name: {"worth": worths[name], **summary(sample)} for name, sample in variants.items()}
    data = {"base_agent": whole, **summary(base), "variants": each}
    return Report(title=lab.experiment.title, sections=[section], data={"module_ablation": data})
