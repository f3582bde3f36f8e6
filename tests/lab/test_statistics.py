"""Each 95% interval must cover the truth 93–99% of the time, in 2,000 seeded replicates."""

import numpy as np
import pytest

from interval_coverage import CASES, coverage
from peip_lab.stats import estimates
from peip_lab.stats.hnis import between_chance_and_people, hnis


@pytest.mark.parametrize("case", CASES)
def test_an_interval_covers_the_truth_as_often_as_it_says(case):
    assert 0.93 <= coverage(CASES[case]) <= 0.99


def test_the_simulation_catches_an_interval_that_treats_matches_as_independent():
    def pooled(chance):
        scores = chance.normal(0, 1, (20, 1)) + chance.normal(0, 1, (20, 6))
        return estimates.mean(scores.ravel().tolist()).interval, 0

    assert coverage(pooled) < 0.8


def test_a_mean_has_the_textbook_interval():
    found = estimates.mean([2, 4, 4, 4, 5, 5, 7, 9])
    assert (found.value, found.n) == (5, 8)
    assert found.interval == pytest.approx((3.2125, 6.7875), abs=1e-4)


def test_a_rate_of_independent_tries_has_wilsons_interval():
    found = estimates.rate([1] * 81 + [0] * 182, [1] * 263)
    assert found.interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_sigma_is_between_participants_however_many_matches_each_played():
    found = hnis({"a": [1, 3], "b": [4] * 50, "c": [5, 6, 7]}, [10, 10])
    assert (found.human_mean, found.human_sd, found.hnis) == (4, 2, 3)


@pytest.mark.parametrize(
    ("humans", "reason"),
    [
        ({}, "no human scores"),
        ({"a": [1, 2]}, "one participant"),
        ({"a": [1, 3], "b": [2]}, "σ is 0"),
        ({"a": [0.1, 0.2, 0.3], "b": [0.3, 0.2, 0.1], "c": [0.2]}, "σ is 0"),
    ],
)
def test_with_no_spread_there_is_no_hnis_and_it_says_why(humans, reason):
    found = hnis(humans, [5, 6])
    assert (found.hnis, found.interval, found.beats_people) == (None, None, False)
    assert reason in found.estimate.text()


def test_people_who_differ_only_by_chance_get_a_warning():
    noise = np.random.default_rng(1).normal(0, 5, (8, 10))
    alike = {str(n): (row - row.mean() + n / 100).tolist() for n, row in enumerate(noise)}
    unlike = {str(n): (row + 5 * n).tolist() for n, row in enumerate(noise)}
    assert "no more than sampling noise" in hnis(alike, [1, 2]).warnings[0]
    assert hnis(unlike, [1, 2]).warnings == []


@pytest.mark.parametrize(
    ("people", "agent", "beats"), [(5, 50, True), (4, 50, False), (5, 2.5, False), (5, 1e9, True)]
)
def test_beating_people_takes_five_of_them_and_the_whole_interval(people, agent, beats):
    found = hnis({str(n): [n] for n in range(people)}, [agent, agent + 0.1])
    assert found.beats_people == beats
    assert found.interval[0] < found.hnis < found.interval[1]


def test_the_familiar_score_is_0_for_random_and_1_for_people():
    people, chance = [9, 10, 11], [-1, 0, 1]
    assert between_chance_and_people(people, chance, chance).value == 0
    assert between_chance_and_people(people, people, chance).value == 1
