"""Which actions a seat may take, judged from its observation and never from a world."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, get_args

from peip import Observation, Stream
from peip.encoding import encode
from peip.game import AnyGame
from peip_app.translation import tr
from peip_app.views.plain.form import Form

_MOST_LISTED = 5000  # of each kind
_PROBES = 300


class Actions:
    def __init__(self, game: AnyGame, grants: tuple[str, ...]) -> None:
        self._game = game
        self._grants = grants
        self._listed = {  # by kind; all that there are, unless the type is too wide to list
            kind: Form(kind).every_value(_MOST_LISTED)
            for kind in get_args(game.action_type) or [game.action_type]
        }

    def objection(self, seen: Observation, action: Any) -> str | None:
        if (grant := self._game.grant_needed(action)) and grant not in self._grants:
            return tr("It needs the grant {grant}.", grant=grant)
        reason = self._game.objection(seen, action)
        return reason and tr(reason)

    def for_buttons(self, seen: Observation, most: int) -> list[Any]:
        """Each kind of action has a button for every one that is found, or has none at all."""
        chosen: list[Any] = []
        for actions in self._listed.values():
            # In real time a button keeps its place, and so its key, while it cannot be used.
            if not self._game.tick_rate or len(chosen) + len(actions) > most:
                actions = [each for each in actions if not self.objection(seen, each)]
            if len(chosen) + len(actions) <= most:
                chosen += actions
        for actions in self._probed(seen):
            if len(chosen) + len(actions) <= most:
                chosen += actions
        return chosen

    def _probed(self, seen: Observation) -> Iterator[list[Any]]:
        """For the kinds that cannot be listed: the legal ones among those that the audit tries."""
        disclosure, chance = self._game.disclosure(), Stream("plain view", "actions")
        drawn = defaultdict(list)
        for _ in range(_PROBES):
            action = disclosure.probe(seen, chance)
            if action is not None and not self._listed.get(type(action)):
                drawn[type(action)].append(action)
        for draws in drawn.values():
            distinct = {encode(action): action for action in draws}
            if 2 * len(distinct) <= len(draws):  # or else they are a few out of very many
                in_order = sorted(distinct, key=lambda text: (len(text), text))  # 9 before 10
                yield [distinct[t] for t in in_order if not self.objection(seen, distinct[t])]
