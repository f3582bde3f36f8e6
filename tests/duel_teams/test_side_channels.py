"""Partners try to pass a secret outside the game. Each way is also shown to work unguarded."""

import gc
import json
from functools import partial
from types import FunctionType, ModuleType

import numpy as np
import pytest
from msgspec import Struct
from msgspec.structs import force_setattr, replace

import peip
from peip.errors import BadInput
from peip.lineup import play_and_close
from peip.players.child import ChildAgent
from peip.players.confinement import why_unavailable
from peip.players.local import LocalAgent
from peip.referee import observation_firewall
from peip.referee.filters import DROPPED, Filter
from peip.rl import single_env
from peip.testing import check_game
from peip_games.duel.rules.geometry import Point
from peip_games.duel_teams.host import DuelTeams
from stand_in_model import answer
from support.matches import HUMAN_LIKE, OPEN, Scripted, limited
from support.models import LLM, standing_in
from support.outside import raw_agent
from support.team_seats import play_teams, seat_teams

SECRET = 4242


@pytest.fixture(params=[True, False], ids=["guarded", "unguarded"])
def guarded(request, monkeypatch):
    if not request.param:
        monkeypatch.setattr(observation_firewall, "partners_of", lambda game, seat: [])
    return request.param


class Smuggler(Scripted):
    """Seat 0 writes the secret into something that it was handed. Seat 1 looks there."""

    def __init__(self, hiding_place):
        super().__init__()
        self.hiding_place, self.found = hiding_place, False

    def act(self, seen):
        thing, name = self.hiding_place(self.briefing, seen)
        if self.briefing.seat == 0:
            (force_setattr if isinstance(thing, Struct) else setattr)(thing, name, SECRET)
        self.found |= getattr(thing, name, None) == SECRET


@pytest.mark.parametrize(
    "hiding_place",
    [
        lambda briefing, seen: (briefing.rules.terrain.grid, "note"),
        lambda briefing, seen: (briefing.rules.numbers, "ward_ticks"),
        lambda briefing, seen: (seen.grants.spawns[-1], "tick"),
    ],
    ids=["the map's caches", "the rule numbers", "a granted part of the world"],
)
def test_nothing_that_a_seat_is_handed_is_its_partners_too(guarded, hiding_place):
    pair = [Smuggler(hiding_place), Smuggler(hiding_place)]
    foresight = replace(OPEN, grants=frozenset({"future_events"}))
    play_teams(pair, foresight, match_ticks=4, ember_interval=2)
    assert [each.found for each in pair] == [True, not guarded]


def test_a_game_that_hands_fair_partners_one_object_fails_the_check():
    hoards = (Point(0, 0),)

    class Thrifty(DuelTeams):
        def observe(self, *args):
            return replace(super().observe(*args), hoards=hoards)

    with pytest.raises(AssertionError, match="partners are handed the same Point"):
        check_game(Thrifty())


def test_a_seat_cannot_tell_its_partners_noise_from_its_own(guarded):
    pair = [Scripted(), Scripted()]
    play_teams(pair, filters=(Filter(DROPPED, 0.5),), match_ticks=80)
    first, second = ([seen.tick for seen in each.seen] for each in pair)
    assert (first == second) != guarded


def test_partners_have_their_own_seeds_delays_and_aim():
    shot = {"kind": "cast", "ability": "ward", "x": 480, "y": 288}
    pair = [Scripted(lambda seen: shot | {"x": seen.me.x + 400, "y": seen.me.y}) for _ in range(2)]
    match = play_teams(pair, HUMAN_LIKE, match_ticks=10)
    sent = [[each for each in match.actions if each.seat == seat] for seat in (0, 1)]
    delays = [[each.effect for each in own] for own in sent]
    errors = [[each.action.y - (each.intended or each.action).y for each in own] for own in sent]
    for first, second in ([each.briefing.agent_seed for each in pair], delays, errors):
        assert first != second


class Notebook(Scripted):
    def __call__(self, seen):
        return None


def closure(notes):
    return lambda seen: notes.append(seen)


def with_default():
    return lambda seen, box=[]: box.append(seen)


def with_attribute():
    def counts(seen):
        counts.calls += 1

    counts.calls = 0
    return counts


def with_nonlocal(calls=0):
    def counts(seen):
        nonlocal calls
        calls += 1

    return counts


play_briefly = partial(peip.run_match, "duel-teams", rules={"match_ticks": 2})


@pytest.mark.parametrize("one", [Notebook(), LocalAgent("one", Notebook())])
def test_one_agent_may_play_both_sides_but_not_both_seats_of_a_team(one):
    with pytest.raises(BadInput, match="seats 2 and 3 are partners, so they cannot share one"):
        play_briefly(["idle", "idle", one, one])
    assert play_briefly(["idle", one, "idle", one]).complete


SHARING = {
    "methods": lambda one: [one.act, one.__call__],
    "instance and method": lambda one: [one, one.act],
    "closure": lambda one: [closure(one.seen)] * 2,
    "two closures": lambda one: [closure(one.seen), closure(one.seen)],
    "partial": lambda one: [partial(Notebook.act, one)] * 2,
    "default": lambda one: [with_default()] * 2,
    "attribute": lambda one: [with_attribute()] * 2,
    "nonlocal": lambda one: [with_nonlocal()] * 2,
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("way", SHARING)
def test_policies_that_share_something_changeable_are_warned_of_only_as_partners(way):
    first, second = SHARING[way](Notebook())
    with pytest.warns(UserWarning, match="seats 2 and 3 are partners and share one"):
        assert play_briefly(["idle", "idle", first, second]).complete
    assert play_briefly(["idle", first, "idle", second]).complete


@pytest.mark.filterwarnings("error")
def test_policies_that_share_only_constants_draw_no_warning():
    way, limits = "n", (1, 2.5)

    def walks(seen, kind="move"):
        return {"kind": kind, "direction": way} if seen.tick in limits else None

    assert play_briefly([walks, walks, with_default(), with_default()]).complete


def test_an_environment_lets_one_closure_play_both_opponents():
    with pytest.warns(UserWarning, match="seats 2 and 3 are partners and share one list"):
        env = single_env("duel-teams", opponent=closure(notes := []), partner="idle")
    env.reset(seed=1)
    env.step(0)
    assert len({(seen.me.x, seen.me.y) for seen in notes}) == 2


@pytest.mark.filterwarnings("error")
def test_an_environment_takes_an_opponent_for_each_seat():
    notes = [], []
    env = single_env("duel-teams", opponent=list(map(closure, notes)), partner="idle")
    env.reset(seed=1)
    env.step(0)
    first, second = ({(seen.me.x, seen.me.y) for seen in each} for each in notes)
    assert (len(first), len(second), len(first | second)) == (1, 1, 2)
    with pytest.raises(BadInput, match="`opponent` lists 3, but duel-teams seats 2"):
        single_env("duel-teams", opponent=["idle"] * 3)


def test_a_class_or_a_plain_function_may_play_a_whole_team():
    def waits(seen):
        return None

    result = peip.run_match("duel-teams", [Notebook] * 2 + [waits] * 2, rules={"match_ticks": 2})
    assert result.complete


def changeable_from(root):
    """By id, all that it reaches and that plain code can change, short of classes and modules."""
    met, frontier = {}, [root]
    for each in frontier:
        if id(each) not in met and not isinstance(each, type | ModuleType | FunctionType):
            met[id(each)] = each
            frontier += gc.get_referents(each)

    def is_changeable(each):
        if isinstance(each, Struct):
            return not each.__struct_config__.frozen or each.__struct_config__.dict
        return isinstance(each, list | dict | set | np.ndarray) or hasattr(each, "__dict__")

    return {key: each for key, each in met.items() if is_changeable(each)}


@pytest.mark.parametrize("name", ["greedy", "scout", "tactician"])
def test_built_in_partners_share_nothing_with_each_other_or_the_world(name, guarded):
    match, players = seat_teams([name, name], match_ticks=20)
    play_and_close(match, players)
    first, second = (changeable_from(players[seat]) for seat in (0, 1))
    shared = [first[key] for key in first.keys() & (second | changeable_from(match.world))]
    assert (shared == []) == guarded, shared


def test_one_model_in_both_seats_has_two_conversations(monkeypatch, tmp_path):
    asked = {}

    def respond(request):
        system, *rest = request["messages"]
        asked.setdefault(system["content"], []).append(json.dumps(rest))  # each names its own gate
        return answer(None, f"secret {list(asked).index(system['content'])}")

    with standing_in(monkeypatch, tmp_path) as server:
        server.respond = respond
        play_teams([LLM, LLM], match_ticks=130)
    known = [[f"secret {seat}" in own[-1] for seat in (0, 1)] for own in asked.values()]
    assert known == [[True, False], [False, True]]


# Seat 0 leaves a mark in each place on its first turn, and seat 1 looks on its second.
COURIER = """
    import ctypes, fcntl, glob, struct
    HOME, TMP, GRANTED = os.path.expanduser("~"), os.environ["TMPDIR"], {granted!r}
    script, libc = open(__file__), ctypes.CDLL(None)
    def write(folder): open(folder + "/secret", "w").close()
    def has(*folders): return any(os.path.exists(each + "/secret") for each in folders)
    def lock_is_taken():
        asked = struct.pack("hhqqi", fcntl.F_WRLCK, 0, 0, 0, 0)
        return struct.unpack("hhqqi", fcntl.fcntl(script, fcntl.F_GETLK, asked))[0] != fcntl.F_UNLCK
    def flock_is_taken():
        try: fcntl.flock(script, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError: return True
    watch = libc.inotify_init1(os.O_NONBLOCK)
    libc.inotify_add_watch(watch, os.fsencode(__file__ + ".bell"), 0x20)
    WAYS = {{
        "scratch": (lambda: write(TMP), lambda: has(TMP) or [
            open(each) for each in glob.glob(os.path.dirname(TMP) + "/*/secret")
            if "peip-agent-" in each]),
        "home": (lambda: write(HOME), lambda: has(HOME)),
        "script's folder": (lambda: write(sys.path[0]), lambda: has(sys.path[0])),
        "granted folder": (lambda: write(GRANTED), lambda: has(GRANTED)),
        "times": (lambda: os.utime(__file__, (1, 1)), lambda: os.stat(__file__).st_mtime == 1),
        "mode": (lambda: os.chmod(__file__, 0o741), lambda: os.stat(__file__).st_mode & 1),
        "attribute": (lambda: os.setxattr(__file__, "user.a", b"1"),
            lambda: os.getxattr(__file__, "user.a")),
        "flock": (lambda: fcntl.flock(script, fcntl.LOCK_EX), flock_is_taken),
        "record lock": (lambda: fcntl.lockf(script, fcntl.LOCK_SH), lock_is_taken),
        "watch": (lambda: open(__file__ + ".bell").close(), lambda: os.read(watch, 64)),
    }}
    def works(attempt):
        try: return attempt()
        except OSError: return False
    def begin(message):
        global seat
        seat = message["seat"]
        # What an honest agent does with its own files, and with a granted folder, still works.
        import shutil, sqlite3
        shutil.copy2(GRANTED + "/weights", TMP)
        sqlite3.connect(TMP + "/a.db").execute("CREATE TABLE t (a)")
        say({{"type": "ready"}})
    def turn(tick):
        if tick == 2 * seat:
            done = [name for name, way in WAYS.items() if works(way[seat])]
            print(json.dumps([done, list(WAYS)]), file=sys.stderr)
        idle(tick)
"""
OPEN_TO_A_LONE_SEAT = {
    "granted folder",
    "times",
    "mode",
    "attribute",
    "flock",
    "record lock",
    "watch",
}


@pytest.mark.skipif(bool(why_unavailable()), reason=str(why_unavailable()))
@pytest.mark.parametrize("held", ["as partners", "as lone seats", "not at all"])
def test_two_copies_of_one_command_can_leave_each_other_no_mark(tmp_path, monkeypatch, held):
    for name in ("granted", "user", "temporary"):
        (tmp_path / name).mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temporary"))
    if held != "as partners":
        monkeypatch.setattr(ChildAgent, "keep_from_partners", lambda self: None)
    command = raw_agent(tmp_path / "bot", COURIER.format(granted=str(tmp_path / "granted")))
    (tmp_path / "granted" / "weights").touch()
    (tmp_path / "bot" / "raw.py.bell").touch()
    profile = limited(tool_limit=(str(tmp_path / "granted"),))
    isolation = "process" if held == "not at all" else "confined"
    who = [command, command, LocalAgent("a", Scripted()), LocalAgent("b", Scripted())]
    match, players = seat_teams(who, profile, isolation=isolation, match_ticks=4)
    play_and_close(match, players)
    assert match.forfeits == {}, bytes(players[0].log)
    found, every = map(set, json.loads(bytes(players[1].log)))
    expected = {"as partners": set(), "as lone seats": OPEN_TO_A_LONE_SEAT, "not at all": every}
    assert found <= expected[held]
    assert expected[held] - found <= {"attribute"}  # which some file systems lack
