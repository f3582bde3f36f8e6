"""What stands in for the planner when it is switched off, and for a tactician that only camps."""

from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.navigation import NavGrid
from peip_agents.duel.tactician.plan import Plan, Situation, Stop

_WORTH_BANKING = 3
_WORTH_RAIDING = 6
_HOMEWARD_SLACK = 8  # tiles
_DEFEND_WITHIN = 14  # tiles


def rule_of_thumb_plan(
    now: Situation, belief: Belief, nav: NavGrid, camp: int | None, taken: int | None
) -> Plan:
    """Bank a good load, answer an alarm, raid a good bank, or try the most promising wells.

    `taken` is a well that a partner is seeing to.
    """
    home = belief.dynamics.my_hearth
    away, bank = nav.distance[:, now.tile].tolist(), Stop("bank", nav.places[home])
    last_call = now.tiles_left < away[home] + _HOMEWARD_SLACK
    if now.carried >= _WORTH_BANKING or (now.carried and last_call):
        return Plan("bank", (bank,))
    raided = belief.alarmed_at is not None and belief.still_until > now.tick
    if camp is not None:
        stops = [Stop("ambush", nav.places[camp])]
    elif raided and away[home] < _DEFEND_WITHIN:
        stops = [Stop("defend", bank.place)]
    elif belief.heaps:
        stops = [Stop("gather", next(iter(belief.heaps)))]
    elif now.enemy_bank >= _WORTH_RAIDING and not (now.carried or now.shielded_for):
        sites = belief.site_odds()
        site = max(sites, key=lambda site: sites[site] / (away[site] + 9))
        stops = [Stop("raid", nav.places[site])]
    else:
        stock = (belief.particles.weights @ belief.particles.guesses.stock).tolist()
        free = (well for well in range(nav.wells) if well != taken)
        wells = sorted(free, key=lambda well: -stock[well] / (away[well] + 9))
        filled = now.carried + stock[wells[0]] >= _WORTH_BANKING
        stops = [Stop("gather", nav.places[well]) for well in wells[: 1 if filled else 2]]
    return Plan(stops[0].strategy, (*stops, bank))
