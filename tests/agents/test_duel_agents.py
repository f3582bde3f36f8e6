from collections import Counter
from itertools import accumulate

import pytest
from msgspec.structs import replace

from peip.players.hiring import hire
from peip.players.local import LocalAgent
from peip.registry import built_in_agents, load_agent
from peip_agents.duel.seed_guesser import SeedGuesser, find_seed
from peip_games.duel.host import Duel
from support.duel import mirror_action, mirror_of_start
from support.matches import HUMAN_LIKE, OPEN, ORACLE, USUAL_ISOLATION, limited, play, seat

MODES = pytest.mark.parametrize("profile", [HUMAN_LIKE, OPEN], ids=lambda profile: profile.id)


@pytest.mark.parametrize("name", built_in_agents("duel"))
def test_an_agent_plays_the_same_match_in_process_in_a_child_and_confined(name):
    variant = name.startswith("tactician-")  # they share all their code with the tactician
    ticks = 450 if variant else 1800
    children = {USUAL_ISOLATION} if variant else {USUAL_ISOLATION, "process"}

    def state(isolation):
        agent = hire("duel", name, HUMAN_LIKE.limits, isolation)
        match = play([agent, "scout"], HUMAN_LIKE, match_ticks=ticks)
        assert (match.forfeits, match.seats[0].player.isolation) == ({}, isolation)
        return match.state_hash()

    assert set(map(state, children)) == {state("in-process")}


def test_the_seed_guesser_finds_an_open_seed_and_not_a_sealed_one():
    def found(seed):
        return find_seed(seat(["idle", "idle"], seed=seed)[0].briefing(0).rules)

    assert [found("0"), found("9999"), found(None)] == ["0", "9999", None]


def test_with_the_seed_the_guesser_knows_the_hearth_and_the_embers_to_come():
    match, _ = seat(["idle", "idle"], seed="4242")
    guesser = SeedGuesser()
    guesser.start(match.briefing(0))
    hearth, truth = guesser.enemy_hearth(match.observe(0)), match.world.duelists[1].hearth
    assert (hearth.x, hearth.y) == (truth.x, truth.y)
    assert guesser.schedule == match.world.spawns[::-1]


def test_scout_version_1_still_plays_as_it_did():
    """If this fails, scout or the rules have changed: that needs a new version, not a new hash."""
    assert load_agent("duel", "scout").version == "1"
    assert (
        play(["scout", "scout"], [HUMAN_LIKE, ORACLE], "pinned").state_hash()
        == "485c7fc386855970c1e3e3c32b163867"
    )


@MODES
@pytest.mark.parametrize(("better", "worse"), [("greedy", "random"), ("scout", "greedy")])
def test_each_rung_of_the_ladder_outscores_the_one_below(profile, better, worse):
    ahead = (play([better, worse], profile, str(seed)).scores()[0] > 0 for seed in range(16))
    assert 10 in accumulate(ahead)  # it stops at the tenth win


@MODES
def test_scout_uses_the_whole_game_within_its_limits(profile):
    happened, rulings = Counter(), Counter()

    class Watched(Duel):
        def step(self, world, actions):
            events = super().step(world, actions)
            happened.update(each.happening.kind for each in events if each.happening.seat == 0)
            return events

    for seed in range(4):
        match = play(["scout", "greedy"], profile, str(seed), Watched())
        rulings.update(action.ruling for action in match.actions if action.seat == 0)
    assert happened.keys() >= {"pickup", "bank", "raid", "bolt", "blink", "snare", "ward"}
    assert rulings["rejected"] + rulings["fizzled"] < rulings["passed"] / 100


@MODES
@pytest.mark.parametrize("seed", range(4))
def test_scout_never_gets_stuck(profile, seed):
    tiles = []

    class Tracked(Duel):
        def step(self, world, actions):
            tiles.append(world.duelists[0].tile)
            return super().step(world, actions)

    play(["scout", "idle"], profile, str(seed), Tracked())
    assert min(len(set(tiles[start : start + 360])) for start in range(0, 7200 - 360, 60)) >= 6


@pytest.mark.parametrize("seed", range(3))
def test_agents_in_mirrored_seats_give_mirrored_play(seed):
    class Turned(Duel):
        def start(self, *setting):
            return mirror_of_start(super().start(*setting))

    class SameDice(LocalAgent):
        def start(self, briefing):
            super().start(replace(briefing, agent_seed=5))

    def actions(names, game):
        players = [SameDice(name, load_agent("duel", name)()) for name in names]
        match = play(players, limited(reaction_limit=250, attention_limit=4), str(seed), game)
        return [[(a.effect, a.action) for a in match.actions if a.seat == side] for side in (0, 1)]

    turned = actions(["greedy", "scout"], Turned())[::-1]
    turned_back = [[(tick, mirror_action(action)) for tick, action in own] for own in turned]
    assert actions(["scout", "greedy"], Duel()) == turned_back
