"""Which matches count, and the baselines that they make. None is ever deleted for its flaws."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from peip.encoding import encode
from peip.profiles.loading import load_profile
from peip.records.result import Result
from peip.registry import load_game
from peip_lab.scores.baseline import Baseline, Played
from peip_lab.storage.comparable import comparable_key, reference_key
from peip_lab.storage.store import Store
from peip_lab.studies.design import Block, Study
from peip_lab.studies.flags import flags
from peip_lab.studies.records import Record, count_withdrawn, records_of
from peip_lab.studies.schedule import ScheduledMatch, fixtures

INTERRUPTED, TOO_FEW = "interrupted", "too few of the participant's matches are left"
REPEAT = "a second visit by the same person"
PLAYED_TWICE = "played twice, on two machines"


class Attempt(Struct, frozen=True):
    """One attempt at one match, and whether it counts."""

    record: Record
    step: int
    attempt: int
    fixture: ScheduledMatch
    result: Result | None
    reasons: list[str]  # for leaving it out

    @property
    def counts(self) -> bool:
        return not (self.reasons or self.fixture.practice)

    @property
    def score(self) -> float:
        assert self.result
        return self.result.seats[self.fixture.seat].score


def judge(study: Study, records: Sequence[Record]) -> list[Attempt]:
    judged, least = [], study.design.exclude.least_matches or 0
    for record in records:
        own = list(_attempts(study, record))
        for block in study.design.scored:
            counted = [each for each in own if each.counts and each.fixture.block == block]
            for each in counted if len(counted) < least else ():
                each.reasons.append(TOO_FEW)
        judged += own
    return judged


def baselines(study: Study, judged: Sequence[Attempt], withdrawn: int = 0) -> list[Baseline]:
    """One for each opponent."""
    found = []
    for block in study.design.scored:
        scores: dict[str, list[Played]] = {}
        for each in judged:
            if each.counts and each.result and each.fixture.block == block:
                played = Played(each.result.seed, each.fixture.seat, each.score)
                scores.setdefault(each.record.participant.id, []).append(played)
        # Sorted by content, so that their order says nothing of who is who.
        people = sorted((sorted(own, key=encode) for own in scores.values()), key=encode)
        found.append(
            Baseline(
                name=study.name,
                study=study.hash,
                game=study.design.game,
                key=key_of(study, block),
                synthetic=any(each.record.synthetic for each in judged),
                participants=people,
                withdrawn=withdrawn,
            )
        )
    return found


def records_by_kind(store: Store, study: Study, synthetic: bool = False) -> list[Record]:
    """People's, or on request only scripts'. The two are never mixed."""
    return [record for record in records_of(store, study.name) if record.synthetic == synthetic]


def human_baselines(store: Store, study: Study) -> list[Baseline]:
    judged = judge(study, records_by_kind(store, study))
    made = baselines(study, judged, count_withdrawn(store, study.name))
    return [each for each in made if each.participants]


def refresh_baselines(store: Store, study: Study) -> None:
    with store.transaction() as connection:  # first, so that no withdrawal comes in between
        rows = {(each.key, encode(each)) for each in human_baselines(store, study)}
        query = "SELECT key, baseline FROM baselines WHERE study = ?"
        if rows != set(connection.execute(query, [study.hash])):
            connection.execute("DELETE FROM baselines WHERE study = ?", [study.hash])
            query = "INSERT INTO baselines VALUES (?, ?, 0, ?)"
            connection.executemany(query, [(study.hash, *row) for row in rows])


def key_of(study: Study, block: Block) -> str:
    game = study.game
    rival = block.profile and (block.opponent or "", block.opponent_version, block.profile.hash)
    opponents = [rival] * (game.seats - 1) if rival else []
    fair = load_profile("open-cognition")
    return comparable_key(study.rules_hash, fair, game.observation_rate, opponents)


def is_standard(study: Study) -> bool:
    """Whether the Human scale panel can use its baseline."""
    standard = reference_key(load_game(study.design.game))
    return any(key_of(study, block) == standard for block in study.design.scored)


def _attempts(study: Study, record: Record) -> Iterator[Attempt]:
    schedule = fixtures(study, record.participant.slot)
    for begun in record.attempts:
        result, fixture = record.results.get(begun.match), schedule[begun.step]
        if result is None or result.seats[fixture.seat].forfeited:
            reasons = [INTERRUPTED]
        elif not result.complete:
            reasons = ["the opponent forfeited"]
        elif result is not record.finished(begun.step):
            reasons = [PLAYED_TWICE]
        elif record.repeat:
            reasons = [REPEAT]
        else:
            measured = flags(result.quality, study.design.exclude) if result.quality else []
            reasons = [flag.fault for flag in measured if flag.excludes]
        yield Attempt(record, begun.step, begun.attempt, fixture, result, reasons)
