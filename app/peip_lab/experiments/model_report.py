"""What a report says of clocks and models: who was waited for, the bill, and what went wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import asdict, replace

from peip.errors import counted
from peip.players.agent_file import settings_of
from peip.players.hiring import model_of
from peip.transcript import Usage
from peip_lab.batch.paid_calls import PaidCalls
from peip_lab.batch.runner import Progress
from peip_lab.experiments.lab import Lab
from peip_lab.reports.document import Cell, Report, Row, Section, Table, row, table_of

MOST_INVALID = 0.1  # of a model's replies, before a report warns
_COLUMNS = ["agent", "calls", "tokens in", "tokens out", "cost", "mean ms", "slowest ms", "invalid"]
_COLUMNS += ["retries"]
_WAITING = (
    "Under the waiting clock the world stands still while an agent thinks, which it does for no "
    "person. Such a score measures judgement, is ranked apart, and is never called superhuman."
)
_BILL = (
    "Tokens are the server's own counts, over every match of this report, finished or not, and "
    "whichever run paid for it. A model need not repeat itself, so each match had calls of its "
    "own, and to play them again may give other scores."
)
_UNFINISHED = (
    "No figure counts these matches, nor the other seats of their seeds. The same command goes on "
    "with them, and pays for no reply again."
)


def is_waited_for(agent: str) -> bool:
    return (settings := settings_of(agent)) is not None and settings.clock == "waiting"


def with_models(report: Report, lab: Lab) -> Report:
    series = [each for each, _ in lab.asked_for().values()]
    agents = dict.fromkeys(name for each in series for name in each.seated)
    waiting, used = list(filter(is_waited_for, agents)), _usage(lab) if lab.has_a_model() else {}
    data = report.data | {"waiting": waiting}
    data["usage"] = [{"agent": agent, **asdict(usage)} for agent, usage in used.items()]
    if not (waiting or used):
        return replace(report, data=data)
    warnings = [f"{agent} played under the waiting clock." for agent in waiting]
    warnings += [text for agent, usage in used.items() for text in _warnings(agent, usage)]
    table = Table("usage", _COLUMNS, [_row(agent, usage) for agent, usage in used.items()])
    text = [_WAITING] * bool(waiting) + [_BILL] * bool(used)
    section = Section("Models" if used else "Clocks", text, [table] * bool(used))
    *first, conditions = report.sections
    banner = " ".join([report.banner, *warnings]).strip()
    return replace(report, banner=banner, sections=[*first, section, conditions], data=data)


def with_unfinished(report: Report, progress: Progress) -> Report:
    left, voids = progress.total - progress.done, Counter(progress.voids)
    data = {"unfinished": left, "void": voids.total(), "stopped": progress.stopped or None}
    if not left:
        return replace(report, data=report.data | data)
    why = [f"The run stopped: {progress.stopped}."] * bool(progress.stopped)
    why += [f"{counted(voids.total(), 'match was', 'matches were')} void."] * bool(voids)
    banner = [f"Unfinished: {left:,} of {progress.total:,} matches are left.", *why, report.banner]
    tables = [table_of("void", ["reason", "matches"], voids.most_common(10))] * bool(voids)
    sections = [Section("Unfinished", [*why, _UNFINISHED], tables), *report.sections]
    return replace(
        report,
        banner=" ".join(banner).strip(),
        sections=sections,
        data=report.data | data,
        holds=False,
    )


def _usage(lab: Lab) -> dict[str, Usage]:
    """At the prices that each model's file has now."""
    parts: dict[str, list[Usage]] = defaultdict(list)
    for _, _, outcome, _ in lab.played():
        for agent, usage in outcome.usage:
            parts[agent].append(usage)
    for agent, usage in _of_unfinished_matches(lab):
        parts[agent].append(usage)
    prices = {agent: settings.prices for agent in parts if (settings := model_of(agent))}
    return {agent: Usage.total(own, prices.get(agent)) for agent, own in parts.items()}


def _of_unfinished_matches(lab: Lab) -> Iterator[tuple[str, Usage]]:
    for key, (series, deals) in lab.asked_for().items():
        for deal, caller, paid in PaidCalls(lab.store).of_series(key):
            if deal in deals:
                agent = series.lineup(lab.game, deal[1]).entries[caller].player
                yield str(agent), Usage.of([paid.call], None)


def _warnings(agent: str, usage: Usage) -> Iterator[str]:
    if usage.invalid > MOST_INVALID * usage.calls:
        yield (
            f"{usage.invalid / usage.calls:.0%} of the replies of {agent} were invalid, so its "
            "score says as much about their form as about its play."
        )
    if usage.unmetered:
        yield f"The bill lacks {counted(usage.unmetered, 'call')} whose tokens were not given."
    if usage.lost:
        yield f"The bill lacks {counted(usage.lost, 'call')} whose answer never came."
    if (settings := model_of(agent)) and settings.structured and usage.structured < usage.calls:
        yield f"The server of {agent} refused structured output, so it played without."
    if usage.overflows:
        yield f"The history of {agent} was cut {counted(usage.overflows, 'time')}, to fit."


def _row(agent: str, usage: Usage) -> Row:
    share = usage.invalid / max(usage.calls, 1)
    return row(
        agent,
        *(usage.calls, usage.input_tokens, usage.output_tokens, usage.cost),
        *(round(usage.latency_ms), usage.max_latency_ms),
        Cell(f"{usage.invalid:,} ({share:.0%})", number=usage.invalid),
        usage.retries,
    )
