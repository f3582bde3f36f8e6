"""The one canonical encoding of worlds, observations and actions, and the hash built on it."""

import hashlib
import operator

import msgspec

# The hook lets through the integers of array libraries, which agents tend to aim with.
encode = msgspec.json.Encoder(enc_hook=operator.index, order="deterministic").encode


def digest(value: object) -> str:
    """128 bits of SHA-256, as hex."""
    return hashlib.sha256(encode(value)).hexdigest()[:32]
