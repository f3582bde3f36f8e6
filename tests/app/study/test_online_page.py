import csv
import os
import socket

import psutil
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPushButton

from peip.encoding import encode
from peip_app import theme
from peip_app.online import MISSING_EXTRA, extra
from peip_app.online.settings import settings_file
from peip_app.online.status import Present, ServerStatus, status_file
from peip_app.study import console_model, dialogs
from peip_app.study.console_model import baseline_table, reachable
from peip_app.study.serving import Serving
from peip_app.window.main_window import MainWindow
from peip_lab.storage.store import Store
from support.browsers import Browsers
from support.online_studies import take_part_online
from support.studies import NAME, designed, take_part
from support.window import HeardSpeaker, dispose


@pytest.fixture
def catalogue():
    return designed()


@pytest.fixture
def open_console(qapp, catalogue, monkeypatch):
    monkeypatch.setattr(console_model, "RECOUNT_SECONDS", 0)
    theme.apply(qapp)
    windows = []

    def open_console():
        windows.append(window := MainWindow(Store(), HeardSpeaker()))
        window.show()
        (tab := window.open_tab("study")).console.port.setValue(0)
        click(tab, "Serve it online…")
        return tab.console

    yield open_console
    for window in windows:
        dispose(window)
    if (status := Serving(catalogue, NAME).status()) and status.pid != os.getpid():
        status.process.kill()


@pytest.fixture
def browsers():
    yield (browsers := Browsers())
    browsers.close()


def click(parent, caption):
    next(each for each in parent.findChildren(QPushButton) if each.text() == caption).click()


def cells(view):
    columns = range(view.columnCount())
    return [[view.item(down, n).text() for n in columns] for down in range(view.rowCount())]


def study_tab(console):
    return console.window().open_tab("study")


def pretend_to_serve(catalogue, **fields):
    status = ServerStatus(
        pid=os.getpid(),
        started=psutil.Process().create_time(),
        address="http://127.0.0.1:1",
        pilot=False,
    )
    (path := status_file(catalogue, NAME)).parent.mkdir(exist_ok=True)
    path.write_bytes(encode(replace(status, **fields)))


def test_a_server_outlives_its_window_and_the_next_window_stops_it(open_console, browsers):
    first = open_console()
    first.pilot.setChecked(True)
    first.serve.click()
    browsers.until(lambda: first.state.text() == "Serving a pilot: nothing is kept")
    browsers.open(first.link.field.text().replace("=ID", "=someone"))
    first.window().close()
    second = open_console()
    browsers.until(lambda: cells(second.visits))
    assert second.figures["Connected"].text() == "1"
    second.stop_serving.click()
    browsers.until(second.serve.isVisible)
    browsers.until(lambda: first.serving.failure() or not first.serving.has_child)
    assert second.messages.label.text() == ""
    assert f":{second.port.value()}/" in first.link.field.text()  # to be served there again


def test_a_port_in_use_is_explained_and_another_can_be_tried(open_console, browsers):
    console = open_console()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        console.port.setValue(port := taken.getsockname()[1])
        console.serve.click()
        assert f"port {port} is in use" in browsers.until(console.messages.label.text)
    assert console.serve.isVisible()


def test_without_the_extra_serving_says_what_to_install(open_console, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    (console := open_console()).serve.click()
    assert (console.messages.label.text(), console.serving.has_child) == (MISSING_EXTRA, False)


def test_it_shows_each_visits_step_and_line_and_asks_before_cutting_them_off(
    open_console, catalogue, monkeypatch
):
    visits = [
        Present("AB12", "questions", 65, True, 40, False),
        Present(None, "consent", 3, False, None, True),
    ]
    pretend_to_serve(catalogue, visits=visits, waiting=3, ticks=200, late_ticks=1)
    console = open_console()
    assert cells(console.visits) == [
        ["AB12", "questions", "1:05", "40 ms round trip"],
        ["not enrolled, scripted", "consent", "0:03", "lost"],
    ]
    assert [each.text() for each in console.figures.values()] == ["1", "3", "0", "0.5%"]
    asked = []
    monkeypatch.setattr(dialogs, "choose", lambda _, question, *__: asked.append(question))
    monkeypatch.setattr(Serving, "stop", lambda _: asked.append("stopped"))
    console.stop_serving.click()
    assert [question[:20] for question in asked] == ["Visits under way: 2."]


def test_the_status_of_a_server_that_was_killed_is_not_believed(open_console, catalogue):
    pretend_to_serve(catalogue, started=0)
    assert open_console().state.text() == "Not being served"


def test_the_baseline_grows_with_online_apart_from_desktop(open_console, catalogue, browsers):
    browser = study_tab(console := open_console()).browser
    browser.synthetic.setChecked(True)
    take_part(catalogue, "P1")
    for who in "ab":
        take_part_online(catalogue, who)
    wanted = [["desktop", "all", "1", "1", "1"], ["online", "all", "2", "2", "2"]]
    browsers.until(lambda: [row[:5] for row in cells(console.baseline)] == wanted)
    assert "Scripted visits, which do not count: 3." in browser.status.text()
    browser.pages.setCurrentIndex(1)
    assert browser.roster.rowCount() == 3
    assert baseline_table(catalogue.store, catalogue.study(NAME), synthetic=False).rows == []
    take_part(catalogue, "P2", view_version=2)
    rows = baseline_table(catalogue.store, catalogue.study(NAME), synthetic=True).rows
    assert [each.cells[1].text for each in rows] == ["all, screens pooled", "all"]


def saved(console, caption, path, monkeypatch):
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: str(path))
    click(console, caption)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_one_time_links_lead_to_the_public_address(open_console, catalogue, tmp_path, monkeypatch):
    settings_file(catalogue, NAME).write_text("server: {address: https://study.example.org}")
    (console := open_console()).recruiting.count.setValue(3)
    rows = saved(console, "Save one-time links…", tmp_path / "links.csv", monkeypatch)
    assert len({row["link"] for row in rows}) == 3
    assert all(row["link"].startswith("https://study.example.org/?link=") for row in rows)


def test_the_payment_list_names_the_platforms_ids(open_console, catalogue, tmp_path, monkeypatch):
    take_part_online(catalogue, "5f3a")
    (row,) = saved(open_console(), "Save the payment list…", tmp_path / "pay.csv", monkeypatch)
    assert "5f3a" in row.values()


def test_the_settings_are_opened_and_their_place_is_told(open_console, catalogue, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    click(console := open_console(), "Open the server's settings")
    assert console.messages.label.text() == str(settings_file(catalogue, NAME))
    assert [url.fileName() for url in opened] == [f"{NAME}.yaml"]


def test_a_server_on_every_address_is_given_as_one_that_can_be_reached(monkeypatch):
    monkeypatch.setattr(console_model, "network_addresses", lambda: {"192.168.0.2": "wifi"})
    assert reachable("http://0.0.0.0:8420") == "http://192.168.0.2:8420"
