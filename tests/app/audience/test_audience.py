import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QLabel

from guessing import Guessing
from peip.chance import Seed
from peip.errors import BadInput
from peip.lineup import Entry, Lineup
from peip.profiles.loading import load_profile
from peip.records.verification import verify
from peip.referee.live import LiveDriver
from peip.referee.player import PERSON
from peip.referee.terms import Terms
from peip.registry import load_game
from peip.scene import Sprite
from peip.view import Overlay, Press
from peip_app.audience import match_chooser, presentation
from peip_app.audience.commentary import NO_MATCH
from peip_app.views.duel.narrator import DuelNarrator
from peip_app.watch import blind
from peip_lab.live.plan import GUEST, Plan, person_entry, plan_match
from peip_lab.live.purposes import BLIND, PLAY, STUDY, WATCH
from peip_lab.live.session import Phase, Session
from peip_lab.scores.human_scale import OwnScale, Placing, own_scale
from peip_lab.storage.store import Store

SHORT = {"match_ticks": "300"}


def duel(opponent="scout", profile=None, rules=None):
    return plan_match("duel", opponent, profile, "1", rules)


def watched(*profiles, agent="scout", purpose=WATCH):
    rival = Entry("scout", load_profile("human-like"))
    lineups = (Lineup(load_game("duel"), [Entry(agent, load_profile(p)), rival]) for p in profiles)
    return [Plan.of(lineup, purpose, Seed.of("1")) for lineup in lineups]


def watch(hall, plans):
    hall.screen = hall.main.open_tab("watch").live
    hall.screen.begin(plans)
    return hall.run(4)


def duelists(view):
    """The owner of each that it draws in the world."""
    sprites = (mark for mark in view.scene(0, Overlay()) if isinstance(mark, Sprite))
    return {s.name.split("-")[1] for s in sprites if s.name.startswith("duelist") and s.scale == 1}


def test_the_hall_sees_the_truth_between_each_seats_view_and_the_volunteer_only_their_own(hall):
    hall.open().play(duel("tactician")).run(8).settle()
    truth, volunteer, agent = (duelists(each.view) for each in hall.window.pictures)
    assert (truth, volunteer, agent) == ({"mine", "theirs"}, {"mine"}, {"theirs"})
    assert duelists(hall.screen.view) == {"mine"}
    assert hall.window.pictures[0].overlay.thought.belief["position"]
    assert hall.window.geometry() == hall.projector
    assert hall.window.withheld.content.lines[0].text == "where the opponent is"
    assert hall.run(30).settle().window.headline.text() == (
        "tactician is not told where the opponent is"
    )


@pytest.mark.parametrize("others", [[], [QRect(0, 0, 1920, 1080)]])
def test_with_one_screen_or_mirrored_ones_a_person_is_never_shown_the_truth(hall, others):
    hall.screens = [hall.laptop, *others]
    hall.open()
    assert hall.window.isVisible()
    hall.play(duel()).run(4)
    assert (hall.window.isVisible(), hall.screen.session.had_audience) == (False, False)
    assert "hidden while a person plays" in hall.main.audience.notice.text()


def test_a_guest_counts_as_a_person_and_agents_alone_need_no_second_screen(hall):
    hall.screens = [hall.laptop]
    assert watch(hall.open(), watched("human-like")).shows_truth
    guest = Lineup(load_game("duel"), [person_entry(GUEST), Entry("idle", load_profile("oracle"))])
    assert not watch(hall, [Plan.of(guest, PLAY)]).shows_truth
    hall.screens.append(hall.projector)
    assert [strip.content.name for strip in hall.run(14).window.strips] == ["Guest", "idle"]


def test_unplugged_it_hides_and_says_so_and_it_returns_to_a_screen_of_another_size(hall):
    assert hall.open().play(duel()).shows_truth
    hall.screens = [hall.laptop]
    assert not hall.run(1).window.isVisible()
    assert "The second screen has gone" in hall.main.audience.notice.text()
    hall.screens.append(other := QRect(1400, 0, 800, 600))
    assert hall.run(14).shows_truth
    assert (hall.window.geometry(), hall.main.audience.notice.isVisible()) == (other, False)
    assert hall.screen.session.phase is Phase.PLAYING


@pytest.mark.parametrize("moved", ["audience", "player"])
def test_the_truth_goes_before_the_next_frame_when_the_windows_meet(hall, moved):
    hall.open().play(duel())
    if moved == "audience":
        hall.window.move(1390, 0)
    else:
        hall.main.move(hall.projector.topLeft())
    assert hall.window.pictures == []


@pytest.mark.parametrize(("shown", "purpose", "counted"), [(0, "play", 1), (1, "exhibition", 0)])
def test_a_moment_before_an_audience_keeps_a_match_off_the_scale(
    hall, monkeypatch, shown, purpose, counted
):
    monkeypatch.delenv("PEIP_SYNTHETIC")  # in this test's own data folder
    hall.play(duel())
    if shown:
        hall.open().main.header.audience.click()
    hall.screen.session.match.acting = ()
    hall.run(2)
    (result,) = Store().results()
    assert (result.purpose, len(own_scale(Store(), load_game("duel")).scores)) == (purpose, counted)
    card = " ".join(label.text() for label in hall.screen.result_card.findChildren(QLabel))
    assert ("An audience saw the truth" in card) == bool(shown)


def test_being_watched_changes_nothing_in_a_match_and_its_replay_verifies(hall):
    hall.play(duel(rules=SHORT)).run(60)
    hall.open().play(duel(rules=SHORT)).run(60).settle()
    assert hall.window.headline.text() in ("scout wins", "It is a draw")
    shown, unseen = Store().results()
    assert (shown.state_hash, shown.complete) == (unseen.state_hash, True)
    assert verify(Store().replay(shown.id)).mismatch is None


def test_a_game_that_was_shown_and_put_aside_is_still_an_exhibition_when_it_is_taken_up(hall):
    plan = plan_match("keris", None, None, "1")
    hall.play(plan).screen.view.handle(Press("commit"))
    hall.run(40).open().settle()
    tide = hall.screen.session.match.world.tides[1].height
    assert hall.run(60).window.caption.text().startswith(f"The answer is {tide} ells.")
    hall.main.play_tab.enter()
    assert not hall.run(1).shows_truth  # its future is still a secret
    hall.main.header.audience.click()
    hall.play(plan).screen.session.give_up(0)
    assert [(each.purpose, each.ticks) for each in Store().results()] == [("exhibition", 1)]


def test_a_studys_match_is_never_shown_and_nor_is_anything_during_a_visit(hall):
    hall.open().play(replace(duel(), purpose=STUDY))
    assert (hall.window.isVisible(), hall.window.pictures) == (False, [])
    with pytest.raises(BadInput, match="no audience"):
        hall.screen.session.admit_audience()
    hall.main.play_tab.enter()
    assert hall.run(1).window.isVisible()
    hall.main.hide()
    assert not hall.run(1).window.isVisible()


@pytest.mark.parametrize(("purpose", "alike"), [(BLIND, True), (WATCH, False)])
def test_a_blind_round_looks_the_same_whether_or_not_it_is_an_oracles(hall, purpose, alike):
    hall.open()
    fair, oracle = (
        watch(hall, watched(profile, agent="idle", purpose=purpose)).run(8).grab()
        for profile in ("human-like", "human-like-oracle")
    )
    assert (fair == oracle) is alike


@pytest.mark.parametrize(("purpose", "shown"), [(BLIND, False), (WATCH, True)])
def test_a_blind_round_shows_nothing_of_an_agents_mind(hall, purpose, shown):
    watch(hall.open(), watched("human-like", agent="tactician", purpose=purpose)).run(4)
    assert hall.screen.sessions[0].match.thought_logs[0].latest.belief
    assert (hall.window.pictures[0].overlay != Overlay()) is shown


def blind_round(hall, monkeypatch, way):
    """To its end."""
    monkeypatch.setattr(blind, "ROUND_SECONDS", 0.5)
    tab = hall.main.open_tab("watch")
    getattr(tab, f"{way}_blind")()
    hall.screen = tab.live if way == "watch" else hall.main.play_tab.match_screen
    session = hall.screen.sessions[0] if way == "watch" else hall.screen.session
    hall.run(1).run(1, 3)
    while session.phase is not Phase.OVER:
        hall.run(1)
    return tab


def test_the_hall_gets_the_ballot_and_the_answer_and_then_the_round_is_gone(hall, monkeypatch):
    tab, vote = blind_round(hall.open(), monkeypatch, "watch"), hall.window.vote
    hall.screen = hall.main.play_tab.match_screen
    hall.clock.now += match_chooser.BETWEEN_MATCHES_SECONDS + 1
    hall.main.audience.presentation.frame()
    assert (vote.ballot.isVisible(), vote.geometry()) == (True, hall.window.rect())
    assert (vote.answer.title.text(), hall.window.pictures) == ("", [])
    tab.vote.ballot.choices[1].click()
    assert vote.answer.isVisible()
    assert vote.answer.title.text() == ("It was told" if tab.blind.oracle else "It worked it out")
    hall.main.open_tab("play")
    assert (vote.isVisible(), hall.window.headline.text()) == (False, NO_MATCH.headline)


def test_a_blind_round_that_is_left_before_its_vote_leaves_the_hall(hall, monkeypatch):
    blind_round(hall.open(), monkeypatch, "play")
    assert hall.run(14, 0).shows_truth
    hall.main.open_tab("watch")
    hall.main.audience.presentation.frame()
    assert (hall.shows_truth, hall.window.headline.text()) == (False, NO_MATCH.headline)


@pytest.mark.parametrize(("purpose", "stored"), [(BLIND, 0), (PLAY, 1)])
def test_no_session_stores_a_blind_round_not_even_a_guests(purpose, stored):
    idle = Entry("idle", load_profile("oracle"))
    plan = Plan.of(Lineup(load_game("duel"), [person_entry(GUEST), idle]), purpose)
    (session := Session(plan, Store())).match.forfeit(0, "left the match")
    session.close()
    assert (bool(session.conclusion.replay), Store().count()) == (True, stored)


def test_the_scale_follows_the_agent_that_the_headline_is_about(hall, monkeypatch):
    placings = [Placing("scout", "human-like", 1, (0, 2), 20)]
    scale = OwnScale("scout", [], 0, 0, placings, [], people=[-4, 0, 3])
    monkeypatch.setattr(presentation, "own_scale", lambda store, game: scale)
    watch(hall.open(), watched("human-like"))
    assert hall.window.scale.content.agent_score == 1
    hall.screen.sessions[0].match.change(Terms(250, 264, fog=0, seat=1))
    assert hall.run(2).settle().window.scale.content.agent_score is None


def test_a_control_that_was_saved_on_f8_has_the_key_in_play(hall, qtbot):
    hall.main.activateWindow()
    qtbot.waitUntil(hall.main.isActiveWindow)
    hall.main.settings.rebound["keris"] = {"commit": ["F8"]}
    hall.play(plan_match("keris", None, None, "1"))
    qtbot.keyClick(hall.screen, Qt.Key.Key_F8)
    assert hall.run(2).screen.session.match.tick == 1


def test_a_privilege_is_put_in_plain_words_and_a_slider_moves_the_limits(hall):
    watch(hall.open(), watched("human-like")).screen.sessions[0].match.change(Terms(600, 60, 0))
    figures = hall.run(2).settle().window.strips[0].content
    assert (figures.reaction_floor, figures.apm_cap) == (600, 60)
    assert figures.note == "Privileged: sees through fog"
    assert hall.window.headline.text() == "The engine is helping scout"


def test_agents_that_are_slow_to_start_are_waited_for(hall, monkeypatch):
    monkeypatch.setattr(LiveDriver, "ready", lambda driver: False)
    watch(hall.open(), watched("human-like", agent="idle"))
    assert hall.window.headline.text() == "Waiting for idle, scout…"


def test_both_modes_are_shown_side_by_side(hall):
    watch(hall.open(), watched("human-like", "open-cognition"))
    assert [strip.content.apm_cap for strip in hall.window.strips] == [264, None]
    assert len(hall.window.pictures) == 2


def test_in_teams_the_hall_has_every_seat_while_the_volunteers_lanes_stay_sealed(hall):
    hall.open().play(plan_match("duel-teams", "random", None, partner="random")).settle()
    assert [duelists(each.view) >= {"partner"} for each in hall.window.pictures[3:]] == [False] * 2
    assert all(strip.content.apm for strip in hall.window.strips[1:])
    hall.main.panels.refresh_all()
    assert [each.content.apm for each in hall.main.panels.limits.seats.values()] == [0, *[None] * 3]


def test_a_game_with_only_the_plain_view_is_shown(hall):
    game, fair = Guessing(), load_profile("open-cognition")
    lineup = Lineup.around(game, 0, person_entry(PERSON), Entry("random", fair))
    session = Session(Plan.of(lineup, PLAY), None)
    hall.open().main.audience.follow([session])
    assert [bool(each.view.scene(0, Overlay())) for each in hall.run(2).window.pictures] == [
        True
    ] * (1 + game.seats)


def test_a_crash_is_told_and_then_two_agents_play_until_the_next_match(hall):
    hall.open().play(duel()).screen.session.match.forfeit(1, "it raised ValueError")
    window = hall.run(2).settle().window
    assert (window.headline.text(), window.caption.text()) == (
        "scout has stopped",
        "It loses by forfeit: it raised ValueError",
    )
    hall.run(1, match_chooser.BETWEEN_MATCHES_SECONDS).run(4)
    assert [strip.content.name for strip in window.strips] == ["tactician", "scout"]
    assert hall.play(duel()).window.strips[0].content.name == "Volunteer"
    assert len(Store().results()) == 1


def test_an_ending_that_it_missed_is_still_told_and_spoils_no_match(hall):
    hall.play(duel()).screen.session.match.forfeit(1, "it could not start")
    assert hall.run(2).open().window.headline.text() == "scout has stopped"
    assert Store().results()[0].purpose == "play"


def test_a_volunteer_who_walks_away_is_missed_and_can_come_back(hall):
    window = hall.open().play(duel("idle")).run(125).settle().window
    assert window.headline.text() == "Volunteer has stopped playing"
    hall.screen.toggle_pause()
    hall.run(1, match_chooser.ABANDONED_SECONDS + 1)
    assert window.headline.text() == "The player has stepped away"
    hall.screen.toggle_pause()
    assert hall.run(1).window.strips[0].content.name == "Volunteer"


def test_a_truth_that_fails_is_told_and_the_match_goes_on(hall, monkeypatch):
    hall.open().play(duel())
    monkeypatch.setattr(DuelNarrator, "truth", lambda *_: 1 / 0)
    assert "cannot be drawn" in hall.run(2).settle().window.headline.text()
    assert hall.screen.session.phase is Phase.PLAYING


@pytest.mark.parametrize(
    ("size", "percent"), [((1920, 1080), 120), ((1024, 768), 120), ((2560, 1080), 80)]
)
def test_at_any_shape_and_text_size_no_part_is_off_the_screen_or_over_another(hall, size, percent):
    hall.screens[1], hall.main.settings.audience_text_size = QRect(2000, 0, *size), percent
    window = hall.open().play(plan_match("duel-teams", "idle", "oracle", partner="idle")).window
    parts = [
        each.geometry().adjusted(1, 1, -1, -1)
        for each in window.children()
        if each.isWidgetType() and each.isVisible()
    ]
    assert len(window.strips) == 4
    assert all(window.rect().contains(part) for part in parts)
    assert not any(one.intersects(other) for n, one in enumerate(parts) for other in parts[:n])
