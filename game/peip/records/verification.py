"""Play a replay's actions through the rules again, and hold the record to what comes out."""

from collections.abc import Iterator
from itertools import chain

from msgspec import Struct

from peip.chance import could_be_sealed
from peip.game import AnyGame
from peip.records.playback import Playback
from peip.records.recording import rules_hash, seat_figures, verdict_counts
from peip.records.replay import Replay
from peip.referee.match import Match

# Releases before `filtered` counted dropped observations as delivered.
_LATER_FIGURES = ("observations", "filtered")
_STATE_DIFFERS = "the state differs from the record"
_MAY_NOT_REPEAT = (
    "if the game has chance that its seed does not decide, play it with repeats: false"
)
_ONLY_RECORDED = "it cannot be verified: its game does not repeat, so it holds only a recording"


class Verification(Struct, frozen=True):
    ok: bool
    state_hash: str
    ticks: int
    mismatch: str | None  # the first
    verifiable: bool = True  # not if its game does not repeat; `ok` is then false
    note: str = ""  # how the game that is installed differs from the one that was played


def verify(replay: Replay, game: AnyGame | None = None) -> Verification:
    (playback := Playback(replay, game)).play()
    match = playback.match
    mismatches = chain(
        _impossible_times(replay),
        _divergences(match, replay),
        playback.changed_rulings(),
        _misstated_figures(match, replay),
        _misstated_game(match, replay),
        _broken_limits(replay),
        _unearned_terms(match, replay),
    )
    mismatch = next(mismatches, None)
    note = match.game.differs_here
    if replay.outside and mismatch and mismatch.startswith(_STATE_DIFFERS):
        mismatch = f"{mismatch}; {note or _MAY_NOT_REPEAT}"
    if not mismatch and replay.outside and replay.outside.recording is not None:
        return Verification(False, match.state_hash(), match.tick, _ONLY_RECORDED, verifiable=False)
    return Verification(mismatch is None, match.state_hash(), match.tick, mismatch, note=note)


def _impossible_times(replay: Replay) -> Iterator[str]:
    for action in replay.actions:
        if (action.effect is None) != (action.ruling == "rejected") or not (
            action.observed <= action.received < (action.effect or action.received + 1)
        ):
            yield f"an action at tick {action.received} has impossible times"


def _divergences(match: Match, replay: Replay) -> Iterator[str]:
    result = replay.result
    if result.rules_hash != rules_hash(match.game, replay.numbers):
        yield "the rule numbers are not those that the result names"
    for (tick, state), recorded in zip(match.checkpoints, replay.checkpoints, strict=False):
        if (tick, state) != recorded:
            yield f"{_STATE_DIFFERS} by tick {tick}"
    if match.tick != result.ticks or (result.complete and not match.over):
        yield f"the match does not end at tick {result.ticks}"
    if len(match.actions) != len(replay.actions):
        yield "an action comes after the end"
    if match.state_hash() != result.state_hash or match.checkpoints != replay.checkpoints:
        yield f"{_STATE_DIFFERS} by tick {match.tick}"


def _misstated_figures(match: Match, replay: Replay) -> Iterator[str]:
    for index, seat in enumerate(replay.result.seats):
        for name, figure in seat_figures(match, index, verdict_counts(match, index)).items():
            older = seat.filtered is None and (
                name in _LATER_FIGURES or (name == "team" and seat.team == index)
            )
            if getattr(seat, name) != figure and not older:
                yield f"seat {index}'s {name} does not follow from the record"
        if seat.usage != ((transcript := replay.transcript_of(index)) and transcript.usage):
            yield f"seat {index}'s usage does not follow from its transcript"
    if replay.result.seed_kind == "sealed" and not could_be_sealed(replay.result.seed):
        yield "the seed is called sealed, but is not one that is ever drawn"


def _misstated_game(match: Match, replay: Replay) -> Iterator[str]:
    outside, result = match.game.provenance(match.world), replay.result
    if outside and (result.game, result.source) != (match.game.name, outside.stamp):
        yield "what the result says of its game does not follow from the record"


def _unearned_terms(match: Match, replay: Replay) -> Iterator[str]:
    for tick, terms in replay.terms:
        seat = match.seats[terms.seat]
        if not terms.applied_to(seat, match.game).profile.grants <= seat.profile.grants:
            yield f"the terms at tick {tick} grant seat {terms.seat} more than its profile"
    for action in replay.actions:
        if action.intended is not None and not replay.profiles[action.seat].limits.aim_noise:
            yield f"an action at tick {action.received} is turned aside, with no aim noise"


def _broken_limits(replay: Replay) -> Iterator[str]:
    for index, (seat, profile) in enumerate(zip(replay.result.seats, replay.profiles, strict=True)):
        if {name: use.value for name, use in seat.limits.items()} != profile.set_limits:
            yield f"seat {index}'s limits are not those of its profile"
        if (seat.status != "finished") != bool(seat.reason):
            yield f"seat {index}'s status does not fit its reason"
        floor, cap = profile.limits.reaction_limit, profile.limits.apm_limit
        if floor and seat.min_reaction_ms is not None and seat.min_reaction_ms < round(floor, 1):
            yield f"seat {index} reacts sooner than its profile allows"
        if cap and (seat.peak_apm or 0) > cap:
            yield f"seat {index} acts more often than its profile allows"
