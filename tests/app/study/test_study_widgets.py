import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from peip.errors import BadInput
from peip_app import theme
from peip_app.study import dialogs, reaction
from peip_app.study.pages import ConsentPage
from peip_app.study.question_pages import QuestionsPage
from peip_app.study.reaction import ReactionTest
from peip_app.study.step_pages import page_for
from peip_app.study.visit_window import RESEARCHERS_KEY, VisitWindow
from peip_app.window.main_window import MainWindow
from peip_lab.storage.store import Store
from peip_lab.studies import steps
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.exchange import export
from peip_lab.studies.records import records_of
from peip_lab.studies.visit import Visit
from support.window import HeardSpeaker


@pytest.fixture
def show(qtbot, qapp):
    theme.apply(qapp)

    def show(window):
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return show


@pytest.fixture
def catalogue():
    (catalogue := Catalogue(Store())).new("trial", "duel", 4)
    return catalogue


@pytest.fixture
def open_visit(show, catalogue):
    return lambda pilot=False: show(VisitWindow(Store(), HeardSpeaker(), "trial", pilot))


@pytest.fixture
def tab(show):
    return show(MainWindow(Store(), HeardSpeaker())).open_tab("study")


def click(widget, caption):
    (button,) = [each for each in widget.findChildren(QPushButton) if each.text() == caption]
    button.click()


def consent_as(window, pseudonym):
    for box in window.page.boxes.values():
        box.setChecked(True)
    click(window.page, "I agree to take part")
    window.page.field.setText(pseudonym)
    click(window.page, "Continue")


def fill_in(page):
    for field in page.fields.values():
        field.typed.setText("30")
        for option in field.options.buttons()[:1]:
            option.click()
    click(page, "Continue")


def test_declining_stores_nothing(open_visit, catalogue):
    before, window = catalogue.store.path.read_bytes(), open_visit()
    click(window.page, "I do not agree")
    click(window.page, "Close")
    assert (window.isVisible(), catalogue.store.path.read_bytes()) == (False, before)


def test_a_stray_enter_neither_consents_nor_skips_the_questions(open_visit, qtbot):
    window = open_visit()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert isinstance(window.page, ConsentPage)
    consent_as(window, "P01")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert isinstance(window.page, QuestionsPage)


def test_a_pilot_keeps_and_freezes_nothing(open_visit, catalogue):
    before, window = catalogue.store.path.read_bytes(), open_visit(pilot=True)
    consent_as(window, "P01")
    for _ in range(2):
        fill_in(window.page)
    assert window.page.title.text() == "What you will do"
    assert catalogue.store.path.read_bytes() == before


def test_someone_else_with_a_taken_pseudonym_chooses_another(open_visit, catalogue):
    first = Visit.enrol(catalogue, catalogue.study("trial"), "<b>P01").record
    consent_as(window := open_visit(), "<B>p01")
    assert "<b>P01" in window.page.text.text()
    assert window.page.text.textFormat() == Qt.TextFormat.PlainText
    click(window.page, "No, I am someone else")
    window.page.field.setText("P02")
    click(window.page, "Continue")
    fill_in(window.page)
    kept, second = records_of(catalogue.store, "trial")
    assert (kept, second.participant.pseudonym) == (first, "P02")


def test_a_break_cannot_be_cut_short(show, qtbot):
    (button,) = (page := page_for(steps.TakeBreak(1), None)).buttons
    assert not button.isEnabled()
    show(page)
    qtbot.waitUntil(button.isEnabled)
    with qtbot.waitSignal(page.done):
        button.click()


def test_a_press_before_the_light_is_counted_and_not_timed(show, qtbot, monkeypatch):
    monkeypatch.setattr(reaction, "WAIT_MS", (1, 1))
    show(test := ReactionTest(1)).setFocus()
    test._arm()
    qtbot.keyClick(test, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: test._lit)
    qtbot.wait(150)
    with qtbot.waitSignal(test.done) as finished:
        qtbot.keyClick(test, Qt.Key.Key_Space)
    (measured,) = finished.args
    assert (measured.too_soon, len(measured.ms)) == (1, 1)
    assert measured.ms[0] >= 140


def test_the_tab_makes_checks_freezes_and_revises_a_study(tab, tmp_path, monkeypatch):
    def edit(old, new):
        text = tab.browser.editor.toPlainText().replace(old, new)
        tab.browser.editor.selectAll()
        tab.browser.editor.insertPlainText(text)
        click(tab, "Save and check")

    tab.name.setText("Zoë")
    click(tab, "Make it")
    assert "Not frozen yet. 0 of 20" in tab.browser.status.text()
    edit("tutorial:", "tutorail:")
    assert 'did you mean "tutorial"' in tab.messages.label.text()
    edit("tutorail:", "tutorial:")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    answers = iter([None, 0])  # to whether the template's consent is to be frozen
    monkeypatch.setattr(dialogs, "choose", lambda *_: next(answers))
    click(tab, "Hand out…")
    assert "Not frozen" in tab.browser.status.text()
    click(tab, "Hand out…")
    assert sorted(each.name for each in tmp_path.glob("*.peip")) == [
        "Zoë-for-2.peip",
        "Zoë-for-3.peip",
    ]
    assert "Frozen as" in tab.browser.status.text()
    edit("matches: 6", "matches: 8")
    click(tab, "Next participant")
    assert (tab.visit, "has been edited" in tab.messages.label.text()) == (None, True)
    click(tab, "Make a new version of the edits")
    assert tab.browser.studies.currentText() == "Zoë-v2"
    assert "matches: 8" in tab.browser.editor.toPlainText()


def test_the_main_window_is_out_of_reach_until_the_researchers_key(catalogue, tab, qtbot):
    Visit.enrol(catalogue, catalogue.study("trial"), "P01")
    click(tab, "Next participant")
    qtbot.waitUntil(tab.visit.isActiveWindow)
    click(tab.visit.page, "I do not agree")
    click(tab.visit.page, "Close")
    qtbot.keySequence(tab.visit, QKeySequence("Ctrl+Q"))
    assert (tab.visit.isFullScreen(), tab.window().isVisible()) == (True, False)
    qtbot.keySequence(tab.visit, QKeySequence(RESEARCHERS_KEY))
    assert (tab.visit, tab.window().isVisible()) == (None, True)


def test_the_tab_opens_on_the_study_in_use_and_shows_an_interrupted_visit(catalogue, show):
    catalogue.new("a draft", "duel", 4)
    Visit.enrol(catalogue, catalogue.study("trial"), "P01").begin(0)
    tab = show(MainWindow(Store(), HeardSpeaker())).open_tab("study")
    assert tab.browser.studies.currentText() == "trial"
    cells = [tab.browser.roster.item(0, across).text() for across in (0, 5, 6)]
    assert cells == ["P01", "1", "unfinished, scripted"]


def test_a_file_gets_the_suffix_that_the_dialog_for_opening_it_shows(monkeypatch):
    for typed in ("mine", "mine.peip"):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, typed=typed: (typed, ""))
        assert dialogs.file_to_write(None, "trial-from-1.peip") == "mine.peip"


def test_the_tab_shows_what_a_command_said(catalogue, tab, qtbot):
    click(tab, "Fit a profile")
    qtbot.waitUntil(tab.isEnabled, timeout=60_000)
    assert tab.messages.label.text() == "trial has no match that counts yet"


def test_a_merged_study_comes_to_the_front(catalogue, tab, qtbot, tmp_path, monkeypatch):
    (elsewhere := Catalogue(Store(tmp_path / "laptop"))).new("winter", "duel", 4)
    export(elsewhere, "winter", bundle := tmp_path / "a.peip", (2, 2))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(bundle)], ""))
    click(tab, "Merge bundles…")
    qtbot.waitUntil(tab.isEnabled, timeout=60_000)
    assert tab.browser.studies.currentText() == "winter"
    assert "machine 2 of 2" in tab.messages.label.text()


def test_a_command_that_cannot_start_is_named_and_frees_the_tab(catalogue, tab, qtbot, monkeypatch):
    monkeypatch.setattr("sys.executable", str(tab.store.home / "no-python"))
    click(tab, "Fit a profile")
    qtbot.waitUntil(tab.isEnabled)
    assert tab.messages.label.text() not in ("", "Working…")


def test_the_buttons_wait_for_a_study_and_a_shared_one_fixes_the_machines(tab, tmp_path):
    assert not tab.commands.machines.isEnabled()
    tab.name.setText("trial")
    click(tab, "Make it")
    assert tab.commands.machines.isEnabled()
    export(tab.browser.catalogue, "trial", tmp_path / "a.peip", (2, 5))
    click(tab, "Save and check")
    assert (tab.commands.machines.isEnabled(), tab.commands.machines.value()) == (False, 5)


def test_the_tab_exports_a_participant_and_then_erases_them(
    catalogue, tab, qtbot, tmp_path, monkeypatch
):
    visit, asked = Visit.enrol(catalogue, catalogue.study("trial"), "-P01"), []
    code = visit.record.participant.code
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: str(tmp_path / "a.peip"))
    monkeypatch.setattr(dialogs, "choose", lambda _, text, *__: asked.append(text) or 0)
    click(tab, "Export the data…")
    qtbot.waitUntil(tab.isEnabled, timeout=60_000)
    assert "with 1 participant" in tab.messages.label.text()
    tab.commands.pseudonym.setText("-p01")
    click(tab, "Withdraw…")
    qtbot.waitUntil(tab.isEnabled, timeout=60_000)
    assert (records_of(catalogue.store, "trial"), tab.browser.roster.rowCount()) == ([], 0)
    said = tab.messages.label.text()
    assert (said.startswith("Receipt"), code in said, "P01" in said) == (True, True, False)
    assert f"Code: {code}. Matches: 0." in asked[-1]
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: str(tmp_path / "receipt.txt"))
    click(tab, "Save the receipt…")
    assert said.startswith((tmp_path / "receipt.txt").read_text("utf-8"))


def test_the_tab_lists_a_copied_file_and_imports_another(catalogue, tab, tmp_path, monkeypatch):
    for path in (catalogue.folder / "copied.yaml", tmp_path / "sent.yaml"):
        path.write_bytes(catalogue.file("trial").read_bytes())
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    click(tab, "Import a study…")
    studies = tab.browser.studies
    assert [*map(studies.itemText, range(studies.count()))] == ["copied", "sent", "trial"]
    assert (studies.currentText(), tab.messages.label.text()) == ("sent", "")


def test_the_site_reaches_the_visit(catalogue, tab, monkeypatch):
    def visit_window(*_, site, **__):
        raise BadInput(f"at {site}")

    monkeypatch.setattr("peip_app.study.tab.VisitWindow", visit_window)
    tab.site.setText(" Room  4 ")
    click(tab, "Pilot")
    assert tab.messages.label.text() == "at Room 4"
