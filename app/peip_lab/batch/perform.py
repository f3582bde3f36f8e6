"""What a worker does with one parcel of matches."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from peip.audit.report import Report
from peip.audit.run import audit
from peip.audit.taps import taps_for
from peip.chance import Seed
from peip.encoding import encode
from peip.errors import BadInput, quoted
from peip.game import AnyGame
from peip.lineup import play_and_close
from peip.outside.engine import GameFailed
from peip.outside.examination import audit_outside
from peip.outside.findings import Findings
from peip.outside.game import OutsideGame
from peip.players.child import ChildAgent
from peip.players.hiring import hire
from peip.records.recording import rate_to_keep_up_with, record
from peip.records.replay import Replay
from peip.referee.match import Match
from peip.referee.pacing import missed_live
from peip.referee.player import Identity, Player, Void
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip.teams import opponents_of, outcome, partners_of
from peip_lab.batch.belief_reporter import BeliefReporter
from peip_lab.batch.fingerprint import of_the_arena, of_the_programs
from peip_lab.batch.match_measures import MatchMeasures
from peip_lab.batch.series import AUDIT_DEAL, Audit, Deal, Outcome, Series, Work
from peip_lab.storage.match_rows import MatchRows, match_rows_of

PURPOSE = "lab"
_TRACE_LINES = 20


class Parcel(Struct, frozen=True):
    key: str
    work: Work
    deals: Sequence[Deal]
    keep: bool  # whether its replays go to the store
    arena: str  # the fingerprint of the code that it is meant for
    programs: dict[str, str | None]  # likewise, by agent
    findings: Findings | None = None  # of an outside game, so that no worker examines it again


class Done(Struct, frozen=True):
    deal: Deal
    outcome: bytes
    match: MatchRows | None = None
    trace: str = ""  # the end of the log of an agent that forfeited


class Performed(Struct, frozen=True):
    finished: list[Done]
    failure: str = ""  # of the game itself, in the match after those
    void: str = ""  # or why that match was


Seating = Callable[[Deal, Mapping[int, Player]], object]  # told of the players before they start


def perform(parcel: Parcel, seating: Seating = lambda deal, players: None) -> Performed:
    work = parcel.work
    if of_the_arena(work.game) != parcel.arena:
        raise BadInput(
            "a worker has another version of PEIP Arena or of the game; install the same, and "
            "leave the game's files alone during a run"
        )
    for agent, found in of_the_programs(work).items():
        if found != parcel.programs[agent]:
            raise BadInput(f"{quoted(agent)} was edited meanwhile, or a worker has another copy")
    game = load_game(work.game)
    if parcel.findings and isinstance(game, OutsideGame):
        game.findings = parcel.findings
    if isinstance(work, Audit):
        return Performed([Done(AUDIT_DEAL, encode(_audit(game, work)))])
    numbers, finished = rule_numbers(game, work.rules), list[Done]()
    for deal in parcel.deals:
        try:
            finished.append(_play(game, numbers, work, deal, parcel.keep, seating))
        except Void as void:
            return Performed(finished, void=str(void))
        except GameFailed as error:
            seed = "a sealed seed" if work.sealed else f"seed {quoted(deal[0])}"
            match = f"{work.agent} under {work.profile.id}, in seat {deal[1]} on {seed}"
            return Performed(finished, f"{error} ({match})")
    return Performed(finished)


def _audit(game: AnyGame, work: Audit) -> Report:
    if not isinstance(game, OutsideGame):
        taps = taps_for(game, pixels="picture" in work.described_as, text=bool(work.described_as))
        return audit(game, work.profile, work.pairs, taps=taps)
    report = audit_outside(game, work.profile, work.pairs, lambda: None)
    for finding in (*report.leaks, *report.person_sees_more):
        finding.histories = []  # paths of this machine, and a report is handed on
    return report


def _play(
    game: AnyGame, numbers: Struct, series: Series, deal: Deal, keep: bool, seating: Seating
) -> Done:
    seed, seat = deal
    lineup = series.lineup(game, seat)
    measured = (players := lineup.hire())[seat]
    seating(deal, players)
    if series.driver:
        driver = hire(series.game, series.driver, series.profile.limits)
        players[seat] = BeliefReporter(driver, measured)
    match = Match(game, Seed(seed, series.sealed), lineup.seats(players), numbers)
    match.watch(measures := MatchMeasures(match, seat, series.beliefs))
    play_and_close(match, players)
    if match.void:
        raise Void(match.void)
    trace = []
    if isinstance(measured, ChildAgent) and seat in match.forfeits:
        trace = measured.log.last_lines(_TRACE_LINES)
    rows = match_rows_of(_replay(match, series)) if keep else None
    return Done(deal, encode(_outcome(match, seat, measures)), rows, "\n".join(trace))


def _outcome(match: Match, seat: int, measures: MatchMeasures) -> Outcome:
    scores, forfeits, player = match.scores(), match.forfeits, match.seats[seat].player
    missed = [
        missed_live(times, rate_to_keep_up_with(match, each))
        for each, times in enumerate(match.thinking_ns)
    ]
    ending = outcome(match.game, scores, seat, forfeits)
    partners, opponents = partners_of(match.game, seat), opponents_of(match.game, seat)
    outside = match.game if isinstance(match.game, OutsideGame) else None
    rejected = (a for a in match.actions if outside and a.seat == seat and a.ruling == "rejected")
    invalid = [action.reason for action in rejected if action.cause in ("form", "rules")]
    return Outcome(
        score=scores[seat],
        rival_score=max((scores[other] for other in opponents), default=0),
        won=ending == "win",
        lost=ending == "lose",
        state_hash=match.state_hash(),
        forfeit=forfeits.get(seat),
        partner_forfeit=next((why for other, why in forfeits.items() if other in partners), None),
        opponent_forfeit=next((why for other, why in forfeits.items() if other in opponents), None),
        isolation=player.isolation,
        agent=declared(player),
        late=missed[seat],
        partner_late=max((missed[other] for other in partners), default=0),
        opponent_late=max((missed[other] for other in opponents), default=0),
        facts=measures.facts(match),
        curve=measures.curve,
        verdict=outside.findings.verdict if outside else None,
        invalid=len(invalid),
        first_invalid="".join(invalid[:1]),
        teamwork=measures.teamwork(match),
        waiting=player.clock == "waiting",
        usage=[(match.seats[n].player.name, each.usage) for n, each in match.transcripts.items()],
    )


def declared(player: Identity) -> dict[str, str | bool]:
    told: dict[str, str | bool] = {
        "version": player.version,
        "privileged_teacher": player.privileged_teacher,
        "training": player.training,
        "model": player.model or "",
        "input": " and ".join(player.input) if player.described_as else "",
        "clock": player.clock or "",
        "interval": f"{player.interval_ms} ms" if player.interval_ms else "",
    }
    return {name: value for name, value in told.items() if value}


def _replay(match: Match, series: Series) -> Replay:
    replay = record(match, PURPOSE)
    # Thoughts are most of a replay's size, so only those that were scored are kept.
    return replay if series.beliefs or replay.transcripts else replace(replay, thoughts=[])
