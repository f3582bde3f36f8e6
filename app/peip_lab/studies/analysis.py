"""Which matches count, and the baselines that they make. None is ever deleted for its flaws."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import encode
from peip.profiles.loading import load_profile
from peip.records.recording import rules_hash
from peip.records.result import BrowserQuality, Result
from peip.referee.seating import rule_numbers
from peip_lab.outside.known import known_origins
from peip_lab.outside.naming import label_of
from peip_lab.outside.origins import Origin, origins_of
from peip_lab.scores.baseline import Baseline, Played
from peip_lab.storage.comparable import company, comparable_key, reference_key
from peip_lab.storage.store import Store
from peip_lab.studies.cohort import Cohort, choose_cohort
from peip_lab.studies.design import Answer, Block, Design, Study
from peip_lab.studies.flags import browser_flags, flags
from peip_lab.studies.records import (
    COMPREHENSION,
    SOUND_CHECK,
    Begun,
    Record,
    Station,
    Where,
    after_match,
    count_withdrawn,
    records_of,
)
from peip_lab.studies.roles import Role, role_of
from peip_lab.studies.schedule import Arm, ScheduledMatch, arms, fixtures

INTERRUPTED, TOO_FEW = "interrupted", "too few of the participant's matches are left"
REPEAT = "a second visit by the same person"
PLAYED_TWICE = "played twice, on two machines"
UNFINISHED = "the visit was not finished"
LEFT_TOO_OFTEN = "the participant left too many matches"
FAILED_COMPREHENSION, FAILED_SOUND = "failed the comprehension check", "failed the sound check"


class Attempt(Struct, frozen=True):
    """One attempt at one match, and whether it counts."""

    record: Record
    step: int
    attempt: int
    fixture: ScheduledMatch
    result: Result | None
    reasons: list[str]  # for leaving it out
    station: Station | None
    answers: dict[str, Answer]  # given after it

    @property
    def counts(self) -> bool:
        return not (self.reasons or self.fixture.practice)

    @property
    def score(self) -> float:
        assert self.result
        return self.result.seats[self.fixture.seat].score

    @property
    def view_version(self) -> int:
        return self.result.quality.view_version if self.result and self.result.quality else 1

    @property
    def browser(self) -> BrowserQuality | None:
        return self.result.quality.browser if self.result and self.result.quality else None


def forfeit_of(role: Role) -> str:
    return f"the {role} forfeited"


def judge(study: Study, records: Sequence[Record]) -> list[Attempt]:
    judged, least = [], study.design.exclude.least_matches or 0
    every_arm = arms(study.design)
    for record in records:
        own = list(_attempts(study, record))
        for arm in every_arm:
            counted = counted_in(arm, own)
            for each in counted if len(counted) < least else ():
                each.reasons.append(TOO_FEW)
        judged += own
    return judged


def counted_in(arm: Arm, judged: Sequence[Attempt]) -> list[Attempt]:
    return [each for each in judged if each.counts and each.fixture.arm == arm]


def cohort_of(
    study: Study, records: Sequence[Record], judged: Sequence[Attempt], where: Where | None = None
) -> Cohort:
    return choose_cohort(study, records, [each.record for each in judged if each.counts], where)


def attempts_of(cohort: Cohort, judged: Sequence[Attempt]) -> list[Attempt]:
    return [each for each in judged if cohort.holds(each.record)]


def view_versions(judged: Sequence[Attempt]) -> tuple[int, ...]:
    """Of the game's screen, in the matches that count."""
    return tuple(sorted({each.view_version for each in judged if each.counts}))


def baseline_of(
    study: Study, arm: Arm, cohort: Cohort, judged: Sequence[Attempt], withdrawn: int = 0
) -> Baseline:
    scores: dict[str, list[Played]] = {}
    counted = attempts_of(cohort, counted_in(arm, judged))
    for each in counted:
        assert each.result
        played = Played(each.result.seed, each.fixture.seat, each.score)
        scores.setdefault(each.record.participant.id, []).append(played)
    screens = view_versions(counted) or (1,)
    pooled = "screens pooled" if len(screens) > 1 else ""  # an earlier release shows only the name
    return Baseline(
        name=Baseline.name_for(study.name, arm.condition, cohort.label, pooled),
        study=study.hash,
        game=label_of(study.design.game),
        key=key_of(study, arm.block, arm.rules),
        synthetic=any(each.record.synthetic for each in judged),
        # Sorted by content, so that their order says nothing of who is who.
        participants=sorted((sorted(own, key=encode) for own in scores.values()), key=encode),
        withdrawn=withdrawn,
        where=cohort.where,
        view_versions=screens,
    )


def origins_of_study(store: Store, study: Study, judged: Sequence[Attempt]) -> list[Origin]:
    """Of every match, since a leak is the game's, whether or not that match counts."""
    played = origins_of(each.result for each in judged)
    return played and known_origins(store, study.game, played)


def added_instructions(design: Design, arm: Arm) -> int:
    return sum(each.instructions not in ("", design.instructions) for each in arm.conditions)


def baseline_arms(study: Study) -> dict[str, Arm]:
    """The arm that agents are set beside, by comparable key.

    Arms that differ only in instructions share a key. Agents are not given those instructions, so
    the first with the fewest stands for it. The design alone decides, and never the scores.
    """
    by_key: dict[str, list[Arm]] = {}
    for arm in arms(study.design):
        by_key.setdefault(key_of(study, arm.block, arm.rules), []).append(arm)
    added = partial(added_instructions, study.design)
    return {key: min(alike, key=added) for key, alike in by_key.items()}


def records_by_kind(store: Store, study: Study, synthetic: bool = False) -> list[Record]:
    """People's, or on request only scripts'. The two are never mixed."""
    return [record for record in records_of(store, study.name) if record.synthetic == synthetic]


def releasable(study: Study, records: Sequence[Record]) -> list[Record]:
    return [record for record in records if record.may_be_released(study.design)]


def human_baselines(
    store: Store, study: Study, for_release: bool = False, where: Where | None = None
) -> list[Baseline]:
    records, withdrawn = records_by_kind(store, study), count_withdrawn(store, study.name)
    judged = judge(study, records)
    cohort = cohort_of(study, records, judged, where)  # before consent thins it, so the same always
    if for_release:
        judged = [each for each in judged if each.record.may_be_released(study.design)]
    chosen = baseline_arms(study).values()
    made = (baseline_of(study, arm, cohort, judged, withdrawn) for arm in chosen)
    known = origins_of_study(store, study, judged)
    return [replace(each, origins=known) for each in made if each.participants]


def refresh_baselines(store: Store, study: Study) -> None:
    with store.transaction() as connection:  # first, so that no withdrawal comes in between
        rows = {(each.key, encode(each)) for each in human_baselines(store, study)}
        query = "SELECT key, baseline FROM baselines WHERE study = ?"
        if rows != set(connection.execute(query, [study.hash])):
            connection.execute("DELETE FROM baselines WHERE study = ?", [study.hash])
            query = "INSERT INTO baselines VALUES (?, ?, 0, ?)"
            connection.executemany(query, [(study.hash, *row) for row in rows])


def key_of(study: Study, block: Block, rules: Mapping[str, str] | None = None) -> str:
    """`rules` are those of a condition, with the design's."""
    game, hashed = study.game, study.rules_hash
    if rules and rules != study.design.rules:
        hashed = rules_hash(game, rule_numbers(game, rules))
    others = {
        role: (agent.name, agent.version, agent.profile.hash)
        for role, agent in block.seated(game).items()
        if agent.name and agent.profile
    }
    seated = company(game, others.get("opponent"), others.get("partner"))
    return comparable_key(hashed, load_profile("open-cognition"), game.observation_rate, *seated)


def is_standard(study: Study) -> bool:
    """Whether the Human scale panel can use its baseline."""
    standard = reference_key(study.design.current_game())
    return standard in baseline_arms(study)


def _attempts(study: Study, record: Record) -> Iterator[Attempt]:
    schedule = fixtures(study, record.participant.slot)
    left = sum(_was_left(record, b) for b in record.attempts if not schedule[b.step].practice)
    for begun in record.attempts:
        result, fixture = record.results.get(begun.match), schedule[begun.step]
        first = record.finished(begun.step)
        if result is None or result.seats[fixture.seat].forfeited:
            reasons = [INTERRUPTED]
        elif result.void:  # its own reason names the agent's file, which is not to be released
            whose = "an agent's" if study.design.has_partners else "the opponent's"
            reasons = [f"void: {whose} service failed, or reached its cap"]
        elif not result.complete:
            reasons = _forfeits(study, fixture.seat, result)
        elif result is not first:
            reasons = [PLAYED_TWICE]
        elif record.repeat:
            reasons = [REPEAT]
        else:
            reasons = _faults_of_the_visit(study.design, record, left)
            if quality := result.quality:
                measured = flags(quality, study.design.exclude) + browser_flags(quality, study)
                reasons += [flag.fault for flag in measured if flag.excludes]
        given = record.entry(after_match(begun.step))
        answers = given.by_question if given and result and result is first else {}
        yield Attempt(
            record, begun.step, begun.attempt, fixture, result, reasons, begun.station, answers
        )


def _forfeits(study: Study, participant: int, result: Result) -> list[str]:
    seats = (seat for seat, each in enumerate(result.seats) if each.forfeited)
    return sorted({forfeit_of(role_of(study.game, participant, seat)) for seat in seats})


def _was_left(record: Record, begun: Begun) -> bool:
    quality = result.quality if (result := record.results.get(begun.match)) else None
    return bool(quality and quality.browser and quality.browser.left)


def _faults_of_the_visit(design: Design, record: Record, left: int) -> list[str]:
    may_leave = design.online_limits.interruptions
    faults = {
        LEFT_TOO_OFTEN: may_leave is not None and left > may_leave,
        UNFINISHED: not (design.count_unfinished or record.debriefed),
        FAILED_COMPREHENSION: design.exclude.failed_comprehension and record.failed(COMPREHENSION),
        FAILED_SOUND: design.exclude.failed_sound_check and record.failed(SOUND_CHECK),
    }
    return [fault for fault, found in faults.items() if found]
