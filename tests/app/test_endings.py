"""What a person is told of a forfeit."""

import pytest
from msgspec.structs import replace

from peip.chance import Seed
from peip.records.recording import record
from peip.referee.match import Match
from peip.view import Status
from peip_app.endings import headline
from peip_lab.live.plan import plan_match
from peip_lab.live.purposes import PLAY, STUDY
from peip_lab.live.session import Conclusion


def told(game, purpose, forfeiter):
    plan = replace(plan_match(game, "idle", None), purpose=purpose)
    match = Match(plan.game, Seed.of("1"), plan.seats, plan.numbers)
    match.forfeit(forfeiter, "it crashed")
    return headline(plan, plan.seat, Conclusion(record(match, purpose.name)), Status())


@pytest.mark.parametrize(
    ("game", "forfeiter", "in_play", "who"),
    [
        ("duel", 1, "Victory by forfeit", "The opponent"),
        ("duel-teams", 1, "Defeat by forfeit", "Another player"),
        ("duel-teams", 2, "Victory by forfeit", "Another player"),
    ],
)
def test_in_a_study_an_agents_forfeit_is_neither_won_nor_lost(game, forfeiter, in_play, who):
    assert told(game, PLAY, forfeiter).title == in_play
    in_study = told(game, STUDY, forfeiter)
    assert (in_study.title, in_study.heading) == ("Void", "It counts for no one")
    assert in_study.remark.splitlines() == [
        f"{who} could not go on, through no fault of yours.",
        "The match will be played again.",
    ]


def test_a_participant_who_leaves_is_not_told_that_an_agent_failed():
    assert told("duel", STUDY, forfeiter=0).title == "Defeat by forfeit"
