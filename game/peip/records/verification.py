"""Play a replay's actions through the rules again, and hold the record to what comes out."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from peip.agent import Limits
from peip.chance import Seed, could_be_sealed
from peip.errors import BadInput
from peip.game import AnyGame
from peip.records.recording import rules_hash, seat_figures
from peip.records.replay import Replay
from peip.referee.match import Match
from peip.referee.player import Answer, Identity, Seat
from peip.referee.seating import rule_numbers
from peip.referee.verdict import ActionRecord

_RECORDING = Identity(name="replay", version="1", kind="agent", isolation="in-process")


class Verification(Struct, frozen=True):
    ok: bool
    state_hash: str
    ticks: int
    mismatch: str | None  # the first


def check_playable(replay: Replay, game: AnyGame) -> None:
    result = replay.result
    if result.rules_version != game.version:
        newer = "; upgrade PEIP Arena" if result.rules_version > game.version else ""
        raise BadInput(
            f"played under version {result.rules_version} of the rules of {game.name}, and "
            f"version {game.version} is installed{newer}"
        )
    by_seat = result.seats, replay.profiles, replay.missed, replay.thoughts or replay.missed
    if any(len(each) != game.seats for each in by_seat) or any(
        not 0 <= action.seat < game.seats for action in replay.actions
    ):
        raise BadInput(f"damaged: it names a seat that {game.name} does not have")


def verify(replay: Replay, game: AnyGame) -> Verification:
    check_playable(replay, game)
    result = replay.result
    # Delay and aim noise are already in the recorded actions, so the seats need no limits.
    seats = [Seat(_RECORDING, replace(profile, limits=Limits())) for profile in replay.profiles]
    match = Match(game, Seed.of(result.seed), seats, rule_numbers(game, replay.numbers))
    play_again(match, replay)
    checks = _divergences, _misstated_figures, _broken_limits
    mismatch = next(chain(*(check(match, replay) for check in checks)), None)
    return Verification(mismatch is None, match.state_hash(), match.tick, mismatch)


def play_again(match: Match, replay: Replay) -> None:
    landing: defaultdict[int | None, list[ActionRecord]] = defaultdict(list)
    for action in replay.actions:
        if action.ruling == "passed":
            landing[action.effect].append(action)
    while not match.over and match.tick < replay.result.ticks:
        for action in landing.pop(match.tick + 1, ()):
            match.submit(action.seat, Answer(match.observe(action.seat).tick, action.action))
        if not match.over:
            match.step()


def _divergences(match: Match, replay: Replay) -> Iterator[str]:
    result = replay.result
    if result.rules_hash != rules_hash(match.game, replay.numbers):
        yield "the rule numbers are not those that the result names"
    for (tick, state), recorded in zip(match.checkpoints, replay.checkpoints, strict=False):
        if (tick, state) != recorded:
            yield f"the state differs from the record by tick {tick}"
    for action in match.actions:
        if action.ruling != "passed":
            yield f"an action at tick {action.received} is illegal: {action.reason}"
    if match.tick != result.ticks or (result.complete and not match.over):
        yield f"the match does not end at tick {result.ticks}"
    if match.state_hash() != result.state_hash or match.checkpoints != replay.checkpoints:
        yield f"the state differs from the record by tick {match.tick}"


def _misstated_figures(match: Match, replay: Replay) -> Iterator[str]:
    for index, (seat, profile) in enumerate(zip(replay.result.seats, replay.profiles, strict=True)):
        actions = [action for action in replay.actions if action.seat == index]
        figures = {"score": match.scores()[index], **seat_figures(match.game, profile, actions)}
        for name, figure in figures.items():
            if getattr(seat, name) != figure:
                yield f"seat {index}'s {name} does not follow from the record"
    if replay.result.seed_kind == "sealed" and not could_be_sealed(replay.result.seed):
        yield "the seed is called sealed, but is not one that is ever drawn"


def _broken_limits(match: Match, replay: Replay) -> Iterator[str]:
    for action in replay.actions:
        if (action.effect is None) != (action.ruling == "rejected") or not (
            action.observed <= action.received < (action.effect or action.received + 1)
        ):
            yield f"an action at tick {action.received} has impossible times"
    for index, (seat, profile) in enumerate(zip(replay.result.seats, replay.profiles, strict=True)):
        if {name: use.value for name, use in seat.limits.items()} != profile.set_limits:
            yield f"seat {index}'s limits are not those of its profile"
        if (seat.status == "forfeit") != bool(seat.reason):
            yield f"seat {index}'s status does not fit its reason"
        floor, cap = profile.limits.reaction_limit, profile.limits.apm_limit
        if floor and seat.min_reaction_ms is not None and seat.min_reaction_ms < round(floor, 1):
            yield f"seat {index} reacts sooner than its profile allows"
        if cap and (seat.peak_apm or 0) > cap:
            yield f"seat {index} acts more often than its profile allows"
