"""Models in the lab: the estimate, caps, resuming, voids, and what a report says."""

import threading
from pathlib import Path

import msgspec
import pytest

import peip_lab
from peip import BadInput
from peip_lab.batch.series import Outcome
from peip_lab.experiments.experiment import design
from peip_lab.experiments.experiment_run import estimate_bills
from peip_lab.experiments.files import read_experiment
from peip_lab.experiments.human_scale import is_superhuman
from peip_lab.experiments.sample import Sample
from peip_lab.scores.leaderboard import boards
from peip_lab.stats.hnis import hnis
from peip_lab.storage.store import Store
from stand_in_model import answer
from support.matches import OPEN
from support.models import LLM, briefly, in_turn, model_file

SHORT = {"match_ticks": 120}


@pytest.fixture(autouse=True)
def no_worker_processes(monkeypatch):
    monkeypatch.setattr(
        "peip_lab.batch.workers.Workers.map", lambda self, do, tasks: ((t, do(t)) for t in tasks)
    )


def tournament(*agents, game="keris", seeds="0-3", more=""):
    body = f"game: {game}, agents: [{', '.join(agents)}], seeds: {seeds}{more}"
    Path("run.yaml").write_text(f"tournament: {{{body}}}")
    return "run.yaml"


def run(*agents, **options):
    return peip_lab.run_experiment(tournament(*agents, "random", **options))


def billed(finished):
    (usage,) = finished.data["usage"]
    return usage["calls"], usage["input_tokens"], usage["output_tokens"]


def counted_by(server):
    return server.calls, server.input_tokens, server.output_tokens


def test_the_estimate_makes_no_call_and_knows_how_often_a_duel_asks(server):
    file = tournament(model_file("prices: {input: 1, output: 2}"), "idle", game="duel", seeds="0-1",
                      more=", rules: {match_ticks: 300}")  # fmt: skip
    (bill,) = estimate_bills(Store(), read_experiment(Path(file)))
    assert not server.bodies
    peip_lab.run_experiment(file)
    assert bill.calls == server.calls == 20
    assert bill.input_tokens == pytest.approx(server.input_tokens, rel=0.4)
    assert bill.cost == pytest.approx((bill.input_tokens + 2 * bill.output_tokens) / 1e6)
    assert not estimate_bills(Store(), read_experiment(Path(file)))
    assert estimate_bills(Store(), read_experiment(Path(file)), fresh=True) == [bill]


def test_no_match_is_paid_for_to_test_a_limit_that_cannot_bind(server):
    def matches(*lines):
        experiment = design("suite", "duel", [model_file(*lines)], quick=True, rules=SHORT)
        return estimate_bills(Store(), experiment)[0].matches

    assert matches("interval: 1 s") < matches("interval: 50 ms")


def test_a_second_command_on_the_same_matches_is_refused(server):
    refusals = []

    def respond(request):
        server.respond = lambda request: answer(None)
        with pytest.raises(BadInput, match="another command") as raised:
            peip_lab.run_experiment("run.yaml")
        refusals.append(raised)
        return answer(None)

    server.respond = respond
    assert billed(run(model_file("concurrency: 1"))) == counted_by(server)
    assert refusals


def test_matches_make_their_calls_at_once_and_the_bill_is_the_servers(server):
    together = threading.Barrier(4, timeout=20)

    def respond(request):
        if len(request["messages"]) == 2:
            together.wait()
        return answer(None)

    server.respond = respond
    assert billed(run(LLM)) == counted_by(server)
    assert server.most_in_flight == 4


@pytest.mark.parametrize("raised", ["", "caps: {calls: 1000}"])
def test_a_run_stops_at_its_cap_and_goes_on_without_paying_twice(server, raised):
    stopped = run(model_file("caps: {tokens: 20000}"))
    biggest = max(map(len, server.bodies)) // 4 + 10
    assert 20_000 <= server.input_tokens + server.output_tokens < 20_000 + 4 * biggest
    assert "cap of 20,000 tokens" in stopped.report.banner
    assert (stopped.report.holds, stopped.data["void"]) == (False, 0)
    assert billed(stopped) == counted_by(server)
    for _ in range(5):
        if (finished := run(model_file(raised) if raised else "model.yaml")).report.holds:
            break
    assert finished.number == stopped.number
    assert billed(finished) == counted_by(server)
    ticks = [row["ticks"] for row in peip_lab.results() if row["model"]]
    assert (len(ticks), sum(ticks)) == (4, server.calls)


def test_a_void_match_is_in_no_mean_and_is_taken_up_where_it_stopped(server):
    server.respond = in_turn(*[answer(None)] * 4, briefly(500), answer(None))
    partly = run(model_file("retries: 0", "concurrency: 1"))
    (own,) = (each for each in partly.data["tournament"]["standings"] if each["waiting"])
    assert (partly.data["void"], partly.data["unfinished"], own["y"]["n"]) == (1, 1, 3)
    assert "1 match was void" in partly.report.banner
    assert billed(run("model.yaml")) == counted_by(server)
    assert sum(row["ticks"] for row in peip_lab.results() if row["model"]) == server.calls


def test_a_service_that_is_down_stops_the_run(server):
    server.respond = lambda request: briefly(503)
    finished = run(model_file("retries: 0", "concurrency: 1"), seeds="0-49")
    assert (len(server.bodies), finished.data["void"]) == (3, 3)


def test_a_fault_of_the_set_up_is_refused_before_any_match(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a-wrong-key")
    with pytest.raises(BadInput, match="401"):
        run(LLM)
    assert not peip_lab.results()


def test_the_same_question_in_another_match_is_asked_anew(server):
    run(LLM, game="openspiel:kuhn_poker", seeds="0-7")
    assert len(set(server.bodies)) < len(server.bodies)
    assert server.calls == sum(row["usage_calls"] or 0 for row in peip_lab.results())


def test_a_report_warns_of_many_invalid_replies(server):
    assert "invalid" not in run(LLM).report.banner
    server.respond = lambda request: "no idea"
    assert "100% of the replies" in run(model_file("history: 1")).report.banner


def test_the_waiting_clock_is_ranked_apart(server):
    finished = run(LLM, model_file("clock: running"))
    tables = {t.name: t for section in finished.report.sections for t in section.tables}
    assert [row.cells[0].text for row in tables["standings-waiting"].rows] == [LLM]
    assert len(tables["standings"].rows) == 2
    ranked = {
        b.waiting: {Path(p.entrant.player).name for p in own} for b, own in boards(Store()).items()
    }
    assert ranked == {False: {"model.yaml", "random"}, True: {LLM}}


def test_the_waiting_clock_is_never_superhuman():
    scale = hnis({f"p{n}": [n, n + 1] for n in range(20)}, [500 + n for n in range(10)])
    outcome = Outcome(score=500, won=True, state_hash="")
    assert is_superhuman(scale, Sample({"1": [outcome]}), OPEN)
    waited_for = msgspec.structs.replace(outcome, waiting=True)
    assert not is_superhuman(scale, Sample({"1": [waited_for]}), OPEN)


def test_the_suite_audits_a_models_requests_and_asks_it_for_no_beliefs(server):
    finished = peip_lab.run_experiment(design("suite", "keris", [LLM], quick=True))
    assert finished.report.holds
    assert "the audit compared too" in finished.report.sections[1].text[-1]
    assert billed(finished) == counted_by(server)
