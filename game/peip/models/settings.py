"""All that makes a model the agent that it is. docs/model-file.md defines each key."""

import os
import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import digest
from peip.errors import BadInput
from peip.referee.player import Clock
from peip.transcript import Prices
from peip.web_address import split_web_address

ADDRESS_VARIABLE, KEY_VARIABLE = "OPENAI_BASE_URL", "OPENAI_API_KEY"
USUAL_INTERVAL_MS = 1000
PROMPT_VERSION = 1  # of the arena's own words in a request; raise it when they change
_ADDRESSES = "http://127.0.0.1:8080/v1 or https://api.openai.com/v1"


class Caps(Struct, frozen=True):
    calls: int | None = None
    tokens: int | None = None
    cost: float | None = None


class ModelSettings(Struct, frozen=True, kw_only=True):
    model: str
    address: str
    key_variable: str | None = None  # its name; the key itself is never held here
    prompt: str | None = None
    history: int = 4
    input: tuple[str, ...] = ()  # left empty, text wherever that suffices
    picture_width: int | None = None
    structured: bool = True
    sampling: dict[str, Any] = {}
    clock: Clock = "waiting"
    interval_ms: int = USUAL_INTERVAL_MS
    patience: float = 120
    retries: int = 4
    concurrency: int | None = None
    prices: Prices | None = None
    caps: Caps = Caps()

    @property
    def version(self) -> str:
        return f"sha256:{digest([PROMPT_VERSION, self])[:12]}"

    @property
    def play_hash(self) -> str:
        """Of what can change its play, so that to raise a cap or mend a price repeats no call."""
        plain = replace(self, caps=Caps(), prices=None, concurrency=None, key_variable=None)
        return replace(plain, patience=0, retries=0).version

    @property
    def matches_at_once(self) -> int:
        """A busy server answers later, and `running` would charge that to the model."""
        return self.concurrency or (1 if self.clock == "running" else 4)


def address_from_environment() -> str:
    """There is no default, so that nothing is sent to a paid service unasked."""
    if not (address := os.environ.get(ADDRESS_VARIABLE, "").strip()):
        raise BadInput(f"a model needs an address: set {ADDRESS_VARIABLE}, as to {_ADDRESSES}")
    return checked_address(ADDRESS_VARIABLE, address)


def checked_address(name: str, address: str) -> str:
    """No message quotes it, since a key may have been put in it."""
    if (parts := split_web_address(address)) is None or re.search(r"[\x00-\x1f\x7f]", address):
        raise BadInput(f"{name} is not a web address; give one such as {_ADDRESSES}")
    if parts.username is not None or parts.query or parts.fragment:
        raise BadInput(f'{name} cannot hold a user, a password or a "?"; a key goes in a variable')
    return address.rstrip("/").removesuffix("/chat/completions")
