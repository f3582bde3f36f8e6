"""A report claims no more than was measured."""

from itertools import count

import pytest

from peip.lineup import Entry, Lineup
from peip.referee.player import PERSON
from peip.registry import load_game
from peip_lab.experiments.experiment_run import ExperimentRun
from peip_lab.live.plan import Plan
from peip_lab.live.purposes import PLAY
from peip_lab.live.session import Session
from peip_lab.stats import estimates
from peip_lab.stats.hnis import between_chance_and_people
from peip_lab.storage.store import Store
from support.lab import InProcess, experiment
from support.matches import Clock, limited


def report(*arguments, **options):
    return ExperimentRun.begin(Store(), experiment(*arguments, **options)).play(InProcess())


@pytest.mark.parametrize(
    "estimate",
    [
        lambda: estimates.mean([-2.5]),
        lambda: estimates.mean([-2.5, -2.5]),
        lambda: estimates.mean([0.1 + 0.2, 0.3, 0.3]),
        lambda: estimates.ratio([1, 2, 3], [3, 6, 9]),
        lambda: estimates.rate([1], [2]),
        lambda: estimates.median([1, 2, 3]),
        lambda: estimates.jackknife(lambda chosen: 7, 5),
        lambda: between_chance_and_people([3.3, 3.3], [1.7, 1.7], [0.1, 0.1]),
    ],
)
def test_too_few_or_identical_values_give_no_interval(estimate):
    found = estimate()
    assert (found.interval, found.text()) == (None, f"{found.value:.2f} (too few to say)")


def test_only_enough_identical_values_can_settle_a_verdict():
    assert estimates.median([4] * 9).text() == "4.00 (all alike)"
    assert (estimates.mean([1] * 5).bounds, estimates.mean([1] * 6).bounds) == (None, (1, 1))


def test_a_limit_that_is_only_declared_is_not_shown_as_measured():
    found = report("compare", "scout", seeds="0-1", ticks=60)
    (table,) = (t for section in found.sections for t in section.tables if t.name == "parts")
    shown = {row.cells[0].text: row.cells[1].text for row in table.rows}
    assert (shown["memory"], shown["aim"]) == ("not enforced", "0.00 (too few to say)")
    assert found.data["parts"]["memory"] == estimates.Estimate(0, None, 2, "not enforced")


@pytest.mark.parametrize(("seconds", "slow"), [(2, ["scout", "idle"]), (0.001, [])])
def test_a_report_names_each_agent_that_would_not_keep_up_live(seconds, slow, monkeypatch):
    monkeypatch.setattr("peip.players.local.perf_counter_ns", count(0, int(seconds * 1e9)).__next__)
    found = report("tournament", "scout", "idle", seeds="0-1", ticks=10)
    assert [(each["agent"], each["missed"]) for each in found.data["too_slow"]] == [
        (agent, round(60 / 61, 4)) for agent in slow
    ]
    assert found.banner.count("would not keep up live") == len(slow)


def test_a_persons_compute_limit_is_warned_of_and_not_recorded_as_enforced(caplog):
    lineup = Lineup(load_game("keris"), [Entry(PERSON, limited(compute_limit=5))])
    session = Session(Plan.of(lineup, PLAY), None, clock=Clock())
    session.advance()
    session.give_up(0)
    (seat,) = session.conclusion.replay.result.seats
    assert (seat.limits["compute_limit"].held, seat.observations) == ("declared", 2)
    assert "compute_limit cannot be enforced on a person" in caplog.text
