"""A replay played again through the referee, with its observations and its firewall log."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame, Observation
from peip.profiles.keys import LIMITS
from peip.profiles.profile import PRIVILEGE_TYPES, Profile
from peip.records.replay import Replay
from peip.records.verification import check_playable
from peip.referee.player import Identity, Seat
from peip.referee.seating import rule_numbers
from peip.referee.terms import Adjustable
from peip.referee.verdict import ActionRecord


class Unveiling(Adjustable):
    """A match that a spectator can look into."""

    _unshown: Sequence[Any] = ()

    def step(self) -> Sequence[Any]:
        if events := super().step():
            self._unshown = [*self._unshown, *events]
        return events

    def unveiled(self) -> list[Observation]:
        """What each seat would see with every grant of information, since the last call."""
        game, events, self._unshown = self.game, self._unshown, ()
        grants = frozenset(grant for grant in game.grants if PRIVILEGE_TYPES[grant] in (2, 4))
        return [game.observe(self.world, seat, events, grants) for seat in range(game.seats)]


class Rerun(Unveiling):
    def __init__(self, replay: Replay, game: AnyGame) -> None:
        check_playable(replay, game)
        for profile in replay.profiles:
            _check_limits(profile)
        result = replay.result
        seats = [
            Seat(
                Identity(
                    name=s.player, version=s.player_version, kind=s.kind, isolation=s.isolation
                ),
                p,
            )
            for s, p in zip(result.seats, replay.profiles, strict=True)
        ]
        numbers = rule_numbers(game, replay.numbers)
        super().__init__(game, Seed.of(result.seed), seats, numbers, replay.terms)
        self._result = result
        self._missed = [set(ticks) for ticks in replay.missed]
        self._arriving: dict[int, list[ActionRecord]] = defaultdict(list)
        for action in replay.actions:
            self._arriving[action.received].append(action)

    def play(self) -> Iterator[dict[int, Observation]]:
        """For each tick, the last too: the observations that were delivered then, by seat."""
        while not self.over and self.tick < self._result.ticks:
            arriving = self._arriving.pop(self.tick, [])
            self._take([action for action in arriving if action.observed < self.tick])
            delivered = {}
            for seat in self.due():
                if self.tick in self._missed[seat]:
                    self.skip(seat)
                else:
                    delivered[seat] = self.observe(seat)
            self._take([action for action in arriving if action.observed >= self.tick])
            yield delivered
            self.step()
        if self.state_hash() != self._result.state_hash:
            raise BadInput("damaged: it does not end as it was recorded")
        self.acting = ()
        yield {seat: self.observe(seat) for seat in range(len(self.seats))}

    def _take(self, actions: list[ActionRecord]) -> None:
        for was in actions:
            firewall = self._action_firewalls[was.seat]
            seen = firewall.unanswered
            try:
                record = firewall.judged_before(was)
            except msgspec.MsgspecError:
                raise BadInput(f"damaged: the action at tick {was.received} is not one") from None
            self.actions.append(record)
            if record.effect is None:
                continue
            # One that waits is judged again when its time comes. One that does not is judged here.
            if (
                seen
                and record.effect == seen.tick + 1
                and not was.intended
                and self.game.objection(seen, record.action)
            ):
                raise BadInput(f"damaged: the action at tick {was.received} is illegal")
            self._agenda.setdefault(record.effect, []).append(record)


def _check_limits(profile: Profile) -> None:
    for name, amount in LIMITS.items():
        if not amount.least <= profile.set_limits.get(name, amount.least) <= amount.most:
            raise BadInput(f"damaged: no profile could have that {name}")
