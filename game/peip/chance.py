"""Seeds, and random numbers that are the same on every machine: integers only, with no libm."""

import hashlib
import secrets
import string
from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from peip.errors import BadInput
from peip.plain import shown, whole_if_it_is, whole_number

T = TypeVar("T")

MAX_SEED_LENGTH = 256
_SEALED_BYTES = 16
_BITS = 64
_MASK = (1 << _BITS) - 1


class Seed(Struct, frozen=True):
    """A match's seed. An open one could be found by trying guesses against the public map."""

    text: str
    sealed: bool

    @classmethod
    def of(cls, given: object) -> "Seed":
        """The open seed that someone gave, or else a fresh sealed one of 128 bits."""
        if (seed := whole_if_it_is(given)) is None:
            return cls(secrets.token_hex(_SEALED_BYTES), sealed=True)
        if not isinstance(seed, str | int):
            raise BadInput(f"a seed is text or a whole number, not {shown(given)}")
        text = str(seed)
        if not (0 < len(text) <= MAX_SEED_LENGTH and text.isprintable()):
            raise BadInput(f"a seed is 1 to {MAX_SEED_LENGTH} printable characters")
        return cls(text, sealed=False)


def could_be_sealed(text: str) -> bool:
    return len(text) == 2 * _SEALED_BYTES and set(text) <= set(string.hexdigits)


class Stream:
    """A counter-based generator (SplitMix64) for one purpose.

    Its key is a cryptographic hash, so a stream whose output is public, such as the map's, says
    nothing about the seed or about any other stream.
    """

    def __init__(self, seed: str, purpose: str) -> None:
        seed, purpose = whole_if_it_is(seed), whole_if_it_is(purpose)
        digest = hashlib.sha256(f"{purpose}\0{seed}".encode()).digest()
        self._counter = int.from_bytes(digest[:8], "big")

    @property
    def state(self) -> int:
        """For a compiled copy to go on from."""
        return self._counter

    def bits(self) -> int:
        """The next 64 bits."""
        self._counter = mixed = (self._counter + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        if not isinstance(bound, int):
            bound = whole_number(bound, "a bound")
        return self.bits() * bound >> _BITS

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        if not (isinstance(low, int) and isinstance(high, int)):
            low, high = whole_number(low, "a bound"), whole_number(high, "a bound")
        return low + self.below(high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def normal(self, deviation: int) -> int:
        """Close to Gaussian around 0: twelve uniform draws add up to a variance of 1."""
        deviation = whole_number(deviation, "a deviation")
        total = sum(self.bits() for _ in range(12)) - (6 << _BITS)
        return (total * deviation + (1 << _BITS - 1)) >> _BITS

    def exponential(self, mean: int) -> int:
        """Von Neumann's method, which needs comparisons but no logarithm."""
        mean, whole = whole_number(mean, "a mean"), 0
        while True:
            fraction = lowest = self.bits()
            falling = 1
            while (drawn := self.bits()) < lowest:
                lowest = drawn
                falling += 1
            if falling % 2:
                return whole * mean + (fraction * mean >> _BITS)
            whole += 1
