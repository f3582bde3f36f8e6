"""Whether the back row could read a window: Tesseract reads its picture, shrunk to a third.

It needs the program `tesseract`, with its English data.
"""

import os
import re
import subprocess
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QPoint, QRect, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from peip_app.panels.seat_meters import SeatMeters

SHRINK = 3
SIGNED_SCORES = (-1, 1, -3, -4, -7, -10, -11, -17, -21, -31)
_ENLARGE = 4  # Tesseract wants tall letters. This gives back nothing that the shrinking took
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class Reading(NamedTuple):
    text: str
    missing: list[str]


def shrunk(window: QWidget, keep: Path | None = None) -> QImage:
    picture = window.grab().toImage().scaledToWidth(window.width() // SHRINK, _SMOOTH)
    picture.setDevicePixelRatio(1)
    if keep:
        picture.save(str(keep))
    return picture


def read(picture: QImage, part: QWidget) -> str:
    """What that widget says, in the `shrunk` picture of its window."""
    corner = part.mapTo(part.window(), QPoint())
    area = QRect(corner / SHRINK, part.size() / SHRINK).adjusted(-4, -1, 4, 1)
    cut = picture.copy(area & picture.rect()).convertToFormat(QImage.Format.Format_Grayscale8)
    cut.invertPixels()  # it reads dark on light
    file = QBuffer()
    cut.scaledToWidth(cut.width() * _ENLARGE, _SMOOTH).save(file, "PNG")  # type: ignore[call-overload]
    done = subprocess.run(
        ["tesseract", "stdin", "stdout", "--psm", "6", "--dpi", "300"],
        input=bytes(file.data().data()),
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        capture_output=True,
        check=True,
    )
    return " ".join(done.stdout.decode().split())


def read_back(picture: QImage, part: QWidget, expected: Iterable[str]) -> Reading:
    """Each phrase must be there word for word, whatever its case and punctuation."""
    found = _words(text := read(picture, part))
    return Reading(text, [each for each in expected if not _holds(found, _words(each))])


def misread_scores(strip: SeatMeters) -> list[str]:
    """A short round seldom has a negative score, so each of `SIGNED_SCORES` is put in the strip."""
    real, misread = strip.content, []
    for score in SIGNED_SCORES:
        strip.display(replace(real, score=score))
        reading = read_back(shrunk(strip.window()), strip, [f"score {score}"])
        misread += [f"{phrase!r} in {reading.text!r}" for phrase in reading.missing]
    strip.display(real)
    return misread


def _words(text: str) -> list[str]:
    """A number keeps its minus sign. At any size Tesseract takes a lone 0 for O, and ê for é."""
    text = "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    text = re.sub(r"\bo\b", "0", re.sub("[−–—]", "-", text.casefold()))
    return re.findall(r"-?\d+(?:[.,]\d+)*|[^\W\d_]+", text)


def _holds(words: Sequence[str], phrase: Sequence[str]) -> bool:
    return any(words[start : start + len(phrase)] == phrase for start in range(len(words)))
