import json
from functools import cache, partial
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from guessing import Guessing, WhoKnows, World
from peip import PUBLIC
from peip.audit import run
from peip.audit.real_play import Prober, positions
from peip.audit.taps import pixel_tap, taps_for
from peip.command_lines import split
from peip.profiles.loading import load_profile
from peip.referee.match import Match
from peip_app.views.duel.view import DuelView
from peip_games.duel.host import Duel
from support.leaky import LEAKY, Leaky
from support.matches import HUMAN_LIKE, OPEN, limited, peip


@pytest.fixture(autouse=True)
def shared_real_play(monkeypatch):
    """Every variant of the duel is audited on the same real matches, which are played once."""

    def cached(game, profile, seed, fault):
        honest = isinstance(game, Duel) and not profile.grants
        return _honest_positions(seed) if honest else positions(game, profile, seed, fault)

    monkeypatch.setattr(run, "positions", cached)


@cache
def _honest_positions(seed):
    return positions(Duel(), OPEN, seed, pytest.fail)


def leaks(report):
    return [(leak.hidden, leak.surfaced) for leak in report.leaks]


@pytest.mark.parametrize(
    "profile",
    [
        OPEN,
        HUMAN_LIKE,
        limited(observation_rate=60),
        limited(observation_rate=7),
        load_profile("handicap"),
        load_profile("exempt"),
        load_profile("direct-action"),
    ],
    ids=lambda profile: f"{profile.id}-{profile.limits.observation_rate}",
)
def test_the_duel_leaks_nothing_to_a_seat_with_no_grant_of_information(profile):
    report = run.audit(Duel(), profile, 72, taps=taps_for(Duel(), pixels=False))
    assert (report.leaks, report.blind_spots, report.faults) == ([], [], [])
    assert report.observations > 1000
    assert report.visible_changes > 300
    # Powers that strike from anywhere give the opponent away sooner than fair play can.
    assert report.median_ticks >= (30 if "direct_state_mutation" in profile.grants else 60)


def test_no_hidden_thing_changes_a_pixel_of_the_view_in_mid_play():
    report = run.audit(
        Duel(), limited(observation_rate=6), 10, taps=taps_for(Duel(), pixels=True), seed="audit-1"
    )
    assert (report.clean, report.observations > 100) == (True, True)


@pytest.mark.parametrize(
    ("name", "hidden"),
    [
        ("oracle", {"position", "cooldowns", "embers", "snares", "hearth"}),
        ("foresight", {"spawns", "seed"}),
    ],
)
def test_under_a_grant_of_information_it_finds_what_was_granted(name, hidden):
    report = run.audit(Duel(), load_profile(name), 12)
    assert {leak.hidden for leak in report.leaks} >= hidden
    assert all(leak.surfaced.startswith("observation.grants.") for leak in report.leaks)


PAIRS_BY_DEFAULT = 600


class Caught(Exception):
    pass


@pytest.mark.parametrize("variant", LEAKY, ids=lambda variant: variant.__name__)
def test_each_planted_leak_is_caught_and_named_and_can_be_reproduced(variant):
    def names_it(leak):
        return leak.hidden == variant.hidden and variant.surfaces in leak.surfaced

    def stop_at_it(tally, among, finding):
        if names_it(finding):
            raise Caught(finding)

    with patch.object(run.Tally, "note", stop_at_it), pytest.raises(Caught) as caught:
        run.audit(variant(), OPEN, PAIRS_BY_DEFAULT)
    (finding,) = caught.value.args
    again = run.audit(variant(), OPEN, 2, seed=finding.seed, tick=finding.tick)
    assert any(map(names_it, again.leaks))


def test_an_action_mask_that_looks_at_the_world_is_caught():
    class Watched(Leaky):
        def spoil(self, seen):
            in_reach[:] = [abs(self.rival.x - self.me.x) < 9000]
            return seen

    in_reach = []
    report = run.audit(
        Watched(), OPEN, 24, taps={"mask": lambda match, seat: lambda seen: in_reach}
    )
    assert ("position", "mask[0]") in leaks(report)


def test_no_hidden_thing_changes_a_pixel_of_the_plain_view():
    report = run.audit(Guessing(), OPEN, 6, taps=taps_for(Guessing(), pixels=True))
    assert (report.leaks, report.faults, report.observations > 0) == ([], [], True)


def test_a_view_whose_pointer_reacts_to_someone_in_the_fog_is_caught():
    class Watched(Leaky):
        def spoil(self, seen):
            Hovering.rival_x = self.rival.x / 25 / 960
            return seen

    class Hovering(DuelView):
        def handle(self, event):  # the pointer is drawn a little toward it
            super().handle(replace(event, x=event.x + (self.rival_x - event.x) / 10))

    def stop_at_it(tally, among, finding):
        raise Caught(finding.hidden, finding.surfaced)

    taps = {"pixels": partial(pixel_tap, Hovering)}
    with patch.object(run.Tally, "note", stop_at_it), pytest.raises(Caught) as caught:
        run.audit(Watched(), limited(observation_rate=2), 6, taps=taps)
    assert caught.value.args == ("position", "pixels")


@pytest.mark.parametrize(("dropped", "spot"), [("bolts", "bolts"), ("sounds", "events")])
def test_something_visible_that_does_not_show_is_caught(dropped, spot):
    class Blinkered(Duel):
        def observe(self, *arguments):
            return replace(super().observe(*arguments), **{dropped: ()})

    report = run.audit(Blinkered(), OPEN, 48)
    assert spot in {each.hidden for each in report.blind_spots}


def guessing_with(**changes):
    disclosure = type("Changed", (WhoKnows,), changes)
    return type("Changed", (Guessing,), {"disclosure": lambda self: disclosure()})()


DECLARED = WhoKnows.fields[World]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        (
            {"fields": {World: {k: v for k, v in DECLARED.items() if k != "hints"}}},
            "World.hints does not declare who may know it",
        ),
        (
            {"fields": {World: DECLARED | {"secret": PUBLIC}}},
            "World.secret is declared public, yet a twin changes it",
        ),
        ({"parts": ("hints",)}, "World.secret is secret, yet no twin changes it"),
        (
            {"redraw": lambda s, w, p, _, c: WhoKnows.redraw(s, w, p, None, c)},
            "a twin changes what the seat may know of its hint",
        ),
    ],
)
def test_a_disclosure_that_would_blunt_the_audit_fails_it(changes, fault):
    assert run.audit(guessing_with(**changes), OPEN, 30).faults == [fault]


def test_it_audits_a_turn_based_game_too():
    class Telling(Guessing):
        def objection(self, seen, action):
            return super().objection(seen, action) and f"try {self.secret}"

        def observe(self, world, *rest):
            self.secret = world.secret
            return super().observe(world, *rest)

    assert run.audit(Guessing(), OPEN, 100).clean
    assert {leak.hidden for leak in run.audit(Telling(), OPEN, 100).leaks} == {"secret"}


def test_the_command_exits_with_1_on_a_leak_and_prints_how_to_reproduce_it():
    clean = peip("audit", "duel", "--pairs", 4, "--json")
    report = json.loads(clean.stdout)
    assert (clean.returncode, report["pairs"], report["leaks"]) == (0, 4, [])

    found = peip("audit", "duel", "--profile", "foresight", "--pairs", 4)
    leak, _, _, again = found.stdout.splitlines()[:4]
    repeated = peip(*split(again)[2:])
    assert (found.returncode, repeated.returncode, leak in repeated.stdout) == (1, 1, True)


def test_a_referee_that_hands_over_the_seed_is_caught(monkeypatch):
    honest = Match.briefing
    monkeypatch.setattr(
        Match, "briefing", lambda match, seat: replace(honest(match, seat), memory=match.seed.text)
    )
    assert leaks(run.audit(Guessing(), OPEN, 4)) == [("the referee's seed", "briefing.memory")]


def test_real_play_that_is_cut_short_by_a_crash_is_a_fault(monkeypatch):
    monkeypatch.setattr(Prober, "act", lambda *_: 1 / 0)
    assert "crashed with ZeroDivisionError" in run.audit(Guessing(), OPEN, 2).faults[0]
