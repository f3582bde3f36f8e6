"""The parts of a study's report on who took part: their checks, reactions and answers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import median

from msgspec import Struct

from peip.errors import counted
from peip_lab.reports.document import Cell, Section, Table, row, table_of
from peip_lab.stats.differences import bounded_mean, figures_of
from peip_lab.stats.estimates import Estimate
from peip_lab.studies.analysis import Attempt, counted_in
from peip_lab.studies.checks import CheckOutcome, first_mistakes, without_sound_device
from peip_lab.studies.comparisons import participant_means
from peip_lab.studies.design import Answer, Design, Question, Study
from peip_lab.studies.methods import arm_name
from peip_lab.studies.records import LATEST_MS, SOONEST_MS, Record
from peip_lab.studies.reported_answers import is_averaged, mean_answer, numbers_among, tally
from peip_lab.studies.schedule import arms, group_of


class _Given(Struct, frozen=True):
    """What one set of people answered to one question."""

    answers: list[Answer]
    numbers: list[float]  # one for each participant


def checks_section(checks: Mapping[str, CheckOutcome], records: Sequence[Record]) -> Section:
    rows = [
        row(c.name, c.took, c.passed_at_once, c.passed, c.took - c.passed) for c in checks.values()
    ]
    tables = [Table("checks", ["check", "took it", "passed at once", "passed", "failed"], rows)]
    if mistakes := first_mistakes(records):
        columns = ["question on the rules", "wrong at first"]
        tables.append(table_of("mistakes", columns, sorted(mistakes.items())))
    text = []
    if silent := without_sound_device(records):
        text.append(f"Of those who failed the sound check, {silent} had no sound device.")
    return Section("Checks", text, tables)


def mean_reaction(records: Sequence[Record]) -> Estimate:
    medians = [median(record.reaction_ms) for record in records if record.reaction_ms]
    return bounded_mean(medians, SOONEST_MS, LATEST_MS)


def participants_section(study: Study, records: Sequence[Record], for_release: bool) -> Section:
    design = study.design
    groups = {"all": list(records)} | {
        f"in {each.id}": [r for r in records if group_of(study, r.participant.slot) == each]
        for each in design.between
    }

    def given(question: Question, group: str) -> _Given:
        answers = [record.answers.get(question.id, "") for record in groups[group]]
        return _Given(answers, numbers_among(answers))

    tables = list(_answer_tables("answers", design.questions, list(groups), given, for_release))
    if design.consent_items:
        said = [record.consent.items for record in records if record.consent]
        agreed = [(i.text, sum(own.get(i.id, 0) for own in said)) for i in design.consent_items]
        tables.append(table_of("consent", ["item of consent", "agreed"], agreed))
    return Section("Participants", list(_reactions(records)), tables)


def after_match_section(design: Design, judged: Sequence[Attempt], for_release: bool) -> Section:
    every_arm = arms(design)
    groups = {arm_name(arm, every_arm): counted_in(arm, judged) for arm in every_arm}

    def given(question: Question, group: str) -> _Given:
        answers = [each.answers.get(question.id, "") for each in groups[group]]
        return _Given(answers, list(participant_means(groups[group], question).values()))

    questions = design.questions_after_match
    tables = list(_answer_tables("match-answers", questions, list(groups), given, for_release))
    text = ["Of the matches that count. A mean is of participants' means, and a count of matches."]
    return Section("After each match", text if tables else [], tables)


def _reactions(records: Sequence[Record]) -> Iterator[str]:
    reaction = mean_reaction(records)
    if reaction.value is not None:
        why = "" if reaction.interval else f" (n = {reaction.n}; {reaction.note})"
        yield f"Participants' median reaction times had a mean of {figures_of(reaction)} ms{why}."
    if left_out := sum(len(record.trials_ms) - len(record.reaction_ms) for record in records):
        yield (
            f"Left out as under {SOONEST_MS} ms or over {LATEST_MS:,} ms: "
            f"{counted(left_out, 'reaction trial')}."
        )


def _answer_tables(
    name: str,
    questions: Sequence[Question],
    groups: Sequence[str],
    given: Callable[[Question, str], _Given],
    for_release: bool,
) -> Iterator[Table]:
    """Of means, and of counts. Each has a column for each group."""
    means, counts = [], []
    for question in questions:
        by_group = [given(question, group) for group in groups]
        if is_averaged(question, for_release) and any(each.numbers for each in by_group):
            found = (mean_answer(question, each.numbers) for each in by_group)
            means.append(row(question.text, *(Cell(_with_n(mean), mean) for mean in found)))
        tallies = [tally(question, each.answers) for each in by_group]
        for label in tallies[0]:
            if any(times := [each[label] for each in tallies]):
                counts.append(row(question.text, label, *times))
    if means:
        columns = [f"mean, {group}" for group in groups] if len(groups) > 1 else ["mean"]
        yield Table(f"{name}-means", ["question", *columns], means)
    if counts:
        yield Table(
            name, ["question", "answer", *(groups if len(groups) > 1 else ["count"])], counts
        )


def _with_n(mean: Estimate) -> str:
    if mean.value is None:
        return ""
    return f"{figures_of(mean)}, n = {mean.n}" + ("" if mean.interval else f": {mean.note}")
