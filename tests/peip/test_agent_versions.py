"""An outside agent's version follows what it is made of, and nothing that merely lies beside it."""

import hashlib
import sys

import pytest

from peip.command_lines import join
from peip.players.hiring import folder_of, versions_of
from support.matches import peip

BOT = b'''"""Try: peip match duel bot.py:Bot idle --record match.json --logs logs > results.csv"""
import peip
class Bot(peip.Agent):
    def act(self, seen):
        pass  # it has no rival
    def load(self):
        import helper
        from brain.net import Net
        return Net("policy"), open("table.csv"), open("models/best.json"), open("my log.txt", "a")
'''
FILES = {"bot.py": BOT, "helper.py": b"open('settings.yaml')", "settings.yaml": b"from: deep.bin"}


def write(folder, name, content):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content)


def command(*words):
    return "cmd:" + join([sys.executable, *words])


def version(agent="bot.py:Bot"):
    return versions_of("duel", agent)[0]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, content in FILES.items():
        write(tmp_path / "bot", name, content)
    monkeypatch.chdir(tmp_path / "bot")
    return tmp_path / "bot"


@pytest.mark.parametrize(
    "agent", ["bot.py:Bot", "bot:Bot", command("bot.py"), command("-m", "bot")]
)
@pytest.mark.parametrize(
    "name",
    [*FILES, "bot.npz", "policy.zip", "table.csv", "models/best.json", "brain/net.py", "deep.bin"],
)
def test_other_code_or_weights_are_another_version(folder, agent, name):
    before = version(agent)
    write(folder, name, FILES.get(name, b"") + b"\n# other")
    assert version(agent) != before


@pytest.mark.parametrize(
    ("code", "arguments", "name", "counts"),
    [
        ('open(f"weights/layer{i}.csv")', "", "weights/layer0.csv", True),
        ("load(f'net_{of[\"n\"]}.pt')", "", "net_3.pt", True),
        ('load("ppo_%d" % steps)', "", "ppo_100.zip", True),
        ('load("net" + n + ".pt")', "", "net3.pt", True),
        ('require("./weights")', "", "weights.json", True),
        ('Path(__file__).with_suffix(".json")', "", "bot.json", True),
        ('loadtxt("output_layer.csv")', "", "output_layer.csv", True),
        ('loadtxt("log_std.csv")', "", "log_std.csv", True),
        ('open("results/best.json")', "", "results/best.json", True),
        ('open("w.json", "w"); open("w.json")', "", "w.json", True),
        ('import_module("brain.net")', "", "brain/net.py", True),
        ("max(HERE.iterdir())", "", "any.npz", True),
        ("", "--model ../ck", "../ck/w.json", True),
        ("", "--model=policy", "policy.zip", True),
        ('load("mine.pt")', "", "other_bot.pt", False),
        ('open("moves.csv","a")', "", "moves.csv", False),
        ('(HERE / "moves.csv").open("a")', "", "moves.csv", False),
        ('fs.appendFileSync("moves.csv", line)', "", "moves.csv", False),
        ('TO = "moves_log.csv"', "", "moves_log.csv", False),
        ('TO = "logs"', "", "logs/moves.csv", False),
        ("", "--log moves.jsonl", "moves.jsonl", False),
        ("", "--out-dir=kept", "kept/moves.jsonl", False),
        ('"""train with the other script"""', "", "train.py", False),
        ('m["start"]', "", "start.sh", False),
        ('__file__.removesuffix(".py"), f"{tick}"', "", "rival.py", False),
    ],
)
def test_a_file_counts_if_it_is_named_to_be_read(folder, code, arguments, name, counts):
    write(folder, "bot.py", code.encode())

    def holding(content):
        write(folder, name, content)
        return version(command("bot.py", *arguments.split()))

    assert (holding(b"1") != holding(b"2")) == counts


def test_large_weights_count_by_their_content_wherever_the_command_line_finds_them(folder):
    def with_weights(place, last):
        write(folder.parent / place, "w.dat", bytes(2 << 20) + last)
        return version("cmd:" + join([sys.executable, "bot.py", f"--weights=../{place}/w.dat"]))

    assert with_weights("a", b"0") == with_weights("b", b"0") != with_weights("c", b"1")


def test_what_a_match_or_a_desktop_leaves_beside_it_changes_nothing(folder):
    before = version()
    played = "match", "duel", "bot.py:Bot", "idle", "--rule", "match_ticks=2", "--json"
    done = peip(*played, "--record", "match.json", "--logs", "logs")
    assert (done.returncode, (folder / "logs" / "seat-0.log").exists()) == (0, True)
    for name in (
        *("results.csv", "my log.txt", "duel.json", "notes.md", "rival.py", "match.mp4", "a.peip"),
        *(".DS_Store", "._any.npz", "brain/Thumbs.db", "brain/desktop.ini", "helper.py~"),
        *("brain/__pycache__/net.pyc", "policy/.peip-files", "policy/arena.zip"),
    ):
        write(folder, name, done.stdout.encode())
    assert version() == before


def test_a_package_counts_whole(folder):
    write(folder, "pack/bots.py", BOT)
    before = version("pack.bots:Bot")
    write(folder, "pack/other.py", b"")
    assert "" != before != version("pack.bots:Bot")


def test_a_study_frozen_by_the_first_release_still_knows_its_opponent(folder):
    then = f"sha256:{hashlib.sha256(BOT).hexdigest()[:12]}"
    assert versions_of("duel", "bot.py:Bot")[1:] == [then]
    assert versions_of("duel", "bot:Bot")[1:] == [""]
    (folder / "helper.py").unlink()
    assert versions_of("duel", "bot.py:Bot") == [then]
    write(folder, "bot.py", BOT + b"# edited")
    assert then not in versions_of("duel", "bot.py:Bot")


def test_a_windows_interpreter_is_not_taken_for_the_script(folder):
    (node := folder.parent / "node.exe").touch(0o755)
    assert folder_of("duel", "cmd:" + join([str(node), "bot.py"])) == folder
