"""Signals as an outside agent sends them: plain JSON, through the action firewall."""

from itertools import pairwise

import pytest

from peip.referee.pacing import APM_WINDOW_SECONDS, WINDOWS_A_MINUTE
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, TILE, WIDTH
from peip_games.duel_teams.rules import TeamNumbers
from support.matches import OPEN, Scripted, limited
from support.outside import raw_agent
from support.team_seats import play_teams

SIGNAL = {"kind": "signal", "sign": "enemy", "x": 640, "y": 320}
NOT_READY = "the next signal is not ready"


def sending(action, at=(0,)):
    return Scripted(lambda seen: action if seen.tick in at else None)


def flood():
    return Scripted(lambda seen: SIGNAL)


def received(agent):
    return [message for seen in agent.delivered for message in seen.signals]


def reasons(agent):
    return [reason for seen in agent.delivered for reason in seen.rejected]


def test_an_outside_agents_signal_reaches_its_partner_and_no_opponent(tmp_path):
    body = f"def turn(tick): say({{'tick': tick, 'action': None if tick else {SIGNAL}}})"
    partner, *opponents = (Scripted() for _ in range(3))
    play_teams([raw_agent(tmp_path, body), partner, *opponents], match_ticks=8)
    (message,) = received(partner)
    assert (message.sign, message.mine) == ("enemy", False)
    assert (message.x // TILE, message.y // TILE) == (640 // TILE, 320 // TILE)
    assert list(map(received, opponents)) == [[], []]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (
            {"sign": "attack"},
            "not an action: Invalid enum value 'attack' - at `$.sign`; "
            "choose from embers, enemy, going, hearth, help",
        ),
        ({"text": "go north"}, "not an action: Object contains unknown field `text`"),
        ({"x": 640.5}, "not an action: Expected `int`, got `float` - at `$.x`"),
        ({"x": WIDTH}, f"the target is off the map, which is {WIDTH} by {HEIGHT}"),
        ({"y": -1}, f"the target is off the map, which is {WIDTH} by {HEIGHT}"),
    ],
    ids=["unknown sign", "words", "fraction", "east of the map", "north of the map"],
)
def test_a_bad_signal_is_rejected_with_its_reason_and_starts_no_cooldown(change, reason):
    sender, partner = (
        Scripted(lambda seen: {0: SIGNAL | change, 2: SIGNAL}.get(seen.tick)),
        Scripted(),
    )
    match = play_teams([sender, partner], match_ticks=8)
    assert (reasons(sender), reasons(partner)) == ([reason], [])
    assert (len(received(partner)), match.tick, match.forfeits) == (1, 8, {})


def test_a_signal_is_rejected_until_the_cooldown_ends_and_a_partner_has_its_own():
    sender, partner = sending(SIGNAL, at=(0, 20, 22)), sending(SIGNAL, at=(4,))
    play_teams([sender, partner], match_ticks=30, signal_cooldown=21)
    assert (reasons(sender), reasons(partner)) == ([NOT_READY], [])
    assert [each.mine for each in received(sender)] == [True, False, True]


@pytest.mark.parametrize(
    ("profile", "told"),
    [
        (OPEN, {NOT_READY}),
        (limited(reaction_limit=250), {NOT_READY, f"fizzled: {NOT_READY}"}),
        (limited(reaction_limit=100, reaction_tail=200), {NOT_READY, f"fizzled: {NOT_READY}"}),
    ],
    ids=["no limit", "delayed", "unevenly delayed"],
)
def test_a_flood_gets_no_more_through_than_the_cooldown_allows(profile, told):
    sender, partner = flood(), Scripted()
    match = play_teams([sender, partner], profile, match_ticks=200, signal_cooldown=60)
    landed = [each.effect for each in match.actions if each.ruling == "passed"]
    assert len(received(partner)) == len(landed) >= 2
    assert min(later - sooner for sooner, later in pairwise(landed)) >= 60
    assert (set(reasons(sender)), match.tick, match.forfeits) == (told, 200, {})


def test_signals_count_toward_the_apm_cap():
    sender, partner, window = flood(), Scripted(), APM_WINDOW_SECONDS * TICK_RATE
    profile = limited(apm_limit=3 * WINDOWS_A_MINUTE)
    match = play_teams([sender, partner], profile, match_ticks=window + 2, signal_cooldown=1)
    assert set(reasons(sender)) == {f"over the APM cap of 3 actions in {APM_WINDOW_SECONDS} s"}
    assert (len(received(partner)), match.forfeits) == (3 + 1, {})


def test_signals_that_the_cooldown_rejects_cost_no_apm():
    sender, ticks = flood(), TeamNumbers().signal_cooldown + 4
    play_teams([sender], limited(apm_limit=2 * WINDOWS_A_MINUTE), match_ticks=ticks)
    assert (set(reasons(sender)), len(received(sender))) == ({NOT_READY}, 2)
