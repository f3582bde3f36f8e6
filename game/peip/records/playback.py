"""The one way to replay: the same `Match`, fed from the record in place of players."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame, Observation
from peip.outside.names import is_outside
from peip.privileges import PrivilegeType
from peip.profiles.grants import offered_grants
from peip.profiles.keys import LIMITS
from peip.profiles.profile import Profile
from peip.records.replay import Replay
from peip.records.result import SeatResult
from peip.referee.match import Match
from peip.referee.observer import Deliveries
from peip.referee.player import LONGEST_INTERVAL_MS, Identity, Seat
from peip.referee.seating import rule_numbers
from peip.referee.verdict import ActionRecord
from peip.registry import load_game


def game_of_replay(replay: Replay, named: AnyGame | None = None) -> AnyGame:
    """The user's own code is run only if they have `named` it, and never because a file does."""
    if replay.outside:
        from peip.outside.loading import game_of_record  # it brings numpy

        return game_of_record(replay.result, replay.outside, named)
    if is_outside(replay.result.game):
        raise BadInput("damaged: it does not say how its game was set up")
    return named or load_game(replay.result.game, replay.result.rules_version)


def seed_of_replay(replay: Replay) -> Seed:
    return Seed(Seed.of(replay.result.seed).text, sealed=replay.result.seed_kind == "sealed")


class Playback:
    """Let observers watch its `match`, and then `play`."""

    def __init__(self, replay: Replay, game: AnyGame | None = None) -> None:
        result, game = replay.result, game_of_replay(replay, game)
        _check_fit(replay, game)
        seats = [
            Seat(identity_in(own), profile, own.filters)
            for own, profile in zip(result.seats, replay.profiles, strict=True)
        ]
        numbers = rule_numbers(game, replay.numbers)
        self.match = Match(game, seed_of_replay(replay), seats, numbers, replay.terms)
        self._result, self._actions = result, replay.actions
        self._agents_saw_the_end = replay.version > 1
        self._missed = [set(ticks) for ticks in replay.missed]
        self._delivered: Counter[int] = Counter()
        self._arriving: dict[int, list[ActionRecord]] = defaultdict(list)
        for action in replay.actions:
            self._arriving[action.received].append(action)

    def play_to_last_tick(self) -> None:
        """No one has observed that tick yet, so a match that was put aside can go on from it."""
        while not self.match.over and self.match.tick < self._result.ticks:
            self._exchange()
            self.match.step()

    def play(self) -> None:
        self.play_to_last_tick()
        self._exchange()
        for seat, recorded in enumerate(self._result.seats):
            if (recorded.kind == "person" or self._agents_saw_the_end) and self._is_owed(seat):
                self._deliver(seat)

    def play_as_recorded(self) -> None:
        self.play()
        ended = self.match.tick, self.match.state_hash()
        if otherwise := next(self.changed_rulings(), None):
            raise BadInput(f"damaged: {otherwise}")
        if ended != (self._result.ticks, self._result.state_hash):
            why = self.match.game.differs_here or "damaged"
            raise BadInput(f"{why}: it does not end as it was recorded")

    def changed_rulings(self) -> Iterator[str]:
        for action, was in zip(self.match.actions, self._actions, strict=False):
            if action.ruling != was.ruling:
                fate = f"is illegal: {action.reason}" if action.reason else f"was not {was.ruling}"
                yield f"an action at tick {action.received} {fate}"

    def observations(self) -> list[list[Observation]]:
        """Play it as recorded, and return what each seat was delivered."""
        self.match.watch(deliveries := Deliveries(len(self._missed)))
        self.play_as_recorded()
        return deliveries.seen

    def _exchange(self) -> None:
        match = self.match
        for action in self._arriving.pop(match.tick, ()):
            if action.observed >= match.tick:  # or it came before this tick's observations
                self._deliver_due()
            try:
                match.resubmit(action)
            except ValueError:
                raise BadInput(f"damaged: the action at tick {match.tick} is not one") from None
        self._deliver_due()

    def _deliver_due(self) -> None:
        match = self.match
        for seat in match.due():
            if match.tick in self._missed[seat]:
                match.skip(seat)
            # A forfeit can cut the last tick short, and only the count tells who observed it.
            elif match.tick < self._result.ticks or self._is_owed(seat):
                self._deliver(seat)

    def _deliver(self, seat: int) -> None:
        self.match.observe(seat)
        self._delivered[seat] += 1

    def _is_owed(self, seat: int) -> bool:
        return self._delivered[seat] < self._result.seats[seat].observations


def identity_in(seat: SeatResult) -> Identity:
    if seat.interval_ms is not None and not 0 < seat.interval_ms <= LONGEST_INTERVAL_MS:
        raise BadInput("damaged: no agent could have that interval")
    return Identity(
        name=seat.player,
        version=seat.player_version,
        kind=seat.kind,
        isolation=seat.isolation,
        input=seat.input,
        clock=seat.clock,
        interval_ms=seat.interval_ms,
        model=seat.model,
    )


def _check_fit(replay: Replay, game: AnyGame) -> None:
    if (version := replay.result.rules_version) != game.version:
        raise BadInput(f"played under version {version} of the rules, not {game.version}")
    by_seat = replay.result.seats, replay.profiles, replay.missed, replay.thoughts or replay.missed
    named = {action.seat for action in replay.actions} | {terms.seat for _, terms in replay.terms}
    named |= {each.seat for each in replay.transcripts}
    if any(len(each) != game.seats for each in by_seat) or named - set(range(game.seats)):
        raise BadInput(f"damaged: it names a seat that {game.name} does not have")
    for profile in replay.profiles:
        _check_profile(profile, game)


def _check_profile(profile: Profile, game: AnyGame) -> None:
    for name, amount in LIMITS.items():
        if not amount.least <= profile.set_limits.get(name, amount.least) <= amount.most:
            raise BadInput(f"damaged: no profile could have that {name}")
    handicaps = offered_grants(game, PrivilegeType.HANDICAP)
    if profile.handicap.keys() != handicaps.keys() & profile.grants or not all(
        0 < size <= handicaps[name].most for name, size in profile.handicap.items()
    ):
        raise BadInput("damaged: no profile could give that handicap")
