"""PettingZoo's poker games in words, from one seat's observation. Their render shows every hand."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

_DECK = [f"{rank}{suit}" for suit in "♠♥♦♣" for rank in ("A", *range(2, 11), "J", "Q", "K")]


def _cards(marks: NDArray[Any], names: Any) -> str:
    return " ".join(names[index] for index in np.flatnonzero(marks)) or "none yet"


def _leduc(seen: Mapping[str, Any]) -> str:
    hand, table, own, others = np.split(seen["observation"], [3, 6, 21])
    cards = f"Your card: {_cards(hand, 'JQK')}\nOn the table: {_cards(table, 'JQK')}"
    return f"{cards}\nChips put in: you {own.argmax()}, the others {others.argmax()}"


def _limit(seen: Mapping[str, Any]) -> str:
    cards, raises = np.split(seen["observation"], [len(_DECK)])
    counts = ", ".join(map(str, raises.reshape(4, -1).argmax(axis=1)))
    return f"Your cards, with the table's:\n{_cards(cards, _DECK)}\nRaises by round: {counts}"


def _no_limit(seen: Mapping[str, Any]) -> str:
    cards, (own, most) = np.split(seen["observation"], [len(_DECK)])
    chips = f"Chips put in: you {own:g}, the highest {most:g}"
    return f"Your cards, with the table's:\n{_cards(cards, _DECK)}\n{chips}"


IN_WORDS: dict[str, Callable[[Any], str]] = {
    "leduc_holdem_v4": _leduc,
    "texas_holdem_v4": _limit,
    "texas_holdem_no_limit_v6": _no_limit,
}
