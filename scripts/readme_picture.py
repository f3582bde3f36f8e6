#!/usr/bin/env python3
"""Films the demo's "How did it know?" for the top of the README. It needs no screen.

It plays one match, and shows its clearest inference with the tour's own screen and script.
"""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from peip.chance import Seed
from peip.lineup import play_headless
from peip.registry import FIRST_GAME, load_game
from peip_app import theme
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.sound.speaker import Speaker
from peip_app.watch.blind import short_round
from peip_app.watch.evidence import clearest, steps
from peip_app.watch.scenes import Scenes
from peip_app.watch.tour import FIRST_ROUND_SECONDS
from peip_app.watch.tour_screen import TourScreen
from peip_app.window.settings import Settings
from peip_lab.live.purposes import DEMO

OUT = Path(__file__).resolve().parents[1] / "docs" / "images" / "how-did-it-know.webp"
SIZE = 1280, 720
FRAME_RATE = 10
HEADING = "It sees only what a player would. How did it know?"


def film(seed: str, speaker: Speaker) -> list[Image.Image]:
    """It opens on the conclusion, which is all that a reader with animations off will see."""
    game = load_game(FIRST_GAME)
    plan = short_round(game, game.ladder[-1], "human-like", FIRST_ROUND_SECONDS, DEMO)
    indexed = IndexedReplay(play_headless(plan.lineup, Seed.of(seed), plan.numbers))
    rate = game.tick_rate or 1
    if not (chosen := clearest(indexed.inferences(0), rate, 1)):
        raise SystemExit(f"Seed {seed} has no sure and right inference; try another.")
    conclusion = steps(chosen[0], rate)[-2].words
    screen = TourScreen(Settings(), speaker)
    screen.footer.hide()
    screen.say(HEADING, "")
    screen.resize(*SIZE)
    screen.show()
    frames: list[Image.Image] = []
    opening = 0
    for seconds in Scenes(screen, 1).evidence(indexed, chosen[0]):
        if screen.caption.text() == conclusion:
            opening = len(frames)
        frames += _frames(screen, seconds)
    return frames[opening:] + frames[:opening]


def _frames(screen: TourScreen, seconds: float) -> Iterator[Image.Image]:
    for _ in range(round(seconds * FRAME_RATE)):
        QCoreApplication.sendPostedEvents()  # the layouts, and none of the timers
        yield _picture(screen)
        screen.run_for(1 / FRAME_RATE)


def _picture(widget: QWidget) -> Image.Image:
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGBX", SIZE, bytes(image.constBits())).convert("RGB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="23")
    parser.add_argument("--out", type=Path, default=OUT)
    options = parser.parse_args()
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR="1")
    theme.apply(app := QApplication([]))
    speaker = Speaker()
    speaker.muted = True
    first, *rest = film(options.seed, speaker)
    speaker.close()
    first.save(
        options.out,
        save_all=True,
        append_images=rest,
        duration=1000 // FRAME_RATE,
        quality=70,
        kmax=0,  # no key frames, which would double its size
    )
    seconds, size = (1 + len(rest)) / FRAME_RATE, options.out.stat().st_size
    print(f"Wrote {options.out}: {seconds:.1f} s, {size / 1e6:.2f} MB")
    app.shutdown()


if __name__ == "__main__":
    main()
