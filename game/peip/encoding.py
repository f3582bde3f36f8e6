"""The one canonical encoding of worlds, observations and actions, and the hash built on it."""

import hashlib
from functools import cache
from typing import Any

import msgspec

from peip.plain import choices_missed, fitted, plain, plain_throughout

_MOST_BYTES_FITTED = 64 * 1024  # fitting is slow, and must not let an agent stall the window


def _from_array_library(value: Any) -> object:
    if (converted := plain(value)) is value:
        raise TypeError(f"{type(value).__name__} is not JSON")
    return converted


_encode = msgspec.json.Encoder(enc_hook=_from_array_library, order="deterministic").encode
_decoder = cache(msgspec.json.Decoder)


def encode(value: object) -> bytes:
    try:
        return _encode(value)
    except TypeError:  # the hook is not asked about keys
        return _encode(plain_throughout(value))


def through_json(value: object, kind: Any) -> Any:
    """The value as that type, and as a replay would hold it. Raises `ValueError` if it is none."""
    try:
        text = encode(value)
        try:
            return _decoder(kind).decode(text)
        except msgspec.ValidationError:
            if (data := _untyped(text)) is None:
                raise
        return _decoder(kind).decode(_encode(fitted(data, kind)))
    except (TypeError, RecursionError, msgspec.MsgspecError) as error:
        raise ValueError(f"{error}{_hint(str(error), value, kind)}") from None


def _hint(error: str, value: object, kind: Any) -> str:
    if error.startswith("Invalid enum value"):
        choices = choices_missed(fitted(_untyped(encode(value)), kind), kind)
        return f"; choose from {', '.join(map(str, choices))}" if choices else ""
    return " (NaN and infinity count as null)" if "got `null`" in error else ""


def _untyped(text: bytes) -> object:
    """`None` if it is too long, or holds a number out of range."""
    try:
        return msgspec.json.decode(text) if len(text) <= _MOST_BYTES_FITTED else None
    except msgspec.ValidationError:
        return None


def digest(value: object) -> str:
    """128 bits of SHA-256, as hex."""
    return hashlib.sha256(encode(value)).hexdigest()[:32]
