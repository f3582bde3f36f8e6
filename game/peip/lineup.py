"""Who is to sit where, and under what terms. Every kind of match starts from a lineup."""

import warnings
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from itertools import combinations

from msgspec import Struct

from peip.agent import Agent
from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame, Game
from peip.models.player import share_accounts
from peip.plain import shown, single
from peip.players.child import ChildAgent
from peip.players.hiring import hire
from peip.players.local import LocalAgent
from peip.players.policy import Policy, as_agent, name_of
from peip.players.sharing import shared_by
from peip.profiles.profile import Profile
from peip.records.recording import record
from peip.records.replay import Replay
from peip.referee.filters import Filter
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.referee.player import Identity, Isolation, Player, Seat
from peip.referee.seating import check_seat_count, check_seats, seat_number
from peip.registry import load_game
from peip.teams import partners_of

AnyAgent = str | Agent | type[Agent] | Policy


class Entry(Struct, frozen=True):
    """One seat. An `Identity` keeps it for a player that the caller brings, such as a person."""

    player: AnyAgent | Player | Identity
    profile: Profile
    filters: tuple[Filter, ...] = ()


class Lineup(Struct, frozen=True):
    game: AnyGame
    entries: Sequence[Entry]

    def __post_init__(self) -> None:
        check_seat_count(self.game, len(self.entries))
        for (seat, own), (other, theirs) in combinations(enumerate(self.entries), 2):
            if other in partners_of(self.game, seat):
                _check_apart(f"seats {seat} and {other} are partners", own.player, theirs.player)

    @classmethod
    def of(
        cls,
        game: AnyGame,
        players: Sequence[AnyAgent | Player | Identity],
        profiles: Sequence[Profile],
    ) -> "Lineup":
        """One profile serves all seats, or there is one for each."""
        check_seat_count(game, len(players))
        if len(profiles) == 1:
            profiles = list(profiles) * game.seats
        if len(profiles) != game.seats:
            raise BadInput(
                f"{game.name} has {game.seats} seats, but got {len(profiles)} profiles; "
                "give one for all, or one for each"
            )
        return cls(game, list(map(Entry, map(single, players), profiles)))

    @classmethod
    def around(
        cls, game: AnyGame, seat: int, own: Entry, others: Entry, partner: Entry | None = None
    ) -> "Lineup":
        """`partner` takes the other seats of the same team. Left out, `others` takes those too."""
        seat = seat_number(seat, game.seats, game.name)
        team = dict.fromkeys(partners_of(game, seat), partner or others) | {seat: own}
        return cls(game, [team.get(each, others) for each in range(game.seats)])

    @property
    def kept_seats(self) -> list[int]:
        """Those for which the caller brings the players."""
        return [n for n, entry in enumerate(self.entries) if isinstance(entry.player, Identity)]

    def hire(self, isolation: Isolation | None = None, live: bool = False) -> dict[int, Player]:
        """This starts nothing. `live`, every named agent is a child, or it would stall a screen."""
        players = dict[int, Player]()
        for seat, entry in enumerate(self.entries):
            match who := entry.player:
                case str():
                    players[seat] = hire(self.game, who, entry.profile.limits, isolation, live)
                case Player():
                    players[seat] = who
                case Identity():
                    pass
                case _:
                    players[seat] = _in_this_process(who, isolation)
        for seat, player in players.items():
            if isinstance(player, ChildAgent) and partners_of(self.game, seat):
                player.keep_from_partners()
        share_accounts(players.values(), {})
        return players

    def seats(self, players: Mapping[int, Player]) -> list[Seat]:
        """As the referee is told of them. It refuses whatever could not be played."""
        seats = [
            Seat(
                entry.player if isinstance(entry.player, Identity) else players[seat].identity,
                entry.profile,
                entry.filters,
            )
            for seat, entry in enumerate(self.entries)
        ]
        check_seats(self.game, seats)
        return seats


def as_game(game: str | AnyGame) -> AnyGame:
    if isinstance(game, Game):
        return game
    if not isinstance(name := single(game), str):
        raise BadInput(f"a game is a name, or an instance of a peip.Game, not {shown(game)}")
    return load_game(name)


def play_and_close(match: Match, players: Mapping[int, Player]) -> None:
    with ExitStack() as cleanup:
        for player in players.values():
            cleanup.callback(player.close)
        play_lockstep(match, [players[seat] for seat in sorted(players)])


def play_headless(
    lineup: Lineup, seed: Seed, numbers: Struct | None = None, purpose: str = "match"
) -> Replay:
    players = lineup.hire()
    play_and_close(match := Match(lineup.game, seed, lineup.seats(players), numbers), players)
    return record(match, purpose)


def _check_apart(partners: str, first: object, second: object) -> None:
    if first is second and isinstance(first, Agent | Player):
        raise BadInput(
            f"{partners}, so they cannot share one {name_of(first)}; "
            "make one for each, or give a subclass of peip.Agent"
        )
    # Only a warning, since what a policy holds is most often a model that it never changes.
    if not isinstance(first, Identity) and (shared := shared_by(first, second)) is not None:
        warnings.warn(
            f"{partners} and share one {name_of(shared)}, through which they could talk outside "
            "the game; if play changes it, give a list of policies that each have their own",
            stacklevel=2,
        )


def _in_this_process(agent: object, isolation: Isolation | None) -> Player:
    """The caller has run its code here already, so there is nothing left to confine."""
    made, name = as_agent(agent), name_of(agent)
    if isolation not in (None, "in-process"):
        raise BadInput(f'to isolate {name}, give it as text, such as "file.py:{name}"')
    return LocalAgent(name, made)
