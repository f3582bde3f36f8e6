"""What is known of well-known games, and could not be guessed from their spaces."""

from collections.abc import Mapping
from typing import Any

_ATARI_FRAME_RATE = 60
_ATARI_FRAMES = 108_000  # the customary half hour
_STEPS_COUNTED = 13
_ATARI_KEYS = {"UP": "Up", "DOWN": "Down", "LEFT": "Left", "RIGHT": "Right", "FIRE": "Space"}
_AS_AN_AGENT = ("observation", "score", "legal_actions")
_WITH_ITS_MOVES = ("render", "score", "legal_actions")


def _controls(*actions: tuple[str, str]) -> dict[str, Any]:
    """Each action's name and key, in the order of their numbers."""
    keys = {key: number for number, (_, key) in enumerate(actions) if key}
    return {"action_names": tuple(name for name, _ in actions), "keys": keys}


_LEFT, _RIGHT, _UP, _DOWN = ((key.lower(), key) for key in ("Left", "Right", "Up", "Down"))
_PUSH = {"do_nothing": 1, "person": _WITH_ITS_MOVES, **_controls(_LEFT, ("coast", ""), _RIGHT)}
_TURNS = {"tick_rate": None, "person": _WITH_ITS_MOVES}
_HILL = "Rock the car to and fro until it reaches the flag."

_BY_CLASS: dict[str, dict[str, Any]] = {
    "CartPoleEnv": {
        "goal": "Push the cart left and right to keep the pole up. Each step scores 1.",
        "tick_rate": 10,  # at its own 50 Hz the pole falls within a person's reaction time
        "person": _WITH_ITS_MOVES,
        **_controls(_LEFT, _RIGHT),
    },
    "MountainCarEnv": {"goal": f"{_HILL} Each step costs 1.", **_PUSH},
    "Continuous_MountainCarEnv": {
        "goal": f"{_HILL} The flag scores 100, and pushing costs a little.",
        "person": _WITH_ITS_MOVES,
    },
    "AcrobotEnv": {"goal": "Swing the tip above the line. Each step costs 1.", **_PUSH},
    "PendulumEnv": {
        "goal": "Swing the rod upright and keep it there. Its angle, speed and effort all cost.",
        "person": _WITH_ITS_MOVES,
        "keys": {"Left": [2.0], "Right": [-2.0]},
    },
    "LunarLander": {
        "goal": "Land gently between the flags.",
        "do_nothing": 0,
        **_controls(
            ("coast", ""), ("turn left", "Left"), ("thrust", "Up"), ("turn right", "Right")
        ),
    },
    "FrozenLakeEnv": {
        "goal": "Reach the gift and keep out of the holes. The ice may send you sideways.",
        **_TURNS,
        **_controls(_LEFT, _DOWN, _RIGHT, _UP),
    },
    "CliffWalkingEnv": {
        "goal": "Reach the cookie. Each step costs 1, and a fall from the cliff 100.",
        **_TURNS,
        **_controls(_UP, _RIGHT, _DOWN, _LEFT),
    },
    "TaxiEnv": {
        "goal": "Pick up the passenger and drop them at the hotel, in few steps.",
        "refuse_masked": False,  # its mask marks useless moves, which the game allows and charges
        **_TURNS,
        **_controls(_DOWN, _UP, _RIGHT, _LEFT, ("pick up", "Space"), ("drop off", "D")),
    },
    "BlackjackEnv": {
        "goal": "Come nearer to 21 than the dealer, without going over.",
        **_TURNS,
        **_controls(("stick", "S"), ("hit", "H")),
    },
    "MiniGridEnv": {
        "goal": "Carry out the mission that is written under the picture. Sooner scores more.",
        "do_nothing": 6,
        **_TURNS,
        **_controls(
            *(("turn left", "Left"), ("turn right", "Right"), ("forward", "Up")),
            *(("pick up", "E"), ("drop", "D"), ("open or close", "Space"), ("wait", "")),
        ),
    },
    "Crafter": {
        "goal": "Stay alive, gather and build. A new achievement scores 1, and health a tenth.",
        "tick_rate": 5,
        "do_nothing": 0,
        "person": _AS_AN_AGENT,
        "repeats": False,  # it walks through sets, whose order differs between processes
        **_controls(
            *(("nothing", ""), _LEFT, _RIGHT, _UP, _DOWN, ("use", "Space"), ("sleep", "Z")),
            *(("place stone", "R"), ("place table", "T"), ("place furnace", "F")),
            *(("place plant", "G"), ("wood pickaxe", "1"), ("stone pickaxe", "2")),
            *(("iron pickaxe", "3"), ("wood sword", "4"), ("stone sword", "5")),
            ("iron sword", "6"),
        ),
    },
}
_PACKAGES = {
    "ale_py": "ale-py",
    "minigrid": "minigrid",
    "gymnasium": "gymnasium",
    "peip": "crafter",  # which has an adapter of ours
}
_HOLDS_UNDER_A_WRAPPER = ("goal", "tick_rate", "do_nothing", "keys", "action_names")

_BOARD_GAMES: dict[str, dict[str, Any]] = {
    "tictactoe": {
        "goal": "Get three in a row.",
        "action_names": tuple(
            f"{row} {column}"
            for column in ("left", "centre", "right")
            for row in ("top", "middle", "bottom")
        ),
        "keys": dict(zip("QAZWSXEDC", range(9), strict=True)),
    },
    "connect_four": {
        "goal": "Get four in a row.",
        "action_names": tuple(f"column {number}" for number in range(1, 8)),
    },
    "rps": {"tick_rate": None, "action_names": ("rock", "paper", "scissors")},
    "leduc_holdem": {"action_names": ("call", "raise", "fold", "check")},
    "texas_holdem": {"action_names": ("call", "raise", "fold", "check")},
    "texas_holdem_no_limit": {
        "action_names": ("fold", "check or call", "raise half the pot", "raise the pot", "all in")
    },
}

OPENSPIEL_GOALS = {  # where its strings would otherwise mean nothing to a newcomer
    "kuhn_poker": (
        "Each has one card, of 0, 1 and 2, and the higher wins the pot. The last line is your"
        " card, and then the moves so far: p for pass, b for bet. To pass after a bet is to fold."
    ),
    "leduc_poker": (
        "A pair with the public card wins, or else the higher card. Cards 0 and 1 are jacks, 2 and"
        " 3 queens, 4 and 5 kings. In a round, 1 is a call and 2 a raise."
    ),
    "liars_dice": (
        "Your die comes first, then the bids. 1-4 claims that at least one die of all shows 4;"
        " sixes are wild. Bid higher, or call the last bid a lie."
    ),
    "phantom_ttt": (
        "Get three in a row. The other's marks are hidden: if you try a cell that is taken, it"
        " shows, and you move again."
    ),
}


def gym_family(env: Any, own_code: bool) -> tuple[str, dict[str, Any]]:
    """The package that the game comes from, and its settings."""
    inner, package, known = env.unwrapped, "gymnasium", dict[str, Any]()
    for kind in type(inner).__mro__:
        if (top := kind.__module__.partition(".")[0]) in _PACKAGES:
            package = _PACKAGES[top] if package == "gymnasium" else package
            known = _atari(env) if kind.__name__ == "AtariEnv" else _BY_CLASS.get(kind.__name__, {})
            if known:  # a MiniGrid game is known only by its base class
                break
    if "action_names" in known and getattr(env.action_space, "n", 0) != len(known["action_names"]):
        known = {key: known[key] for key in ("goal", "tick_rate", "person") if key in known}
    if own_code:  # which may have changed what is seen, rewarded or drawn
        same = env.action_space == inner.action_space
        kept = _HOLDS_UNDER_A_WRAPPER if same else _HOLDS_UNDER_A_WRAPPER[:2]
        return package, {key: known[key] for key in kept if key in known}
    if steps := getattr(inner, "max_steps", None):  # MiniGrid's own
        return package, known | {"episode_limit": steps}
    return package, known


def pettingzoo_family(module: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """For one of the library's own modules."""
    _, family, name = module.split(".")
    if family != "classic":
        return {"person": ("render", "score")}
    known = _BOARD_GAMES.get(name.rpartition("_v")[0], {})
    if "num_actions" in arguments:
        known = {"tick_rate": None}
    return {"person": _WITH_ITS_MOVES, **known}


def _atari(wrapped: Any) -> dict[str, Any]:
    """The frames of a step are counted, since a wrapper may skip some."""
    env, frames = wrapped.unwrapped, []
    wrapped.reset(seed=0)
    wrapped.action_space.seed(0)
    for _ in range(_STEPS_COUNTED):
        wrapped.step(wrapped.action_space.sample())
        frames.append(env.ale.getEpisodeFrameNumber())
    skip = max(1, round((frames[-1] - frames[0]) / (len(frames) - 1)))
    known = {
        "goal": "Score as much as you can. In many games, fire serves the ball or starts a life.",
        "tick_rate": max(1, round(_ATARI_FRAME_RATE / skip)),
        "episode_limit": round(_ATARI_FRAMES / skip),
        "person": _AS_AN_AGENT,
        "repeats": True,
    }
    if env.continuous:
        return known
    actions = []
    for meaning in env.get_action_meanings():
        parts = [part for part in _ATARI_KEYS if part in meaning]
        actions.append(
            (" ".join(parts).lower() or "nothing", "+".join(map(_ATARI_KEYS.__getitem__, parts)))
        )
    return known | _controls(*actions) | {"do_nothing": 0}
