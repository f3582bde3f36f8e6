from functools import cache

import pytest
from msgspec import Struct
from msgspec.structs import replace

from peip.errors import BadInput
from peip_agents.duel.student.agent import SHIPPED, Student
from peip_agents.duel.tactician.agent import Tactician
from peip_agents.duel.tactician.atlas import Atlas, apart, centre
from peip_agents.duel.tactician.habits import DODGES, Habits
from peip_agents.duel.tactician.senses import on_the_floor
from peip_games.duel.host import Duel
from peip_games.duel.rules import Move
from peip_games.duel.rules.geometry import tile_at
from peip_games.duel.rules.numbers import SHIFTS
from peip_games.duel.rules.observation import Sound
from peip_games.duel.rules.world import Shift
from peip_lab import training
from support.lab import InProcess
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
    atlas = Atlas(briefing.rules.terrain, 0)
    for tile in (~atlas.floor).nonzero()[0].tolist():
        (enemy,) = on_the_floor(Sighting((centre(tile),)), atlas).enemies
        assert atlas.floor[found := tile_at(enemy.x, enemy.y)]
        assert apart(found, tile) < 5


def test_it_tells_its_mind_in_distributions_with_evidence_from_the_past():
    thoughts = played(0).minds[0].thoughts
    assert len({thought.intent for _, thought in thoughts}) >= 4
    for tick, thought in thoughts:
        assert all(earlier <= tick for earlier in thought.evidence)
        for odds in thought.belief.values():
            assert sum(p for _, p in odds) == pytest.approx(1, abs=0.02)


def watching(profile=OPEN, ticks=600):
    """A tactician that has stood at its gate and seen nothing, and its last observation."""
    recorder = Scripted()
    play([recorder, "idle"], profile, match_ticks=ticks)
    (agent := Tactician()).start(recorder.briefing)
    for seen in recorder.seen:
        agent.watch_only(seen)
    return agent, recorder.seen[-1]


def test_it_believes_no_one_is_where_it_can_see():
    agent, seen = watching()
    grid = agent.belief.crowd.grid()
    assert grid[~agent.belief.senses.hidden(seen)].sum() == 0
    assert grid.max() < 0.5


def test_a_sound_draws_its_belief_to_where_it_came_from():
    agent, seen = watching()
    agent.watch_only(replace(seen, tick=seen.tick + 1, sounds=(Sound("blink", "e", "mid"),)))
    grid = agent.belief.crowd.grid()
    gaps = apart(grid.nonzero()[0], tile_at(seen.me.x, seen.me.y))
    assert 5.5 <= gaps.min() <= gaps.max() <= 15.5
    agent.act(replace(seen, tick=seen.tick + 61))
    assert agent.thought().belief["blink_cooldown"] == [
        (agent.watch.numbers.blink_cooldown - 60, 1)
    ]


def test_a_rising_score_puts_the_opponent_at_a_site():
    agent, seen = watching()
    agent.watch_only(replace(seen, tick=seen.tick + 1, enemy_bank=3))
    sites = agent.atlas.tiles[list(agent.atlas.sites)]
    assert agent.belief.crowd.grid()[sites].sum() == pytest.approx(1)


def test_under_an_oracle_the_truth_takes_the_place_of_its_belief():
    agent, seen = watching(ORACLE)
    (enemy,) = seen.grants.enemies
    assert agent.belief.crowd.grid()[tile_at(enemy.x, enemy.y)] == pytest.approx(1)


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
    assert {str(t.belief["shifted_rule"]) for _, t in played(1).minds[0].thoughts} == {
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
    assert Habits().seconds < again.habits.seconds < agent.habits.seconds
    assert Habits.recalled({"loads": "damaged"}) == Habits()


def test_it_aims_at_a_dodge_that_it_has_learned():
    def aim(dodge):
        agent, seen = watching(ORACLE, 2)
        agent.habits.walking[DODGES.index(dodge)] += 5
        enemy = replace(seen.grants.enemies[0], x=seen.me.x, y=seen.me.y + 60, heading="s")
        here = agent.control.foresee(seen)
        return agent.control.gunnery.aim(
            replace(seen, enemies=(enemy,)), agent.watch.numbers, here, 0, 0
        )

    assert aim("turns back").y < aim("stands").y < aim("keeps on").y


def test_the_student_beats_greedy_with_no_grant():
    assert (
        sum(play(["student", "greedy"], HUMAN_LIKE, str(n)).scores()[0] > 0 for n in range(8)) >= 6
    )


def test_a_profile_that_allows_no_privileged_teacher_refuses_only_the_taught_student():
    strict = replace(OPEN, privileged_teacher_allowed=False)
    with pytest.raises(BadInput, match="privileged teacher"):
        seat(["student", "idle"], strict)
    assert seat(["student-untaught", "idle"], strict)[0].tick == 0


def test_training_writes_weights_that_play_with_a_record_of_what_it_saw(tmp_path):
    files = training.train("duel", tmp_path, 1, InProcess(), lambda total: None)
    assert {path.name for path in files[:2]} == {path.name for path in SHIPPED.iterdir()}
    assert '"teacher_profile":"human-like-oracle"' in files[0].read_text()
    assert '"teacher":null' in files[1].read_text()
    own = type("Own", (Student,), {"weights": files[0]})
    assert play([own(), "idle"], match_ticks=1800).scores()[0] > 0
