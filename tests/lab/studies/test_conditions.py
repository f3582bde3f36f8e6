import random

import pytest
from scipy import stats

from peip_lab.scores.baseline import baseline_for
from peip_lab.stats.differences import paired, unpaired
from peip_lab.stats.estimates import TOO_FEW
from peip_lab.storage.comparable import key_of
from peip_lab.studies import analysis
from peip_lab.studies.baseline_file import export_baselines, import_baselines, remove_baselines
from support.studies import DESIGN, NAME, designed, report_of, table_in, visit_with

HINTS = "between: [{id: hinted, instructions: Raid.}, {id: plain, opponent: idle}]"
LENGTHS = "within: [{id: short, rules: {match_ticks: 12}}, {id: long, rules: {match_ticks: 14}}]"


def with_conditions(*conditions):
    return designed(f"{DESIGN}  conditions: {{{', '.join(conditions)}}}\n")


def test_groups_are_compared_by_welchs_interval_on_participants_means():
    catalogue, hinted, plain = with_conditions(HINTS), [5, 9, 7], [1, 2, 0]
    means = {"hinted": hinted, "plain": plain}
    for n in range(6):
        visit_with(
            catalogue, f"P{n}", score=lambda f, n=n: means[f.between.id][n // 2] + (-3, 3)[f.number]
        )
    (found,) = report_of(catalogue).data["comparisons"]
    expected = stats.ttest_ind(plain, hinted, equal_var=False).confidence_interval()
    assert (found["first"], found["second"], found["kind"]) == ("hinted", "plain", "between")
    assert (found["difference"]["value"], found["difference"]["n"]) == (-6, 6)
    assert found["difference"]["interval"] == pytest.approx(tuple(expected))
    assert found["finding"] == "higher in hinted"


def test_within_participants_a_small_gain_shows_through_large_differences_between_people():
    catalogue, skills, gains = with_conditions(LENGTHS), [0, 30, -20, 50], [2, 3, 2, 3]
    for skill, gain in zip(skills, gains, strict=True):
        by_condition = {"short": skill, "long": skill + gain}
        visit_with(catalogue, f"P{skill}", score=lambda f, y=by_condition: y[f.within.id])
    data = report_of(catalogue).data
    (found,) = data["comparisons"]
    expected = stats.ttest_1samp(gains, 0).confidence_interval()
    assert found["difference"]["interval"] == pytest.approx(tuple(expected))
    assert [(each["condition"], each["human_mean"]) for each in data["baselines"]] == [
        ("short", 15),
        ("long", 17.5),
    ]
    assert (data["condition"], data["human_mean"], data["participants"]) == ("short", 15, 4)
    assert "long (match_ticks = 14), in an order counterbalanced" in data["methods"]


def test_two_people_a_group_are_too_few_to_say_however_many_matches_they_play():
    catalogue = with_conditions(HINTS, LENGTHS)
    assert {row[-1] for row in table_in(report_of(catalogue), "comparisons")} == {TOO_FEW}
    for n in range(4):
        visit_with(catalogue, f"P{n}", score=lambda f: 10 * (f.between.id == "plain"))
    assert [row[2:] for row in table_in(report_of(catalogue), "comparisons")] == [
        ["plain − hinted, in short", "10.00", "4", TOO_FEW],
        ["plain − hinted, in long", "10.00", "4", TOO_FEW],
        ["long − short, in hinted", "0.00", "2", TOO_FEW],
        ["long − short, in plain", "0.00", "2", TOO_FEW],
    ]


def test_scores_with_no_spread_give_no_interval_of_no_width():
    assert unpaired([1, 1, 1], [2, 2, 2]).interval is None
    assert paired([0.1, 0.2, 0.7], [0.2, 0.3, 0.8]).interval is None


@pytest.mark.parametrize(("sizes", "spreads"), [((4, 4), (1, 1)), ((6, 20), (4, 1))])
def test_the_intervals_hold_the_true_difference_19_times_in_20(sizes, spreads):
    chance, held, runs = random.Random(1), [0, 0], 2000
    for _ in range(runs):
        first = [chance.gauss(0, spreads[0]) for _ in range(sizes[0])]
        second = [chance.gauss(2, spreads[1]) for _ in range(sizes[1])]
        again = [each + chance.gauss(2, 1) for each in first]
        for n, found in enumerate((unpaired(first, second), paired(first, again))):
            held[n] += found.interval[0] <= 2 <= found.interval[1]
    assert [each / runs for each in held] == pytest.approx([0.95, 0.95], abs=0.015)


@pytest.mark.usefixtures("scripts_count")
def test_each_baseline_has_its_matches_key_and_none_has_the_added_instructions(elsewhere, tmp_path):
    catalogue = with_conditions(HINTS, LENGTHS)
    scores = {"hinted+short": 99, "hinted+long": 99, "plain+short": 5, "plain+long": 4}
    both = [visit_with(catalogue, name, score=lambda f: scores[f.arm.condition]) for name in "AB"]
    (plain,) = [visit for visit in both if visit.fixtures[0].between.id == "plain"]
    for step, fixture in enumerate(plain.fixtures):
        replay = catalogue.store.replay(plain.record.finished(step).id)
        baseline = baseline_for(catalogue.store, key_of(replay, fixture.seat))
        assert baseline.name == f"{NAME} (plain+{fixture.within.id})"
        assert baseline.scores == {"0": [len(fixture.within.id)] * 2}
    assert "beside: plain+short; plain+long." in " ".join(
        report_of(catalogue, False).sections[0].text
    )
    exported = export_baselines(catalogue, NAME, tmp_path / "b.json")
    assert import_baselines(elsewhere, tmp_path / "b.json") == exported
    assert len(remove_baselines(elsewhere, NAME)) == 2


def test_the_least_number_of_matches_holds_under_each_condition():
    catalogue = designed(
        DESIGN.replace("pauses: 2", "least_matches: 2") + f"  conditions: {{{LENGTHS}}}\n"
    )
    record = visit_with(catalogue, "P01").record
    record.results.pop(record.finished(3).id)
    reasons = [each.reasons for each in analysis.judge(catalogue.study(NAME), [record])]
    assert reasons == [[], [], [analysis.TOO_FEW], [analysis.INTERRUPTED]]
