"""Games and agents, found by entry point so that any package can add its own."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from peip.agent import Agent
from peip.errors import BadInput, unknown
from peip.game import AnyGame

FIRST_GAME = "duel"
_OURS = "peip_agents."


@cache
def registered(group: str) -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=group)}


def game_names() -> list[str]:
    return list(registered("peip.games"))


def agent_names(game: str) -> list[str]:
    return list(_agents(game))


def built_in_agents(game: str) -> list[str]:
    """Those that ship with the arena, which alone are trusted to share a process with a referee."""
    return list(_built_in(game))


def game_of(agent: str) -> str:
    """The one game that has an agent of this name, or else the first game."""
    games = [game for game in game_names() if agent in agent_names(game)]
    return games[0] if len(games) == 1 else FIRST_GAME


def load_game(name: str) -> AnyGame:
    if name not in game_names():
        for game_name in game_names():
            if name in agent_names(game_name):
                raise BadInput(f'"{name}" is an agent; name the game first, which is "{game_name}"')
        raise BadInput(unknown("game", name, game_names()))
    game: AnyGame = registered("peip.games")[name].load()()
    return game


def agent_entry(game: str, name: str) -> EntryPoint:
    if name not in _agents(game):
        raise BadInput(unknown("agent", name, agent_names(game)))
    return _agents(game)[name]


def load_agent(game: str, name: str) -> type[Agent]:
    """This runs its code in the caller's process."""
    agent: type[Agent] = agent_entry(game, name).load()
    return agent


@cache
def _agents(game: str) -> dict[str, EntryPoint]:
    """An agent is registered as `game.name`. A built-in name that ends in `-` is a whole family."""
    found = {}
    for key, entry in registered("peip.agents").items():
        if not key.startswith(f"{game}."):
            continue
        if key.endswith("-") and entry.module.startswith(_OURS):
            for name in entry.load():
                found[name] = EntryPoint(
                    name, f"{entry.module}:{name.replace('-', '_')}", entry.group
                )
        else:
            found[key.removeprefix(f"{game}.")] = entry
    return found


@cache
def _built_in(game: str) -> tuple[str, ...]:
    return tuple(name for name, entry in _agents(game).items() if entry.module.startswith(_OURS))
