"""A replay as an MP4 with sound. It needs no screen."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from peip.errors import BadInput
from peip.scene import Text
from peip.view import Cue
from peip_app.replays.playhead import Playhead
from peip_app.sound.mixer import CHANNELS, Mixer
from peip_app.views.painter import draw, paint
from peip_assets.palette import BACKDROP
from peip_assets.sound import SAMPLE_RATE

FRAME_RATE = 30
_LAST_LOOK_FRAMES = FRAME_RATE  # at the end of a turn-based game, or of a comparison
_CAPTION_SHARE = 0.06  # of the height


def write_video(
    head: Playhead, out: Path, height: int, until: int, progress: Callable[[int], None]
) -> float:
    """From where the playhead is, up to a tick. Returns its length in seconds.

    It is written beside `out` and then renamed, so that no half-written file is ever left.
    """
    try:
        import av
    except ImportError:
        raise BadInput('video needs PyAV: pip install ".[video]"') from None
    draft = out.with_name(f".{out.stem[:100]}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file, av.open(file, "w", format="mp4") as container:
            frames = _encode(av, container, _frames(head, height, until, progress))
        draft.replace(out)
    except (OSError, av.FFmpegError) as error:
        raise BadInput(f"{out}: cannot write it: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return frames / FRAME_RATE


def _frames(
    head: Playhead, height: int, until: int, progress: Callable[[int], None]
) -> Iterator[tuple[pygame.Surface, Sequence[Cue]]]:
    across, down = head.viewpoints[0].view.size
    size = 2 * round(height * across / down / 2), height // 2 * 2  # the codec wants even sides
    band = round(size[1] * _CAPTION_SHARE)
    pane = pygame.Surface((size[0] * (size[1] - band) // size[1], size[1] - band), 0, 32)
    screen = pygame.Surface((size[0] * len(head.viewpoints), size[1]), 0, 32)
    cues: Sequence[Cue] = ()
    lingering = 0 if head.indexed.game.tick_rate and not head.beside else _LAST_LOOK_FRAMES
    while lingering or head.tick < until:
        screen.fill(BACKDROP)
        for index, viewpoint in enumerate(head.viewpoints):
            draw(pane, viewpoint.view, head.tick, viewpoint.overlay)
            left = index * size[0] + (size[0] - pane.width) // 2
            screen.blit(pane, (left, band))
            caption = f"{viewpoint.players}  ·  {viewpoint.caption}"
            strip = screen.subsurface(left, 0, pane.width, band)
            paint(strip, [Text(caption, 0, 0.55, 0.8, align="left")], band)
        yield screen, cues
        progress(head.tick)
        if head.tick >= until and not head.busy:
            lingering, cues = lingering - 1, ()
        else:
            cues = head.run(1 / FRAME_RATE + 1e-9)


def _encode(av: Any, container: Any, frames: Iterator[tuple[pygame.Surface, Sequence[Cue]]]) -> int:
    video = container.add_stream("libx264", FRAME_RATE, options={"preset": "veryfast", "crf": "21"})
    audio = container.add_stream("aac", SAMPLE_RATE, layout="stereo")
    mixer, block = Mixer(), np.zeros((SAMPLE_RATE // FRAME_RATE, CHANNELS), np.float32)
    count = 0
    for count, (screen, cues) in enumerate(frames, start=1):
        if count == 1:
            video.width, video.height = screen.size
        pixels = np.frombuffer(screen.get_buffer().raw, np.uint8).reshape(screen.height, -1, 4)
        container.mux(video.encode(av.VideoFrame.from_ndarray(pixels, format="bgra")))
        for cue in cues:
            mixer.add(cue)
        mixer.fill(block)
        sound = av.AudioFrame.from_ndarray(block.reshape(1, -1), format="flt", layout="stereo")
        sound.sample_rate, sound.time_base = SAMPLE_RATE, Fraction(1, SAMPLE_RATE)
        sound.pts = (count - 1) * len(block)
        container.mux(audio.encode(sound))
    for stream in (video, audio):
        container.mux(stream.encode(None))
    return count
