from functools import cache
from operator import sub

import pytest
from msgspec import Struct
from msgspec.structs import replace

from peip_agents.duel.tactician import variants
from peip_agents.duel.tactician.agent import Tactician
from peip_agents.duel.tactician.fights import Fights
from peip_agents.duel.tactician.habits import DODGES, Habits
from peip_agents.duel.tactician.navigation import NavGrid, apart, centre
from peip_agents.duel.tactician.senses import on_the_floor
from peip_games.duel.host import Duel
from peip_games.duel.rules import Move
from peip_games.duel.rules.geometry import tile_at
from peip_games.duel.rules.numbers import SHIFTS
from peip_games.duel.rules.observation import Sound
from peip_games.duel.rules.world import Shift
from support.matches import HUMAN_LIKE, OPEN, ORACLE, Scripted, limited, play, seat


class Sighting(Struct):
    enemies: tuple


class Followed(Duel):
    def start(self, *setting):
        self.tiles = []
        return super().start(*setting)

    def step(self, world, actions):
        self.tiles.append(world.duelists[0].tile if world.duelists[0].health else -world.tick)
        return super().step(world, actions)


@cache
def played(seed, profile="human-like"):
    profiles = {"human-like": HUMAN_LIKE, "open": OPEN}
    return play(["tactician", "scout"], [profiles[profile], HUMAN_LIKE], str(seed), Followed())


@pytest.mark.parametrize(("seed", "profile"), [(0, "human-like"), (1, "human-like"), (2, "open")])
def test_it_beats_scout_within_its_limits_and_never_sticks(seed, profile):
    match = played(seed, profile)
    own = [action.ruling for action in match.actions if action.seat == 0]
    assert match.scores()[0] > 5
    assert own.count("passed") > 0.95 * len(own)
    tiles = match.game.tiles
    assert min(len(set(tiles[start : start + 600])) for start in range(0, 6600, 60)) >= 4


def test_an_opponent_seen_inside_a_wall_is_taken_to_be_beside_it():
    briefing = played(0).briefing(0)
    nav = NavGrid(briefing.rules.terrain, 0)
    for tile in (~nav.floor).nonzero()[0].tolist():
        (enemy,) = on_the_floor(Sighting((centre(tile),)), nav).enemies
        assert nav.floor[found := tile_at(enemy.x, enemy.y)]
        assert apart(found, tile) < 5


def test_it_tells_its_mind_in_distributions_with_evidence_from_the_past():
    thoughts = played(0).thought_logs[0].thoughts
    assert len({thought.intent for _, thought in thoughts}) >= 4
    for tick, thought in thoughts:
        assert all(earlier <= tick for earlier in thought.evidence)
        for odds in thought.belief.values():
            assert sum(p for _, p in odds) == pytest.approx(1, abs=0.02)


def watching(profile=OPEN, ticks=600, kind=Tactician):
    """A tactician that has stood at its gate and seen nothing, and its last observation."""
    recorder = Scripted()
    play([recorder, "idle"], profile, match_ticks=ticks)
    (agent := kind()).start(recorder.briefing)
    for seen in recorder.seen:
        agent.watch_only(seen)
    return agent, recorder.seen[-1]


def test_it_believes_no_one_is_where_it_can_see():
    agent, seen = watching()
    grid = agent.belief.particles.grid()
    assert grid[~agent.belief.senses.hidden(seen)].sum() == 0
    assert grid.max() < 0.5


def test_a_sound_draws_its_belief_to_where_it_came_from():
    agent, seen = watching()
    agent.watch_only(replace(seen, tick=seen.tick + 1, sounds=(Sound("blink", "e", "mid"),)))
    grid = agent.belief.particles.grid()
    gaps = apart(grid.nonzero()[0], tile_at(seen.me.x, seen.me.y))
    assert 5.5 <= gaps.min() <= gaps.max() <= 15.5
    agent.act(replace(seen, tick=seen.tick + 61))
    assert agent.thought().belief["blink_cooldown"] == [
        (agent.watch.numbers.blink_cooldown - 60, 1)
    ]


def test_it_cites_no_clue_from_before_it_last_knew_the_place():
    agent, seen = watching()
    for later, kind in ((1, "blink"), (100, "alarm"), (200, "blink")):
        agent.watch_only(replace(seen, tick=seen.tick + later, sounds=(Sound(kind, "e", "mid"),)))
    agent.act(replace(seen, tick=seen.tick + 201))
    assert agent.thought().evidence == [seen.tick + 100, seen.tick + 200]


def test_a_blink_is_still_timed_when_wells_crowd_its_memory():
    agent, seen = watching(HUMAN_LIKE)
    agent.watch_only(replace(seen, tick=seen.tick + 1, sounds=(Sound("blink", "e", "mid"),)))
    for well in range(agent.nav.wells):
        agent.memory.keep(well)
    agent.act(replace(seen, tick=seen.tick + 61))
    assert agent.thought().belief["blink_cooldown"] == [(720, 1)]


def test_it_expects_more_of_a_forgotten_well_the_farther_the_opponent_is():
    agent, seen = watching(HUMAN_LIKE)
    agent.belief.particles.guesses.tile[:] = agent.nav.tiles[0]
    unclaimed = agent.belief.unclaimed(seen.tick)
    farthest = agent.nav.distance[: agent.nav.wells, agent.nav.tiles[0]].argmax()
    assert unclaimed[0] == 0 < unclaimed[farthest]


def alarmed(profile=OPEN, kind=Tactician):
    """Where it makes for, and what it says, when the alarm rings ten tiles from home."""
    agent, seen = watching(profile, kind=kind)
    nav, home = agent.nav, tile_at(seen.hearth.x, seen.hearth.y)
    (away,) = (abs(nav.field(home) - 10) < 0.5).nonzero()
    here = centre(int(away[apart(away, home).argmax()]))
    me = replace(seen.me, x=here.x, y=here.y)
    seen = replace(seen, tick=seen.tick + 31, me=me, bank=12, sounds=(Sound("alarm", "e", "mid"),))
    agent.act(seen)
    return agent, agent.advise(here), agent.thought().intent


@pytest.mark.parametrize(
    ("profile", "kind"),
    [(OPEN, Tactician), (ORACLE, Tactician), (OPEN, variants.NoBelief), (OPEN, variants.NoPlanner)],
    ids=["fair", "oracle", "no belief", "no planner"],
)
def test_no_grant_or_switch_makes_it_deaf_to_an_alarm(profile, kind):
    assert alarmed(profile, kind)[0].belief.alarmed_at is not None


def test_it_shoots_a_raider_from_beyond_the_raiders_sight():
    agent, post, intent = alarmed()
    hearth = agent.nav.places[agent.dynamics.my_hearth]
    assert intent == "going after the raider"
    assert 6 < apart(tile_at(post.x, post.y), tile_at(hearth.x, hearth.y)) <= 11
    assert agent.control.aiming.reaches(post, hearth)


def test_the_odds_of_a_fight_follow_the_health_on_each_side():
    habits = Habits(my_shots=2, my_hits=1, seconds_in_sight=1, its_hits=1)
    even = Fights(habits, Duel.numbers_type(), delay=0, stride_ticks=60, armed=True)
    assert [even.odds_to_win(mine, 3) for mine in (1, 2, 3)] == [1 / 8, 5 / 16, 1 / 2]


def test_a_rising_score_puts_the_opponent_at_a_site():
    agent, seen = watching()
    agent.watch_only(replace(seen, tick=seen.tick + 1, enemy_bank=3))
    sites = agent.nav.tiles[list(agent.nav.sites)]
    assert agent.belief.particles.grid()[sites].sum() == pytest.approx(1)


def test_under_an_oracle_the_truth_takes_the_place_of_its_belief():
    agent, seen = watching(ORACLE)
    (enemy,) = seen.grants.enemies
    assert agent.belief.particles.grid()[tile_at(enemy.x, enemy.y)] == pytest.approx(1)


@pytest.mark.parametrize(("memory", "planning"), [(1, 1), (2, 60), (4, 200)])
def test_it_honours_the_limits_that_only_it_can_hold(memory, planning):
    most = [0, 0]

    class Measured(Tactician):
        def act(self, seen):
            action = super().act(seen)
            most[:] = max(most[0], len(self.memory)), max(most[1], self.planner.steps)
            return action

    profile = limited(memory_limit=memory, planning_limit=planning)
    assert play([Measured(), "scout"], profile, match_ticks=1500).forfeits == {}
    assert (most[0], most[1] <= planning, most[1] > 0) == (memory, True, planning > 1)


@pytest.mark.parametrize("name", SHIFTS)
def test_it_notices_a_shifted_number_and_estimates_it_anew(name):
    class Shifted(Duel):
        def start(self, *setting):
            world = super().start(*setting)
            world.shift = Shift(1, name, value)
            return world

    value, agent = getattr(Duel.numbers_type(), name) * SHIFTS[name][1] // 100, Tactician()
    long_enough = 4000 if name == "respawn_ticks" else 900
    rival = "tactician" if name == "respawn_ticks" else "scout"
    play(
        [agent, rival], [HUMAN_LIKE, OPEN], game=Shifted(), rule_shift=True, match_ticks=long_enough
    )
    assert list(agent.watch.shifted) == [name]
    assert getattr(agent.watch.numbers, name) == pytest.approx(value, rel=0.08)


def test_with_no_shift_it_raises_no_alarm():
    assert {str(t.belief["shifted_rule"]) for _, t in played(1).thought_logs[0].thoughts} == {
        "[(None, 1.0)]"
    }


def test_a_shift_changes_nothing_before_its_tick_and_is_not_announced():
    plain, shifted = Scripted(lambda seen: Move("e")), Scripted(lambda seen: Move("e"))
    play([plain, "scout"], match_ticks=900)
    shift = play([shifted, "scout"], match_ticks=900, rule_shift=True).world.shift
    assert 180 < shift.tick <= 541
    assert plain.seen[: shift.tick // 2] == shifted.seen[: shift.tick // 2]
    assert replace(shifted.briefing.rules.numbers, rule_shift=False) == plain.briefing.rules.numbers


def test_what_it_learns_of_a_player_carries_over_to_a_rematch():
    agent = Tactician()
    play([agent, "greedy"], match_ticks=2400)
    kept = agent.end(0)
    (again := Tactician()).start(replace(seat(["idle", "idle"])[0].briefing(0), memory=kept))
    banked = [sum(habits.loads) for habits in (Habits(), again.habits, agent.habits)]
    assert banked[0] < banked[1] < banked[2]
    assert Habits.recalled({"loads": "damaged"}) == Habits()


def test_it_learns_that_a_camper_waits_and_where():
    class Watched(Duel):
        def step(self, world, actions):
            tiles.append(world.duelists[1].tile)
            return super().step(world, actions)

    tiles, agent, unlearning = [], Tactician(), variants.NoModel()
    play([agent, "tactician-only-camp"], HUMAN_LIKE, game=Watched(), match_ticks=4800)
    camp = agent.nav.well_beside[max(set(tiles), key=tiles.count)]
    assert agent.dynamics.well_habits.tastes.argmax() == camp
    play([against_a_rover := Tactician(), "greedy"], HUMAN_LIKE, match_ticks=4800)
    assert agent.habits.patience > 3 * max(against_a_rover.habits.patience, Habits().patience)
    play([unlearning, "tactician-only-camp"], HUMAN_LIKE, match_ticks=1200)
    assert unlearning.habits == Habits()


def test_a_shot_teaches_it_which_aim_would_have_hit():
    agent, seen = watching(ORACLE, 2)
    enemy = replace(seen.grants.enemies[0], x=seen.me.x, y=seen.me.y + 60, heading="e")
    seen, aiming, before = replace(seen, enemies=(enemy,)), agent.control.aiming, Habits().walking
    aiming.aim(seen, agent.control.foresee(seen), 0, 0)
    aiming.notice(replace(seen, tick=seen.tick + 60))  # it has not moved
    gains = dict(zip(DODGES, map(sub, agent.habits.walking, before), strict=True))
    assert gains["stands"] == 1 > gains["keeps on"]


def test_it_aims_at_a_dodge_that_it_has_learned():
    def aim(dodge):
        agent, seen = watching(ORACLE, 2)
        agent.habits.walking[DODGES.index(dodge)] += 5
        enemy = replace(seen.grants.enemies[0], x=seen.me.x, y=seen.me.y + 60, heading="s")
        here = agent.control.foresee(seen)
        return agent.control.aiming.aim(replace(seen, enemies=(enemy,)), here, 0, 0)

    assert aim("turns back").y < aim("stands").y < aim("keeps on").y
