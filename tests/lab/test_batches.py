import csv
import json
import subprocess
import sys

import psutil
import pytest

from peip.errors import BadInput
from peip.records.verification import verify
from peip_lab.batch.workers import Workers
from peip_lab.experiments.experiment_run import ExperimentRun
from peip_lab.experiments.runs import Runs
from peip_lab.reports.folder import check_folder
from peip_lab.storage.store import Store
from support.desktop import alive, eventually
from support.duel import GAME
from support.lab import InProcess, experiment, found
from support.matches import PEIP, peip
from support.systems import ENDINGS, KILL

TOURNAMENT = experiment("tournament", "scout", "greedy", "random", seeds="0-5", ticks=600)
MATCHES = 3 * 6 * 2
IDLE_BOT = "import peip\nclass Bot(peip.Agent):\n  def act(s, o): pass"
FILE = "tournament:\n  agents: [scout, random]\n  seeds: sealed:12\n  rules: {match_ticks: 1200}\n"


def hashes(store):
    return sorted((result.seed, result.state_hash) for result in store.results())


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("alone"))
    with Workers(1) as workers:
        return found(TOURNAMENT, workers, store), hashes(store)


def test_two_workers_give_what_one_does_even_if_one_is_killed(alone):
    def kill_one(progress):
        if progress.done == 7:
            workers_only = [
                p for p in psutil.Process().children() if "spawn_main" in str(p.cmdline())
            ]
            workers_only[0].kill()
            killed.append(workers_only[0])

    killed = []
    with Workers(2) as workers:
        ExperimentRun.begin(Store(), TOURNAMENT).play(workers, kill_one)
    assert (len(killed), len(hashes(Store()))) == (1, MATCHES)
    assert (found(TOURNAMENT), hashes(Store())) == alone


def test_more_workers_than_windows_can_wait_on_are_no_error():
    with Workers(100) as workers:
        assert list(workers.map(abs, [-1])) == [(-1, 1)]


def test_work_for_the_window_can_load_numpy_and_ends_when_its_input_closes():
    code = (
        "import time; from peip_lab.batch.background import work_for_the_window\n"
        "def work(): time.sleep(0.3); import numpy; print('loaded', flush=True); time.sleep(99)\n"
        "work_for_the_window(work)"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", code], stdin=pipe, stdout=pipe) as worker:
        assert worker.stdout.readline().strip() == b"loaded"
        worker.stdin.close()
        assert worker.wait(30) == 0


def test_a_dask_cluster_gives_the_same_even_if_a_worker_is_killed(alone, tmp_path):
    contact = tmp_path / "scheduler.json"
    common = ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", contact]
    common += ["--dashboard-address", "127.0.0.1:0"]
    dask = [sys.executable, "-m", "dask"]
    commands = [[*dask, "scheduler", "--port", "0", *common]]
    commands += [[*dask, "worker", "--nthreads", "1", "--no-nanny", *common]] * 2
    started = [subprocess.Popen(each, cwd=tmp_path, stderr=subprocess.DEVNULL) for each in commands]
    try:
        eventually(lambda: contact.exists() and contact.read_text().endswith("}"))
        with Workers(cluster=json.loads(contact.read_text())["address"]) as workers:
            run = ExperimentRun.begin(Store(), TOURNAMENT)
            run.play(workers, lambda progress: progress.done == 15 and started[-1].kill())
        assert (bool(started[-1].wait(10)), len(hashes(Store()))) == (True, MATCHES)
    finally:
        for process in started:
            process.kill()
            process.wait()
    assert (found(TOURNAMENT), hashes(Store())) == alone


@pytest.mark.parametrize("how", sorted({ENDINGS[0], KILL}), ids=lambda how: how.name)
def test_a_stopped_run_leaves_no_worker_and_goes_on_with_the_same_sealed_seeds(tmp_path, how):
    (file := tmp_path / "run.yaml").write_text(FILE)
    store, command = Store(), ["lab", "run", file, "--jobs", "2"]  # more could finish too soon
    with psutil.Popen([*PEIP, *command], stderr=subprocess.PIPE, text=True) as running:
        eventually(store.results)
        family = running.children(recursive=True)
        running.send_signal(how)
        assert "Traceback" not in running.stderr.read()
    eventually(lambda: not any(map(alive, family)))
    before = store.results()
    again = peip(*command)
    assert f"{len(before)} of 24 matches were played earlier" in again.stderr
    after = store.results()
    assert (after[: len(before)], len(after), len({each.seed for each in after})) == (
        before,
        24,
        12,
    )
    assert {each.seed_kind for each in after} == {"sealed"}
    assert [run.finished for run in Runs(store).listed()] == [True]


def test_a_kept_match_replays():
    found(experiment("tournament", "scout", "greedy", seeds="0"))
    assert [verify(Store().replay(each.id), GAME).ok for each in Store().results()] == [True] * 2


def test_a_match_is_played_again_when_asked_or_when_the_agents_code_has_changed(tmp_path):
    def played(fresh=False):
        seen = []
        planned = experiment("tournament", f"{folder}/bot.py:Bot", "idle", seeds="0", ticks=2)
        ExperimentRun.begin(Store(), planned, fresh).play(InProcess(), seen.append)
        return seen[0].total - seen[0].found

    (folder := tmp_path / "bot").mkdir()
    (folder / "bot.py").write_text(IDLE_BOT)
    assert [played(), played(), played(fresh=True)] == [2, 0, 2]
    check_folder(folder / "report")
    (folder / "report" / "report.json").write_text("{}")
    for litter in (".DS_Store", "._bot.py", "Thumbs.db", "desktop.ini", "bot.py~"):
        (folder / litter).write_text("a file manager's")
    assert played() == 0
    (folder / "helper.py").write_text("# it could be imported")
    assert played() == 2


def test_a_worker_with_other_code_refuses_the_work(monkeypatch):
    monkeypatch.setattr("peip_lab.batch.perform.of_the_arena", lambda game: "other")
    with pytest.raises(BadInput, match="another version"):
        found(TOURNAMENT)


def test_a_run_stops_rather_than_mix_two_copies_of_an_agent(tmp_path):
    (bot := tmp_path / "bot.py").write_text(IDLE_BOT)
    planned = experiment("tournament", f"{bot}:Bot", "idle", seeds="0", ticks=2)

    def edit(progress):
        bot.write_text(f"{IDLE_BOT}  # after {progress.done} matches")

    with pytest.raises(BadInput, match="was edited meanwhile, or a worker has another copy"):
        ExperimentRun.begin(Store(), planned).play(InProcess(), edit)
    assert len(Store().results()) == 1


def test_a_finished_run_keeps_its_report_when_it_is_resumed_under_other_code(tmp_path):
    (bot := tmp_path / "mine" / "bot.py").parent.mkdir()
    bot.write_text(IDLE_BOT)
    found(experiment("tournament", f"{bot}:Bot", "idle", seeds="0", ticks=2))
    assert ExperimentRun.resume(Store(), 1).number == 1
    bot.write_text(f"{IDLE_BOT}  # edited")
    assert ExperimentRun.resume(Store(), 1).number == 2


def test_a_lone_player_that_does_not_win_has_lost(tmp_path):
    run = ExperimentRun.begin(Store(), experiment("tournament", "idle", "greedy", game="keris"))
    run.write(run.play(InProcess()), out := tmp_path / "out")
    rows = csv.DictReader((out / "matches.csv").read_text("utf-8-sig").splitlines())
    assert {(row["won"], row["lost"]) for row in rows} == {("0", "1")}
