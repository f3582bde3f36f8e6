"""The duel in teams in words, for an agent that reads."""

from collections.abc import Iterator

from msgspec import UnsetType
from msgspec.structs import replace

from peip.text_form import Schema
from peip_games.duel import text as duel
from peip_games.duel.rules.terrain import Terrain
from peip_games.duel_teams.rules import SIGNS, TeamObservation
from peip_games.duel_teams.rules.observation import TeamGrants
from peip_games.duel_teams.rules.world import partner_of

_SIGNAL = (
    f'{{"kind": "signal", "sign": S, "x": X, "y": Y}}, where S is {", ".join(SIGNS)}. '
    "Your partner is shown it at that place."
)


class TeamText(duel.DuelText):
    theirs = "the opponents'"
    opponents = "Opponents"
    actions = f"{duel.DuelText.actions}\n{_SIGNAL}"

    def action_schema(self, seen: TeamObservation) -> Schema:
        schema = super().action_schema(seen)
        if not seen.signal_cooldown:
            schema["anyOf"].append(duel.aimed_schema("signal", sign=duel.one_of(SIGNS)))
        return schema

    def _other_gates(self, terrain: Terrain) -> str:
        team = self.briefing.seat, partner_of(self.briefing.seat)
        theirs = duel.places(map(terrain.opponent_gate, team))
        return f"Your partner's: {duel.at(terrain.gates[team[1]])}. The opponents': {theirs}."

    def _owner(self, seat: int) -> str:
        own = self.briefing.seat
        return {own: "Your", partner_of(own): "Your partner's"}.get(seat, "An opponent's")

    def _waits(self, seen: TeamObservation) -> dict[str, int]:
        return super()._waits(seen) | {"signal": seen.signal_cooldown}

    def _lists(self, seen: TeamObservation) -> dict[str, list[str]]:
        lists, sender = super()._lists(seen), {True: "you", False: "partner"}
        lists["Bolts"] += [duel.bolt("your partner's", each) for each in seen.partner_bolts]
        lists["Wards"] += [f"your partner's at {duel.at(each)}" for each in seen.partner_wards]
        lists["Just seen"] += duel.counted(duel.event("partner", e) for e in seen.partner_events)
        return {
            "Partner": duel.figures([seen.partner] if seen.partner else []),
            **lists,
            "Hoards": list(map(duel.at, seen.hoards)),
            "Just signalled": [
                f'{sender[each.mine]}, "{each.sign}" at {duel.at(each)}' for each in seen.signals
            ],
        }

    def _privileged(self, grants: TeamGrants | UnsetType) -> Iterator[str]:
        if not grants:
            return
        if (others := replace(grants, partner_sees=None)) != TeamGrants():
            yield from super()._privileged(others)
        if grants.partner_sees:
            yield 'By privilege, all that your partner is told, in which "you" is your partner:'
            yield from (f"  {line}" for line in self._lines(grants.partner_sees))
