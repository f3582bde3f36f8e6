"""Reset and step by seat number: all that the PettingZoo and Gymnasium faces have in common."""

from collections.abc import Mapping
from typing import Any

from gymnasium.error import ResetNeeded

from peip.chance import Seed
from peip.errors import BadInput
from peip.plain import shown
from peip.rl.driver import Driver
from peip.rl.learner import Info, Learner
from peip.rl.screen import Pixels
from peip.rl.setup import Setup

Outcome = tuple[Any, float, bool, bool, Info]  # as Gymnasium's `step` returns it
NO_EPISODE = "no episode is under way; call reset() first"


class EpisodeSeeds:
    """Every match's seed is sealed until one is given. Those after it follow from that one."""

    def __init__(self) -> None:
        self._given: str | None = None
        self._since = 0

    def next(self, seed: int | str | None = None) -> Seed:
        if seed is not None:
            self._given, self._since = Seed.of(seed).text, 0
        text = self._given and (f"{self._given}/{self._since}" if self._since else self._given)
        self._since += 1
        return Seed.of(text)


def refuse_options(options: Mapping[str, Any] | None) -> None:
    if options:
        raise BadInput(
            f"reset() takes no options, but got {shown(options)}; "
            "give `rules` and the like when you make the environment"
        )


class Episodes:
    def __init__(self, setup: Setup) -> None:
        self.learners: dict[int, Learner] = {}
        self._playing: dict[int, Learner] = {}  # those whose own episode goes on
        self._setup = setup
        self._seeds = EpisodeSeeds()
        self._driver: Driver | None = None  # only while an episode is under way

    def reset(
        self, seed: int | str | None, options: Mapping[str, Any] | None
    ) -> dict[int, tuple[Any, Info]]:
        refuse_options(options)
        match_seed = self._seeds.next(seed)
        self.close()
        setup = self._setup
        players = setup.lineup.hire()
        self.match = match = setup.match(match_seed, players)
        self.learners = {seat: setup.learner(match, seat) for seat in setup.learners}
        self._playing = dict(self.learners)
        self._driver = Driver(match, players)
        # A reset can give no reward and end no episode. What is owed by now, the first step gives.
        due, first = self._driver.start(), {}
        for seat, learner in self.learners.items():
            learner.see(due.get(seat))
            first[seat] = learner.observation(), self._info(learner)
        return first

    def step(self, choices: Mapping[int, Any]) -> dict[int, Outcome]:
        """A seat has an outcome up to the step that ends its episode."""
        if self._driver is None:
            raise ResetNeeded(NO_EPISODE)
        match, actions = self.match, {}
        for seat, choice in choices.items():
            actions[seat] = self.learners[seat].action(choice)
        due = self._driver.answer(actions)
        scores, outcomes = match.scores(), {}
        for seat, learner in list(self._playing.items()):
            seen, over = due.get(seat), not match.acting
            if seat not in match.acting and not over and learner.has_left():
                seen, over = match.observe(seat), True
            learner.see(seen)
            # A seat that is not due waits for its reward, or it would learn the score too soon.
            reward = learner.collect_reward(scores[seat]) if learner.due else 0.0
            # A forfeit is no part of the game, so a learner should not take it for a true end.
            cut = over and (bool(match.forfeits or match.void) or learner.cut_short())
            info = self._info(learner)
            outcomes[seat] = learner.observation(), reward, over and not cut, cut, info
            if over:
                del self._playing[seat]
        if not self._playing:
            self.close()
        return outcomes

    def render(self) -> Pixels | None:
        if not self.learners:
            raise ResetNeeded("there is nothing to draw yet; call reset() first")
        return self.learners[self._setup.learners[0]].picture()

    def close(self) -> None:
        for learner in self.learners.values():
            learner.close()
        driver, self._driver = self._driver, None
        if driver:
            driver.close()

    def _info(self, learner: Learner) -> Info:
        info = learner.info()
        if self.match.forfeits:
            seat, reason = next(iter(self.match.forfeits.items()))
            info["forfeit"] = f"seat {seat}: {reason}"
        if self.match.void:
            info["void"] = self.match.void
        return info
