"""The duel's vector, with room for two opponents, and after it what a seat has of its own team."""

from collections.abc import Iterable, Sequence
from typing import get_args

from msgspec.structs import asdict

from peip import Briefing
from peip_games.duel.arrays.packing import Slots, by_kind, pack, packer, place
from peip_games.duel.arrays.vector import NO_COOLDOWNS, Encoder, handicaps
from peip_games.duel.rules.geometry import Point
from peip_games.duel.rules.observation import Cooldowns, Kind, Me
from peip_games.duel_teams.rules import SIGNS, TeamObservation, TeamRules
from peip_games.duel_teams.rules.observation import Message, TeamGrants
from peip_games.duel_teams.rules.world import partner_of

_NO_SIGNALS = bytes(4 * 3 * 2 * len(SIGNS))
_PACK_ONE = packer(1)


class TeamEncoder(Encoder):
    kinds = get_args(Kind)

    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing)
        rules: TeamRules = briefing.rules
        partner, opposite = partner_of(briefing.seat), rules.terrain.opposite
        self._team_numbers = rules.numbers
        self._others = partner, opposite(briefing.seat), opposite(partner)
        self._partners_handicaps = handicaps(rules, partner)
        self._partner = Slots(1, 9, self._figure)
        self._partners_bolts = Slots(2, 2, lambda bolt: self._bolt(bolt)[:2])
        self._partners_wards = Slots(2, 0, lambda ward: ())
        self._hoards = Slots(2, 0, lambda hoard: ())
        self._all_hoards = Slots(len(rules.terrain.wells), 0, lambda hoard: ())

    def sample(self) -> TeamObservation:
        return TeamObservation(
            **asdict(super().sample()),
            partner=None,
            partner_bolts=(),
            partner_wards=(),
            partner_events=(),
            hoards=(),
            signals=(),
            signal_cooldown=0,
        )

    def pieces(self, seen: TeamObservation) -> list[bytes]:
        me, events = seen.me, seen.partner_events
        listed = (
            (self._partner, seen.partner and (seen.partner,)),
            (self._partners_bolts, seen.partner_bolts),
            (self._partners_wards, seen.partner_wards),
            (self._hoards, seen.hoards),
        )
        return [
            *super().pieces(seen),
            self._partners_handicaps,
            *[s.fill(things, me, self._forward) if things else s.blank for s, things in listed],
            self._events(events, me) if events else self._no_events,
            self._signals(seen.signals, me) if seen.signals else _NO_SIGNALS,
            _PACK_ONE(seen.signal_cooldown / self._team_numbers.signal_cooldown),
        ]

    def granted(self, seen: TeamObservation) -> list[bytes]:
        pieces, grants = super().granted(seen), seen.grants or TeamGrants()
        me, forward = seen.me, self._forward
        if "hidden_units" in self._grants:
            partner = (grants.partner,) if grants.partner else ()
            pieces.append(self._partner.fill(partner, me, forward))
        if "hidden_items" in self._grants:
            pieces.append(self._all_hoards.fill(grants.hoards or (), me, forward))
        if "future_events" in self._grants:
            interval = self._team_numbers.hoard_interval
            pieces.append(self._spawns(grants.hoard_spawns or (), interval, seen))
        if "shared_sight" in self._grants:
            shared = grants.partner_sees or self.sample()
            pieces += [pack(place(shared.me, me, forward)), *self.pieces(shared)]
        return pieces

    def _others_cooldowns(self, seen: TeamObservation) -> Sequence[Cooldowns]:
        by_seat = seen.grants and seen.grants.cooldowns
        return [by_seat[seat] if by_seat else NO_COOLDOWNS for seat in self._others]

    def _signals(self, messages: Iterable[Message], me: Me) -> bytes:
        # A tile has no middle pixel: from the east, its centre is the pixel before.
        back, rows = self._forward < 0, []
        for each in messages:
            where = place(Point(each.x - back, each.y - back), me, self._forward)
            rows.append((SIGNS.index(each.sign) + len(SIGNS) * each.mine, where))
        return by_kind(rows, _NO_SIGNALS)
