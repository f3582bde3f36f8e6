"""Many episodes of a game at once, as a Gymnasium vector environment."""

import warnings
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

from peip.errors import BadInput
from peip.game import AnyGame
from peip.lineup import as_game
from peip.plain import shown, whole_number
from peip.registry import entry_for, is_registered
from peip.rl.arrays import Arrays
from peip.rl.batch import CompiledBatch, Setting
from peip.rl.pairings import SELF_PLAY, Pairings
from peip.rl.screen import Size
from peip.rl.setup import Opponent, ProfileName
from peip.rl.vector_base import VectorGame
from peip.rl.vector_compiled import CompiledVector
from peip.rl.vector_readable import ReadableVector

MOST_ENVS = 16_384
_MOST_REPEATS = 10_000


def vector_env(
    game: str | AnyGame,
    num_envs: int,
    *,
    opponent: Opponent | Sequence[Opponent] | None = None,
    pool: Sequence[Opponent] = (),
    profile: ProfileName = "open-cognition",
    opponent_profile: ProfileName = "human-like",
    partner: Opponent | Sequence[Opponent] | None = None,
    partner_profile: ProfileName = "human-like",
    seat: int | Literal["random"] = 0,
    repeat: int = 1,
    rules: Mapping[str, object] | None = None,
    arrays: type[Arrays] | None = None,
    pixels: bool | Size = False,
    copy: bool = True,
    compiled: bool | None = None,
) -> VectorGame:
    """It has the spaces of `single_env`. docs/rl.md describes the arguments."""
    game = as_game(game)
    rows, repeat = _up_to(num_envs, "num_envs", MOST_ENVS), _up_to(repeat, "repeat", _MOST_REPEATS)
    pairings = Pairings(
        game, seat, opponent, pool, partner, (profile, opponent_profile, partner_profile)
    )
    setups = pairings.setups(rules, arrays, pixels)
    if rows % pairings.rows_a_world:
        raise BadInput(
            f'with opponent="{SELF_PLAY}" each match of {game.name} fills {game.seats} rows, so '
            f"num_envs must be a multiple of {game.seats}, not {rows}"
        )
    if compiled is not False:
        setting = pairings.setting(setups)
        stepper = "`arrays` or `pixels` is given" if arrays or pixels else _stepper(game, setting)
        if not isinstance(stepper, str):
            batch = stepper(setting, rows // pairings.rows_a_world, rows)
            return CompiledVector(pairings, setups, rows, repeat, copy, batch)
        if compiled:
            raise BadInput(f"{game.name} cannot be compiled here: {stepper}")
        if entry_for("peip.batches", game):
            _say_once(f"{game.name} will step slowly, with the same numbers: {stepper}")
    return ReadableVector(pairings, setups, rows, repeat, copy)


def _stepper(game: AnyGame, setting: Setting) -> type[CompiledBatch] | str:
    """Or why there is none."""
    if (entry := entry_for("peip.batches", game)) is None or not is_registered(game):
        return "it has no compiled stepper"
    try:
        stepper: type[CompiledBatch] = entry.load()
    except ImportError as error:
        return f'{error.name or "numba"} cannot be imported; pip install "peip-arena[fast]"'
    return stepper.why_not(setting) or stepper


@cache
def _say_once(warning: str) -> None:
    warnings.warn(warning, stacklevel=3)


def _up_to(given: object, name: str, most: int) -> int:
    if (number := whole_number(given, name, least=1)) > most:
        raise BadInput(f"{name} is at most {most:,}, not {shown(given)}")
    return number
