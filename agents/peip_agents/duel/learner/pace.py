"""How often the learner decides, and how long its actions take to land."""

from math import ceil

from peip.agent import Limits
from peip_agents.duel.actuator import APM_WINDOW, allowance_of, delay_of
from peip_games.duel.rules.geometry import TICK_RATE

_TRAINED_TICKS = 14  # 257 decisions a minute, the most that `human-like` never rejects
_USUAL_RATE = 30


class Pace:
    def __init__(self, limits: Limits) -> None:
        rate = limits.observation_rate or _USUAL_RATE
        self.hold = ceil(rate * _TRAINED_TICKS / TICK_RATE)  # observations to a decision
        if (allowance := allowance_of(limits)) is not None:
            self.hold = max(self.hold, ceil(rate * APM_WINDOW / TICK_RATE / max(allowance, 1)))
        self.hold_ticks = self.hold * TICK_RATE / rate
        self.delay_ticks = delay_of(limits)
