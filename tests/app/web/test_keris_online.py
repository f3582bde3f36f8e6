"""Kêr-Is as a study's page shows it, which is also how a guest sees it."""

import os

import pytest

from peip_app.views.keris.panels import BUTTONS
from peip_assets.ys.layout import WIDTH
from real_browser import chromium, consent, heading, phase, press
from support.served import PATIENCE, LocalStudy, design
from support.tabs import send_key, send_touches

pytestmark = pytest.mark.skipif(
    os.environ.get("PEIP_TEST_BROWSER") != "chromium",
    reason="its server is slow to start; PEIP_TEST_BROWSER=chromium asks for it",
)


def test_only_a_tap_or_the_labelled_key_makes_a_move_and_no_sound_is_needed(home):
    def middle_of(button):
        box, (left, top, width, height) = page.locator("canvas").bounding_box(), BUTTONS[button]
        zoom = box["width"] / WIDTH
        return box["x"] + (left + width / 2) * zoom, box["y"] + (top + height / 2) * zoom

    with LocalStudy(home, browser=True) as served, chromium() as browser:
        size = {"width": 1180, "height": 820}
        page = browser.new_page(viewport=size, has_touch=True, is_mobile=True)
        page.set_default_timeout(1000 * PATIENCE)
        page.route("**/sounds/tap", lambda route: route.fulfill(status=404))
        page.route("**/sounds/surf", lambda route: route.fulfill(body="no sound"))
        page.goto(f"{served.address}/?participant=ann")
        consent(page)
        press(page, "Start")
        phase(page, "PLAYING")

        devtools, (x, y) = page.context.new_cdp_session(page), middle_of("commit")
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y - 300)
        page.mouse.up()
        send_touches(devtools, [(x - step, y) for step in range(0, 90, 10)])
        fingers = ([(x + way * spread, y) for spread in range(40, 180, 20)] for way in (-1, 1))
        send_touches(devtools, *fingers)
        page.wait_for_function("() => visualViewport.scale > 1")
        devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
        send_key(devtools, "q", "KeyA")  # as a French keyboard has it
        page.touchscreen.tap(*middle_of("gate"))
        page.touchscreen.tap(x, y)
        press(page, "Continue")
        heading(page, "Thank you")

        (record,) = served.records()
        replay = served.catalogue.store.replay(record.attempts[-1].match)
    (plan,) = (each.action for each in replay.actions)
    assert (plan["quarry"], plan["gate"]) == (3, True)
    assert not replay.result.quality.sound  # which the study's report flags


def test_a_phone_is_told_it_is_too_small_and_a_study_that_needs_sound_has_no_mute(home):
    strict = design(more="exclude: {window_width: 900, sound_off: yes}")
    phone = {"viewport": {"width": 390, "height": 750}, "device_scale_factor": 3, "has_touch": True}
    with LocalStudy(home, strict, browser=True) as served, chromium() as browser:
        page = browser.new_page(**phone, is_mobile=True)
        page.set_default_timeout(1000 * PATIENCE)
        page.goto(f"{served.address}/?participant=ann")
        consent(page)
        press(page, "Start")
        press(page, "Play here anyway")
        phase(page, "PLAYING")
        page.keyboard.press("m")
        assert page.locator("#mute:visible, #muted:visible").count() == 0
        page.keyboard.press("Escape")
        heading(page, "Paused")
        assert page.locator("main button").all_inner_texts() == ["Resume"]  # and no restart
