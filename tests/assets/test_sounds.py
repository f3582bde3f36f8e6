import numpy as np
import pytest

from peip_assets.sound import NAMES, SAMPLE_RATE, samples

ENDINGS = ("toll", "dawn")


def test_the_window_has_the_sounds_that_frame_a_match():
    assert {"count", "go", "win", "lose", "draw", "denied"} <= set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_audible_and_starts_and_ends_without_a_click(name):
    wave = samples(name)
    assert len(wave) < (4 if name in ENDINGS else 3) * SAMPLE_RATE
    assert 0.1 < np.abs(wave).max() < 1
    assert np.abs(wave[[0, -1]]).max() < 0.001


def test_no_two_sounds_are_the_same():
    assert len({samples(name).tobytes() for name in NAMES}) == len(NAMES)


def test_a_sound_is_the_same_each_time_that_it_is_made():
    assert np.array_equal(samples.__wrapped__("rustle"), samples("rustle"))
