"""The one canonical encoding of worlds, observations and actions, and the hash built on it."""

import hashlib
from typing import Any

import msgspec


def _from_array_library(value: Any) -> object:
    """Agents tend to aim with numpy's numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{type(value).__name__} is not JSON")


encode = msgspec.json.Encoder(enc_hook=_from_array_library, order="deterministic").encode


def digest(value: object) -> str:
    """128 bits of SHA-256, as hex."""
    return hashlib.sha256(encode(value)).hexdigest()[:32]
