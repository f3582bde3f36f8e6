"""Search for pairs of histories, and compare them in both directions."""

from collections.abc import Callable, Sequence
from itertools import islice
from time import perf_counter

from msgspec import Struct

from peip.audit.report import Tally
from peip.chance import Stream
from peip.outside.game import OutsideGame
from peip.outside.parity.evidence import Evidence
from peip.outside.parity.history import History, Script, Turn
from peip.outside.parity.twins import Openings, Twin, branches, resampled

# In the seat's own turns. Most are short, so that there are many.
_LENGTHS = 4, 16, 8, 64, 4, 16, 8, 256, 4, 16, 8, 64, 4, 16, 8, 2048
_TRIES_A_PAIR = 10  # so that a quick game with no pairs does not take all of the time
_LEAST_TRIES = 1000
_VERY_FEW_PAIRS = 20


class Budget(Struct, frozen=True):
    pairs: int
    seconds: float
    progress: Callable[[], object] = lambda: None  # called after each pair
    overtime: float = 0  # more seconds, while it has found some pairs but very few


class Search:
    def __init__(self, game: OutsideGame, tally: Tally, evidence: Evidence, budget: Budget) -> None:
        self._game, self._tally, self._evidence, self._budget = game, tally, evidence, budget
        self._chance = Stream("parity", "audit")
        self._openings = Openings()
        self._began = perf_counter()
        definition = game.definition
        self._can_branch = game.seats > 1 or definition.lists_chance or definition.settings.redraw
        self._seed_shows_at: dict[int, int] = {}  # by seat: the first turn at which it ever has
        self.input_is_picture: bool | None = None  # at every turn so far
        self.unshown: set[str] = set()  # parts of the input that were given, and are not shown
        self.unshown_in_pairs: set[str] = set()

    def run(self) -> None:
        for seed in range(max(self._budget.pairs * _TRIES_A_PAIR, _LEAST_TRIES)):
            rounds, seat = divmod(seed, self._game.seats)
            script = Script(seat=seat, seed=seed, opening=seed, play=str(seed))
            turns, twins = self._explore(script, _LENGTHS[rounds % len(_LENGTHS)])
            for twin in twins:
                self._compare(script, turns, twin)
                if self._spent:
                    return
            if self._spent:
                return

    @property
    def _deadline(self) -> float:
        very_few = 0 < self._tally.report.pairs < _VERY_FEW_PAIRS
        return self._began + self._budget.seconds + self._budget.overtime * very_few

    @property
    def _spent(self) -> bool:
        return self._tally.report.pairs >= self._budget.pairs or perf_counter() > self._deadline

    def _history(self, script: Script) -> History:
        limit = self._game.definition.settings.episode_limit
        return History(self._game, self._evidence.grants, script, limit)

    def _explore(self, script: Script, length: int) -> tuple[list[Turn], list[Twin]]:
        """Play one history, and make its twins. If it can tell nothing, it stops at once."""
        history, turns, twins = self._history(script), list[Turn](), list[Twin]()
        resample_at = self._chance.below(min(length, 1 << self._chance.below(8)))
        halfway = (perf_counter() + self._deadline) / 2
        for turn in islice(history.turns(), length):
            if not turns:
                twins += self._openings.twins(script, turn)
                if self._openings.vary(script.seat):
                    self._seed_shows_at[script.seat] = 0
            if len(turns) == resample_at:
                twins += resampled(script, history.episode)
            turns.append(turn)
            self.input_is_picture = self.input_is_picture is not False and turn.input_is_picture
            self.unshown |= turn.unshown
            may_be_identical = self.input_is_picture or self._game.definition.same_input
            if not (twins or self._can_branch or may_be_identical) or perf_counter() > halfway:
                break
        history.episode.release()
        return turns, [*twins, *branches(script, history.episode, self._chance)] if turns else []

    def _compare(self, script: Script, turns: Sequence[Turn], twin: Twin) -> None:
        """Up to the first difference, after which the seat would no longer play alike."""
        history, alike, compared, parted_at, leaks = self._history(twin.script), 0, 0, None, False
        for first, second in zip(turns, history.turns(), strict=False):
            person_same = first.person_key == second.person_key
            agent_same = first.agent_key == second.agent_key
            if parted_at is None and not (first.past == second.past and person_same and agent_same):
                parted_at = first.tick
            if person_same != agent_same:
                history.episode.release()
                self._evidence.note(script, twin, (first, second), parted_at or 0)
            if not person_same:
                if twin.by_seed:
                    earliest = self._seed_shows_at.get(script.seat, alike)
                    self._seed_shows_at[script.seat] = min(earliest, alike)
                break
            alike, compared = alike + 1, compared + (parted_at is not None)
            if parted_at is not None:
                self.unshown_in_pairs |= first.unshown | second.unshown
            if leaks := not agent_same:
                break
        history.episode.release()
        # Two seeds look alike before anything has been dealt, and that shows nothing.
        too_early = twin.by_seed and alike <= self._seed_shows_at.get(script.seat, -1)
        if leaks or (compared and not too_early):
            report = self._tally.report
            report.deepest_turn = max(report.deepest_turn, alike)
            self._tally.pair(compared, compared, whole=False)
            self._budget.progress()
