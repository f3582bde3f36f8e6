"""Whatever an agent prints, sends, withholds or spawns."""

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
from peip.players.hiring import hire
from peip.players.launch import Launch
from peip.referee.live import LiveDriver
from peip.referee.player import Answer
from peip_lab.storage.store import Store
from support.desktop import alive, eventually
from support.matches import OPEN, PEIP, USUAL_ISOLATION, Clock, limited, peip, play, seat
from support.outside import left_running, raw_agent
from support.strategies import any_json
from support.systems import ENDINGS, WINDOWS, needs_linux, needs_posix


@pytest.fixture(autouse=True)
def nothing_is_left_running():
    yield
    assert left_running() == []


@pytest.fixture
def against(tmp_path, monkeypatch):
    """Plays a short match, and returns it with the agent's log."""
    monkeypatch.setattr(protocol, "SILENCE_SECONDS", 2)

    def against(body, profile=OPEN, ticks=20):
        agent = hire("duel", raw_agent(tmp_path / "agent", body), profile.limits)
        return play([agent, "idle"], profile, match_ticks=ticks), bytes(agent.log)

    return against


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
    assert (match.forfeits, len(log), log[-8:]) == ({}, protocol.MAX_LOG_BYTES, b"xthe end")


def test_lines_that_are_not_json_objects_are_its_log(against):
    match, log = against(r"""
        def turn(tick):
            sys.stdout.buffer.write(b"banner\n[1]\n{broken\n\xff\xfe\n" + b'{"a":' * 50_000 + b"\n")
            sys.stdout.buffer.write(b'\xef\xbb\xbf{"tick": %d.0, "intent": "x"}\r\n' % tick)
    """)
    assert (match.forfeits, match.actions) == ({}, [])
    assert log.startswith(b"banner\n[1]\n{broken\n\xff\xfe\n")


@pytest.mark.parametrize(
    "x", ["NaN", "Infinity", "-Infinity", "1e999", "1.5", "9" * 5000, '"9"'], ids=lambda x: x[:9]
)
def test_an_aim_that_is_not_a_pixel_is_rejected_and_play_goes_on(against, x):
    match, _ = against(f"""
        def turn(tick):
            action = '{{"kind": "cast", "ability": "bolt", "x": {x}, "y": 1}}'
            print('{{"tick": %d, "action": %s}}' % (tick, action))
    """)
    assert (match.forfeits, match.tick) == ({}, 20)
    assert {(action.cause, action.reason[-6:]) for action in match.actions} == {("form", " `$.x`")}


def test_extra_answers_are_rejected_with_one_verdict_for_each_observation(against):
    match, _ = against("""
        def turn(tick):
            for _ in range(50): say({"tick": tick, "action": {"kind": "move", "direction": "n"}})
    """)
    assert [action.cause for action in match.actions] == ["legal"] + ["turn", "legal"] * 9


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
        ("def turn(tick): time.sleep(60)", "was silent for 2 s"),
        pytest.param(
            "def turn(tick): os.kill(os.getpid(), signal.SIGSTOP)",
            "was silent for 2 s",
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
def test_an_agent_that_cannot_go_on_forfeits_with_the_cause(against, body, reason):
    assert against(body)[0].forfeits == {0: reason}


def test_an_agent_that_starts_too_many_processes_forfeits(against):
    waits = ["cmd", "/c", "pause"] if WINDOWS else ["sleep", "60"]
    body = f"""
        print('a line with no end', end='')
        held = [subprocess.Popen({waits}, stdin=subprocess.PIPE) for _ in range(70)]
        time.sleep(60)
    """
    assert against(body)[0].forfeits == {0: "started more than 64 processes"}


def test_a_json_debug_line_goes_to_its_log_and_is_not_taken_for_the_answer(against):
    match, log = against(
        """
        say({"loading": "weights"})
        def turn(tick):
            say({"type": "debug", "depth": 3})
            say({"tick": tick, "hp": 9})
            say({"tick": tick, "action": {"kind": "move", "direction": "n"}, "extra": 1})
        def finish(): say({"bye": True})
        """,
        ticks=2,
    )
    assert [action.cause for action in match.actions] == ["legal"]
    assert [json.loads(line) for line in log.splitlines()] == [
        {"loading": "weights"},
        {"type": "debug", "depth": 3},
        {"tick": 0, "hp": 9},
        {"bye": True},
    ]


def test_an_agent_that_passes_by_leaving_out_the_action_plays_on(against):
    match, _ = against(
        """
        def turn(tick):
            move = {"action": {"kind": "move", "direction": "n"}} if tick == 4 else {}
            say({"tick": tick, "mood": "calm", **move})
        """,
        ticks=8,
    )
    assert (match.forfeits, [action.observed for action in match.actions]) == ({}, [4])


def test_an_agent_that_thinks_long_after_a_debug_line_loses_only_its_first_answer(against):
    match, _ = against(
        """
        def turn(tick):
            say({"tick": tick, "mood": "calm"})
            time.sleep(1 if tick == 0 else 0)
            say({"tick": tick, "action": {"kind": "move", "direction": "n"}})
        """,
        ticks=8,
    )
    assert [action.observed for action in match.actions if action.cause == "legal"] == [2, 4, 6]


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


def test_a_late_answer_is_dropped_under_a_compute_limit(against):
    body = """
        def turn(tick):
            time.sleep(0.6 * (tick == 2))
            say({"tick": tick, "action": {"kind": "move", "direction": "n"}})
    """
    match, _ = against(body, limited(compute_limit=500), ticks=6)
    assert [action.cause for action in match.actions] == ["legal", "compute", "legal"]


def test_an_agent_says_its_version_and_its_teacher_when_it_is_ready(against):
    body = "def begin(m): say({'type': 'ready', 'version': '2.1', 'privileged_teacher': True})"
    identity = against(body)[0].seats[0].player
    assert (identity.version, identity.privileged_teacher) == ("2.1", True)
    assert against("")[0].seats[0].player.version.startswith("sha256:")
    strict = type(OPEN)(id="strict", privileged_teacher_allowed=False)
    assert "privileged teacher" in against(body, strict)[0].forfeits[0]


@pytest.mark.parametrize(
    "body",
    ["say({'type': 'ready'}); time.sleep(60)", "def turn(tick):\n  while True: print('x' * 99)"],
    ids=["never reads", "floods"],
)
def test_live_the_world_goes_on_without_such_an_agent_until_it_forfeits(
    tmp_path, monkeypatch, body
):
    monkeypatch.setattr(protocol, "SILENCE_SECONDS", 2)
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


_answers = st.fixed_dictionaries({"tick": st.just(0) | any_json, "action": any_json})


@given(
    st.binary()
    | st.binary().map(b'{"action":"%b"}'.__mod__)
    | (any_json | _answers).map(json.dumps).map(str.encode)
)
def test_any_line_is_log_or_gets_a_verdict_that_a_replay_can_hold(line):
    match, _ = seat(["idle", "idle"])
    match.observe(0)
    if (heard := protocol.read_line(line)) and len(heard.action):
        match.submit(0, Answer(0, heard.action))
        match.step()
        assert json.loads(protocol.line(match.actions))[0]["ruling"] in ("passed", "rejected")
    else:
        with pytest.raises((ValueError, KeyError, TypeError)):
            json.loads(line.decode())["action"]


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


def test_nan_in_a_string_is_left_as_it_is():
    heard = protocol.read_line(rb'{"intent": "to \"Infinity\" or NaN", "action": {"x": NaN}}')
    assert protocol.read_as(heard.intent, str) == 'to "Infinity" or NaN'
    assert bytes(heard.action) == b'{"x": 1e999}'


def test_thoughts_are_kept_four_a_second_and_a_malformed_one_costs_no_action(against):
    match, log = against(
        """
        def turn(tick):
            belief = {"position": [[[1, 2], 1]]} if tick else "nonsense"
            move = {"kind": "move", "direction": "n"}
            say({"tick": tick, "action": move, "belief": belief, "intent": "x" * 500})
        """,
        ticks=60,
    )
    thoughts = match.thought_logs[0].thoughts
    assert [tick for tick, _ in thoughts] == [2, 18, 34, 50]
    assert (thoughts[0][1].belief, len(thoughts[0][1].intent)) == ({"position": [((1, 2), 1)]}, 121)
    assert (len(match.actions), log.count(b"were left out")) == (30, 1)
