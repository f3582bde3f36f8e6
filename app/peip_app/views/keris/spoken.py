"""The board as sentences for a screen reader. All of them can also be read off the screen."""

from collections.abc import Iterator, Sequence

from peip_app.translation import tr
from peip_app.views.keris.board import Board, Figure
from peip_app.views.keris.tide_report import summary
from peip_games.keris.rules import Observation


def sentences(board: Board, seen: Observation) -> Iterator[str]:
    """There are none while a tide is shown, so that its sounds can be heard."""
    if board.phase == "tide":
        return
    if board.phase == "over":
        yield summary(seen)
    yield from (line.text for line in board.news) if seen.tick else [board.goal]
    if board.phase != "planning" or (planning := board.planning) is None:
        return
    yield from (board.heading, _counts(board.stores))
    yield from (line.text for line in planning.outlook[-2:])
    if stranger := board.stranger:
        yield from (stranger.gift, stranger.manner, *stranger.terms)
    yield from (planning.orders, f"{planning.yields_label} {_counts(planning.yields)}")
    yield from (line.text for line in (*planning.preview, *board.hint))


def _counts(figures: Sequence[Figure]) -> str:
    return tr(", ").join(f"{each.label} {each.count}" for each in figures)
