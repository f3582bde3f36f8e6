"""The examples in the README and the manual, as they are printed."""

import re
import shlex
from pathlib import Path

import msgspec
import pytest
import typer

import peip
from guessing import Guessing
from peip.players.agent_file import settings_of
from peip.players.protocol import Reply
from peip.profiles.loading import load_profile
from peip.registry import load_game
from peip_app.cli import app
from peip_lab.experiments.files import read_experiment
from peip_lab.studies.design_file.reading import parse_design
from support import matches
from support.studies import run

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
# The others need a screen, a download or minutes, so here they are only parsed.
QUICK = re.compile(r"(?!.* llm:)(new-agent|match|replay verify|study (new|export)) ")


def blocks(language, *pages):
    pattern = rf"(?ms)^```{language}\n(.*?)^```"
    return [
        block
        for page in pages or PAGES
        for block in re.findall(pattern, PAGES[page].read_text("utf-8"))
    ]


def commands(*pages):
    lines = (line for block in blocks("sh", *pages) for line in block.splitlines())
    # Brackets mark what may be left out.
    split = (shlex.split(re.sub(r"[\[\]]", "", line), comments=True) for line in lines)
    return [words[1:] for words in split if words[:1] == ["peip"]]


def quick_commands(page):
    return [words for words in commands(page) if QUICK.match(" ".join(words))]


def parse(words):
    command = typer.main.get_command(app)
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    command.make_context("peip", words)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_every_command_is_one_that_peip_takes():
    for words in commands():
        parse(words)
    with pytest.raises(Exception, match="No such option"):
        parse(["lab", "suite", "scout", "--quikc"])


@pytest.mark.parametrize("page", [page for page in PAGES if quick_commands(page)])
def test_a_pages_quick_commands_run_in_order(page):
    for words in quick_commands(page):
        done = matches.peip(*words)
        assert done.returncode == 0, f"peip {shlex.join(words)}: {done.stderr}"


@pytest.mark.parametrize("page", [page for page in PAGES if blocks("python", page)])
def test_a_pages_python_runs(page, monkeypatch):
    assert run("new-agent", "mine/bot.py").exit_code == 0
    if page == "games.md":
        monkeypatch.setattr("peip.lineup.load_game", {"guessing": Guessing()}.__getitem__)
    names = {"Thought": peip.Thought}
    for block in blocks("python", page):
        exec(block, names)


def test_every_profile_and_experiment_loads():
    assert run("new-agent", "mine/bot.py").exit_code == 0
    Path("models").mkdir()
    for block in blocks("yaml", *(page for page in PAGES if not page.endswith("-file.md"))):
        (file := Path("example.yaml")).write_text(block)
        assert load_profile(file.name) if "peip_profile" in block else read_experiment(file)


def test_the_game_file_loads():
    Path("lake.yaml").write_text(*blocks("yaml", "game-file.md"))
    assert load_game("lake.yaml").definition.settings.keys["W"] == 3


def test_the_parts_of_the_study_file_make_one_study_and_its_last_example_another():
    *parts, in_teams = blocks("yaml", "study-file.md")
    design = parse_design("".join(parts), Path("example.yaml"))
    assert [len(each) for each in (design.screening, design.between, design.within)] == [2, 2, 2]
    assert parse_design(in_teams, Path("example.yaml")).has_partners


def test_the_json_is_what_the_referee_takes():
    (plan,), (reply,) = blocks("json", "keris.md"), blocks("json", "protocol.md")
    assert msgspec.json.decode(plan, type=load_game("keris").action_type).gate
    assert msgspec.json.decode(reply, type=Reply).intent == "cutting it off"


def test_every_link_leads_somewhere():
    broken = []
    for name, page in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{name}: {file}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_model_files_load():
    files = [Path("model.yaml"), Path("slow.yaml")]
    for file, block in zip(files, blocks("yaml", "model-file.md"), strict=True):
        file.write_text(block)
    assert [settings_of(file.name).clock for file in files] == ["running", "running"]
