import sys
from statistics import fmean

import pytest
from msgspec.structs import replace

from peip.chance import Seed
from peip.lineup import Entry, Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.registry import load_game
from peip_lab import run_experiment
from peip_lab.batch.seeds import read_seeds
from peip_lab.experiments.experiment import design
from peip_lab.scores.mode_figure import Subject, mode_figure, shipped_scores
from peip_lab.storage.store import Store

DUEL = load_game("duel")
MODES = HUMAN_LIKE, OPEN = load_profile("human-like"), load_profile("open-cognition")


def lineup(game, agent, profile, seat=0, rival="scout"):
    return Lineup.around(game, seat, Entry(agent, profile), Entry(rival, HUMAN_LIKE))


def subject_of(game, agent, rival="scout"):
    lineups = [lineup(game, agent, profile, rival=rival) for profile in MODES]
    return Subject.of(game, *(each.seats(each.hire()) for each in lineups))


def test_the_demos_agent_has_a_figure_as_shipped():
    """If this fails, run scripts/ship_mode_scores.py."""
    figure = mode_figure(Store(), DUEL, subject_of(DUEL, DUEL.ladder[-1]))
    assert (figure.shipped, figure.gain.n) == (True, 30)
    assert figure.gain.value == pytest.approx(figure.open_cognition.value - figure.human_like.value)


@pytest.mark.skipif(sys.platform != "linux", reason="its floating point may differ elsewhere")
def test_a_shipped_score_is_what_the_agent_gets_today():
    (shipped,) = shipped_scores(subject_of(DUEL, "tactician"))
    sides = [play_headless(lineup(DUEL, "tactician", HUMAN_LIKE, n), Seed.of("0")) for n in (0, 1)]
    assert fmean(r.result.seats[n].score for n, r in enumerate(sides)) == shipped.human_like["0"]


def test_no_other_version_profile_rules_or_opponent_gets_the_shipped_figure(monkeypatch):
    usual = subject_of(DUEL, "tactician")
    others = [
        replace(usual, agent_version="next"),
        replace(usual, profiles=usual.profiles[::-1]),
        subject_of(DUEL, "tactician", rival="greedy"),
        subject_of(DUEL, "greedy"),
    ]
    monkeypatch.setattr(type(DUEL), "version", DUEL.version + 1)
    others.append(subject_of(DUEL, "tactician"))
    assert [mode_figure(Store(), DUEL, each) for each in others] == [None] * 5


def test_a_comparison_in_the_lab_gives_any_agent_its_figure_and_watching_does_not():
    game, store = load_game("keris"), Store()
    subject = subject_of(game, "steward")
    for seed in "abcd":
        for profile in MODES:
            store.keep(
                play_headless(lineup(game, "steward", profile), Seed.of(seed), None, "watch")
            )
    assert mode_figure(store, game, subject) is None
    run = run_experiment(design("compare", "keris", ["steward"], seeds=read_seeds("0-5")), jobs=1)
    figure = mode_figure(store, game, subject)
    assert (figure.shipped, figure.gain.n) == (False, 6)
    assert figure.human_like.text() in run.page.read_text("utf-8")
