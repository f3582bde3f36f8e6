"""One board for each comparable key, mode and clock. Privilege is part of the key."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from math import isclose, sqrt

from msgspec import Struct
from msgspec.structs import asdict

from peip.agent import Limits
from peip.errors import BadInput
from peip.outside.names import is_outside
from peip.players.hiring import hire
from peip.profiles.loading import built_in_profiles, load_profile
from peip.records.recording import rules_hash
from peip.registry import agent_names, load_game, working_games
from peip.teams import partners_of
from peip_lab.experiments.derived_profiles import is_derived
from peip_lab.experiments.experiment import game_in_teams
from peip_lab.outside.known import with_audits
from peip_lab.outside.naming import is_short_for
from peip_lab.outside.origins import Origin, as_data, in_words, verdict_of
from peip_lab.reports.document import Report, Row, Section, Table, row
from peip_lab.stats.estimates import Estimate, t_interval
from peip_lab.storage.comparable import Other, as_reference, reference_company
from peip_lab.storage.standings import Board, Entrant
from peip_lab.storage.store import Store
from peip_lab.storage.totals import totals

_MODES = {"human-like": "Human-Like", "open-cognition": "Open-Cognition"}
_COLUMNS = ["agent", "version", "Y", "seeds", "matches", "forfeits", "profile", "seed kind"]
_COLUMNS += ["isolation", "training saw"]


class Place(Struct, frozen=True):
    entrant: Entrant
    y: Estimate
    matches: int
    forfeits: int
    latest: str  # the id of a match


def boards(
    store: Store, game: str | None = None, every: bool = False, partner: str | None = None
) -> dict[Board, list[Place]]:
    """Unless `every`, only the standard rules, the reference agents and no derived profile.

    With `partner`, only the boards beside a player of that name, who need not be the reference.
    """
    found: dict[Board, list[Place]] = defaultdict(list)
    for own in totals(store):
        n = own.seeds
        alike = isclose(own.squares, own.total**2 / n, rel_tol=1e-13)  # but for rounding
        spread = 0 if alike else max(0, own.squares - own.total**2 / n) / max(n - 1, 1)
        y = t_interval(own.total / n, sqrt(spread / n), n)
        if every or not is_derived(own.entrant.profile.id):
            found[own.board].append(Place(own.entrant, y, own.matches, own.forfeits, own.latest))
    of_game = (board for board in found if game is None or is_short_for(game, board.game))
    beside = (b for b in of_game if not partner or any(each[0] == partner for each in b.partners))
    chosen = [board for board in beside if every or _is_standard(board, any_partner=bool(partner))]
    chosen.sort(
        key=lambda b: (
            b.game,
            b.waiting,
            b.privilege_types,
            b.temporal_mode != "strict",
            b.mode,
            b.key,
        )
    )
    return {b: sorted(found[b], key=lambda place: rank(place.y, place.forfeits)) for b in chosen}


def check_partner(store: Store, game: str | None, partner: str) -> None:
    """A stored name need not be an agent that could play now: it may be a person's."""
    if game and (is_outside(game) or not partners_of(load_game(game), 0)):
        raise BadInput(f"{game} is not played in teams, so there is no partner")
    installed = not game and any(partner in agent_names(g.name) for g in working_games() if g.teams)
    if not installed and not boards(store, game, every=True, partner=partner):
        hire(game or game_in_teams(), partner, Limits())


def rank(y: Estimate, forfeits: int) -> tuple[bool, float]:
    """A forfeit stops the clock at whatever the score was, so it must not gain a place."""
    return forfeits > 0, -(y.value or 0)


def leaderboard(
    store: Store, game: str | None = None, every: bool = False, partner: str | None = None
) -> Report:
    found = boards(store, game, every, partner)
    known, sections, data = _origins_by_rules(store, found), [], []
    for number, (board, places) in enumerate(found.items(), start=1):
        versions = {place.entrant.library_version for place in places}
        origins = with_audits(
            [o for o in known[board.rules_hash] if o.library_version in versions], board.rules_hash
        )
        columns = [*_COLUMNS, "library", "verdict"] if origins else _COLUMNS
        table = Table(f"board-{number}", columns, [_row(place, origins) for place in places])
        sections.append(Section(_title(board), list(in_words(origins)), [table]))
        rows = [_data(place, origins) for place in places]
        data.append(asdict(board) | as_data(origins) | {"rows": rows})
    return Report(title="Leaderboards", sections=sections, data={"boards": data})


def _origins_by_rules(store: Store, shown: Iterable[Board]) -> dict[str, list[Origin]]:
    """A leak that any match under those rules found is one for them all."""
    known = defaultdict(list)
    if any(is_outside(board.game) for board in shown):  # or there is no need to read every result
        for rules, verdict, stamp in store.sources():
            known[rules].append(Origin.of(verdict, stamp))
    return known


def _own(place: Place, origins: Sequence[Origin]) -> list[Origin]:
    return [each for each in origins if each.library_version == place.entrant.library_version]


def _data(place: Place, origins: Sequence[Origin]) -> dict[str, object]:
    figures = {"y": place.y, "matches": place.matches, "forfeits": place.forfeits}
    return asdict(place.entrant) | figures | {"verdict": verdict_of(_own(place, origins))}


def _is_standard(board: Board, any_partner: bool) -> bool:
    if is_outside(board.game):  # only the game could tell its usual settings, and it is not started
        usual = as_reference(board.game, "random")
        return not board.perturbed and all(each == usual for each in board.opponents)
    game = next((game for game in working_games() if game.name == board.game), None)
    if board.perturbed or game is None:
        return False
    opponents, partners = reference_company(game)
    return (
        board.rules_hash == rules_hash(game, game.numbers_type())
        and board.observation_rate == game.observation_rate
        and len(set(board.opponents)) < 2
        and (not game.reference_agent or board.opponents == opponents)
        and (not game.reference_agent or any_partner or board.partners == partners)
    )


def _title(board: Board) -> str:
    types = "+".join(map(str, board.privilege_types))
    parts = [board.game, _MODES[board.mode], f"privileged, Type {types}" if types else "fair"]
    for side, others in (("beside", board.partners), ("against", board.opponents)):
        if others:
            parts.append(f"{side} {_named(others)}")
    if board.observation_rate:
        parts.append(f"{board.observation_rate:g} Hz {board.temporal_mode}")
    if board.waiting:
        parts.append("waiting clock")
    for perturbation, seats in Counter(board.perturbed).items():
        parts.append(f"{perturbation} on {seats} seats" if seats > 1 else perturbation)
    return ", ".join([*parts, f"rules {board.rules_hash[:6]}"])


def _named(others: Iterable[Other]) -> str:
    by_profile = defaultdict(list)
    for name, version, profile in dict.fromkeys(others):
        by_profile[_profile_names().get(profile, profile[:6])].append(f"{name} {version}")
    return " and ".join(f"{' and '.join(names)} ({each})" for each, names in by_profile.items())


@cache
def _profile_names() -> dict[str, str]:
    return {load_profile(name).hash: name for name in built_in_profiles()}


def _row(place: Place, origins: Sequence[Origin]) -> Row:
    who = place.entrant
    saw = who.training or "not stated"
    if who.privileged_teacher:
        saw = f"privileged teacher: {saw}"
    counts = place.y.n, place.matches, place.forfeits
    terms = f"{who.profile.id} v{who.profile.version}", who.seed_kind, who.isolation, saw
    source = [text for each in _own(place, origins)[:1] for text in (each.release, each.verdict)]
    marks = [form for form in who.input if form != "observation"]
    marks += ["running clock"] * (who.clock == "running")
    name = f"{who.player} ({', '.join(marks)})" if marks else who.player
    cells = name, who.player_version, place.y, *counts, *terms, *source
    return row(*cells, match=place.latest)
