"""The duel's clues to an unseen opponent, and those that came from a partner."""

from collections.abc import Iterator

from peip_app.translation import tr
from peip_app.views.duel.story.clues import Clues
from peip_app.views.duel_teams.sight import in_team, partners_sight
from peip_app.views.duel_teams.signs import WORDS
from peip_app.views.duel_teams.story.places import offset


class TeamClues(Clues):
    def granted(self, tick: int) -> str | None:
        seen = self._latest_by(tick)
        if (told := super().granted(tick)) or not (shared := partners_sight(seen)):
            return told
        if not shared.enemies:
            return None
        where = offset(seen.me, shared.enemies[0])
        return tr("Its partner saw an opponent {where} (grant shared_sight).", where=where)

    def _at(self, index: int) -> Iterator[str]:
        seen = in_team(self._seen[index])
        for each in seen.signals:
            if not each.mine and each.sign in ("enemy", "help"):
                sign, where = WORDS[each.sign], offset(seen.me, each)
                yield tr("Its partner signalled “{sign}” {where}.", sign=sign, where=where)
        yield from super()._at(index)
