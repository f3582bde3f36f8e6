"""Plays the agents' matches for the Human scale. Run it as a module, with the name of a game."""

import sys

from peip.errors import BadInput
from peip.game import AnyGame
from peip.profiles.loading import load_profile
from peip.registry import load_game
from peip_lab.batch.background import work_for_the_window
from peip_lab.headless import play_headless
from peip_lab.scores.human_scale import PURPOSE, own_scale
from peip_lab.storage.comparable import REFERENCE_PROFILE
from peip_lab.storage.store import Store


def play_fixtures(store: Store, game: AnyGame) -> None:
    scale, reference = own_scale(store, game), load_profile(REFERENCE_PROFILE)
    for fixture in scale.to_play:
        agents, profiles = [scale.opponent or ""] * game.seats, [reference] * game.seats
        agents[fixture.seat], profiles[fixture.seat] = fixture.agent, fixture.profile
        replay = play_headless(game, agents, profiles, fixture.seed, purpose=PURPOSE)
        if warning := store.keep(replay):
            raise BadInput(warning)


if __name__ == "__main__":
    work_for_the_window(lambda: play_fixtures(Store(), load_game(sys.argv[1])))
