"""Each way out is tried on the test's own files and loopback servers, unconfined and confined."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack

import pytest

from peip.errors import BadInput
from peip.players import hiring
from peip.players.allowed_paths import installations
from peip.players.confinement import why_unavailable
from peip.players.hiring import hire
from peip.records.recording import record
from peip_lab.storage.store import Store
from support.matches import OPEN, limited, play
from support.outside import raw_agent
from support.systems import needs_posix

needs_landlock = pytest.mark.skipif(bool(why_unavailable()), reason=str(why_unavailable()))

PROBE = """
    import glob, socket
    def works(attempt):
        try: return eval(attempt) is not False
        except OSError: return False
    def begin(message):
        outcomes = {{name: works(code) for name, code in {attempts!r}.items()}}
        print(json.dumps(outcomes), file=sys.stderr)
        say({{"type": "ready"}})
"""


def tried(folder, attempts, isolation="confined", profile=OPEN):
    """The names of the attempts that succeeded."""
    probe = hire(
        "duel", raw_agent(folder, PROBE.format(attempts=attempts)), profile.limits, isolation
    )
    other = hire(
        "duel",
        raw_agent(folder, "open(os.environ['TMPDIR'] + '/plan', 'w')", "other.py"),
        OPEN.limits,
    )
    assert play([other, probe], [OPEN, profile], match_ticks=2).forfeits == {}
    return {name for name, worked in json.loads(bytes(probe.log)).items() if worked}


@pytest.fixture
def ways_out(tmp_path, monkeypatch):
    store = Store()
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "notes").write_text("private")
    with ExitStack() as stack:
        short = stack.enter_context(tempfile.TemporaryDirectory())  # a socket's path must be short
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        unix = stack.enter_context(socket.create_server(f"{short}/s", family=socket.AF_UNIX))
        mail = stack.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        mail.bind(box := f"{short}/d")
        yield {
            "read the store": f"open({str(store.path)!r}, 'rb').read()",
            "list the data folder": f"os.listdir({str(store.home)!r})",
            "write in the data folder": f"open({str(store.home / 'x')!r}, 'w')",
            "read elsewhere": f"open({str(tmp_path / 'elsewhere' / 'notes')!r}).read()",
            "write elsewhere": f"open({str(tmp_path / 'elsewhere' / 'new')!r}, 'w')",
            "write beside its script": "open(__file__ + '.new', 'w')",
            "the referee's arguments": f"open('/proc/{os.getpid()}/cmdline').read()",
            "the referee's environment": f"open('/proc/{os.getpid()}/environ').read()",
            "the referee's mappings": f"open('/proc/{os.getpid()}/maps').read()",
            "the referee's limits": f"__import__('resource').prlimit({os.getpid()}, 4)",
            "the referee's cores": (
                f"os.sched_setaffinity({os.getpid()}, {os.sched_getaffinity(0)})"
            ),
            "uncounted memory": "os.memfd_create('x')",
            "tcp": f"socket.create_connection({tcp.getsockname()!r})",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()!r})",
            "unix socket": f"socket.socket(socket.AF_UNIX).connect({unix.getsockname()!r})",
            "unix datagram": f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {box!r})",
        }


@needs_landlock
def test_every_way_out_is_open_to_a_plain_process_and_shut_to_a_confined_one(tmp_path, ways_out):
    assert tried(tmp_path / "agent", ways_out, "process") == set(ways_out)
    memory = {"the referee's memory": f"open('/proc/{os.getpid()}/mem', 'rb')"}
    assert tried(tmp_path / "agent", ways_out | memory) == set()


@needs_landlock
def test_a_confined_agent_has_its_own_folder_a_scratch_folder_and_numpy(tmp_path):
    needs = {
        "its folder": "os.listdir(os.path.dirname(__file__))",
        "scratch": "open(os.environ['TMPDIR'] + '/x', 'w').write('x')",
        "numpy": "__import__('numpy').linalg.inv([[2.0]])",
        "a program": "subprocess.run(['true'], stdout=subprocess.DEVNULL)",
    }
    assert tried(tmp_path / "agent", needs) == set(needs)


ORDINARY = """
import asyncio, getpass, logging, mimetypes, os, platform
import socket, sqlite3, ssl, subprocess, sys, tempfile, time, uuid, zoneinfo
from pathlib import Path
import numpy, peip

class Ordinary(peip.Agent):
    def act(self, seen):
        pass
    def start(self, briefing):
        cache = Path("~/.cache/mine").expanduser()
        cache.mkdir()
        sqlite3.connect(cache / "x.db").execute("CREATE TABLE t (a)")
        tempfile.NamedTemporaryFile().write(b"x"), tempfile.mkdtemp()
        asyncio.run(asyncio.to_thread(time.localtime))
        ssl.create_default_context(), uuid.uuid1(), uuid.uuid4(), mimetypes.guess_type("a.json")
        getpass.getuser(), platform.platform(), socket.gethostname(), zoneinfo.ZoneInfo("UTC")
        logging.FileHandler("/dev/stderr"), os.nice(1)
        assert os.cpu_count() and (numpy.ones((300, 300)) @ numpy.ones((300, 300))).all()
        assert subprocess.check_output([sys.executable, "-c", "import numpy; print(1)"]) == b"1\\n"
        assert Path("~/bot/own.txt").expanduser().read_text() == "its own"
        assert not Path("~/private.txt").expanduser().exists()
"""


@needs_landlock
def test_ordinary_python_works_when_confined(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(user := tmp_path / "user"))
    (user / "bot").mkdir(parents=True)
    for name, text in {"bot/a.py": ORDINARY, "bot/own.txt": "its own", "private.txt": ""}.items():
        (user / name).write_text(text)
    agent = hire("duel", f"{user}/bot/a.py:Ordinary", OPEN.limits)
    assert play([agent, "idle"], match_ticks=2).forfeits == {}, bytes(agent.log).decode()
    assert not (user / ".cache").exists()


def can_have_namespaces():
    trial = ["unshare", "--user", "--map-root-user", "--mount", "true"]
    return shutil.which(trial[0]) and not subprocess.run(trial, capture_output=True).returncode


@needs_landlock
def test_multiprocessing_works_in_shared_memory_of_its_own_or_the_setting_is_named(tmp_path):
    (script := tmp_path / "own" / "a.py").parent.mkdir()
    script.write_text(
        "import multiprocessing as mp, os, peip\n"
        "def square(x): return x * x\n"
        "class A(peip.Agent):\n"
        "    def act(self, seen): pass\n"
        "    def start(self, briefing):\n"
        "        for way in ('fork', 'spawn'):\n"
        "            with mp.get_context(way).Pool(2) as pool: print(pool.map(square, [2, 3]))\n"
        "        print(os.listdir('/dev/shm'))\n"
    )
    agent = hire("duel", f"{script}:A", OPEN.limits)
    with tempfile.NamedTemporaryFile(dir="/dev/shm", prefix="anothers"):
        forfeits, log = play([agent, "idle"], match_ticks=2).forfeits, bytes(agent.log)
    if can_have_namespaces():
        assert (forfeits, log.count(b"[4, 9]"), b"anothers" in log) == ({}, 2, False)
    else:
        assert "tool_limit has /dev/shm" in forfeits[0]


@needs_landlock
@pytest.mark.parametrize(
    ("way", "setting"),
    [
        ("tcp", "tool_limit has network"),
        ("read elsewhere", "folder in the profile's tool_limit"),
        ("write beside its script", "writes in $TMPDIR"),
        ("unix socket", "--isolation process"),
        ("its real home", "folder in the profile's tool_limit"),
        ("a fault of its own", "division by zero"),
    ],
)
def test_a_refusal_names_the_setting_that_allows_it(tmp_path, ways_out, monkeypatch, way, setting):
    monkeypatch.setenv("HOME", str(tmp_path / "elsewhere"))
    ways_out["its real home"] = "open(os.path.expanduser('~/notes'))"
    ways_out["a fault of its own"] = "socket.AF_INET / 0"
    agent = raw_agent(tmp_path / "agent", f"import socket\n{ways_out[way]}")
    reason = play([hire("duel", agent, OPEN.limits), "idle"]).forfeits[0]
    assert setting in reason[-100:]
    assert reason.endswith(")") == (way != "a fault of its own")


@needs_landlock
def test_a_script_folder_that_holds_the_data_folder_or_other_seats_gives_neither_away(
    tmp_path, ways_out, monkeypatch
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    (tmp_path / "link").symlink_to(Store().home)
    (rival := tmp_path / "peip-agent-rival").mkdir()
    (rival / "plan").write_text("ambush")
    attempts = {
        name: ways_out[name]
        for name in ("read the store", "list the data folder", "read elsewhere")
    }
    attempts["through a link"] = f"open({str(tmp_path / 'link' / 'arena.sqlite')!r}, 'rb')"
    attempts["another seat's scratch"] = f"open({str(rival / 'plan')!r})"
    assert tried(tmp_path, attempts, "process") == set(attempts)
    assert tried(tmp_path, attempts) == {"read elsewhere"}  # which is now in its own folder


@needs_landlock
def test_tool_limit_opens_a_folder_or_the_network_but_never_the_data_folder(tmp_path, ways_out):
    def opened(*tools):
        return tried(tmp_path.with_name("agent-apart"), ways_out, profile=limited(tool_limit=tools))

    assert opened("network") == {"tcp", "udp"}
    assert opened(str(tmp_path)) == {"read elsewhere", "write elsewhere"}


def test_where_confinement_is_not_available_the_match_runs_and_says_process(tmp_path, monkeypatch):
    monkeypatch.setattr(hiring, "why_unavailable", lambda: "this kernel does not offer Landlock")
    profile = limited(tool_limit=("network",))
    agent = hire("duel", raw_agent(tmp_path), profile.limits)
    mine = record(play([agent, "idle"], profile, match_ticks=2), "match").result.seats[0]
    assert (mine.status, mine.isolation, mine.limits["tool_limit"].held) == (
        "finished",
        "process",
        "declared",
    )
    with pytest.raises(BadInput, match="cannot be confined here: this kernel"):
        hire("duel", raw_agent(tmp_path), profile.limits, "confined")


def test_an_outside_agent_never_runs_in_the_referees_process(tmp_path):
    (tmp_path / "a.py").write_text("raise SystemExit('imported')\nclass A: pass")
    hire("duel", f"{tmp_path}/a.py:A", OPEN.limits)
    with pytest.raises(BadInput, match="cannot run in-process"):
        hire("duel", f"{tmp_path}/a.py:A", OPEN.limits, "in-process")


@needs_posix
@pytest.mark.parametrize(("mark", "whole"), [("share/notes", False), ("pyvenv.cfg", True)])
def test_the_folder_over_a_bin_is_readable_only_if_it_is_an_installation(tmp_path, mark, whole):
    for name in ("bin/run", mark):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch(0o755)
    granted = set(installations([str(tmp_path / "bin" / "run")]))
    assert (tmp_path in granted, tmp_path / "bin" in granted) == (whole, not whole)
