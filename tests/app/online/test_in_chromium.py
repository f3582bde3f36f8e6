"""Visits as a participant meets them: a real browser, with real key and mouse events."""

import base64
import io
import json
import time
from contextlib import contextmanager
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from peip import scene as marks
from peip.encoding import encode
from peip.records.verification import verify
from peip_app.online.scene_writer import KINDS, SceneWriter
from peip_app.views.duel.layers.terrain import tile_map
from peip_app.views.duel.lightmap import WHOLE_MAP
from peip_app.views.keris.panels import BUTTONS
from peip_app.views.painter import Offscreen
from peip_assets.ys.layout import WIDTH
from peip_lab.studies import records
from real_browser import chromium, consent, heading, phase, press
from support.duel import GAME
from support.matches import OPEN
from support.served import PATIENCE, LocalStudy, design

MARKUP = "<img src=//elsewhere.example/a.png><b>bold</b>"
SETTINGS = "capacity: 5, codes: {finished: C0FFEE}, redirect: 'https://example.org/?cc={code}'"
DUEL = f"""
study:
  title: {MARKUP}
  participants: 2
  consent: {MARKUP}
  consent_items: {{id: informed, text: "{MARKUP}"}}
  screening: {{question: age, least: 18}}
  instructions: {MARKUP}
  debrief: Goodbye. {MARKUP}
  rulebook: yes
  tutorial: yes
  comprehension_check: yes
  sound_check: yes
  reaction_trials: 1
  rules: {{match_ticks: 60}}
  practice: {{matches: 1, opponent: idle}}
  scored: {{matches: 1, opponent: idle}}
  questions_before:
    - {{id: age, text: Age, type: number}}
    - {{id: hand, text: "{MARKUP}", choices: ["{MARKUP}", right]}}
  questions_after_match: {{id: effort, text: Effort, type: scale, least: 1, most: 7}}
  questions_after: {{id: comments, text: Anything else}}
  online: {{round_trip: none, frame_rate: none}}
"""
# Keeps what would reach the loudspeakers' two sides, as the page's own nodes route it.
EARS = """
    window.pans = [];
    window.StereoPannerNode = class extends StereoPannerNode {
        constructor(audio, options) { super(audio, options); pans.push(this.pan.value); }
    };
"""
# A machine with no loudspeaker would say that there is no sound anyway.
TELLS_OF_SOUND = """() => {
    Object.defineProperty(AudioContext.prototype, "state", {value: "running"});
    const send = WebSocket.prototype.send;
    window.toldOfSound = [];
    WebSocket.prototype.send = function (text) {
        const {type, surroundings} = JSON.parse(text);
        if (type == "Ready") toldOfSound.push(surroundings.sound);
        send.call(this, text);
    };
}"""
PAINT = """async ([kinds, rows, size]) => {
    const {Painter} = await import("/page/painter.js");
    const {SceneReader} = await import("/page/scene_reader.js");
    const {loadSprites} = await import("/page/art.js");
    const {scene, ready} = new SceneReader(kinds).read(rows);
    const [sprites] = await Promise.all([loadSprites(), ready]);
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = size;
    new Painter(canvas, sprites).paint(scene, 1);
    return canvas.toDataURL();
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    with LocalStudy(tmp_path_factory.mktemp("home"), DUEL, SETTINGS, browser=True) as served:
        yield served


@contextmanager
def opened(browser, served, query="participant=ann"):
    """Nothing may go wrong in the page, and nothing may be asked of another site."""
    errors, asked = [], []
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(EARS)
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page = context.new_page()
        page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
        page.goto(f"{served.address}/?{query}")
        yield page
    assert errors == []
    assert [url for url in asked if not url.startswith((f"{served.address}/", "data:"))] == []


def go_on_from(page, title, caption="Continue"):
    heading(page, title)
    assert page.locator("main :is(img, b)").count() == 0
    press(page, caption)


def play(page, hands):
    """Again and again until the match is over. A busy machine may have paused it."""
    page.locator('body[data-phase]:not([data-phase="COUNTDOWN"])').wait_for(state="attached")
    deadline = time.monotonic() + PATIENCE
    while (now := page.locator("body").get_attribute("data-phase")) != "OVER":
        assert time.monotonic() < deadline, f"the match is still {now}"
        if now == "PAUSED":
            page.keyboard.press("Escape")
        hands()
    press(page, "Continue")


def stored_actions(served):
    (record,) = served.records()
    replay = served.catalogue.store.replay(record.attempts[-1].match)
    assert replay.result.complete
    assert verify(replay, served.catalogue.game_to_play(served.study)).ok
    own = [each.kind for each in replay.result.seats].index("person")
    return [each.action for each in replay.actions if each.seat == own]


def click_on(page, x, y, view_width):
    box = page.locator("#stage canvas").bounding_box()
    zoom = box["width"] / view_width
    page.mouse.click(box["x"] + x * zoom, box["y"] + y * zoom)


def pass_the_checks(page, rulebook):
    heading(page, "Check your understanding")
    for question in rulebook.filled_in().questions:
        page.locator(f'input[name="{question.id}"]').nth(question.right).check()
    press(page, "Continue")
    for number in range(1, 7):
        press(page, f"Play sound {number} of 6")
        page.locator("main button:enabled", has_text="Left").wait_for()
        press(page, "Left" if page.evaluate("pans.at(-1)") < 0 else "Right")
    go_on_from(page, "Your reaction time", "Start")
    while page.locator(".reaction").count():  # a press that is too soon is tried again
        page.locator(".reaction .lit, main h1").wait_for()
        page.wait_for_timeout(records.SOONEST_MS + 20)
        page.keyboard.press("x" if page.locator("main h1").count() else "Space")
        page.locator(".reaction .lit").wait_for(state="detached")


def test_a_whole_duel_visit_is_stored_as_it_was_played(browser, duel, monkeypatch):
    monkeypatch.delenv("PEIP_SYNTHETIC")  # the browser itself must own up
    monkeypatch.setattr("peip_app.online.step_pages.WAIT_MS", (10, 20))

    def walk_and_shoot():
        page.keyboard.press("d", delay=50)
        page.mouse.click(900, 300, delay=50)

    with opened(browser, duel) as page:
        heading(page, MARKUP)
        press(page, "I agree to take part")
        page.get_by_text("you must agree to each").wait_for()
        consent(page)
        page.get_by_label("Age").fill("34")
        page.keyboard.press("Enter")
        page.get_by_role("radio", name=MARKUP).check()
        go_on_from(page, "A few questions")
        go_on_from(page, "What you will do")
        go_on_from(page, "The rules")
        play(page, walk_and_shoot)  # the tutorial
        pass_the_checks(page, GAME.rulebook(GAME.numbers_type(match_ticks=60)))
        go_on_from(page, "Practice 1 of 1", "Start")
        play(page, walk_and_shoot)
        go_on_from(page, "Match 1 of 1", "Start")
        play(page, walk_and_shoot)
        page.get_by_role("radio", name="5").check()
        go_on_from(page, "About that match")
        page.get_by_label("Anything else").fill(f"{MARKUP} 数据")
        press(page, "Continue")
        heading(page, "Thank you")
        told = page.locator("main").inner_text()
        back = page.get_by_role("link", name="Return to the site").get_attribute("href")

    (record,) = duel.records()
    assert all(each in told for each in (f"Goodbye. {MARKUP}", "C0FFEE", record.participant.code))
    assert back == "https://example.org/?cc=C0FFEE"
    assert record.answers == {"age": 34, "hand": MARKUP, "comments": f"{MARKUP} 数据"}
    assert record.entry(records.after_match(1)).by_question == {"effort": 5}
    assert record.check(records.COMPREHENSION).passed
    assert record.check(records.SOUND_CHECK).rounds == [[True] * 6]  # so left is left
    assert (len(record.trials_ms), record.participant.synthetic) == (1, True)
    assert [each.synthetic for each in record.results.values()] == [True, True]
    assert record.finished(1).quality.window == (1152, 768)
    actions = json.loads(encode(stored_actions(duel)))
    assert {"kind": "move", "direction": "e"} in actions
    assert "bolt" in [each.get("ability") for each in actions]


def every_kind_of_mark():
    """Each fits a square of 120."""
    area, red, grey = (10, 10, 100, 100), (230, 70, 60), (120, 130, 150)
    pixels = bytes([255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0])
    lamp, ground = marks.Lamp(40, 50, 60, (0, 0, 6, 6), bytes([255] * 36)), marks.Box(area, grey)
    terrain = GAME.rules(GAME.start("paint", GAME.numbers_type(), [OPEN.privileges] * 2)).terrain
    return [
        [marks.Sprite("footing-mine-e", 60, 60, scale=2)],
        [marks.Group((tile_map(terrain, 0, WHOLE_MAP),), clip=area)],
        [marks.Box(area, red, 0.6, edge=grey)],
        [marks.Disc(50, 60, 40, red, 0.8)],
        [marks.Dial(60, 60, 40, 12, red, 0.3)],
        [marks.Streak((90, 30), (20, 100), 14, red)],
        [marks.Glow(60, 60, 50, red)],
        [marks.Text("Ag 12\nxy", 10, 60, 40, align="left")],
        [marks.Mono("a|b\nc#d", area, 36, red)],
        [marks.Row((marks.Text("Hi", 0, 0, 30), marks.Box((0, 0, 20, 20), red)), 60, 60, grey)],
        [marks.Image(area, (2, 2), pixels)],
        [marks.Frame(area, (2, 2), pixels)],
        [ground, marks.LightGrid(area, (2, 2), pixels)],
        [ground, marks.Lamplight((0, 0, 120, 120), 20, (lamp,), ((0, (0, 0, 40)), (1, red)))],
        [marks.Haze(area, (2, 2), bytes([0, 90, 160, 255]), red)],
        [marks.Group((marks.Disc(10, 10, 20, red),), 30, 40, 2, clip=area)],
    ]


def test_the_page_paints_every_kind_of_mark_nearly_as_the_desktop_does(browser, duel):
    def blurred(picture):  # so that an edge may be a pixel out
        return np.asarray(picture.convert("RGB").reduce(6), float)

    def on_the_desktop(scene):
        (painter := Offscreen(size)).paint(scene)
        return blurred(Image.frombytes("RGB", size, painter.rgb(size)))

    size, scenes, errors = (120, 120), every_kind_of_mark(), {}
    assert {type(each[-1]) for each in scenes} | {marks.TileMap} == set(get_args(marks.Mark))
    with opened(browser, duel, "withdraw") as page:
        for number, scene in enumerate(scenes):
            rows = SceneWriter(duel.server._services.matches._offer_ground).write(scene)
            png = page.evaluate(PAINT, json.loads(encode([KINDS, rows, size]))).partition(",")[2]
            painted, wanted = (
                blurred(Image.open(io.BytesIO(base64.b64decode(png)))),
                on_the_desktop(scene),
            )
            effect = abs(wanted - on_the_desktop(scene[:-1])).sum()
            errors[number, type(scene[-1]).__name__] = abs(painted - wanted).sum() / effect
    most = {
        "Text": 0.35,
        "Mono": 0.35,
    }  # of the mark's own effect; each side shapes its own letters
    assert {key: share for key, share in errors.items() if not share < most.get(key[1], 0.1)} == {}


def test_keris_is_played_by_mouse_across_a_reload_and_a_second_tab_and_then_erased(browser, home):
    with LocalStudy(home, browser=True) as served, opened(browser, served) as first:
        consent(first)
        press(first, "Start")
        phase(first, "PLAYING")
        first.keyboard.press("g")
        first.keyboard.press("Escape")
        heading(first, "Paused")  # so the key before it has arrived
        assert not first.locator("#stage canvas").is_visible()
        first.reload()
        press(first, "Resume")
        phase(first, "PLAYING")
        header, game = (first.locator(each).bounding_box() for each in ("header", "#stage canvas"))
        assert header["y"] + header["height"] <= game["y"] <= 768 - game["height"]
        (page := first.context.new_page()).goto(first.url)
        heading(first, "This is open in another tab")
        assert not first.get_by_role("button", name="Stop taking part").is_visible()

        page.locator('body[data-phase]:not([data-phase="COUNTDOWN"])').wait_for(state="attached")
        if page.locator('body[data-phase="PAUSED"]').count():
            press(page, "Resume")
        phase(page, "PLAYING")
        page.evaluate(TELLS_OF_SOUND)
        press(page, "Mute")
        assert page.get_by_text("Sound is off").is_visible()
        assert page.evaluate("toldOfSound.at(-1)") is False  # a late first picture tells too
        left, top, width, height = BUTTONS["commit"]
        play(page, lambda: click_on(page, left + width / 2, top + height / 2, WIDTH))
        heading(page, "Thank you")
        (plan,) = json.loads(encode(stored_actions(served)))
        assert plan["gate"]

        code = page.locator("main .code code").last.inner_text()
        page.goto(page.locator("main .code a").get_attribute("href"))
        page.get_by_label("Your code").fill(code)
        press(page, "Erase my data")
        heading(page, "You have withdrawn")
        assert (served.records(), served.catalogue.store.count()) == ([], 0)


def test_a_gymnasium_game_shows_its_picture_and_takes_keys(browser, home):
    pytest.importorskip("gymnasium")
    lake = design("game: 'gym:FrozenLake-v1', rules: {episode_limit: 2}")
    with LocalStudy(home, lake, browser=True) as served, opened(browser, served) as page:
        consent(page)
        press(page, "Start")
        phase(page, "PLAYING")
        shot = Image.open(io.BytesIO(page.locator("#stage canvas").screenshot())).convert("L")
        assert (np.asarray(shot) > 120).mean() > 0.3  # the ice
        play(page, lambda: page.keyboard.press("ArrowRight", delay=50))
        heading(page, "Thank you")
        assert set(stored_actions(served)) == {2}


def test_an_openspiel_game_takes_typed_and_listed_actions(browser, home):
    pytest.importorskip("pyspiel")
    game = design("game: 'openspiel:tic_tac_toe'", scored="{matches: 1, opponent: random}")
    with LocalStudy(home, game, browser=True) as served, opened(browser, served) as page:
        consent(page)
        press(page, "Start")
        phase(page, "PLAYING")
        page.keyboard.type("2,1")
        page.keyboard.press("Enter")
        play(page, lambda: click_on(page, 750, 161, 960))  # the first in the list
        heading(page, "Thank you")
        assert stored_actions(served)[0] == 7


def test_a_wish_to_erase_that_is_made_while_the_server_is_down_is_carried_out(browser, home):
    with LocalStudy(home, browser=True) as served, browser.new_context() as context:
        context.set_default_timeout(1000 * PATIENCE)
        (page := context.new_page()).goto(f"{served.address}/?participant=ann")
        consent(page)
        press(page, "Stop taking part")
        served.kill()
        page.get_by_text("The connection was lost").wait_for()
        press(page, "Stop, and erase my data")
        served.start()
        heading(page, "You have withdrawn")
        assert served.records() == []
