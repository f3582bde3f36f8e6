"""How much of a scripted player's score at Breakout survives human reaction time and APM.

It prints the table of docs/results.md: means with 95% intervals, and shares paired by seed.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import peip
from breakout_player import Adapted, Unaware
from peip_lab.stats.estimates import Estimate, mean, ratio

GAME = "gym:ALE/Breakout-v5"
FIVE_MINUTES = {"episode_limit": 5 * 60 * 15}  # a ball can go round for ever
FIRST_SEED = 100  # the player was tuned on 0 to 9
LIMITS = {
    "reaction 125 ms": {"reaction_limit": 125},
    "reaction 250 ms": {"reaction_limit": 250},
    "reaction 400 ms": {"reaction_limit": 400},
    "reaction 250 ms, with a tail of 50 ms": {"reaction_limit": 250, "reaction_tail": 50},
    "264 APM": {"apm_limit": 264},
    "132 APM": {"apm_limit": 132},
    "250 ms and 264 APM": {"reaction_limit": 250, "apm_limit": 264},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="how many")
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().seeds)
    if len(seeds) < 2:
        parser.error("an interval takes two seeds or more")

    def scores(agent: str | type[peip.Agent], profile: str | Path) -> list[float]:
        played = (peip.run_match(GAME, agent, profile, seed, rules=FIVE_MINUTES) for seed in seeds)
        return [result.seats[0].score for result in played]

    free = scores(Adapted, "open-cognition")
    print("| Limits | Unaware | Adapted | Share that Adapted keeps |\n|---|---|---|---|")
    print(f"| none | the same player | {written(mean(free))} | |")
    with TemporaryDirectory() as folder:
        for name, profile in (profiles(Path(folder)) | {"`human-like`": "human-like"}).items():
            unaware, adapted = scores(Unaware, profile), scores(Adapted, profile)
            cells = written(mean(unaware)), written(mean(adapted)), ratio(adapted, free).text(True)
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
    print(f"\n`random` scores {written(mean(scores('random', 'open-cognition')))}.")


def profiles(folder: Path) -> dict[str, str | Path]:
    files: dict[str, str | Path] = {}
    for number, (name, limits) in enumerate(LIMITS.items()):
        files[name] = file = folder / f"limits-{number}.yaml"
        file.write_text(json.dumps({"peip_profile": {"temporal": limits}}), encoding="utf-8")
    return files


def written(score: Estimate) -> str:
    if not score.interval:
        return score.text()
    return f"{score.value:.1f} ({score.interval[0]:.1f} to {score.interval[1]:.1f})"


if __name__ == "__main__":
    main()
