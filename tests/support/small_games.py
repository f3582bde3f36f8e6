"""Small Gymnasium and PettingZoo games with planted faults. Tests name them as a user would."""

import importlib
import os
import random
import time

import gymnasium
import numpy as np
import pettingzoo
from gymnasium import spaces


class Corridor(gymnasium.Env):
    """Walk for twelve steps. A trap is hidden, and `leak` says where it shows."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 10}  # noqa: RUF012
    action_space = spaces.Discrete(3)
    observation_space = spaces.Dict(place=spaces.Discrete(16), extra=spaces.Box(0, 9, (2,), int))

    def __init__(self, render_mode=None, leak="", fault=""):
        self.render_mode, self.leak, self.fault = render_mode, leak, fault

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.place, self.steps, self.trap = 8, 0, int(self.np_random.integers(2))
        self.scenery = seed % 2**16 if self.fault == "scenery" else 0
        return self.seen(), self.info()

    def step(self, action):
        self.place = (self.place + int(action) - 1) % 16
        self.steps += 1
        if (self.fault, self.steps) == ("deal", 1):
            self.scenery = int(self.np_random.integers(40))
        reward = int(action == 2) + (self.trap if self.shows("reward") else 0)
        if self.steps == 3:
            reward = self.misbehave(reward)
        ended = self.steps == 12 and self.fault != "endless"
        return self.seen(), reward + self.trap * ended, ended, False, self.info()

    def misbehave(self, reward):
        match self.fault:
            case "raises":
                raise ValueError("the floor gave way")
            case "hangs":
                time.sleep(60)
            case "dies":
                if hasattr(os, "fork") and not os.fork():
                    time.sleep(60)  # as a simulator's helper, which holds every pipe open
                os._exit(7)
            case "nan":
                return float("nan")
            case "unseeded":
                return random.random()
        return reward

    def shows(self, where):
        return self.leak == where and self.steps >= 2

    def seen(self):
        return {"place": self.place, "extra": np.array([0, self.trap * self.shows("observation")])}

    def info(self):
        mask = [1, 1 - self.trap * self.shows("mask"), 1]
        return {"action_mask": np.array(mask, np.int8), "trap": self.trap}

    def render(self):
        if self.fault == "blind" or (self.fault, self.steps) == ("last picture", 12):
            raise NotImplementedError
        if self.fault == "looking":
            self.place = 0
        picture = np.zeros((16, 16, 3), np.uint8)
        picture[0, self.place] = 255
        picture[1, 0, :2] = divmod(self.scenery, 256)
        picture[2, 0] = self.trap * self.shows("render")
        return picture


class Pixels(Corridor):
    observation_space = spaces.Box(0, 255, (16, 16, 3), np.uint8)

    def seen(self):
        return self.render()


def skipping_pong(render_mode=None):
    gymnasium.register_envs(importlib.import_module("ale_py"))
    env = gymnasium.make("PongNoFrameskip-v4", render_mode=render_mode)
    return gymnasium.wrappers.MaxAndSkipObservation(env, 4)


def move_trap(env, seat, rng):
    env.trap = int(rng.integers(2))


SPACES = {
    "discrete": spaces.Discrete(3, start=-1),
    "multi_discrete": spaces.MultiDiscrete([2, 3]),
    "multi_binary": spaces.MultiBinary(3),
    "box": spaces.Box(-1, 1, (2,)),
    "grid": spaces.Box(0, 255, (40, 30), np.uint8),
    "tuple": spaces.Tuple([spaces.Discrete(2), spaces.Box(0, np.inf, (1,))]),
    "dict": spaces.Dict(b=spaces.Discrete(2), a=spaces.Tuple([spaces.MultiDiscrete([4])])),
}


class Echo(gymnasium.Env):
    """Its observation is the last action, and it scores if that was in its space."""

    def __init__(self, render_mode=None, space="box"):
        chosen = SPACES.get(space) or spaces.Sequence(spaces.Discrete(2))
        self.action_space = self.observation_space = chosen

    def reset(self, *, seed=None, options=None):
        self.action_space.seed(seed)
        self.steps = 0
        return self.action_space.sample(), {}

    def step(self, action):
        self.steps += 1
        return action, int(action in self.action_space), False, self.steps == 4, {}


class Race(pettingzoo.ParallelEnv):
    """All move at once, and each leaves when it has come three places."""

    metadata = {"render_modes": ["ansi"]}  # noqa: RUF012
    possible_agents = ("hare", "tortoise")

    def __init__(self, render_mode=None):
        self.render_mode = render_mode

    def observation_space(self, agent):
        return spaces.Discrete(4)

    def action_space(self, agent):
        return spaces.Discrete(2)

    def reset(self, seed=None, options=None):
        self.agents = list(self.possible_agents)
        self.places = dict.fromkeys(self.agents, 0)
        return dict(self.places), {}

    def step(self, actions):
        for agent, action in actions.items():
            self.places[agent] += action
        home = {agent: self.places[agent] == 3 for agent in actions}
        self.agents = [agent for agent in self.agents if not home[agent]]
        return {a: self.places[a] for a in actions}, dict.fromkeys(actions, -1), home, {}, {}

    def render(self):
        return str(self.places)


class Relay(pettingzoo.AECEnv):
    """Two take turns for ever, and each move scores 1."""

    metadata = {}  # noqa: RUF012
    possible_agents = ("first", "second")

    def observation_space(self, agent):
        return spaces.Discrete(1)

    action_space = observation_space

    def reset(self, seed=None, options=None):
        self.agents, self.agent_selection = list(self.possible_agents), "first"
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent):
        return 0

    def step(self, action):
        self._cumulative_rewards[self.agent_selection] = 1
        self.agent_selection = self.agents[self.agent_selection == "first"]
