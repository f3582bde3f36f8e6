"""The match stepper. It has no clock and calls no player: a driver does both.

A driver repeats three things: `observe` each seat that is `due`, `submit` the answers, `step`.
When the match is over, it calls `observe_last` for every seat.
What changes a seat's observations is a filter in its terms, and what only looks is an observer.
"""

import logging
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import isfinite
from numbers import Real
from operator import itemgetter
from typing import Any, final

from msgspec import Struct
from msgspec.structs import replace

from peip.agent import Briefing
from peip.chance import Seed, Stream
from peip.encoding import digest
from peip.errors import BadInput, describe_error
from peip.game import AnyGame, Observation
from peip.plain import plain, shown, single, whole_number
from peip.referee.action_firewall import ActionFirewall
from peip.referee.observation_firewall import ObservationFirewall, observation_rate
from peip.referee.observer import Observer
from peip.referee.player import Answer, Forfeit, Identity, Seat, Void
from peip.referee.seating import check_seats, refusal_of
from peip.referee.terms import Terms, loosest
from peip.referee.thought_log import ThoughtLog
from peip.referee.verdict import ActionRecord, Verdict
from peip.transcript import Transcript

_log = logging.getLogger(__name__)

CHECKPOINT_SECONDS = 5
MAX_TRIES_A_TURN = 100
_PLAIN_SEQUENCES = (tuple, list)


class Position(Struct, frozen=True):
    """A world in mid-play, for the audit to take up from."""

    tick: int
    world: Any
    dice: str | None = None  # seeds the referee's own chance, so that twins can differ in seed


@final
class Match:
    def __init__(
        self,
        game: AnyGame,
        seed: Seed,
        seats: Sequence[Seat],
        numbers: Struct | None = None,
        terms: Sequence[tuple[int, Terms]] = (),
        position: Position | None = None,
    ) -> None:
        """`terms` are changes that are known beforehand, each with the tick from which it holds."""
        check_seats(game, seats)
        self.game = game
        self.seed = seed
        self._dice = (position and position.dice) or seed.text
        self.seats = list(seats)
        self.numbers = numbers or game.numbers_type()
        self.tick = position.tick if position else 0
        self.log: list[Verdict] = []
        self.actions: list[ActionRecord] = []
        self.checkpoints: list[tuple[int, str]] = []
        self.thinking_ns: list[list[int]] = [[] for _ in seats]
        self.thought_logs = [ThoughtLog(game.tick_rate) for _ in seats]
        self.missed: list[list[int]] = [[] for _ in seats]
        self.forfeits: dict[int, str] = {}
        self.void: str | None = None  # why it was called off
        self.transcripts: dict[int, Transcript] = {}
        self.terms = sorted(terms, key=itemgetter(0))

        privileges = [seat.profile.privileges for seat in seats]
        self.world = position.world if position else game.start(seed.text, self.numbers, privileges)
        self.acting = _seat_numbers(game.acting(self.world))
        self._observation_firewalls = [
            ObservationFirewall(game, index, seat, seed.text, self.log)
            for index, seat in enumerate(seats)
        ]
        self._action_firewalls = [
            ActionFirewall(game, index, seat.profile, self._dice, self.log)
            for index, seat in enumerate(seats)
        ]
        self._agenda: dict[int, list[ActionRecord]] = {}  # by the tick of their effect
        self._checkpoint_every = CHECKPOINT_SECONDS * game.tick_rate if game.tick_rate else 1
        self._observers: list[Observer] = []
        self._first_seats = tuple(seats)
        self._drops = any(firewall.dropped_share for firewall in self._observation_firewalls)
        self._begin_tick()

    @property
    def over(self) -> bool:
        return not self.acting

    def briefing(self, seat: int) -> Briefing:
        profile = self.seats[seat].profile
        return Briefing(
            game=self.game.name,
            rules_version=self.game.version,
            seat=seat,
            rules=self._observation_firewalls[seat].rules(self.world),
            limits=replace(profile.limits, observation_rate=observation_rate(self.game, profile)),
            agent_seed=agent_seed(self._dice, seat),
            grants=tuple(sorted(profile.grants)),
        )

    def shown_to_person(self, seat: int) -> Observation | None:
        return self.game.shown_to_person(self.world, seat)

    def admit(self, seat: int, player: Identity) -> None:
        """Note who a player is, which an agent in a child can say only once it has started."""
        self.seats[seat] = replace(self.seats[seat], player=player)
        if refusal := refusal_of(self.seats[seat]):
            self.forfeit(seat, refusal)

    def watch(self, observer: Observer) -> None:
        self._observers.append(observer)

    def unwatch(self, observer: Observer) -> None:
        self._observers.remove(observer)

    def change(self, terms: Terms) -> None:
        """From the next tick on. The seat's profile becomes the loosest that it has had."""
        seat, first = self.seats[terms.seat], self._first_seats[terms.seat]
        if all(earlier.seat != terms.seat for _, earlier in self.terms):
            self.terms.insert(
                0, (0, Terms.of(self.game, first.profile, terms.seat).spelt_out(first, self.game))
            )
        self.terms.append((self.tick + 1, terms.spelt_out(first, self.game)))
        changed = terms.applied_to(first, self.game).profile
        self.seats[terms.seat] = replace(seat, profile=loosest(seat.profile, changed))

    def due(self) -> list[int]:
        """The seats that should observe now."""
        due = []
        for seat in self.acting:
            if self._observation_firewalls[seat].next_tick <= self.tick:
                due.append(seat)
        return due

    def observe(self, seat: int) -> Observation:
        gate = self._action_firewalls[seat]
        firewall = self._observation_firewalls[seat]
        seen, gate.unanswered = firewall.deliver(self.world, self.tick, gate.untold)
        if self._observers:  # here and below: even an empty loop slows a headless match
            for observer in self._observers:
                observer.observed(self, seat, seen)
        return seen

    def observe_last(self, seat: int) -> Observation | None:
        """None from a game that cannot observe a finished world, which was once not asked of it."""
        try:
            return self.observe(seat)
        except Exception as error:  # in another package's code
            _log.warning(
                f"{self.game.name}: seat {seat} got no last observation, since `observe` "
                f"failed on the finished world with {describe_error(error)}"
            )
            return None

    def skip(self, seat: int) -> None:
        """In place of `observe`, for a seat that is still thinking."""
        self._observation_firewalls[seat].skip(self.tick)
        self.missed[seat].append(self.tick)

    def submit(self, seat: int, answer: Answer) -> None:
        if self.game.hides_turn_count:
            answer = replace(answer, tick=self._observation_firewalls[seat].tick_of(answer.tick))
        if answer.thinking_ns:
            self.thinking_ns[seat].append(answer.thinking_ns)
        if answer.thought:
            self.thought_logs[seat].note(answer.tick, answer.thought)
        if record := self._action_firewalls[seat].judge(answer, self.tick):
            self._enter(record)
        if self._observers:
            for observer in self._observers:
                observer.answered(self, seat, answer)

    def resubmit(self, was: ActionRecord) -> None:
        """In place of `submit`, for an action from a replay."""
        self._enter(self._action_firewalls[was.seat].judge_again(was))

    def turn_is_settled(self) -> bool:
        """Whether every acting seat has had its say, so that a turn-based game can step."""
        waiting = any(self._action_firewalls[seat].unanswered for seat in self.acting)
        return not waiting and not self.due()

    def may_step(self) -> bool:
        """A real-time game always may, and a turn-based one when the turn is settled."""
        return bool(self.acting) and (self.game.tick_rate is not None or self.turn_is_settled())

    def step(self) -> Sequence[Any]:
        """Advance one tick. The events that it returns are as secret as the world."""
        if self._observers:
            for observer in self._observers:
                observer.before_step(self)
        landing = self._agenda.pop(self.tick + 1, None)
        actions = self._release(landing) if landing else {}
        told = self.game.step(self.world, actions)
        events: Sequence[Any] = told if type(told) in _PLAIN_SEQUENCES else plain(told)
        if events:
            for firewall in self._observation_firewalls:
                firewall.events += events
        self.tick += 1
        acting = self.game.acting(self.world)
        if type(acting) is not tuple or acting != self.acting:  # converting every tick is slow
            self.acting = _seat_numbers(acting)
        if self.tick % self._checkpoint_every == 0:
            self.checkpoints.append((self.tick, self.state_hash()))
        if self.terms or self._drops:
            self._begin_tick()
        if self._observers:
            for observer in self._observers:
                observer.after_step(self, events)
        return events

    def forfeit(self, seat: int, reason: str) -> None:
        """End the match where it stands."""
        self.forfeits.setdefault(seat, reason)
        self.acting = ()

    def break_off(self, seat: int, why: Forfeit) -> None:
        if not isinstance(why, Void):
            self.forfeit(seat, str(why))
        elif self.acting:
            self.void, self.acting = f"{self.seats[seat].player.name}: {why}", ()

    def scores(self) -> Sequence[float]:
        scores = self.game.scores(self.world)
        return [score if type(score) is int else self._score(score) for score in scores]

    def state_hash(self) -> str:
        return digest(self.game.state(self.world))

    def _score(self, given: object) -> float:
        score = single(given)
        if not (isinstance(score, Real) and isfinite(score)):
            raise BadInput(f"{self.game.name}: a score is a finite number, not {shown(given)}")
        return int(score) if isinstance(score, int) else float(score)

    def _begin_tick(self) -> None:
        first = bisect_left(self.terms, self.tick, key=itemgetter(0))
        for _, terms in self.terms[first : bisect_right(self.terms, self.tick, key=itemgetter(0))]:
            seat = terms.applied_to(self._first_seats[terms.seat], self.game)
            self._observation_firewalls[terms.seat].hold_to(seat)
            self._action_firewalls[terms.seat].hold_to(seat.profile.limits)
        for index in self.acting:
            if (firewall := self._observation_firewalls[index]).dropped_share:
                firewall.drop_by_chance(self.tick, self._action_firewalls[index].untold)

    def _enter(self, record: ActionRecord) -> None:
        self.actions.append(record)
        if record.effect is not None:
            self._agenda.setdefault(record.effect, []).append(record)
        elif self.game.tick_rate is None and record.cause != "turn":
            self._offer_the_turn_again(record.seat)

    def _release(self, landing: list[ActionRecord]) -> dict[int, Any]:
        actions = {}
        for record in landing:
            firewall = self._observation_firewalls[record.seat]
            seen = firewall.glance(self.world) if record.observed < self.tick else None
            if self._action_firewalls[record.seat].release(record, seen, self.tick):
                actions[record.seat] = record.action
        return actions

    def _offer_the_turn_again(self, seat: int) -> None:
        self._observation_firewalls[seat].next_tick = self.tick
        tries = sum(record.seat == seat and record.received == self.tick for record in self.actions)
        if tries >= MAX_TRIES_A_TURN and self.seats[seat].player.kind == "agent":
            self.forfeit(seat, f"{MAX_TRIES_A_TURN} actions were rejected in one turn")


def agent_seed(seed: str, seat: int) -> int:
    return Stream(seed, f"agent/{seat}").below(2**31)


def _seat_numbers(seats: Sequence[int]) -> tuple[int, ...]:
    return tuple(whole_number(seat, "a seat") for seat in seats)
