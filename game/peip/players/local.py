"""An agent in the referee's own process. It is quick, and only for agents that ship with it."""

import logging
from collections.abc import Sequence
from time import perf_counter_ns

from peip.agent import Agent, Briefing
from peip.errors import BadInput
from peip.game import Observation
from peip.plain import listed, shown
from peip.referee.player import DESCRIPTIONS, Answer, Forfeit, Identity, Player

_log = logging.getLogger(__name__)


def identity_of(name: str, agent: Agent | type[Agent]) -> Identity:
    return Identity(
        name=name,
        version=str(agent.version),
        kind="agent",
        isolation="in-process",
        privileged_teacher=agent.privileged_teacher,
        training=agent.training,
        needs=agent.needs,
        input=input_of(agent.described_as),
    )


def input_of(described_as: object) -> tuple[str, ...]:
    """Of a program, which gets the observation whatever else it asks for."""
    if strange := [form for form in listed(described_as) if form not in DESCRIPTIONS]:
        raise BadInput(f'described_as takes "text" and "picture", not {shown(strange[0])}')
    return "observation", *(form for form in DESCRIPTIONS if form in listed(described_as))


class LocalAgent(Player):
    def __init__(self, name: str, agent: Agent) -> None:
        self.identity = identity_of(name, agent)
        self._agent = agent
        self._answers: Sequence[Answer] = ()

    def start(self, briefing: Briefing) -> None:
        try:
            self._agent.start(briefing)
        except Exception as error:
            raise self._crashed(error) from error

    def send(self, seen: Observation) -> None:
        told = self.describer and self.describer.describe(seen, self.identity.described_as)
        began = perf_counter_ns()
        try:
            if told:
                self._agent.see_description(told)
            action, thought = self._agent.act(seen), self._agent.thought()
        except Exception as error:
            raise self._crashed(error) from error
        self._answers = (Answer(seen.tick, action, perf_counter_ns() - began, thought),)

    def answers(self, wait: bool) -> Sequence[Answer]:
        answers, self._answers = self._answers, ()
        return answers

    def end(self, score: float, last: Observation | None) -> None:
        try:
            if last is not None:
                self._agent.see_last(last)
            self._agent.end(score)
        except Exception as error:
            self._crashed(error)  # too late to forfeit

    def _crashed(self, error: Exception) -> Forfeit:
        _log.error("%s crashed:", self.identity.name, exc_info=error)
        return Forfeit(f"crashed with {type(error).__name__}")
