"""What one model has spent, in one match or in one run of the lab, and whether it may go on."""

import threading

from peip.errors import counted
from peip.models.settings import ModelSettings
from peip.referee.player import Void

CHARACTERS_A_TOKEN = 3  # few, since much of a prompt is numbers
TOKENS_A_PICTURE = 1000  # services differ by several times


class Account:
    """Matches on several threads share it."""

    def __init__(self, settings: ModelSettings) -> None:
        self.models_listed: list[str] | None = None  # once its service has been checked
        self.takes_schema: bool | None = None  # as its first answer showed
        self.at_its_cap = False  # a call has been refused for that
        self.closed = False  # whoever runs its matches is giving up
        self._caps, self._prices = settings.caps, settings.prices
        self._calls = self._input_tokens = self._output_tokens = 0
        self._lock = threading.Lock()

    @property
    def answered(self) -> bool:
        return self.takes_schema is not None

    def admit_call(self) -> None:
        with self._lock:
            if cap := self._cap_reached():
                self.at_its_cap = True
                raise Void(f"it has reached its cap of {cap}")
            self._calls += 1

    def charge(self, input_tokens: int, output_tokens: int) -> None:
        with self._lock:
            self._input_tokens += input_tokens
            self._output_tokens += output_tokens

    def cancel_call(self) -> None:
        with self._lock:
            self._calls -= 1

    def _cap_reached(self) -> str | None:
        caps, tokens = self._caps, (self._input_tokens, self._output_tokens)
        if caps.calls and self._calls >= caps.calls:
            return counted(caps.calls, "call")
        if caps.tokens and sum(tokens) >= caps.tokens:
            return counted(caps.tokens, "token")
        if caps.cost and self._prices and self._prices.of(*tokens) >= caps.cost:
            return f"{caps.cost:g} in cost"
        return None
