#!/usr/bin/env python3
"""How the duel feels in Chromium over a slow line, and what it weighs."""

import argparse
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Browser, Page

from real_browser import chromium, consent, phase, press
from served_study import ServedStudy
from slow_line import Line, slow_line
from verdicts import conclude, judge

PRESSES = 150
DESIGN = """
study:
  participants: 10
  consent: A script consents.
  scored: {{matches: 1, opponent: {opponent}}}
  online: {{round_trip: none, frame_rate: none}}
"""
# Times each key to the end of the first painting in which the duelist has turned that way.
PROBE = """async () => {
    const {Painter} = await import("/page/painter.js");
    const paint = Painter.prototype.paint;
    const probe = window.probe = {delays: [], paints: 0, frames: 0, since: performance.now()};
    let awaited;
    addEventListener("keydown", (event) => {
        awaited = [`footing-mine-${{KeyA: "w", KeyD: "e"}[event.code]}`, event.timeStamp];
    }, true);
    Painter.prototype.paint = function (scene, ...rest) {
        paint.call(this, scene, ...rest);
        probe.paints += 1;
        if (!awaited || !scene.some((mark) => mark.name === awaited[0])) return;
        const pressed = awaited[1];
        awaited = undefined;
        const {port1, port2} = new MessageChannel(); // its message comes once the frame is drawn
        port1.onmessage = () => probe.delays.push(performance.now() - pressed);
        port2.postMessage(0);
    };
    (function count() { probe.frames += 1; requestAnimationFrame(count); })();
}"""
EMPTY_PAGE_RATE = """() => new Promise((done) => {
    let frames = 0;
    const since = performance.now();
    (function count() {
        if (++frames < 120) requestAnimationFrame(count);
        else done(1000 * frames / (performance.now() - since));
    })();
})"""


@contextmanager
def visit(browser: Browser, line: Line) -> Iterator[Page]:
    """A newcomer with an empty cache, as far as the end of the countdown."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{line.port}/?participant=p{time.time_ns()}")
        consent(page)
        press(page, "Start")
        page.locator("#veil.count").wait_for()
        yield page


def feel(browser: Browser, home: Path) -> None:
    print(f"an empty page: {browser.new_page().evaluate(EMPTY_PAGE_RATE):.1f} frames a second")
    with ServedStudy(home, DESIGN.format(opponent="idle")) as served:
        for trip in 20, 80, 200:
            with slow_line(served.port, trip) as line, visit(browser, line) as page:
                phase(page, "PLAYING")
                page.evaluate(PROBE)
                for number in range(PRESSES):
                    page.keyboard.down(key := "ad"[number % 2])
                    time.sleep(trip / 1000 + 0.1 + random.random() / 30)
                    page.keyboard.up(key)
                    time.sleep(0.1)  # or the stop would take the one action of an observation
                probe = page.evaluate(
                    "({...probe, seconds: (performance.now() - probe.since) / 1e3})"
                )
                status = served.status()
            frames, paints = (probe[name] / probe["seconds"] for name in ("frames", "paints"))
            timed = status and status.visits[-1].round_trip_ms
            cuts = quantiles(probe["delays"], n=20)
            print(f"a line of {trip} ms, which the server times at {timed} ms:")
            judge(f"  {frames:.1f} frames a second, {paints:.1f} of them new", round(frames) >= 60)
            judge(
                f"  key to picture: median {cuts[9]:.0f} ms, p95 {cuts[18]:.0f} ms, "
                f"of {len(probe['delays'])} presses",
                cuts[18] <= trip + 50 and len(probe["delays"]) >= 0.95 * PRESSES,
            )


def weight(browser: Browser, home: Path) -> None:
    with ServedStudy(home, DESIGN.format(opponent="scout")) as served:
        time.sleep(10)  # it makes its pictures and sounds once, as it starts
        began, chance = time.perf_counter(), random.Random(0)
        with slow_line(served.port, 40) as line, visit(browser, line) as page:
            seconds, size = time.perf_counter() - began, line.received / 1e6
            judge(f"from the link to the countdown: {seconds:.1f} s, {size:.1f} MB", seconds <= 10)
            print(f"the line alone needs {8 * line.received / line.bits_a_second:.1f} s for that")
            phase(page, "PLAYING")
            rates = []
            for _ in range(20):
                began, before = time.perf_counter(), line.received
                while time.perf_counter() - began < 5:
                    page.keyboard.down(key := chance.choice("wasdddqe "))
                    page.mouse.click(chance.uniform(300, 1000), chance.uniform(100, 600))
                    time.sleep(0.4)
                    page.keyboard.up(key)
                rates.append((line.received - before) / 1000 / (time.perf_counter() - began))
    mean = sum(rates) / len(rates)
    judge(f"in play: {mean:.1f} KB/s, and {max(rates):.1f} in the busiest 5 s", max(rates) <= 50)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["feel", "weight"])
    part = {"feel": feel, "weight": weight}[parser.parse_args().part]
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        part(browser, Path(home))
    conclude()


if __name__ == "__main__":
    main()
