"""The duel's arrays, with what a team adds. docs/rl.md lays them out."""

from peip_games.duel.arrays import DuelArrays
from peip_games.duel_teams.arrays.action_table import TeamActionTable
from peip_games.duel_teams.arrays.vector import TeamEncoder


class TeamArrays(DuelArrays):
    table_type = TeamActionTable
    encoder_type = TeamEncoder
