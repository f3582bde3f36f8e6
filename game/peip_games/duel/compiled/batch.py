"""The compiled duel as `vector_env` sees it: which settings it implements, and its arrays."""

import random
from collections.abc import Callable, Sequence
from math import ceil

import numpy as np
from msgspec.structs import astuple

from peip.agent import Limits
from peip.chance import Stream
from peip.referee.action_firewall import aim_spread
from peip.referee.match import agent_seed
from peip.referee.pacing import allowance, microseconds
from peip.rl.batch import CompiledBatch, Episode, NotCompiled, Setting
from peip_games.duel.arrays.layout import SIZE, TABLE_ROWS
from peip_games.duel.compiled import world as record
from peip_games.duel.compiled.action_firewall import reasons
from peip_games.duel.compiled.jit import CONFIG, say_if_it_must_compile
from peip_games.duel.compiled.match import TICKS_A_STEP, advance, advance_on_all_cores
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import GRAINS, TICK_RATE, grains_a_tick

_PLAYERS = {"idle": record.IDLE, "random": record.RANDOM}
_LONGEST_TAIL = 40  # times its mean: a reaction is longer once in 10¹⁷
_LEAST_SHARE = 16  # worlds; fewer are not worth a thread


class DuelBatch(CompiledBatch):
    def __init__(self, setting: Setting, worlds: int, rows: int) -> None:
        if reason := _why_not(setting):
            raise NotCompiled(reason)
        self.observations = np.zeros((rows, SIZE), np.float32)
        self.masks = np.zeros((rows, TABLE_ROWS), np.int8)
        self.rewards = np.zeros(rows)
        self.worlds = np.zeros(worlds, record.WORLD)
        self._setting = setting
        self._numbers = np.array([astuple(setting.numbers)], record.NUMBERS)
        shares = min(CONFIG.NUMBA_NUM_THREADS, ceil(worlds / _LEAST_SHARE))
        self._scratches = np.zeros(shares, record.SCRATCH)
        self._choices = np.zeros(rows, np.int64)

    def reset(self, episodes: Sequence[Episode]) -> None:
        say_if_it_must_compile(self._kernel)
        worlds, seats, row = self.worlds, self.worlds["seats"], 0
        worlds.view(np.uint8).fill(0)
        worlds["streams"] = [[Stream(e.seed, p).state for p in record.STREAMS] for e in episodes]
        held_to = [_limits(profile.limits) for profile in self._setting.profiles]
        players, rows, limits = [], [], []
        for index, episode in enumerate(episodes):
            for seat in range(2):
                calls = seat in episode.seats
                players.append(record.CALLER if calls else _PLAYERS[episode.opponent])
                limits.append(held_to[not calls if self._setting.opponents else seat])
                rows.append(row)
                row += calls
                if players[-1] == record.RANDOM:
                    state = random.Random(agent_seed(episode.seed, seat)).getstate()[1]
                    worlds["twisters"][index, seat] = state[:-1]
        seats["player"], seats["row"] = np.reshape([players, rows], (2, -1, 2))
        seats["limits"] = np.array(limits, record.LIMITS).reshape(-1, 2)
        self._advance(0)

    def step(self, choices: np.ndarray, repeat: int) -> bool:
        np.copyto(self._choices, choices, casting="unsafe")
        self._advance(repeat)
        return bool(self.worlds["tick"][0] == self._numbers["match_ticks"][0])

    def rejected(self, world: int, seat: int) -> tuple[str, ...]:
        own = self.worlds["seats"][world, seat]
        return reasons(int(own["rejected"]), own["limits"]["allowance"])

    @property
    def _kernel(self) -> Callable[..., None]:
        return advance if len(self._scratches) == 1 else advance_on_all_cores

    def _advance(self, repeat: int) -> None:
        by_row = self._choices, self.observations, self.masks, self.rewards
        self._kernel(self.worlds, self._numbers, self._scratches, repeat, by_row)


def _why_not(setting: Setting) -> str | None:
    if CONFIG.DISABLE_JIT:
        return "NUMBA_DISABLE_JIT is set"
    for opponent in setting.opponents:
        if not (isinstance(opponent, str) and opponent in _PLAYERS):
            return f"the opponent {opponent} is not compiled"
    for profile in setting.profiles:
        if profile.grants:
            return f"profile {profile.id} has privileges"
        if profile.limits.observation_rate not in (None, TICK_RATE // TICKS_A_STEP):
            return f"profile {profile.id} has an observation rate of its own"
        if not _actions_fit(profile.limits):
            return f"profile {profile.id} lets too many actions wait or count at once"
    numbers = setting.numbers
    assert isinstance(numbers, Numbers)
    if numbers.rule_shift:
        return "a rule shift is not compiled"
    return None if _things_fit(numbers) else "its rule numbers allow too many things at once"


def _limits(limits: Limits) -> tuple[int, ...]:
    delays = microseconds(limits.reaction_limit), microseconds(limits.reaction_tail)
    return *delays, allowance(limits) or 0, aim_spread(limits), limits.attention_limit or 0


def _actions_fit(limits: Limits) -> bool:
    longest_ms = (limits.reaction_limit or 0) + _LONGEST_TAIL * (limits.reaction_tail or 0)
    waiting = longest_ms * TICK_RATE / 1000 / TICKS_A_STEP + 2
    return max(waiting, allowance(limits) or 0) < record.MOST_ACTIONS


def _things_fit(numbers: Numbers) -> bool:
    """So no list of a world can overfill, and with them nor can a tick's news."""
    flight = numbers.bolt_range * GRAINS // grains_a_tick(numbers.bolt_speed)
    bolts = 2 * (flight // numbers.bolt_cooldown + 1)
    knockouts = 2 * (numbers.match_ticks // (numbers.respawn_ticks + numbers.protection_ticks) + 1)
    traps = max(numbers.snare_limit, numbers.ward_limit)
    return (
        bolts <= record.MOST_BOLTS and knockouts <= record.MOST_HEAPS and traps <= record.MOST_TRAPS
    )
