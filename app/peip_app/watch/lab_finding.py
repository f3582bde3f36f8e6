"""The lab's figure for an agent in both modes, in words. It holds no Qt."""

from collections.abc import Sequence
from typing import NamedTuple

from peip.errors import BadInput
from peip.game import AnyGame
from peip.referee.player import Seat
from peip.registry import FIRST_GAME, full_name
from peip.teams import opponents_of, partners_of
from peip_app.descriptions import short_name
from peip_app.figures import decimal_text
from peip_app.translation import tr
from peip_lab.scores.mode_figure import ModeFigure, Subject, mode_figure
from peip_lab.stats.estimates import Estimate
from peip_lab.storage.comparable import usual_opponent
from peip_lab.storage.store import Store


class LabFinding(NamedTuple):
    figure: ModeFigure | None = None
    conclusion: str = ""
    source: str = ""  # where the figure is from, or how to get one


def find_in_lab(
    store: Store, game: AnyGame, limited: Sequence[Seat], free: Sequence[Seat]
) -> LabFinding:
    """For the first seat of these two lineups."""
    name = short_name(limited[0].player.name)
    nothing = tr("The lab has no figure yet for {name} in this lineup.", name=name)
    try:
        figure = mode_figure(store, game, Subject.of(game, limited, free))
    except BadInput as error:
        return LabFinding(None, nothing, str(error))
    if figure is None:
        return LabFinding(
            None, nothing, tr("To make one: {command}", command=_command(game, limited))
        )
    conclusion = tr(
        "Lifting the limits is worth {gain} ({interval}), over {count} setups.",
        gain=value_text(figure.gain),
        interval=interval_text(figure.gain),
        count=figure.gain.n,
    )
    if figure.shipped:
        source = tr(
            "{name}'s mean scores in whole matches, with 95% intervals, measured beforehand."
        )
    else:
        source = tr("{name}'s mean scores in whole matches, with 95% intervals, from your lab.")
    return LabFinding(figure, conclusion, source.format(name=name))


def value_text(estimate: Estimate) -> str:
    return decimal_text(estimate.value or 0, 1, plus=True)


def interval_text(estimate: Estimate) -> str:
    if estimate.interval is None:
        return tr("no spread")
    low, high = (decimal_text(end, 1) for end in estimate.interval)
    return tr("{low} to {high}", low=low, high=high)


def _command(game: AnyGame, seats: Sequence[Seat]) -> str:
    words = ["peip", "lab", "compare", seats[0].player.name]
    if game.name != FIRST_GAME:
        words += ["--game", full_name(game)]
    for flag, others in ("--vs", opponents_of(game, 0)), ("--partner", partners_of(game, 0)):
        if others and (name := seats[others[0]].player.name) != usual_opponent(game):
            words += [flag, name]
    return " ".join(f'"{word}"' if " " in word else word for word in words)
