"""`peip match`: one headless match between agents."""

from collections import Counter
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import BadInput, printable
from peip_app.cli.common import (
    Json,
    RuleChanges,
    RuleShift,
    SeedText,
    print_json,
    print_table,
    rule_changes,
    tell,
)

if TYPE_CHECKING:
    from peip.records.replay import Replay
    from peip.records.result import Result
    from peip.referee.player import Player


_REFUSALS_SHOWN = 6
Isolation = Enum("Isolation", {level: level for level in ("in-process", "process", "confined")})  # type: ignore[misc]


def match(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    agents: Annotated[list[str], typer.Argument(metavar="AGENT...")],
    profile: Annotated[
        list[str] | None,
        typer.Option(
            "--profile",
            metavar="PROFILE",
            help="One for all seats, or one for each.  [default: open-cognition]",
        ),
    ] = None,
    seed: SeedText = None,
    rule: RuleChanges = None,
    rule_shift: RuleShift = False,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the replay here.")
    ] = None,
    logs: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each child's log to DIR/seat-N.log.")
    ] = None,
    isolation: Annotated[
        Isolation | None,
        typer.Option(
            help="For all seats.  [default: confined for outside agents, where it can be]"
        ),
    ] = None,
    json: Json = False,
) -> None:
    """Play one headless match between agents, and store it."""
    from peip.chance import Seed
    from peip.players.hiring import hire
    from peip.profiles.loading import load_profile
    from peip.records.replay import check_replay_target, write_replay
    from peip.referee.seating import rule_numbers
    from peip.registry import load_game
    from peip.textfile import make_folder
    from peip_lab.headless import play_headless
    from peip_lab.storage.store import Store

    chosen = load_game(game)
    profiles = [load_profile(name) for name in profile or ["open-cognition"]]
    if len(profiles) == 1:
        profiles *= len(agents)
    if len(profiles) != len(agents):
        raise BadInput(f"{len(profiles)} profiles for {len(agents)} agents; give one, or one each")
    if record:
        check_replay_target(record)
    numbers = rule_numbers(chosen, rule_changes(rule, rule_shift))
    level = isolation.value if isolation else None
    players = [hire(game, a, p.limits, level) for a, p in zip(agents, profiles, strict=True)]
    if logs:
        make_folder(logs)
    store = Store()

    replay = play_headless(chosen, players, profiles, Seed.of(seed), numbers)
    try:
        if warning := store.keep(replay):
            tell(warning)
    finally:  # if the store has failed, the file is all the more needed
        if record:
            write_replay(replay, record)
    _pass_on_logs(players, replay.result, logs)
    if json:
        print_json(replay.result)
    else:
        _print_result(replay.result)
        _print_refusals(replay)


def _pass_on_logs(players: "list[Player]", result: "Result", folder: Path | None) -> None:
    from peip.players.child import ChildAgent
    from peip.textfile import write_file
    from peip_app.descriptions import last_words

    for index, (player, seat) in enumerate(zip(players, result.seats, strict=True)):
        log = player.log if isinstance(player, ChildAgent) else None
        if seat.forfeited:
            tell(last_words(f"{seat.player} forfeited: {seat.reason}", log))
        elif isinstance(player, ChildAgent) and player.late_trouble:
            tell(last_words(f"After the match, {seat.player} {player.late_trouble}", log))
        if log and folder:
            write_file(folder / f"seat-{index}.log", bytes(log))


def _print_result(result: "Result") -> None:
    from peip_app.descriptions import privilege

    print(f"{result.game}, {result.seed_kind} seed {result.seed}, {result.ticks} ticks")
    print_table(
        (
            "seat",
            "player",
            "score",
            "profile",
            "privilege",
            "isolation",
            "actions",
            "peak APM",
            "reaction",
            "",
        ),
        (
            (
                index,
                seat.player,
                f"{seat.score:+g}",
                seat.profile.id,
                privilege(seat.privilege_types)
                + " (fair)" * (not seat.privilege_types)
                + ", native rate" * (seat.temporal_mode == "native"),
                seat.isolation,
                f"{seat.actions.accepted} (+{seat.actions.rejected} rejected)",
                seat.peak_apm,
                seat.min_reaction_ms and f"≥ {seat.min_reaction_ms:.0f} ms",
                "forfeit" if seat.forfeited else "",
            )
            for index, seat in enumerate(result.seats)
        ),
    )
    print(f"match {result.id[:8]}, state hash {result.state_hash}")


def _print_refusals(replay: "Replay") -> None:
    refusals = Counter(
        (action.seat, action.ruling, action.reason) for action in replay.actions if action.reason
    )
    shown = refusals.most_common(_REFUSALS_SHOWN)
    for (seat, ruling, reason), count in sorted(shown):
        print(f"seat {seat}: {count} {ruling}: {printable(reason, 200)}")
    if others := refusals.total() - sum(count for _, count in shown):
        print(f"and {others} more, for other reasons; the replay has them all")
