"""Who plays with whom, and who has won."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Literal

from peip.game import AnyGame

Ending = Literal["win", "lose", "draw"]


def team_of(game: AnyGame, seat: int) -> int:
    return game.teams[seat] if game.teams else seat


def partners_of(game: AnyGame, seat: int) -> list[int]:
    own = team_of(game, seat)
    return [other for other in range(game.seats) if other != seat and team_of(game, other) == own]


def opponents_of(game: AnyGame, seat: int) -> list[int]:
    return [other for other in range(game.seats) if team_of(game, other) != team_of(game, seat)]


def outcome(
    game: AnyGame, scores: Sequence[float], seat: int, forfeits: Collection[int] = ()
) -> Ending:
    """A team scores the mean of its seats, and loses if any of them forfeits."""
    teams, own = [team_of(game, each) for each in range(game.seats)], team_of(game, seat)
    if forfeits:
        return "lose" if own in (teams[each] for each in forfeits) else "win"
    by_team = [
        fmean(score for score, each in zip(scores, teams, strict=True) if each == team)
        for team in range(max(teams) + 1)
    ]
    winners = [team for team in set(teams) if game.instruments().won(by_team, team)]
    if own in winners:
        return "win"
    level = len(by_team) > 1 and by_team[own] == max(by_team)
    return "draw" if level and not winners else "lose"
