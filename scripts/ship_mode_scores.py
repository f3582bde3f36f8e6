#!/usr/bin/env python3
"""Plays the demo's agent in both modes, and writes the scores that `peip demo` ends its
comparison on. Run it when the rules, a profile, that agent or its opponent has a new version.
"""

import argparse
import tempfile
from pathlib import Path

from peip.registry import FIRST_GAME, load_game
from peip_lab.batch.outcome_cache import OutcomeCache
from peip_lab.batch.runner import run_batch
from peip_lab.batch.workers import Workers
from peip_lab.experiments.experiment import design
from peip_lab.experiments.lab import Lab
from peip_lab.scores.mode_figure import SHIPPED, Subject, encode_for_shipping, stored_scores
from peip_lab.storage.store import Store


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, help="as for `peip lab compare`")
    jobs = parser.parse_args().jobs
    game = load_game(FIRST_GAME)
    experiment = design("compare", game.name, [game.ladder[-1]])
    with tempfile.TemporaryDirectory() as home, Workers(jobs, None) as workers:
        lab = Lab(experiment, store := Store(Path(home)))
        # Only the two modes themselves: a whole comparison also lifts the limits one by one.
        for profile in experiment.profiles:
            lab.sample(profile=profile)
        run_batch(lab.orders, OutcomeCache(store), workers, lambda _: None)
        lineups = [lab.series(profile=profile).lineup(game, 0) for profile in experiment.profiles]
        subject = Subject.of(game, *(each.seats(each.hire()) for each in lineups))
        scores = stored_scores(store, game, subject)
    SHIPPED.write_bytes(encode_for_shipping([scores]))
    print(f"Wrote {SHIPPED}: {len(scores.human_like)} seeds")


if __name__ == "__main__":
    main()
