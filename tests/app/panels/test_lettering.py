"""How figures are written for a hall."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from peip_app.figures import decimal_text, score_text
from peip_app.panels.pen import Pen


@pytest.mark.parametrize(
    ("score", "bare", "signed"),
    [(-1, "−1", "−1"), (-0.001, "0", "+0"), (10, "10", "+10"), (-1200.5, "−1,200.5", "−1,200.5")],
)
def test_a_score_has_a_true_minus_sign_and_zero_has_none(score, bare, signed):
    assert (score_text(score), score_text(score, plus=True)) == (bare, signed)


def test_a_mean_keeps_its_decimal():
    assert [decimal_text(mean, 1, plus=True) for mean in (-3, -0.04)] == ["−3.0", "+0.0"]


def test_small_text_stands_on_the_baseline_of_the_figure_beside_it(qapp):
    def foot(size, beside=None):
        (image := QImage(80, 120, QImage.Format.Format_RGB32)).fill(0)
        with QPainter(image) as painter:
            Pen(painter, 1).write(QRectF(image.rect()), "H", size, beside=beside)
        return max(y for y in range(120) for x in range(40) if image.pixelColor(x, y).red() > 128)

    assert foot(30, beside=80) == pytest.approx(foot(80), abs=1)
    assert foot(30) < foot(80) - 5
