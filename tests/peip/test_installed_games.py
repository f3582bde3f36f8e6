"""A game from another package: its grants, teams and rules versions, and when it is broken."""

import json

import pytest
from msgspec.structs import replace

import peip
from guessing import Guess, Guessing
from peip import BadInput, Grant, PrivilegeType
from peip.profiles.grants import privilege_types, privileged_profiles
from peip.profiles.loading import load_profile
from peip.profiles.writing import profile_text
from peip.registry import broken_entries
from peip.teams import outcome
from peip.testing import check_game
from support.matches import OPEN, Scripted
from support.matches import peip as command
from support.packages import GUESSING, install

VERSIONS = """
from msgspec.structs import replace
from guessing import Guessing, Seen

class WithTurn(Seen, frozen=True):
    turns_left: int = 0

class Second(Guessing):
    version = 2
    observation_type = WithTurn

    def scores(self, world):
        return [10 * score for score in super().scores(world)]

    def start(self, seed, numbers, privileges):
        return super().start(f"second {seed}", numbers, privileges)

    def observe(self, world, seat, events, grants):
        seen = super().observe(world, seat, events, grants)
        return WithTurn(seen.hint, seen.highest, turns_left=world.numbers.turns - world.turn,
                        tick=seen.tick)
"""
SECOND = "[peip.games]\nguessing = versions:Second\n"
BOTH = f"{SECOND}guessing@1 = guessing:Guessing\n"
RANDOM = ["random"] * 3


def profile_file(tmp_path, heading, line):
    (path := tmp_path / "own.yaml").write_text(f"peip_profile:\n  {heading}:\n    {line}\n")
    return path


class Teams(Guessing):
    seats = 4
    teams = (0, 0, 1, 1)


class Rich(Guessing):
    grants = (
        *Guessing.grants,
        "rng_seed",
        Grant("spare_turns", PrivilegeType.HANDICAP, "has {} more turns", most=3),
    )


def test_a_games_own_grant_is_given_by_a_profile_and_marks_the_seat(tmp_path):
    peeker = Scripted(lambda seen: Guess(seen.secret))
    profiles = [profile_file(tmp_path, "epistemic", "peek: yes"), *["open-cognition"] * 2]
    result = peip.run_match(Guessing(), [peeker, Scripted(), Scripted()], profiles)
    assert [(seat.score, seat.privilege_types) for seat in result.seats] == [
        (1, [2]),
        (0, []),
        (0, []),
    ]
    assert peip.run_audit(Guessing(), profiles[0], pairs=30).verdict == "leak"


def test_each_type_of_privilege_that_a_game_has_gets_a_profile_that_can_be_written(tmp_path):
    profiles = privileged_profiles(Rich(), OPEN)
    assert {name: privilege_types(each, Rich()) for name, each in profiles.items()} == {
        "handicap": [1],
        "oracle": [2],
        "foresight": [4],
    }
    for profile in profiles.values():
        (path := tmp_path / "written.yaml").write_text(profile_text(profile, Rich()))
        assert load_profile(str(path), game=Rich()) == profile


@pytest.mark.parametrize(
    ("heading", "line", "message"),
    [
        ("epistemic", "peak: yes", 'own.yaml:3: unknown key "peak"; did you mean "peek"'),
        ("action", "peek: yes", '"peek" belongs under peip_profile > epistemic'),
        ("handicap", "spare_turns: 4", "give a whole number from 0 to 3"),
        ("exemption", "ignore_walls: yes", "grants ignore_walls, which guessing does not offer"),
    ],
)
def test_a_grant_that_is_wrong_is_named(tmp_path, heading, line, message):
    with pytest.raises(BadInput, match=message):
        peip.run_match(Rich(), [Scripted] * 3, profile_file(tmp_path, heading, line))


def test_a_game_may_still_name_its_grants_as_released():
    game = type("Named", (Guessing,), {"grants": frozenset({"head_start", "hidden_units"})})()
    check_game(game, pairs=5)
    assert list(privileged_profiles(game, OPEN)) == ["handicap", "oracle"]


@pytest.mark.parametrize(
    ("members", "complaint"),
    [
        ({"grants": {"x_ray"}}, 'unknown grant "x_ray"'),
        ({"grants": [replace(*Guessing.grants, name="X Ray")]}, "no profile can give X Ray"),
        ({"grants": [replace(*Guessing.grants, name="apm_limit")]}, "no profile can give"),
        ({"grants": [replace(*Guessing.grants, name="rng_seed")]}, "rng_seed is of Type 4"),
        ({"grants": [replace(*Guessing.grants, name="peak")]}, "peak changes no observation"),
        ({"teams": (0, 1)}, "each seat's team"),
        ({"teams": (1, 1, 2)}, "each seat's team"),
    ],
)
def test_the_kit_catches_a_faulty_vocabulary(members, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(type("Faulty", (Guessing,), members)())


@pytest.mark.parametrize(
    ("game", "scores", "forfeits", "endings"),
    [
        (Teams, [3, 3, -3, -3], [], "win win lose lose"),
        (Teams, [0, 5, 2, 2], [], "win win lose lose"),
        (Teams, [1, 1, 1, 1], [], "draw draw draw draw"),
        (Teams, [3, 3, -3, -3], [1], "lose lose win win"),
        (Guessing, [1, 1, 0], [], "draw draw lose"),
        (Guessing, [0, 1, 0], [], "lose win lose"),
    ],
)
def test_a_team_wins_and_loses_together(game, scores, forfeits, endings):
    found = [outcome(game(), scores, seat, forfeits) for seat in range(game.seats)]
    assert found == endings.split()


def test_a_result_names_each_seats_team():
    assert [seat.team for seat in peip.run_match(Teams(), [Scripted] * 4).seats] == [0, 0, 1, 1]


def test_a_replay_opens_under_its_own_rules_after_an_upgrade(tmp_path):
    def match(game, agent, **environment):
        arguments = game, agent, *RANDOM[1:], "--seed", "1", "--record", file, "--json"
        return json.loads(command("match", *arguments, **environment).stdout)

    site, file = tmp_path / "site", tmp_path / "replay.json"
    (outsider := tmp_path / "agent" / "first.py").parent.mkdir()
    outsider.write_text(
        "import peip\nclass First(peip.Agent):\n"
        "    def act(self, seen): assert type(seen).__name__ == 'Seen'\n"
    )
    first = match("guessing", f"{outsider}:First", **install(site))

    missing = command("replay", "verify", file, **install(site, SECOND, versions=VERSIONS))
    assert (missing.returncode, missing.stderr) == (
        2,
        f"{file}: version 1 of the rules of guessing is not installed, only 2; "
        'guess must register those rules as "guessing@1"\n',
    )

    both = install(site, BOTH)
    assert command("replay", "verify", file, **both).returncode == 0
    again = match("guessing@1", f"{outsider}:First", **both)
    assert (again["state_hash"], again["seats"][0]["status"]) == (first["state_hash"], "finished")
    second = match("guessing", "random", **both)
    assert (second["rules_version"], second["rules_hash"] == first["rules_hash"]) == (2, False)
    assert command("replay", "verify", file, **both).returncode == 0


def test_an_outside_game_is_matched_audited_and_measured_with_its_own_oracle(tmp_path):
    site = install(tmp_path / "site")
    assert json.loads(command("audit", "guessing", "--json", **site).stdout)["verdict"] == "clean"
    (bot := tmp_path / "bot" / "bot.py").parent.mkdir()
    bot.write_text(
        "import peip\nclass Bot(peip.Agent):\n"
        "    def act(self, seen): return {'number': seen.secret or 1}\n"
    )
    options = "--game", "guessing", "--vs", "idle", "--seeds", "0-1", "--quick", "--jobs", "1"
    done = command("lab", "suite", f"{bot}:Bot", *options, "--json", **site)
    assert json.loads(done.stdout)["oai"]["value"] == 1
    assert "guessing" in command("leaderboard", **site).stdout


@pytest.mark.parametrize(
    ("entry", "module", "why"),
    [
        ("guessing = broken:Game", "import nothing_of_the_kind", "No module named 'nothing_of"),
        ("guessing = broken:Game", "raise SystemExit(3)", "SystemExit"),
        ("guessing = broken:Game", "def f(:", "SyntaxError"),
        ("guessing = broken:Game", "class Game: pass", "not a subclass of peip.Game"),
        ("guessing = broken:Game", "from peip import Game", "abstract"),
        ("guessing = broken:Game", "\n\nStrcut", r"NameError.*broken\.py:3"),
    ],
)
def test_a_broken_game_is_named_and_stops_no_other(install_here, entry, module, why):
    install_here(
        f"[peip.games]\n{entry}\nkeris = broken:Game\nkeris@1 = broken:Game\n"
        "[peip.agents]\nkeris.idle = broken:Agent\nkeris.fixed-2-4-3 = broken:Agent\n",
        broken=module,
    )
    with pytest.raises(BadInput, match=f'"guessing" in peip.games cannot be loaded .*{why}'):
        peip.run_match("guessing", RANDOM)
    assert peip.run_match("keris@1", "idle").complete
    assert ["guessing" in each for each in broken_entries()] == [True]
    with pytest.raises(BadInput, match='unknown grant "x"'):  # which looks through every game
        privilege_types(replace(OPEN, grants=frozenset("x")))


def test_a_game_may_be_registered_under_another_name(tmp_path):
    site = install(tmp_path / "site", "[peip.games]\nmy-guess = guessing:Guessing\n")
    done = command("match", "my-guess", *["idle"] * 3, "--isolation", "process", "--json", **site)
    assert json.loads(done.stdout)["seats"][0]["status"] == "finished"


def test_damaged_metadata_stops_no_other_package(tmp_path):
    install(tmp_path / "site", "[peip.games]\nno equals sign\n", name="damaged")
    site = install(tmp_path / "site", GUESSING)
    assert command("match", "keris", "idle", **site).returncode == 0
    assert command("match", "guessing", *RANDOM, **site).returncode == 0


def test_stored_matches_of_a_game_that_broke_are_still_listed(tmp_path):
    command("match", "guessing", *RANDOM, **install(tmp_path / "site"))
    site = install(tmp_path / "site", "[peip.games]\nguessing = gone:Guessing\n")
    for words in (["results"], ["leaderboard", "--all"]):
        assert "guessing" in command(*words, **site).stdout
    assert command("leaderboard", **site).returncode == 0
