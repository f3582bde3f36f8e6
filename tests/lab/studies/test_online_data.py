import gzip
import json

import pytest

from peip.errors import BadInput
from peip_lab.studies import analysis, recruits
from peip_lab.studies.baseline_file import export_baselines, import_baselines
from peip_lab.studies.bundle import read_bundle
from peip_lab.studies.exchange import export, merge
from peip_lab.studies.fit import fit
from peip_lab.studies.outputs import publish_profile, publish_release, publish_report
from peip_lab.studies.records import records_of
from peip_lab.studies.withdrawal import withdraw
from support.online_studies import GOOD_LINE, reception, take_part_online
from support.studies import (
    DESIGN,
    NAME,
    command,
    designed,
    holding,
    play_step,
    report_of,
    rows,
    table_in,
    take_part,
)

PLANTED = {"platform_id": "planted-id", "platform_study": "planted-study", "session": "planted-s"}


def mixed(more=""):
    catalogue = designed(DESIGN + more)
    take_part(catalogue, "P01", reactions=[200.0] * 5, score=10)
    take_part_online(catalogue, "a", score=1)
    take_part_online(catalogue, "b", score=3, line={"round_trips_ms": [80]})
    return catalogue


def baselines(catalogue):
    found = analysis.human_baselines(catalogue.store, catalogue.study(NAME))
    return [(each.name, each.where, len(each.participants)) for each in found]


def test_the_desktop_is_the_headline_and_online_is_shown_apart():
    catalogue = mixed()
    take_part_online(catalogue, "slow", score=99, line={"round_trips_ms": [400]})
    data = (report := report_of(catalogue)).data
    assert (data["where"], data["participants"], data["human_mean"]) == ("desktop", 1, 10)
    assert (data["enrolled"], data["exclusions"]) == (4, {"slow connection": 2})
    (online,) = data["by_where"]["online"]["baselines"]
    assert (online["participants"], online["mean"]["value"]) == (2, 2)
    assert online["sd"] == pytest.approx(2**0.5)
    assert table_in(report, "browsers")[0][1:] == ["80", "40", "400", "6"]
    assert table_in(report, "screens") == [["1366x768", "3"]]
    assert "not pooled" in data["methods"]
    assert "round trip above 150 ms" in data["methods"]


def test_conditions_are_compared_within_one_kind_of_participant():
    catalogue = mixed("  conditions: {within: [{id: a}, {id: b, instructions: Hurry.}]}")
    (compared,) = report_of(catalogue).data["comparisons"]
    assert compared["difference"]["n"] == 1


@pytest.mark.usefixtures("scripts_count")
def test_a_baseline_is_of_one_kind_and_says_which(elsewhere, tmp_path):
    catalogue = mixed()
    assert baselines(catalogue) == [(f"{NAME} (desktop)", "desktop", 1)]
    export_baselines(catalogue, NAME, tmp_path / "b.json", "online")
    (imported,) = import_baselines(elsewhere, tmp_path / "b.json")
    assert (imported.where, imported.study_name) == ("online", NAME)
    assert sorted(imported.scores.values()) == [[1, 1], [3, 3]]
    withdraw(catalogue, NAME, "P01")
    assert baselines(catalogue) == [(f"{NAME} (online)", "online", 2)]
    with pytest.raises(BadInput, match="--where desktop"):
        export_baselines(catalogue, NAME, tmp_path / "b.json", "desktop")


@pytest.mark.usefixtures("scripts_count")
def test_a_study_that_says_so_pools_them():
    catalogue = mixed("  online: {pool: yes}")
    assert baselines(catalogue) == [(f"{NAME} (pooled)", "pooled", 3)]
    data = report_of(catalogue, synthetic=False).data
    assert (data["participants"], list(data["by_where"])) == (3, ["desktop", "online"])


def test_a_fit_is_of_one_kind_and_can_charge_their_delay():
    mixed()
    options = [], ["--where", "online"], ["--charge-delay"]
    fits = [command("study", "fit", NAME, "--synthetic", *each) for each in options]
    assert [each["reaction_limit"] for each in fits] == [200, 300, 360]
    assert len({each["file"] for each in fits}) == 3


def test_with_no_online_match_there_is_no_delay_to_charge(catalogue):
    take_part(catalogue, "P01")
    with pytest.raises(BadInput, match="no online match"):
        fit(catalogue.store, catalogue.study(NAME), True, charge_delay=True)


@pytest.mark.parametrize("unfinished_count", [False, True])
def test_a_slot_given_again_is_no_clash_and_upsets_the_balance_only_if_both_count(unfinished_count):
    four = DESIGN.replace("participants: 6", "participants: 4")
    catalogue = designed(f"{four}  count_unfinished: {unfinished_count}")
    play_step(catalogue, reception(catalogue, "gone").enrol({}), browser=GOOD_LINE)
    for n in range(4):
        take_part_online(catalogue, f"id{n}", absent=lambda who: True)
    data = report_of(catalogue).data
    assert (data["where"], data["replaced"], data["clashes"]) == ("online", 1, 0)
    assert ("partly counterbalanced" in data["methods"]) == unfinished_count
    listed = command("study", "participants", NAME)["participants"]
    first = sorted((each["replaced"], each["where"]) for each in listed if each["place"] == 1)
    assert first == [(False, "online"), (True, "online")]


def test_a_bundle_carries_online_visits_whole_as_version_5(catalogue, elsewhere, tmp_path):
    take_part(catalogue, "P01")
    export(catalogue, NAME, file := tmp_path / "a.peip")
    assert read_bundle(file).version == 3
    reception(catalogue, "gone").enrol({})
    take_part_online(catalogue, "a", absent=lambda who: True)
    export(catalogue, NAME, file)
    assert read_bundle(file).version == 5
    assert merge(elsewhere, file).clashes == []
    assert records_of(elsewhere.store, NAME) == records_of(catalogue.store, NAME)


@pytest.mark.usefixtures("scripts_count")
def test_what_is_handed_on_has_the_browsers_figures_and_no_platform_id(catalogue, tmp_path):
    take_part_online(catalogue, **PLANTED)
    (out := tmp_path / "out").mkdir()
    export(catalogue, NAME, out / "bundle.peip")
    export_baselines(catalogue, NAME, out / "baseline.json")
    publish_profile(catalogue, NAME, out / "fit.yaml", False, charge_delay=True)
    publish_report(catalogue, NAME, out / "report", False, "online")
    publish_release(catalogue, NAME, out / "private", False, True, print, private=True)
    for packed in [out / "bundle.peip", *out.rglob("*.gz")]:
        packed.write_bytes(gzip.decompress(packed.read_bytes()))
    (recruit,) = recruits.recruits_of(catalogue.store, catalogue.study(NAME))
    assert holding(catalogue.store.home, "planted")
    assert holding(out, "planted") == holding(out, recruit.key) == []

    release = out / "private"
    assert list(rows(release / "matches.csv")[0].items())[-9:-1] == [
        *[("where", "online"), ("round_trip_ms", "40"), ("round_trip_p95_ms", "90")],
        *[("frame_rate", "60.0"), ("hidden_seconds", "0.0"), ("paused_seconds", "0.0")],
        *[("screen", "1366 768"), ("reconnections", "1")],
    ]
    assert rows(release / "participants.csv")[0]["where"] == "online"
    assert holding(release, "at most 150 to count") == ["codebook.csv"]
    assert json.loads((release / "design.json").read_bytes())["online_limits"]["frame_rate"] == 45


@pytest.mark.parametrize("by_bundle", [False, True])
def test_a_withdrawal_erases_the_id_and_still_bars_it(catalogue, elsewhere, tmp_path, by_bundle):
    code, file = take_part_online(catalogue, **PLANTED).code, tmp_path / "a.peip"
    if by_bundle:
        export(catalogue, NAME, file)
        merge(elsewhere, file)
    receipt = withdraw(elsewhere if by_bundle else catalogue, NAME, code)
    if by_bundle:
        export(elsewhere, NAME, file)
        merge(catalogue, file)
    assert ("platform's id" in receipt.text) != by_bundle
    assert "planted" not in receipt.text
    assert holding(catalogue.store.home, "planted") == []
    with pytest.raises(BadInput, match="enrolled"):
        reception(catalogue, **PLANTED).enrol({})
