"""What a seat is delivered, what its result counts and what its replay shows are one thing."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import peip
from guessing import Guess, Guessing
from peip.chance import Seed
from peip.encoding import digest, encode
from peip.errors import BadInput
from peip.lineup import Entry, Lineup, play_and_close, play_headless
from peip.records.playback import Playback
from peip.records.recording import record
from peip.records.replay import parse_replay
from peip.records.verification import verify
from peip.referee.filters import DROPPED, Filter
from peip.referee.live import LiveDriver
from peip.referee.match import Match
from peip.referee.observer import Deliveries
from peip.referee.player import Answer
from peip.referee.seating import rule_numbers
from peip.referee.spectator import Spectator
from peip.referee.terms import Terms
from peip.registry import load_agent, load_game, working_games
from peip_games.duel.rules import Cast
from peip_lab.batch.match_measures import MatchMeasures
from support.matches import HUMAN_LIKE, OPEN, Clock, Scripted, seat

RELEASED = Path(__file__).parents[1] / "samples" / "filtered"
EVERY_FILTER = [
    (game.name, Filter(name, level))
    for game in working_games()
    for name, levels in (
        (DROPPED, [0.5]),
        *((name, each.levels) for name, each in game.instruments().perturbations.items()),
    )
    for level in levels
]


class Keeping(Scripted):
    """Another agent, and all that it was sent."""

    def __init__(self, agent):
        super().__init__(agent.act)
        self.start = agent.start


def filtered(name, filters, seat=0, ticks=900):
    game = load_game(name)
    agent = Keeping(load_agent(name, "scout" if name == "duel" else "greedy")())
    lineup = Lineup.around(game, seat, Entry(agent, HUMAN_LIKE, filters), Entry("scout", OPEN))
    numbers = rule_numbers(game, {"match_ticks": ticks} if name == "duel" else {})
    return agent.delivered, play_headless(lineup, Seed.of("1"), numbers)


def replayed(replay, game=None):
    return Playback(parse_replay(encode(replay).decode(), "replay"), game).observations()


@pytest.mark.parametrize(("game", "each"), EVERY_FILTER, ids=str)
def test_delivered_counted_and_replayed_are_the_same_under_every_filter(game, each):
    last = load_game(game).seats - 1
    delivered, replay = filtered(game, (each,), last)
    result = replay.result.seats[last]
    assert replayed(replay)[last] == delivered
    assert (result.observations, result.perturbation) == (len(delivered), str(each))
    assert result.filtered > 0
    assert verify(replay).mismatch is None


def test_what_is_dropped_and_what_is_delivered_add_up():
    delivered, replay = filtered("duel", (Filter(DROPPED, 0.5),))
    own, other = replay.result.seats
    assert 180 < len(delivered) < 270
    assert (own.observations + own.filtered, other.observations, other.filtered) == (451, 451, 0)


def test_filters_combine():
    delivered, replay = filtered("duel", (Filter("sight", 2), Filter(DROPPED, 0.25)))
    assert replayed(replay)[0] == delivered
    assert replay.result.seats[0].perturbation == "sight=2, dropped=0.25"


@pytest.mark.parametrize(
    ("change", "figure"),
    [
        ({"observations": 451}, "observations"),
        ({"perturbation": None}, "perturbation"),
        ({"filters": (), "perturbation": None}, "answers no observation|observations"),
    ],
)
def test_a_result_that_hides_its_filter_does_not_verify(change, figure):
    _, replay = filtered("duel", (Filter(DROPPED, 0.5),))
    replay.result.seats[0] = replace(replay.result.seats[0], **change)
    assert any(part in verify(replay).mismatch for part in figure.split("|"))


def test_a_filter_that_the_game_does_not_have_is_named():
    with pytest.raises(BadInput, match='unknown perturbation "sihgt"; did you mean "sight"'):
        filtered("duel", (Filter("sihgt", 2),))


@pytest.mark.parametrize(
    ("name", "was"), json.loads((RELEASED / "delivered.json").read_text()).items()
)
def test_a_released_replay_shows_what_its_seat_was_really_delivered(name, was):
    replay = peip.load_replay(RELEASED / f"{name}.json")
    seen = list(replay.observations(was["seat"]))
    assert (len(seen), digest(seen)) == (was["count"], was["digest"])
    assert replay.verify().mismatch is None
    assert [seat.team for seat in replay.result.seats] == list(range(len(replay.result.seats)))


@pytest.mark.parametrize("name", ["dropped", "sight", "position-noise"])
def test_a_filtered_match_ends_as_it_did_when_released(name):
    was = peip.load_replay(RELEASED / f"{name}.json").result
    entries = [Entry("scout", HUMAN_LIKE, seat.filters) for seat in was.seats]
    game = load_game("duel")
    numbers = rule_numbers(game, {"match_ticks": was.ticks})
    again = play_headless(Lineup(game, entries), Seed.of(was.seed), numbers)
    assert again.result.state_hash == was.state_hash


@settings(max_examples=25)
@given(st.lists(st.sampled_from([None, 0, 3, 99, "nonsense"]), min_size=1, max_size=20), st.data())
def test_passes_retries_and_forfeits_in_a_turn_based_game_replay_exactly(script, data):
    def answer(seen):
        number = script[sum(len(agent.seen) for agent in agents) % len(script)]
        return Guess(number) if isinstance(number, int) else number

    agents = [Scripted(answer) for _ in range(3)]
    match, players = seat(agents, game=Guessing(), seed=str(data.draw(st.integers(0, 9))))
    play_and_close(match, dict(enumerate(players)))
    assert replayed(record(match, "match"), Guessing()) == [agent.delivered for agent in agents]
    assert verify(record(match, "match"), Guessing()).mismatch is None


@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.integers(1, 9), st.sampled_from([None, 0, 2, 4, "still"])), max_size=40)
)
def test_a_live_match_replays_exactly_however_its_frames_and_terms_fall(frames):
    agents = [Scripted(lambda seen: Cast("bolt", 5, 5)) for _ in range(2)]
    partly_told = replace(HUMAN_LIKE, grants=frozenset({"hidden_units"}))
    match, players = seat(agents, [HUMAN_LIKE, partly_told])
    driver = LiveDriver(match, players, clock := Clock())
    driver.resume()
    for ticks, fog in frames:
        if fog != "still":
            match.change(Terms(100 * ticks, 60 * ticks, fog, seat=ticks % 2))
        clock.now += ticks / 60
        driver.pump()
    match.forfeit(0, "it left")
    driver.pump()
    assert replayed(record(match, "exhibition")) == [agent.delivered for agent in agents]
    assert verify(record(match, "exhibition")).mismatch is None


@pytest.mark.parametrize("early", [True, False])
def test_a_second_answer_is_refused_in_the_same_observation_when_replayed(early):
    match, _ = seat(["idle", "idle"], match_ticks=10)
    match.watch(deliveries := Deliveries(2))
    while not match.over:
        if early and match.tick == 4:
            match.submit(0, Answer(2, Cast("bolt", 5, 5)))
        for each in match.due():
            match.submit(each, Answer(match.observe(each).tick, None))
        if not early and match.tick == 4:
            match.submit(0, Answer(4, Cast("bolt", 5, 5)))
        match.step()
    assert [seen.tick for seen in deliveries.seen[0] if seen.rejected] == [4 if early else 6]
    assert replayed(record(match, "match")) == deliveries.seen


def test_observers_change_nothing():
    def played(watched):
        match, players = seat(["scout", "scout"], HUMAN_LIKE, match_ticks=300)

        if watched:
            match.watch(Spectator(match))
            match.watch(MatchMeasures(match, 0, score_beliefs=True))
        play_and_close(match, dict(enumerate(players)))
        return match.state_hash(), encode(match.log)

    assert played(watched=True) == played(watched=False)


def test_nothing_subclasses_the_match():
    assert (Match.__final__, Match.__subclasses__()) == (True, [])
