"""What a worker does with one parcel of matches."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from peip.audit.array_tap import array_taps
from peip.audit.run import audit
from peip.chance import Seed
from peip.encoding import encode
from peip.errors import BadInput, quoted
from peip.game import AnyGame
from peip.players.child import ChildAgent
from peip.players.hiring import hire
from peip.records.recording import record
from peip.records.replay import Replay
from peip.referee.lockstep import play_lockstep
from peip.referee.player import Player, Seat
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_lab.batch.belief_reporter import WithPassenger
from peip_lab.batch.fingerprint import of_the_arena, of_the_programs
from peip_lab.batch.series import AUDIT_DEAL, Audit, Deal, Outcome, Series, Work
from peip_lab.batch.watched import WatchedMatch
from peip_lab.storage.match_rows import MatchRows, match_rows_of

PURPOSE = "lab"
_TRACE_LINES = 20
_DECLARED = ("version", "privileged_teacher", "training")
_game = cache(load_game)


class Parcel(Struct, frozen=True):
    key: str
    work: Work
    deals: Sequence[Deal]
    keep: bool  # whether its replays go to the store
    arena: str  # the fingerprint of the code that it is meant for
    programs: dict[str, str | None]  # likewise, by agent


class Done(Struct, frozen=True):
    deal: Deal
    outcome: bytes
    match: MatchRows | None = None
    trace: str = ""  # the end of the log of an agent that forfeited


def perform(parcel: Parcel) -> list[Done]:
    work = parcel.work
    if of_the_arena(work.game) != parcel.arena:
        raise BadInput(
            "a worker has another version of PEIP Arena or of the game; install the same"
        )
    for agent, found in of_the_programs(work).items():
        if found != parcel.programs[agent]:
            raise BadInput(f"{quoted(agent)} was edited meanwhile, or a worker has another copy")
    game = _game(work.game)
    if isinstance(work, Audit):
        report = audit(game, work.profile, work.pairs, taps=array_taps(work.game))
        return [Done(AUDIT_DEAL, encode(report))]
    numbers = rule_numbers(game, work.rules)
    return [_play(game, numbers, work, deal, parcel.keep) for deal in parcel.deals]


def _play(game: AnyGame, numbers: Struct, series: Series, deal: Deal, keep: bool) -> Done:
    seed, seat = deal
    measured = hire(game.name, series.agent, series.profile.limits)
    seats, players = _line_up(game, series, measured, seat)
    match = WatchedMatch(game, Seed(seed, series.sealed), seats, numbers, series, seat)
    with ExitStack() as cleanup:
        for player in players:
            cleanup.callback(player.close)
        play_lockstep(match, players)
    crashed = isinstance(measured, ChildAgent) and seat in match.forfeits
    trace = measured.log.last_lines(_TRACE_LINES) if crashed else []  # type: ignore[attr-defined]
    filed = match_rows_of(_replay(match, series, seat)) if keep else None
    return Done(deal, encode(_outcome(match, seat, series.beliefs)), filed, "\n".join(trace))


def _line_up(
    game: AnyGame, series: Series, measured: Player, seat: int
) -> tuple[list[Seat], list[Player]]:
    if series.driver:
        measured = WithPassenger(hire(game.name, series.driver, series.profile.limits), measured)
    theirs = series.opponent_profile or series.profile
    players = [
        measured if index == seat else hire(game.name, series.opponent or "", theirs.limits)
        for index in range(game.seats)
    ]
    return [Seat(p.identity, series.profile if p is measured else theirs) for p in players], players


def _outcome(match: WatchedMatch, seat: int, with_curve: bool) -> Outcome:
    scores, forfeits, won = match.scores(), match.forfeits, match.game.instruments().won
    player = match.seats[seat].player
    rivals = [other for other in range(len(scores)) if other != seat]
    times, rate = match.thinking_ns[seat], match.briefing(seat).limits.observation_rate
    beaten = any(won(scores, other) for other in rivals) if rivals else not won(scores, seat)
    return Outcome(
        score=scores[seat],
        rival_score=max((scores[other] for other in rivals), default=0),
        won=seat not in forfeits and (bool(forfeits) or won(scores, seat)),
        lost=seat in forfeits or (not forfeits and beaten),
        state_hash=match.state_hash(),
        forfeit=forfeits.get(seat),
        opponent_forfeit=next((forfeits[other] for other in rivals if other in forfeits), None),
        isolation=player.isolation,
        agent={name: told for name in _DECLARED if (told := getattr(player, name))},
        late=round(sum(ns * rate > 1e9 for ns in times) / len(times), 4) if times and rate else 0,
        facts=match.facts(),
        curve=match.curve if with_curve else [],
    )


def _replay(match: WatchedMatch, series: Series, seat: int) -> Replay:
    replay = record(match, PURPOSE)
    if series.perturbation:
        spoilt = "{}={:g}".format(*series.perturbation)
        replay.result.seats[seat] = replace(replay.result.seats[seat], perturbation=spoilt)
    # Thoughts are most of a replay's size, so only those that were scored are kept.
    return replay if series.beliefs else replace(replay, thoughts=[])
