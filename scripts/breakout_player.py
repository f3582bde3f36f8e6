"""A scripted player of ALE/Breakout-v5, from the picture alone. Lengths are pixels, times ticks.

It follows the ball to where it will come down, and tries a few ways of holding the stick on a
model of the paddle. The constants were read off the screen, or tuned on seeds 0 to 9.
"""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from peip import Agent, Briefing, Limits
from peip.outside.messages import Seen

Floats = NDArray[np.float64]
Lit = NDArray[np.bool_]

ACTIONS = {-1: 3, 0: 1, 1: 2}  # left, fire and right. To rest on fire serves at no cost
FIELD = np.s_[32:191, 8:152, 0]  # places count from its corner
WIDTH, CONTACT_ROW, BRICK_BOTTOMS = 144, 155, range(61, 25, -6)
PADDLE_SPEED, PADDLE_LAG = 23, 0.5
FRAMES_A_TICK, STICKINESS = 4, 0.25  # the chance that a frame keeps the last one's action
APM_WINDOW_SECONDS = 5

MARGIN, BLUR = 2, 1.5  # of the paddle's edge
PULL = 0.01  # toward the ball, in returns for each pixel
EFFORT, THRIFT = 0.02, 0.1  # the cost of a change in returns, and what is added at the APM cap
VAGUE = 4  # how far off a guess may be, when it is of a ball that may yet turn
GUESSING = 0.5  # the share of its APM that it will spend on such guesses
FUTURES, SLACK = 64, 4  # how far the paddle may be from where a future has it

# Each plan holds the stick one way for so long, and then lets go.
WAY, HOLD = np.array([(0, 0)] + [(way, hold) for way in (-1, 1) for hold in range(1, 7)]).T


class Arrival(NamedTuple):
    place: float
    wait: float
    sure: bool


class Adapted(Agent):
    """Allows for its reaction time, and keeps within its APM cap."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        limits, rate = self.believed(briefing.limits), briefing.rules.tick_rate
        self._floor = (limits.reaction_limit or 0) * rate / 1000
        self._tail = (limits.reaction_tail or 0) * rate / 1000
        self._window = APM_WINDOW_SECONDS * rate
        self._allowance = (limits.apm_limit or np.inf) * APM_WINDOW_SECONDS / 60
        self._chance = np.random.default_rng(briefing.agent_seed)
        self._ball, self._paddle = Ball(), Paddle()
        self._stick = 0
        self._spent = deque([0])  # when each recent change was sent; the first is to fire
        self._coming: list[tuple[int, Floats]] = []  # changes, and when each will move the paddle
        self._landing = np.zeros(FUTURES)  # of the last change

    def believed(self, limits: Limits) -> Limits:
        return limits

    def act(self, seen: Seen) -> int:
        lit, now = seen.observation[FIELD] > 0, seen.tick
        self._ball.see(lit[:-2])
        was = self._paddle.left
        self._paddle.see(lit[-1])
        if self._coming:
            self._learn(now, was)
        while self._spent and self._spent[0] <= now - self._window:
            self._spent.popleft()
        self._coming = [(size, felt) for size, felt in self._coming if felt.max() > now]
        self._steer(now, self._ball.arrival())
        return ACTIONS[self._stick]

    def _learn(self, now: int, was: int) -> None:
        """Keep the futures that agree with how the paddle has just moved."""
        travel = self._stick - sum(size * np.clip(at - now + 1, 0, 1) for size, at in self._coming)
        weights = 1 / (1 + ((_pushed(was, travel) - self._paddle.left) / SLACK) ** 4)
        kept = self._chance.choice(FUTURES, FUTURES, p=weights / weights.sum())
        self._coming = [(size, felt[kept]) for size, felt in self._coming]
        self._landing = self._landing[kept]

    def _steer(self, now: int, ball: Arrival) -> None:
        """Arrays have a row for each plan, and a column for each way that the delays may fall."""
        press = np.maximum(now + self._delay(), self._landing + 1)
        release = np.maximum(now + HOLD[:, None] + self._delay(), press + 1)
        pressed, then = self._felt(press), now + ball.wait

        def until_then(felt: Floats) -> Floats:
            return np.maximum(then - np.maximum(felt, now), 0)

        travel = (WAY - self._stick)[:, None] * until_then(pressed) + self._stick * ball.wait
        travel -= WAY[:, None] * until_then(self._felt(release))
        for size, felt in self._coming:
            travel -= size * (ball.wait - until_then(felt))
        half = self._paddle.width / 2
        miss = np.abs(_pushed(self._paddle.left, travel) + half - ball.place) - half - MARGIN
        miss -= 0 if ball.sure else VAGUE
        worth = (1 / (1 + np.exp(miss / BLUR)) - PULL * np.maximum(miss, 0)).mean(axis=1)

        changes, spent = np.not_equal(WAY, self._stick).astype(int) + (WAY != 0), len(self._spent)
        worth -= changes * (EFFORT + THRIFT * spent / self._allowance)
        allowance = self._allowance * (1 if ball.sure else GUESSING)
        worth[(spent + changes > allowance) & (WAY != 0)] = -np.inf  # it must be able to let go
        if (way := int(WAY[worth.argmax()])) != self._stick:
            self._spent.append(now)
            self._coming.append((way - self._stick, pressed))
            self._stick, self._landing = way, press

    def _delay(self) -> Floats:
        """The steps that go by before one has an action that is sent now."""
        ticks = np.ceil(self._floor + self._chance.exponential(self._tail, FUTURES))
        return np.asarray(np.maximum(ticks - 1, 0))

    def _felt(self, landing: Floats) -> Floats:
        stuck = self._chance.geometric(1 - STICKINESS, FUTURES) - 1
        return landing + PADDLE_LAG + stuck / FRAMES_A_TICK


class Unaware(Adapted):
    """The same player, which takes itself to have no limits."""

    def believed(self, limits: Limits) -> Limits:
        return Limits()


class Paddle:
    def __init__(self) -> None:
        self.left, self.width = 0, 16

    def see(self, row: Lit) -> None:
        edges = np.flatnonzero(np.diff(row, prepend=False, append=False)).reshape(-1, 2)
        for left, right in edges.tolist():
            if right - left > 4:  # or it is the ball
                self.left = left
                if right < WIDTH:  # or it is partly behind the wall
                    self.width = right - left


class Ball:
    def __init__(self) -> None:
        self._lit: Lit | None = None
        self._place: tuple[float, float] | None = None
        self._across = self._down = 0.0

    def see(self, lit: Lit) -> None:
        """Bricks only go out, so what has just lit up is the ball."""
        before, new = self._place, lit & ~(lit if self._lit is None else self._lit)
        self._lit, rows = lit, np.flatnonzero(new.any(axis=1))
        if not 0 < len(rows) <= 4:
            self._place = None
            return
        self._place = x, y = new.any(axis=0).argmax() + 1.0, float(rows[0])
        if not before:
            self._across = self._down = 0
            return
        straight = before[0] + self._across
        bounced = not 1 < straight < WIDTH - 1 and abs(_reflected(straight) - x) < 3
        self._across, self._down = -self._across if bounced else x - before[0], y - before[1]

    def arrival(self) -> Arrival:
        """Where and how soon it will reach the paddle's row."""
        if not (self._place and self._down):
            return UNSEEN
        (x, y), speed = self._place, abs(self._down)
        turn = y if self._down > 0 else self._turning_row(x, y, speed)
        wait = max(y - turn + CONTACT_ROW - turn, 0) / speed
        sure = self._down > 0 and y >= BRICK_BOTTOMS[1]
        return Arrival(_reflected(x + self._across * wait), wait, sure)

    def _turning_row(self, x: float, y: float, speed: float) -> float:
        assert self._lit is not None
        for bottom in BRICK_BOTTOMS:
            column = min(int(_reflected(x + self._across * (y - bottom) / speed)), WIDTH - 1)
            if bottom <= y and self._lit[bottom - 1, column]:
                return bottom
        return 0


UNSEEN = Arrival(WIDTH / 2, 12, sure=False)


def _pushed(left: int, time: Floats | int) -> Floats:
    return np.asarray(np.clip(left + PADDLE_SPEED * time, 0, WIDTH - 8))


def _reflected(x: float) -> float:
    return WIDTH - abs(x % (2 * WIDTH) - WIDTH)
