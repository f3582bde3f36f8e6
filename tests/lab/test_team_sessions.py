"""Who sits where in a live match of teams, and what may pass between the seats."""

import pytest

from peip.errors import BadInput
from peip.players.child import ChildAgent
from peip_lab.live.plan import plan_match
from peip_lab.live.session import Session

GAME = "duel-teams"


@pytest.mark.parametrize(
    ("opponent", "partner", "seat", "names"),
    [
        (None, None, 0, "person scout scout scout"),
        ("greedy", "idle", 3, "greedy greedy idle person"),
        ("greedy", "guest", 0, "person guest greedy greedy"),
        ("guest", "idle", 0, "person idle guest idle"),
        ("guest", "guest", 0, "person guest guest guest"),
    ],
)
def test_a_partner_shares_the_persons_team_and_a_rival_guest_has_the_like(
    opponent, partner, seat, names
):
    plan = plan_match(GAME, opponent, None, seat=seat, partner=partner)
    assert [each.player.name for each in plan.seats] == names.split()


def test_the_partner_does_not_get_the_opponents_profile():
    plan = plan_match(GAME, None, "oracle")
    assert [seat.profile.id for seat in plan.agents] == ["human-like", "oracle", "oracle"]


@pytest.mark.parametrize(
    ("game", "asked", "message"),
    [
        ("duel", {"partner": "scout"}, "duel has no teams"),
        ("keris", {"partner_profile": "oracle"}, "keris has no teams"),
        (GAME, {"partner": "guest", "partner_profile": "oracle"}, "a guest is a person"),
    ],
)
def test_a_partner_that_cannot_be_is_refused(game, asked, message):
    with pytest.raises(BadInput, match=message):
        plan_match(game, None, None, **asked)


def test_a_memory_comes_back_only_to_the_seat_and_the_side_that_made_it(monkeypatch):
    monkeypatch.setattr(ChildAgent, "start", lambda child, briefing: None)  # so none is run
    memories = {}

    def play(person):
        session = Session(plan_match(GAME, None, None, seat=person), None, memories=memories)
        given = {seat: child.memory for seat, child in session.agents.items()}
        for seat, child in session.agents.items():
            child.memory = f"seat {seat}'s"
        session.close()
        return given

    assert play(person=0) == {1: None, 2: None, 3: None}
    assert play(person=0) == {1: "seat 1's", 2: "seat 2's", 3: "seat 3's"}
    assert play(person=2) == {0: None, 1: None, 3: None}  # seat 3 was an opponent, and is a partner
