"""A game that is misnamed, unsupported or broken gets a message, and takes nothing with it."""

import shutil
import sys

import psutil
import pytest

import peip
from peip import BadInput
from peip.outside.adapters import adapter_for
from peip.outside.episode import Episode
from peip.outside.names import Source
from peip.outside.running import Recipe
from peip.records.recording import record
from peip.referee.match import Match
from peip.referee.player import PERSON, Seat
from peip.registry import load_game
from support.matches import OPEN
from support.outside_games import SMALL_GAMES, corridor, here, small


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gym:cartpol-v1", 'did you mean "CartPole-v1"'),
        ("gym:ALE/Brekout-v5", 'did you mean "ALE/Breakout-v5"'),
        ("pettingzoo:classic.tictacto_v3", 'did you mean "tictactoe_v3"'),
        ("openspiel:kun_poker", 'did you mean "kuhn_poker"'),
        ("openspiel:kuhn_poker(playrs=3)", "playrs"),
        ("openspiel:mfg_crowd_modelling", "mean-field"),
        ("gym:nowhere.py:make", "nowhere.py:make: no such file"),
        (small("Coridor"), 'did you mean "Corridor"'),
        (small("Race"), "not a Gymnasium environment"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_wrong_name_is_answered_with_the_nearest(name, message):
    with pytest.raises(BadInput, match=message):
        here(name)


def test_a_name_with_no_library_or_a_wrong_one_gets_a_hint():
    with pytest.raises(BadInput, match='write "gym:CartPole-v1"'):
        load_game("CartPole-v1")
    with pytest.raises(BadInput, match=r'write "gym:env\.py:function"'):
        load_game("env.py")
    with pytest.raises(BadInput, match='did you mean "openspiel"'):
        load_game("open_spiel:chess")


def test_a_missing_library_is_named_with_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    with pytest.raises(BadInput, match=r'"open_spiel".*pip install "peip-arena\[games\]"'):
        adapter_for("openspiel")


def test_an_unsupported_space_is_named():
    with pytest.raises(BadInput, match="has a Sequence, which is not supported"):
        here(small("Echo"), arguments={"space": "sequence"})


def test_a_game_that_cannot_render_is_for_agents_only():
    game = corridor(fault="blind")
    assert peip.run_match(game, "random").complete
    with pytest.raises(BadInput, match=r"a person cannot play .* cannot render"):
        Match(game, peip.chance.Seed.of(1), [Seat(PERSON, OPEN)])


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("raises", r"it raised ValueError: the floor gave way, at .*small_games.py:\d+"),
        ("nan", "it gave the reward nan, which is not a finite number"),
        ("hangs", "it hung, with no answer in 1 s"),
        ("dies", "its process died, with status 7"),
    ],
    ids=lambda text: text[:6],
)
def test_a_fault_in_mid_match_is_named_with_its_step_and_leaves_no_process(fault, message):
    given = {"arguments": {"fault": fault}, "patience": 1}
    recipe = Recipe(Source.of(small("Corridor")), given)
    (engine := recipe.engine()).release()
    episode = Episode(engine.definition, recipe, seed=1, limit=9)
    episode.advance({})
    episode.advance({})
    with pytest.raises(BadInput, match=f"gym:small_games.py:Corridor failed at step 3: {message}"):
        episode.advance({})
    assert not psutil.pid_exists(engine._process.pid)


def test_a_match_is_whole_though_its_last_picture_fails():
    match = Match(corridor(fault="last picture"), peip.chance.Seed.of(1), [Seat(PERSON, OPEN)])
    while not match.over:
        match.observe(0)
        match.step()
    assert "NotImplementedError" in match.observe_last(0).text
    assert record(match, "play").result.source.ending == "terminated"


def test_code_that_was_edited_is_not_played_under_its_old_hash(tmp_path):
    shutil.copy(SMALL_GAMES, tmp_path)
    (script := tmp_path / "mine.py").write_text("from small_games import Corridor\n")
    game = load_game(name := f"gym:{script}:Corridor")
    with (tmp_path / SMALL_GAMES.name).open("a") as helper:
        helper.write("# edited\n")
    with pytest.raises(BadInput, match="has been edited since it was opened"):
        game.engines.new_engine()
    assert load_game(name).settings_hash != game.settings_hash
