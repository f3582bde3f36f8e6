import gzip
from itertools import permutations

import pytest
from msgspec.structs import replace

from peip.errors import BadInput
from peip_lab.storage.store import Store
from peip_lab.studies.bundle import read_bundle, write_bundle
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.exchange import export, merge
from peip_lab.studies.records import records_of
from peip_lab.studies.withdrawal import withdraw
from support.studies import DESIGN, NAME, command, designed, dump, enrol, report_of, run, take_part


@pytest.fixture
def bundles(catalogue, tmp_path):
    """Of three machines, each with two visits."""
    machines = [catalogue]
    for share in (2, 3):
        export(catalogue, NAME, tmp_path / "handed.peip", (share, 3))
        machines.append(Catalogue(Store(tmp_path / f"machine {share}")))
        merge(machines[-1], tmp_path / "handed.peip")
    for n in range(6):
        take_part(machines[n % 3], f"Zoë {n}", score=n * n / 7)
    paths = [tmp_path / f"{n}.peip" for n in range(3)]
    for machine, path in zip(machines, paths, strict=True):
        export(machine, NAME, path)
    return paths


def test_three_folders_merged_in_any_order_give_one_report(catalogue, bundles, tmp_path):
    for path in bundles[1:]:
        assert merge(catalogue, path).clashes == []
    expected = report_of(catalogue)
    assert (expected.data["participants"], expected.data["matches"]) == (6, 12)
    assert [r.participant.slot for r in records_of(catalogue.store, NAME)] == list(range(6))
    for n, order in enumerate(permutations(bundles)):
        gathered = Catalogue(Store(tmp_path / f"order {n}"))
        for path in order:
            merge(gathered, path)
        assert report_of(gathered) == expected


def test_merging_twice_changes_nothing(catalogue, bundles):
    assert merge(catalogue, bundles[1]).participants == 2
    before, again = dump(catalogue), merge(catalogue, bundles[1])
    assert (again.participants, again.matches, dump(catalogue)) == (0, 0, before)


def test_one_pseudonym_on_two_machines_is_reported_and_both_are_kept(
    catalogue, elsewhere, tmp_path
):
    export(catalogue, NAME, path := tmp_path / "a.peip", (2, 2))
    merge(elsewhere, path)
    ours, theirs = enrol(catalogue, "P01"), enrol(elsewhere, "p01")
    export(elsewhere, NAME, path)
    assert ["same pseudonym" in each for each in merge(catalogue, path).clashes] == [True] * 2
    with pytest.raises(BadInput, match="give a code"):
        withdraw(catalogue, NAME, "P01")
    withdraw(catalogue, NAME, theirs.record.participant.code)
    assert records_of(catalogue.store, NAME) == [ours.record]


def test_another_version_of_the_study_is_refused(catalogue, tmp_path):
    export(designed(folder=tmp_path / "other"), NAME, path := tmp_path / "a.peip")
    enrol(catalogue, "P01")
    with pytest.raises(BadInput, match="clash of versions"):
        merge(catalogue, path)


def test_a_damaged_bundle_is_refused_whole(catalogue, elsewhere, tmp_path):
    take_part(catalogue, "P01")
    last_seed = take_part(catalogue, "P02").record.finished(1).seed.encode()
    export(catalogue, NAME, path := tmp_path / "a.peip")
    packed, before = path.read_bytes(), dump(elsewhere)
    text, middle = gzip.decompress(packed), len(packed) // 2
    edits = [
        text[:-40],
        text.replace(b"Scripts consent", b"Nobody consents", 1),
        text.replace(b'"step":1', b'"step":9'),
        b"another".join(text.rsplit(last_seed, 1)),  # found only after P01 has been taken in
    ]
    flipped = packed[:-8] + bytes([packed[-8] ^ 1]) + packed[-7:]  # in its checksum
    for damaged in (b"", text, packed[:middle], flipped, *map(gzip.compress, edits)):
        path.write_bytes(damaged)
        with pytest.raises(BadInput, match=r"damaged|not a bundle"):
            merge(elsewhere, path)
        assert dump(elsewhere) == before
    assert not elsewhere.folder.exists()


@pytest.mark.parametrize(("name", "game"), [("../../escaped", "duel"), (NAME, "chess")])
def test_a_study_that_cannot_be_here_is_refused_though_its_hash_is_right(
    catalogue, elsewhere, tmp_path, name, game
):
    export(catalogue, NAME, path := tmp_path / "a.peip", (2, 2))
    bundle, before = read_bundle(path), dump(elsewhere)
    study = replace(bundle.study, name=name, design=replace(bundle.study.design, game=game))
    write_bundle(replace(bundle, study=study, hash=study.hash), path)
    with pytest.raises(BadInput, match=r"damaged|unknown game"):
        merge(elsewhere, path)
    assert (dump(elsewhere), list(tmp_path.rglob("escaped*"))) == (before, [])


def test_an_id_that_is_someone_elses_is_refused(catalogue, tmp_path):
    enrol(catalogue, "Zoe")
    export(catalogue, NAME, path := tmp_path / "a.peip")
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes()).replace(b"Zoe", b"Max")))
    with pytest.raises(BadInput, match="clash of ids"):
        merge(catalogue, path)


def test_a_late_hand_out_skips_the_places_that_are_filled(catalogue, elsewhere, tmp_path):
    for n in range(4):
        enrol(catalogue, f"A{n}")
    export(catalogue, NAME, path := tmp_path / "a.peip", (2, 2))
    merge(elsewhere, path)
    assert enrol(elsewhere, "B0").record.participant.slot == 4


def test_a_shared_place_is_reported_and_both_are_kept(catalogue, elsewhere, tmp_path):
    export(catalogue, NAME, path := tmp_path / "a.peip")
    merge(elsewhere, path)
    enrol(catalogue, "A"), enrol(elsewhere, "B")
    export(elsewhere, NAME, path)
    done = run("study", "merge", path)
    assert (done.exit_code, done.stderr.count("same place")) == (1, 2)
    assert len(records_of(catalogue.store, NAME)) == 2


def test_a_shared_pseudonym_is_warned_of_until_it_is_settled(catalogue, elsewhere, tmp_path):
    export(catalogue, NAME, path := tmp_path / "a.peip", (2, 2))
    merge(elsewhere, path)
    take_part(catalogue, "Zoe", score=1), take_part(elsewhere, "zoe", score=5)
    export(elsewhere, NAME, path)
    assert run("study", "merge", path).exit_code == 1
    assert "counted twice" in run("study", "fit", NAME, "--synthetic").stderr
    for word, people, mean_y in (("--different-people", 2, 3), ("--same-person", 1, 1)):
        command("study", "settle", NAME, "ZOE", word)
        assert run("study", "merge", path).exit_code == 0
        export(catalogue, NAME, back := tmp_path / "b.peip")
        merge(elsewhere, back)
        for data in (report_of(catalogue).data, report_of(elsewhere).data):
            assert (data["participants"], data["human_mean"]) == (people, mean_y)
    assert "withdraw them again" in run("study", "withdraw", NAME, "Zoe").stderr
    assert records_of(catalogue.store, NAME) == []


def test_a_merge_names_a_program_that_its_visits_would_run(elsewhere, tmp_path):
    (script := tmp_path / "mine.py").write_text("class Mine: ...")
    catalogue = designed(DESIGN.replace("opponent: idle", f"opponent: '{script}:Mine'"))
    export(catalogue, NAME, path := tmp_path / "a.peip", (2, 2))
    assert f"run {script}:Mine, which is not built in" in merge(elsewhere, path).notes[-1]
