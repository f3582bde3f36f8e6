"""How often the learner decides, and how long its actions take to land."""

from math import ceil

from peip.agent import Limits
from peip_games.duel.rules.geometry import TICK_RATE

_TRAINED_TICKS = 14  # 257 decisions a minute, the most that `human-like` never rejects
_USUAL_RATE = 30
_APM_WINDOW_SECONDS = 5


class Pace:
    def __init__(self, limits: Limits) -> None:
        rate = limits.observation_rate or _USUAL_RATE
        self.hold = ceil(rate * _TRAINED_TICKS / TICK_RATE)  # observations to a decision
        if limits.apm_limit:
            allowance = max(limits.apm_limit * _APM_WINDOW_SECONDS // 60, 1)
            self.hold = max(self.hold, ceil(rate * _APM_WINDOW_SECONDS / allowance))
        self.hold_ticks = self.hold * TICK_RATE / rate
        reaction_ms = (limits.reaction_limit or 0) + (limits.reaction_tail or 0)
        self.delay_ticks = int(reaction_ms * TICK_RATE / 1000)
