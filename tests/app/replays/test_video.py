import json
import os
import signal
import subprocess
import time

import av
import numpy as np
import pytest

from peip.errors import BadInput
from peip.records.replay import write_replay
from peip_app.replays import video
from peip_app.replays.playhead import Playhead
from peip_app.replays.video import FRAME_RATE, write_video
from support.films import duel, keris
from support.matches import PEIP, peip


def decoded(path):
    """Its pictures, and its sound in mono with the rate."""
    with av.open(str(path)) as container:
        pictures = [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]
    with av.open(str(path)) as container:
        blocks = list(container.decode(audio=0))
    sound = np.concatenate([block.to_ndarray()[0] for block in blocks])
    return pictures, sound, blocks[0].sample_rate


def assert_plays(path, seconds):
    pictures, sound, rate = decoded(path)
    assert len(pictures) == round(seconds * FRAME_RATE)
    assert len(sound) / rate == pytest.approx(seconds, abs=0.05)
    assert 0.05 < abs(sound).max() <= 1
    assert pictures[0].std() > 10
    assert not np.array_equal(pictures[0], pictures[-1])
    return pictures[0].shape


def test_the_command_films_a_duel_side_by_side_with_no_screen(tmp_path):
    source, out = tmp_path / "match.json", tmp_path / "match.mp4"
    write_replay(duel().replay, source)
    options = "--view=0", "--view=truth", "--overlays", "--start=6.5", "--end=8", "--height=120"
    done = peip("replay", "video", source, out, *options, "--json", DISPLAY="", WAYLAND_DISPLAY="")
    assert json.loads(done.stdout) == {"file": str(out), "seconds": 1.5}
    assert assert_plays(out, 1.5) == (120, 360, 3)


def test_a_turn_of_keris_is_filmed_with_its_sound(tmp_path):
    out = tmp_path / "tide.mp4"
    seconds = write_video(Playhead(keris(), [None]), out, 120, 1, lambda tick: None)
    assert 2 < seconds < 10
    assert_plays(out, seconds)


def test_a_video_names_its_players_with_their_privileges(tmp_path, monkeypatch):
    written = []
    monkeypatch.setattr(video, "paint", lambda _, marks, scale: written.append(marks[0].text))
    write_video(Playhead(duel("human-like-oracle"), [0, None]), tmp_path / "a.mp4", 120, 1, print)
    assert [words for words in written if " vs " in words] == [
        "tactician (told secrets) vs scout  ·  As tactician (told secrets) saw it",
        "tactician (told secrets) vs scout  ·  The truth",
    ]


@pytest.mark.skipif(os.name != "posix", reason="there is no SIGHUP")
def test_closing_the_terminal_leaves_no_draft(tmp_path):
    write_replay(duel().replay, source := tmp_path / "match.json")
    with subprocess.Popen([*PEIP, "replay", "video", source, tmp_path / "a.mp4"]) as export:
        while export.poll() is None and not list(tmp_path.glob(".*.draft")):
            time.sleep(0.05)
        export.send_signal(signal.SIGHUP)
    assert (export.returncode, list(tmp_path.iterdir())) == (129, [source])


def test_a_cancelled_export_leaves_no_file_and_spares_the_one_that_was_there(tmp_path):
    def cancel(tick):
        if tick > 10:
            assert len(list(tmp_path.iterdir())) == 2
            raise KeyboardInterrupt

    (out := tmp_path / "match.mp4").write_text("an earlier video")
    with pytest.raises(KeyboardInterrupt):
        write_video(Playhead(duel(), [None]), out, 120, 600, cancel)
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "an earlier video")


@pytest.mark.parametrize("folder", ["missing", "a file"])
def test_a_place_that_cannot_be_written_gets_a_message(tmp_path, folder):
    (tmp_path / "a file").touch()
    with pytest.raises(BadInput, match="cannot write it"):
        write_video(Playhead(duel(), [None]), tmp_path / folder / "a.mp4", 120, 2, print)
