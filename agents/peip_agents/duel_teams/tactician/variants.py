"""Team tacticians with something taken away. Each is registered as an agent."""

from peip_agents.duel.tactician.variants import variant
from peip_agents.duel_teams.tactician.agent import TeamTactician

Silent = variant("Never signals.", TeamTactician, signals=False)
Heedless = variant("Takes no notice of its partner's signals.", TeamTactician, heeds=False)
NoPlanner = variant("Follows rules of thumb.", TeamTactician, planner=False)
