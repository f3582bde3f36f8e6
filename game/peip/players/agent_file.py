"""Read an agent file: a model with its settings, or any other agent with a clock."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct

from peip.errors import BadInput, quoted
from peip.models.settings import (
    KEY_VARIABLE,
    Caps,
    ModelSettings,
    address_from_environment,
    checked_address,
)
from peip.profiles.values import Amount, read_flag
from peip.referee.player import DESCRIPTIONS, LONGEST_INTERVAL_MS, Clock
from peip.transcript import PICTURE_WIDTHS, Prices
from peip.yaml_values import check_version, one_of, read_group, read_words
from peip.yamlfile import Node, read_yaml

VERSION = 1
MODEL_PREFIX = "llm:"
_LONGEST_NAME = 200
_OUR_OWN = ("model", "messages", "stream", "n", "response_format")  # keys of a request
_SECRET_KEYS = ("key", "api_key", "apikey", "token")
_VARIABLE = re.compile(r"[A-Z_][A-Z0-9_]{0,63}")


class ClockedAgent(Struct, frozen=True, kw_only=True):
    agent: str
    clock: Clock | None = None
    interval_ms: int | None = None
    patience: float | None = None


def is_agent_file(agent: str) -> bool:
    named = agent.startswith(("cmd:", MODEL_PREFIX)) or "\0" in agent
    return agent.lower().endswith((".yaml", ".yml")) and not named


def settings_of(agent: str) -> ModelSettings | ClockedAgent | None:
    """None for an agent that is a program and no more."""
    if agent.startswith(MODEL_PREFIX):
        model = model_name(agent.removeprefix(MODEL_PREFIX).strip())
        address = address_from_environment()
        return ModelSettings(model=model, address=address, key_variable=KEY_VARIABLE)
    return _read(path_of(agent)) if is_agent_file(agent) else None


def path_of(agent_file: str) -> Path:
    return Path(os.path.expanduser(agent_file))  # noqa: PTH111 (Path's can raise)


def _read(path: Path) -> ModelSettings | ClockedAgent:
    top = read_yaml(path, "model file")
    entries = top.entries("a model file")
    check_version(entries.get("version"), VERSION)
    if secret := next((entries[key] for key in _SECRET_KEYS if key in entries), None):
        raise secret.error("a key does not belong in a file; name its variable in key_variable")
    if "game" in entries:
        raise entries["game"].error("this is a game file; name the game first, then the agents")
    places = top.given("a model file", ["version", "agent", *_READERS])
    given = {_FIELDS.get(k, k): _READERS[k](k, node) for k, node in places.items() if k in _READERS}
    if "agent" in places:
        return _clocked_agent(places, given)
    if "model" not in given:
        raise top.error("it names no model; add a line such as model: llama3.2")
    if "address" not in given:  # only then, or a file could have the usual key sent anywhere
        with top.placing_errors():
            given = {"address": address_from_environment(), "key_variable": KEY_VARIABLE} | given
    if "caps" in given and given["caps"].cost and "prices" not in given:
        raise places["caps"].error("a cap on cost needs prices")
    return ModelSettings(**given)


def _clocked_agent(places: dict[str, Node], given: dict[str, Any]) -> ClockedAgent:
    for key, node in places.items():
        if key not in ("version", "agent", "clock", "interval", "patience"):
            raise node.error(f"{key} is for a model; an agent takes clock, interval and patience")
    if is_agent_file(agent := places["agent"].text("agent")) or agent.startswith(MODEL_PREFIX):
        raise places["agent"].error("agent names a program; for a model, write model: NAME")
    if "interval" in places and "clock" not in places:
        raise places["interval"].error("an interval needs a clock: waiting or running")
    return ClockedAgent(agent=agent, **given)


def model_name(name: str) -> str:
    if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
        raise BadInput('a model needs the name that its server knows, as in "llm:llama3.2"')
    return name


def _model(key: str, node: Node) -> str:
    with node.placing_errors():
        return model_name(node.text(key).removeprefix(MODEL_PREFIX))


def _address(key: str, node: Node) -> str:
    with node.placing_errors():
        return checked_address(key, node.text(key))


def _key_variable(key: str, node: Node) -> str:
    """No message quotes it, since the key itself may have been put here."""
    if not _VARIABLE.fullmatch(name := node.text(key).removeprefix("$")):
        raise node.error(f"{key} is a variable's name in capitals, such as {KEY_VARIABLE}")
    return name


def _input(key: str, node: Node) -> tuple[str, ...]:
    chosen = {one_of(DESCRIPTIONS, word, key, node) for word in read_words(key, node)}
    return tuple(form for form in DESCRIPTIONS if form in chosen)


def _sampling(key: str, node: Node) -> dict[str, Any]:
    for name, child in node.entries(key).items():
        if name in _OUR_OWN or name in _SECRET_KEYS:
            raise child.error(f"{key} cannot set {name}")
        if isinstance(child.value, str) and re.fullmatch(r"\d+,\d+", child.value):
            raise child.error(f"{name} is {quoted(child.value)}; give a number with no comma")
    values = read_group(key, node).values()
    return {name: v for name, v in zip(node.entries(key), values, strict=True) if v is not None}


def _caps(key: str, node: Node) -> Caps:
    given = node.given(key, _CAPS)
    read: dict[str, Any] = {name: _CAPS[name].read(name, each) for name, each in given.items()}
    if zero := next((name for name, cap in read.items() if cap is None), None):
        raise given[zero].error(f"a cap of 0 would allow no call; leave {zero} out for no cap")
    return Caps(**read)


def _prices(key: str, node: Node) -> Prices:
    given = node.given(key, Prices.__struct_fields__)
    if lacking := set(Prices.__struct_fields__) - given.keys():
        raise node.error(
            f"{key} has no {min(lacking)}; give input and output, for a million tokens"
        )
    return Prices(**{name: _MONEY.read(name, each) or 0 for name, each in given.items()})


def _whole(least: int, most: int, **units: int) -> Callable[[str, Node], int]:
    amount = Amount(least, most, units, whole=True, blank=_DEFAULT)
    return lambda key, node: int(amount.read(key, node) or 0)


def _interval(key: str, node: Node) -> int:
    if re.fullmatch(r"[\d.]+", text := node.text(key)):  # 1 is meant as seconds, and 500 as ms
        raise node.error(f"{key} needs a unit, as in {text} s or {text} ms")
    return _whole(1, LONGEST_INTERVAL_MS, ms=1, s=1000)(key, node)


_DEFAULT = "leave it out"
_MONEY = Amount(0, 10**9, blank=_DEFAULT)
_CAPS = {
    "calls": Amount(0, 10**9, whole=True, blank=_DEFAULT),
    "tokens": Amount(0, 10**13, whole=True, blank=_DEFAULT),
    "cost": _MONEY,
}
_FIELDS = {"interval": "interval_ms"}
_READERS: dict[str, Callable[[str, Node], Any]] = {
    "model": _model,
    "address": _address,
    "key_variable": _key_variable,
    "prompt": lambda key, node: node.text(key),
    "history": _whole(0, 1000),
    "input": _input,
    "picture_width": _whole(PICTURE_WIDTHS.start, PICTURE_WIDTHS[-1], px=1),
    "structured": read_flag,
    "sampling": _sampling,
    "clock": lambda key, node: one_of(get_args(Clock), node.text(key), key, node),
    "interval": _interval,
    "patience": Amount(1, 86_400, {"s": 1, "min": 60}, blank=_DEFAULT).read,
    "retries": _whole(0, 20),
    "concurrency": _whole(1, 64),
    "prices": _prices,
    "caps": _caps,
}
