from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from peip.errors import BadInput
from peip.registry import load_game
from peip_lab.storage.comparable import reference_key
from peip_lab.storage.store import Store
from peip_lab.studies import analysis
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.schedule import fixtures
from support.studies import DESIGN, NAME, designed, enrol, report_of, run


@pytest.mark.parametrize("game", ["duel", "keris"])
def test_a_new_study_can_be_run_as_it_is_and_has_the_standard_key(game):
    (catalogue := Catalogue(Store())).new(NAME, game, 20)
    study = catalogue.runnable(NAME)
    assert analysis.key_of(study, study.design.scored[0]) == reference_key(load_game(game))


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("participants", "participant", r':3: unknown key .* did you mean "participants"'),
        ("participants: 6", "participants: 0", ":3: "),
        ("match_ticks", "match_tick", r':5: .* did you mean "match_ticks"'),
        ("opponent: idle", "opponent: idel", r':6: .* did you mean "idle"'),
        ("matches: 2", "matches: 0", ":6: give from 1 to 40"),
        ("id: comments", "id: hand", r':10: the id "hand" is used twice'),
        ("pauses: 2", "least_matches: 3", ":11: least_matches would leave everyone out"),
    ],
)
def test_a_mistake_is_named_with_its_line(right, wrong, message):
    with pytest.raises(BadInput, match=message):
        designed(DESIGN.replace(right, wrong)).study(NAME)


@pytest.mark.parametrize("name", ["../up", "", "étude"])
def test_a_name_that_is_a_path_or_is_taken_is_refused(catalogue, name):
    with pytest.raises(BadInput, match=r"name a study|already"):
        catalogue.new(name, "duel", 6)
    assert catalogue.names() == [NAME]


@pytest.mark.parametrize(("matches", "people"), [(6, 12), (3, 6)])
def test_all_play_the_same_seeds_with_order_and_side_balanced(matches, people):
    study = designed(DESIGN.replace("matches: 2", f"matches: {matches}")).study(NAME)
    visits = [fixtures(study, slot) for slot in range(people)]
    assert len({frozenset(each.seed(study) for each in visit) for visit in visits}) == 1
    places = Counter((n, each.number) for visit in visits for n, each in enumerate(visit))
    sides = Counter((each.number, each.seat) for visit in visits for each in visit)
    sequels = Counter((a.number, b.number) for visit in visits for a, b in pairwise(visit))
    assert set(places.values()) == set(sequels.values()) == {people // matches}
    assert set(sides.values()) == {people // 2}
    for pair in zip(visits[::2], visits[1::2], strict=True):
        assert all(a.seat != b.seat for a, b in zip(*pair, strict=True))  # at every place


def test_editing_a_frozen_study_offers_a_new_version(catalogue):
    frozen = enrol(catalogue, "P01").study
    catalogue.file(NAME).write_text(DESIGN + "# A comment changes nothing.\n", "utf-8")
    assert catalogue.runnable(NAME) == frozen
    catalogue.file(NAME).write_text(DESIGN.replace("matches: 2", "matches: 4"), "utf-8")
    with pytest.raises(BadInput, match="peip study revise"):
        catalogue.runnable(NAME)
    version = catalogue.runnable(catalogue.revise(NAME))
    assert (version.name, version.design.scored[0].matches) == (f"{NAME}-v2", 4)
    assert catalogue.runnable(NAME) == frozen


def test_the_templates_consent_and_changed_rules_are_pointed_out_before_the_freeze(tmp_path):
    (catalogue := Catalogue(Store())).new("plain", "duel", 6)
    said = run("study", "export", "plain", tmp_path / "a.peip").stderr
    assert ("consent text" in said, "Human scale" in said) == (True, False)
    designed()
    said = run("study", "export", NAME, tmp_path / "a.peip").stderr
    assert ("consent text" in said, "Human scale" in said) == (False, True)
    assert "changed to match_ticks = 12" in report_of(catalogue).data["methods"]


def test_a_study_frozen_today_refuses_an_opponent_that_gains_its_first_weights(tmp_path):
    (script := tmp_path / "mine.py").write_text("class Mine: weights = 'w.npy'")
    catalogue = designed(DESIGN.replace("opponent: idle", f"opponent: '{script}:Mine'"))
    enrol(catalogue, "P01")
    (tmp_path / "w.npy").touch()
    with pytest.raises(BadInput, match="weights beside it"):
        catalogue.runnable(NAME)


def test_a_study_that_knew_its_opponent_by_the_script_alone_still_runs(tmp_path):
    (folder := tmp_path / "bot").mkdir()
    (script := folder / "mine.py").write_text("import helper\nclass Mine: ...")
    (folder / "helper.py").write_text("SPEED = 1")
    catalogue = designed(DESIGN.replace("opponent: idle", f"opponent: '{script}:Mine'"))
    study = catalogue.study(NAME)
    (block,) = study.design.scored
    by_script, _, by_helper = block.opponent_version.partition("+")
    design = replace(study.design, scored=[replace(block, opponent_version=by_script)])
    with catalogue.store.transaction() as connection:
        catalogue.freeze(connection, replace(study, version=2, design=design))
    with catalogue.file(NAME).open("a", encoding="utf-8") as file:
        file.write("# A comment changes nothing.\n")
    assert (catalogue.runnable(NAME).design, bool(by_helper)) == (design, True)
