"""The hoards that I know of, which of them the partner knows of, and whether it will come."""

from msgspec import Struct

from peip import Briefing
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.memory import USEFUL, Memory
from peip_agents.duel_teams.tactician.partner import PartnerBelief
from peip_games.duel.rules.geometry import TICK_RATE, tile_at
from peip_games.duel_teams.rules import Sign, TeamObservation, TeamRules

_LOOK_TICKS = 6
_ANSWER_TICKS = 4 * TICK_RATE  # a signal's cooldown, and a reaction each way
_PROMISE_HOLDS = 9 * TICK_RATE
_LASTS = 25 * TICK_RATE  # out of sight, before it is taken to be gone
_NEAR = 8  # tiles

# The odds that the partner comes.
_IF_PROMISED, _IF_NEAR_AND_IT_KNOWS, _IF_UNANSWERED, _BY_CHANCE = 0.9, 0.6, 0.15, 0.05


class Hoard(Struct, kw_only=True):
    known_at: int
    partner_knows: bool = False
    called_at: int | None = None  # by me
    promised_at: int | None = None  # by the partner, in calling me or in answering
    owed_an_answer: bool = False


class KnownHoards:
    def __init__(
        self, briefing: Briefing, belief: Belief, partner: PartnerBelief, memory: Memory
    ) -> None:
        rules: TeamRules = briefing.rules
        self.known: dict[int, Hoard] = {}  # by well
        self.embers = rules.numbers.hoard_embers
        self.can_call = True
        self._belief = belief
        self._partner = partner
        self._memory = memory
        wells = rules.terrain.wells
        self._looked_at = {index: 0 for index, well in enumerate(wells) if not well.central}
        self._rate = 1 / rules.numbers.hoard_interval / len(self._looked_at)  # a tick, in each
        self._next_look = 0
        self._calls, self._answers = 3.0, 2.6  # a start from which a few calls move the estimate

    def notice(self, seen: TeamObservation) -> None:
        nav, tick = self._belief.nav, seen.tick
        for place in seen.hoards:
            hoard = self._remember(nav.landmark_on[tile_at(place.x, place.y)], tick)
            hoard.partner_knows = hoard.partner_knows or self._partner.sees(place, tick)
        if tick >= self._next_look:
            self._next_look = tick + _LOOK_TICKS
            self._forget_the_gone(seen)

    def hear(self, tick: int, sign: Sign, landmark: int | None) -> None:
        if sign not in ("help", "going") or landmark is None:
            return
        for well, other in self.known.items():
            other.promised_at = other.promised_at if well == landmark else None
        if landmark in (self._looked_at if sign == "help" else self.known):
            hoard = self._remember(landmark, tick)
            self._answers += hoard.called_at is not None and hoard.promised_at is None
            hoard.partner_knows, hoard.promised_at = True, tick
            hoard.owed_an_answer = sign == "help"
        self._belief.surprised = True

    def tell(self, tick: int, sign: Sign, landmark: int | None) -> None:
        """Take note of a signal of my own."""
        if landmark is not None and sign in ("help", "going") and landmark in self.known:
            hoard = self.known[landmark]
            hoard.owed_an_answer = False
            if sign == "help":
                self._calls += hoard.promised_at is None
                hoard.called_at, hoard.partner_knows = tick, True

    def odds_that_partner_comes(self, well: int, tick: int) -> float:
        """If I make for it, and call where I can. It learns how often this partner answers."""
        hoard = self.known[well]
        if hoard.promised_at is not None and tick - hoard.promised_at < _PROMISE_HOLDS:
            return _IF_PROMISED
        near = hoard.partner_knows and self._partner.tiles_from(well, tick) < _NEAR
        anyway = _IF_NEAR_AND_IT_KNOWS if near else _BY_CHANCE
        if not self.can_call:
            return anyway
        if (
            hoard.called_at is not None
            and _ANSWER_TICKS <= tick - hoard.called_at <= _PROMISE_HOLDS
        ):
            return max(anyway, _IF_UNANSWERED)
        return max(anyway, min(self._answers / self._calls, _IF_PROMISED))

    def odds_of_another(self, well: int, tick: int) -> float:
        """That there is one in a well where I know of none."""
        if well in self.known or well not in self._looked_at:
            return 0
        since = 0 if self._belief.has_forgotten(well) else self._looked_at[well]
        return self._rate * min(tick - since, _LASTS)

    def _remember(self, well: int, tick: int) -> Hoard:
        if well not in self.known:
            self.known[well], self._belief.surprised = Hoard(known_at=tick), True
        self._memory.keep(("hoard", well), USEFUL)
        self.known[well].known_at = tick
        return self.known[well]

    def _forget_the_gone(self, seen: TeamObservation) -> None:
        lit, tiles = self._belief.senses.lit(seen), self._belief.nav.grid.well_tiles
        for well in self._looked_at:
            in_sight, hoard = tiles[well][0] in lit, self.known.get(well)
            if in_sight:
                self._looked_at[well] = seen.tick
            age = seen.tick - hoard.known_at if hoard else 0
            if age and (in_sight or age > _LASTS or ("hoard", well) not in self._memory):
                del self.known[well]
                self._memory.release(("hoard", well))
                self._belief.surprised = True
