"""The window's language. Whatever a person reads there goes through `tr`.

It holds no Qt, so that views and plain models can use it. Some text is translated as its module is
imported, so the language is chosen once, at launch.
"""

from collections.abc import Callable

_translate: Callable[[str], str | None] | None = None


def tr(text: str, /, **values: object) -> str:
    """Names in braces are filled in afterwards, so that a translation can reorder them."""
    translated = (_translate and _translate(text)) or text
    return translated.format(**values) if values else translated


def set_translator(translate: Callable[[str], str | None] | None) -> None:
    global _translate
    _translate = translate
