"""The scripts that check a balance run, on a real small run and on doctored copies of it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.matches import PEIP

SCRIPTS = Path(__file__).parents[2] / "scripts"


def balance(folder, *options):
    command = [*PEIP, "balance", "keris", *options, "--jobs", "1", "--out", folder / "run"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PEIP_HOME", str(folder / "home"))
        subprocess.run(command, capture_output=True)
    return folder / "run"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return balance(tmp_path_factory.mktemp("balance"), "--seeds", "0-7")


@pytest.fixture(scope="module")
def without_deals(tmp_path_factory):
    rules = "--rule", "offers=0", "--rule", "wear=8"
    return balance(tmp_path_factory.mktemp("balance"), "--seeds", "0-1", *rules)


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


@pytest.mark.parametrize("which", ["run", "without_deals"])
def test_the_recount_agrees_with_a_true_report(which, request):
    found = script("recompute_targets.py", request.getfixturevalue(which))
    assert [line.endswith("agrees") for line in found.stdout.splitlines()] == [True] * 11
    assert found.returncode == 0


@pytest.mark.parametrize(
    ("target", "doctor"),
    [
        ("K4", lambda targets: targets[3]["checks"][0].update(value=0.01)),
        ("K4", lambda targets: targets[3].update(value=0.01)),
        ("K4", lambda targets: targets[3].update(holds=not targets[3]["holds"])),
        ("K8", lambda targets: targets[7]["checks"][1].update(value=0.29)),
        ("K8", lambda targets: targets[7]["checks"].pop()),
        ("K9", lambda targets: targets.pop(8)),
        ("K13", lambda targets: targets.append(targets[0] | {"id": "K13"})),
    ],
)
def test_the_recount_finds_what_was_doctored(run, tmp_path, target, doctor):
    found = script("recompute_targets.py", doctored(run, tmp_path, lambda r: doctor(r["targets"])))
    differing = [line for line in found.stdout.splitlines() if line.endswith("DIFFERS")]
    assert (found.returncode, [line.split(":")[0] for line in differing]) == (1, [target])


def test_with_no_deals_choosing_among_them_does_not_pay(without_deals):
    targets = json.loads((without_deals / "report.json").read_bytes())["targets"]
    assert [(t["value"], t["holds"]) for t in targets if t["id"] == "K9"] == [(0, False)]


def test_the_comparison_sees_changed_play_where_no_win_changes(run, without_deals):
    printed = script("compare_balance.py", run, without_deals).stdout
    assert "Wins of the fixed strategies: no change" in printed
    assert "the fixed strategies: 220 of 220 matches ended otherwise" in printed


def test_the_comparison_names_changed_numbers_strategies_and_targets(run, tmp_path):
    def earlier(report):
        report["numbers"]["wear"] = 99
        report["strategies"]["fixed-0-0-9-open"] = 0.5
        report["targets"][0]["checks"][0]["check"]["at_least"] = 1
        report["targets"].pop()

    assert script("compare_balance.py", run, run).stdout.count("no change") == 8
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
