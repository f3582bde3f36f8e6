"""Search for pairs of histories, and compare them in both directions."""

from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from time import perf_counter

from msgspec import Struct

from peip.audit.report import Finding, Report, Tally
from peip.chance import Stream
from peip.outside.engine import GameFailed
from peip.outside.game import OutsideGame
from peip.outside.parity.evidence import differing_parts, save_history
from peip.outside.parity.history import History, Script, Turn
from peip.outside.parity.twins import Openings, Twin, branches, resampled
from peip.profiles.profile import Profile

_LENGTHS = 4, 16, 8, 64, 4, 16, 8, 256  # in the seat's own turns: most are short, to be many
_TRIES_A_PAIR = 10  # so that a quick game with no pairs does not take all of the time
_LEAST_TRIES = 1000
_NO_PAIR = "no two histories were found that look the same to a person"


class Budget(Struct, frozen=True):
    pairs: int
    seconds: float
    progress: Callable[[], object] = lambda: None  # called after each pair


def parity_audit(game: OutsideGame, profile: Profile, budget: Budget, folder: Path) -> Report:
    """The histories of each kind of finding are saved in `folder`."""
    definition, tally = game.definition, Tally(game, profile)
    report, identical = tally.report, definition.same_input and not profile.grants
    if definition.cannot_show:
        report.reason = f"a person cannot be shown it: {definition.cannot_show}"
    elif not (identical and definition.shows_what_agent_gets):
        try:
            (search := _Search(game, profile.grants, tally, budget, folder)).run()
            identical = identical or bool(search.same_value and search.turns_seen)
        except GameFailed as error:
            tally.fault(str(error))
            report.reason = "the game failed"
    tally.finish()
    if not report.leaks:
        report.verdict = "identical" if identical else "clean" if report.pairs else "not-audited"
        if report.reason:
            report.verdict = "not-audited"
        elif report.verdict == "not-audited":
            hides = definition.has_info
            report.reason = _NO_PAIR if hides else f"it hides nothing, so {_NO_PAIR}"
    return report


class _Search:
    def __init__(
        self, game: OutsideGame, grants: frozenset[str], tally: Tally, budget: Budget, folder: Path
    ) -> None:
        self._game, self._grants, self._tally = game, grants, tally
        self._budget, self._folder = budget, folder
        self._chance = Stream("parity", "audit")
        self._openings = Openings()
        self.same_value = not grants  # so far, the agent's observation is the person's picture
        self.turns_seen = 0
        self._deadline = perf_counter() + budget.seconds
        settings = game.definition.settings
        self._branches = game.seats > 1 or game.definition.lists_chance or bool(settings.redraw)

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
    def _spent(self) -> bool:
        return self._tally.report.pairs >= self._budget.pairs or perf_counter() > self._deadline

    def _history(self, script: Script) -> History:
        limit = self._game.definition.settings.episode_limit
        return History(self._game, self._grants, script, limit)

    def _explore(self, script: Script, length: int) -> tuple[list[Turn], list[Twin]]:
        """Play one history, and make its twins. One that will have none stops at its first turn."""
        history, turns, twins = self._history(script), list[Turn](), list[Twin]()
        resample_at = self._chance.below(min(length, 1 << self._chance.below(8)))
        halfway = (perf_counter() + self._deadline) / 2
        for turn in islice(history.turns(), length):
            if not turns:
                twins += self._openings.twins(script, turn)
            if len(turns) == resample_at and (
                other := history.episode.resample(script.seat, script.seed)
            ):
                twins.append(resampled(script, other))
            turns.append(turn)
            self.turns_seen += 1
            self.same_value = self.same_value and turn.same_value
            if not (twins or self._branches or self.same_value) or perf_counter() > halfway:
                break
        history.episode.release()
        return turns, [*twins, *branches(script, history.episode, self._chance)] if turns else []

    def _compare(self, script: Script, turns: Sequence[Turn], twin: Twin) -> None:
        """Up to the first difference, after which the seat would no longer play alike."""
        history, compared, parted_at = self._history(twin.script), 0, None
        for first, second in zip(turns, history.turns(), strict=False):
            if parted_at is None and first.past != second.past:
                parted_at = first.tick
            person_same = first.person_key == second.person_key
            agent_same = first.agent_key == second.agent_key
            compared += person_same and (parted_at is not None or not agent_same)
            if person_same != agent_same:
                history.episode.release()
                self._note(
                    script, twin, (first, second), first.tick if parted_at is None else parted_at
                )
            if not (person_same and agent_same):
                break
        history.episode.release()
        if compared:
            self._tally.pair(compared, compared, whole=False)
            self._budget.progress()

    def _note(self, script: Script, twin: Twin, turns: tuple[Turn, Turn], parted_at: int) -> None:
        first, second = turns
        report, is_leak = self._tally.report, first.person_key == second.person_key
        among = report.leaks if is_leak else report.person_sees_more
        views = (first.agent, second.agent) if is_leak else (first.person, second.person)
        for part, fields in differing_parts(*views).items():
            if known := next((each for each in among if each.surfaced == part), None):
                known.times += 1
                continue
            name = f"{'leak' if is_leak else 'person-sees-more'}-{len(among) + 1}"
            finding = Finding(
                hidden=twin.differs_in,
                fields=fields,
                surfaced=part,
                seed=str(script.seed),
                tick=parted_at,
                seat=script.seat,
                shown_at=first.tick,
                histories=[
                    save_history(
                        self._game,
                        self._grants,
                        each,
                        turn.tick,
                        self._folder / f"{name}{side}.peip",
                    )
                    for side, each, turn in zip("ab", (script, twin.script), turns, strict=True)
                ],
            )
            among.append(finding)
