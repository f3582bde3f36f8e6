"""The duel's action table, and ten rows for each sign."""

from collections.abc import Sequence
from functools import partial

from peip.rl.arrays import Mask
from peip_games.duel.arrays.action_table import BEARINGS, ActionTable
from peip_games.duel.rules.geometry import TILE
from peip_games.duel_teams.rules import SIGNS, Sign, Signal, TeamObservation


class TeamActionTable(ActionTable):
    def mask(self, seen: TeamObservation) -> Mask:
        mask = super().mask(seen)
        mask[self._signal_rows] = not seen.signal_cooldown
        return mask

    def _add_fair_rows(self) -> None:
        super()._add_fair_rows()
        first, reach = len(self.rows), self._numbers.sight_tiles * TILE
        for sign in SIGNS:
            make = partial(Signal, sign)
            for bearing in BEARINGS:
                self.rows[f"signal {sign} {bearing}"] = partial(self._aimed, make, bearing, reach)
            self.rows[f"signal {sign} here"] = partial(self._aimed, make, "stop", 0)
            self.rows[f"signal {sign} nearest"] = partial(self._at_the_nearest, sign)
        self._signal_rows = slice(first, len(self.rows))

    def _at_the_nearest(self, sign: Sign, seen: TeamObservation) -> Signal:
        target = self._nearest(_meant_by(sign, seen) or (seen.me,), seen.me)
        return Signal(sign, target.x, target.y)


def _meant_by(sign: Sign, seen: TeamObservation) -> Sequence[object]:
    match sign:
        case "enemy":
            return seen.enemies
        case "hearth":
            return (seen.enemy_hearth,) if seen.enemy_hearth else ()
        case "embers":
            return seen.embers
        case "help" | "going":
            return seen.hoards
