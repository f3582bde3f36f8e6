"""Guests come through a real socket, to the Play tab and to the Watch tab."""

import socket
import subprocess
import sys
import threading
from urllib.parse import urlsplit

import pytest
import segno
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

from peip.errors import BadInput
from peip.records.verification import verify
from peip.scene import Sprite
from peip_app.online import MISSING_EXTRA, connection, extra, site_thread
from peip_app.window import address_box, inviter
from peip_app.window.link_box import LinkBox, qr_code
from peip_lab.live.plan import plan_match
from peip_lab.live.session import Phase
from peip_lab.storage.store import Store
from support.browsers import Browsers


class NoArtist:
    """These guests ask for no pictures, which would take a process seconds to make."""

    async def run(self, job, *arguments):
        return {}

    def close(self):
        pass


@pytest.fixture
def browsers(window, clock, monkeypatch):
    monkeypatch.setattr(site_thread, "HelperProcess", NoArtist)
    monkeypatch.setattr(address_box, "network_addresses", dict)
    for limit in "SILENT_SECONDS", "DEAD_SECONDS":  # no ping is answered while the window paints
        monkeypatch.setattr(connection, limit, 600)
    browsers = Browsers()
    browsers.each_turn = lambda: setattr(clock, "now", clock.now + 1 / 8)
    yield browsers
    browsers.close()
    window.close()
    for thread in threading.enumerate():
        if thread.name == "site":
            thread.join(10)
            assert not thread.is_alive()


def click(parent, caption):
    next(each for each in parent.findChildren(QPushButton) if each.text() == caption).click()


def words(widget):
    return "\n".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def make_links(tab):
    tab.inviter.dialog.invite.click()
    return [box.field.text() for box in tab.inviter.dialog.findChildren(LinkBox)]


def invite(window):
    window.play(plan_match("duel", "guest", None, rules={"match_ticks": "36000"}))
    return make_links(window.play_tab)[0]


def under_way(window, browsers, guest):
    """A dialog that closes may take the focus with it, and so pause the match."""
    screen = window.play_tab.match_screen
    browsers.until(lambda: screen.session and not screen.session.absent)
    browsers.until(lambda: screen.session.resume() or screen.session.phase is Phase.PLAYING)
    browsers.until(lambda: guest.script.phase == "PLAYING")
    return screen.session


def test_a_guests_keys_work_their_own_seat_and_a_rematch_needs_no_new_link(window, browsers):
    guest = browsers.open(invite(window))
    session = under_way(window, browsers, guest)
    guest.send("Key", name="A", down=True)
    browsers.until(lambda: session.match.actions)
    assert {action.seat for action in session.match.actions} == {1}
    session.match.forfeit(0, "left the match")
    card = window.play_tab.match_screen.result_card
    browsers.until(lambda: guest.title == "Victory by forfeit" and card.isEnabled())
    assert "Defeat by forfeit" in words(card)
    (result,) = Store().results()
    assert [seat.player for seat in result.seats] == ["person", "guest"]
    assert verify(Store().replay(result.id)).ok
    click(card, "Rematch")
    assert window.play_tab.inviter.dialog is None
    assert under_way(window, browsers, guest).match.seed != session.match.seed


def test_the_panels_show_nothing_of_what_a_guest_does(window, browsers, monkeypatch):
    followed = []
    monkeypatch.setattr(window.panels, "follow", lambda match, lanes, _: followed.extend(lanes))
    under_way(window, browsers, browsers.open(invite(window)))
    assert [(lane.name, lane.sealed) for lane in followed] == [("You", False), ("Guest", True)]


def test_the_match_waits_at_its_tick_while_a_guest_reloads(window, browsers):
    guest = browsers.open(link := invite(window))
    session = under_way(window, browsers, guest)
    guest.close()
    browsers.until(lambda: session.absent)
    tick, card = session.match.tick, window.play_tab.match_screen.pause_card
    browsers.until(lambda: "Waiting for the guest…" in words(card))
    click(card, "Resume")
    again = browsers.open(link, guest.script.key)
    browsers.until(lambda: again.script.phase == "PAUSED" and not session.absent)
    assert session.match.tick == tick
    assert under_way(window, browsers, again) is session


def test_a_guest_who_has_gone_forfeits_only_when_the_host_says_so(
    window, browsers, monkeypatch, qtbot
):
    monkeypatch.setattr(inviter, "RELOAD_SECONDS", 0)
    guest = browsers.open(link := invite(window))
    under_way(window, browsers, guest)
    guest.close()
    dialog = browsers.until(lambda: window.play_tab.inviter.dialog)
    assert dialog.findChild(LinkBox).field.text() == link
    for key in Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Space:  # meant for the game
        qtbot.keyClick(dialog.focusWidget(), key)
    assert dialog.isVisible()
    dialog.leave.click()
    (result,) = browsers.until(Store().results)
    assert [seat.forfeited for seat in result.seats] == [False, True]


@pytest.mark.parametrize("host_leaves", [False, True])
def test_a_guest_is_a_partner_and_their_going_is_the_teams_defeat(
    window, browsers, monkeypatch, host_leaves
):
    monkeypatch.setattr(inviter, "RELOAD_SECONDS", 0)
    window.play(plan_match("duel-teams", "idle", None, partner="guest"))
    (link,) = make_links(tab := window.play_tab)
    browsers.until(lambda: "Your partner · Waiting for the guest…" in words(tab.inviter.dialog))
    under_way(window, browsers, guest := browsers.open(link))
    guest.close()
    dialog = browsers.until(lambda: tab.inviter.dialog)
    tab.enter() if host_leaves else dialog.leave.click()
    (result,) = browsers.until(Store().results)
    own = "left the match" if host_leaves else None
    assert [seat.reason for seat in result.seats] == [own, "disconnected", None, None]
    assert "Defeat by forfeit" in [each.text() for each in tab.findChildren(QLabel)]


def test_a_wrong_link_and_a_second_browser_get_no_seat(window, browsers):
    wrong = browsers.open((link := invite(window))[:-1])
    assert browsers.until(lambda: wrong.title) == "This link leads to no seat"
    assert window.play_tab.match_screen.session is None
    session = under_way(window, browsers, browsers.open(link))
    second = browsers.open(link)
    assert browsers.until(lambda: second.title) == "This seat is taken"
    assert not session.absent


def test_leaving_tells_the_guest_and_closes_the_port(window, browsers):
    guest = browsers.open(link := invite(window))
    under_way(window, browsers, guest)
    window.play_tab.enter()
    browsers.until(lambda: guest.title == "The invitation is over")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(link).port))


def test_the_start_screen_invites_and_nothing_listens_until_the_link_is_made(window, browsers):
    for caption in "Guest", "Invite a person":
        click(window.play_tab.start_screen, caption)
    tab = window.play_tab
    assert tab.inviter.invitation is None
    assert "to react" not in words(tab.start_screen)
    tab.inviter.dialog.leave.click()
    assert (tab.inviter.dialog, tab.start_screen.isVisible()) == (None, True)


def watch(window, game, agent, rival=None):
    tab = window.open_tab("watch")
    tab.form.game.setCurrentText(game)
    tab.form.agent.setCurrentText(agent)
    tab.form.rival.setCurrentText(rival or "")
    tab.start.click()
    return tab


def test_an_agent_meets_a_guest_on_the_watch_tab_with_the_panels_open(window, browsers):
    tab = watch(window, "duel", "scout", "Guest (invite a person)")
    browsers.open(*make_links(tab))
    browsers.until(lambda: tab.live.sessions and tab.live.sessions[0].match.tick > 60)
    assert tab.live.pictures[0].caption == "scout (Human-Like) vs Guest"
    assert window.panels.firewall.isVisible()
    tab.live.sessions[0].match.forfeit(1, "left the match")
    browsers.until(tab.card.isVisible)
    assert "Guest forfeited: left the match" in words(tab.card)


def seen_on(tab):
    """The figures that its picture draws."""
    picture = tab.live.pictures[0]
    scene = picture.view.scene(picture.tick, picture.overlay) if picture.view else ()
    drawn = (mark.name for mark in scene if isinstance(mark, Sprite) and mark.scale == 1)
    return [name for name in drawn if name.startswith("duelist-")]


def test_the_host_is_shown_only_what_the_guest_sees_until_they_ask_for_the_truth(
    window, browsers, monkeypatch
):
    lanes, heard = {}, []
    tab = watch(window, "duel", "tactician", "guest")

    def follow(match, followed, alerts):
        lanes.update((lane.name, lane.sealed) for lane in followed)

    monkeypatch.setattr(window.panels, "follow", follow)
    monkeypatch.setattr(tab.speaker, "play", heard.extend)
    browsers.open(*make_links(tab))
    browsers.until(lambda: tab.live.sessions and tab.live.sessions[0].match.tick > 10)
    (session,), picture = tab.live.sessions, tab.live.pictures[0]
    assert session.match.thought_logs[0].latest.belief
    assert (len(seen_on(tab)), picture.overlay.thought, heard) == (1, None, [])
    assert lanes == {"tactician": True, "Guest": False}
    assert "only what they see" in words(tab)
    assert not session.had_audience

    tab.truth.click()
    tab.live.frame()
    assert len(seen_on(tab)) == 2
    assert picture.overlay.thought.belief
    assert lanes == {"tactician": False, "Guest": False}
    tab.truth.click()
    tab.live.frame()
    assert (len(seen_on(tab)), lanes["tactician"]) == (1, True)
    tab.truth.click()
    session.match.forfeit(1, "left the match")
    assert [result.purpose for result in browsers.until(Store().results)] == ["exhibition"]
    tab.enter()
    assert not tab.live.shows_truth_to_guests


def test_two_guests_begin_when_both_are_here_and_are_told_apart(window, browsers):
    tab = watch(window, "duel", "guest", "guest")
    one, other = make_links(tab)
    first = browsers.open(one)
    browsers.until(lambda: first.title == "You have a seat")
    assert not tab.live.sessions
    second = browsers.open(other)
    browsers.until(lambda: second.script.phase == "PLAYING")
    assert "Guest #0 vs Guest #1" in words(tab)
    assert (seen_on(tab), window.panels.firewall.isVisible()) == ([], False)
    assert "no one's view" in words(tab)
    tab.live.sessions[0].match.forfeit(1, "left the match")
    browsers.until(lambda: first.title and second.title and tab.card.isVisible())
    assert (first.title, second.title) == ("Victory by forfeit", "Defeat by forfeit")
    assert "Guest #1 forfeited" in words(tab.card)
    assert not tab._no_view.isVisible()
    assert [result.purpose for result in Store().results()] == ["play"]


def test_a_guests_game_of_keris_is_not_kept_for_the_host_to_go_on_with(window, browsers, home):
    tab = watch(window, "keris", "guest")
    guest = browsers.open(*make_links(tab))
    browsers.until(lambda: guest.script.phase == "PLAYING")
    (session,) = tab.live.sessions
    guest.send("Key", name="Space", down=True)
    browsers.until(lambda: session.match.tick)
    assert not session.can_wait
    assert tab.live.pictures[0].view is session.people[0].view  # and not one that knows the tides


def test_in_a_game_of_three_each_guest_has_a_link_and_knows_the_host_from_the_other(
    install_here, window, browsers
):
    install_here()
    window.play(plan_match("guessing", "guest", None))
    assert window.play_tab.game.name == "guessing"
    first, _ = map(browsers.open, make_links(window.play_tab))
    under_way(window, browsers, first).match.forfeit(0, "left the match")
    told = browsers.until(lambda: first.said[-1].get("card") and first.said[-1]["text"])
    assert [line.partition(":")[0] for line in told.splitlines()[:3]] == ["Host", "You", "Guest"]


def test_a_guest_plays_one_match_at_a_time(window):
    tab = window.open_tab("watch")
    tab.form.mode.setCurrentIndex(tab.form.mode.count() - 1)
    tab.form.rival.setCurrentText("guest")
    tab.start.click()
    assert "one match at a time" in tab.form.problem.text()


def test_a_guest_takes_no_agents_profile():
    with pytest.raises(BadInput, match="a guest is a person"):
        plan_match("duel", "guest", "human-like")


def test_the_qr_code_has_the_links_modules_at_one_whole_size(qapp):
    link = "http://127.0.0.1:40000/?seat=abcdefghijklmnop"
    rows = [[bool(dark) for dark in row] for row in segno.make_qr(link, error="m").matrix_iter()]
    image = qr_code(link, 300).pixmap().toImage()
    side, left_over = divmod(image.width(), len(rows))
    places = range(0, image.width(), side)
    assert [[image.pixelColor(x, y).black() == 255 for x in places] for y in places] == rows
    assert left_over == 0


def test_without_the_extra_an_invitation_says_what_to_install(window, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    window.play(plan_match("duel", "guest", None))
    assert window.play_tab.start_screen.problem.text() == MISSING_EXTRA


def test_no_tab_needs_the_extra_to_be_imported():
    program = (
        "import sys; sys.modules.update(aiohttp=None, segno=None, yarl=None)\n"
        "import peip_app.window.launch, peip_app.watch.tab, peip_app.study.tab"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
