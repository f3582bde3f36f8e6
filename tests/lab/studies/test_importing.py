import pytest

from peip.errors import BadInput
from peip_lab.studies.exchange import export, import_file, merge
from support.studies import DESIGN, NAME, command, enrol, run

PROFILE = "peip_profile:\n  id: quick\n  temporal:\n    reaction_limit: {}\n"


def copied(catalogue, name, text=DESIGN):
    catalogue.folder.mkdir(exist_ok=True)
    (path := catalogue.folder / name).write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("file", ["winter.yaml", "winter.yml"])
def test_a_file_copied_into_the_folder_is_a_study_with_seeds_of_its_own(catalogue, file):
    path = copied(catalogue, file)
    schedule = command("study", "schedule", "Winter")
    assert schedule == command("study", "schedule", "winter") != command("study", "schedule", NAME)
    assert command("study", "list")["studies"][0]["file"] == str(path)
    assert command("study", "import", path)["study"] == "winter"
    with pytest.raises(BadInput, match='already, which `peip study run "winter" --pilot` tries'):
        run("study", "new", "winter")
    assert path.read_text("utf-8") == DESIGN


def test_a_copied_file_with_a_mistake_is_listed_and_refused_by_its_line(catalogue):
    copied(catalogue, "winter.yaml", DESIGN.replace("consent", "\tconsent"))
    assert catalogue.names() == ["winter", NAME]
    with pytest.raises(BadInput, match=r"winter\.yaml:4: a tab"):
        catalogue.runnable("winter")


def test_a_profile_or_a_hidden_file_is_no_study(catalogue):
    copied(catalogue, "quick.yaml", PROFILE.format(100))
    copied(catalogue, "._winter.yaml")
    with pytest.raises(BadInput, match=r"quick\.yaml:1: unknown key"):
        catalogue.study("quick")
    with pytest.raises(BadInput, match="another file is there"):
        catalogue.new("quick", "duel", 6)
    assert (catalogue.names(), catalogue.misnamed()) == ([NAME], {})


def test_a_file_whose_name_will_not_do_is_pointed_out_until_it_is_renamed(catalogue):
    path = copied(catalogue, "winter (1).yaml")
    assert "winter (1).yaml: rename it" in run("study", "list").stderr
    with pytest.raises(BadInput, match="rename it"):
        catalogue.study("winter (1)")
    path.rename(catalogue.file("winter"))
    assert (catalogue.names(), catalogue.misnamed()) == (["winter", NAME], {})


def test_a_draft_goes_with_its_file_and_a_frozen_study_stays(catalogue):
    enrol(catalogue, "P01")
    catalogue.new("draft", "duel", 6)
    for name in (NAME, "draft"):
        catalogue.file(name).unlink()
    assert catalogue.names() == [NAME]
    assert catalogue.new("draft", "duel", 4).design.participants == 4


def test_import_copies_a_file_in_under_a_free_name(catalogue, tmp_path):
    (path := tmp_path / "sent.yaml").write_text(DESIGN, "utf-16")
    assert command("study", "import", path)["study"] == "sent"
    with pytest.raises(BadInput, match="already"):
        run("study", "import", path)
    assert command("study", "import", path, "--name", "ours")["participants"] == 6
    assert catalogue.file("ours").read_text("utf-8") == DESIGN


def test_a_refused_import_leaves_nothing(catalogue, tmp_path):
    export(catalogue, NAME, bundle := tmp_path / "a.peip")
    (wrong := tmp_path / "wrong.yaml").write_text(DESIGN.replace("idle", "idel"), "utf-8")
    for path, message in ((bundle, "merge it instead"), (wrong, r"wrong\.yaml:6: ")):
        with pytest.raises(BadInput, match=message):
            import_file(catalogue, path)
    assert list(catalogue.folder.iterdir()) == [catalogue.file(NAME)]


def test_an_import_never_loses_or_swaps_a_file_that_lay_beside_it(catalogue, tmp_path):
    (path := tmp_path / "sent.yaml").write_text(DESIGN.replace("human-like", "quick.yaml"), "utf-8")
    (tmp_path / "quick.yaml").write_text(PROFILE.format(100))
    with pytest.raises(BadInput, match=r"sent\.yaml:6: this names a file beside it"):
        import_file(catalogue, path)
    copied(catalogue, "quick.yaml", PROFILE.format(200))
    with pytest.raises(BadInput, match="names a file beside it"):
        import_file(catalogue, path)
    copied(catalogue, "quick.yaml", PROFILE.format(100))
    assert import_file(catalogue, path).design.scored[0].profile.id == "quick"


def test_a_copy_of_the_file_gives_way_to_the_studys_bundle(catalogue, elsewhere, tmp_path):
    export(catalogue, NAME, bundle := tmp_path / "a.peip", (2, 2))
    copied(elsewhere, f"{NAME}.yaml", DESIGN.replace("matches: 2", "matches: 3"))
    assert elsewhere.names() == [NAME]
    with pytest.raises(BadInput, match="clash of versions"):
        merge(elsewhere, bundle)
    copied(elsewhere, f"{NAME}.yaml")
    merge(elsewhere, bundle)
    assert elsewhere.runnable(NAME) == catalogue.study(NAME)
