"""The scripts that check a balance run, on a real small run and on doctored copies of it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.matches import PEIP

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("balance")
    command = [*PEIP, "balance", "keris", "--seeds", "0-7", "--jobs", "1", "--out", folder / "run"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PEIP_HOME", str(folder / "home"))
        subprocess.run(command, capture_output=True)
    return folder / "run"


def script(name, *folders):
    command = [
        sys.executable,
        "-I",
        "-S",
        "-X",
        "utf8",
        SCRIPTS / name,
        *folders,
    ]  # with no product
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def doctored(run, tmp_path, change):
    copy = shutil.copytree(run, tmp_path / "copy")
    report = json.loads((copy / "report.json").read_bytes())
    change(report)
    (copy / "report.json").write_text(json.dumps(report))
    return copy


def test_the_recount_agrees_with_a_true_report_and_not_with_a_doctored_one(run, tmp_path):
    true = script("recompute_targets.py", run).stdout.splitlines()
    assert all(line.endswith("agrees") for line in true[:10])
    assert len(true) == 11

    def flatter(report):
        report["targets"][3]["checks"][0]["value"] += 0.01

    found = script("recompute_targets.py", doctored(run, tmp_path, flatter))
    assert found.returncode == 1
    assert found.stdout.splitlines()[3].endswith("DIFFERS")


def test_the_comparison_names_changed_numbers_strategies_and_targets(run, tmp_path):
    def earlier(report):
        report["numbers"]["wear"] = 99
        report["strategies"]["fixed-0-0-9-open"] = 0.5
        report["targets"][0]["checks"][0]["check"]["at_least"] = 1
        report["targets"].pop()

    assert script("compare_balance.py", run, run).stdout.count("no change") == 7
    printed = script("compare_balance.py", doctored(run, tmp_path, earlier), run).stdout
    for change in (
        "wear: 99 ->",
        "open: 0.5 -> 0",
        "New targets:\n  K12",
        "Restated targets:\n  K1\n",
    ):
        assert change in printed


@pytest.mark.parametrize(
    ("name", "count"), [("recompute_targets.py", 1), ("compare_balance.py", 2)]
)
def test_a_folder_with_no_run_gets_a_message(name, count, tmp_path):
    refused = script(name, *[tmp_path] * count)
    assert refused.returncode == 2
    assert "balance run" in refused.stderr
