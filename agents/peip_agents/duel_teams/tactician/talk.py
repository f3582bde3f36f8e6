"""What to signal: the news that is worth most to the partner, if it is worth the noise."""

from collections.abc import Iterator

from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.navigation import apart
from peip_agents.duel.tactician.plan import RAIDING, Plan
from peip_agents.duel_teams.tactician.hoards import KnownHoards
from peip_agents.duel_teams.tactician.partner import PartnerBelief
from peip_games.duel.rules.geometry import TICK_RATE, Point, tile_at
from peip_games.duel_teams.rules import Sign, TeamObservation

News = tuple[float, Sign, Point]  # with its worth

# In embers: what each piece of news is worth, and what speaking costs.
_CALL, _ANSWER, _HEARTH, _RAID, _SPARE_EMBERS, _GOING, _ENEMY = 4, 2, 1, 0.8, 0.55, 0.5, 0.3
_COOLDOWN = 0.2  # of not being able to call for a while
_OVERHEARD = 0.4  # of showing an opponent who is near where I am

_NEAR = 9  # tiles
_ALMOST_THERE = 5  # tiles
_WORTH_A_TRIP = 3  # embers
_CALL_AGAIN = 7 * TICK_RATE


class Talk:
    """It says only what the partner is not believed to know."""

    def __init__(self, belief: Belief, partner: PartnerBelief, hoards: KnownHoards) -> None:
        self._belief = belief
        self._nav = belief.nav
        self._partner = partner
        self._hoards = hoards

    def worth_saying(self, seen: TeamObservation, plan: Plan) -> tuple[Sign, Point] | None:
        news = (*self._of_my_plan(seen, plan), *self._of_what_i_see(seen))
        best = max(news, key=lambda each: each[0], default=None)
        return best[1:] if best and best[0] > _COOLDOWN + self._noise(seen) else None

    def _of_my_plan(self, seen: TeamObservation, plan: Plan) -> Iterator[News]:
        stop = next((stop for stop in plan.stops if stop.strategy == "join"), plan.stops[0])
        if (goal := self._nav.landmark_at(stop.place)) is None:
            return
        if stop.strategy == "join" and (hoard := self._hoards.known.get(goal)):
            spoken_at = max(hoard.called_at or -_CALL_AGAIN, hoard.promised_at or -_CALL_AGAIN)
            if hoard.owed_an_answer:
                yield _ANSWER, "going", stop.place
            elif seen.tick - spoken_at >= _CALL_AGAIN:
                yield _CALL, "help", stop.place
        elif goal != self._partner.told.get("going"):
            far = self._nav.distance[goal, tile_at(seen.me.x, seen.me.y)] > _ALMOST_THERE
            if stop.strategy in RAIDING:
                yield _RAID, "going", stop.place
            elif stop.strategy == "gather" and far and not seen.partner:
                yield _GOING, "going", stop.place

    def _of_what_i_see(self, seen: TeamObservation) -> Iterator[News]:
        partner = self._partner
        if (hearth := seen.enemy_hearth) and not partner.knows_hearth:
            yield _HEARTH, "hearth", Point(hearth.x, hearth.y)
        for enemy in seen.enemies[:1]:
            if not partner.sees(place := Point(enemy.x, enemy.y), seen.tick):
                yield _ENEMY, "enemy", place
        hands_full = seen.me.carried >= self._belief.dynamics.numbers.carry_limit
        for heap in seen.embers if hands_full else ():
            place = Point(heap.x, heap.y)
            told = self._nav.landmark_at(place) == partner.told.get("embers", -1)
            if heap.count >= _WORTH_A_TRIP and not (told or partner.sees(place, seen.tick)):
                yield _SPARE_EMBERS, "embers", place

    def _noise(self, seen: TeamObservation) -> float:
        if seen.enemies:  # it has most likely seen me already
            return 0
        particles = self._belief.particles
        near = apart(particles.guesses.tile, tile_at(seen.me.x, seen.me.y)) < _NEAR
        return _OVERHEARD * float(near @ particles.weights)
