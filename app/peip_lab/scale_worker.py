"""Plays and stores the agents' matches for the own scale: `python -m peip_lab.scale_worker GAME`.

It stops when its standard input closes, so it cannot outlive the window that started it.
"""

import os
import sys
import threading

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame
from peip.profiles.loading import load_profile
from peip.registry import load_game
from peip_lab.comparable import REFERENCE_PROFILE
from peip_lab.headless import play_headless
from peip_lab.own_scale import PURPOSE, own_scale
from peip_lab.store import Store


def play_fixtures(store: Store, game: AnyGame) -> None:
    scale, reference = own_scale(store, game), load_profile(REFERENCE_PROFILE)
    for fixture in scale.to_play:
        agents, profiles = [scale.opponent] * game.seats, [reference] * game.seats
        agents[fixture.seat], profiles[fixture.seat] = fixture.agent, fixture.profile
        replay = play_headless(game, agents, profiles, Seed.of(fixture.seed), purpose=PURPOSE)
        if warning := store.keep(replay):
            raise BadInput(warning)


def _exit_with_parent() -> None:
    os.read(0, 1)
    os._exit(0)  # safe at any moment: a match is stored whole or not at all


def main(game: str) -> None:
    if hasattr(os, "nice"):
        os.nice(19)  # a person may be playing
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        play_fixtures(Store(), load_game(game))
    except BadInput as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
