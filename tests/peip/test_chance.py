from statistics import fmean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peip.chance import Seed, Stream
from peip.errors import BadInput
from support.strategies import seeds


def test_the_generator_gives_the_published_splitmix64_sequence():
    stream = Stream("any", "thing")
    stream._counter = 1234567
    assert [stream.bits(), stream.bits()] == [6457827717110365317, 3203168211198807973]


@given(seeds)
def test_a_stream_repeats_and_differs_from_that_of_another_purpose(seed):
    assert Stream(seed, "map").bits() == Stream(seed, "map").bits() != Stream(seed, "aim").bits()


@given(seeds, st.integers(-50, 50), st.integers(0, 3))
def test_between_reaches_both_ends_and_nothing_beyond(seed, low, span):
    stream = Stream(seed, "range")
    assert {stream.between(low, low + span) for _ in range(150)} == set(range(low, low + span + 1))


def test_the_exponential_has_its_mean_and_its_tail():
    stream = Stream("1", "tail")
    draws = [stream.exponential(1000) for _ in range(20_000)]
    assert fmean(draws) == pytest.approx(1000, rel=0.03)
    assert fmean(draw > 2000 for draw in draws) == pytest.approx(0.135, abs=0.01)


def test_the_normal_is_centred_with_its_spread():
    stream = Stream("1", "aim")
    draws = [stream.normal(50) for _ in range(10_000)]
    assert fmean(draws) == pytest.approx(0, abs=1.5)
    assert stdev(draws) == pytest.approx(50, rel=0.03)


def test_a_seed_that_is_given_is_open_and_one_that_is_drawn_is_sealed():
    drawn = Seed.of(None)
    assert (drawn.sealed, len(drawn.text) * 4) == (True, 128)
    assert drawn != Seed.of(None)
    assert Seed.of("7") == Seed("7", sealed=False)


@pytest.mark.parametrize("text", ["", "x" * 257, "a\nb", "\udcff"])
def test_a_seed_that_could_not_be_stored_or_shown_is_refused(text):
    with pytest.raises(BadInput, match="a seed is"):
        Seed.of(text)
