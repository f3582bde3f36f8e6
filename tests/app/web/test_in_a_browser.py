"""The exported Kêr-Is as a stranger meets it, on a phone.

It runs in Chromium. With PEIP_TEST_BROWSER=firefox or webkit, it runs in that.
Python takes seconds to start in a page, so the tests share one where they can.
"""

import json
import os

import msgspec
import pytest

from peip.encoding import encode
from peip_app.views.keris.view import GUARD_SECONDS
from peip_app.web.export import export_site
from peip_app.web.keris.page_game import PageGame, new_game
from peip_app.web.keris.saves import Save
from support.keris import FIRST_FORMAT_SAVE, FORESIGHT, controls_for, play
from support.static_site import StaticSite
from support.tabs import BROWSERS, UPRIGHT

BROWSER = os.environ.get("PEIP_TEST_BROWSER", "chromium")
SCREENS = [(320, 568), UPRIGHT, (667, 331), (844, 340), (820, 1100), (1366, 680)]
only_chromium = pytest.mark.skipif(BROWSER != "chromium", reason="it needs the DevTools protocol")

# What a reader would trip on: small text, small or covered buttons, and anything off the side.
FAULTS_OF_LAYOUT = """(() => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const faults = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const {data, parentElement} = texts.currentNode;
        range.selectNode(texts.currentNode);
        const {width, left, right} = range.getBoundingClientRect();
        if (!data.trim() || !width) continue;
        const size = parseFloat(getComputedStyle(parentElement).fontSize) * visualViewport.scale;
        if (size < 14) faults.push(`small: ${data}`);
        if (left < 0 || right > document.documentElement.clientWidth) faults.push(`cut: ${data}`);
    }
    for (const button of root.querySelectorAll("button")) {
        if (!button.offsetWidth) continue;
        button.scrollIntoView({block: "center"});
        const {x, y, width, height} = button.getBoundingClientRect();
        if (Math.min(width, height) < 44) faults.push(`small: ${button.innerText}`);
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!button.contains(hit)) faults.push(`covered: ${button.innerText}`);
    }
    return faults;
})()"""
COLOURS = """(({width, height}, pen) => new Set(
    new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer)
).size)(document.querySelector("canvas"), document.querySelector("canvas").getContext("2d"))"""

# A gesture glides on after the fingers have gone, and would carry a button from under a tap.
COME_TO_REST = """(async () => {
    for (let still = 0, last = ""; still < 12; ) {
        await new Promise(drawn => realFrame(drawn));
        const now = `${visualViewport.scale} ${visualViewport.pageLeft} ${visualViewport.pageTop}`;
        [still, last] = [now == last ? still + 1 : 0, now];
    }
    return 0;
})()"""

FILL_STORAGE = f"""
    localStorage.clear();
    localStorage["peip-keris"] = {json.dumps(FIRST_FORMAT_SAVE)};
    for (let size = 1 << 22, n = 0; size; n++) {{
        try {{ localStorage[n] = "x".repeat(size) }} catch {{ size >>= 1 }}
    }}
"""
BLOCK_STORAGE_FOR_A_PRESS = """(open => {
    Object.defineProperty(window, "localStorage", {get() { throw Error() }, configurable: true});
    document.querySelector("[data-control=gate]").click();
    Object.defineProperty(window, "localStorage", {value: open});
    return document.querySelector("#notices").textContent;
})(localStorage)"""
UNKEPT = "This game cannot be saved here, so a reload would lose it."


class Player:
    def __init__(self, tab, site):
        self.tab, self.site = tab, site

    def open(self, query=""):
        self.tab.goto(self.site.address + query)
        self._await_game()

    def reload(self):
        self.tab.reload()
        self._await_game()

    def begin(self):
        """Seed 1 from its start. If the page has that seed, it is only told of a save."""
        saved = json.dumps(encode(new_game("1")).decode())
        if self.tab.js("history.state?.seed") != "1":
            self.open("?seed=1")
        self.tab.js(f"(localStorage.clear(), localStorage['peip-keris:1'] = {saved})")
        self.tab.js("dispatchEvent(new Event('storage'))")
        self.tab.resize(*UPRIGHT)
        self.tab.key("n")  # which, with no stranger, only clears the notice of that save

    def data(self, name):
        return self.tab.js(f"document.querySelector('main').dataset.{name}")

    def text(self, selector="main"):
        shown = f"(it => it.offsetWidth ? it.innerText : '')(document.querySelector('{selector}'))"
        return " ".join(self.tab.js(shown).split())

    def is_on(self, name):
        return self.tab.js(f"{_button(name)}.getAttribute('aria-pressed')") == "true"

    def middle_of(self, name):
        return self.tab.js(
            "(it => (it.scrollIntoView({block: 'center'}), (({x, y, width, height}) =>"
            f" [x + width / 2, y + height / 2])(it.getBoundingClientRect())))({_button(name)})"
        )

    def tap(self, *names):
        for name in names:
            self.tab.js("(window.tapped = false, onclick = () => { tapped = true }, 0)")
            place = self.middle_of(name)
            self.tab.js("new Promise(drawn => realFrame(() => drawn(0)))")
            self.tab.tap(*place)
            self.tab.wait_for("tapped")

    def let_pass(self, seconds):
        self.tab.js(f"pass({seconds})")

    def face_the_tide(self, *controls):
        self.tap(*controls, "commit")
        self.let_pass(0.5)
        self.tap("commit")
        self.let_pass(GUARD_SECONDS + 0.2)

    def faults_of_layout(self):
        faults = {}
        for screen in SCREENS:
            self.tab.resize(*screen)
            self.tab.wait_for(f"innerHeight == {screen[1]}")
            faults[screen] = self.tab.js(FAULTS_OF_LAYOUT)
        self.tab.resize(*UPRIGHT)
        self.tab.wait_for(f"innerHeight == {UPRIGHT[1]}")
        return {screen: found for screen, found in faults.items() if found}

    def _await_game(self):
        self.tab.wait_for("document.querySelector('main[data-tick], #trouble:not([hidden])')")
        assert self.text("#trouble") == ""


def _button(name):
    return (
        f"document.querySelector({json.dumps(name if '#' in name else f'[data-control={name}]')})"
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PEIP_HOME", str(tmp_path_factory.mktemp("home")))
        export_site("keris", folder := tmp_path_factory.mktemp("site"))
    with StaticSite(folder) as site:
        yield site


@pytest.fixture(scope="module")
def tab():
    with BROWSERS[BROWSER]() as tab:
        yield tab


@pytest.fixture
def player(tab, site):
    """Nothing may go wrong in the page, and nothing may be asked of another site."""
    (player := Player(tab, site)).begin()
    yield player
    assert tab.js("errors") == []


def test_an_old_save_plays_on_without_some_sounds_and_pictures_or_room_to_keep_it(tab, site):
    """It comes first, since it leaves a page of seed 1 for the others to share."""
    tab.goto("about:blank")
    missing, damaged = ("sound/tap.wav", "art/boat.png"), ("sound/surf.wav", "art/bell-1.png")
    with site.faulty(missing, damaged, FILL_STORAGE):
        (player := Player(tab, site)).open()
        tab.wait_for("document.querySelector('#notices').innerText.includes('pictures')")
        tab.wait_for(f"({_button('gate')}.click(), voices)")  # a sound that did arrive
    assert player.text("#heading") == "Tide 3 of 12"
    player.face_the_tide("quarry_more")
    assert (player.text("#heading"), player.text("#notices")) == ("Tide 4 of 12", UNKEPT)
    assert tab.js("localStorage['peip-keris']") == FIRST_FORMAT_SAVE
    tab.js("localStorage.removeItem(0)")
    player.tap("gate")
    assert player.text("#notices") == ""
    assert tab.js(BLOCK_STORAGE_FOR_A_PRESS) == UNKEPT
    assert tab.js("errors") == []


def test_the_first_screen_has_the_goal_the_climb_and_a_tide_that_can_happen(player):
    first_screen = "document.querySelector('#outlook').getBoundingClientRect().bottom < innerHeight"
    assert player.tab.js(f"(scrollTo(0, 0), {first_screen})")
    assert "survive 12 tides, 16 to 53 ells high" in player.text("#goal")
    assert player.text("#outlook").endswith(
        "Forecast 24 is off: it can miss by up to 6. Surges and forecast both allow 18 to 23."
    )
    assert player.text("#gauges").startswith("Sea 18 to 23")
    player.tab.wait_for(f"(pass(0.01), {COLOURS} > 2000)")


def test_lost_workers_idle_workers_and_the_gate_are_said_before_and_after(player):
    player.tap("quarry_fewer", "quarry_fewer", "gate")
    assert "It shuts after each tide" in player.text("#switches")
    assert "Idle: 2 with no stone, 2 with no job" in player.text("#preview")
    assert "At worst, districts lost: 4, workers lost: 4" in player.text("#preview")
    player.face_the_tide()
    for said in (
        "Districts flooded: 2. Workers lost with them: 2.",
        "Dike workers who stood idle for want of stone: 2.",
        "The gate earned 7 gold, and has shut again.",
    ):
        assert said in player.text("#news")


@pytest.mark.skipif(BROWSER == "webkit", reason="its driver turns a touch into a mouse's click")
def test_a_drag_or_a_pinch_over_a_button_makes_no_move_and_a_tap_does(player):
    player.tap("gate")
    assert (player.is_on("gate"), player.data("tick")) == (True, "0")
    tab, before = player.tab, player.text()
    tab.js("touches.splice(0)")
    for name in "gate", "dike_more", "commit":
        x, y = player.middle_of(name)
        tab.touch([(x - step, y) for step in range(0, 50, 10)])
    x, y = player.middle_of("commit")
    tab.touch(*([(x + way * spread, y) for spread in range(40, 180, 20)] for way in (-1, 1)))
    assert tab.js("touches") == [["touch", True]] * 5
    if BROWSER == "chromium":  # Firefox's touches reach the page, but not its zoom
        tab.wait_for("visualViewport.scale > 1")
        tab.js(COME_TO_REST)
        tab.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
        tab.wait_for("visualViewport.scale == 1")
        tab.js(COME_TO_REST)
    assert (player.text(), player.data("phase")) == (before, "planning")
    assert player.is_on("gate")


def test_text_is_14_px_and_buttons_44_on_every_screen_upright_and_sideways(player):
    player.face_the_tide("gate", "dike_more")
    assert player.text("#stranger")
    assert player.faults_of_layout() == {}
    player.tap("#show-rules")
    assert "A flooded district is lost for good" in player.text("#rules")
    assert player.faults_of_layout() == {}
    player.tap("#rules button")


@pytest.mark.parametrize("by", ["key", "tap"])
def test_a_press_just_after_hurrying_a_tide_does_not_play_the_next(player, by):
    def press_and_wait(seconds):
        player.tab.key(" ") if by == "key" else player.tap("commit")
        player.let_pass(seconds)

    for _ in range(6):
        press_and_wait(0.5)
    assert (player.data("tick"), player.data("phase")) == ("1", "planning")
    player.let_pass(GUARD_SECONDS)
    press_and_wait(0.1)
    assert player.data("tick") == "2"


def test_a_held_key_counts_once_and_space_faces_the_tide_even_after_a_click(player):
    player.tab.key("q", repeats=3)
    assert "Quarry 3" in player.text("#jobs")
    player.tab.click(*player.middle_of("gate"))
    player.tab.key(" ")
    assert player.data("tick") == "1"


@pytest.mark.parametrize(
    ("key", "place", "shares"),
    [
        ("q", "KeyA", "Quarry 3"),  # French
        ("a", "KeyQ", "Quarry 1"),
        ("W", "KeyZ", "Farm 5"),
        ("z", "KeyW", "Farm 4"),
        ("й", "KeyQ", "Quarry 3"),  # Russian, whose keys bear the US letters too
        ("'", "KeyQ", "Quarry 2"),  # Dvorak
    ],
)
def test_a_key_does_what_its_label_says_on_any_keyboard(player, key, place, shares):
    player.tab.key(key, place)
    assert shares in player.text("#jobs")


def test_the_keyboard_keeps_its_place_and_each_change_is_spoken(player):
    def spoken():
        return player.tab.js("document.querySelector('[role=status]#spoken').textContent")

    player.tab.js(f"{_button('quarry_fewer')}.focus()")
    player.tab.key("Tab")
    player.tab.key(" ")
    assert spoken().startswith("Quarry 3, farm 3, dike 3, gate shut. You will have Dike 26")
    assert player.tab.js("document.activeElement.dataset.control") == "quarry_more"
    player.face_the_tide()
    for said in "The dike held", "Tide 2 of 12", "Dry districts 5", "allow 15 to 26", "is warm":
        assert said in spoken()


@only_chromium
def test_a_screen_reader_is_given_the_state_and_named_buttons(player):
    player.tap("gate")
    nodes = player.tab.devtools.send("Accessibility.getFullAXTree")["nodes"]
    tree = {
        (node["role"]["value"], node["name"]["value"]): {
            each["name"]: each["value"].get("value") for each in node["properties"]
        }
        for node in nodes
        if not node["ignored"] and "name" in node
    }
    assert {("heading", "Tide 1 of 12"), ("heading", "Farm 4"), ("term", "Workers")} <= set(tree)
    buttons = {
        name.partition(" Open")[0]: it for (role, name), it in tree.items() if role == "button"
    }
    assert {"More to the quarry", "Fewer to the dike", "Face the tide", "Restart"} <= set(buttons)
    assert buttons["Sea gate: open"]["pressed"] == "true"
    assert tree["status", ""]["live"] == "polite"


def test_mute_silences_it_by_button_or_key(player):
    def sounds():
        player.tab.js("voices = 0")
        player.tap("gate")
        return player.tab.js("voices")

    player.tab.wait_for(f"({_button('gate')}.click(), voices)")  # until that sound has loaded
    player.tap("#mute")
    assert (player.is_on("#mute"), sounds()) == (True, 0)
    player.tab.key("m")
    assert (player.is_on("#mute"), sounds()) == (False, 1)


def test_a_reload_in_mid_game_has_the_same_game_whole(player):
    player.face_the_tide("quarry_more", "gate")
    player.tap("dike_more", "take", "#mute")
    before = player.text()
    player.reload()
    assert (player.text(), player.is_on("take"), player.is_on("#mute")) == (before, True, True)
    player.tap("#mute")


def test_an_older_tab_follows_what_another_has_saved_and_plays_on_from_there(player, site):
    (newer := player.tab.another()).goto(f"{site.address}style.css")  # to spare a start of Python
    ahead = PageGame(msgspec.json.decode(FIRST_FORMAT_SAVE, type=Save), calm=False)
    newer.js(f"localStorage['peip-keris:1'] = {json.dumps(encode(ahead.save()).decode())}")
    newer.close()
    player.tab.wait_for("document.querySelector('main').dataset.tick == 2")
    assert player.data("hash") == ahead.match.state_hash()
    assert "went on in another tab" in player.text("#notices")
    player.face_the_tide()
    assert len(player.tab.js("JSON.parse(localStorage['peip-keris:1']).plans")) == 3


def test_a_win_has_the_desktops_states_outlasts_a_reload_and_gives_way_to_a_new_game(player):
    desktop, hashes = play("solver", FORESIGHT), []
    for controls in controls_for(desktop):
        for control in controls:  # by the page's own clicks, since a touch takes longer
            player.tab.js(f"{_button(control)}.click()")
        player.face_the_tide()
        hashes.append(player.data("hash"))
    assert hashes == [state for _, state in desktop.checkpoints]
    player.let_pass(4)
    assert player.text("#result") == "The city stands Dry districts: 5. Score 17"
    assert player.faults_of_layout() == {}
    ending = player.text()
    player.reload()
    assert player.text() == ending
    player.let_pass(GUARD_SECONDS + 0.2)
    player.tap("commit")
    assert (player.data("tick"), player.tab.js("location.search")) == ("0", "")

    player.face_the_tide()
    player.tap("#restart", "#ask button")
    assert player.data("tick") == "1"
    player.tap("#restart", "#give-up")
    assert (player.data("tick"), player.text("#news")) == ("0", "")


@pytest.mark.parametrize("part", ["painter.js", "pyodide/pyodide.asm.wasm"])
def test_without_a_part_that_it_needs_it_says_so_plainly(tab, site, part):
    with site.faulty(missing=[part]):
        tab.goto(f"{site.address}?broken")
        tab.wait_for("document.querySelector('#trouble').offsetWidth")
    said = Player(tab, site).text("#start")
    assert "could not be loaded" in said
    assert said.endswith("Try again")
    assert not any(word in said for word in ("Loading", "Error", part))
