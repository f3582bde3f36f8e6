"""Live matches with no screen at all."""

import subprocess
import sys

import pytest

from guessing import Guess, Guessing
from peip.chance import Seed
from peip.errors import BadInput
from peip.lineup import Lineup
from peip.records.verification import verify
from peip.referee.player import PERSON
from peip.referee.terms import Terms
from peip.registry import load_game
from peip.teams import outcome
from peip.view import PASS, View
from peip.view_loading import load_view
from peip_games.duel.rules import Move
from peip_lab.live.opening import Opening
from peip_lab.live.plan import Plan
from peip_lab.live.purposes import PLAY, WATCH
from peip_lab.live.session import Phase, Session
from peip_lab.storage.standings import standings_of
from peip_lab.storage.store import Store
from support.matches import HUMAN_LIKE, OPEN, Clock, Scripted, player
from support.outside import left_running, raw_agent

DUEL = load_game("duel")


class InPairs(Guessing):
    seats = 4
    teams = (0, 1, 0, 1)


def session_of(game, players, purpose=WATCH, profile=HUMAN_LIKE, **rules):
    plan = Plan.of(Lineup.of(game, players, [profile]), purpose, Seed.of("1"), rules)
    session = Session(plan, Store(), clock=(clock := Clock()))
    session.clock = clock
    return session


def run(session, seconds=1 / 60, each_frame=lambda: None):
    for _ in range(5000):
        if session.phase is Phase.OVER:
            return session.conclusion.replay
        each_frame()
        session.clock.now += seconds
        session.advance()
    pytest.fail("it never ended")


def exhibit(*moves, first=None):
    """Four seconds, with the terms changed after each of the first."""
    players = [first or player("random"), player("scout")]
    session, left = session_of(DUEL, players, match_ticks=240), list(moves)

    def move():
        if left and session.match.tick >= 60 * (len(moves) - len(left) + 1):
            session.match.change(left.pop(0))

    return Store().replay(run(session, each_frame=move).result.id)


def restless():
    return Scripted(lambda seen: Move("n" if seen.tick % 4 else "s"))


def test_a_session_needs_neither_qt_nor_pygame():
    script = (
        "import sys, peip_lab.live.session; sys.exit({'PySide6', 'pygame'} & {*sys.modules} or 0)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_two_people_and_two_agents_play_in_teams_and_the_match_is_stored():
    session = session_of(InPairs(), [PERSON, Scripted, Scripted, PERSON], PLAY, OPEN)
    session.people[0].view.next_action = lambda: PASS
    session.people[3].view.next_action = lambda: Guess(session.match.world.secret)
    result = run(session).result
    assert Store().results() == [result]
    assert [(seat.kind, seat.team, seat.score) for seat in result.seats] == [
        ("person", 0, 0),
        ("agent", 1, 0),
        ("agent", 0, 0),
        ("person", 1, 1),
    ]
    assert outcome(InPairs(), [seat.score for seat in result.seats], 1) == "win"
    assert (result.synthetic, verify(session.conclusion.replay, InPairs()).mismatch) == (True, None)


def test_a_person_who_leaves_forfeits_their_own_seat_once_play_has_begun():
    session = session_of(Guessing(), [Scripted, PERSON, PERSON], PLAY)
    session.advance()
    session.give_up(2)
    session.close()
    (result,) = Store().results()
    assert [seat.reason for seat in result.seats] == [None, None, "left the match"]


@pytest.mark.parametrize("players", [[PERSON, "idle"], ["idle", "idle"]])
def test_a_match_that_is_called_off_is_not_stored_and_leaves_nothing_running(players):
    session = session_of(DUEL, players)
    session.advance()
    session.close()
    assert (Store().results(), left_running()) == ([], [])


def test_a_turn_based_match_between_agents_goes_at_a_pace_that_can_be_read():
    session = session_of(Guessing(), [Scripted(lambda seen: Guess(1)), Scripted, Scripted], turns=3)
    shown, began = set(), session.clock.now
    run(session, 0.1, lambda: shown.add(session.onlooker.overlay(True).action))
    assert shown == {None, Guess(1)}
    assert session.clock.now - began == pytest.approx(3 * View.turn_seconds, abs=0.5)


def test_only_a_game_of_one_seat_is_put_aside_so_every_past_turn_is_the_persons(home):
    alone = session_of(load_game("keris"), [PERSON], PLAY, OPEN)
    assert alone.can_wait
    for players in ([PERSON, "idle", "idle"], ["idle", PERSON, "idle"]):
        plan = Plan.of(Lineup.of(Guessing(), players, [OPEN]), PLAY)
        assert not Opening(plan, home).unfinished.waits


def test_a_game_that_fails_ends_its_match_once_and_says_where(caplog):
    class Faulty(Guessing):
        def step(self, world, actions):
            return {}["turn"]

    session = session_of(Faulty(), [Scripted, PERSON, Scripted], PLAY)
    assert run(session) is None
    session.advance()
    session.close()
    assert "guessing failed with KeyError: 'turn', at" in session.conclusion.warning
    assert (len(caplog.records), Store().results()) == (1, [])


def test_a_view_that_fails_at_the_start_leaves_no_agent_running(monkeypatch):
    monkeypatch.setattr(load_view(DUEL), "see", lambda view, seen: 1 / 0)
    with pytest.raises(BadInput, match="duel failed with ZeroDivisionError"):
        session_of(DUEL, ["idle", PERSON], PLAY)
    assert left_running() == []


def test_an_agent_that_fails_has_its_log_kept_and_its_last_lines_at_hand(tmp_path):
    agent = raw_agent(tmp_path / "agent", "def turn(tick): sys.exit('its last words')")
    session = session_of(DUEL, [agent, player("idle")])
    while session.conclusion is None:
        session.advance()
    assert session.conclusion.trace == "its last words"
    assert (Store().home / "logs" / "seat-0.log").read_text().strip() == "its last words"


@pytest.mark.parametrize(
    "terms",
    [Terms(1000, 264), Terms(None, None), Terms(250, 24), Terms(250, 264, 0), Terms(250, 264, 2)],
    ids=["slower", "no limits", "fewer actions", "fog lifted", "fog thickened"],
)
def test_a_match_whose_terms_were_changed_is_marked_and_replays(terms):
    replay = exhibit(terms)
    seat = replay.result.seats[0]
    assert (replay.result.purpose, standings_of(replay)) == ("exhibition", [])
    assert (2 in seat.privilege_types) == (terms.fog == 0)
    assert verify(replay).mismatch is None
    assert (seat.perturbation == "fog") == (terms.fog is not None)


def test_a_cap_that_is_lowered_and_raised_again_remembers_its_window():
    replay = exhibit(Terms(250, 24), Terms(250, 264), first=restless())
    assert replay.result.seats[0].peak_apm == 264
    assert verify(replay).mismatch is None


def test_with_no_limit_on_reaction_nothing_is_delayed():
    late = [a for a in exhibit(Terms(None, None), first=restless()).actions if a.observed > 150]
    assert {a.effect - a.received for a in late if a.seat == 0} == {1}


def test_a_match_whose_terms_stood_is_no_exhibition():
    assert exhibit().result.purpose == "watch"


def test_a_longer_reaction_limit_holds_from_the_moment_that_it_is_set():
    own = [a for a in exhibit(Terms(1000, 264)).actions if a.seat == 0 and a.effect]
    assert min(a.effect - a.observed for a in own if a.observed < 58) < 30
    assert min(a.effect - a.observed for a in own if a.observed > 62) >= 60
