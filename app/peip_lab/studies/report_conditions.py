"""The part of a study's report that compares its conditions."""

from collections.abc import Mapping, Sequence

from peip_lab.reports.document import Cell, Row, Section, Table, dot_chart, row
from peip_lab.stats.differences import figures_of
from peip_lab.studies.analysis import Attempt
from peip_lab.studies.comparisons import Comparison, comparisons
from peip_lab.studies.design import Design, Study
from peip_lab.studies.methods import against, differences_of
from peip_lab.studies.records import Record
from peip_lab.studies.reported_answers import is_averaged
from peip_lab.studies.roles import Role
from peip_lab.studies.schedule import group_of

_SCORE = "Y"
_GROUP_COLUMNS = ["condition", "kind", "what differs", "enrolled", "finished", "who count"]
Compared = Mapping[str, Sequence[Comparison]]  # by what was measured


def compare_conditions(design: Design, judged: Sequence[Attempt], for_release: bool) -> Compared:
    asked = [each for each in design.questions_after_match if is_averaged(each, for_release)]
    answers = {f"q_{question.id}": comparisons(design, judged, question) for question in asked}
    return {_SCORE: comparisons(design, judged), **answers}


def comparison_data(compared: Compared) -> list[dict[str, object]]:
    return [
        {
            "measure": measure,
            "kind": each.kind,
            "first": each.first.condition,
            "second": each.second.condition,
            "opponents": _names(each, "opponent"),
            "partners": _names(each, "partner"),
            "difference": each.difference,
            "finding": each.finding,
        }
        for measure, found in compared.items()
        for each in found
    ]


def conditions_section(
    study: Study,
    records: Sequence[Record],
    judged: Sequence[Attempt],
    compared: Compared,
    balanced: bool,
) -> Section:
    design = study.design
    text = [
        "Each difference is between participants' means, with its 95% interval: Welch's between "
        "groups, and paired within participants, for those who count under both conditions."
    ]
    if (count := sum(map(len, compared.values()))) > 1:
        text.append(f"The {count} intervals are not corrected for multiple comparisons.")
    if not balanced:
        text.append(
            "The participants who count do not fill the conditions and their orders evenly, so "
            "seeds, sides or learning may account for part of a difference."
        )
    rows = [
        _comparison_row(design, measure, each)
        for measure, found in compared.items()
        for each in found
    ]
    columns = ["of", "kind", "comparison", "difference", "participants", "finding"]
    tables = [
        Table("conditions", _GROUP_COLUMNS, _group_rows(study, records, judged)),
        Table("comparisons", columns, rows),
    ]
    drawn = {_name(design, c): c.difference for c in compared[_SCORE] if c.difference.interval}
    charts = [dot_chart("comparisons", "difference in Y", drawn)] if drawn else []
    return Section("Conditions", text, tables, charts)


def _names(comparison: Comparison, role: Role) -> list[str | None]:
    return [arm.block.agent(role).public_name for arm in (comparison.first, comparison.second)]


def _group_rows(study: Study, records: Sequence[Record], judged: Sequence[Attempt]) -> list[Row]:
    """People who drop out of one condition more than another bias a comparison, so it is shown."""
    rows, design = [], study.design
    for kind, conditions in (("between", design.between), ("within", design.within)):
        for condition in conditions:
            under = [
                record
                for record in records
                if kind == "within" or group_of(study, record.participant.slot) == condition
            ]
            counting = {
                each.record.participant.id
                for each in judged
                if each.counts and condition in each.fixture.arm.conditions
            }
            counts = len(under), sum(record.debriefed for record in under), len(counting)
            rows.append(row(condition.id, kind, differences_of(condition), *counts))
    return rows


def _comparison_row(design: Design, measure: str, comparison: Comparison) -> Row:
    name, difference = _name(design, comparison), comparison.difference
    figure = Cell(figures_of(difference), difference)
    return row(measure, comparison.kind, name, figure, difference.n, comparison.finding)


def _name(design: Design, comparison: Comparison) -> str:
    first, second = comparison.first, comparison.second
    name = " − ".join(reversed(comparison.varied))
    if held := next((each for each in first.conditions if each in second.conditions), None):
        name += f", in {held.id}"
    if len(design.scored) > 1:
        rivals = dict.fromkeys(against(arm.block) for arm in (second, first))
        name += f", against {' and '.join(rivals)}"
    return name
