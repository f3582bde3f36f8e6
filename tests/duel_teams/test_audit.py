"""The audit on teams: clean as it stands, and each planted leak caught."""

from functools import cache
from unittest.mock import patch

import pytest
from msgspec import defstruct
from msgspec.structs import asdict, replace

from peip.audit import pair, run
from peip.audit.pair import ACTIONS
from peip.audit.real_play import positions
from peip.audit.taps import taps_for
from peip_games.duel.rules.geometry import GRAINS
from peip_games.duel_teams.host import DuelTeams
from peip_games.duel_teams.host.disclosure import TeamDisclosure
from peip_games.duel_teams.host.twins import PARTS
from peip_games.duel_teams.rules import TeamObservation
from peip_games.duel_teams.rules.signals import Signalling
from peip_games.duel_teams.rules.world import partner_of
from support.matches import HUMAN_LIKE, OPEN

Wider = defstruct("Wider", [("extra", object, None)], bases=(TeamObservation,), frozen=True)
FAIR = frozenset()


@pytest.fixture(autouse=True)
def shared_real_play(monkeypatch):
    """Short pairs from the same short matches. The conformance test has the declarations."""
    monkeypatch.setattr(pair, "LONGEST_SECONDS", 0.25)
    monkeypatch.setattr(run, "declaration_faults", lambda declared, twins: ())
    monkeypatch.setattr(run, "positions", lambda game, profile, seed, fault: _positions(seed))


@cache
def _positions(seed):
    with patch.object(TeamDisclosure, "options", [{"match_ticks": 1000}]):
        _, _, *mid_play = positions(DuelTeams(), OPEN, seed, pytest.fail)
    return mid_play


class Leaky(DuelTeams):
    """A finding must name one of the parts in `hidden`, and `surfaces` as where."""

    hidden: tuple[str, ...]
    surfaces = "observation.extra"

    def observe(self, world, seat, events, grants):
        self.world, self.seat, self.events = world, seat, events
        return self.spoil(super().observe(world, seat, events, grants))

    def spoil(self, seen):
        return Wider(**asdict(seen), extra=self.extra(seen))

    def partners(self):
        return super().observe(self.world, partner_of(self.seat), (), FAIR)

    def signals(self, of):
        sent = (each.happening for each in self.events if each.percepts[self.seat] or of == "team")
        return [
            each
            for each in sent
            if isinstance(each, Signalling) and (each.seat // 2 == self.seat // 2) == (of == "team")
        ]


class OpponentsThatThePartnerSees(Leaky):
    hidden = ("position", "heading", "health", "carried")

    def extra(self, seen):
        return [each for each in self.partners().enemies if each not in seen.enemies]


class EmbersThatThePartnerSees(Leaky):
    hidden, surfaces = ("embers",), "observation.embers"

    def spoil(self, seen):
        return replace(seen, embers=tuple(sorted({*seen.embers, *self.partners().embers})))


class PartnerInFog(Leaky):
    hidden = ("partner's position",)

    def extra(self, seen):
        return self.partners().me.x


class HearthThatThePartnerFound(Leaky):
    hidden, surfaces = ("partner's scouting",), "observation.enemy_hearth"

    def spoil(self, seen):
        return replace(seen, enemy_hearth=seen.enemy_hearth or self.partners().enemy_hearth)


class OverheardSign(Leaky):
    """Only of a signal that the seat rightly notices, so that nothing else gives it away."""

    hidden = (ACTIONS,)

    def extra(self, seen):
        return [each.sign for each in self.signals(of="opponents")]


class OverheardPlace(OverheardSign):
    def extra(self, seen):
        return [each.about for each in self.signals(of="opponents")]


class SignalTellsWhereItsSenderStands(Leaky):
    hidden = ("partner's position",)

    def extra(self, seen):
        return [(each.x, each.y) for each in self.signals(of="team")]


class OpponentsInTheOrderOfTheirSeats(Leaky):
    hidden, surfaces = ("identities",), "observation.enemies (its order)"

    def spoil(self, seen):
        first = self.world.opponent(self.seat)
        place = first.x // GRAINS, first.y // GRAINS
        return replace(seen, enemies=tuple(sorted(seen.enemies, key=lambda e: (e.x, e.y) != place)))


class Caught(Exception):
    pass


@pytest.mark.parametrize(
    "variant", [*Leaky.__subclasses__(), OverheardPlace], ids=lambda variant: variant.__name__
)
def test_each_planted_leak_is_caught_and_named(variant, monkeypatch):
    def stop_at_it(tally, among, finding):
        if finding.hidden in variant.hidden and finding.surfaced.startswith(variant.surfaces):
            raise Caught

    # Each part is checked alone, so leaving out the others only saves time.
    monkeypatch.setattr(TeamDisclosure, "parts", [p for p in PARTS if p in variant.hidden])
    with patch.object(run.Tally, "note", stop_at_it), pytest.raises(Caught):
        run.audit(variant(), OPEN, 200)


def test_it_leaks_nothing_to_a_fair_seat_by_observation_arrays_or_text():
    game = DuelTeams()
    report = run.audit(game, HUMAN_LIKE, 4, taps=taps_for(game, text=True))
    assert (report.leaks, report.blind_spots, report.faults) == ([], [], [])
    assert report.visible_changes > 20


def test_shared_sight_is_reported_as_the_leak_that_it_is():
    report = run.audit(DuelTeams(), replace(OPEN, grants=frozenset({"shared_sight"})), 2)
    assert report.verdict == "leak"
    assert {"partner's position", "partner's cooldowns"} <= {leak.hidden for leak in report.leaks}
    assert all(each.surfaced.startswith("observation.grants.partner_sees") for each in report.leaks)
