"""`peip match`: one headless match between agents."""

from collections import Counter
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import printable
from peip_app.cli import parity
from peip_app.cli.common import (
    CHECK_FAILED,
    Game,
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
    from peip.records.result import Result, SeatResult


_REFUSALS_SHOWN = 6
_ISOLATION_HELP = "For all seats.  [default: confined for outside agents, where it can be]"
Isolation = Enum("Isolation", {level: level for level in ("in-process", "process", "confined")})  # type: ignore[misc]


def match(
    game: Game,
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
    isolation: Annotated[Isolation | None, typer.Option(help=_ISOLATION_HELP)] = None,
    json: Json = False,
) -> None:
    """Play one headless match between agents, and store it."""
    import peip
    from peip_lab.storage.store import Store

    store, replays = Store(), list["Replay"]()

    def keep(replay: "Replay") -> None:
        replays.append(replay)
        if warning := store.keep(replay):
            tell(warning)

    result = peip.run_match(
        game,
        agents,
        profile or "open-cognition",
        seed,
        rules=rule_changes(rule, game if rule_shift else None),
        record=record,
        logs=logs,
        isolation=isolation.value if isolation else None,
        _keep=keep,
    )
    if json:
        print_json(result)
    else:
        _print_result(result)
        _print_refusals(*replays)
        parity.print_source(result, game)
    if result.void:
        raise typer.Exit(CHECK_FAILED)


def _print_result(result: "Result") -> None:
    print(f"{result.game}, {result.seed_kind} seed {result.seed}, {result.ticks} ticks")
    rows = [_row(index, seat) for index, seat in enumerate(result.seats)]
    teamed = len({seat.team for seat in result.seats}) < len(result.seats)
    headings = [heading for heading in rows[0] if teamed or heading != "team"]
    print_table(headings, [[row[heading] for heading in headings] for row in rows])
    for index, seat in enumerate(result.seats):
        if teamed and seat.forfeited:
            print(f"seat {index} forfeited, so team {seat.team} loses, whatever the score")
        if seat.too_slow and (thinking := seat.thinking):
            print(
                f"seat {index} would miss {thinking.missed:.0%} of its observations live, and "
                "react later. Headless play waited for it, so this score need not hold"
            )
        if usage := seat.usage:
            print(f"seat {index}: {usage.in_words()}")
    print(f"match {result.id[:8]}, state hash {result.state_hash}")


def _row(index: int, seat: "SeatResult") -> dict[str, object]:
    from peip_app.descriptions import privilege

    terms = privilege(seat.privilege_types) + ("" if seat.privilege_types else " (fair)")
    notes = {
        seat.status: seat.status != "finished",
        "would not keep up live": seat.too_slow,
        **dict.fromkeys(seat.marks, True),
    }
    return {
        "seat": index,
        "team": seat.team,
        "player": seat.player,
        "score": f"{seat.score:+g}",
        "profile": seat.profile.id,
        "privilege": f"{terms}, native rate" if seat.temporal_mode == "native" else terms,
        "isolation": seat.isolation,
        "actions": f"{seat.actions.accepted} (+{seat.actions.rejected} rejected)",
        "peak APM": seat.peak_apm,
        "reaction": _reaction(seat),
        "": "; ".join(note for note, applies in notes.items() if applies),
    }


def _reaction(seat: "SeatResult") -> str | None:
    # The game's clock stood still meanwhile.
    if (seat.too_slow or seat.clock == "waiting") and seat.thinking:
        return f"thinks up to {seat.thinking.max_ms:,.0f} ms"
    return f"≥ {seat.min_reaction_ms:.0f} ms" if seat.min_reaction_ms else None


def _print_refusals(replay: "Replay") -> None:
    refusals = Counter(
        (action.seat, action.ruling, action.reason) for action in replay.actions if action.reason
    )
    shown = refusals.most_common(_REFUSALS_SHOWN)
    for (seat, ruling, reason), count in sorted(shown):
        print(f"seat {seat}: {count} {ruling}: {printable(reason, 200)}")
    if others := refusals.total() - sum(count for _, count in shown):
        print(f"and {others} more, for other reasons; the replay has them all")
