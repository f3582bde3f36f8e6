"""What every report ends with: its conditions, its forfeits, and the figures of each match."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from importlib import metadata
from typing import Any

from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import counted
from peip.records.playback import identity_in
from peip.records.recording import rules_hash
from peip.records.result import SeatResult
from peip.referee.filters import Filter
from peip.referee.seating import rule_numbers
from peip.teams import opponents_of
from peip_lab.batch.fingerprint import of_the_arena
from peip_lab.batch.perform import declared
from peip_lab.batch.series import Outcome, Series
from peip_lab.experiments.lab import Lab
from peip_lab.outside.naming import settings_of
from peip_lab.outside.origins import as_data, in_words, with_leak_warning
from peip_lab.outside.setup import task_in_words
from peip_lab.reports.document import Report, Section, Table, row, table_of

_REASONS_SHOWN = 10
_USAGE = "calls", "input_tokens", "output_tokens", "invalid"  # of all the models in a match
_COLUMNS = (
    *("agent", "profile", "profile_hash", "opponent", "opponent_profile", "rules", "perturbation"),
    *("driver", "seed", "seat", "score", "won", "lost", "forfeit", "opponent_forfeit", "isolation"),
    *("state_hash", "match"),
)
_OF_TEAMS = "partner", "partner_profile", "partner_perturbation", "partner_forfeit"


def with_provenance(report: Report, lab: Lab) -> Report:
    forfeits: Counter[str] = Counter()
    agents, matches, versions = {}, 0, defaultdict[str, dict[str, None]](dict)
    for series, (_, seat), outcome, match in lab.played():
        matches += 1
        versions[series.agent][str(outcome.agent.get("version", ""))] = None
        # A model's caps and prices are in its version, and may change while a run goes on.
        several = {"version": ", ".join(own)} if len(own := versions[series.agent]) > 1 else {}
        agents[series.agent] = outcome.agent | several
        # A tournament's last entrant is only ever the opponent.
        if match and series.opponent in lab.experiment.agents and series.opponent not in agents:
            rival = lab.store.replay(match).result.seats[opponents_of(lab.game, seat)[0]]
            agents[series.opponent] = _declared(rival)
        if outcome.forfeit:
            forfeits[f"{series.agent} {outcome.forfeit}"] += 1
        if outcome.partner_forfeit:
            forfeits[f"{series.partner}, the partner, {outcome.partner_forfeit}"] += 1
        if outcome.opponent_forfeit:
            forfeits[f"{series.opponent} {outcome.opponent_forfeit}"] += 1
    facts = _conditions(lab) | {"matches": matches, "forfeits": forfeits.total()}
    facts["confound"] = confound = lab.experiment.confound
    facts["agents"] = {name: agents[name] for name in lab.experiment.agents if name in agents}
    method = [_METHOD.format("team's side" if lab.game.teams else "seat")]
    method += [_ONLY_A_GUIDE] * lab.experiment.quick
    origins = lab.origins()
    method += [*in_words(origins), *task_in_words(lab.game)]
    sections = [*report.sections, Section("Conditions", method, [_table(facts)])]
    banner = with_leak_warning(f"Confounded: {confound}." if confound else report.banner, origins)
    if forfeits:
        table = table_of("forfeits", ["reason", "matches"], forfeits.most_common(_REASONS_SHOWN))
        count = counted(forfeits.total(), "match", "matches")
        # As a banner it stands on each figure too, which may be printed on its own.
        banner = f"{banner} {count} of {matches:,} ended in a forfeit.".strip()
        text = (
            "Each counts as a loss for whoever forfeited, with the score as it stood, which can "
            "flatter it."
        ) + " It is a loss for their partner too." * bool(lab.game.teams)
        sections.insert(0, Section("Forfeits", [text], [table]))
    if rejected := _rejections(lab):
        banner = f"{banner} {counted(rejected.total(), 'action')} could not be played.".strip()
        table = table_of(
            "rejected", ["first reason in a match", "actions"], rejected.most_common(_REASONS_SHOWN)
        )
        sections.insert(0, Section("Rejected actions", [_REJECTED], [table]))
    data = report.data | {"conditions": facts} | as_data(origins)
    return replace(report, banner=banner, sections=sections, data=data)


def _rejections(lab: Lab) -> Counter[str]:
    found: Counter[str] = Counter()
    for series, _, outcome, _ in lab.played():
        if outcome.invalid:
            found[f"{series.agent}: {outcome.first_invalid}"] += outcome.invalid
    return found


def _declared(seat: SeatResult) -> dict[str, str | bool]:
    taught = {"privileged_teacher": seat.privileged_teacher, "training": seat.training}
    return declared(replace(identity_in(seat), **taught))


def match_rows(lab: Lab) -> Iterator[Sequence[object]]:
    """Tidy, with a column for each fact."""
    facts = sorted({fact for _, _, outcome, _ in lab.played() for fact in outcome.facts})
    origins = lab.origins()
    paid = lab.has_a_model() and any(outcome.usage for _, _, outcome, _ in lab.played())
    billed = _USAGE if paid else ()
    yield (
        *_COLUMNS,
        *(_OF_TEAMS if lab.game.teams else ()),
        *facts,
        *("verdict" for _ in origins),
        *billed,
    )
    own, aliases = set(lab.experiment.seeds.each), dict[str, str]()
    for s, (seed, seat), o, match in lab.played():
        if s.sealed and seed.partition("/")[0] not in own:  # people may yet have to play it
            seed = aliases.setdefault(seed, f"study-{len(aliases) + 1}")
        yield (
            *(s.agent, s.profile.id, s.profile.hash, s.opponent),
            s.opponent_profile and s.opponent_profile.id,
            " ".join(f"{name}={value}" for name, value in sorted(s.rules.items())),
            _as_text(s.perturbation),
            *(s.driver, seed, seat, o.score),
            *((int(o.won), int(o.lost)) if lab.winnable else (None, None)),
            *(o.forfeit, o.opponent_forfeit),
            *(o.isolation, o.state_hash, match),
            *(_of_partner(s, o) if lab.game.teams else ()),
            *map(o.facts.get, facts),
            *(each.verdict for each in origins),
            *(sum(getattr(usage, name) for _, usage in o.usage) for name in billed),
        )


def _of_partner(series: Series, outcome: Outcome) -> tuple[str | None, ...]:
    profile = series.partner_profile.id if series.partner_profile else None
    return series.partner, profile, _as_text(series.partner_perturbation), outcome.partner_forfeit


def _as_text(perturbation: tuple[str, float] | None) -> str | None:
    return str(Filter(*perturbation)) if perturbation else None


_ONLY_A_GUIDE = "This is a quick run: with so few seeds, even a narrow interval is only a guide."
_REJECTED = (
    "These were outside the game's action space or its mask, and never reached the game. So the "
    "scores may be below those that the same agent makes in the game's own library."
)
_METHOD = (
    "Each seed is played from every {}, and counts as one unit. Figures in brackets are 95% "
    "intervals, and differences are paired by seed."
)


def _conditions(lab: Lab) -> dict[str, Any]:
    experiment, game = lab.experiment, lab.game
    profiles = list(experiment.profiles)
    opposed = experiment.opponent and experiment.kind != "tournament"
    if opposed:
        profiles.append(experiment.opponent_profile)
    beside = {}
    if theirs := experiment.partner_profile:
        profiles.append(theirs)
        beside = {"partner": experiment.partner, "partner_profile": theirs.id}
    return {
        "game": game.name,
        **({"settings": settings} if (settings := settings_of(experiment.game)) else {}),
        "rules_version": game.version,
        "rules_hash": rules_hash(game, rule_numbers(game, experiment.rules)),
        "rules": experiment.rules,
        "opponent": experiment.opponent if experiment.kind != "tournament" else None,
        "opponent_profile": experiment.opponent_profile.id if opposed else None,
        **beside,
        "profiles": {p.id: {"version": p.version, "hash": p.hash} for p in profiles},
        "seeds": experiment.seeds.text,
        "seed_kind": "sealed" if experiment.seeds.sealed else "open",
        "release": metadata.version("peip-arena"),
        "code_hash": of_the_arena(experiment.game),
    }


def _table(facts: dict[str, Any]) -> Table:
    def plain(value: object) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{key} {plain(each)}" for key, each in value.items() if each)
        return str(value)

    rows = []
    for name, value in facts.items():
        if name in ("profiles", "agents"):
            rows += [row(name[:-1], f"{key}: {plain(each)}") for key, each in value.items()]
        elif name == "settings":
            rows += [row("setting", f"{k}: {encode(v).decode()}") for k, v in value.items()]
        elif value or value == 0:
            rows.append(row(name.replace("_", " "), plain(value)))
    return Table("conditions", ["", "was"], rows)
