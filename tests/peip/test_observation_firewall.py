import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import BadInput
from peip.players import protocol
from peip.records.recording import record
from peip_games.duel.rules import Cast
from support.matches import HUMAN_LIKE, OPEN, ORACLE, Scripted, limited, play, seat


@given(st.integers(1, 60) | st.sampled_from([7.5, 29.97]))
def test_a_seat_observes_evenly_at_its_rate(rate):
    agent = Scripted()
    play([agent, "idle"], [limited(observation_rate=rate), OPEN], match_ticks=600)
    gaps = {later.tick - earlier.tick for earlier, later in pairwise(agent.seen)}
    assert len(agent.seen) == pytest.approx(10 * rate, abs=1)
    assert max(gaps) - min(gaps) <= 1


def test_events_wait_for_the_next_observation_and_are_told_once():
    agent = Scripted(lambda seen: None if seen.tick else Cast("ward", 200, 200))
    play([agent, "idle"], limited(observation_rate=1), match_ticks=130)
    assert [[event.kind for event in seen.events] for seen in agent.seen] == [[], ["ward"], []]


def test_observing_faster_than_a_person_is_marked_native():
    match = play(["idle", "idle"], [limited(observation_rate=60), OPEN], match_ticks=60)
    seats = record(match, "match").result.seats
    marks = [(each.observation_rate, each.temporal_mode, each.observations) for each in seats]
    assert marks == [(60, "native", 61), (30, "strict", 31)]


def test_attention_holds_the_count_and_the_result_says_how_often_it_bound():
    watcher = Scripted(lambda seen: Cast("bolt", 500, 280) if seen.me.ready("bolt") else None)
    match = play(
        [watcher, "idle"], limited(attention_limit=1), bolt_cooldown=1, bolt_windup=2, bolt_speed=60
    )
    counts = {len(s.enemies + s.bolts + s.embers + s.sounds) for s in watcher.seen}
    assert counts == {0, 1}
    assert record(match, "match").result.seats[0].limits["attention_limit"].bound > 0


def test_a_fair_seat_has_no_grants_field_and_an_oracle_has():
    fair, oracle = Scripted(), Scripted()
    play([fair, oracle], [OPEN, ORACLE], match_ticks=2)
    assert "grants" not in json.loads(encode(fair.seen[0]))
    assert oracle.seen[0].grants.enemies[0].x == fair.seen[0].me.x
    assert oracle.seen[0].enemies == ()


@pytest.mark.parametrize("profile", [OPEN, ORACLE], ids=lambda profile: profile.id)
def test_an_observation_that_is_kept_never_changes(profile):
    on_arrival = []
    keeper = Scripted(lambda seen: on_arrival.append(encode(seen)))
    play([keeper, "scout"], profile, match_ticks=1800)
    assert [encode(seen) for seen in keeper.seen] == on_arrival
    assert all(isinstance(hash(seen), int) for seen in keeper.seen)  # frozen all the way down


def test_the_seed_is_in_nothing_that_an_agent_is_sent():
    agent = Scripted()
    match = play([agent, "scout"], ORACLE, seed=None, match_ticks=300)
    sent = protocol.start_line(agent.briefing) + b"".join(map(protocol.observe_line, agent.seen))
    assert match.seed.text[:8].encode() not in sent


def test_withheld_rows_do_not_depend_on_what_is_hidden():
    def withheld(opponent):
        log = play(["idle", opponent], match_ticks=1200).log
        return [verdict for verdict in log if verdict.seat == 0 and verdict.ruling == "withheld"]

    assert withheld("idle") == withheld("scout")
    assert len(withheld("idle")) == 21


def test_limits_on_the_mind_are_handed_to_the_agent_and_marked_declared():
    agent = Scripted()
    result = record(play([agent, "idle"], HUMAN_LIKE, match_ticks=2), "match").result
    assert (agent.briefing.limits.memory_limit, agent.briefing.limits.observation_rate) == (4, 30)
    assert result.seats[0].limits["memory_limit"].held == "declared"


def test_a_profile_that_the_game_cannot_honour_is_refused():
    with pytest.raises(BadInput, match="observes at 61 Hz, but duel ticks at 60"):
        seat(["idle", "idle"], limited(observation_rate=61))
    with pytest.raises(BadInput, match="duel needs 2 players, but got 1"):
        seat(["idle"])


def test_a_profile_can_refuse_an_agent_that_had_a_privileged_teacher():
    class Student(Scripted):
        privileged_teacher = True

    assert record(play([Student(), "idle"], match_ticks=2), "m").result.seats[0].privileged_teacher
    with pytest.raises(BadInput, match="Student had a privileged teacher"):
        seat([Student(), "idle"], replace(OPEN, privileged_teacher_allowed=False))
