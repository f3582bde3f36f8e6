"""A game of teams in the window: with a partner, and watched."""

import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from peip.registry import load_game
from peip_app.window.introductions import privilege_notice, teams_notice
from peip_app.window.settings import load_settings
from peip_lab.live.plan import plan_match
from peip_lab.storage.store import Store

GAME = "duel-teams"


def words(widget):
    return [each.text().strip() for each in widget.findChildren(QLabel) if each.isVisible()]


def click(parent, caption):
    next(each for each in parent.findChildren(QPushButton) if each.text() == caption).click()


def start_screen(window):
    window.play_tab.start_screen.game_chosen.emit(load_game(GAME))
    return window.play_tab.start_screen


def test_the_chosen_partner_is_seated_introduced_and_remembered(window, home):
    assert window.play_tab.start_screen.partner is None
    screen = start_screen(window)
    screen.partner.agent.setCurrentText("nobody")
    click(screen, "Play")
    assert ("nobody" in screen.problem.text(), window.settings.partners) == (True, {})

    screen.partner.agent.setCurrentText("idle")
    screen.partner.profile.setCurrentText("human-like-shared-sight")
    for caption in "greedy", "Play":
        click(screen, caption)
    plan = window.play_tab.match_screen.session.plan
    assert words(window.header) == [
        "You + idle (Type 2: told secrets, Human-Like)",
        "vs  2 × greedy (fair, Human-Like)",
    ]
    assert teams_notice(plan) == ("We: You + idle (told secrets)", "They: greedy #2 + greedy #3")
    assert privilege_notice(plan).startswith("Your partner is privileged.")
    window.close()
    assert load_settings(home).partners == {GAME: ("idle", "human-like-shared-sight")}


def test_a_partners_forfeit_is_a_defeat_from_ahead_and_the_lanes_then_open(window, run):
    window.play(plan_match(GAME, "random", None, partner="random"))
    window.panels.limits.details.click()
    screen, apm = window.play_tab.match_screen, window.panels.limits.charts.apm.readout.figures
    match = screen.session.match
    run(screen, lambda: {action.seat for action in match.actions if action.effect} == {1, 2, 3})
    window.panels.refresh_all()
    assert [apm[seat].text() for seat in range(4)] == ["● 0", "● –", "◆ –", "◆ –"]

    match.scores = lambda: [5, 5, -5, -5]
    match.forfeit(1, "it crashed")
    run(screen, screen.result_card.isVisible)
    title, _, details = words(screen.result_card)
    assert title == "Defeat by forfeit"
    assert details.splitlines()[:3] == [
        "We: You + random #1",
        "They: random #2 + random #3",
        "Your partner forfeited, so your team loses, whatever the score.",
    ]
    assert "random #1 forfeited: it crashed" in details
    assert not any("–" in figure.text() for figure in apm.values())
    (result,) = Store().results()
    assert [seat.forfeited for seat in result.seats] == [False, True, False, False]
    assert (result.complete, result.lane_sealed) == (False, True)


def test_a_seal_that_was_asked_for_outlasts_a_match_in_teams(window, run):
    window.play(plan_match(GAME, "random", None, lane_sealed=True, partner="random"))
    window.panels.limits.details.click()
    screen, apm = window.play_tab.match_screen, window.panels.limits.charts.apm.readout.figures
    match = screen.session.match
    run(screen, lambda: match.tick > 0)
    match.forfeit(1, "it crashed")
    run(screen, screen.result_card.isVisible)
    assert [apm[seat].text() for seat in range(4)] == ["● 0", "● –", "◆ –", "◆ –"]


@pytest.mark.parametrize(("opponent", "for_good"), [("guest", True), ("idle", False)])
def test_a_guest_seals_the_lanes_for_good_and_a_team_only_in_play(opponent, for_good):
    plan = plan_match(GAME, opponent, None, partner="idle")
    assert (plan.lane_sealed, plan.sealed_in_play) == (for_good, True)


@pytest.mark.parametrize(("game", "offered"), [(GAME, True), ("duel", False)])
def test_partners_can_be_watched_only_in_a_game_of_teams(window, game, offered):
    form = window.open_tab("watch").form
    form.game.setCurrentText(game)
    assert [form.partner.isVisible(), form.rivals_partner.isVisible()] == [offered] * 2


def test_four_agents_are_watched_and_scored_by_team(window, run):
    tab = window.open_tab("watch")
    form = tab.form
    form.game.setCurrentText(GAME)
    boxes = form.agent, form.partner, form.rival, form.rivals_partner
    for box, name in zip(boxes, ("scout", "idle", "greedy", "random"), strict=True):
        box.setCurrentText(name)
    tab.start.click()
    match = tab.live.sessions[0].match
    run(tab.live, lambda: match.tick > 10)
    assert tab.live.pictures[0].caption == "scout (Human-Like) + idle vs greedy + random"
    window.panels.limits.details.click()
    assert words(window.panels.limits.charts.legend) == [
        "● scout",
        "● idle",
        "◆ greedy",
        "◆ random",
    ]
    match.forfeit(3, "it crashed")
    run(tab.live, tab.card.isVisible)
    scores = words(tab.card)[0].splitlines()
    assert scores[1:] == ["scout + idle: +0", "greedy + random: Defeat by forfeit"]
