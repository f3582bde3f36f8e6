import subprocess
import sys

import numpy as np
import pytest

import peip
from peip.errors import BadInput
from peip.rl import vector_env
from peip_agents.duel.learner.agent import Learner
from peip_agents.duel.learner.memory import INPUTS, Memory
from peip_agents.duel.learner.weights import Network


def test_it_outscores_random_and_never_meets_the_apm_cap():
    learner, _ = peip.run_match("duel", ["learner", "random"], "human-like", 0).seats
    assert learner.score > 5
    assert learner.peak_apm <= 264


def test_a_row_of_its_memory_is_the_same_alone_as_in_a_batch():
    env, chance = vector_env("duel", 4, opponent="self", compiled=False), np.random.default_rng(0)
    seen, together, alone = env.reset(seed=0)[0], Memory(4), Memory(1)
    for _ in range(60):
        together.notice(seen), alone.notice(seen[3:])
        inputs, actions = together.inputs(seen), chance.integers(46, size=4)
        assert inputs.shape == (4, INPUTS)
        assert np.abs(inputs).max() <= 1
        assert np.array_equal(inputs[3:], alone.inputs(seen[3:]))
        together.acted(actions), alone.acted(actions[3])
        seen = env.step(actions)[0]


def test_its_weights_are_saved_whole_with_their_record(tmp_path):
    shipped = Network.load(Learner.weights)
    shipped.save(tmp_path / "copy.npz")
    copy = Network.load(tmp_path / "copy.npz")
    assert copy.record == shipped.record
    assert all(map(np.array_equal, copy.arrays, shipped.arrays))


@pytest.mark.parametrize("kept", [0, 3, 5000])
def test_damaged_weights_are_refused_by_name(tmp_path, kept):
    (path := tmp_path / "cut.npz").write_bytes(Learner.weights.read_bytes()[:kept])
    with pytest.raises(BadInput, match=r"cut\.npz: not a learner's weights"):
        Network.load(path)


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
