from PySide6.QtWidgets import QCheckBox, QLabel, QPushButton

from guessing import Guessing
from peip import Rulebook, RuleSection
from peip_app.window.rules_dialog import RulesDialog
from peip_lab.live.plan import plan_match


def press(widget, caption):
    next(each for each in widget.findChildren(QPushButton) if each.text() == caption).click()


def shown(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def rules_on(screen):
    press(screen, "Rules")
    (dialog,) = (each for each in screen.findChildren(RulesDialog) if each.isVisible())
    text = shown(dialog)
    press(dialog, "Close")
    return text


def test_the_start_screen_shows_the_rules_that_play_would_bring(open_window):
    screen = open_window().window.play_tab.start_screen
    standard = rules_on(screen)
    assert "Your score is your bank minus the opponent's" in standard
    assert "One rule will change" not in standard
    next(box for box in screen.findChildren(QCheckBox) if "one rule" in box.text()).click()
    assert "One rule will change" in rules_on(screen)


def test_a_waiting_game_shows_its_own_numbers(open_window):
    ui = open_window().begin(plan_match("keris", None, None, None, {"wage": "31"})).run(2)
    ui.screen.person.press("commit")
    ui.run(3).window.play_tab.enter()
    assert "31 gold" in rules_on(ui.window.play_tab.start_screen)


def test_a_game_with_no_view_shows_its_rules_or_what_is_wrong(
    install_here, open_window, monkeypatch
):
    install_here()
    tab = open_window().window.play_tab
    press(tab.start_screen, "Other game: Guessing")
    assert "a number from 1 to 15" in rules_on(tab.start_screen)
    monkeypatch.setattr(Guessing, "rulebook", lambda *_: Rulebook([RuleSection("Goal", "{top}")]))
    press(tab.start_screen, "Rules")
    assert "guessing: its rulebook failed with KeyError" in shown(tab.start_screen)
