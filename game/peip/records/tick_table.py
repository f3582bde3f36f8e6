"""A replay as a table: one row a tick, from the first world to the last."""

from collections import defaultdict
from collections.abc import Sequence

from peip.encoding import encode
from peip.game import AnyGame, Observation
from peip.records.playback import Playback
from peip.referee.observer import MatchState, Observer
from peip.referee.verdict import ActionRecord


class _States(Observer):
    def __init__(self, game: AnyGame) -> None:
        self.ticks: list[list[tuple[float, dict[str, object]]]] = []  # by seat: score and state
        self.looks: set[tuple[int, int]] = set()  # tick and seat
        self._columns = game.instruments().state_columns

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        self.looks.add((match.tick, seat))

    def before_step(self, match: MatchState) -> None:
        self.note(match)

    def note(self, match: MatchState) -> None:
        scores = enumerate(match.scores())
        self.ticks.append([(y, dict(self._columns(match.world, seat))) for seat, y in scores])


def tick_rows(playback: Playback) -> list[dict[str, object]]:
    """Every row has the same keys. An action is in the row of the observation that it answers."""
    match = playback.match
    match.watch(states := _States(match.game))
    playback.play_as_recorded()
    states.note(match)
    answers: dict[tuple[int, int], list[ActionRecord]] = defaultdict(list)
    for action in match.actions:
        # One that names a tick which has not come is shown where it arrived.
        at = action.observed if 0 <= action.observed <= action.received else action.received
        answers[at, action.seat].append(action)
    rate, rows = match.game.tick_rate, []
    names = dict.fromkeys(name for seats in states.ticks for _, state in seats for name in state)
    for tick, seats in enumerate(states.ticks):
        row: dict[str, object] = {"tick": tick, "seconds": round(tick / rate, 4) if rate else None}
        for seat, (score, state) in enumerate(seats):
            own: dict[str, object] = {"score": score, "observed": int((tick, seat) in states.looks)}
            own |= _action_cells(answers.get((tick, seat), ()))
            own |= {f"game_{name}" if name in own else name: state.get(name) for name in names}
            row |= {f"seat{seat}_{name}": value for name, value in own.items()}
        rows.append(row)
    return rows


def _action_cells(tries: Sequence[ActionRecord]) -> dict[str, object]:
    """Of several tries at one turn, the one that was accepted, or else the last."""
    accepted = [each for each in tries if each.effect is not None]
    shown = next(reversed(accepted or tries), None)
    return {
        "action": encode(shown.action).decode() if shown and shown.action is not None else None,
        "verdict": shown.ruling if shown else None,
        "reason": (shown.reason or None) if shown else None,
        "effect_tick": shown.effect if shown else None,
        "rejected": len(tries) - len(accepted),
    }
