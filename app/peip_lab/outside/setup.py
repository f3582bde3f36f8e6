"""An outside game as a study keeps it: enough to schedule, report and merge, with no library."""

from typing import Any, NoReturn

import msgspec

from peip.encoding import encode
from peip.errors import BadInput
from peip.game import AnyGame
from peip.outside.game import OutsideGame
from peip.outside.loading import read_definition


class _NoEngines:
    def engine(self, *_: object) -> NoReturn:
        raise BadInput("damaged: its game is only described, and cannot be played")


def setup_of(game: AnyGame) -> dict[str, Any] | None:
    """As plain data, so that a field that a later release adds changes no study's hash."""
    if not isinstance(game, OutsideGame):
        return None
    return msgspec.json.decode(encode(game.definition.portable()), type=dict[str, Any])


def task_in_words(game: AnyGame) -> list[str]:
    """What gives its limits and its verdict their meaning. Nothing, for a game of our own."""
    if not isinstance(game, OutsideGame):
        return []
    settings, pace = game.definition.settings, "It was played in turns."
    if settings.tick_rate:
        held = "was held, so APM counts changes" if settings.hold else "lasted one step"
        pace = f"It ran at {settings.tick_rate} steps a second, and an action {held}."
    shown = ", ".join(settings.person).replace("_", " ") or "nothing"
    sentences = [
        pace,
        f"Its episode limit was {settings.episode_limit:,} steps.",
        f"A person was shown: {shown}.",
        f"An agent got the {settings.agent.replace('_', ' ')}, its rewards and any legal actions.",
        "" if settings.refuse_masked else "An action that its mask left out was allowed.",
    ]
    return [" ".join(filter(None, sentences))]


def described_game(name: str, setup: dict[str, Any]) -> OutsideGame:
    """It has the game's seats, rules and hashes. It runs nothing, whatever `name` names."""
    game = OutsideGame(read_definition(setup), engines := _NoEngines(), engines.engine)
    game.whole_name = name
    return game
