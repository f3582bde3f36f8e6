import threading
import time
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from peip.records.verification import verify
from peip.referee.terms import Terms
from peip_app.descriptions import short_name
from peip_app.endings import headline
from peip_app.window.thinking import thinking_lines
from peip_games.duel.rules import Cast, Move
from peip_lab.live.plan import plan_match
from peip_lab.live.purposes import BLIND, PLAY, STUDY
from peip_lab.live.session import Phase, Session
from peip_lab.live.thinker import Thinker
from peip_lab.storage.store import Store
from stand_in_model import answer, error
from support.matches import Clock
from support.models import LLM, in_turn, model_file


class Duel:
    """A person against a model, on a clock that the test turns."""

    def __init__(self, agent=LLM, purpose=PLAY, sealed=False):
        plan = plan_match("duel", agent, None, "1", {"match_ticks": 150}, sealed)
        self.clock = Clock()
        self.session = Session(replace(plan, purpose=purpose), Store(), clock=self.clock)
        self.person = self.session.people[0]

    def until(self, condition):
        for _ in range(30_000):
            if condition():
                return self
            self.clock.now += 1 / 60
            self.session.advance()
            time.sleep(0.001)
        pytest.fail("it never came to pass")

    def to_its_end(self):
        return self.until(lambda: self.session.phase is Phase.OVER).session.conclusion

    def into_a_call(self):
        return self.until(lambda: self.session.thinkers[0].seconds > 1)

    def headline(self):
        return headline(self.session.plan, 0, self.to_its_end(), self.person.view.status())


@pytest.fixture
def let_it_answer(server):
    """Until this is called, the model thinks."""
    may = threading.Event()
    server.respond = lambda request: may.wait(60) and answer(None, "lie in wait")
    yield may.set
    may.set()


def test_a_live_duel_against_a_model_is_played_stored_and_verified(server):
    replay = Store().replay(Duel().to_its_end().replay.result.id)
    assert replay.result.complete
    assert replay.result.seats[1].usage.calls == len(replay.transcripts[0].calls) == server.calls
    assert verify(replay).ok


def test_a_models_terms_can_be_changed_in_play(server):
    duel = Duel().until(lambda: server.calls)
    duel.session.match.change(Terms(1000, 24, 0, seat=1))
    replay = duel.to_its_end().replay
    assert (replay.result.purpose, replay.result.complete) == ("exhibition", True)
    assert verify(replay).ok


def test_it_is_shown_thinking_and_then_with_its_intent_and_usage(let_it_answer):
    session = (duel := Duel().into_a_call()).session
    (line,) = thinking_lines(session)
    assert line.state == "stand-in is thinking: 1.0 s  ·  the world waits"
    assert (session.match.tick, line.intent) == (0, "")
    let_it_answer()
    (line,) = thinking_lines(duel.until(lambda: session.match.tick).session)
    assert (line.active, line.intent) == (False, "Intent: lie in wait")
    assert line.usage.startswith("1 call, ")


def test_under_the_running_clock_the_world_goes_on(let_it_answer):
    session = Duel(model_file("clock: running")).into_a_call().session
    assert thinking_lines(session)[0].state.endswith("the world goes on")
    assert session.match.tick
    session.close()


@pytest.mark.parametrize(("purpose", "sealed"), [(PLAY, True), (BLIND, False)])
def test_a_hidden_opponent_shows_only_that_the_world_waits(let_it_answer, purpose, sealed):
    session = (duel := Duel(LLM, purpose, sealed).into_a_call()).session
    assert thinking_lines(session) == [("The world waits", True, "", "")]
    let_it_answer()
    duel.until(lambda: session.match.tick)
    assert thinking_lines(session) == [("", False, "", "")]


def test_keys_tapped_while_the_world_waits_are_played_and_do_not_stick(let_it_answer):
    duel = Duel().into_a_call()
    for control in ("right", "snare", "down"):
        duel.person.press(control)
        duel.session.advance()
        duel.person.release(control)
        duel.session.advance()
    let_it_answer()
    duel.to_its_end()
    own = [each for each in duel.session.match.actions if each.seat == 0]
    assert {each.ruling for each in own} == {"passed"}
    assert [type(each.action) for each in own] == [Move, Cast, Move, Move]
    assert own[-1].action == Move("stop")


def test_a_running_model_that_is_asked_again_at_once_does_not_blink():
    match = SimpleNamespace(thinking_ns=[[]])
    player = SimpleNamespace(busy=True, transcript=None, identity=SimpleNamespace(clock="running"))
    thinker, shown = Thinker(match, 0, player), []
    for player.busy, seconds in ((True, 0.1), (True, 1), (False, 0.02), (True, 0.02), (False, 1)):
        thinker.advance(seconds)
        shown.append(thinker.thinking)
    assert shown == [False, True, True, True, False]


def test_leaving_does_not_wait_for_a_call(server, let_it_answer):
    (session := Duel().into_a_call().session).close()
    assert session.conclusion.replay.result.seats[0].forfeited
    assert server.calls == 0


def test_a_void_match_gives_its_reason_but_names_no_opponent_in_a_study(server):
    server.respond = in_turn(error(500, "it is down"))
    casual, study = (Duel(model_file("retries: 0"), each).headline() for each in (PLAY, STUDY))
    assert casual.title == study.title == "Void"
    assert "it is down" in casual.remark
    assert "model" not in study.remark


def test_a_set_up_fault_ends_a_session_that_is_only_asked_if_it_is_ready(server):
    server.key = "another"
    session = Duel().session
    while not session.ready():
        time.sleep(0.001)
    assert "refuses the key" in session.conclusion.warning
    assert Store().search([], 1) == []


def test_a_models_short_name_keeps_its_tag():
    assert short_name("llm:library/llama3.2:3b") == "llama3.2:3b"
