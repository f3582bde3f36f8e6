"""Plays the exported Kêr-Is by clicks in headless Chromium, and compares it with the desktop.

    pip install playwright
    python scripts/check_web.py [SITE] [--screenshots DIR]

Without SITE, it exports one first. It uses the system's `chromium`.
"""

import argparse
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page

from peip.chance import Seed
from peip.errors import BadInput
from peip.players.local import LocalAgent
from peip.profiles.loading import load_profile
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.referee.player import Seat
from peip.registry import load_agent
from peip_app.views.keris.draft import JOBS, carried_over
from peip_app.views.keris.panels import BUTTONS
from peip_app.web.export import export_site
from peip_assets.ys.layout import WIDTH
from peip_games.keris.host import KerIs
from peip_games.keris.rules import Plan
from real_browser import chromium
from verdicts import conclude, judge

GAMES = (("solver", "1"), ("greedy", "2"))  # a dawn, and a sinking
RELOAD_AT = 2  # the tide at which the page is loaded again, and must go on where it was
PATIENCE_MS = 120_000
FEWEST_COLOURS = 2000  # in the upper half, which is sky and city
COUNT_COLOURS = """canvas => {
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height / 2);
    return new Set(new Uint32Array(data.buffer)).size;
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def served(site: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def on_the_desktop(bot: str, seed: str) -> Match:
    player = LocalAgent(bot, load_agent("keris", bot)())
    match = Match(KerIs(), Seed.of(seed), [Seat(player.identity, load_profile("foresight"))])
    play_lockstep(match, [player])
    return match


def buttons_for(plan: Plan, draft: Plan) -> Iterator[str]:
    """Workers are freed before any is placed, so that none is taken from another job."""
    for way, sign in (("fewer", -1), ("more", 1)):
        for job in JOBS:
            yield from [f"{job}_{way}"] * (sign * (getattr(plan, job) - getattr(draft, job)))
    switches = {"gate": plan.gate, "hire": plan.hire, "take": plan.deal == "take"}
    yield from (button for button, on in switches.items() if on)
    yield "commit"


def click(page: Page, button: str) -> None:
    canvas = page.locator("canvas").bounding_box()
    assert canvas
    (left, top, width, height), scale = BUTTONS[button], canvas["width"] / WIDTH
    page.mouse.click(
        canvas["x"] + (left + width / 2) * scale, canvas["y"] + (top + height / 2) * scale
    )


def await_tide(page: Page, tick: int) -> None:
    failure = page.get_by_text("It could not start")
    failure.or_(page.locator(f'canvas[data-tick="{tick}"][data-busy="false"]')).wait_for()
    if failure.count():
        sys.exit(failure.inner_text())


def in_the_browser(page: Page, desktop: Match) -> Iterator[str | None]:
    """Plays the desktop's plans, and yields the page's state hash after each tide."""
    game, last = desktop.game, None
    world = game.start(desktop.seed.text, desktop.numbers, ())
    for tick, plan in enumerate(record.action for record in desktop.actions):
        if tick == RELOAD_AT:
            page.reload()
            await_tide(page, tick)
            last = None
        for button in buttons_for(
            plan, carried_over(last, game.observe(world, 0, (), frozenset()))
        ):
            click(page, button)
        game.step(world, {0: plan})
        await_tide(page, tick + 1)
        last = plan
        yield page.get_attribute("canvas", "data-hash")


def second_game_survives(page: Page) -> bool:
    """It starts from a finished game, whose seed is in the address."""
    while page.get_attribute("canvas", "data-tick") != "0":
        page.keyboard.press("Space")
        page.wait_for_timeout(500)
    click(page, "commit")
    await_tide(page, 1)
    before = page.get_attribute("canvas", "data-hash")
    page.reload()
    page.locator("canvas[data-hash]").wait_for()
    return bool(page.get_attribute("canvas", "data-hash") == before)


def check(site: Path, screenshots: Path | None) -> None:
    with served(site) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1024, "height": 700})
        page.set_default_timeout(PATIENCE_MS)
        errors: list[str] = []
        requests: list[str] = []
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("request", lambda request: requests.append(request.url))
        for bot, seed in GAMES:
            desktop, began = on_the_desktop(bot, seed), time.perf_counter()
            page.goto(f"{address}?seed={seed}")
            await_tide(page, 0)
            print(f"the page was ready in {time.perf_counter() - began:.1f} s")
            colours = page.locator("canvas").evaluate(COUNT_COLOURS)
            judge(f"the city is painted, in {colours} colours", colours >= FEWEST_COLOURS)
            hashes = []
            for state in in_the_browser(page, desktop):
                hashes.append(state)
                if screenshots:
                    page.screenshot(path=screenshots / f"{bot}-{len(hashes):02}.png")
            judge(
                f"{bot}'s {len(hashes)} tides on seed {seed} end in {hashes[-1]} in the browser, "
                f"and {desktop.state_hash()} on the desktop",
                hashes == [state for _, state in desktop.checkpoints],
            )
        judge("a second game survives a reload", second_game_survives(page))
        judge(f"errors in the page: {errors or 'none'}", not errors)
        elsewhere = [url for url in requests if not url.startswith(address)]
        judge(f"requests beyond the site: {elsewhere or 'none'}", not elsewhere)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("site", nargs="?", type=Path)
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="one for each tide")
    options = parser.parse_args()
    if options.site and not (options.site / "index.html").is_file():
        sys.exit(f"{options.site} is not a site; make one with `peip export-web keris DIR`")
    with tempfile.TemporaryDirectory() as scratch:
        site = options.site or Path(scratch) / "site"
        if not options.site:
            try:
                export_site("keris", site)
            except BadInput as error:
                sys.exit(str(error))
        check(site, options.screenshots)
    conclude()


if __name__ == "__main__":
    main()
