"""The system's Chromium under Playwright, and a script that takes part in a study by its keys."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

_QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


@contextmanager
def chromium() -> Iterator[Browser]:
    """Where there is no `chromium`, as on Windows and macOS, it is Google Chrome."""
    root = hasattr(os, "geteuid") and os.geteuid() == 0  # for whom the sandbox will not start
    path = shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path,
            channel=None if path else "chrome",
            args=_QUIET,
            chromium_sandbox=not root,
        )
        try:
            yield browser
        finally:
            browser.close()


def heading(page: Page, text: str) -> None:
    page.get_by_role("heading", name=text, level=1).wait_for()


def press(page: Page, caption: str) -> None:
    page.get_by_role("button", name=caption, exact=True).click()


def phase(page: Page, name: str) -> None:
    page.locator(f'body[data-phase="{name}"]').wait_for(state="attached")


def consent(page: Page, look: Callable[[], object] = lambda: None) -> None:
    page.get_by_role("button", name="I agree to take part").wait_for()
    for box in page.get_by_role("checkbox").all():
        box.check()
    look()
    press(page, "I agree to take part")
