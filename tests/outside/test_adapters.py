"""Each library's games behind the referee: spaces, masks, endings, limits and grants."""

import copy
import json
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import outside_faithfulness
import peip
from peip import BadInput, Stream
from peip.encoding import encode
from peip.outside.adapters.gym_spaces import from_gym, to_gym
from peip.outside.adapters.poker import IN_WORDS
from peip.outside.game import seed_number
from peip.outside.messages import Seen, Shown
from peip.players.protocol import observe_line, schema
from peip.records.recording import record
from peip.referee.match import Match
from peip.referee.player import PERSON, Seat
from support import matches
from support.matches import OPEN, Scripted, limited
from support.outside_games import corridor, here, small
from support.small_games import SPACES

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("ab", max_size=1),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=6,
)


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("gym", "Pendulum-v1"),
        ("gym", "ALE/Breakout-v5"),
        ("pettingzoo", "classic.leduc_holdem_v4"),
        ("openspiel", "2048"),
        ("openspiel", "goofspiel"),
    ],
)
def test_the_same_seed_and_actions_give_the_librarys_own_return(kind, name, monkeypatch):
    monkeypatch.setattr("peip.lineup.load_game", here)
    assert outside_faithfulness.difference(kind, name, 5) is None


def test_that_comparison_notices_another_seed(monkeypatch):
    monkeypatch.setattr("peip.lineup.load_game", here)
    monkeypatch.setattr("peip.outside.game.seed_number", lambda *given: 6)
    assert "there" in outside_faithfulness.difference("gym", "Pendulum-v1", 5)


def test_a_seed_that_is_text_becomes_a_number_that_every_library_takes():
    assert seed_number("12345678901", "gym") == 12345678901
    assert all(0 <= seed_number(text, "gym") < 2**31 for text in ("dawn", "-1", "٣", "9" * 40))


@pytest.mark.parametrize("space", SPACES)
@pytest.mark.parametrize("agent", ["random", "idle"])
def test_the_plain_agents_play_every_space(space, agent):
    (seat,) = peip.run_match(here(small("Echo"), arguments={"space": space}), agent).seats
    assert (seat.score, seat.actions.rejected) == (4, 0)


@pytest.mark.parametrize("space", SPACES)
def test_an_observation_crosses_the_wire_as_the_library_gave_it(space):
    game = here(small("Echo"), arguments={"space": space})
    matches.play([agent := Scripted()], game=game)
    seen = agent.seen[0]
    arrived = Seen(**json.loads(observe_line(seen))["observation"]).from_wire(agent.briefing.rules)
    assert arrived.observation in SPACES[space]
    assert encode(arrived.observation) == encode(seen.observation)
    assert to_gym(from_gym(SPACES[space], "action")) == SPACES[space]
    assert "observe" in schema(game)["$defs"]


def test_an_atari_frame_crosses_the_wire_in_a_few_kilobytes():
    matches.play([agent := Scripted()], game=here("gym:ALE/Breakout-v5", episode_limit=1))
    assert agent.seen[0].observation.shape == (210, 160, 3)
    assert len(observe_line(agent.seen[0])) < 5000


@pytest.mark.parametrize("name", sorted(SPACES.keys() - {"grid"}))
@given(value=JSON, seed=st.integers(0, 99))
def test_whatever_passes_as_an_action_is_in_the_games_space(name, value, seed):
    space = from_gym(SPACES[name], "action")
    assert space.action(space.sample(Stream(str(seed), "test"))) in SPACES[name]
    try:
        action = space.action(value)
    except ValueError as error:
        assert str(error).startswith("an action is")  # noqa: PT017
    else:
        assert action in SPACES[name]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ([2, 0], "from -1.0 to 1.0"),
        ([0], "a list of 2 numbers"),
        ([np.nan, 0], "NaN"),
        ("up", "not"),
    ],
)
def test_an_action_outside_the_space_is_rejected_and_never_reaches_the_game(action, reason):
    game = here(small("Echo"), tick_rate=10)
    match = matches.play([agent := Scripted(lambda seen: action)], game=game)
    assert match.scores() == [4]
    assert reason in agent.seen[1].rejected[0]


def test_a_masked_action_is_rejected_and_the_turn_is_offered_again():
    first = Scripted(lambda seen: seen.legal_actions[0] if seen.rejected else 4)
    match = matches.play([first, Scripted()], game=here("pettingzoo:tictactoe_v3"))
    assert first.seen[2].rejected == ("4 is not among the legal actions",)
    assert first.delivered[-1].terminated
    assert [moves for moves in match.world.moves if 4 in moves.values()] == [{0: 4}]


@pytest.mark.parametrize(
    ("name", "rate", "key", "action"),
    [
        ("MiniGrid-DoorKey-5x5-v0", None, "Up", 2),
        ("ALE/Seaquest-v5", 15, "Up+Right+Space", 14),
        ("MountainCar-v0", 30, "Right", 2),
    ],
)
def test_well_known_games_have_a_pace_and_keys_with_no_file(name, rate, key, action):
    settings = here(f"gym:{name}").definition.settings
    assert (settings.tick_rate, settings.keys[key]) == (rate, action)


@pytest.mark.parametrize("name", IN_WORDS)
def test_in_pettingzoos_poker_a_person_is_told_their_own_cards_and_no_others(name):
    game = here(f"pettingzoo:{name}")
    world = game.start("3", game.numbers_type(), [])
    shown = game.shown_to_person(world, seat := world.acting[0])
    cards = world._borrowed._host._adapter.env.unwrapped.env.game.players[seat].hand
    assert shown.picture is None
    for card in cards if isinstance(cards, list) else []:
        assert card.rank.replace("T", "10") + "♠♥♦♣"["SHDC".index(card.suit)] in shown.text
    assert isinstance(cards, list) or f"Your card: {cards.rank}" in shown.text


def test_a_seat_that_has_finished_leaves_the_others_to_play_on():
    hare, tortoise = Scripted(lambda seen: 1), Scripted(lambda seen: 0)
    match = matches.play([hare, tortoise], game=here(small("Race", "pettingzoo"), episode_limit=5))
    assert match.scores() == [-3, -5]
    assert (len(hare.seen), hare.delivered[-1].terminated) == (3, True)
    assert (tortoise.delivered[-1].terminated, tortoise.delivered[-1].truncated) == (False, True)


def test_a_game_that_never_ends_is_stopped_and_its_result_says_so():
    result = peip.run_match(corridor(fault="endless"), "random", rules={"episode_limit": 40})
    assert (result.ticks, result.source.ending) == (40, "episode limit")
    assert peip.run_match(corridor(), "random").source.ending == "terminated"


def test_a_reward_counts_though_the_match_stops_before_that_seats_next_turn():
    match = matches.play(
        [Scripted(), Scripted()], game=here(small("Relay", "pettingzoo"), episode_limit=10)
    )
    assert match.scores() == [5, 5]


def test_an_episode_limit_can_lengthen_a_game():
    assert peip.run_match(here("gym:Pendulum-v1", episode_limit=250), "idle").ticks == 250


def test_the_frames_that_a_wrapper_skips_are_counted():
    assert here(small("skipping_pong")).tick_rate == 15


def test_a_value_that_its_space_cannot_hold_is_not_changed_in_silence():
    with pytest.raises(BadInput, match="its space says uint8"):
        from_gym(SPACES["grid"], "observation").restore([0.7, 300])


def test_a_held_action_counts_once_and_stays_in_force():
    match = matches.play([Scripted(lambda seen: 2)], limited(apm_limit=12), game=corridor())
    (seat,) = record(match, "match").result.seats
    assert (seat.actions.accepted, seat.actions.rejected, seat.peak_apm) == (1, 0, 12)
    assert match.world.moves == [{0: 2}] * 12


def test_where_actions_are_not_held_each_counts_and_lasts_one_step():
    game = corridor(hold=False, do_nothing=1)
    match = matches.play([Scripted(lambda seen: 2)], limited(apm_limit=24), game=game)
    assert [moves[0] for moves in match.world.moves] == [2, 2] + [1] * 10


def test_a_reaction_limit_delays_a_change_of_action():
    game = corridor(do_nothing=1)
    match = matches.play([Scripted(lambda seen: 2)], limited(reaction_limit=300), game=game)
    assert [moves[0] for moves in match.world.moves[:4]] == [1, 1, 2, 2]


def test_rewards_between_two_observations_add_up():
    match = matches.play(
        [agent := Scripted(lambda seen: 2)], limited(observation_rate=2), game=corridor()
    )
    assert [seen.reward for seen in agent.seen] == [0, 5, 5]
    assert sum(seen.reward for seen in agent.delivered) == match.scores()[0]


@pytest.mark.parametrize(
    ("profile", "told"),
    [("open-cognition", set()), ("oracle", {"info", "ram"}), ("foresight", {"seed"})],
)
def test_info_ram_and_the_seed_need_a_grant(profile, told):
    game, agent = here("gym:ALE/Breakout-v5", episode_limit=2), Scripted()
    result = peip.run_match(game, agent, profile, seed=7)
    for seen in agent.delivered:
        assert {key for key in ("info", "ram", "seed") if getattr(seen, key) is not None} == told
    assert bool(result.seats[0].privilege_types) == bool(told)


def test_ram_cannot_be_had_as_an_observation():
    with pytest.raises(BadInput, match="RAM is a privilege"):
        here("gym:ALE/Breakout-v5", arguments={"obs_type": "ram"})


def test_a_tick_does_not_tell_how_often_the_other_seat_has_tried():
    first, second = (Scripted(lambda seen: seen.legal_actions[0]) for _ in range(2))
    match = matches.play([first, second], game=here("openspiel:phantom_ttt"))
    assert match.tick > len(first.seen) + 2
    for agent in first, second:
        assert [seen.tick for seen in agent.delivered] == list(range(len(agent.delivered)))
    assert not any(action.reason for action in match.actions)


def test_a_person_gets_the_display_and_not_the_agents_input():
    shown = Match(corridor(), peip.chance.Seed.of(1), [Seat(PERSON, OPEN)]).observe(0)
    assert isinstance(shown, Shown)
    assert shown.picture.array()[0, 8, 0] == 255
    assert (shown.score, shown.legal_actions) == (None, None)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_of_an_episode_goes_on_by_itself(duplicate):
    game = corridor()
    world = game.start("3", numbers := game.numbers_type(), [])
    world.advance({0: 2})
    twin = duplicate(world)
    world.advance({0: 0})
    twin.advance({})
    assert (world.observation(0)["place"], twin.observation(0)["place"]) == (8, 10)
    assert duplicate(numbers) == numbers
