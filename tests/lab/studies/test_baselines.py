from statistics import fmean
from types import SimpleNamespace

import pytest

from peip.errors import BadInput
from peip_app.panels.human_scale_model import caption, distribution
from peip_lab.experiments import human_scale
from peip_lab.experiments.experiment_run import ExperimentRun
from peip_lab.experiments.sample import Sample
from peip_lab.scores import human_scale as scale_module
from peip_lab.scores.baseline import Baseline, Played, baseline_for
from peip_lab.scores.human_scale import own_scale
from peip_lab.storage.comparable import reference_key
from peip_lab.storage.store import Score, Store
from peip_lab.studies import analysis
from peip_lab.studies.baseline_file import export_baselines, import_baselines, remove_baselines
from peip_lab.studies.exchange import export
from peip_lab.studies.schedule import fixtures
from peip_lab.studies.withdrawal import withdraw
from support.duel import GAME
from support.lab import InProcess, experiment, found
from support.studies import NAME, command, report_of, take_part

pytestmark = pytest.mark.usefixtures("scripts_count")


@pytest.fixture
def file(catalogue, tmp_path):
    for score in (1, 2, 3):
        take_part(catalogue, f"Zoë {score}", score=score)
    command("baseline", "export", NAME, path := tmp_path / "baseline.json")
    return path


def compare(store, ticks=12):
    planned = experiment("compare", "idle", seeds="0-1", ticks=ticks, opponent="idle")
    return found(planned, store=store)


def test_an_imported_one_gives_an_hnis_only_where_its_key_matches(file, elsewhere):
    assert "Zoë" not in file.read_text("utf-8")
    import_baselines(elsewhere, file)
    hnis = compare(elsewhere.store)["human_like"]["hnis"]
    assert (hnis["value"], hnis["n"]) == (-2, 3)  # it scores 0, and they 2 with a σ of 1
    assert hnis["interval"][0] < -2 < hnis["interval"][1]
    assert compare(elsewhere.store, ticks=13)["human_like"]["hnis"]["value"] is None


def test_the_human_scale_has_agents_play_its_seeds_and_sides(
    catalogue, file, elsewhere, monkeypatch
):
    study = catalogue.study(NAME)
    short = analysis.key_of(study, study.design.scored[0])
    file.write_text(file.read_text("utf-8").replace(short, reference_key(GAME)), "utf-8")
    monkeypatch.setenv("PEIP_HOME", str(elsewhere.store.home))
    assert command("baseline", "import", file)["baselines"][0]["standard"]
    scale = own_scale(elsewhere.store, GAME)
    dealt = {(each.seed(study), each.seat) for n in range(3) for each in fixtures(study, n)}
    assert sorted(scale.people) == [1, 2, 3]
    assert {(each.seed.text, each.seat) for each in scale.to_play} == dealt


def test_a_baseline_that_pools_two_screens_says_so_wherever_it_goes(
    catalogue, file, elsewhere, monkeypatch
):
    def baseline_and_words():
        report = report_of(catalogue, synthetic=False)
        return report.data["view_versions"], " ".join(report.sections[0].text)

    pooled = "pool versions 1 and 2 of the game's screen"
    versions, words = baseline_and_words()
    assert (list(versions), "screen" in words) == ([1], False)
    take_part(catalogue, "after the upgrade", score=9, view_version=2)
    versions, words = baseline_and_words()
    assert (list(versions), pooled in words) == ([1, 2], True)

    assert command("baseline", "export", NAME, file)["baselines"][0]["name"].endswith("pooled)")
    (imported,) = import_baselines(elsewhere, file)
    planned = experiment("compare", "idle", seeds="0", ticks=12, opponent="idle")
    report = ExperimentRun.begin(elsewhere.store, planned).play(InProcess())
    assert pooled in " ".join(report.sections[0].text)
    assert report.data["human_like"]["baseline_view_versions"] == [1, 2]

    monkeypatch.setattr(scale_module, "baseline_for", lambda *_: imported)
    scale = own_scale(elsewhere.store, GAME)
    assert "Screen version: 1 and 2." in caption(scale)
    assert distribution(scale).remark == "4 people, screens pooled"


def test_a_file_that_names_no_screen_is_of_the_first(file, elsewhere):
    text, named = file.read_text("utf-8"), ',"view_versions":[1]'
    assert named in text
    file.write_text(text.replace(named, ""), "utf-8")
    assert import_baselines(elsewhere, file)[0].view_versions == (1,)


def test_a_withdrawal_reaches_it_and_the_reports_that_used_it(catalogue, file):
    compare(catalogue.store)
    withdraw(catalogue, NAME, "Zoë 3")
    study = catalogue.study(NAME)
    left = baseline_for(catalogue.store, analysis.key_of(study, study.design.scored[0]))
    assert sorted(left.scores.values()) == [[1, 1], [2, 2]]
    with catalogue.store.connection() as connection:
        assert connection.execute("SELECT report FROM runs").fetchall() == [(None,)]
    with pytest.raises(BadInput, match="follows from its own data"):
        import_baselines(catalogue, file)


def test_a_damaged_or_synthetic_one_is_refused(file, elsewhere):
    text = file.read_text("utf-8")
    for wrong, message in (
        (text[:-30], "damaged"),
        (text.replace('"synthetic":false', '"synthetic":true'), "no people's scores"),
        (text.replace('"version":1', '"version":3'), "newer release"),
    ):
        file.write_text(wrong, "utf-8")
        with pytest.raises(BadInput, match=message):
            import_baselines(elsewhere, file)


def test_an_older_file_does_not_undo_a_withdrawal(catalogue, file, elsewhere, tmp_path):
    import_baselines(elsewhere, file)
    compare(elsewhere.store)
    withdraw(catalogue, NAME, "Zoë 3")
    export_baselines(catalogue, NAME, newer := tmp_path / "newer.json")
    (imported,) = import_baselines(elsewhere, newer)
    with pytest.raises(BadInput, match="has withdrawn"):
        import_baselines(elsewhere, file)
    assert len(baseline_for(elsewhere.store, imported.key).participants) == 2
    with elsewhere.store.connection() as connection:
        assert connection.execute("SELECT report FROM runs").fetchall() == [(None,)]


def test_only_an_imported_one_can_be_removed(catalogue, file, elsewhere):
    (imported,) = import_baselines(elsewhere, file)
    assert remove_baselines(elsewhere, NAME.lower()) == [imported]
    assert baseline_for(elsewhere.store, imported.key) is None
    with pytest.raises(BadInput, match="no baseline has been imported"):
        command("baseline", "remove", NAME)


def test_a_bundle_is_not_taken_for_a_damaged_baseline(catalogue, elsewhere, tmp_path):
    export(catalogue, NAME, path := tmp_path / "a.peip")
    with pytest.raises(BadInput, match="merge it instead"):
        import_baselines(elsewhere, path)


def test_a_spare_seed_weighs_for_an_agent_as_it_does_for_the_people(monkeypatch):
    """Only the maps differ, so an agent that scores as people do on each has an HNIS of 0."""
    maps = {("a", 0): 0, ("a", 1): 2, ("b", 0): 4, ("spare", 1): 40}
    visits = [[("a", 0), ("b", 0)], [("a", 1), ("b", 0)], [("a", 1)], [("a", 0), ("spare", 1)]]
    people = [[Played(*deal, maps[deal]) for deal in visit] for visit in visits]
    baseline = Baseline(name="b", study="", game="duel", key="", participants=people)

    by_seed = {
        seed: [SimpleNamespace(score=maps[d]) for d in maps if d[0] == seed] for seed, _ in maps
    }
    assert fmean(human_scale._matched(baseline, Sample(by_seed))) == pytest.approx(6.75)

    scores = [
        Score("agent", agent, version, profile.hash, seat, y, seed, "scale", False, True)
        for agent, version, profile in scale_module._entrants(GAME)
        for (seed, seat), y in maps.items()
    ]
    monkeypatch.setattr(Store, "scores", lambda *_: scores)
    monkeypatch.setattr(scale_module, "baseline_for", lambda *_: baseline)
    placing = own_scale(Store(), GAME).placings[0]
    assert (placing.mean, placing.hnis.value) == pytest.approx((6.75, 0))


def test_seeds_that_all_played_keep_their_own_means():
    people = [[Played(seed, seat, 0) for seed in "ab"] for seat in (0, 1)]
    baseline = Baseline(name="b", study="", game="duel", key="", participants=people)
    assert baseline.matched(dict(zip(baseline.deals, (1, 3, 5, 9), strict=True))) == [2, 7]
