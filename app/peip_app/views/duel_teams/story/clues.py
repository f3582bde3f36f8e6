"""The duel's clues to an unseen opponent, and those that came from a partner."""

from collections.abc import Iterator

from peip_app.translation import tr
from peip_app.views.duel.story.clues import Clue, Clues, spotted, told
from peip_app.views.duel_teams.sight import in_team, partners_sight
from peip_app.views.duel_teams.signs import WORDS
from peip_app.views.duel_teams.story.places import offset


class TeamClues(Clues):
    def granted(self, tick: int) -> Clue | None:
        seen = self._latest_by(tick)
        if (own := super().granted(tick)) or not (shared := partners_sight(seen)):
            return own
        if not shared.enemies:
            return None
        enemy = shared.enemies[0]
        words = tr(
            "The game showed it an opponent {where}, which only its partner saw.",
            where=offset(seen.me, enemy),
        )
        return told(tick, words, (enemy.x, enemy.y))

    def _at(self, index: int) -> Iterator[Clue]:
        seen = in_team(self._seen[index])
        for each in seen.signals:
            if not each.mine and each.sign in ("enemy", "help"):
                sign, where = WORDS[each.sign], offset(seen.me, each)
                words = tr("Its partner signalled “{sign}” {where}.", sign=sign, where=where)
                yield spotted(seen.tick, words, tr("Signalled"), (each.x, each.y))
        yield from super()._at(index)
