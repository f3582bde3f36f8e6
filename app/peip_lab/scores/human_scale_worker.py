"""Plays the agents' matches for the Human scale. Run it as a module, with the name of a game."""

import sys

from peip.errors import BadInput
from peip.game import AnyGame
from peip.lineup import Entry, Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.registry import load_game
from peip_lab.batch.background import work_for_the_window
from peip_lab.scores.human_scale import PURPOSE, own_scale
from peip_lab.storage.comparable import REFERENCE_PROFILE
from peip_lab.storage.store import Store


def play_fixtures(store: Store, game: AnyGame) -> None:
    scale = own_scale(store, game)
    others = Entry(scale.opponent or "", load_profile(REFERENCE_PROFILE))
    for fixture in scale.to_play:
        lineup = Lineup.around(game, fixture.seat, Entry(fixture.agent, fixture.profile), others)
        replay = play_headless(lineup, fixture.seed, purpose=PURPOSE)
        if warning := store.keep(replay):
            raise BadInput(warning)


if __name__ == "__main__":
    work_for_the_window(lambda: play_fixtures(Store(), load_game(sys.argv[1])))
