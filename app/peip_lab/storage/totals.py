"""The standings added up, with one row for an agent however its path was written."""

import json

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from peip.game import AnyGame
from peip.registry import working_games
from peip_lab.storage.comparable import company, key_of
from peip_lab.storage.same_agent import Named, shortest_names
from peip_lab.storage.standings import Board, Entrant
from peip_lab.storage.store import Store

_ENTRANTS = """SELECT entrants.number, board, entrant, latest
               FROM entrants LEFT JOIN matches ON id = latest ORDER BY matches.number"""
# Its parameter lists, for each row, the stored entrants that it pools.
_TOTALS = """
    SELECT place, count(*), sum(mean), sum(mean * mean), sum(matches), sum(forfeits) FROM (
        SELECT pool.key AS place, sum(total) / sum(matches) AS mean, sum(matches) AS matches,
               sum(forfeits) AS forfeits
        FROM json_each(?) AS pool, json_each(pool.value) AS member
        CROSS JOIN standings ON entrant = member.value GROUP BY place, seed
    ) GROUP BY place"""


class Totals(Struct, frozen=True):
    board: Board
    entrant: Entrant
    latest: str  # the id of a match
    seeds: int
    total: float  # of each seed's mean score
    squares: float
    matches: int
    forfeits: int


def totals(store: Store) -> list[Totals]:
    decode = msgspec.json.decode
    with store.connection() as connection:
        stored = [
            (number, decode(board, type=Board), decode(entrant, type=Entrant), latest)
            for number, board, entrant, latest in connection.execute(_ENTRANTS)
        ]
    names = shortest_names((who.player, who.player_version) for _, _, who, _ in stored)
    in_teams = {game.name: game for game in working_games() if game.teams}
    pools: dict[tuple[Board, Entrant], list[int]] = {}
    last_match = {}
    for number, board, who, latest in stored:
        entrant = replace(who, player=names[who.player, who.player_version])
        current = _with_partners_apart(board, in_teams.get(board.game))
        row = _renamed(current, names, store, latest), entrant
        pools.setdefault(row, []).append(number)
        last_match[row] = latest
    rows = sorted(pools, key=lambda row: min(pools[row]))
    with store.connection() as connection:
        sums = connection.execute(_TOTALS, [json.dumps([pools[row] for row in rows])])
        found = [(rows[place], figures) for place, *figures in sums]
    return [Totals(row[0], row[1], last_match[row], *figures) for row, figures in found]


def _with_partners_apart(board: Board, game: AnyGame | None) -> Board:
    """Earlier releases filed partners as opponents. Only if all are alike is it clear who was."""
    if game is None or len(board.opponents) != game.seats - 1 or len(set(board.opponents)) != 1:
        return board
    opponents, partners = company(game, board.opponents[0], board.opponents[0])
    return replace(board, opponents=opponents, partners=partners)


def _renamed(board: Board, names: dict[Named, str], store: Store, match: str) -> Board:
    """The key holds the other players' names too, so it is made anew from one of the matches."""
    opponents, partners = (
        tuple((names.get((n, v), n), v, profile) for n, v, profile in side)
        for side in (board.opponents, board.partners)
    )
    if (others := (opponents, partners)) == (board.opponents, board.partners):
        return board
    replay = store.replay(match)
    seats = range(len(replay.result.seats))
    keys = (key_of(replay, seat, others) for seat in seats if key_of(replay, seat) == board.key)
    return replace(board, key=next(keys, board.key), opponents=opponents, partners=partners)
