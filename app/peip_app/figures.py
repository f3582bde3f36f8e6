"""Times and scores, as the window writes them."""

from peip_app.translation import tr


def moment(tick: int, tick_rate: int | None) -> str:
    if not tick_rate:
        return tr("turn {turn}", turn=tick + 1)
    minutes, tenths = divmod(tick * 10 // tick_rate, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def score_text(score: float, plus: bool = False) -> str:
    """With no exponent, which an Atari score could reach, and at most two decimals."""
    return decimal_text(score, 2, plus).rstrip("0").rstrip(".")


def decimal_text(number: float, places: int, plus: bool = False) -> str:
    """With a true minus sign, since a hyphen is lost at the back of a hall."""
    return f"{number:{'+' * plus}z,.{places}f}".replace("-", "−")
