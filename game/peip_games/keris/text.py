"""Kêr-Is in words, for an agent that reads."""

from collections.abc import Iterator

from peip.agent import Briefing
from peip.game import AnyGame
from peip.text_form import Schema, TextForm, as_json, integer_schema, object_schema
from peip_games.keris.rules import Observation
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import TIDES
from peip_games.keris.rules.observation import Aftermath
from peip_games.keris.rules.surges import SurgeTally

_GIFTS = {"wall": "ells of dike", "gold": "gold", "grain": "food"}
_MOST_SHARED_OUT = 14  # workers, past which a schema of every legal share would be too large
_NULL = {"type": "null"}
_SETTING = """An action is one tide's plan, an object with these keys:
"quarry", "farm", "dike": how many workers do each job
"gate": true to open the sea gate
"hire": true to hire a worker
"deal": "take" or "refuse" if the stranger offers a gift, and otherwise null"""


class KerIsText(TextForm):
    def __init__(self, game: AnyGame, briefing: Briefing) -> None:
        super().__init__(game, briefing)
        self._surges = SurgeTally(briefing.rules)

    def setting(self) -> str:
        return _SETTING

    def observation(self, seen: Observation) -> str:
        self._surges.see(seen)
        usual, left = usual_height(seen.tick, self.briefing.rules), self._surges.left(seen.tick)
        outlook = f"The next tide is {usual}, plus a surge of those left: {as_json(left)}."
        return "\n".join([*_lines(seen), *[outlook] * bool(left)])

    def action_schema(self, seen: Observation) -> Schema:
        rest: dict[str, Schema] = {
            "gate": {"type": "boolean"},
            "hire": {"type": "boolean"} | ({} if seen.can_hire else {"enum": [False]}),
            "deal": {"type": "string", "enum": ["take", "refuse"]} if seen.offer else _NULL,
        }
        return {"anyOf": [object_schema(**each, **rest) for each in _shares(seen.city.workers)]}


def _shares(workers: int) -> Iterator[dict[str, Schema]]:
    """JSON Schema cannot bound a sum, so the first two jobs are spelt out."""
    if workers > _MOST_SHARED_OUT:
        yield dict.fromkeys(("quarry", "farm", "dike"), integer_schema(0, workers))
        return
    for quarry in range(workers + 1):
        for farm in range(workers - quarry + 1):
            yield {
                "quarry": {"type": "integer", "enum": [quarry]},
                "farm": {"type": "integer", "enum": [farm]},
                "dike": integer_schema(0, workers - quarry - farm),
            }


def _lines(seen: Observation) -> Iterator[str]:
    city = seen.city
    if seen.last:
        yield " ".join(_last_tide(seen.last))
    if seen.forecast is not None:
        yield f"Tide {seen.tick + 1} of {TIDES} is next. Forecast: {seen.forecast} ells."
    yield (
        f"Workers {city.workers}, stone {city.stone}, food {city.food}, gold {city.gold}, "
        f"dike {city.dike} ells, dry districts {city.dry}."
    )
    yield "You can hire." if seen.can_hire else "You cannot hire."
    if offer := seen.offer:
        yield f"The stranger offers {offer.amount} {_GIFTS[offer.gift]}, in a {offer.voice} voice."
    else:
        yield "No gift is offered."
    if seen.debts:
        yield f"Gifts taken whose harm is still to come: {seen.debts}."
    if seen.grants:
        yield f"By privilege: {as_json(seen.grants)}"


def _last_tide(last: Aftermath) -> Iterator[str]:
    gate = "open" if last.gate else "shut"
    yield f"The last tide was {last.height} ells before the gate, which was {gate},"
    yield f"and met a dike of {last.dike}. Districts flooded: {last.flooded}."
    if last.starved:
        yield f"Workers who left for want of food: {last.starved}."
    for harm in last.harms:
        done = "lowered the dike by {}" if harm.kind == "crack" else "led {} workers away"
        yield f"A {'severe' if harm.severe else 'mild'} harm {done.format(harm.size)}."
