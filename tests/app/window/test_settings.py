import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QPushButton

from peip.profiles.loading import load_profile
from peip.registry import load_game
from peip_app.window.profile_editor import ProfileEditor
from peip_app.window.settings import Settings, load_settings
from peip_app.window.settings_dialog import SettingsDialog
from support.duel import PROFILES


@pytest.fixture
def dialog(qtbot):
    qtbot.addWidget(made := SettingsDialog(None, Settings(), load_game("duel")))
    made.show()
    return made


@pytest.fixture
def editor(qtbot, tmp_path):
    qtbot.addWidget(made := ProfileEditor(None, load_game("duel"), tmp_path, None))
    return made


@pytest.fixture
def pick(monkeypatch):
    """Answers the file dialogs."""

    def pick(path):
        for asking in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, asking, lambda *_: (str(path), ""))

    return pick


def press(parent, caption):
    next(each for each in parent.findChildren(QPushButton) if each.text() == caption).click()


def test_language_text_size_and_reduced_motion_are_stored_as_the_dialog_closes(open_window, home):
    window = open_window().window
    window.header.settings.click()
    dialog = window.findChild(SettingsDialog)
    dialog.language.setCurrentIndex(dialog.language.findData("zh_CN"))
    dialog.text_size.setCurrentText("130%")
    dialog.calm.click()
    assert "next time" in dialog.notice.text()
    dialog.reject()
    assert load_settings(home) == Settings(language="zh_CN", text_size=130, reduced_motion=True)


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe\0", b"[]", b'{"volume": 7}', b'{"language": "fr"}', b'{"version": 2}'],
)
def test_settings_that_cannot_be_used_are_kept_aside(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert load_settings(tmp_path) == Settings()
    assert (tmp_path / "settings.unreadable.json").read_bytes() == content


def test_damage_costs_only_the_bad_settings_and_is_told_once_and_no_copy_is_lost(tmp_path, capsys):
    for content in ("{", '{"volume": "loud", "reduced_motion": true}'):
        (tmp_path / "settings.json").write_text(content)
        load_settings(tmp_path)
    assert load_settings(tmp_path) == Settings(reduced_motion=True)
    told = capsys.readouterr().err.splitlines()
    assert [line.rpartition("Reset: ")[2] for line in told] == ["every setting.", "volume."]
    assert (tmp_path / "settings.unreadable.json").read_text() == "{"
    assert "loud" in (tmp_path / "settings.unreadable-2.json").read_text()


def test_the_pause_key_cannot_be_given_to_a_control(qtbot, dialog):
    dialog.buttons["snare"].click()
    qtbot.keyClick(dialog, Qt.Key.Key_P)
    assert dialog.buttons["snare"].text() == "Q"
    assert dialog.notice.text() == "P is kept for pausing or muting."


def test_the_default_controls_can_be_restored(qtbot, dialog):
    dialog.buttons["snare"].click()
    qtbot.mouseClick(dialog, Qt.MouseButton.LeftButton)
    assert (dialog.buttons["snare"].text(), dialog.buttons["bolt"].text()) == ("Left click", "Q")
    press(dialog, "Restore the default controls")
    assert (dialog.buttons["snare"].text(), dialog.notice.text()) == ("Q", "")


def test_enter_closes_the_settings(qtbot, dialog):
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    assert not dialog.isVisible()


def test_the_editor_shows_the_type_and_the_mode_after_each_edit(editor):
    assert editor.verdict.text() == "Type 0 · fair · Human-Like"
    editor.grants["hidden_units"].click()
    assert editor.verdict.text() == "Type 2 · privileged · Human-Like"
    editor.numbers["head_start"].setValue(3)
    assert editor.verdict.text() == "Type 1+2 · privileged · Human-Like"
    for box in editor.numbers.values():
        box.setValue(box.minimum())
    assert editor.verdict.text() == "Type 2 · privileged · Open-Cognition"


def test_a_built_in_profile_comes_out_of_the_editor_as_it_went_in(qtbot, tmp_path):
    every_grant = load_game("duel-teams")
    qtbot.addWidget(editor := ProfileEditor(None, every_grant, tmp_path, None))
    for profile in map(load_profile, PROFILES):
        editor.show_profile(profile)
        assert editor.profile == profile


def test_the_editor_does_not_round_a_number_that_was_left_alone(editor):
    limits = replace(editor.profile.limits, observation_rate=7.5, aim_noise=0.04)
    editor.show_profile(replace(editor.profile, limits=limits))
    editor.numbers["apm_limit"].setValue(100)
    assert editor.profile.limits == replace(limits, apm_limit=100)


def test_a_saved_profile_loads_as_it_was_edited(editor, pick, tmp_path):
    editor.name.setText("慢: #1")
    editor.grants["ignore_walls"].click()
    editor.numbers["extra_speed"].setValue(15)
    pick(tmp_path / "mine")
    press(editor, "Save as…")
    assert load_profile(str(tmp_path / "mine.yaml")) == editor.profile


def test_a_faulty_file_is_explained_until_a_good_one_is_opened(editor, pick, tmp_path):
    pick(file := tmp_path / "fast.yaml")
    file.write_text("peip_profile:\n  temporal:\n    apm_limt: 90\n")
    press(editor, "Open…")
    assert 'did you mean "apm_limit"' in editor.problem.text()
    file.write_text("peip_profile:\n  temporal:\n    apm_limit: 90\n")
    press(editor, "Open…")
    assert (editor.problem.text(), editor.numbers["apm_limit"].value()) == ("", 90)
