"""A Human-Like profile that is like these people. Each of them weighs the same."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median

from msgspec.structs import replace

from peip.agent import Limits
from peip.errors import BadInput
from peip.game import AnyGame
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.records.playback import Playback
from peip.records.replay import Replay
from peip.referee.pacing import WINDOWS_A_MINUTE
from peip.referee.seating import limit_applies
from peip_lab.storage.store import Store
from peip_lab.studies import analysis
from peip_lab.studies.analysis import Attempt
from peip_lab.studies.design import Study
from peip_lab.studies.records import Record, Where

_LEAST_TRIALS = _LEAST_SHOTS = 5
_MAD_TO_SD = 1.4826
_LONGEST_ID = 80  # that a profile's file may have


def fit(
    store: Store,
    study: Study,
    synthetic: bool = False,
    where: Where | None = None,
    charge_delay: bool = False,
) -> tuple[Profile, list[str]]:
    """The profile, and in words what each of its figures rests on."""
    if not study.game.tick_rate:
        raise BadInput(f"{study.game.name} is turn-based, so it has no reaction or pace to fit")
    name = _name(study, synthetic, where, charge_delay)
    records = analysis.records_by_kind(store, study, synthetic)
    judged = analysis.judge(study, records)
    delay, on_delay = _delay(study, judged) if charge_delay else (0, [])
    if charge_delay and not study.design.online_limits.pool:
        where = where or "online"  # those whose delay it is
    cohort = analysis.cohort_of(study, records, judged, where)
    if not (counted := [each for each in analysis.attempts_of(cohort, judged) if each.counts]):
        kind = f"{where} match" if where else "match"
        raise BadInput(f"{study.name} has no {kind} that counts yet")
    limits, bases = _limits(store, study.game, counted)
    if delay:
        limits = replace(limits, reaction_limit=(limits.reaction_limit or 0) + delay)
    notes = [f"It is fitted to {cohort.in_words}.", *bases, *on_delay]
    if study.design.between or study.design.within:
        notes.append("It pools the matches of all the study's conditions.")
    return Profile(id=name, version=study.hash[:8], limits=limits), notes


def _name(study: Study, synthetic: bool, where: Where | None, charge_delay: bool) -> str:
    """Each choice has its own, so that one fit's file does not replace another's."""
    ending = (f"-{where}" if where else "") + ("-delayed" if charge_delay else "")
    name = f"{'synthetic' if synthetic else 'like'}-{study.name}"
    return name[: _LONGEST_ID - len(ending)] + ending


def _limits(store: Store, game: AnyGame, counted: Sequence[Attempt]) -> tuple[Limits, list[str]]:
    reactions, peaks, aims = [], [], []
    for attempts in _by_participant(counted):
        own = [(each.result, each.fixture.seat) for each in attempts if each.result]
        reactions += _reaction(attempts[0].record)
        peaks.append(median(result.seats[seat].peak_apm or 0 for result, seat in own))
        errors = []
        for result, seat in own if limit_applies(game, "aim_noise") else ():
            errors += _aim_errors(game, store.replay(result.id), seat)
        if len(errors) >= _LEAST_SHOTS:
            aims.append(_MAD_TO_SD * median(map(abs, errors)))
    apm = max(1, round(median(peaks) / WINDOWS_A_MINUTE)) * WINDOWS_A_MINUTE
    limits = replace(load_profile("human-like").limits, apm_limit=apm)
    if reactions:
        mean, tail = (round(fmean(each)) for each in zip(*reactions, strict=True))
        tail = min(tail, mean // 2)
        limits = replace(limits, reaction_limit=mean - tail, reaction_tail=tail or None)
    if aims:
        limits = replace(limits, aim_noise=min(round(median(aims), 1), 45) or None)
    return limits, [
        _basis("reaction", f"reaction tests of {_LEAST_TRIALS} trials or more", reactions),
        _basis("APM", "the busiest 5 s of each match", peaks),
        _basis("aim", f"{_LEAST_SHOTS} aimed actions or more", aims),
        "Attention and memory are those of human-like.",
    ]


def _delay(study: Study, judged: Sequence[Attempt]) -> tuple[int, list[str]]:
    """A whole round trip: what they saw had to reach them, and what they did to come back."""
    medians = []
    for attempts in _by_participant([each for each in judged if each.counts]):
        trips = (each.browser.round_trip_ms for each in attempts if each.browser)
        if measured := [ms for ms in trips if ms is not None]:
            medians.append(median(measured))
    if not medians:
        raise BadInput(
            f"--charge-delay: {study.name} has no online match that counts and has a measured "
            "round trip, so there is no delay to charge; leave the option out, or add "
            "--synthetic if the visits were scripted"
        )
    delay = round(median(medians))
    return delay, [
        f"The reaction limit includes {delay} ms of network delay, which no reaction test holds.",
        "That is the median of online participants' round trips in the matches that count, "
        f"n = {len(medians)}.",
    ]


def _by_participant(attempts: Sequence[Attempt]) -> list[list[Attempt]]:
    own = defaultdict(list)
    for each in attempts:
        own[each.record.participant.id].append(each)
    return list(own.values())


def _basis(what: str, source: str, values: Sequence[object]) -> str:
    if not values:
        return f"Too little is known of {what}, so it is that of human-like. It takes {source}."
    return f"The {what} is from {source}, n = {len(values)}."


def _reaction(record: Record) -> list[tuple[float, float]]:
    """Its mean, and the unbiased estimate of an exponential tail above a floor."""
    trials = record.reaction_ms
    if (n := len(trials)) < _LEAST_TRIALS:
        return []
    return [(fmean(trials), (fmean(trials) - min(trials)) * n / (n - 1))]


def _aim_errors(game: AnyGame, replay: Replay, seat: int) -> list[float]:
    match, aim_error = (playback := Playback(replay)).match, game.instruments().aim_error
    rules = match.briefing(seat).rules
    seen = {each.tick: each for each in playback.observations()[seat]}
    own = (a for a in match.actions if a.seat == seat and a.ruling == "passed")
    errors = (aim_error(rules, seen[action.observed], action.action) for action in own)
    return [error for error in errors if error is not None]
