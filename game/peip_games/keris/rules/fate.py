"""What is to come: the tides, their forecasts, and the stranger's deals with their harms."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from msgspec import Struct

from peip.chance import Stream
from peip_games.keris.rules.city import GIFTS, VOICES, Offer, Voice
from peip_games.keris.rules.numbers import SURGES, TIDES, Numbers

T = TypeVar("T")


class Tide(Struct, frozen=True, gc=False):
    height: int
    forecast: int


class Harm(Struct, frozen=True, gc=False):
    """It strikes after the work of its tide, and before the sea."""

    tick: int
    kind: Literal["crack", "exodus"]
    size: int  # ells of dike, or workers
    severe: bool


class Deal(Struct, frozen=True, gc=False):
    offer: Offer
    harm: Harm


def usual_height(tick: int, numbers: Numbers) -> int:
    """Before its surge."""
    return numbers.first_tide + numbers.rise * tick // (TIDES - 1)


def severe_percent(voice: Voice, numbers: Numbers) -> int:
    percent: int = getattr(numbers, f"{voice}_percent")
    return percent


def draw_tides(numbers: Numbers, chance: Stream) -> list[Tide]:
    tides = []
    for tick, surge in enumerate(_shuffled(SURGES, chance)):
        height = max(0, usual_height(tick, numbers) + surge)
        wrong = chance.below(100) < numbers.wrong_percent
        miss = chance.between(2, numbers.worst_miss) if wrong else chance.below(2)
        tides.append(Tide(height, max(0, height + miss * chance.choice((1, -1)))))
    return tides


def draw_deals(numbers: Numbers, chance: Stream) -> list[Deal | None]:
    """By tide. The stranger never comes at the first or the last."""
    visits = _shuffled(range(1, TIDES - 1), chance)[: numbers.offers]
    deals: list[Deal | None] = [None] * TIDES
    for tick in sorted(visits):
        gift, voice = chance.choice(GIFTS), chance.choice(VOICES)
        offer = Offer(gift, getattr(numbers, f"gift_of_{gift}"), voice)
        deals[tick] = Deal(offer, draw_harm(tick, voice, numbers, chance))
    return deals


def draw_harm(after: int, voice: Voice, numbers: Numbers, chance: Stream) -> Harm:
    due = min(after + chance.between(1, 3), TIDES - 1)
    if chance.below(100) >= severe_percent(voice, numbers):
        return Harm(due, "crack", numbers.mild_crack, severe=False)
    if due < TIDES // 2 + 2 and chance.below(2):  # later, losing workers would hardly matter
        return Harm(due, "exodus", numbers.severe_exodus, severe=True)
    return Harm(due, "crack", numbers.severe_crack, severe=True)


def _shuffled(values: Sequence[T], chance: Stream) -> list[T]:
    return sorted(values, key=lambda _: chance.bits())
