"""Write up a match that is over."""

import uuid
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Struct

from peip.encoding import digest
from peip.game import AnyGame
from peip.profiles.grants import privilege_types
from peip.records.replay import VERSION, Replay
from peip.records.result import (
    ActionCounts,
    LimitUse,
    ProfileStamp,
    Result,
    SeatResult,
    Thinking,
)
from peip.referee.live import Interruption
from peip.referee.match import Match
from peip.referee.observation_firewall import is_native, observation_rate
from peip.referee.pacing import missed_live, peak_apm
from peip.referee.player import Seat
from peip.referee.seating import how_held
from peip.referee.verdict import ActionRecord, Cause
from peip.teams import team_of
from peip.transcript import Transcript

_BEFORE_OUTSIDE_GAMES, _BEFORE_CLOCKS = 2, 3  # so that the releases before them open the rest


def record(
    match: Match,
    purpose: str,
    synthetic: bool = False,
    interruptions: Sequence[Interruption] = (),
    lane_sealed: bool | None = None,
) -> Replay:
    outside = match.game.provenance(match.world)
    transcripts = {seat: each.kept() for seat, each in match.transcripts.items()}
    version = _BEFORE_CLOCKS if outside else _BEFORE_OUTSIDE_GAMES
    result = Result(
        id=uuid.uuid4().hex,
        played_at=datetime.now(UTC).isoformat(timespec="seconds"),
        purpose=purpose,
        synthetic=synthetic,
        lane_sealed=lane_sealed,
        game=match.game.name,
        rules_version=match.game.version,
        rules_hash=rules_hash(match.game, match.numbers),
        seed=match.seed.text,
        seed_kind="sealed" if match.seed.sealed else "open",
        ticks=match.tick,
        state_hash=match.state_hash(),
        interruptions=list(interruptions),
        verdict=outside.verdict if outside else None,
        source=outside.stamp if outside else None,
        seats=[_seat_result(match, n, transcripts.get(n)) for n in range(len(match.seats))],
    )
    return Replay(
        version=VERSION if any(seat.player.clock for seat in match.seats) else version,
        result=result,
        numbers=msgspec.to_builtins(match.numbers),
        profiles=[seat.profile for seat in match.seats],
        checkpoints=match.checkpoints,
        missed=match.missed,
        actions=match.actions,
        thoughts=[log.thoughts for log in match.thought_logs],
        terms=match.terms,
        outside=outside.record if outside else None,
        transcripts=list(transcripts.values()),
    )


def rules_hash(game: AnyGame, numbers: Struct | dict[str, Any]) -> str:
    """The same for numbers as the game has them and as a replay holds them."""
    settings = [game.settings_hash] if game.settings_hash else []
    return digest([game.name, game.version, msgspec.to_builtins(numbers), *settings])


def rate_to_keep_up_with(match: Match, seat: int) -> float | None:
    """None under a clock, since headless and live play then treat it alike."""
    own = match.seats[seat]
    return None if own.player.clock else observation_rate(match.game, own.profile)


def verdict_counts(match: Match, seat: int) -> Counter[Cause]:
    return Counter([verdict.cause for verdict in match.log if verdict.seat == seat])


def seat_figures(match: Match, seat: int, causes: Counter[Cause]) -> dict[str, object]:
    """The fields of a seat's result that playing its replay gives again."""
    game, profile = match.game, match.seats[seat].profile
    actions = [action for action in match.actions if action.seat == seat]
    accepted = [(action.observed, action.effect) for action in actions if action.effect is not None]
    fizzled = sum(action.ruling == "fizzled" for action in actions)
    rate, tick_rate = observation_rate(game, profile), game.tick_rate
    quickest = min((effect - observed for observed, effect in accepted), default=None)
    fog_moved = len({terms.fog for _, terms in match.terms if terms.seat == seat}) > 1
    filters = ", ".join(map(str, match.seats[seat].filters))
    return {
        "score": match.scores()[seat],
        "profile": ProfileStamp(profile.id, profile.version, profile.hash),
        "mode": profile.mode,
        "privilege_types": privilege_types(profile, game),
        "observation_rate": rate,
        "temporal_mode": "native" if is_native(game, profile) else "strict",
        "actions": ActionCounts(len(accepted), len(actions) - len(accepted), fizzled),
        "peak_apm": tick_rate and peak_apm(sorted(tick for tick, _ in accepted), tick_rate),
        "min_reaction_ms": tick_rate and quickest and round(quickest * 1000 / tick_rate, 1),
        "team": team_of(game, seat),
        "observations": causes["allow-list"],
        "perturbation": "fog" if fog_moved else filters or None,
        "filtered": causes["filter"] + causes["dropped"],
    }


def _seat_result(match: Match, seat: int, transcript: Transcript | None) -> SeatResult:
    player = match.seats[seat].player
    actions = [action for action in match.actions if action.seat == seat]
    causes = verdict_counts(match, seat)
    return SeatResult(
        player=player.name,
        player_version=player.version,
        kind=player.kind,
        privileged_teacher=player.privileged_teacher,
        training=player.training,
        status="void" if match.void else "forfeit" if seat in match.forfeits else "finished",
        reason=match.void or match.forfeits.get(seat),
        isolation=player.isolation,
        filters=match.seats[seat].filters,
        limits=_limit_uses(match.game, match.seats[seat], causes, actions),
        thinking=_thinking(match.thinking_ns[seat], rate_to_keep_up_with(match, seat)),
        input=player.input,
        clock=player.clock,
        interval_ms=player.interval_ms,
        model=player.model,
        usage=transcript.usage if transcript else None,
        **seat_figures(match, seat, causes),  # type: ignore[arg-type]
    )


def _limit_uses(
    game: AnyGame, seat: Seat, causes: Counter[Cause], actions: Sequence[ActionRecord]
) -> dict[str, LimitUse]:
    bound = {  # how often, where the referee can know
        "reaction_limit": causes["reaction"],
        "apm_limit": causes["apm"],
        "aim_noise": sum(action.intended is not None for action in actions),
        "attention_limit": causes["attention"],
        "compute_limit": causes["compute"],
    }
    uses = {}
    # Nothing caps a model's server.
    isolation = "in-process" if seat.player.model else seat.player.isolation
    for name, value in seat.profile.set_limits.items():
        held = how_held(game, name, seat.player.kind, isolation)
        uses[name] = LimitUse(value, held, bound.get(name) if held == "enforced" else None)
    return uses


def _thinking(times_ns: Sequence[int], rate: float | None) -> Thinking | None:
    if not times_ns:
        return None
    gap_ns = 1e9 / rate if rate else float("inf")
    late = len([time for time in times_ns if time > gap_ns])
    mean_ms, max_ms = round(sum(times_ns) / len(times_ns) / 1e6, 3), round(max(times_ns) / 1e6, 3)
    missed = missed_live(times_ns, rate) if late else 0
    return Thinking(mean_ms, max_ms, late, kept_up=not late, missed=missed)
