"""A plain function from observation to action, as an agent."""

from collections.abc import Callable
from inspect import signature
from typing import Any

from peip.agent import Agent, Briefing
from peip.errors import BadInput, printable
from peip.outside.names import is_outside
from peip.plain import single

Policy = Callable[..., Any]

_EXTRAS = ("legal_actions", "action_mask")  # each is given to a policy that has it as a parameter


def as_agent(given: object) -> Agent:
    if isinstance(given, type) and issubclass(given, Agent):
        return given()
    if isinstance(given, Agent):
        return given
    if callable(given) and not isinstance(given, type):
        return _PolicyAgent(given)
    raise BadInput(
        "an agent is a function from observation to action, or a subclass of peip.Agent, "
        f"not {printable(repr(given), 60)}"
    )


def name_of(agent: object) -> str:
    """Of a class, a function or an instance."""
    return str(getattr(agent, "__name__", type(agent).__name__))


class _PolicyAgent(Agent):
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._extras = _extras_of(policy)

    def start(self, briefing: Briefing) -> None:
        self._actions = None
        if is_outside(briefing.game):
            self._actions = briefing.rules.seats[briefing.seat].action
        elif self._extras:
            raise BadInput(f"{briefing.game} gives a policy no {' or '.join(self._extras)}")

    def act(self, seen: Any) -> Any:
        if self._actions is None:
            return self._policy(seen)
        from peip.outside import masks  # it brings numpy

        extras = {
            name: getattr(masks, name)(self._actions, seen.legal_actions) for name in self._extras
        }
        action = self._policy(seen.observation, **extras)
        value = single(action)
        return int(value) if isinstance(value, bool) else action  # as Discrete allows


def _extras_of(policy: Policy) -> list[str]:
    try:
        takes = signature(policy)
    except ValueError:  # compiled code need not say
        return []
    extras = [name for name in _EXTRAS if name in takes.parameters]
    try:
        takes.bind(None, **dict.fromkeys(extras))
    except TypeError:
        raise BadInput(
            f"{name_of(policy)}{printable(takes, 80)} must take the observation, "
            f"and may also take {' and '.join(_EXTRAS)}"
        ) from None
    return extras
