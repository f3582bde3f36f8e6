"""A conformance kit: check a game or an agent against the contracts, by AssertionError."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
import yaml

from peip.agent import Agent
from peip.api import run_audit
from peip.audit.real_play import Prober, play_watched
from peip.audit.run import audit
from peip.audit.taps import taps_for
from peip.chance import Seed
from peip.encoding import encode
from peip.errors import BadInput
from peip.game import AnyGame, Observation
from peip.lineup import AnyAgent, Lineup, as_game, play_and_close, play_headless
from peip.outside.engine import GameFailed
from peip.outside.game import OutsideGame
from peip.players import protocol
from peip.players.child import ChildAgent
from peip.players.policy import Policy
from peip.privileges import PrivilegeType
from peip.profiles.grants import PUBLISHED, offered_grants
from peip.profiles.keys import PUBLISHED_KEYS
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.provenance import FAIR
from peip.records.playback import Playback
from peip.records.recording import record
from peip.records.replay import parse_replay
from peip.records.verification import verify
from peip.referee.match import Match
from peip.referee.observer import MatchState
from peip.referee.seating import rule_numbers
from peip.referee.verdict import ActionRecord
from peip.registry import FIRST_GAME, load_agent
from peip.rulebook import rules_in_words
from peip.teams import partners_of

__all__ = ["check_agent", "check_game", "playthrough"]

_MODES = ("open-cognition", "human-like")
_MOST_TICKS = 100_000
_MOST_OUTSIDE_TICKS = 500
_SAMPLE_EVERY = 100  # ticks, in a real-time game
_CHAPTER_SECONDS = 10


def check_game(game: str | AnyGame, pairs: int = 60) -> None:
    """Play a game by its own probes in both modes, and then audit so many pairs of twins."""
    if isinstance(game := as_game(game), OutsideGame):
        _check_outside_game(game, pairs)
        return
    _check_vocabulary(game)
    for changes in ({}, *game.disclosure().options):
        _check_rulebook(game, rule_numbers(game, changes))
    _require(
        bool(game.tick_rate) == bool(game.observation_rate), "set both of its rates, or neither"
    )
    protocol.schema(game)
    for profile in map(load_profile, _MODES):
        first, second = (_probed(game, profile) for _ in range(2))
        _require(
            first.checkpoints == second.checkpoints, "the same seed gave two different matches"
        )
        _require(len(first.scores()) == game.seats, "scores must give one score for each seat")
        outcome = verify(parse_replay(encode(record(first, "match")).decode(), "replay"), game)
        _require(outcome.ok, f"a match did not replay: {outcome.mismatch}")
    for grant in offered_grants(game, PrivilegeType.INFORMATION, PrivilegeType.FUTURE).values():
        if grant in game.grants:  # its own, and not only named
            _require(_shows(game, grant.name), f"the grant {grant.name} changes no observation")
    report = audit(game, load_profile(_MODES[0]), pairs, taps=taps_for(game))
    findings = [f"{leak.hidden} leaks into {leak.surfaced}" for leak in report.leaks]
    findings += [f"a change in {spot.hidden} does not show" for spot in report.blind_spots]
    _require(report.clean, f"the audit found that {'; '.join(findings + report.faults)}")


def check_agent(agent: str | type[Agent] | Policy, game: str | AnyGame = FIRST_GAME) -> None:
    """Play an agent from every seat and in both modes. Name it as an AGENT to have it confined."""
    game = as_game(game)
    for seat in range(game.seats):
        for profile in map(load_profile, _MODES):
            where = f"in seat {seat} under {profile.id}"
            first = _tried(agent, game, seat, profile)
            for action in first.actions:
                faulty = action.seat == seat and action.cause in ("form", "turn", "privilege")
                faulty |= action.seat == seat and _is_outside_its_space(game, action)
                _require(not faulty, f"{where}, at tick {action.observed}: {action.reason}")
            if seat == 0 and (not isinstance(game, OutsideGame) or game.findings.repeats):
                same = _tried(agent, game, seat, profile).state_hash() == first.state_hash()
                _require(same, f"{where}, one seed gave two matches; take chance from agent_seed")


def playthrough(game: str | AnyGame, seed: str = "playthrough") -> str:
    """One match as readable text. Kept as a golden file, it shows a change of rules as a diff."""
    if isinstance(game := as_game(game), OutsideGame):
        raise BadInput(f"{game.name} has no playthrough; keep a replay of it, and verify that")
    agents = [_rival(game) for _ in range(game.seats)]
    apart = _CHAPTER_SECONDS * game.tick_rate if game.tick_rate else 1
    chapters: dict[int, dict[str, Any]] = {}

    def watch(match: MatchState, seat: int, seen: Observation) -> None:
        if match.tick % apart == 0 and not match.over:
            chapter = chapters.setdefault(
                match.tick, {"tick": match.tick, "state": match.state_hash()}
            )
            chapter[f"seat {seat} sees"] = {
                k: v for k, v in _plain(seen).items() if v and k != "tick"
            }

    match = play_watched(game, agents, load_profile(_MODES[0]), seed, watch)
    for action in match.actions:
        said = " ".join(map(str, (action.observed, *_plain(action.action or {}).values())))
        refused = f" ({action.reason})" if action.reason else ""
        chapter = chapters[max(tick for tick in chapters if tick <= action.observed)]
        chapter.setdefault(f"seat {action.seat} does", []).append(said + refused)
    story = {
        "game": f"{game.name}, version {game.version}, seed {match.seed.text}",
        "rules": _plain(match.briefing(0).rules),
        "play": list(chapters.values()),
        "end": {"tick": match.tick, "state": match.state_hash(), "scores": list(match.scores())},
    }
    return yaml.dump(story, Dumper=_Compact, sort_keys=False, default_flow_style=None, width=90)


class _Compact(yaml.SafeDumper):
    """Lists run on along the line, except rows of equal length, which may be a map."""

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> Any:
        rows = all(
            isinstance(each, str) and len(each) == len(sequence[0]) > 20 for each in sequence
        )
        return super().represent_sequence(tag, sequence, False if sequence and rows else flow_style)


def _check_outside_game(game: OutsideGame, pairs: int) -> None:
    """It declares no secrets and brings no probes, so it gets random play and the parity audit."""
    for profile in map(load_profile, _MODES):
        lineup = Lineup.of(game, ["random"] * game.seats, [profile])
        try:
            replay = play_headless(lineup, Seed.of("check"), _brief(game))
        except GameFailed as error:
            raise AssertionError(str(error)) from None
        _require(game.findings.repeats, "the same seed gave two different matches")
        outcome = verify(replay, game)
        _require(outcome.ok, f"a match did not replay: {outcome.mismatch}")
    report = run_audit(game, _MODES[0], pairs)
    findings = [f"an agent is told more than a person: {leak.surfaced}" for leak in report.leaks]
    why = "; ".join(findings + report.faults) or report.reason
    _require(report.verdict in FAIR, f"its verdict is {report.verdict}: {why}")


def _check_vocabulary(game: AnyGame) -> None:
    try:
        grants = offered_grants(game)
    except BadInput as error:
        raise AssertionError(f"{error}; declare one of its own as a peip.Grant") from None
    published = {grant.name: grant.type for grant in PUBLISHED}
    for name, grant in grants.items():
        if name in published:
            _require(grant.type == published[name], f"{name} is of Type {published[name]}")
        else:
            usable = re.fullmatch("[a-z][a-z0-9_]*", name) and name not in PUBLISHED_KEYS
            _require(bool(usable), f"no profile can give {name}; use a new name in lower case")
    teams = game.teams or range(game.seats)
    numbered = len(teams) == game.seats and set(teams) == set(range(max(teams) + 1))
    _require(numbered, "teams must give each seat's team, counting from 0")


def _check_rulebook(game: AnyGame, numbers: msgspec.Struct) -> None:
    if game.rulebook(numbers) is None:
        return
    try:
        book = rules_in_words(game, numbers)
    except BadInput as error:
        raise AssertionError(str(error)) from None
    _require(bool(book.sections), "its rulebook needs a section")
    ids = [question.id for question in book.questions]
    _require(len(set(ids)) == len(ids), "each question of its rulebook needs an id of its own")
    for question in book.questions:
        where, choices = f'the question "{question.id}"', question.choices
        _require(len(set(choices)) == len(choices) > 1, f"{where} needs choices that differ")
        _require(
            question.right in range(len(choices)), f"{where}: `right` counts its choices from 0"
        )


def _rival(game: AnyGame) -> Agent:
    return load_agent(game.name, game.reference_agent)() if game.reference_agent else Prober(game)


def _probed(game: AnyGame, profile: Profile) -> Match:
    kept: list[tuple[Observation, bytes]] = []
    latest: dict[int, Observation] = {}

    def watch(match: MatchState, seat: int, seen: Observation) -> None:
        _require(match.tick < _MOST_TICKS, f"a match had not ended after {_MOST_TICKS:,} ticks")
        _require(seen.tick == match.tick, "an observation's tick must be the count of steps so far")
        if match.over or not game.tick_rate or match.tick % _SAMPLE_EVERY == 0:
            _check_looking(match, seat, seen)
            kept.append((seen, encode(seen)))
            latest[seat] = seen
            for partner in latest.keys() & partners_of(game, seat):
                _check_apart(seen, latest[partner])

    match = play_watched(game, [Prober(game) for _ in range(game.seats)], profile, "check", watch)
    _require(not match.forfeits, f"probing it failed: {match.forfeits}")
    _require(
        all(encode(seen) == was for seen, was in kept), "an observation changed after delivery"
    )
    return match


def _check_apart(seen: Observation, partners: Observation) -> None:
    theirs = set(map(id, _objects(partners)))
    for each in _objects(seen):
        name = type(each).__name__
        _require(id(each) not in theirs, f"partners are handed the same {name}; build one for each")


def _objects(value: object) -> Iterator[object]:
    """All in it that could be written to. Even a frozen Struct can be, by force."""
    if isinstance(value, msgspec.Struct | list | dict | set | bytearray):
        yield value
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, list | tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _objects(each)


def _shows(game: AnyGame, grant: str) -> bool:
    """Whether a seat with the grant is ever told something else, in a few matches."""

    def delivered(seed: int, profile: Profile) -> list[list[Observation]]:
        lineup = Lineup.of(game, [Prober(game) for _ in range(game.seats)], [profile])
        return Playback(play_headless(lineup, Seed.of(str(seed))), game).observations()

    fair, granted = Profile(id="fair"), Profile(id=grant, grants=frozenset([grant]))
    return any(delivered(seed, fair) != delivered(seed, granted) for seed in range(5))


def _check_looking(match: MatchState, seat: int, seen: Observation) -> None:
    game, before = match.game, match.state_hash()
    for value, kind in (
        (seen, game.observation_type),
        (game.rules(match.world), game.rules_type),
    ):
        complaint = f"{kind.__name__} does not come back from JSON as it was"
        try:
            _require(msgspec.json.decode(encode(value), type=kind) == value, complaint)
        except msgspec.ValidationError as error:
            raise AssertionError(f"{complaint}: {error}") from None
    game.observe(match.world, seat, (), frozenset())
    _require(match.state_hash() == before, "observing changed the world")
    if not match.over:
        game.step(game.disclosure().copy(match.world), {})
    _require(match.state_hash() == before, "stepping a copy changed the original")


def _tried(agent: AnyAgent, game: AnyGame, seat: int, profile: Profile) -> Match:
    agents = [agent if each == seat else _rival(game) for each in range(game.seats)]
    lineup = Lineup.of(game, agents, [profile])
    players = lineup.hire()
    match = Match(game, Seed.of("check"), lineup.seats(players), _brief(game))
    play_and_close(match, players)
    tried = players[seat]
    log = tried.log.last_lines(20) if isinstance(tried, ChildAgent) else []
    _require(seat not in match.forfeits, "\n".join([f"it {match.forfeits.get(seat)}", *log]))
    return match


def _brief(game: AnyGame) -> msgspec.Struct | None:
    """An outside game may run for hours."""
    if not isinstance(game, OutsideGame):
        return None
    limit = min(game.definition.settings.episode_limit, _MOST_OUTSIDE_TICKS)
    return rule_numbers(game, {"episode_limit": limit})


def _is_outside_its_space(game: AnyGame, sent: ActionRecord) -> bool:
    if isinstance(game, OutsideGame) and sent.cause == "rules":
        try:
            game.definition.seats[sent.seat].action.action(sent.action)
        except ValueError:
            return True
    return False


def _plain(value: object) -> Any:
    return msgspec.json.decode(encode(value))


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)
