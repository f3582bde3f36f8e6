"""Many episodes of a game at once, as a Gymnasium vector environment."""

import warnings
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Literal

from peip.errors import BadInput
from peip.game import AnyGame
from peip.lineup import as_game
from peip.plain import shown, whole_number
from peip.rl.arrays import Arrays
from peip.rl.batch import compiled_batch
from peip.rl.pairings import SELF_PLAY, Pairings
from peip.rl.screen import Size
from peip.rl.setup import Opponent, ProfileName, Setup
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
    pool: Sequence[Opponent] | None = (),
    profile: ProfileName = "open-cognition",
    opponent_profile: ProfileName | None = None,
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
    make_setup = partial(Setup, game, rules=rules, arrays=arrays, pixels=pixels, render_mode=None)
    theirs = "human-like" if opponent_profile is None else opponent_profile
    profiles = profile, theirs, partner_profile
    pairings = Pairings(
        game, seat, opponent, () if pool is None else pool, partner, profiles, make_setup
    )
    if pairings.self_play and opponent_profile not in (None, profile):
        warnings.warn("in self-play every seat has `profile`, not `opponent_profile`", stacklevel=2)
    if rows % pairings.rows_a_world:
        raise BadInput(
            f'with opponent="{SELF_PLAY}" each match of {game.name} fills {game.seats} rows, so '
            f"num_envs must be a multiple of {game.seats}, not {rows}"
        )
    setup, worlds = next(iter(pairings.setups.values())), rows // pairings.rows_a_world
    if batch := compiled_batch(setup, pairings.opponents, worlds, compiled, _say_once):
        return CompiledVector(pairings, batch, repeat, copy)
    return ReadableVector(pairings, rows, repeat)


@cache
def _say_once(warning: str) -> None:
    warnings.warn(warning, stacklevel=4)


def _up_to(given: object, name: str, most: int) -> int:
    if (number := whole_number(given, name, least=1)) > most:
        raise BadInput(f"{name} is at most {most:,}, not {shown(given)}")
    return number
