"""Reset and step by seat number: all that the PettingZoo and Gymnasium faces have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from gymnasium.error import ResetNeeded

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import Observation
from peip.plain import shown
from peip.rl.driver import Driver
from peip.rl.learner import Learner, Told
from peip.rl.screen import Pixels
from peip.rl.setup import Setup


class Episodes:
    def __init__(self, setup: Setup) -> None:
        self.learners: dict[int, Learner] = {}
        self.terminated = self.truncated = False
        self._setup = setup
        self._seed: str | None = None  # every match's is sealed, until one is given
        self._episode = 0  # since then
        self._driver: Driver | None = None  # only while an episode is under way

    def reset(self, seed: int | None, options: Mapping[str, Any] | None) -> dict[int, Told]:
        if options:
            raise BadInput(
                f"reset() takes no options, but got {shown(options)}; "
                "give `rules` and the like when you make the environment"
            )
        if seed is not None:
            self._seed, self._episode = Seed.of(seed).text, 0
        text = self._seed and (f"{self._seed}/{self._episode}" if self._episode else self._seed)
        self._episode += 1
        self.close()
        setup = self._setup
        players = setup.lineup.hire()
        self.match = match = setup.match(Seed.of(text), players)
        scores = match.scores()
        self.learners = {
            seat: setup.learner(match.briefing(seat), scores[seat]) for seat in setup.learners
        }
        self.terminated = self.truncated = False
        self._driver = Driver(match, players)
        # A reset can give no reward and end no episode. What is owed by now, the first step gives.
        return self._tell(self._driver.start(), scores)

    def step(self, choices: Mapping[int, Any]) -> dict[int, Told]:
        if self._driver is None:
            raise ResetNeeded("no episode is under way; call reset() first")
        match, actions = self.match, {}
        for seat, choice in choices.items():
            actions[seat] = self.learners[seat].action(choice)
        due = self._driver.answer(actions)
        if not match.acting:
            # A forfeit is no part of the game, so a learner should not take it for a true end.
            self.truncated = bool(match.forfeits)
            self.terminated = not self.truncated
            self.close()
        return self._tell(due, match.scores())

    def render(self) -> Pixels | None:
        if not self.learners:
            raise ResetNeeded("there is nothing to draw yet; call reset() first")
        screen = self.learners[self._setup.learners[0]].screen
        return screen.pixels() if screen else None

    def close(self) -> None:
        driver, self._driver = self._driver, None
        if driver:
            driver.close()

    def _tell(self, due: Mapping[int, Observation], scores: Sequence[float]) -> dict[int, Told]:
        told = {}
        for seat, learner in self.learners.items():
            told[seat] = learner.see(due.get(seat), scores[seat])
        if self.match.forfeits:
            seat, reason = next(iter(self.match.forfeits.items()))
            for _, _, info in told.values():
                info["forfeit"] = f"seat {seat}: {reason}"
        return told
