from peip.referee.player import Answer
from peip.referee.terms import Terms
from peip.registry import load_game
from peip_app.panels.firewall_model import FirewallLog, _describe
from peip_app.panels.firewall_story import FirewallStory
from peip_app.panels.human_scale_model import distribution
from peip_app.panels.lanes import lanes_for
from peip_app.panels.limits_model import Pacing
from peip_app.panels.seat_figures import figures_of
from peip_games.duel.rules import Cast, Move
from peip_games.duel_teams.rules import Signal
from peip_games.keris.rules import Plan
from peip_lab.scores.human_scale import OwnScale, Placing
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


def story(match, viewer=0, sealed=False, alias=None):
    told = FirewallStory(match, lanes_for(match, viewer, sealed, alias))
    return [
        [listing.title, *(line.text for line in listing.lines)]
        for listing in (told.withheld(), told.refusals())
    ]


def test_the_story_names_what_is_withheld_and_the_gravest_refusals_with_no_content():
    withheld, refused = story(played(BUSY, 62))
    assert withheld[:2] == [
        "Hidden from every player now",
        "whatever fog or brush hides, and snares",
    ]
    assert withheld[-1] == "how the dice will fall"
    assert refused[1:3] == ["scout acted too fast, once", "scout tried an illegal move, once"]
    assert (
        "scout tried an illegal move (blink is not ready), once"
        in story(played(BUSY, 62), viewer=None)[1]
    )


def test_a_sealed_story_is_the_same_whatever_the_opponent_is_told_or_does():
    fair = story(played({}, 62), sealed=True, alias="Mystery")
    assert story(played(BUSY | {(0, 0): None}, 62, ORACLE), sealed=True, alias="Mystery") == fair
    assert fair[0][0] == "Hidden from you now"


def test_the_story_says_what_a_privilege_tells_until_it_is_taken_away():
    match = played({}, 2, ORACLE)
    assert "is told: whatever fog or brush hides" in story(match)[0][1]
    match.change(Terms(None, None, fog=None, seat=1))
    assert not any("privilege" in line for line in story(step_through(match, {}, 400))[0])


def test_a_seats_figures_stand_against_its_limits_and_a_sealed_one_has_only_the_limits():
    def spoken(sealed):
        lanes = lanes_for(match := played(BUSY, 62), 0, sealed)
        return figures_of(Pacing(match, lanes, ()), lanes[1], -3).spoken()

    assert spoken(False) == "scout. Score −3. Reaction 250 ms, min 250. Actions/min 36, max 36"
    assert spoken(True) == "scout. Score −3. Reaction sealed, min 250. Actions/min sealed, max 36"


def test_a_figure_starts_afresh_when_its_own_limit_is_moved():
    lanes = lanes_for(match := played(BUSY, 62))
    pacing = Pacing(match, lanes, ())

    def after(terms):
        match.change(terms)
        now = figures_of(pacing, lanes[1])
        return now.reaction_ms, now.reaction_floor, now.apm, now.apm_cap

    assert after(Terms(250, 36, fog=0, seat=1)) == (250, 250, 36, 36)
    assert after(Terms(600, 36, seat=1)) == (None, 600, 36, 36)
    assert after(Terms(600, 12, seat=1)) == (None, 600, 0, 12)
    step_through(match, {(1, tick): Move("n") for tick in range(320, 330)}, 310)
    assert after(Terms(600, 12, seat=1)) == (600, 600, 12, 12)


def test_the_scale_marks_the_agent_that_plays_but_never_takes_an_oracle_for_it():
    placings = [
        Placing("scout", "open-cognition", 1, (0, 2), 20),
        Placing("tactician", "human-like", 9, (8, 10), 20),
    ]
    scale = OwnScale("scout", [], 0, 0, placings, [], people=[-4, 0, 3, 12])
    fair, oracle = (played({}, 0, profile).seats[1] for profile in (OPEN, ORACLE))
    assert distribution(scale, fair).title == "scout beats 2 of 4 people"
    assert distribution(scale).title == "tactician beats 3 of 4 people"
    unmarked = distribution(scale, oracle)
    assert (unmarked.title, unmarked.agent_score) == ("A privileged agent is not ranked", None)
    nobody = distribution(OwnScale("scout", [5], 0, 0, placings, []), fair)
    assert (nobody.title, nobody.scores, nobody.agent_score) == ("No human baseline yet", (), None)
