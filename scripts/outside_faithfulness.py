"""Play each game in its own library, then the same seed and actions through the referee.

The returns and the numbers of moves must be the same. Status 1 if any differ.
"""

import sys
from collections import defaultdict
from importlib import import_module
from math import isclose
from typing import Any, NamedTuple

import numpy as np

import peip

SEEDS = 0, 1, 2
GAMES = {
    "gym": (
        *("CartPole-v1", "MountainCarContinuous-v0", "Pendulum-v1", "Acrobot-v1", "Blackjack-v1"),
        *("FrozenLake-v1", "Taxi-v4", "ALE/Breakout-v5", "ALE/SpaceInvaders-v5"),
        "MiniGrid-Empty-Random-5x5-v0",
    ),
    "pettingzoo": (
        *("classic.tictactoe_v3", "classic.connect_four_v3", "classic.chess_v6", "classic.go_v6"),
        *("classic.rps_v2", "classic.leduc_holdem_v4", "classic.texas_holdem_v4"),
        *("classic.texas_holdem_no_limit_v6", "classic.hanabi_v5", "sisl.pursuit_v6"),
    ),
    "openspiel": (
        *("kuhn_poker", "leduc_poker", "tic_tac_toe", "phantom_ttt", "backgammon", "goofspiel"),
        *("liars_dice", "2048", "markov_soccer", "hearts"),
    ),
}


class Episode(NamedTuple):
    returns: list[float]
    moves: dict[int, list[Any]]  # by seat


class Repeater(peip.Agent):
    def __init__(self, moves: list[Any]) -> None:
        self.left = list(moves)

    def act(self, seen: Any) -> Any:
        return self.left.pop(0)


def in_gymnasium(name: str, seed: int) -> Episode:
    import gymnasium

    for module in ("ale_py", "minigrid"):
        import_module(module)
    env = gymnasium.make(name)
    env.reset(seed=seed)
    env.action_space.seed(seed)
    total, moves, over = 0.0, [], False
    while not over:
        moves.append(env.action_space.sample())
        _, reward, terminated, truncated, _ = env.step(moves[-1])
        total, over = total + float(reward), terminated or truncated
    return Episode([total], {0: moves})


def in_pettingzoo(name: str, seed: int) -> Episode:
    env, chance = import_module(f"pettingzoo.{name}").env(), np.random.default_rng(seed)
    env.reset(seed=seed)
    episode = Episode([0.0] * len(env.possible_agents), defaultdict(list))
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        episode.returns[seat := env.possible_agents.index(agent)] += float(reward)
        if terminated or truncated:
            env.step(None)
            continue
        mask = seen["action_mask"] if isinstance(seen, dict) else np.ones(env.action_space(agent).n)
        episode.moves[seat].append(int(chance.choice(np.flatnonzero(mask))))
        env.step(episode.moves[seat][-1])
    return episode


def in_openspiel(name: str, seed: int) -> Episode:
    library = import_module("open_spiel.python.rl_environment")
    env = library.Environment(name, chance_event_sampler=library.ChanceEventSampler(seed))
    step, chance = env.reset(), np.random.default_rng(seed)
    moves: dict[int, list[Any]] = defaultdict(list)
    while not step.last():
        seats = [step.current_player()] if env.is_turn_based else range(env.num_players)
        for seat in seats:
            moves[seat].append(int(chance.choice(step.observations["legal_actions"][seat])))
        step = env.step([moves[seat][-1] for seat in seats])
    return Episode(env.get_state.returns(), moves)


RAW = {"gym": in_gymnasium, "pettingzoo": in_pettingzoo, "openspiel": in_openspiel}


def difference(kind: str, name: str, seed: int) -> str | None:
    raw = RAW[kind](name, seed)
    agents = [Repeater(raw.moves[seat]) for seat in range(len(raw.returns))]
    scores = [seat.score for seat in peip.run_match(f"{kind}:{name}", agents, seed=seed).seats]
    if left := sum(len(agent.left) for agent in agents):
        return f"seed {seed}: it ended {left} moves early"
    if not all(map(isclose, scores, raw.returns)):
        return f"seed {seed}: {scores} here, and {raw.returns} there"
    return None


def main() -> int:
    differing = 0
    for kind, names in GAMES.items():
        for name in names:
            found = [each for seed in SEEDS if (each := difference(kind, name, seed))]
            print(f"{kind}:{name}: {'; '.join(found) or 'the same'}", flush=True)
            differing += bool(found)
    print(
        f"{differing} of {sum(map(len, GAMES.values()))} games differ, on {len(SEEDS)} seeds each"
    )
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main())
