"""Where each part of the duel's vector starts, and each verb's rows. docs/rl.md has the details."""

from typing import get_args

from peip_games.duel.rules.observation import EventKind

TIME, BANK, ENEMY_BANK, REJECTED, POSITION, WITHIN_TILE = 0, 1, 2, 3, 4, 6
BODY, COOLDOWNS, ROOTED, PROTECTED, RESPAWN, RAIDING, HEARTH = 8, 15, 19, 20, 21, 22, 23
HEADING, HEALTH, CARRIED, AIM, WINDUP = 0, 2, 3, 4, 6  # within a body
WAY_HOME, WAY_TO_RAID, WAYS_TO_WELLS, EVENTS = 33, 36, 39, 152
SOUNDS = EVENTS + 5 * len(get_args(EventKind))
ENEMY_HEARTH = SOUNDS + 3 * len(get_args(EventKind))
ENEMY = ENEMY_HEARTH + 4
ENEMY_BODY, ENEMY_ROOTED, ENEMY_PROTECTED = ENEMY + 3, ENEMY + 10, ENEMY + 11
BOLTS = ENEMY + 12
EMBERS = BOLTS + 4 * 6
SNARES = EMBERS + 4 * 4
WARDS = SNARES + 2 * 4
SIZE = WARDS + 4 * 4

# A verb has nine rows: the eight bearings, and then "stop" or "at the enemy".
WAIT, MOVE_ROWS, BOLT_ROWS, TABLE_ROWS = 0, 1, 10, 46
