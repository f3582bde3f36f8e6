"""PortAudio reads ALSA's configuration once, so each case runs in a process of its own."""

import os
import subprocess
import sys
import time
from ctypes.util import find_library

import numpy as np
import pytest

from peip.view import Cue
from peip_app.sound.speaker import NO_DEVICE, NO_LIBRARY, Speaker

needs_alsa = pytest.mark.skipif(
    sys.platform != "linux" or not find_library("portaudio"), reason="needs PortAudio over ALSA"
)

PLAY = """
import sys
from peip_app.sound.speaker import Speaker
from peip.view import Cue

speaker = Speaker()
speaker.muted = sys.argv[1] == "muted"
speaker.play([Cue("hit", pan=-1)])
print(speaker.problem, flush=True)
sys.stdin.read()
speaker.close()
speaker.close()
"""
SECOND = 48_000 * 2 * 4  # bytes of stereo float32


def start(tmp_path, alsa_config, mode="aloud"):
    config = tmp_path / "alsa.conf"
    config.write_text(alsa_config)
    return subprocess.Popen(
        [sys.executable, "-c", PLAY, mode],
        env=os.environ | {"ALSA_CONFIG_PATH": str(config)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def record(tmp_path, mode):
    """The device is not paced, so this listens for a count of frames, not for a time."""
    tape = tmp_path / "tape.raw"
    config = f'pcm.!default {{ type file; file "{tape}"; format raw; slave.pcm {{ type null }} }}'
    with start(tmp_path, config, mode) as child:
        assert child.stdout.readline() == "None\n"
        played_from = tape.stat().st_size
        while tape.stat().st_size < played_from + SECOND and child.poll() is None:
            time.sleep(0.005)
        assert child.communicate(timeout=30) == ("", "")
    return np.abs(np.fromfile(tape, np.float32).reshape(-1, 2)).max(axis=0)


@needs_alsa
def test_a_cue_reaches_the_device_on_the_side_that_it_was_panned_to(tmp_path):
    left, right = record(tmp_path, "aloud")
    assert left > 0.3
    assert right == 0


@needs_alsa
def test_a_muted_speaker_sends_silence(tmp_path):
    assert not record(tmp_path, "muted").any()


@needs_alsa
def test_with_no_device_it_says_so_and_keeps_the_terminal_clean(tmp_path):
    with start(tmp_path, "pcm.!default { type hw; card 99 }") as child:
        assert child.communicate(timeout=30) == (f"{NO_DEVICE}\n", "")


@pytest.fixture
def without_portaudio(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    return Speaker()


def test_with_no_portaudio_it_says_so_and_plays_nothing(without_portaudio):
    without_portaudio.play([Cue("hit")])
    without_portaudio.close()
    assert without_portaudio.problem == NO_LIBRARY


@pytest.mark.parametrize(("asked", "volume"), [(-1, 0), (0.4, 0.4), (7, 1)])
def test_the_volume_stays_between_0_and_1(without_portaudio, asked, volume):
    without_portaudio.volume = asked
    assert without_portaudio.volume == volume
