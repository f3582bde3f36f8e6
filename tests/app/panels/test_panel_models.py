from peip.referee.player import Answer
from peip.registry import load_game
from peip_app.panels.firewall_model import FirewallLog, _describe
from peip_app.panels.lanes import lanes_for
from peip_app.panels.limits_model import Pacing
from peip_games.duel.rules import Cast, Move
from peip_games.duel_teams.rules import Signal
from peip_games.keris.rules import Plan
from support.matches import OPEN, ORACLE, limited, seat

PACED = limited(reaction_limit=250, apm_limit=36)


def played(script, ticks, opponent=PACED, match_ticks=7200):
    """`script` maps a seat and a tick to its action."""
    match, _ = seat(["idle", "scout"], [OPEN, opponent], match_ticks=match_ticks)
    return step_through(match, script, ticks)


def step_through(match, script, ticks):
    for _ in range(ticks):
        for index in match.due():
            tick = match.observe(index).tick
            match.submit(index, Answer(tick, script.get((index, tick))))
        match.step()
    return match


def rows(match, sealed=False):
    log = FirewallLog(match, lanes_for(match, 0, sealed))
    log.catch_up()
    return [(row.time, row.lane.name, row.ruling, row.why) for row in log.rows]


BUSY = {
    (0, 0): Cast("ward", 99, 88),
    (1, 0): Cast("blink", 777, 333),
    (1, 20): Cast("blink", 777, 333),
    (1, 22): Move("n"),
    (1, 24): Move("s"),
    (1, 26): Move("e"),
}


def test_the_log_says_what_passed_was_withheld_delayed_or_rejected_and_why():
    assert set(rows(played(BUSY, 62))) >= {
        ("0:00.0", "You", "passed", "cast ward 99 88: legal, within limits"),
        ("0:00.0", "scout", "withheld", "whatever fog or brush hides, and snares"),
        ("0:00.0", "scout", "delayed", "an action: 250 ms, for reaction"),
        ("0:00.3", "scout", "rejected", "an action: the rules do not allow it now"),
        ("0:00.4", "scout", "rejected", "an action: over the APM cap"),
        ("0:01.0", "You", "passed", "30 observations through the allow-list"),
    }


def test_the_opponents_lane_shows_no_content_until_the_match_ends():
    def text(match):
        return " ".join(why for _, name, _, why in rows(match) if name == "scout")

    assert not any(word in text(played(BUSY, 60)) for word in ("blink", "777", "move", "cast"))
    assert "cast blink 777 333: blink is not ready" in text(played(BUSY, 60, match_ticks=60))


def test_a_sealed_lane_shows_nothing_that_the_opponent_did():
    assert rows(played(BUSY, 90), sealed=True) == rows(
        played({(0, 0): BUSY[0, 0]}, 90), sealed=True
    )


def test_in_a_team_the_panels_show_nothing_that_another_seat_did_until_the_match_ends():
    def match_of(script):
        match, _ = seat(["idle"] * 4, [OPEN, *[PACED] * 3], game=load_game("duel-teams"))
        return step_through(match, script, 190)

    def pace(match):
        (pacing := Pacing(match, lanes_for(match, 0), [])).catch_up()
        return [(pacing.apm(lane, 1.5), pacing.reactions_ms(lane)) for lane in pacing.lanes]

    quiet = match_of({})
    busy = match_of({(1, 0): Move("n"), (2, 0): Signal("hearth", 77, 33), (3, 2): "nonsense"})
    assert (rows(busy), pace(busy)) == (rows(quiet), pace(quiet))
    assert {name for time, name, *_ in rows(busy) if time > "0:00.0"} == {
        "● You",
        "● idle #1",
        "◆ idle #2",
        "◆ idle #3",
    }
    busy.forfeit(0, "left the match")
    assert any("signal hearth 77 33" in why for *_, why in rows(busy))
    assert not any("signal" in why for *_, why in rows(busy, sealed=True))


def test_what_a_privilege_lets_through_is_named():
    row = ("0:01.0", "scout (told secrets)", "passed", "by privilege: the opponent's cooldowns")
    assert row in rows(played({}, 62, ORACLE))


def test_apm_reactions_and_rates_are_measured_from_the_log():
    match = played(
        BUSY | {(0, 118): Move("n"), (0, 290): Move("s")},
        341,
        limited(reaction_limit=250, observation_rate=15),
    )
    mine, theirs = lanes = lanes_for(match, 0, sealed=False)
    pacing = Pacing(match, lanes, alerts=[100, 200])
    pacing.catch_up()
    assert [pacing.apm(mine, at) for at in (1, 2, 4.9, 5.5)] == [12, 24, 36, 24]
    assert pacing.reactions_ms(theirs) == [250, 250]
    assert pacing.reactions_ms(mine) == [19 * 1000 / 60]  # the second sighting got no reaction
    assert [round(pacing.observation_rate(lane)) for lane in lanes] == [30, 15]


def test_an_action_of_counts_and_flags_is_put_in_words():
    assert _describe(Plan(2, 4, 0, True, False, None)) == "plan quarry 2 farm 4 dike 0 gate"
