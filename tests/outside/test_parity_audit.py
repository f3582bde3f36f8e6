"""The parity audit, proved on planted leaks and on the same games mended."""

import json

import numpy as np
import pytest

import peip
from peip.outside.adapters.openspiel import OpenSpielAdapter
from peip.outside.examination import examine
from peip.outside.game import OutsideGame
from support import matches
from support.outside_games import SMALL_GAMES, corridor, here, small


def audit(game, profile="open-cognition", pairs=30):
    return peip.run_audit(game, profile, pairs)


@pytest.fixture(autouse=True)
def no_second_process(monkeypatch):
    monkeypatch.setattr("peip.outside.repeating.Trial._try", lambda trial: True)


@pytest.mark.parametrize(
    ("leak", "part", "field"),
    [
        ("observation", "observation.extra", "observation.extra[1]"),
        ("reward", "reward", "reward"),
        ("mask", "legal_actions", "legal_actions"),
    ],
)
def test_a_planted_leak_is_named_and_both_histories_are_saved(leak, part, field):
    report = audit(corridor(leak))
    (finding,) = report.leaks
    assert (report.verdict, finding.surfaced, finding.fields) == ("leak", part, [field])
    assert not report.clean
    first, second = (list(peip.load_replay(each).observations(0)) for each in finding.histories)
    assert finding.shown_at == 2
    assert len(set(finding.values)) == 2
    assert repr(first[:2]) == repr(second[:2])
    assert repr(first[2]) != repr(second[2])


def test_the_mended_game_is_clean_though_its_last_reward_tells_the_secret():
    report = audit(corridor())
    assert (report.verdict, report.pairs, report.clean) == ("clean", 30, True)
    assert not report.person_sees_more


def test_a_reward_is_no_leak_if_the_person_is_shown_the_score():
    assert audit(corridor("reward", person=["render", "score"])).verdict == "clean"


def test_the_converse_is_reported_and_fails_nothing():
    report = audit(corridor("render"))
    assert [finding.surfaced for finding in report.person_sees_more] == ["picture"]
    assert (report.verdict, report.clean) == ("clean", True)


def test_minigrids_render_shows_a_person_more():
    assert audit(here("gym:MiniGrid-DoorKey-6x6-v0"), pairs=3).person_sees_more


def test_what_a_profile_grants_is_a_leak_and_stays_out_of_the_games_verdict():
    game = corridor()
    assert [finding.surfaced for finding in audit(game, "oracle").leaks] == ["info.trap"]
    assert peip.run_match(game, "random").verdict != "leak"


def test_with_no_pair_there_is_no_verdict(monkeypatch):
    monkeypatch.setattr("peip.outside.parity.search._LEAST_TRIES", 0)
    for game in corridor("observation", "scenery"), here("openspiel:tic_tac_toe"):
        report = audit(game, pairs=5)
        assert (report.verdict, report.pairs, report.clean) == ("not-audited", 0, False)
        assert "no two histories" in report.reason


def test_a_redraw_function_makes_pairs_where_no_seeds_collide():
    redraw = f"{SMALL_GAMES}:move_trap"
    (finding,) = audit(corridor("observation", "scenery", redraw=redraw)).leaks
    assert finding.hidden == "what redraw changed"
    assert audit(corridor("", "scenery", redraw=redraw)).verdict == "clean"


def test_the_same_picture_for_both_is_identical_unless_the_reward_leaks():
    assert audit(here("gym:ALE/Pong-v5")).verdict == "identical"
    assert audit(here(small("Pixels"))).verdict == "identical"
    assert audit(here(small("Pixels"), arguments={"leak": "reward"})).verdict == "leak"


@pytest.mark.parametrize(("leak", "part"), [("reward", "score"), ("mask", "legal_actions")])
def test_the_same_picture_is_not_enough_where_the_rest_cannot_be_compared(leak, part, monkeypatch):
    monkeypatch.setattr("peip.outside.parity.search._LEAST_TRIES", 0)
    report = audit(here(small("Pixels"), arguments={"leak": leak, "fault": "scenery"}), pairs=2)
    assert report.verdict == "not-audited"
    assert part in report.reason


def test_seeds_that_look_alike_only_before_the_deal_are_no_pairs():
    assert audit(corridor("observation", "deal")).verdict == "leak"
    report = audit(corridor("", "deal"), pairs=5)
    assert (report.verdict, report.deepest_turn > 2) == ("clean", True)


def test_a_game_that_cannot_render_or_that_fails_is_not_audited():
    assert "cannot render" in audit(corridor(fault="blind")).reason
    report = audit(corridor(fault="raises"))
    assert report.verdict == "not-audited"
    assert "the floor gave way" in report.faults[0]


@pytest.mark.parametrize(
    ("game", "secret", "pairs_from"),
    [
        ("phantom_ttt", lambda state, seat: len(state.history()), "another seat's move"),
        ("liars_dice", lambda state, seat: state.history()[1 - seat], "chance"),
        ("hearts", lambda state, seat: hash(tuple(state.history())) % 999, "resampler"),
    ],
)
def test_a_secret_in_an_openspiel_tensor_is_caught(game, secret, pairs_from, monkeypatch):
    assert audit(here(f"openspiel:{game}"), pairs=20).verdict == "clean"
    if pairs_from == "resampler":
        monkeypatch.setattr("peip.outside.parity.search.branches", lambda *given: [])
    if pairs_from != "another seat's move":
        monkeypatch.setattr("peip.outside.parity.twins.Openings.twins", lambda *given: [])
    honest = OpenSpielAdapter._input

    def leaky(self, seat):
        return honest(self, seat) + np.float32(secret(self._state, seat))

    monkeypatch.setattr(OpenSpielAdapter, "_input", leaky)
    (finding,) = audit(here(f"openspiel:{game}"), pairs=60).leaks
    assert pairs_from in finding.hidden


def test_the_verdict_goes_with_results_and_a_short_audit_never_overrules_a_leak(monkeypatch):
    def met_anew():
        game = corridor("reward")
        return OutsideGame(game.definition, game.engines, examine)

    result = peip.run_match(met_anew(), "random")
    assert (result.verdict, result.source.pairs) == ("leak", 100)
    monkeypatch.setattr("peip.outside.parity.search._LENGTHS", [1])
    assert audit(met_anew(), pairs=120).verdict == "clean"
    assert peip.run_match(met_anew(), "random").verdict == "leak"


def test_the_command_fails_for_a_game_that_is_not_audited():
    done = matches.peip("audit", "openspiel:matrix_rps", "--pairs", "1", "--json")
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (1, "not-audited")
