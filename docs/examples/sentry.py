from peip import Agent
from peip_games.duel.rules import Cast, Observation


class Sentry(Agent):
    """Stands still and shoots at whoever comes into sight."""

    def act(self, seen: Observation) -> Cast | None:
        if seen.enemies and seen.me.ready("bolt"):
            enemy = seen.enemies[0]
            return Cast("bolt", enemy.x, enemy.y)
        return None
