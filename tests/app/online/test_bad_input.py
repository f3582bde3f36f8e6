"""Whatever comes gets a clear page or a quick refusal, while someone else's duel goes on."""

import json
import logging
import secrets
from contextlib import suppress

import aiohttp
import pytest
from aiohttp import WSCloseCode

from peip.errors import BadInput
from peip_app.online import code_entry, connection, site
from peip_app.online.study_server import StudyServer
from served_study import NAME
from support.desktop import eventually
from support.served import CONSENT, ENDLESS_DUEL, LocalStudy, crowd_at, design, record_of
from support.studies import holding

DESIGN = design(
    ENDLESS_DUEL,
    scored="{matches: 1, opponent: idle}",
    more="questions_before: {id: age, text: Age, type: number, least: 1, most: 120}",
)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    settings = "capacity: 50, address: 'https://study.example.org'"
    with LocalStudy(tmp_path_factory.mktemp("home"), DESIGN, settings) as served:
        yield served


@pytest.fixture(scope="module")
def bystander(served):
    with crowd_at(served) as crowd:
        (bystander := crowd.come("bystander")).until("PLAYING")
        crowd.loop.start(bystander.script.until("the end"))
        yield bystander


@pytest.fixture
def crowd(served, bystander, caplog):
    with crowd_at(served) as crowd:
        yield crowd
    frames = bystander.frames
    eventually(lambda: bystander.frames > frames + 1 and bystander.phase == "PLAYING")
    record = record_of(served, bystander)
    assert (len(record.attempts), record.results) == (1, {})
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


def newcomer(crowd, until=CONSENT):
    visitor = crowd.come(secrets.token_hex(4))
    return visitor, visitor.until(until)


def open_socket(crowd, served, **more):
    async def connect():
        return await crowd.session.ws_connect(f"{served.address}/socket?participant=raw", **more)

    return crowd.loop.run(connect())


def closing_code(crowd, socket):
    while crowd.loop.run(socket.receive()).type is aiohttp.WSMsgType.TEXT:
        pass
    return socket.close_code


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("", "does not say who you are"),
        ("participant=", "does not say who you are"),
        ("participant=a&PROLIFIC_PID=b", "two different ids"),
        ("participant=a&participant=b", "two different ids"),
        pytest.param("participant=" + "x" * 10_240, "too long", id="10 KB"),
        ("PROLIFIC_PID=%7B%7B%25PROLIFIC_PID%25%7D%7D", "is not an id"),
        ("participant=%3Cscript%3Ealert(1)%3C/script%3E", "is not an id"),
        ("participant=%ff%00", "is not an id"),
    ],
)
def test_a_bad_id_gets_a_page_that_says_what_is_wrong(crowd, query, told):
    status, text = crowd.get(f"/?{query}")
    assert (status, told in text, "<script" in text) == (400, True, False)


def test_the_socket_checks_the_id_too(crowd):
    assert crowd.come("x" * 10_240).next()["title"] == "This link does not work"


def test_a_guessed_link_is_refused(crowd):
    visitor = crowd.come(link=secrets.token_hex(12))
    assert "not one of the links" in visitor.next()["text"]
    assert visitor.closing_code() == WSCloseCode.OK


def test_someone_elses_id_shows_nothing_of_their_visit(crowd, bystander):
    visitor = crowd.come("Bystander")
    page = visitor.next()
    assert page["title"] == "This link has been used"
    visitor.answer(page, code="0000-0000")
    assert "no code of yours" in visitor.next()["problem"]
    assert bystander.code not in "".join(visitor.heard)


def test_an_id_that_is_being_checked_elsewhere_is_not_taken_over(crowd):
    page = (first := crowd.come("twice")).until(CONSENT)
    assert crowd.come("twice").next()["title"] == "This link is open in another browser"
    first.answer(page)
    assert first.next()["title"] == "A few questions"


def test_guessing_codes_is_stopped_even_for_the_right_one(crowd, served, bystander, monkeypatch):
    monkeypatch.setattr(served.server._desk, "_codes", code_entry.CodeEntry())
    visitor = crowd.come(withdraw="")
    for guess in range(code_entry.MOST_MISSES_A_MINUTE):
        visitor.answer(visitor.next(), code=f"{guess:08x}")
    visitor.answer(visitor.next(), code=bystander.code)
    assert "Too many wrong codes" in visitor.next()["problem"]


def test_a_second_tab_takes_the_visit_and_the_first_is_told(crowd):
    page = (first := crowd.come("tabs")).until("A few questions")
    second = crowd.come("tabs", like=first)
    assert first.next()["title"] == "This is open in another tab"
    assert first.closing_code() == WSCloseCode.OK
    assert (second.next()["number"], second.code) == (page["number"], first.code)


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_gets_no_socket(crowd, served, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        open_socket(crowd, served, origin=origin)
    assert refused.value.status == 403


def test_the_public_address_is_no_foreign_origin(crowd, served):
    assert not open_socket(crowd, served, origin="https://study.example.org").closed


@pytest.mark.parametrize(
    "path",
    [
        "/page/../site.py",
        "/page/..%2fsite.py",
        "/page/..%5csite.py",
        "/page/index.html",
        "/art/fonts/..%2f..%2fsite.py",
        "/art/grounds/0123",
        "/status",
        "//page/main.js",
    ],
)
def test_a_path_outside_the_site_is_no_such_page(crowd, path):
    status, text = crowd.get(path)
    assert (status, "There is no such page" in text) == (404, True)


def test_the_sockets_address_is_no_page(crowd):
    assert crowd.get("/socket?participant=a")[0] == 400


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("not JSON", WSCloseCode.INVALID_TEXT),
        ('{"type": "Cheat"}', WSCloseCode.INVALID_TEXT),
        ('{"type": "Dropped"}', WSCloseCode.INVALID_TEXT),
        ('{"type": "Point", "x": 1e999, "y": 0}', WSCloseCode.INVALID_TEXT),
        ('{"type": "Character", "text": "\\ud800"}', WSCloseCode.INVALID_TEXT),
        pytest.param('{"type": "Blur", "x": ' + "[" * 50_000, WSCloseCode.INVALID_TEXT, id="deep"),
        pytest.param(
            json.dumps({"type": "Hello", "key": "0" * 32, "scripted": True}),
            WSCloseCode.POLICY_VIOLATION,
            id="a second hello",
        ),
    ],
)
def test_a_malformed_message_ends_its_connection(crowd, message, code):
    visitor, _ = newcomer(crowd)
    crowd.loop.run(visitor.socket.send_str(message))
    assert closing_code(crowd, visitor.socket) == code


@pytest.mark.parametrize("compress", [0, 15])
def test_an_oversized_message_ends_its_connection_however_small_it_packs(crowd, served, compress):
    socket = open_socket(crowd, served, compress=compress)
    hello = {"type": "Hello", "key": "0" * 32, "scripted": True}
    with suppress(ConnectionError):
        crowd.loop.run(socket.send_str(json.dumps(hello) + " " * connection.LONGEST_MESSAGE))
    # The rest of it is not read, so the line may be reset before the reason arrives.
    cut = WSCloseCode.MESSAGE_TOO_BIG, WSCloseCode.ABNORMAL_CLOSURE
    assert closing_code(crowd, socket) in cut


def test_a_socket_that_never_says_hello_is_closed(crowd, served, monkeypatch):
    monkeypatch.setattr(connection, "HELLO_SECONDS", 0.01)
    assert closing_code(crowd, open_socket(crowd, served)) == WSCloseCode.POLICY_VIOLATION


def test_a_flood_is_cut_off(crowd):
    visitor, _ = newcomer(crowd, "PLAYING")

    async def flood():
        with suppress(ConnectionError):
            for _ in range(5000):
                await visitor.script.send("Point", x=0.5, y=0.5, padding="x" * 500)

    crowd.loop.run(flood())
    assert closing_code(crowd, visitor.socket) != WSCloseCode.OK


def test_a_client_that_never_reads_is_dropped_before_it_fills_the_memory(crowd, served):
    visitor, _ = newcomer(crowd, "A few questions")
    visits = list(served.server._desk.visits.values())
    (line,) = (each.screen.connection for each in visits if each.present().code == visitor.code)
    chunk, sent = json.dumps(secrets.token_hex(128 * 1024)).encode(), 0

    async def fill():
        line.send(chunk)

    while line.is_open and sent < 50 * connection.MOST_UNSENT_BYTES:
        served.loop.run(fill())
        sent += len(chunk)
    assert not line.is_open


def test_past_the_most_connections_a_socket_is_refused(crowd, served, monkeypatch):
    monkeypatch.setattr(site, "MOST_CONNECTIONS", 1)
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        open_socket(crowd, served)
    assert refused.value.status == 503


@pytest.mark.parametrize(
    ("answer", "field"),
    [
        ({"age": "old"}, "age"),
        ({"age": "nan"}, "age"),
        ({"age": ["1"]}, "age"),
        ({"button": 7}, ""),
    ],
)
def test_an_unusable_answer_leaves_the_page_up_with_advice(crowd, answer, field):
    visitor, page = newcomer(crowd, "A few questions")
    visitor.answer(page, **answer)
    assert list(visitor.next()["by_field"]) == [field]
    visitor.answer(page)
    assert visitor.next()["title"] == "Match 1 of 1"


def test_a_double_click_does_not_answer_the_next_page_too(crowd, served):
    visitor, page = newcomer(crowd)
    visitor.answer(page)
    questions = visitor.next()
    visitor.answer(page)
    visitor.answer(questions, age="41")
    visitor.until("Match")
    assert record_of(served, visitor).answers == {"age": 41}


def test_a_port_in_use_is_named(served, home):
    other = LocalStudy(home)
    other.port = served.port
    with pytest.raises(BadInput, match=f"port {served.port} is in use"):
        other.start()
    assert other.status() is None


def test_a_study_is_served_once(served):
    listening = StudyServer(served.catalogue, NAME).listening("127.0.0.1", 0)
    with pytest.raises(BadInput, match="being served already"):
        served.loop.run(listening.__aenter__())


def test_no_address_of_a_participant_is_stored_or_logged(crowd, served, caplog):
    caplog.set_level(logging.DEBUG)
    crowd.session.headers["X-Forwarded-For"] = "203.0.113.77"
    newcomer(crowd, "Match")
    crowd.get("/nowhere")
    crowd.get("/?participant=" + "x" * 40_000)  # which aiohttp itself refuses, and would log
    home = served.catalogue.store.home
    for address in "203.0.113.77", "127.0.0.1":  # the second is in no file of the server's either
        assert (holding(home / "studies", address), address in caplog.text) == ([], False)
        with served.catalogue.store.connection() as store:
            assert address.encode() not in store.serialize()
