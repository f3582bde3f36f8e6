"""Steps a second of an Atari match with an in-process agent, beside the raw library.

Both play the same seeds and actions, turn about. The referee's time includes writing up the result.
"""

import argparse
from statistics import median
from time import process_time

import ale_py
import gymnasium
import numpy as np

import peip
from outside_faithfulness import Repeater
from verdicts import conclude, judge

TARGET = 0.7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=9)
    episodes = parser.parse_args().episodes
    gymnasium.register_envs(ale_py)
    for name in ("ALE/Breakout-v5", "ALE/Pong-v5", "ALE/Seaquest-v5", "PongNoFrameskip-v4"):
        env, rates = gymnasium.make(name), []
        for seed in range(episodes + 1):
            began, moves, over = process_time(), [], False
            choices = iter(np.random.default_rng(seed).integers(4, size=200_000).tolist())
            env.reset(seed=seed)
            while not over:
                moves.append(next(choices))
                over = any(env.step(moves[-1])[2:4])
            halfway = process_time()
            ticks = peip.run_match(f"gym:{name}", Repeater(moves), seed=seed).ticks
            assert ticks == len(moves)
            rates.append((ticks / (halfway - began), ticks / (process_time() - halfway)))
        del rates[0]  # it loaded the game
        raw, refereed = map(median, zip(*rates, strict=True))
        share = median(ours / theirs for theirs, ours in rates)
        judge(f"{name}: {refereed:,.0f} beside {raw:,.0f}, {share:.0%}", share >= TARGET)
    conclude()


if __name__ == "__main__":
    main()
