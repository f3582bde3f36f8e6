"""What an audit finds. These fields are the keys of `peip audit --json`."""

import re
from statistics import median

from msgspec import Struct

from peip.game import AnyGame
from peip.profiles.profile import Profile
from peip.provenance import Parity
from peip.records.recording import rules_hash

SEVERAL = "several parts together"


class Finding(Struct, kw_only=True):
    hidden: str  # the part of the world that was changed; for a blind spot, what the seat may know
    fields: list[str]  # where the two worlds differed
    surfaced: str  # where the seat could tell, or should have been able to
    seed: str
    tick: int  # where the twins part; with the seed, this reproduces it
    seat: int
    shown_at: int
    times: int = 1
    histories: list[str] = []  # in a parity audit: the two replay files
    values: list[str] = []  # and what each had in the first of `fields`, if it can be written

    @property
    def kind(self) -> tuple[str, str]:
        return self.hidden, re.sub(r"\[\d+\]", "", self.surfaced)


class Report(Struct, kw_only=True):
    game: str
    rules_hash: str
    profile: str
    profile_hash: str
    verdict: Parity = "not-audited"
    pairs: int = 0
    observations: int = 0  # compared between twins
    visible_changes: int = 0  # that were checked to show
    median_ticks: float = 0  # that a pair ran before a reveal or the time limit ended it
    median_ticks_all_parts: float = 0  # likewise, of the pairs that differ in every part
    leaks: list[Finding] = []
    blind_spots: list[Finding] = []  # a change that the seat may know of did not show
    faults: list[str] = []  # in the game's disclosure, which would make the audit miss things
    person_sees_more: list[Finding] = []  # in a parity audit: the converse of a leak
    deepest_turn: int = 0  # in a parity audit: the most turns of one seat that a pair stayed alike
    uncompared: list[str] = []  # in a parity audit: parts that no person is shown and no pair had
    reason: str = ""  # why a parity audit could not be made

    @property
    def clean(self) -> bool:
        return not (self.leaks or self.blind_spots or self.faults or self.reason)


class Tally:
    """Gathers a report, keeping the first finding of each kind."""

    def __init__(self, game: AnyGame, profile: Profile) -> None:
        self.report = Report(
            game=game.name,
            rules_hash=rules_hash(game, game.numbers_type()),
            profile=profile.id,
            profile_hash=profile.hash,
        )
        self._lengths: list[int] = []
        self._whole_lengths: list[int] = []

    def pair(self, observations: int, ticks: int, whole: bool) -> None:
        self.report.pairs += 1
        self.report.observations += observations
        self._lengths.append(ticks)
        if whole:
            self._whole_lengths.append(ticks)

    def note(self, among: list[Finding], finding: Finding) -> None:
        if known := next((each for each in among if each.kind == finding.kind), None):
            known.times += 1
        else:
            among.append(finding)

    def fault(self, text: str) -> None:
        if text not in self.report.faults:
            self.report.faults.append(text)

    def finish(self) -> Report:
        self.report.median_ticks = median(self._lengths or [0])
        self.report.median_ticks_all_parts = median(self._whole_lengths or [0])
        explained = {leak.kind[1] for leak in self.report.leaks if leak.hidden != SEVERAL}
        self.report.leaks = [
            leak
            for leak in self.report.leaks
            if leak.hidden != SEVERAL or leak.kind[1] not in explained
        ]
        if self.report.leaks:
            self.report.verdict = "leak"
        elif self.report.clean:
            self.report.verdict = "clean"
        return self.report
