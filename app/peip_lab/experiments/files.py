"""Experiments as YAML files: reading them whole before any match, and writing them out again."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

import yaml

from peip.errors import BadInput, quoted, unknown
from peip.game import AnyGame
from peip.players.hiring import beside, hire
from peip.profiles.loading import built_in_profiles, load_profile
from peip.profiles.profile import Profile
from peip.profiles.values import read_flag
from peip.profiles.writing import profile_text
from peip.referee.seating import rule_numbers
from peip.registry import FIRST_GAME, agent_names, full_name, load_game
from peip.yaml_values import check_version
from peip.yamlfile import Node, read_yaml
from peip_lab.batch.seeds import read_seeds
from peip_lab.experiments.balance import design_balance
from peip_lab.experiments.experiment import FOR_TEAMS, Experiment, Kind, design, game_in_teams
from peip_lab.experiments.oracle_ablation import CONCLUSIONS, METRICS
from peip_lab.outside.naming import game_beside

T = TypeVar("T")

FILE = "experiment.yaml"
MAX_AGENTS = 200
_COMMON = ("version", "game", "seed_set", "rules", "quick")
_AGAINST = ("opponent", "opponent_profile")
_OTHERS = (*_AGAINST, "partner", "partner_profile")
# For each kind: the keys that name its agents, those that name its profiles, and any others.
_KEYS: dict[Kind, tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]] = {
    "suite": (("agent",), ("profile",), _OTHERS),
    "compare": (("agent",), ("human_like_profile", "open_cognition_profile"), _OTHERS),
    "oracle_ablation": (
        ("base_agent",),
        ("fair_profile", "oracle_profile"),
        (*_OTHERS, "metrics", "conclusion"),
    ),
    "module_ablation": (("base_agent", "variants"), ("profile",), _OTHERS),
    "tournament": (("agents",), ("profile",), ("partner",)),
    "balance": ((), (), ()),
    "pooling": (("agent",), ("profile",), (*_AGAINST, "partner")),
    "cross_play": (("agents",), ("profile",), _AGAINST),
}
_LISTS = ("variants", "agents")


def read_experiment(path: Path) -> Experiment:
    kind, top = _kind(read_yaml(path, "lab experiment"))
    agent_keys, profile_keys, others = _KEYS[kind]
    keys = _with_seed_set(top, kind).given(kind, (*_COMMON, *agent_keys, *profile_keys, *others))
    check_version(keys.get("version"), 1)
    _check_blank(keys, "metrics", METRICS)
    _check_blank(keys, "conclusion", CONCLUSIONS)

    def read(key: str, reader: Callable[[str], T]) -> T | None:
        with keys.get(key, top).placing_errors():
            return reader(_joined(keys[key], key)) if key in keys else None

    def profile(name: str) -> Profile:
        return load_profile(name, path.parent)

    game = read("game", lambda name: load_game(game_beside(name, path.parent)))
    game = game or load_game(
        game_in_teams() if kind in FOR_TEAMS or "partner" in keys else FIRST_GAME
    )
    rules = read_rules(game, keys.get("rules"))
    seeds = read("seed_set", read_seeds)
    quick = "quick" in keys and read_flag("quick", keys["quick"])
    agents = [name for key in agent_keys for name in _agents(game.name, top, keys, key)]
    profiles = [read(key, profile) for key in profile_keys]
    opponent, partner = (
        _agent(game.name, keys[key], key) if key in keys else None
        for key in ("opponent", "partner")
    )
    opponent_profile = read("opponent_profile", profile)
    partner_profile = read("partner_profile", profile)
    with top.placing_errors():
        if kind == "balance":
            return design_balance(full_name(game), seeds, quick, rules)
        if len(agents) < 2 and kind in ("tournament", "module_ablation"):
            raise BadInput(f"a {kind} needs at least two agents")
        return design(
            kind,
            full_name(game),
            agents,
            seeds=seeds,
            profiles=profiles,
            opponent=opponent,
            opponent_profile=opponent_profile,
            partner=partner,
            partner_profile=partner_profile,
            rules=rules,
            quick=quick,
        )


def sources_of(experiment: Experiment) -> dict[str, str]:
    """The files, by name, that `peip lab run` needs in order to do the same again."""
    agent_keys, profile_keys, others = _KEYS[experiment.kind]
    files: dict[str, str] = {}

    def named(key: str, profile: Profile) -> str:
        if profile.id in built_in_profiles() and load_profile(profile.id) == profile:
            return profile.id
        files[f"{key}.yaml"] = profile_text(profile)
        return f"{key}.yaml"

    body: dict[str, Any] = {"version": 1, "game": experiment.game}
    agents = [beside(name, Path.cwd()) for name in experiment.agents]
    for index, key in enumerate(agent_keys):
        body[key] = agents[index:] if key in _LISTS else agents[index]
    for key, profile in zip(profile_keys, experiment.profiles, strict=False):
        body[key] = named(key, profile)
    if experiment.opponent and "opponent" in others:
        body["opponent"] = beside(experiment.opponent, Path.cwd())
        body["opponent_profile"] = named("opponent_profile", experiment.opponent_profile)
    if experiment.partner and "partner" in others:
        body["partner"] = beside(experiment.partner, Path.cwd())
    if experiment.partner_profile and "partner_profile" in others:
        body["partner_profile"] = named("partner_profile", experiment.partner_profile)
    body.update(rules=experiment.rules, quick=experiment.quick, seed_set=experiment.seeds.again)
    kept = {key: value for key, value in body.items() if value}
    text = yaml.safe_dump({experiment.kind: kept}, sort_keys=False, allow_unicode=True)
    return {FILE: text, **files}


def _kind(document: Node) -> tuple[Kind, Node]:
    entries = document.entries("an experiment")
    for number, (name, node) in enumerate(entries.items()):
        if name not in _KEYS:
            raise node.error(unknown("kind of experiment", name, _KEYS))
        if number:
            raise node.error("a second experiment; keep one to a file")
    if not entries:
        raise document.error(f"it names no experiment; begin with one of {', '.join(_KEYS)}")
    kind = next(kind for kind in _KEYS if kind in entries)
    return kind, entries[kind]


def _with_seed_set(top: Node, kind: str) -> Node:
    """`seeds`, as the option is spelt, does for `seed_set`."""
    entries = dict(top.entries(kind))
    if "seeds" in entries and "seed_set" not in entries:
        entries["seed_set"] = entries.pop("seeds")
    return Node(top.path, top.line, entries)


def _check_blank(keys: dict[str, Node], heading: str, known: Collection[str]) -> None:
    if heading in keys and (filled := keys[heading].given(heading, known)):
        key, node = next(iter(filled.items()))
        raise node.error(f"{key} is measured, not given; leave it blank")


def _joined(node: Node, key: str) -> str:
    if key == "seed_set" and isinstance(node.value, list):
        return ", ".join(each.text("a seed") for each in node.value)
    return node.text(key)


def read_rules(game: AnyGame, node: Node | None) -> dict[str, str]:
    rules = {}
    for name, value in node.entries("rules").items() if node else ():
        rules[name] = {"yes": "true", "no": "false"}.get(text := value.text(name).lower(), text)
        with value.placing_errors():
            rule_numbers(game, rules)
    return rules


def _agents(game: str, top: Node, keys: dict[str, Node], key: str) -> list[str]:
    if key == "variants" and key not in keys:
        prefix = f"{keys['base_agent'].text('base_agent')}-no-"
        return [name for name in agent_names(game) if name.startswith(prefix)]
    if key not in keys:
        raise top.error(f"{quoted(key)} is missing")
    value = keys[key].value
    nodes = value if key in _LISTS and isinstance(value, list) else [keys[key]]
    if len(nodes) > MAX_AGENTS:
        raise keys[key].error(f"the limit is {MAX_AGENTS} agents")
    return [_agent(game, node, key) for node in nodes]


def _agent(game: str, node: Node, key: str) -> str:
    with node.placing_errors():
        name = beside(node.text(key), node.path.parent)
        hire(game, name, load_profile("open-cognition").limits)  # this starts nothing
    return name
