"""A visit outlasts its connection, its browser, its worker and its server."""

import signal
import sys

import psutil
import pytest
from aiohttp import WSCloseCode

from peip.records.verification import verify
from peip_app.online import browser_visit, connection
from peip_lab.studies.schedule import fixtures
from served_study import ServedStudy
from support.desktop import alive, eventually
from support.served import ENDLESS_DUEL, LocalStudy, crowd_at, design, record_of

DESIGN = design(more="questions_before: {id: note, text: Anything}")
SESSION = "5f3c9a1b7d2e4f6a8b0c1d2e"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with LocalStudy(tmp_path_factory.mktemp("home"), DESIGN, "capacity: 50") as served:
        yield served


@pytest.fixture
def crowd(served):
    with crowd_at(served) as crowd:
        yield crowd


def seed_for(served, visitor, attempt):
    study = served.catalogue.study("online")
    return fixtures(study, record_of(served, visitor).participant.slot)[0].seed(study, attempt)


def has_left(served, visitor):
    return visitor.code not in [each.code for each in served.visits()]


def wait_until_listed(served, visitor):
    eventually(lambda: not has_left(served, visitor))


def test_a_reload_goes_on_with_the_same_match_and_cannot_play_it_again(served, crowd):
    (first := crowd.come("reload")).until("PLAYING")
    first.close()
    (again := crowd.come("reload", like=first)).until("PLAYING")
    card = again.play_the_tide()
    again.close()
    last = crowd.come("reload", like=first)
    assert last.next()["number"] == card["number"]
    last.answer(card)
    assert last.next()["title"] == "Thank you"
    assert crowd.come("reload", like=first).next()["title"] == "Thank you"
    (result,) = (record := record_of(served, first)).results.values()
    assert (len(record.attempts), result.seed) == (1, seed_for(served, first, 0))
    assert (result.complete, result.quality.browser.reconnections) == (True, 1)
    assert verify(served.catalogue.store.replay(result.id), served.study.game).ok


def test_after_the_grace_period_a_seen_seed_gives_way_to_a_spare(served, crowd, monkeypatch):
    (first := crowd.come("late")).until("PLAYING")
    wait_until_listed(served, first)
    first.close()
    with monkeypatch.context() as patch:
        patch.setattr(browser_visit, "GRACE_SECONDS", 0)
        eventually(lambda: has_left(served, first))
    again = crowd.come("late", like=first)
    assert again.next()["title"] == "Match 1 of 1"
    again.close()
    (again := crowd.come("late", like=first)).until("PLAYING")
    again.play_the_tide()
    played = {each.seed: each.complete for each in record_of(served, first).results.values()}
    assert played == {seed_for(served, first, 0): False, seed_for(served, first, 1): True}
    results = record_of(served, first).results.values()
    assert all(each.quality.browser.left != each.complete for each in results)


def test_another_browser_takes_over_by_the_code_and_the_first_must_then_give_it(crowd):
    page = (first := crowd.come("code")).until("A few questions")
    other = crowd.come("code")
    other.answer(other.until("This link has been used"), code=f" {first.code.upper()} ")
    assert other.next()["number"] == page["number"]
    assert crowd.come("code", like=first).next()["title"] == "This link has been used"


def test_a_code_opens_no_other_id(crowd):
    (ann := crowd.come("ann")).until("A few questions")
    crowd.come("bob").until("A few questions")
    as_bob = crowd.come("bob", like=ann)
    as_bob.answer(as_bob.next(), code=ann.code)
    assert "no code of yours" in as_bob.next()["problem"]


@pytest.mark.parametrize(
    ("who", "began", "again", "title"),
    [
        ("same", SESSION, SESSION, "A few questions"),
        ("other", SESSION, SESSION[::-1], "This link has been used"),
        ("short", "1", "1", "This link has been used"),
    ],
)
def test_a_platforms_session_id_proves_who_they_are_if_it_is_long(crowd, who, began, again, title):
    crowd.come(PROLIFIC_PID=who, SESSION_ID=began).until("A few questions")
    assert crowd.come(PROLIFIC_PID=who, SESSION_ID=again).next()["title"] == title


def test_when_a_worker_is_killed_its_match_is_played_anew_on_a_spare_seed(served, crowd):
    (visitor := crowd.come("worker")).until("PLAYING")
    psutil.Process(*served.workers()).kill()
    visitor.answer(visitor.until("It broke off"))
    visitor.until("PLAYING")
    visitor.play_the_tide()
    (result,) = record_of(served, visitor).results.values()
    assert (result.complete, result.seed) == (True, seed_for(served, visitor, 1))


def test_a_duel_pauses_while_its_line_is_dead_and_goes_on_when_asked(home, monkeypatch):
    duel = design(ENDLESS_DUEL, scored="{matches: 1, opponent: idle}")
    with LocalStudy(home, duel) as served, crowd_at(served) as crowd:
        (first := crowd.come("ann")).until("PLAYING")
        with monkeypatch.context() as patch:  # it reads no more, and so answers no ping
            patch.setattr(connection, "DEAD_SECONDS", 0)
            eventually(lambda: [each.connected for each in served.visits()] == [False])
        again = crowd.come("ann", like=first)
        assert [again.next().get("phase") for _ in range(2)] == [None, "PAUSED"]
        again.send("Pause", paused=False)
        assert again.next()["phase"] == "PLAYING"
        assert len(record_of(served, first).attempts) == 1


def test_a_killed_server_loses_nothing_and_ctrl_c_ends_it_quietly(home):
    two = design(scored="{matches: 2}", more="questions_before: {id: note, text: Anything}")
    with ServedStudy(home, two, "capacity: 1") as served, crowd_at(served) as crowd:
        (first := crowd.come("ann")).until("PLAYING")
        first.press("Space")
        first.until("ENDING")  # and has not yet been told the result
        (before,), orphans = served.records(), served.processes()
        served.kill(alone=True)
        eventually(lambda: not any(map(alive, orphans)))
        assert served.status() is None

        served.start()
        again = crowd.come("ann", like=first)
        page = again.next()
        assert page["title"] == "Match 2 of 2"
        again.answer(page)
        again.until("PLAYING")
        (after,) = served.records()
        assert (after.answers, after.finished(0)) == (before.answers, before.finished(0))
        assert after.finished(0).complete
        assert [(each.step, each.attempt) for each in after.attempts] == [(0, 0), (1, 0)]

        if sys.platform != "win32":  # where only a whole console can be sent Ctrl+C
            served.log.write_text("")
            for process in (family := served.processes()):  # as a terminal does
                process.send_signal(signal.SIGINT)
            assert again.closing_code() == WSCloseCode.SERVICE_RESTART
            assert (served.process.wait(60), served.log.read_text()) == (0, "")
            eventually(lambda: not any(map(alive, family)))
            assert not served.records()[0].results[after.attempts[-1].match].quality.browser.left
