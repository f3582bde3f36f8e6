"""The baseline for beliefs: nothing has moved since it was seen."""

from collections.abc import Mapping

from peip import Briefing
from peip.instruments import NaiveGuess, Odds
from peip_games.duel.rules import Ability, Observation, Rules
from peip_games.duel.rules.geometry import tile_at
from peip_games.duel.rules.terrain import unlit

TIMED: tuple[Ability, ...] = ("blink", "snare", "ward")


class LastSeen(NaiveGuess):
    def __init__(self, briefing: Briefing) -> None:
        self._rules: Rules = briefing.rules
        gate = self._rules.terrain.opponent_gate(briefing.seat)
        self._place = self._gate = gate.x, gate.y
        self._sites = self._rules.terrain.opponent_sites(briefing.seat)

    def see(self, seen: Observation) -> None:
        for enemy in seen.enemies:
            self._place = enemy.x, enemy.y
        if any(event.kind == "knockout" and not event.mine for event in seen.events):
            self._place = self._gate
        if not seen.enemy_hearth:
            numbers = self._rules.numbers
            self._rule_out(seen.me.x, seen.me.y, numbers.sight_tiles)
            for ward in seen.wards:
                if ward.mine:
                    self._rule_out(ward.x, ward.y, numbers.ward_sight_tiles)

    def belief(self) -> Mapping[str, Odds]:
        return {
            "position": [(self._place, 1)],
            "hearth": [((site.x, site.y), 1 / len(self._sites)) for site in self._sites],
            **{f"{ability}_cooldown": [(0, 1)] for ability in TIMED},
        }

    def _rule_out(self, x: int, y: int, radius: int) -> None:
        self._sites = unlit(self._sites, self._rules.terrain.grid.lit(tile_at(x, y), radius))
