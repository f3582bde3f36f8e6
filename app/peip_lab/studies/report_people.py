"""The parts of a study's report on who took part: their checks, reactions and answers."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from msgspec import Struct

from peip.errors import counted
from peip_lab.reports.document import Section, Table, row, table_of
from peip_lab.stats.differences import bounded_mean
from peip_lab.stats.estimates import Estimate
from peip_lab.studies.analysis import Attempt, counted_in
from peip_lab.studies.checks import CheckOutcome, first_mistakes, without_sound_device
from peip_lab.studies.comparisons import participant_means
from peip_lab.studies.design import Answer, Design, Question
from peip_lab.studies.methods import arm_name
from peip_lab.studies.records import LATEST_MS, SOONEST_MS, Record
from peip_lab.studies.reported_answers import is_averaged, mean_answer, numbers_among, tally
from peip_lab.studies.schedule import arms, group_of


class _Asked(Struct, frozen=True):
    """One question, as one set of people answered it."""

    question: Question
    among: str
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


def participants_section(design: Design, records: Sequence[Record], for_release: bool) -> Section:
    groups = {"all": list(records)} | {
        f"in {each.id}": [r for r in records if group_of(design, r.participant.slot) == each]
        for each in design.between
    }
    asked = []
    for question in design.questions:
        for name, group in groups.items():
            answers = [record.answers.get(question.id, "") for record in group]
            asked.append(_Asked(question, name, answers, numbers_among(answers)))
    tables = list(_answer_tables("answers", asked, len(groups) > 1, for_release))
    if design.consent_items:
        given = [record.consent.items for record in records if record.consent]
        agreed = [(i.text, sum(own.get(i.id, 0) for own in given)) for i in design.consent_items]
        tables.append(table_of("consent", ["item of consent", "agreed"], agreed))
    return Section("Participants", list(_reactions(records)), tables)


def after_match_section(design: Design, judged: Sequence[Attempt], for_release: bool) -> Section:
    every_arm, asked = arms(design), []
    for question in design.questions_after_match:
        for arm in every_arm:
            attempts = counted_in(arm, judged)
            answers = [each.answers.get(question.id, "") for each in attempts]
            means = list(participant_means(attempts, question).values())
            asked.append(_Asked(question, arm_name(arm, every_arm), answers, means))
    tables = list(_answer_tables("match-answers", asked, len(every_arm) > 1, for_release))
    text = ["Of the matches that count. A mean is of participants' means, and a count of matches."]
    return Section("After each match", text if tables else [], tables)


def _reactions(records: Sequence[Record]) -> Iterator[str]:
    reaction = mean_reaction(records)
    if reaction.value is not None:
        why = "" if reaction.interval else f" (n = {reaction.n}; {reaction.note})"
        yield f"Participants' median reaction times had a mean of {reaction.text()} ms{why}."
    if left_out := sum(len(record.trials_ms) - len(record.reaction_ms) for record in records):
        yield (
            f"Left out as under {SOONEST_MS} ms or over {LATEST_MS:,} ms: "
            f"{counted(left_out, 'reaction trial')}."
        )


def _answer_tables(
    name: str, asked: Sequence[_Asked], grouped: bool, for_release: bool
) -> Iterator[Table]:
    heading = ["question", "among"] if grouped else ["question"]
    means, counts = [], []
    for each in asked:
        question = each.question
        start = [question.text, each.among] if grouped else [question.text]
        if is_averaged(question, for_release) and each.numbers:
            mean = mean_answer(question, each.numbers)
            means.append(row(*start, mean, mean.n, None if mean.interval else mean.note))
        counts += [row(*start, *pair) for pair in tally(question, each.answers)]
    if means:
        yield Table(f"{name}-means", [*heading, "mean", "participants", "note"], means)
    if counts:
        yield Table(name, [*heading, "answer", "count"], counts)
