import subprocess
import sys

import numpy as np
import pytest

import peip
from peip.chance import Stream
from peip.errors import BadInput
from peip.profiles.loading import load_profile
from peip.rl import vector_env
from peip_agents.duel.learner import aiming
from peip_agents.duel.learner.agent import Learner
from peip_agents.duel.learner.interface import CHOICES, INPUTS, Interface
from peip_agents.duel.learner.maps import WELLS, Maps
from peip_agents.duel.learner.memory import Memory
from peip_agents.duel.learner.reading import length, offset
from peip_agents.duel.learner.steering import RAID
from peip_agents.duel.learner.weights import Network
from peip_games.duel.arrays import layout
from peip_games.duel.arrays.action_table import BEARINGS
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import HEIGHT, WIDTH
from peip_games.duel.rules.mapmaking import MAP_STREAM, make_terrain


def test_it_outscores_random_and_never_meets_the_apm_cap():
    learner, _ = peip.run_match("duel", ["learner", "random"], "human-like", 0).seats
    assert learner.score > 5
    assert learner.actions.rejected == 0


@pytest.mark.parametrize(
    ("limits", "rules"),
    [
        ("reaction_limit: 2000 ms", {}),
        ("reaction_limit: 250 ms", {"walk_speed": 720}),
        ("apm_limit: 120", {}),
        ("apm_limit: 264, observation_rate: 60", {}),
    ],
)
def test_it_keeps_to_limits_and_rules_that_it_was_not_trained_under(tmp_path, limits, rules):
    (profile := tmp_path / "other.yaml").write_text(f"peip_profile: {{temporal: {{{limits}}}}}")
    rules |= {"match_ticks": 1200}
    learner, _ = peip.run_match("duel", ["learner", "idle"], profile, 1, rules=rules).seats
    assert learner.status == "finished"
    assert learner.actions.rejected == 0 or "apm" not in limits


def begun(matches):
    """Self-play, with a function that makes an interface for some of its rows."""
    env = vector_env("duel", 2 * matches, opponent="self", profile="human-like", compiled=False)
    maps = [make_terrain(Stream(str(row // 2), MAP_STREAM)) for row in range(2 * matches)]
    limits = load_profile("human-like").limits
    return env, env.reset(seed=0)[0], lambda rows: Interface(maps[rows], Numbers(), limits)


def held(env, rows):
    for actions in rows, *[0 * rows] * 6:
        seen = env.step(actions)[0]
    return seen


def test_a_row_decides_alike_alone_and_in_a_batch():
    env, seen, interface = begun(2)
    together, alone = interface(slice(4)), interface(slice(3, 4))
    for choices in np.random.default_rng(0).integers(CHOICES, size=(30, 4)):
        together.notice(seen), alone.notice(seen[3:])
        inputs = together.inputs(seen)
        assert (inputs.shape, np.abs(inputs).max() <= 1) == ((4, INPUTS), True)
        assert np.allclose(inputs[3:], alone.inputs(seen[3:]), atol=1e-6)
        rows = together.actions_for(choices)
        assert rows[3:] == alone.actions_for(choices[3:])
        seen = held(env, rows)


def test_a_goal_holds_until_it_stands_on_the_hearth_that_it_had_to_find():
    env, seen, interface = begun(2)
    raiders, choices = interface(slice(4)), np.full(4, layout.TABLE_ROWS + RAID)
    for _ in range(130):
        raiders.inputs(seen)
        seen, choices = held(env, raiders.actions_for(choices)), np.full(4, layout.WAIT)
    assert (seen[:, layout.ENEMY_HEARTH] > 0).all()
    assert (length(offset(seen[:, layout.ENEMY_HEARTH :])) < Numbers().hearth_radius).all()


@pytest.mark.parametrize(("limit", "wells"), [(None, 3), (4, 3), (2, 1), (1, 0)])
def test_it_remembers_no_more_wells_than_the_memory_limit_leaves_room_for(limit, wells):
    maps = Maps([make_terrain(Stream("0", MAP_STREAM))])
    memory, seen = Memory(1, limit), np.zeros((1, layout.SIZE), np.float32)
    for place in *maps.landmarks[0, :WELLS], (36, 36):  # past every well, and then to a corner
        seen[0, layout.POSITION : layout.POSITION + 2] = 2 * np.divide(place, (WIDTH, HEIGHT)) - 1
        *_, seen_empty, _ = memory.recall(seen, maps)
    assert np.count_nonzero(seen_empty) == wells


@pytest.mark.parametrize(("south", "hits"), [(0, ["e", "enemy"]), (1, ["se"])])
def test_it_foresees_which_bolts_would_hit(south, hits):
    _, seen, interface = begun(1)
    seen[0, layout.ENEMY : layout.ENEMY_BODY + 2] = 3 / 8, 5 / 8, 0, 0, south  # five tiles east
    shots = interface(slice(1)).inputs(seen[:1])[0, -layout.TABLE_ROWS - aiming.FEATURES :][:9]
    assert [
        aim for aim, shot in zip([*BEARINGS, "enemy"], shots, strict=True) if shot > 0.7
    ] == hits


def test_its_weights_are_saved_whole_with_their_record(tmp_path):
    shipped = Network.load(Learner.weights)
    shipped.save(tmp_path / "copy.npz")
    copy = Network.load(tmp_path / "copy.npz")
    assert copy.record == shipped.record
    assert all(map(np.array_equal, copy.arrays, shipped.arrays))


@pytest.mark.parametrize("kept", [0, 3, 200, 5000])
@pytest.mark.parametrize("lost", [20, 10**7])
def test_damaged_weights_are_refused_by_name(tmp_path, kept, lost):
    whole = Learner.weights.read_bytes()
    (path := tmp_path / "cut.npz").write_bytes(whole[:kept] + b"?" * 20 + whole[kept + lost :])
    with pytest.raises(BadInput, match=r"cut\.npz: not a learner's weights"):
        Network.load(path)


def test_weights_of_another_shape_are_refused_by_name(tmp_path):
    shipped = Network.load(Learner.weights)
    Network(shipped.arrays[2:], shipped.record).save(tmp_path / "short.npz")
    with pytest.raises(BadInput, match=r"short\.npz: its layers do not lead from 500 inputs to 56"):
        Network.load(tmp_path / "short.npz")


def test_neither_it_nor_the_window_imports_a_library_for_training():
    program = (
        "import sys, peip, peip_app.window.main_window\n"
        "match = peip.run_match('duel', ['learner', 'idle'], rules={'match_ticks': 30})\n"
        "print(match.seats[0].status, *{'numba', 'torch', 'gymnasium'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "finished\n"


def test_other_weights_have_another_version(tmp_path):
    (path := tmp_path / "mine.npz").write_bytes(b"other")
    assert type("Mine", (Learner,), {"weights": str(path)}).version != Learner.version
