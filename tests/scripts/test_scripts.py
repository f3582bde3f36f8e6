"""The real scripts and real virtual environments, in a toy repository with a toy pip."""

import ast
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")

SCRIPTS = Path(__file__).parents[2] / "scripts"

PIP = """
import os, sys, time
if "install" in sys.argv:
    with open("installs", "a") as log:
        print(sys.argv[-1], file=log)
    exec(os.environ.get("PIP_DOES", ""))
"""

GAME = """
import json, os, sys
print(json.dumps({"arguments": sys.argv[1:], "pid": os.getpid(), "prefix": sys.prefix}))
sys.exit(int(os.environ.get("GAME_STATUS", 0)))
"""

MACHINE = """
import os, sys, types

def lacks(purposes):
    lacking = os.environ.get("LACKING")
    return [types.SimpleNamespace(purpose=lacking)] if lacking in purposes else []

def describe(lacks):
    return f"named {lacks[0].purpose}"

def offer_to_install(lacks):
    for lack in lacks:
        print("offered", lack.purpose, file=sys.stderr)
"""


class Repository:
    def __init__(self, folder):
        self.outside = folder
        self.root = folder / "my gämes 游戏"
        shutil.copytree(SCRIPTS, self.root / "scripts")
        self.write("pyproject.toml", "[project]\n")
        self.write("app/pip.py", PIP)
        self.write("app/peip_app/__init__.py", "")
        self.write("app/peip_app/__main__.py", GAME)
        self.write("app/peip_app/machine.py", MACHINE)

    @property
    def venv(self):
        return self.root / ".venv"

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def run(self, script, *arguments, **variables):
        with subprocess.Popen(
            [sys.executable, self.root / "scripts" / script, *arguments],
            cwd=self.outside,
            env={**os.environ, "PYTHONPATH": str(self.root / "app"), **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        ) as process:
            process.out, process.err = process.communicate(timeout=60)
        assert "Traceback" not in process.err
        return process

    def play(self, *arguments, **variables):
        return self.run("play.py", *arguments, **variables)

    def check(self, *arguments, failing=()):
        self.play()
        for tool in ("ruff", "mypy", "lint-imports", "biome", "tsc", "npm", "pytest"):
            script = f'#!/bin/sh\necho "ran {tool} $*"\nexit {5 if tool in failing else 0}'
            self.write(f".venv/bin/{tool}", script).chmod(0o755)
        path = os.pathsep.join([str(self.venv / "bin"), os.environ["PATH"]])
        return self.run("check.py", *arguments, PATH=path)

    def installs(self):
        log = self.root / "installs"
        return log.read_text().split() if log.exists() else []


@pytest.fixture
def repo(tmp_path):
    return Repository(tmp_path)


def test_play_sets_up_and_becomes_the_game(repo):
    played = repo.play("play", "--vs", "my agent.py:Mine", GAME_STATUS="3")
    assert played.returncode == 3
    assert json.loads(played.out) == {
        "arguments": ["play", "--vs", "my agent.py:Mine"],
        "pid": played.pid,
        "prefix": str(repo.venv),
    }


def test_a_second_launch_installs_nothing_and_says_nothing(repo):
    repo.play()
    assert repo.play().err == ""
    assert repo.installs() == ["."]


def test_the_games_extra_is_installed_when_such_a_game_is_first_asked_for(repo):
    repo.play("match", "duel", "idle", "idle", "--profile", "mine.yaml")
    repo.play("play", "gym:ALE/Breakout-v5")
    repo.play("play", "pong.yaml")
    assert repo.installs() == [".", ".[games]"]


def test_so_are_those_for_a_model_and_for_a_browser(repo):
    (repo.outside / "mine.yaml").write_text("model: llama3.2")
    repo.play("match", "keris", "mine.yaml")
    repo.play("study", "serve", "spring")
    assert "models" in repo.installs()[0]
    assert "online" in repo.installs()[1]


def test_a_module_in_the_current_folder_cannot_shadow_the_games(repo):
    (repo.outside / "json.py").write_text("raise SystemExit(9)")
    assert repo.play().returncode == 0


def test_an_accented_path_works_in_an_ascii_locale(repo):
    repo.write("game/rules.py", "")
    write_pth = (
        "import pathlib, site; pathlib.Path(site.getsitepackages()[0], '_peip_arena.pth')"
        ".write_bytes(os.getcwdb() + b'/game')"
    )
    repo.write("app/peip_app/__main__.py", "import rules")
    assert repo.play(PIP_DOES=write_pth, LC_ALL="C").returncode == 0


def test_a_changed_pyproject_reinstalls_into_the_same_environment(repo):
    repo.play()
    own = repo.write(".venv/the users own package", "")
    repo.write("pyproject.toml", "[project]\ndependencies = ['more']\n")
    repo.play()
    assert repo.installs() == [".", "."]
    assert own.exists()


def test_an_environment_made_by_hand_is_kept(repo):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", repo.venv], check=True)
    own = repo.write(".venv/the users own package", "")
    assert repo.play().returncode == 0
    assert own.exists()


def test_a_moved_repository_gets_a_new_environment(repo):
    repo.play()
    repo.write(".venv/bin/names-the-old-path", "")
    repo.root = repo.root.rename(repo.outside / "elsewhere")
    assert repo.play().returncode == 0
    assert repo.installs() == [".", "."]
    assert not (repo.venv / "bin/names-the-old-path").exists()


def test_an_environment_whose_interpreter_is_gone_is_rebuilt(repo):
    repo.play()
    (repo.venv / "bin/python").unlink()
    (repo.venv / "bin/python").symlink_to(repo.outside / "uninstalled")
    assert repo.play().returncode == 0
    assert repo.installs() == [".", "."]


@pytest.mark.parametrize("name", [".venv", ".venv/thesis.tex"])
def test_a_dot_venv_that_is_something_else_is_left_alone(repo, name):
    precious = repo.write(name, "years of work")
    played = repo.play()
    assert played.returncode == 1
    assert "is not a virtual environment" in played.err
    assert precious.read_text() == "years of work"


def test_a_failed_install_gives_its_reason_and_is_redone(repo):
    failed = repo.play(PIP_DOES="print('chatter'); sys.exit('ERROR: No space left on device')")
    assert failed.returncode == 1
    assert "No space left on device" in failed.err
    assert "chatter" not in failed.err
    assert "chatter" in (repo.venv / "install.log").read_text()
    assert repo.play().returncode == 0
    assert repo.installs() == [".", "."]


def test_being_offline_is_not_reported_as_a_missing_package(repo):
    log = "WARNING: Retrying after connection broken by x\nERROR: No matching distribution found"
    assert "cannot be reached" in repo.play(PIP_DOES=f"sys.exit({log!r})").err


def test_ctrl_c_ends_an_install_quietly_and_it_is_redone(repo):
    stopped = repo.play(PIP_DOES=f"os.killpg(0, {signal.SIGINT:d}); time.sleep(30)")
    assert stopped.returncode == 130
    assert repo.play().returncode == 0
    assert repo.installs() == [".", "."]


def test_a_half_unpacked_package_does_not_pass_for_installed(repo):
    repo.play(PIP_DOES="sys.exit(1)")
    (packages,) = repo.venv.glob("lib/*/site-packages")
    whole = repo.write(packages / "whole-1.dist-info/INSTALLER", "pip")
    half = repo.write(packages / "half-1.dist-info/METADATA", "")
    repo.play()
    assert whole.exists()
    assert not half.parent.exists()


def test_missing_sound_is_offered_once_and_never_stops_play(repo):
    first, second = repo.play(LACKING="sound"), repo.play(LACKING="sound")
    assert (first.returncode, second.returncode) == (0, 0)
    assert "offered sound" in first.err
    assert second.err == "named sound\n"


def test_a_missing_window_library_is_offered_at_every_launch(repo):
    repo.play(LACKING="sound")
    for _ in range(2):
        assert "offered window" in repo.play(LACKING="window").err


def test_without_ensurepip_setup_offers_it_and_stops(repo):
    played = repo.play(LACKING="setup")
    assert played.returncode == 1
    assert "offered setup" in played.err
    assert not repo.venv.exists()


def test_check_adds_the_dev_tools_and_play_does_not_reinstall_after_it(repo):
    assert repo.check().returncode == 0
    repo.play()
    assert repo.installs() == [".", ".[dev]"]


def test_check_runs_every_step_and_names_each_that_fails(repo):
    checked = repo.check("-k", "fog", failing=["ruff", "pytest"])
    assert checked.returncode == 1
    assert [line.strip() for line in checked.out.splitlines() if line.startswith("ran ")][1:] == [
        "ran ruff check .",
        "ran ruff format --check .",
        "ran mypy",
        "ran mypy --platform win32",
        "ran mypy --platform darwin",
        "ran mypy scripts",
        "ran lint-imports",
        "ran biome ci --error-on-warnings",
        "ran tsc",
        "ran pytest --numprocesses=auto -k fog",
    ]
    assert checked.out.endswith(
        "Failed: ruff check .; ruff format --check .; pytest --numprocesses=auto -k fog\n"
    )


@pytest.mark.parametrize("script", ["play.py", "check.py", "bootstrap.py"])
def test_an_old_python_can_parse_the_scripts(script):
    ast.parse((SCRIPTS / script).read_bytes(), feature_version=(3, 6))


def test_an_old_python_is_told_which_it_needs(repo):
    repo.write("app/sitecustomize.py", "import sys; sys.version_info = (3, 10, 0)")
    played = repo.play()
    assert played.returncode == 1
    assert "needs Python 3.11 or newer" in played.err
    assert not repo.venv.exists()
