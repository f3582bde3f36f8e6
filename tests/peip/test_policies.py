"""A plain function as an agent, the starters of outside games, and the checks on both."""

import json
import shutil

import numpy as np
import pytest

import peip
from peip import BadInput
from peip.outside.running import stop_idle_engines
from peip.testing import check_agent, check_game
from peip_games.keris.rules import Plan
from support.matches import peip as command

CORRIDOR = """
import gymnasium, numpy as np
from gymnasium.spaces import Box, Discrete

class Corridor(gymnasium.Env):
    "Name the brightness of a picture, three times. One of the wrong answers is masked."

    observation_space, action_space = Box(0, 2, (16, 16, 3), np.uint8), Discrete(3)

    def __init__(self, render_mode=None): pass

    def reset(self, seed=None, options=None):
        super().reset(seed=seed)
        self.left = 3
        return self.show()

    def step(self, action):
        self.left, reward = self.left - 1, int(action == self.answer)
        picture, info = self.show()
        return picture, reward, not self.left, False, info

    def show(self):
        self.answer = int(self.np_random.integers(3))
        mask = np.arange(3) != (self.answer + 1) % 3
        return np.full((16, 16, 3), self.answer, np.uint8), {"action_mask": mask}

class Leaky(Corridor):
    "A person is shown only the picture, which is blank, and an agent gets the mask too."

    def show(self):
        picture, info = super().show()
        return picture * 0, info
"""


@pytest.fixture(scope="module")
def corridor(tmp_path_factory):
    (path := tmp_path_factory.mktemp("games") / "corridor.py").write_text(CORRIDOR)
    yield f"gym:{path}:Corridor"
    stop_idle_engines()


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    monkeypatch.chdir(tmp_path / "mine")


def look(picture):
    return picture[0, 0, :1]  # as numeric code answers


def test_any_callable_is_given_the_observation_and_what_else_it_names(corridor):
    def by_the_mask(picture, action_mask, *, legal_actions):
        assert np.flatnonzero(action_mask).tolist() == list(legal_actions)
        return (action_mask.argmin() - 1) % 3

    seats = [peip.run_match(corridor, act, seed=1).seats[0] for act in (look, by_the_mask)]
    assert [(seat.player, seat.score) for seat in seats] == [("look", 3), ("by_the_mask", 3)]


def test_in_a_game_of_our_own_it_is_given_that_games_observation():
    def farm(seen):
        return Plan(quarry=0, farm=seen.city.workers, dike=0)

    result = peip.run_match("keris", farm, seed=1)
    assert result.seats[0].actions.accepted == result.ticks > 0


def test_a_function_in_a_file_plays_in_a_child_with_the_weights_beside_it(corridor, tmp_path):
    np.save("table.npy", np.arange(3))
    (tmp_path / "mine" / "policy.py").write_text(
        "import numpy, pathlib\n"
        "table = numpy.load(pathlib.Path(__file__).with_name('table.npy'))\n"
        "def act(picture): return table[picture.max()]\n"
    )
    (seat,) = peip.run_match(corridor, "policy.py:act").seats
    assert (seat.score, seat.isolation != "in-process") == (3, True)
    with pytest.raises(BadInput, match=r'as in "policy\.py:act"'):
        peip.run_match(corridor, "policy.py")
    with pytest.raises(BadInput, match='did you mean "act"'):
        peip.run_match(corridor, "policy.py:akt")


def test_a_function_that_could_not_be_called_is_refused_before_the_match(corridor):
    with pytest.raises(BadInput, match=r"\(picture, state\) must take the observation"):
        peip.run_match(corridor, lambda picture, state: 0)


@pytest.mark.parametrize("file", ["bot.py", "bot.js"])
def test_a_starter_plays_an_outside_game(corridor, file, tmp_path):
    if file == "bot.js" and not shutil.which("node"):
        pytest.skip("needs Node")
    agent = json.loads(command("new-agent", file, "--game", corridor, "--json").stdout)["agent"]
    (seat,) = peip.run_match(corridor, agent, seed=1).seats
    assert (seat.actions.accepted, seat.actions.rejected) == (3, 0)
    if file == "bot.js":
        script, looking = tmp_path / "mine" / file, "return seen.observation.data[767];"
        script.write_text(script.read_text().replace("const legal =", f"{looking} const legal ="))
        assert peip.run_match(corridor, agent, seed=1).seats[0].score == 3


def test_the_agent_check_takes_a_policy_and_finds_an_action_outside_the_space(corridor):
    check_agent(look, corridor)
    with pytest.raises(AssertionError, match="from 0 to 2, not 3"):
        check_agent(lambda picture: 3, corridor + ' with {"tick_rate": 10}')


def test_the_game_check_is_the_parity_audit(corridor):
    check_game(corridor + ' with {"person": ["observation", "score", "legal_actions"]}')
    with pytest.raises(AssertionError, match="its verdict is leak"):
        check_game(corridor.replace(":Corridor", ":Leaky"), pairs=5)
