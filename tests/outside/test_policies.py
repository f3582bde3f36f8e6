"""A plain function as an agent, the starters of outside games, and the checks on both."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

import peip
from breakout_player import Adapted, Unaware
from peip import BadInput
from peip.outside.findings import Findings
from peip.testing import check_agent, check_game
from peip_app.cli import app
from peip_games.keris.rules import Plan
from support.outside_games import corridor, here, small


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    monkeypatch.chdir(tmp_path / "mine")


def starter(file, monkeypatch):
    monkeypatch.setattr("peip.registry.load_game", lambda name: corridor())
    done = CliRunner().invoke(app, ["new-agent", file, "--game", small("Corridor"), "--json"])
    return json.loads(done.stdout)["agent"]


def test_any_callable_is_given_the_observation_and_what_else_it_names():
    given = []

    def forward(observation, action_mask, *, legal_actions):
        given.append((observation["place"], action_mask.tolist(), legal_actions))
        return np.array([2])

    (seat,) = peip.run_match(corridor("mask"), forward, seed=0).seats
    assert (seat.player, seat.score) == ("forward", 13)
    assert given[1:3] == [(9, [1, 1, 1], (0, 1, 2)), (10, [1, 0, 1], (0, 2))]


def test_in_a_game_of_our_own_it_is_given_that_games_observation():
    def farm(seen):
        return Plan(quarry=0, farm=seen.city.workers, dike=0)

    result = peip.run_match("keris", farm, seed=1)
    assert result.seats[0].actions.accepted == result.ticks > 0


def test_a_function_in_a_file_plays_in_a_child_with_the_weights_beside_it():
    np.save("table.npy", np.where(np.arange(16) < 11, 2, 1))
    Path("policy.py").write_text(
        "import numpy, pathlib\n"
        "table = numpy.load(pathlib.Path(__file__).with_name('table.npy'))\n"
        "def act(picture): return table[picture[0, :, 0].argmax()]\n"
    )
    game = here(small("Pixels"))
    (seat,) = peip.run_match(game, "policy.py:act", rules={"episode_limit": 9}).seats
    assert (seat.score, seat.isolation != "in-process") == (3, True)
    with pytest.raises(BadInput, match=r'as in "policy\.py:act"'):
        peip.run_match(game, "policy.py")
    with pytest.raises(BadInput, match='did you mean "act"'):
        peip.run_match(game, "policy.py:akt")


def test_a_function_that_could_not_be_called_is_refused_before_the_match():
    with pytest.raises(BadInput, match=r"\(observation, state\) must take the observation"):
        peip.run_match(corridor(), lambda observation, state: 0)


@pytest.mark.parametrize("file", ["bot.py", "bot.js"])
def test_a_starter_sends_actions_of_the_games_space(file, monkeypatch):
    if file == "bot.js" and not shutil.which("node"):
        pytest.skip("needs Node")
    game = here(small("Echo"), arguments={"space": "dict"})
    (seat,) = peip.run_match(game, starter(file, monkeypatch), seed=1).seats
    assert (seat.actions.accepted, seat.actions.rejected) == (4, 0)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_javascript_starter_unpacks_a_picture(monkeypatch):
    agent, script = starter("bot.js", monkeypatch), Path("bot.js")
    looking = "return seen.observation.data.indexOf(255) < 11 * 3 ? 2 : 1; const legal ="
    script.write_text(script.read_text().replace("const legal =", looking))
    assert (
        peip.run_match(here(small("Pixels")), agent, rules={"episode_limit": 9}).seats[0].score == 3
    )


def test_the_agent_check_takes_a_policy_and_finds_an_action_outside_the_space():
    check_agent(lambda observation: 1, corridor("mask"))
    with pytest.raises(AssertionError, match="from 0 to 2, not 3"):
        check_agent(lambda observation: 3, corridor())


def test_the_game_check_wants_a_game_that_runs_repeats_and_does_not_leak():
    check_game(corridor(person=["render", "score", "legal_actions"]), pairs=5)
    for game, fault in (
        (corridor("observation"), "its verdict is leak"),
        (corridor(fault="raises"), "the floor gave way"),
        (here(small("Corridor"), Findings(repeats=False)), "two different matches"),
    ):
        with pytest.raises(AssertionError, match=fault):
            check_game(game, pairs=5)


def test_the_breakout_player_gains_by_allowing_for_its_delay():
    Path("late.yaml").write_text("peip_profile: {temporal: {reaction_limit: 250}}")
    game, half_a_minute = here("gym:ALE/Breakout-v5"), {"episode_limit": 450}
    adapted, unaware = (
        peip.run_match(game, player, "late.yaml", 0, rules=half_a_minute).seats[0].score
        for player in (Adapted, Unaware)
    )
    assert adapted > unaware
