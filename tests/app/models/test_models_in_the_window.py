from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from peip.errors import BadInput
from peip_app.cli import play
from peip_app.window.agent_dialog import AgentDialog
from peip_app.window.modal_card import ModalCard
from peip_lab.batch.seeds import read_seeds
from peip_lab.experiments.experiment import design
from peip_lab.experiments.experiment_run import ExperimentRun
from peip_lab.experiments.runs import Runs
from peip_lab.storage.store import Store
from stand_in_model import answer, error
from support.models import LLM, in_turn, model_file, played

PATIENCE_MS = 120_000
MARKUP = '<a href="x"><b>bold</b></a><img src="x">'


def words_on(widget):
    return "\n".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def wait_for_card(qtbot, window, heading):
    def shown():
        return [card for card in window.findChildren(ModalCard) if heading in words_on(card)]

    qtbot.waitUntil(lambda: bool(shown()), timeout=PATIENCE_MS)
    return shown()[0]


def press(card, caption):
    next(each for each in card.findChildren(QPushButton) if each.text() == caption).click()


def test_the_agent_dialog_takes_a_model_file_and_names_its_fault(window):
    dialog = AgentDialog(window, "duel", [])
    dialog.choose_file(Path(model_file("clock: sundial")))
    dialog.accept()
    assert "model.yaml:2" in dialog.problem.text()
    dialog.choose_file(Path(model_file()))
    dialog.accept()
    assert (dialog.result(), dialog.agent) == (True, "model.yaml")


def test_play_refuses_a_wrong_key_and_the_demo_any_model_before_a_window_opens(server, monkeypatch):
    monkeypatch.setattr(play, "check_machine", pytest.fail)
    monkeypatch.setattr(play, "set_language", lambda: None)
    server.key = "another"
    with pytest.raises(BadInput, match="refuses the key"):
        play.play(vs=LLM)
    with pytest.raises(BadInput, match="unattended"):
        play.demo(LLM)


def test_a_void_match_reads_as_void_on_the_watch_card_and_in_the_list(window, server, qtbot):
    server.respond = in_turn(error(500, "it is down"))
    tab = window.open_tab("watch")
    tab.form.game.setCurrentText("keris")
    tab.form.list_agents()
    tab.form.agent.setCurrentText(model_file("retries: 0"))
    tab.start.click()
    qtbot.waitUntil(tab.card.isVisible, timeout=PATIENCE_MS)
    row = window.open_tab("replays").match_list.matches
    on_card = " ".join(each.text() for each in tab.card.findChildren(QLabel))
    for told in (on_card, row.item(0, 5).text()):
        assert all(words in told for words in ("Void", "it is down", "waiting clock"))
        assert "forfeit" not in told


def test_the_transcript_follows_the_playhead_as_plain_text_and_is_exported(window, server, qtbot):
    server.respond = in_turn(MARKUP, answer(None, "first"), answer(None, "later"))
    file = model_file("input: [text, picture]", "picture_width: 64")
    (tab := window.open_tab("replays")).open(played("duel", file, "idle", match_ticks=90))
    qtbot.waitUntil(lambda: tab.viewer.head is not None, timeout=PATIENCE_MS)
    panel, shown = tab.transcript, tab.transcript.text.toPlainText
    tab.viewer.pause()
    tab.viewer.seek(89)
    assert "later" in shown()
    assert "<img" in panel.text.toHtml()
    panel.back.click()
    assert (tab.viewer.head.tick, "first" in shown()) == (0, True)
    panel.back.click()
    assert shown().startswith("Invalid")
    assert MARKUP in shown()
    assert "System prompt" not in shown()
    panel.whole.click()
    assert "System prompt" in shown()
    tab.export_transcript(Path("calls.jsonl"))
    wait_for_card(qtbot, window, "is written")
    assert len(Path("calls.jsonl").read_text("utf-8").splitlines()) == 3


def test_the_lab_asks_before_it_spends_and_a_capped_run_can_go_on(
    window, server, qtbot, monkeypatch
):
    file = model_file("caps: {calls: 1}", "prices: {input: 1, output: 1}")
    experiment = design("compare", "keris", [file], seeds=read_seeds("0-1"))
    tab = window.open_tab("lab")

    def play_here(number):
        ExperimentRun(Store(), int(number)).finish()
        tab._worker.done.emit([], False)

    monkeypatch.setattr(tab._worker, "start", play_here)
    tab.form.designed.emit(experiment)
    card = wait_for_card(qtbot, window, "Cost: about")
    assert (server.calls, Runs(Store()).listed()) == (0, [])
    press(card, "Start the run")
    assert "cap of 1 call" in words_on(tab.report)
    tab.resume.click()
    press(wait_for_card(qtbot, window, "Cost: about"), "Cancel")
    assert (server.calls, tab.form.run.isEnabled()) == (1, True)
