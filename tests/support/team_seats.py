"""Short ways to seat and play a duel in teams."""

from peip.chance import Seed
from peip.lineup import Entry, Lineup, play_and_close
from peip.referee.match import Match
from peip_games.duel_teams.host import DuelTeams
from peip_games.duel_teams.rules import TeamNumbers
from support.matches import OPEN


def seat_teams(who, profile=OPEN, game=None, filters=(), isolation=None, **numbers):
    """A match that has not begun, and its players. Seats that are left out are idle."""
    game, who = game or DuelTeams(), [*who, *["idle"] * (4 - len(who))]
    lineup = Lineup(game, [Entry(each, profile, filters) for each in who])
    players = lineup.hire(isolation)
    return Match(game, Seed.of("1"), lineup.seats(players), TeamNumbers(**numbers)), players


def play_teams(*args, **kwargs):
    match, players = seat_teams(*args, **kwargs)
    play_and_close(match, players)
    return match
