"""Who is let in, who waits, who is paid, and what is left of someone who withdraws."""

import asyncio
import gzip
from itertools import islice
from types import SimpleNamespace

import pytest

from peip_app.online import browser_visit, front_desk, last_pages, match_pool
from peip_app.online.match_worker import GiveUp
from peip_app.online.settings import PilotSettings, Settings
from peip_app.online.waiting_room import Ticket, WaitingRoom
from peip_lab.studies.exchange import export
from peip_lab.studies.online_reception import OnlineReception
from peip_lab.studies.outputs import publish_release
from peip_lab.studies.payments import payments
from peip_lab.studies.recruits import Recruit, key_of, recruits_of
from peip_lab.studies.schedule import fixtures
from peip_lab.studies.steps import Farewell
from scripted_participant import DEVICE, ScriptedParticipant
from served_study import NAME
from support.desktop import eventually
from support.served import CONSENT, LocalStudy, crowd_at, design, record_of
from support.studies import command, dump, holding

ENDINGS = "finished", "declined", "screened_out", "turned_away", "full", "stopped"
CODES = ", ".join(f"{each}: {each.upper()}" for each in ENDINGS)
SETTINGS = f"capacity: 50, codes: {{{CODES}}}, redirect: 'https://example.org/?cc={{code}}'"
DESIGN = design(
    more="""screening: {question: age, least: 18}, exclude: {window_width: 900},
    questions_before: {id: age, text: Age, type: number},
    questions_after: {id: note, text: Anything}"""
)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with LocalStudy(tmp_path_factory.mktemp("home"), DESIGN, SETTINGS) as served:
        yield served


@pytest.fixture
def crowd(served):
    with crowd_at(served) as crowd:
        yield crowd


def ending(page):
    code = page["codes"][0]["code"]
    assert page["link"]["address"] == f"https://example.org/?cc={code}"
    return code.lower()


def states(served):
    return {each.id: each.state for each in payments(served.catalogue.store, served.study)}


def finish(visitor, **answers):
    visitor.until("PLAYING")
    visitor.answer(visitor.play_the_tide())
    visitor.answer(visitor.next(), **answers)
    return visitor.next()


def test_whoever_finishes_is_paid_by_an_id_that_is_not_handed_on(served, crowd, tmp_path):
    planted = {name: f"planted-{name}" for name in ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")}
    visitor = crowd.come(**planted)
    assert ending(finish(visitor)) == "finished"
    (paid,) = (p for p in payments(served.catalogue.store, served.study) if p.code == visitor.code)
    assert (paid.id, paid.study_id, paid.session_id) == tuple(planted.values())
    assert (paid.state, paid.matches, paid.synthetic) == ("finished", 1, True)

    (out := tmp_path / "out").mkdir()
    export(served.catalogue, NAME, out / "bundle.peip")
    publish_release(served.catalogue, NAME, out / "release", True, True, print, private=True)
    for packed in [out / "bundle.peip", *out.rglob("*.gz")]:
        packed.write_bytes(gzip.decompress(packed.read_bytes()))
    assert holding(out, record_of(served, visitor).finished(0).id)
    assert holding(out, "planted") == []


def test_no_message_holds_a_seed_or_anything_of_someone_else(served, crowd):
    (other := crowd.come("the-other")).until("PLAYING")
    finish(visitor := crowd.come("listener"))
    own, theirs, study = record_of(served, visitor), record_of(served, other), served.study
    (fixture,) = fixtures(study, own.participant.slot)
    seeds = [fixture.seed(study, attempt) for attempt in range(3)]
    assert own.finished(0).seed in seeds
    secrets = [*seeds, study.secret, own.participant.id, theirs.participant.pseudonym]
    heard = "".join(visitor.heard)
    assert visitor.code in heard
    assert [each for each in [*secrets, other.code, "the-other"] if each[:12] in heard] == []


def test_nothing_is_stored_of_someone_who_declines_or_is_turned_away(served, crowd):
    before = dump(served.catalogue)
    check = (visitor := crowd.come("narrow")).next()
    visitor.send("Answer", page=check["number"], device=DEVICE | {"width": 600})
    page = visitor.next()
    assert (ending(page), "600 pixels" in page["text"]) == ("turned_away", True)
    eventually(lambda: served.status().turned_away == 1)
    visitor.answer(page)
    visitor.answer(visitor.until(CONSENT), button=1)
    assert ending(visitor.next()) == "declined"
    assert dump(served.catalogue) == before


def test_someone_screened_out_gets_no_second_try(served, crowd):
    visitor = crowd.come("young")
    visitor.answer(visitor.until("A few questions"), age="12")
    assert ending(visitor.next()) == ending(crowd.come("young").next()) == "screened_out"
    assert states(served)["young"] == "screened out"
    assert ending(crowd.come("older", like=visitor).next()) == "turned_away"


def test_someone_who_stops_for_good_is_debriefed_and_cannot_go_on(served, crowd):
    (visitor := crowd.come("tired")).until("PLAYING")
    visitor.send("Leave", erase=False)
    page = visitor.until("Thank you")
    assert (ending(page), page["text"]) == ("stopped", "Goodbye.")
    assert ending(crowd.come("tired", like=visitor).next()) == states(served)["tired"] == "stopped"


@pytest.mark.parametrize("how", ["button", "code"])
def test_a_withdrawal_in_mid_match_leaves_nothing_even_if_the_worker_is_slow(
    served, crowd, monkeypatch, how
):
    order = match_pool._Worker.order

    def slowly(worker, number, what):
        delay = 0.3 * isinstance(what, GiveUp)
        asyncio.get_running_loop().call_later(delay, order, worker, number, what)

    (visitor := crowd.come(who := f"gone-by-{how}")).until("PLAYING")
    monkeypatch.setattr(match_pool._Worker, "order", slowly)
    record = record_of(served, visitor)
    if how == "button":
        visitor.send("Leave", erase=True)
    else:
        form = crowd.come(withdraw="")
        form.answer(form.next(), code=visitor.code)
        assert form.next()["title"] == "You have withdrawn"
    last = visitor.until("You have withdrawn")
    assert ending(last) == "stopped" if how == "button" else "codes" not in last
    eventually(lambda: len(served.server._desk.visits.keys() & withdrawn(served)) == 0)
    assert crowd.come(who).next()["title"] == "You have withdrawn"
    with served.catalogue.store.connection() as store:
        left = store.serialize()
    traces = who, record.participant.pseudonym, record.attempts[0].match
    assert [each for each in traces if each.encode() in left] == []


def withdrawn(served):
    everyone = recruits_of(served.catalogue.store, served.study)
    return {each.key for each in everyone if each.outcome == "withdrawn"}


def test_a_one_time_link_is_for_one_person(home):
    with LocalStudy(home, settings="links_only: yes") as served, crowd_at(served) as crowd:
        first, _ = (each["link"] for each in command("study", "links", NAME, 2)["links"])
        assert first.startswith(served.address)
        assert crowd.come("ann").next()["title"] == "This link does not work"
        crowd.come(link=(secret := first.partition("link=")[2])).until("Match")
        assert crowd.come(link=secret).next()["title"] == "This link has been used"
        listed = command("study", "payments", NAME)["payments"]
        assert {p["id"]: p["state"] for p in listed} == {"link 1": "unfinished", "link 2": "unused"}


def test_a_closed_or_links_only_study_turns_new_people_away_and_lets_the_others_go_on(home):
    with LocalStudy(home) as served, crowd_at(served) as crowd:
        (ann := crowd.come("ann")).until("Match")
        served.configure(f"closed: yes, {SETTINGS}")
        page = crowd.come("bob").next()
        assert (page["title"], ending(page)) == ("This study is closed", "full")
        assert crowd.come("ann", like=ann).next()["title"] == "Match 1 of 1"
        served.configure("links_only: yes")
        assert crowd.come("ann", like=ann).next()["title"] == "Match 1 of 1"


def test_a_slip_in_the_settings_is_logged_once_and_changes_nothing(home, caplog):
    with LocalStudy(home, settings="closed: yes") as served, crowd_at(served) as crowd:
        (served.catalogue.folder / "online" / f"{NAME}.yaml").write_text("server: {closd: no}")
        eventually(lambda: 'did you mean "closed"' in caplog.text)
        assert crowd.come("ann").next()["title"] == "This study is closed"
    assert caplog.text.count('did you mean "closed"') == 1


def test_past_capacity_people_queue_and_are_let_in_in_turn(home):
    with LocalStudy(home, settings="capacity: 1") as served, crowd_at(served) as crowd:
        consent = (ann := crowd.come("ann")).until(CONSENT)
        bob = crowd.come("bob")
        assert "number 1 of 1" in bob.until("You are in the queue")["text"]
        cat = crowd.come("cat")
        assert "number 2 of 2" in cat.until("You are in the queue")["text"]
        eventually(lambda: served.status().waiting == 2)
        ann.answer(consent, button=1)
        bob.until(CONSENT)
        assert "number 1 of 1" in cat.next()["text"]


def test_the_queue_outlasts_someone_who_is_handed_to_a_script_as_it_counts():
    recruit = SimpleNamespace(has_begun=False, synthetic=False)

    def places_left():
        recruit.synthetic = True
        return 1

    async def wait():
        room = WaitingRoom(lambda: 1)
        room.join(ticket := Ticket(SimpleNamespace(recruit=recruit, places_left=places_left), max))
        running = asyncio.create_task(room.run())
        await asyncio.wait([running, ticket.let_in], return_when=asyncio.FIRST_COMPLETED)
        return ticket.let_in.done(), running.done()

    assert asyncio.run(wait()) == (True, False)


def test_an_abandoned_slot_is_given_out_again_and_its_holder_is_told(home, monkeypatch):
    with LocalStudy(home, design(participants=1), SETTINGS) as served, crowd_at(served) as crowd:
        (ann := crowd.come("ann")).until("Match")
        ann.close()
        with monkeypatch.context() as patch:
            patch.setattr(browser_visit, "GRACE_SECONDS", 0)
            eventually(lambda: not served.server._desk.visits)
        (bob := crowd.come("bob")).until("You are in the queue")

        now = front_desk.time.perf_counter
        monkeypatch.setattr(front_desk, "time", SimpleNamespace(perf_counter=lambda: now() + 301))
        bob.until("Match")
        page = crowd.come("ann", like=ann).next()
        assert (page["title"], ending(page)) == ("Your visit has ended", "stopped")
        assert [each.participant.slot for each in served.records()] == [0, 0]
        assert states(served) == {"ann": "replaced", "bob": "unfinished"}

        (cat := crowd.come("cat")).until("You are in the queue")
        (bob := crowd.come("bob", like=bob)).until("PLAYING")
        bob.answer(bob.play_the_tide())
        assert (cat.next()["title"], ending(bob.next())) == ("This study is full", "finished")


def test_a_rush_gives_no_slot_twice_and_crosses_no_visit(home):
    async def join(session, name):
        await (script := ScriptedParticipant(session, served.address, participant=name)).connect()
        await script.until("Match")
        return name, script.code

    async def rush(session):
        joins = [asyncio.create_task(join(session, f"p{n}")) for n in range(30)]
        first = [await each for each in islice(asyncio.as_completed(joins), 20)]
        for queued in joins:
            queued.cancel()
        return first

    with LocalStudy(home, design(participants=20), SETTINGS) as served, crowd_at(served) as crowd:
        told = dict(crowd.loop.run(rush(crowd.session)))
        assert [each.participant.slot for each in served.records()] == list(range(20))
        assert told == {p.id: p.code for p in payments(served.catalogue.store, served.study)}


def test_a_visit_that_a_script_takes_over_no_longer_counts_as_a_persons(home, monkeypatch):
    monkeypatch.delenv("PEIP_SYNTHETIC")
    with LocalStudy(home) as served, crowd_at(served) as crowd:
        (ann := crowd.come("ann", scripted=False)).until("Match")
        assert not record_of(served, ann).synthetic
        (script := crowd.come("ann", like=ann)).next()
        assert record_of(served, ann).synthetic
        assert "SCRIPTED" in "".join(script.heard)


@pytest.mark.parametrize(
    ("codes", "scripted", "code"),
    [({"scripted": "S"}, True, "S"), ({"scripted": "S"}, False, "F"), ({}, True, "F")],
)
def test_a_script_that_finishes_gets_a_code_of_its_own_if_there_is_one(codes, scripted, code):
    settings = Settings(codes={"finished": "F", **codes})
    assert last_pages.farewell(settings, Farewell("finished"), True, scripted).codes[0].code == code


@pytest.mark.parametrize("redirect", ["https://example.org/{code}", "https://example.org/REAL"])
def test_a_pilot_shows_no_real_code_and_links_to_no_platform(redirect):
    settings = PilotSettings.of(Settings(codes={"finished": "REAL"}, redirect=redirect))
    page = last_pages.farewell(settings, Farewell("finished"), True)
    assert (page.codes[0].code, page.link, "REAL" in repr(page)) == ("PILOT-finished", None, False)
    assert "https://example.org/" in page.text


def test_a_pilot_keeps_nothing_and_puts_real_participants_off(home):
    served = LocalStudy(home, DESIGN, SETTINGS, pilot=True)
    recruit = Recruit(NAME, key_of(served.study, "id", "real"), "real")
    real = OnlineReception(served.catalogue, served.study, recruit, bool, list).enrol({})
    before = dump(served.catalogue)
    with served, crowd_at(served) as crowd:
        (visitor := crowd.come("piloted")).until("PLAYING")
        visitor.answer(visitor.play_the_tide())
        assert visitor.next()["title"] == "Quality flags"
        assert "PILOT" in "".join(visitor.heard)
        visitor.send("Leave", erase=False)
        assert visitor.until("Thank you")["codes"][0]["code"] == "PILOT-stopped"
        crowd.come("piloted-again", like=visitor).until(CONSENT)
        (form := crowd.come(withdraw="")).answer(form.next(), code=real.code)
        for put_off in form, crowd.come("real"):
            assert put_off.next()["title"] == "This study is paused for a test"
        scratch = served.server._catalogue.store.home
    assert (dump(served.catalogue), holding(home, "piloted")) == (before, [])
    assert not scratch.exists()


def test_a_draft_that_is_edited_stops_its_server(home):
    with LocalStudy(home) as served:
        served.catalogue.file(NAME).write_text(design(participants=3))
        eventually(served.server.stopped.is_set)
    assert "has been edited" in str(served.server.why_stopped)
