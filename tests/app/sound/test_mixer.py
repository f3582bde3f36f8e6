import numpy as np
import pytest

from peip.view import Cue
from peip_app.sound.mixer import VOICE_LIMIT, Mixer
from peip_assets.sound import samples


def mixed(*cues, volume=1.0, block=4096, blocks=8):
    mixer = Mixer()
    mixer.volume = volume
    for cue in cues:
        mixer.add(cue)
    output = np.ones((blocks, block, 2), np.float32)
    for part in output:
        mixer.fill(part)
    return output.reshape(-1, 2)


def test_a_sound_plays_once_and_then_there_is_silence():
    output, length = mixed(Cue("hit")), len(samples("hit"))
    assert output[:length].any()
    assert not output[length:].any()


def test_the_size_of_the_blocks_makes_no_difference():
    assert np.array_equal(mixed(Cue("hit")), mixed(Cue("hit"), block=256, blocks=128))


def test_panning_moves_a_sound_without_changing_its_power():
    left, middle, right = ((mixed(Cue("hit", pan, 0.05)) ** 2).sum(axis=0) for pan in (-1, 0, 1))
    assert (left[1], right[0]) == pytest.approx((0, 0), abs=1e-9)
    assert left.sum() == pytest.approx(middle.sum(), rel=0.01)
    assert middle[0] == pytest.approx(middle[1])


def test_a_pile_of_loud_sounds_stays_in_range():
    assert np.abs(mixed(*[Cue("knockout", gain=3)] * 50)).max() <= 1


def test_the_oldest_voice_gives_way_at_the_limit():
    crowd = [Cue("spark", pan=1)] * VOICE_LIMIT
    assert np.array_equal(mixed(Cue("bank", pan=-1), *crowd), mixed(*crowd))


def test_volume_scales_the_output():
    assert np.allclose(mixed(Cue("bank"), volume=0.25), mixed(Cue("bank")) / 4)


def test_a_sound_that_does_not_exist_is_silent():
    assert np.array_equal(mixed(Cue("no such sound"), Cue("hit")), mixed(Cue("hit")))
