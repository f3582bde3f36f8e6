import pytest
from msgspec.structs import replace

from peip.errors import BadInput
from peip_lab.studies import analysis
from peip_lab.studies.baseline_file import export_baselines
from peip_lab.studies.design import Exclusions
from peip_lab.studies.fit import fit
from peip_lab.studies.outputs import publish_release
from peip_lab.studies.records import (
    COMPREHENSION,
    CONSENT,
    SOUND_CHECK,
    Comprehension,
    Consented,
    SoundCheck,
    note_screened_out,
)
from support.studies import (
    DESIGN,
    NAME,
    designed,
    enrol,
    play_step,
    report_of,
    rows,
    table_in,
    take_part,
    visit_with,
)

OPTIONAL_RELEASE = (
    DESIGN + "  consent_items: [{id: share, text: Publish it., required: no, for_release: yes}]\n"
)


def said(share, at="2031-05-06T07:08:09+00:00"):
    return Consented("a-hash", {"share": share}, at)


@pytest.mark.parametrize(
    ("rule", "matches", "told"),
    [("", 3, "counted like any"), ("yes", 3, "counted like any"), ("no", 2, "were left out")],
)
def test_the_design_says_whether_an_unfinished_visit_counts(rule, matches, told):
    catalogue = designed(f"{DESIGN}  count_unfinished: {rule}\n")
    take_part(catalogue, "stayed")
    play_step(catalogue, enrol(catalogue, "left"))
    data = report_of(catalogue).data
    assert (data["matches"], data["exclusions"].get(analysis.UNFINISHED, 0)) == (
        matches,
        3 - matches,
    )
    assert f"not finished {told}" in data["methods"]


@pytest.mark.parametrize(
    ("rule", "left_out"),
    [
        (Exclusions(), {}),
        (Exclusions(failed_comprehension=True), {analysis.FAILED_COMPREHENSION: 2}),
        (Exclusions(failed_sound_check=True), {analysis.FAILED_SOUND: 4}),
    ],
)
def test_a_failed_check_is_reported_and_excludes_only_if_the_design_says_so(
    catalogue, rule, left_out
):
    study = catalogue.study(NAME)
    design = replace(study.design, comprehension_check=True, sound_check=True, exclude=rule)
    with catalogue.store.transaction() as connection:
        catalogue.freeze(connection, replace(study, design=design))
    right, wrong = {"raid": True}, {"raid": False}
    outcomes = ([right], [[False]]), ([wrong, right], []), ([wrong, wrong], [[True]])
    for n, (rules, sounds) in enumerate(outcomes):
        entries = {COMPREHENSION: Comprehension("", rules), SOUND_CHECK: SoundCheck(sounds)}
        visit_with(catalogue, f"P{n}", entries)
    report = report_of(catalogue)
    assert report.data["exclusions"] == left_out
    assert table_in(report, "checks") == [
        ["comprehension check", "3", "1", "2", "1"],
        ["sound check", "3", "1", "1", "2"],
    ]
    assert table_in(report, "mistakes") == [["raid", "2"]]


def test_the_methods_say_how_many_were_screened_out():
    catalogue = designed(DESIGN + "  screening: [{question: hand, accept: [left]}]\n")
    for synthetic in (True, True, False):
        note_screened_out(catalogue.store, NAME, "hand", synthetic)
    data = report_of(catalogue).data
    assert (data["screened_out"], data["screening"]) == (2, {"hand": 2})
    assert "Screening by hand (left) turned away 2" in data["methods"]


@pytest.mark.usefixtures("scripts_count")
def test_whoever_did_not_agree_to_a_release_counts_here_but_is_in_nothing_handed_on(tmp_path):
    catalogue, folder = designed(OPTIONAL_RELEASE), tmp_path / "release"
    visit_with(catalogue, "no", {CONSENT: said(False)}, lambda f: 40)
    with pytest.raises(BadInput, match="1 did not agree"):
        publish_release(catalogue, NAME, folder, False, False, print)
    with pytest.raises(BadInput, match="has agreed"):
        export_baselines(catalogue, NAME, tmp_path / "b.json")
    visit_with(catalogue, "yes", {CONSENT: said(True)}, lambda f: 4)
    visit_with(catalogue, "no record", {}, lambda f: 40)
    changed = {CONSENT: said(True), "consent again": said(False, "2031-06-01T00:00:00+00:00")}
    visit_with(catalogue, "yes, then no", changed, lambda f: 40)
    assert report_of(catalogue, False).data["human_mean"] == 31

    page = publish_release(catalogue, NAME, folder, False, True, print)
    assert [(r["pseudonym"], r["agreed_share"]) for r in rows(folder / "participants.csv")] == [
        ("yes", "1")
    ]
    assert len(list((folder / "replays").iterdir())) == 2
    assert rows(folder / "tables/baseline.csv")[0]["mean Y"] == "4.0"
    assert "Left out of this release: 3 participants" in page.read_text("utf-8")
    (baseline,) = export_baselines(catalogue, NAME, tmp_path / "b.json")
    assert baseline.scores == {"0": [4, 4]}


def test_the_report_the_release_and_the_fit_keep_the_same_reaction_trials(catalogue, tmp_path):
    take_part(catalogue, "P01", [99.9, 200, 220, 240, 260, 280, 1500.1, 4000, 9000, 9000])
    publish_release(catalogue, NAME, folder := tmp_path / "release", True, False, print)
    (person,) = rows(folder / "participants.csv")
    assert (float(person["reaction_ms"]), person["reaction_trials"]) == (240, "5")
    assert "".join(row["counts"] for row in rows(folder / "reactions.csv")) == "0111110000"
    assert report_of(catalogue).data["reaction_ms"]["value"] == 240
    limits = fit(catalogue.store, catalogue.study(NAME), True)[0].limits
    assert limits.reaction_limit + limits.reaction_tail == 240


def test_the_interval_of_a_reaction_time_holds_only_times_that_are_possible(catalogue):
    take_part(catalogue, "P01", [200])
    take_part(catalogue, "P02", [1400])
    assert report_of(catalogue).data["reaction_ms"]["interval"] is None
    take_part(catalogue, "P03", [230])
    assert tuple(report_of(catalogue).data["reaction_ms"]["interval"]) == (100, 1500)
