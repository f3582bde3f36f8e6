"""A Human-Like profile that is like these people. Each of them weighs the same."""

from collections.abc import Sequence
from statistics import fmean, median

from msgspec.structs import replace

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
from peip_lab.studies.design import Study
from peip_lab.studies.records import Record

_LEAST_TRIALS = _LEAST_SHOTS = 5
_MAD_TO_SD = 1.4826


def fit(store: Store, study: Study, synthetic: bool = False) -> tuple[Profile, list[str]]:
    """The profile, and in words what each of its figures rests on."""
    game, usual = study.game, load_profile("human-like")
    if not game.tick_rate:
        raise BadInput(f"{game.name} is turn-based, so it has no reaction or pace to fit")
    records = analysis.records_by_kind(store, study, synthetic)
    counted = [each for each in analysis.judge(study, records) if each.counts and each.result]
    if not counted:
        raise BadInput(f"{study.name} has no match that counts yet")
    reactions, peaks, aims = [], [], []
    for record in records:
        own = [(e.result, e.fixture.seat) for e in counted if e.record is record and e.result]
        if not own:
            continue
        reactions += _reaction(record)
        peaks.append(median(result.seats[seat].peak_apm or 0 for result, seat in own))
        errors = []
        for result, seat in own if limit_applies(game, "aim_noise") else ():
            errors += _aim_errors(game, store.replay(result.id), seat)
        if len(errors) >= _LEAST_SHOTS:
            aims.append(_MAD_TO_SD * median(map(abs, errors)))
    apm = max(1, round(median(peaks) / WINDOWS_A_MINUTE)) * WINDOWS_A_MINUTE
    limits = replace(usual.limits, apm_limit=apm)
    if reactions:
        mean, tail = (round(fmean(each)) for each in zip(*reactions, strict=True))
        tail = min(tail, mean // 2)
        limits = replace(limits, reaction_limit=mean - tail, reaction_tail=tail or None)
    if aims:
        limits = replace(limits, aim_noise=min(round(median(aims), 1), 45) or None)
    notes = [
        _basis("reaction", f"reaction tests of {_LEAST_TRIALS} trials or more", reactions),
        _basis("APM", "the busiest 5 s of each match", peaks),
        _basis("aim", f"{_LEAST_SHOTS} aimed actions or more", aims),
        "Attention and memory are those of human-like.",
    ]
    if study.design.between or study.design.within:
        notes.append("It pools the matches of all the study's conditions.")
    name = f"{'synthetic' if synthetic else 'like'}-{study.name}"
    return Profile(id=name, version=study.hash[:8], limits=limits), notes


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
