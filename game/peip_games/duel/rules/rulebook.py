"""The duel in words. A name in braces is a rule number, in seconds and tiles."""

from msgspec.structs import asdict

from peip.rulebook import CheckQuestion, Rulebook, RuleSection
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TICK_RATE, TILE
from peip_games.duel.rules.numbers import SHIFTS, Numbers

_SECTIONS = (
    RuleSection(
        "The goal",
        "You and one opponent gather embers for {match_ticks} s. Your score is your bank minus"
        " the opponent's bank at the end. Embers that you still carry do not count. Both banks"
        " are always shown.\n\n"
        "The map is {columns} by {rows} tiles, and you both know it. You start at your gate, and"
        " walk {walk_speed} tiles a second. Walls stop walking, sight and bolts.",
    ),
    RuleSection(
        "Embers",
        "An ember appears about every {ember_interval} s in one of the wells, {central_percent}%"
        " of the time in a central one. A well holds up to {well_capacity}, and each central well"
        " starts with 1. Come within {pickup_radius} tiles of embers to pick them up; the nearer"
        " player gets them. You can carry {carry_limit}.\n\n"
        "Stand on your hearth (within {hearth_radius} tiles) to bank what you carry.",
    ),
    RuleSection(
        "Raids",
        "Each hearth is on one of four marked sites on its owner's half. You are not told where"
        " the opponent's is until you have seen it.\n\n"
        "Stand on the opponent's hearth for {raid_ticks} s to take {raid_percent}% of that bank,"
        " rounded up, as far as you can carry it. The loot counts once you bank it. Meanwhile the"
        " owner hears an alarm, from anywhere. A hit or a step off starts the raid over. A raided"
        " hearth is shielded from raids for {raid_cooldown} s.",
    ),
    RuleSection(
        "Sight and sound",
        "You see {sight_tiles} tiles around you. Beyond that, the opponent and embers are hidden."
        " Someone in brush is seen only from within the same patch.\n\n"
        "Abilities, hits, knock-outs and banking are heard {hearing} tiles away, and steps in"
        " brush {rustle_hearing} tiles away. Other steps are silent. Of what you hear but do not"
        " see, you learn its kind, one of 8 directions, and whether it is near, mid or far"
        " ({band} tiles each). The same holds for the opponent.",
    ),
    RuleSection(
        "Bolts and knock-outs",
        "You can shoot a bolt every {bolt_cooldown} s. After a visible wind-up of {bolt_windup} s,"
        " it flies {bolt_range} tiles at {bolt_speed} tiles a second. It hits within {hit_radius}"
        " tiles, and takes 1 health.\n\n"
        "You have {health} health. At 0 you are knocked out, and the embers that you carry drop"
        " there for anyone to take. After {respawn_ticks} s you are back at your gate with full"
        " health, safe from bolts and snares for {protection_ticks} s.",
    ),
    RuleSection(
        "Other abilities",
        "Blink, every {blink_cooldown} s: jump up to {blink_range} tiles, over walls too.\n\n"
        "Snare, every {snare_cooldown} s: lay a hidden trap up to {snare_range} tiles away. It"
        " arms in {snare_arming} s. An opponent who comes within {snare_radius} tiles cannot walk"
        " or blink for {root_ticks} s, and you are told. You keep your latest {snare_limit}.\n\n"
        "Ward, every {ward_cooldown} s: plant a light up to {ward_range} tiles away, and see"
        " {ward_sight_tiles} tiles around it for {ward_ticks} s. The opponent can see it. You keep"
        " your latest {ward_limit}.\n\n"
        "You are never shown when the opponent's abilities are ready.",
    ),
)
_SHIFT = RuleSection(
    "One rule will change",
    "At a hidden time between {earliest_shift} s and {latest_shift} s into the match, one number"
    " changes for both players, to between {least_shift}% and {most_shift}% of its value. It is"
    " the walking speed, the bolt's speed or wind-up, or the wait for a bolt, for a blink or after"
    " a knock-out. Nothing announces it.",
)
_QUESTIONS = (
    CheckQuestion(
        "score",
        "At the end you have banked 7 embers and carry 1. The opponent has banked 4. What is your"
        " score?",
        ("7", "4", "3", "8"),
        2,
        "Your score is your bank minus the opponent's: 7 − 4 = 3. Carried embers do not count.",
    ),
    CheckQuestion(
        "raid",
        "How do you raid the opponent's bank?",
        (
            "Stand on the opponent's hearth",
            "Shoot bolts at the opponent's hearth",
            "Stand at the opponent's gate",
        ),
        0,
        "A raid is standing on the opponent's hearth for {raid_ticks} s.",
    ),
    CheckQuestion(
        "hearth",
        "At the start, what do you know about the opponent's hearth?",
        (
            "It is at the opponent's gate",
            "It is on one of four marked sites",
            "It is exactly opposite my own hearth",
        ),
        1,
        "It is on one of four marked sites on the opponent's half. You learn which by seeing it.",
    ),
    CheckQuestion(
        "sound",
        "You hear something that you cannot see. What do you learn?",
        (
            "Its kind, and exactly where it happened",
            "Only that something happened",
            "Its kind, direction and rough distance",
        ),
        2,
        "A sound tells its kind, one of 8 directions, and whether it is near, mid or far.",
    ),
    CheckQuestion(
        "brush",
        "You stand in brush. From where can the opponent see you?",
        ("Only from within the same patch", "From any patch of brush", "From nowhere at all"),
        0,
        "Someone in brush is seen only from within the same patch.",
    ),
    CheckQuestion(
        "knockout",
        "You are knocked out. What happens to your embers?",
        (
            "Half of my bank goes to the opponent",
            "Those that I carry drop there",
            "I keep them all",
        ),
        1,
        "The embers that you carry drop where you fall, for anyone to take. Your bank stays.",
    ),
)

_TIMES = (
    *("match_ticks", "respawn_ticks", "protection_ticks", "ember_interval", "raid_ticks"),
    *("raid_cooldown", "bolt_cooldown", "bolt_windup", "blink_cooldown", "snare_cooldown"),
    *("snare_arming", "root_ticks", "ward_cooldown", "ward_ticks"),
)
_LENGTHS = (  # and speeds, which are lengths a second
    *("walk_speed", "hearing", "rustle_hearing", "pickup_radius", "hearth_radius", "bolt_speed"),
    *("bolt_range", "hit_radius", "blink_range", "snare_range", "snare_radius", "ward_range"),
)


def rulebook(numbers: Numbers) -> Rulebook:
    values = asdict(numbers)
    values |= {name: seconds(values[name]) for name in _TIMES}
    values |= {name: tiles(values[name]) for name in _LENGTHS}
    values |= {
        "columns": COLUMNS,
        "rows": ROWS,
        "band": tiles(numbers.hearing / 3),
        "earliest_shift": seconds(numbers.match_ticks // 5),
        "latest_shift": seconds(numbers.match_ticks // 5 * 3),
        "least_shift": min(map(min, SHIFTS.values())),
        "most_shift": max(map(max, SHIFTS.values())),
    }
    return Rulebook((*_SECTIONS, _SHIFT) if numbers.rule_shift else _SECTIONS, _QUESTIONS, values)


def seconds(ticks: int) -> str:
    return f"{round(ticks / TICK_RATE, 2):g}"


def tiles(pixels: float) -> str:
    count = pixels / TILE
    return f"{round(count, 1) or round(count, 2):g}"  # the least length must not read as none
