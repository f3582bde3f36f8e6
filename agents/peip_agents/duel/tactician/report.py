"""What the tactician tells of its mind."""

from peip import Thought
from peip.agent import Value
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.navigation import centre
from peip_agents.duel.tactician.plan import Strategy
from peip_agents.duel.tactician.rule_watch import RuleWatch
from peip_agents.duel.tactician.timers import TIMED, Timers
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE, TILE

Odds = list[tuple[Value, float]]

_PHRASES: dict[Strategy, str] = {
    "gather": "gathering embers",
    "bank": "taking embers home",
    "scout": "looking for the opponent's hearth",
    "ambush": "cutting the opponent off",
    "raid": "raiding",
    "defend": "going after the raider",
    "flee": "getting away",
    "join": "meeting the partner at a hoard",
}
_NEWS_TICKS = 3 * TICK_RATE
_LEAST_ODDS = 0.002


def tell(
    seen: Observation, strategy: Strategy, belief: Belief, timers: Timers, watch: RuleWatch
) -> Thought:
    sites = ((belief.nav.places[site], odds) for site, odds in belief.site_odds().items())
    beliefs: dict[str, Odds] = {
        "position": _position(seen, belief),
        "hearth": [((place.x, place.y), round(odds, 4)) for place, odds in sites],
        "shifted_rule": [(name, 1 / len(watch.shifted)) for name in watch.shifted] or [(None, 1.0)],
    }
    for ability in TIMED:
        beliefs[f"{ability}_cooldown"] = [(timers.left(ability, seen) or 0, 1.0)]
    intent = "waiting to come back" if seen.me.respawn else _PHRASES[strategy]
    for name, tick in watch.shifted.items():
        if seen.tick < tick + _NEWS_TICKS:
            intent += f"; {_news(name, getattr(watch.numbers, name))}"
    return Thought(belief=beliefs, intent=intent, evidence=list(belief.clues))


def _position(seen: Observation, belief: Belief) -> Odds:
    if seen.enemies:
        return [((enemy.x, enemy.y), 1.0) for enemy in seen.enemies]
    grid = belief.particles.grid()
    (tiles,) = (grid >= _LEAST_ODDS).nonzero()
    odds = (grid[tiles] / grid[tiles].sum()).round(4).tolist()
    places = map(centre, tiles.tolist())
    return [((place.x, place.y), p) for place, p in zip(places, odds, strict=True)]


def _news(name: str, value: int) -> str:
    amount = (
        f"{value / TILE:.1f} tiles a second" if "speed" in name else f"{value / TICK_RATE:.1f} s"
    )
    return f"the {name.removesuffix('_ticks').replace('_', ' ')} is off, and seems to be {amount}"
