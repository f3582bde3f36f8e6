"""Times and scores, as the window writes them."""

from peip_app.translation import tr


def moment(tick: int, tick_rate: int | None) -> str:
    if not tick_rate:
        return tr("turn {turn}", turn=tick + 1)
    minutes, tenths = divmod(tick * 10 // tick_rate, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def score_text(score: float) -> str:
    """With no exponent, which an Atari score could reach, and at most two decimals."""
    return f"{round(score, 2) + 0:,.2f}".rstrip("0").rstrip(".")
