"""Chooses the window's language and its font. The Chinese texts are model-translated."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from peip_app import translation

LANGUAGES = {
    "en": "English",
    "zh_TW": "繁體中文（由模型翻譯）",  # noqa: RUF001
    "zh_CN": "简体中文（由模型翻译）",  # noqa: RUF001
}
CONTEXT = "peip"
FOLDER = Path(__file__).with_name("translations")

_spoken = "en"


def choose_language(code: str | None) -> str | None:
    """Before anything with text in it is imported. Returns what went wrong, if anything did."""
    if (code := code or _of_the_system()) == "en":
        return None
    from peip_assets.lettering import use_chinese_font

    if not use_chinese_font():
        return "No Chinese font was found, so the window is in English; install fonts-wqy-microhei."
    return translate_into(code)


def translate_into(code: str) -> str | None:
    global _spoken
    translator, file = QTranslator(), FOLDER / f"{code}.qm"
    if not translator.load(str(file)):
        return f"{file} cannot be read, so the window is in English; install PEIP Arena again."
    translation.set_translator(lambda text: translator.translate(CONTEXT, text))
    _spoken = code
    return None


def translate_qts_own_text(app: QCoreApplication) -> None:
    """That of its file dialogs, message boxes and context menus, from the files that Qt ships."""
    translator = QTranslator(app)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{_spoken}", folder):
        app.installTranslator(translator)


def _of_the_system() -> str:
    locale = QLocale.system()
    if locale.language() != QLocale.Language.Chinese:
        return "en"
    return "zh_TW" if locale.script() == QLocale.Script.TraditionalHanScript else "zh_CN"
