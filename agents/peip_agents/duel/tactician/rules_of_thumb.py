"""What stands in for the planner when it is switched off, and for a tactician that only camps."""

from peip_agents.duel.tactician.atlas import Atlas
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.plan import Plan, Situation, Stop

_WORTH_BANKING = 3
_WORTH_RAIDING = 6
_HOMEWARD_SLACK = 8  # tiles


def by_rote(now: Situation, belief: Belief, atlas: Atlas, home: int, camp: int | None) -> Plan:
    """Bank a good load, raid a good bank, and otherwise try the most promising well."""
    away, bank = atlas.distance[:, now.tile].tolist(), Stop("bank", atlas.places[home])
    last_call = now.tiles_left < away[home] + _HOMEWARD_SLACK
    if now.carried >= _WORTH_BANKING or (now.carried and last_call):
        return Plan("bank", (bank,))
    if camp is not None:
        stop = Stop("ambush", atlas.places[camp])
    elif belief.heaps:
        stop = Stop("gather", next(iter(belief.heaps)))
    elif now.enemy_bank >= _WORTH_RAIDING and not (now.carried or now.shielded_for):
        sites = belief.site_odds()
        stop = Stop(
            "raid", atlas.places[max(sites, key=lambda site: sites[site] / (away[site] + 9))]
        )
    else:
        stock = (belief.crowd.weights @ belief.crowd.guesses.stock).tolist()
        well = max(range(atlas.wells), key=lambda well: stock[well] / (away[well] + 9))
        stop = Stop("gather", atlas.places[well])
    return Plan(stop.strategy, (stop, bank))
