"""How each sign is named and drawn."""

from peip_app.translation import tr
from peip_games.duel_teams.rules import Sign

WORDS: dict[Sign, str] = {
    "enemy": tr("Enemy"),
    "hearth": tr("Hearth"),
    "embers": tr("Embers"),
    "help": tr("Help"),
    "going": tr("Going"),
}
ICONS: dict[Sign, str] = {
    "enemy": "horns",
    "hearth": "flame",
    "embers": "gem",
    "help": "hand",
    "going": "flag",
}
