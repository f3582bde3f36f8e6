"""The only way from the world to a player."""

from collections import deque
from copy import deepcopy
from math import ceil
from typing import Any

from msgspec.structs import replace

from peip.chance import Stream
from peip.encoding import through_json
from peip.errors import BadInput, unknown
from peip.game import AnyGame, Observation
from peip.instruments import Perturbation
from peip.plain import whole_number
from peip.profiles.profile import Profile
from peip.referee.filters import DROPPED
from peip.referee.pacing import Cadence
from peip.referee.player import Seat
from peip.referee.verdict import Verdict
from peip.teams import partners_of


def observation_rate(game: AnyGame, profile: Profile) -> float | None:
    """In Hz; `None` in a turn-based game."""
    return game.tick_rate and (profile.limits.observation_rate or game.observation_rate)


def is_native(game: AnyGame, profile: Profile) -> bool:
    """Whether the seat observes faster than a person does."""
    return (observation_rate(game, profile) or 0) > (game.observation_rate or 0)


class ObservationFirewall:
    """Gives one seat the game's allow-list and its grants, at its rate, through its filters."""

    def __init__(
        self, game: AnyGame, seat: int, terms: Seat, seed: str, log: list[Verdict]
    ) -> None:
        self._game = game
        self._seat = seat
        self._log = log
        self._has_partner = bool(partners_of(game, seat))
        # One stream for each seat: a shared one would carry the others' draws into its noise.
        # Partners' streams also differ, or each would know what the other has missed.
        self._chance = Stream(seed, "lab/perturbation" + f"/{seat}" * self._has_partner)
        self._cadence = Cadence(game.tick_rate or 1, observation_rate(game, terms.profile) or 1)
        interval_ms = terms.player.interval_ms or 1
        self._rest = ceil(interval_ms * (game.tick_rate or 0) / 1000 or 1) - 1  # ticks
        self._secrets = deque(game.secrets.items())
        self._next_reminder = 0
        self._for_person = terms.player.kind == "person"
        self._own_turns: dict[int, int] | None = {} if game.hides_turn_count else None  # by tick
        self.next_tick = 0
        self.events: list[Any] = []  # since the last delivery
        self.hold_to(terms)

    def hold_to(self, terms: Seat) -> None:
        self._grants = terms.profile.grants
        # A grant may hand out the world's own objects, or the partner's. `check_game` sees to it
        # that a fair observation does not, since to copy each of those would slow every match.
        self._copies = self._has_partner and bool(self._grants)
        self._attention = terms.profile.limits.attention_limit
        self.dropped_share = 0.0
        self._perturbations: list[tuple[Perturbation, float]] = []
        for each in terms.filters:
            known = self._game.instruments().perturbations
            if each.name == DROPPED:
                self.dropped_share = each.level
            elif each.name in known:
                self._perturbations.append((known[each.name], each.level))
            else:
                raise BadInput(unknown("perturbation", each.name, [*known, DROPPED]))

    def rules(self, world: Any) -> Any:
        """The public rules, as they are for this seat."""
        rules = self._game.rules(world)
        for perturbation, level in self._perturbations:
            rules = perturbation.announce(rules, level)
        return deepcopy(rules) if self._has_partner else rules  # they may hold caches

    def deliver(
        self, world: Any, tick: int, rejected: list[str]
    ) -> tuple[Observation, Observation]:
        """Build the observation that is due. It carries off the events and the `rejected`.

        It is returned as delivered, and then as it was before any perturbation. Its answer is
        judged by the second, since noise must not make an illegal action legal.
        """
        seen: Observation = self._game.observe(world, self._seat, self.events, self._grants)
        if type(seen.tick) is not int:
            seen = replace(seen, tick=whole_number(seen.tick, "an observation's tick"))
        if self._copies:
            seen = through_json(seen, type(seen))
        if self.events:
            self.events = []
        if self._attention and (narrowed := self._game.attend(seen, self._attention)) is not seen:
            self._log.append(Verdict(tick, self._seat, "withheld", "attention"))
            seen = narrowed
        if rejected:
            seen = replace(seen, rejected=tuple(rejected))
            rejected.clear()
        delivered = self._perturb(seen, tick) if self._perturbations else seen
        if self._for_person and (shown := self._game.shown_to_person(world, self._seat)):
            delivered = replace(shown, rejected=seen.rejected)
        if (turns := self._own_turns) is not None:
            delivered = replace(delivered, tick=turns.setdefault(tick, len(turns)))
        self._log.append(Verdict(tick, self._seat, "passed", "allow-list"))
        if tick >= self._next_reminder and self._game.secrets:
            self._name_a_secret(tick)
        self.next_tick = self._cadence.after(tick + self._rest)
        return delivered, seen

    def tick_of(self, named: int) -> int:
        """The match's tick, for the number that the seat has given its latest observation."""
        if not self._own_turns:
            return named
        return next(reversed(self._own_turns)) if named == len(self._own_turns) - 1 else -1

    def drop_by_chance(self, tick: int, rejected: list[str]) -> None:
        """An observation that is dropped is lost with all that it would have carried."""
        if self.next_tick <= tick and self._chance.below(1000) < self.dropped_share * 1000:
            self.events = []
            rejected.clear()
            self._log.append(Verdict(tick, self._seat, "withheld", "dropped"))
            self.next_tick = self._cadence.after(tick + self._rest)

    def skip(self, tick: int) -> None:
        """Let an observation go by. Its events wait for the next."""
        self._log.append(Verdict(tick, self._seat, "withheld", "busy"))
        self.next_tick = self._cadence.after(tick)

    def glance(self, world: Any) -> Observation:
        """What the seat would see now, for the referee's own use."""
        seen: Observation = self._game.observe(world, self._seat, (), self._grants)
        return seen

    def _perturb(self, seen: Observation, tick: int) -> Observation:
        perturbed = seen
        for perturbation, level in self._perturbations:
            perturbed = perturbation.spoil(perturbed, level, self._chance)
        if perturbed != seen:
            self._log.append(Verdict(tick, self._seat, "withheld", "filter"))
        return perturbed

    def _name_a_secret(self, tick: int) -> None:
        # Fixed kinds in a fixed order, one a second: a row for a real hidden event would be a leak.
        self._next_reminder = tick + (self._game.tick_rate or 1)
        grant, kind = self._secrets[0]
        self._secrets.rotate(-1)
        if grant in self._grants:
            self._log.append(Verdict(tick, self._seat, "passed", "grant", kind))
        else:
            self._log.append(Verdict(tick, self._seat, "withheld", "secret", kind))
