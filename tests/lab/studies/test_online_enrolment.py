from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from msgspec.structs import replace

from peip.errors import BadInput
from peip_lab.studies import recruits
from peip_lab.studies.exchange import export, merge
from peip_lab.studies.online_reception import BrowserUsed, OnlineReception, StudyFull
from peip_lab.studies.payments import payments
from peip_lab.studies.records import (
    AFTER,
    LEFT_EARLY,
    Answers,
    Passed,
    count_screened_out,
    records_of,
)
from peip_lab.studies.withdrawal import withdraw
from support.online_studies import reception, take_part_online
from support.studies import NAME, dump, enrol, play_step


def slot(visit):
    return visit.record.participant.slot


def found(catalogue, kind, given):
    study = catalogue.study(NAME)
    with catalogue.store.connection() as connection:
        return recruits.find(connection, study, recruits.key_of(study, kind, given))


def test_a_rush_fills_each_slot_once_and_the_rest_find_the_study_full(catalogue):
    desks, together = [reception(catalogue, f"id{n}") for n in range(8)], Barrier(8)

    def join(desk):
        together.wait()
        try:
            return slot(desk.enrol({}))
        except StudyFull:
            return -1

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(join, desks)) == [-1, -1, 0, 1, 2, 3, 4, 5]
    assert desks[0].places_left() == 0
    assert len(recruits.recruits_of(catalogue.store, catalogue.study(NAME))) == 6


def test_an_id_enrols_once_whatever_its_case_and_is_then_recognised(catalogue):
    first, second = reception(catalogue, "abc"), reception(catalogue, "ABC")
    assert first.recognised() is None
    visit = first.enrol({})
    with pytest.raises(BadInput, match="enrolled meanwhile"):
        second.enrol({})
    assert first.recognised().code == visit.code
    assert visit.record.online


def test_an_absent_persons_slot_is_given_again_only_when_no_other_is_left(catalogue):
    visits = [take_part_online(catalogue, "id0")]
    visits += [reception(catalogue, f"id{n}").enrol({}) for n in range(1, 4)]
    visits[3].note(LEFT_EARLY, Passed())
    away = {found(catalogue, "id", each).key for each in ("id0", "id1")}
    later = [reception(catalogue, f"new{n}", away.__contains__).enrol({}) for n in range(4)]
    assert list(map(slot, later)) == [3, 4, 5, 1]
    assert [each.record.replaced for each in visits] == [False, True, False, True]
    assert visits[1].record.ended


def test_the_slot_of_a_visit_that_cannot_count_is_given_again(catalogue, monkeypatch):
    monkeypatch.delenv("PEIP_SYNTHETIC")
    (taken_over := reception(catalogue, "taken")).enrol({})
    take_part_online(catalogue, "slow", line={"round_trips_ms": [900]})
    taken_over.hand_to_a_script()
    assert [slot(reception(catalogue, f"new{n}").enrol({})) for n in range(3)] == [0, 1, 2]
    paid = {each.id: each.state for each in payments(catalogue.store, catalogue.study(NAME))}
    assert (paid["slow"], paid["taken"]) == ("finished", "replaced")


def test_a_study_is_full_only_once_its_places_are_finished(catalogue, elsewhere, tmp_path):
    export(catalogue, NAME, tmp_path / "share.peip", (2, 6))
    merge(elsewhere, tmp_path / "share.peip")
    visit, late = reception(elsewhere, "ann").enrol({}), reception(elsewhere, "late")
    assert (late.places_left(), late.is_full()) == (0, False)
    while visit.next_step() is not None:
        play_step(elsewhere, visit)
    visit.note(AFTER, Answers({}))
    assert late.is_full()


def test_the_slot_of_someone_at_the_desktop_is_never_taken(catalogue):
    enrol(catalogue, "P01")
    assert slot(reception(catalogue, "id", lambda who: True).enrol({})) == 1


def test_scripts_use_up_no_slot_of_peoples(catalogue, monkeypatch):
    monkeypatch.delenv("PEIP_SYNTHETIC")
    script = reception(catalogue, "script", synthetic=True)
    assert script.enrol({}).record.synthetic
    assert (script.places_left(), reception(catalogue, "person").places_left()) == (5, 6)


def test_a_machine_gives_out_only_its_share(catalogue, elsewhere, tmp_path):
    export(catalogue, NAME, tmp_path / "share.peip", (2, 3))
    merge(elsewhere, tmp_path / "share.peip")
    assert [slot(reception(elsewhere, f"id{n}").enrol({})) for n in range(2)] == [2, 3]
    with pytest.raises(StudyFull):
        reception(elsewhere, "late").enrol({})


def test_of_someone_screened_out_only_the_id_and_a_tally_are_kept(catalogue):
    reception(catalogue, "young").screen_out("hand")
    kept = found(catalogue, "id", "young")
    assert (kept.id, kept.outcome, kept.participant) == ("young", "screened out", None)
    assert records_of(catalogue.store, NAME) == []
    assert count_screened_out(catalogue.store, NAME, synthetic=True) == {"hand": 1}
    with pytest.raises(BadInput):
        reception(catalogue, "young").enrol({})


def test_a_link_serves_once_and_its_secret_is_not_stored(catalogue):
    study = catalogue.study(NAME)
    links = recruits.new_links(catalogue.store, study, 2)
    links |= recruits.new_links(catalogue.store, study, 1)
    assert list(links) == ["link 1", "link 2", "link 3"]
    assert links["link 2"] not in "".join(dump(catalogue))
    assert found(catalogue, "id", links["link 2"]) is None
    unused = found(catalogue, "link", links["link 2"])
    first, second = (OnlineReception(catalogue, study, unused, bool, list) for _ in range(2))
    first.enrol({})
    with pytest.raises(BadInput):
        second.enrol({})
    assert [found(catalogue, "link", each).has_begun for each in links.values()] == [0, 1, 0]


def test_a_browser_begins_under_one_id_whatever_becomes_of_it_but_may_bring_a_link(catalogue):
    second_tab = reception(catalogue, "tab", browser="first")
    second_tab.check_new()
    (ann := reception(catalogue, "ann", browser="first")).enrol({})
    recruits.move_to_browser(catalogue.store, ann.recruit, "second")
    withdraw(catalogue, NAME, ann.record().participant.code)
    reception(catalogue, "young", browser="third").screen_out("hand")
    with pytest.raises(BrowserUsed):
        second_tab.enrol({})
    for browser in "second", "third":
        with pytest.raises(BrowserUsed):
            reception(catalogue, "new", browser=browser).check_new()
    (secret,) = recruits.new_links(catalogue.store, study := catalogue.study(NAME), 1).values()
    linked = replace(found(catalogue, "link", secret), browser="first")
    OnlineReception(catalogue, study, linked, bool, list).enrol({})
