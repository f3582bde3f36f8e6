from peip_agents.duel_teams.tactician.agent import TeamTactician

Silent = Heedless = NoPlanner = TeamTactician
