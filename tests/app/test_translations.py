"""Most failures here are mended by running scripts/translate.py and doing as it says."""

from collections import Counter
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator

import translate
from peip_app import language, translation
from peip_assets import lettering

each_language = pytest.mark.parametrize("code", translate.CODES)


@pytest.fixture(scope="module")
def texts():
    return translate.texts()


def placeholders(text):
    fields = Formatter().parse(text)
    return Counter((name, spec) for _, name, spec, _ in fields if name is not None)


def test_text_is_collected_however_it_reaches_tr(texts):
    assert texts >= {
        "Settings",
        "Does nothing at all.",
        "gathering embers",
        "Middle click",
        "rooted by a snare",
        "the opponent's cooldowns",
        "withheld",
        "One rule will change",
        "A doomed district",
        "Workers leave",
    }


@each_language
def test_every_text_is_translated_and_no_other(code, texts):
    assert {source for source, said in translate.read_translations(code).items() if said} == texts


@each_language
def test_a_translation_has_the_placeholders_of_its_source(code):
    translations = translate.read_translations(code).items()
    assert [said for text, said in translations if placeholders(said) != placeholders(text)] == []


@each_language
def test_the_compiled_file_says_what_its_source_does(code):
    translator, written = QTranslator(), translate.read_translations(code)
    assert translator.load(str(language.FOLDER / f"{code}.qm"))
    assert {text: translator.translate(language.CONTEXT, text) for text in written} == written


@pytest.fixture
def chinese_font(monkeypatch):
    monkeypatch.setattr(lettering, "use_chinese_font", lambda: True)
    monkeypatch.setattr(language, "_spoken", "en")  # so that it is put back afterwards
    yield
    translation.set_translator(None)


@pytest.mark.usefixtures("chinese_font")
@pytest.mark.parametrize(("code", "said"), [("zh_TW", "第 2 類"), ("zh_CN", "第 2 类")])
def test_the_chosen_language_is_spoken_and_unknown_text_is_left_alone(code, said):
    assert language.choose_language(code) is None
    assert translation.tr("Type {types}", types=2) == said
    assert translation.tr("an agent's own {words}") == "an agent's own {words}"


@pytest.mark.usefixtures("chinese_font")
def test_qts_own_dialogs_speak_the_chosen_language(qapp):
    language.choose_language("zh_TW")
    language.translate_qts_own_text(qapp)
    said = QCoreApplication.translate("QPlatformTheme", "Cancel")
    qapp.removeTranslator(qapp.findChild(QTranslator))
    assert said == "取消"


def test_with_no_chinese_font_the_window_stays_english_and_says_why(monkeypatch):
    monkeypatch.setattr(lettering, "use_chinese_font", lambda: False)
    assert "fonts-wqy-microhei" in language.choose_language("zh_TW")
    assert translation.tr("Settings") == "Settings"


@pytest.mark.usefixtures("chinese_font")
def test_with_its_file_missing_the_window_stays_english_and_says_why(monkeypatch, tmp_path):
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    assert "zh_TW.qm" in language.choose_language("zh_TW")
    assert translation.tr("Settings") == "Settings"
