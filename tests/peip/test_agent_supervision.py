"""An agent in its own process: what it is given, may use and spawns, and how it ends."""

import json
import subprocess
import sys
import time
import uuid

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from peip.players import protocol
from peip.players.agent_log import whole_lines
from peip.players.hiring import hire
from peip.players.launch import Launch
from peip.referee.live import LiveDriver
from peip_lab.storage.store import Store
from support.desktop import alive, eventually
from support.matches import OPEN, PEIP, USUAL_ISOLATION, Clock, limited, peip, seat
from support.outside import raw_agent
from support.systems import ENDINGS, WINDOWS, needs_linux, needs_posix

pytestmark = pytest.mark.usefixtures("nothing_is_left_running")


def marked(token):
    return [
        p
        for p in psutil.process_iter(["cmdline"])
        if token in (p.info["cmdline"] or []) and alive(p)
    ]


def test_megabytes_on_standard_error_are_kept_capped_with_their_end(against):
    match, log = against("""
        def turn(tick): sys.stderr.write("x" * 2_000_000); idle(tick)
        def finish(): sys.stderr.write("the end")
    """)
    assert (match.forfeits, len(log), log[-8:]) == ({}, protocol.MAX_LOG_BYTES, b"the end\n")


def test_a_line_of_output_never_lands_inside_a_line_of_standard_error(against):
    _, log = against("""
        def turn(tick):
            sys.stderr.write(f"{tick} begins, "); sys.stderr.flush()
            print("aside"); idle(tick)
        def finish(): sys.stderr.write("and all end\\n")
    """)
    (errors,) = set(log.splitlines()) - {b"aside"}
    assert (errors[:10], errors[-12:]) == (b"0 begins, ", b" and all end")


@given(st.lists(st.text("a\n", min_size=1).map(str.encode)))
def test_however_standard_error_is_cut_it_is_logged_whole_by_lines(chunks):
    pieces, written = list(whole_lines(chunks)), b"".join(chunks)
    assert all(piece.endswith(b"\n") for piece in pieces)
    assert b"".join(pieces).splitlines() == written.splitlines()


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("sys.exit(3)", "exited with status 3"),
        ("def turn(tick): sys.exit(0)", "exited with status 0"),
        ("def turn(tick): 1 / 0", "exited with status 1: ZeroDivisionError: division by zero"),
        ("def turn(tick): os._exit(-1073741819)", "exited with status 0xc0000005")
        if WINDOWS
        else ("def turn(tick): os.kill(os.getpid(), signal.SIGSEGV)", "was killed by SIGSEGV"),
        pytest.param(
            "def turn(tick): os.close(1); time.sleep(60)", "closed its output", marks=needs_posix
        ),
        ("def turn(tick): time.sleep(60)", "was silent for 0.5 s"),
        pytest.param(
            "def turn(tick): os.kill(os.getpid(), signal.SIGSTOP)",
            "was silent for 0.5 s",
            marks=needs_posix,
        ),
        ("def turn(tick): say({'tick': tick + 1})", "answered for 2 s without naming tick 0"),
        (
            "def turn(tick):\n  while True: print('thinking')",
            "kept printing, but gave no answer for 2 s",
        ),
        ("def turn(tick):\n  while True: sys.stdout.write('x' * 999)", "sent a line over 1 MB"),
        pytest.param(
            "def turn(tick): bytearray(3 << 30)",
            "exited with status 1: MemoryError "
            "(it may use 2048 MB, unless the profile's ram_limit says more)",
            marks=needs_linux,
        ),
    ],
    ids=lambda value: value[-24:],
)
def test_an_agent_that_cannot_go_on_forfeits_with_the_cause(against, monkeypatch, body, reason):
    if reason.startswith("was silent"):
        monkeypatch.setattr(protocol, "SILENCE_SECONDS", 0.5)
    assert against(body)[0].forfeits == {0: reason}


def test_an_agent_that_starts_too_many_processes_forfeits(against):
    waits = ["cmd", "/c", "pause"] if WINDOWS else ["sleep", "60"]
    body = f"""
        print('a line with no end', end='')
        held = [subprocess.Popen({waits}, stdin=subprocess.PIPE) for _ in range(70)]
        time.sleep(60)
    """
    assert against(body)[0].forfeits == {0: "started more than 64 processes"}


def test_strings_hash_alike_in_every_match(against, monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    first, second = (against("print(hash('north'))", ticks=2)[1] for _ in range(2))
    assert int(first) == int(second)


@pytest.mark.parametrize("code", ["os.environ['UNSET_KEY']", "sys.exit('Error: set MODEL_KEY')"])
def test_an_agent_that_lacks_a_variable_is_told_how_to_get_it(against, monkeypatch, code):
    monkeypatch.setenv("MODEL_KEY", "secret")
    name = "UNSET_KEY" if "UNSET" in code else "MODEL_KEY"
    assert against(code)[0].forfeits[0].endswith(f"set AGENT_{name}, and read that)")


def test_memory_that_slips_past_the_kernels_cap_is_caught_by_the_supervisor(against):
    body = """
        import mmap
        def turn(tick):
            shared = mmap.mmap(-1, 200 << 20)
            for page in range(0, len(shared), 4096): shared[page] = 1
            time.sleep(60)
    """
    assert against(body, limited(ram_limit=100))[0].forfeits == {
        0: "used more than 100 MB of memory"
    }


@pytest.mark.parametrize(
    "body",
    ["say({'type': 'ready'}); time.sleep(60)", "def turn(tick):\n  while True: print('x' * 99)"],
    ids=["never reads", "floods"],
)
def test_live_the_world_goes_on_without_such_an_agent_until_it_forfeits(
    tmp_path, monkeypatch, body
):
    monkeypatch.setattr(protocol, "SILENCE_SECONDS", 1)
    match, players = seat([hire("duel", raw_agent(tmp_path, body), OPEN.limits), "idle"])
    driver = LiveDriver(match, players, clock := Clock())
    eventually(driver.ready)
    driver.resume()
    while not match.over:
        clock.now += 1 / 60
        driver.pump()
        time.sleep(0.002)
    players[0].close()
    assert (list(match.forfeits), len(match.missed[0]) > 10) == ([0], True)


# A daemon: a session of its own, and no parent.
SPAWNER = """
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sleeper = [sys.executable, "-c", "import time; time.sleep(99)", {token!r}]
    parent = f"import subprocess, time; subprocess.Popen({{sleeper}}); time.sleep(1)"
    subprocess.run([sys.executable, "-c", parent], start_new_session=True)
    def {hook}(*_): time.sleep(99)
"""


def test_nothing_that_it_spawns_outlives_the_match(against):
    token = uuid.uuid4().hex
    match, _ = against(SPAWNER.format(token=token, hook="finish"))
    assert (match.forfeits, marked(token)) == ({}, [])


@needs_posix
def test_where_orphans_cannot_be_adopted_as_on_macos_they_are_still_ended(against, monkeypatch):
    code = (
        "import json, sys; from peip.players import posix_family, supervisor\n"
        "posix_family._adopt_orphans = lambda: False\n"
        "sys.exit(supervisor.main(supervisor.Launch(**json.loads(sys.argv[1]))))"
    )
    usual, token = Launch.command_line, uuid.uuid4().hex
    monkeypatch.setattr(
        Launch, "command_line", lambda it: [sys.executable, "-c", code, usual(it)[-1]]
    )
    match, _ = against(SPAWNER.format(token=token, hook="finish"))
    assert match.forfeits == {}
    assert eventually(lambda: not marked(token), seconds=10)


@pytest.mark.parametrize("ending", ENDINGS)
def test_nothing_outlives_a_referee_that_is_interrupted_or_killed(tmp_path, ending):
    token = uuid.uuid4().hex
    agent = raw_agent(tmp_path, SPAWNER.format(token=token, hook="begin"))
    with psutil.Popen([*PEIP, "match", "duel", agent, "idle"], stderr=subprocess.PIPE) as referee:
        family = eventually(lambda: marked(token)) + referee.children(recursive=True)
        referee.send_signal(ending)
        assert b"Traceback" not in referee.stderr.read()
    assert len(set(family)) >= 3
    assert eventually(lambda: not any(map(alive, family)), seconds=10)


def test_a_users_exception_shows_their_own_traceback_and_the_match_is_stored(tmp_path):
    (tmp_path / "helper.py").write_text("def think(): raise ValueError('no idea')")
    (tmp_path / "random.py").write_text(
        "import pygame, helper, peip\n"
        "class Mine(peip.Agent):\n"
        "    def act(self, seen):\n"
        "        print('{\"tick\": 0}')\n"
        "        return helper.think() if seen.tick else object()\n"
    )
    done = peip(
        "match", "duel", "idle", f"{tmp_path}/random.py:Mine", "--logs", tmp_path / "logs", "--json"
    )
    mine = json.loads(done.stdout)["seats"][1]
    assert (done.returncode, mine["status"], mine["actions"]["rejected"]) == (0, "forfeit", 1)
    assert (mine["reason"], mine["isolation"]) == (
        "exited with status 1: ValueError: no idea",
        USUAL_ISOLATION,
    )
    assert 'random.py", line 5, in act' in done.stderr
    assert "serve.py" not in done.stderr
    assert "pygame-ce" in (tmp_path / "logs" / "seat-1.log").read_text("utf-8")
    assert len(Store().results()) == 1


def test_the_seed_is_not_in_an_agents_messages_arguments_or_environment(tmp_path):
    body = "def begin(m): print(m, sys.argv, os.environ, file=sys.stderr); say({'type': 'ready'})"
    arguments = "match", "duel", raw_agent(tmp_path, body), "idle", "--rule", "match_ticks=2"
    peip(
        *arguments,
        "--seed",
        "hush",
        "--logs",
        tmp_path,
        SUDO_COMMAND="--seed hush",
        AGENT_KEY="mine",
    )
    log = (tmp_path / "seat-0.log").read_text("utf-8")
    assert ("agent_seed" in log, "'AGENT_KEY': 'mine'" in log, "hush" in log) == (True, True, False)


@pytest.mark.parametrize(
    ("ending", "reason"),
    [
        ("sys.exit(125)", "exited with status 125"),
        (
            r"sys.exit('TypeError: no\n  at main\nNode.js v20')",
            "exited with status 1: TypeError: no",
        ),
    ],
)
def test_a_crash_is_named_by_its_error_whatever_its_status(against, ending, reason):
    assert against(f"def turn(tick): {ending}")[0].forfeits == {0: reason}


def test_a_scratch_folder_counts_toward_its_memory(against):
    match, _ = against(
        """
        def turn(tick):
            with open(os.environ["TMPDIR"] + "/big", "ab") as file: file.write(b"x" * 20_000_000)
            time.sleep(0.2); idle(tick)
        """,
        limited(ram_limit=100),
    )
    assert match.forfeits == {0: "used more than 100 MB of memory"}


@pytest.mark.parametrize(
    ("body", "said"), [("1 / 0", "ZeroDivisionError"), ("time.sleep(9)", "still running 1 s after")]
)
def test_trouble_after_the_match_is_no_forfeit_but_is_told(tmp_path, body, said):
    agent = raw_agent(tmp_path / "agent", f"def finish(): {body}")
    done = peip("match", "duel", agent, "idle", "--rule", "match_ticks=2")
    assert ("forfeit" in done.stdout, "After the match" in done.stderr) == (False, True)
    assert said in done.stderr
