"""The duel in teams, in words: the duel's own, with another goal and one more section."""

from peip.rulebook import CheckQuestion, Rulebook, RuleSection
from peip_games.duel.rules import rulebook as duel
from peip_games.duel_teams.rules.numbers import TeamNumbers

_GOAL = RuleSection(
    "The goal",
    "You and a partner share a hearth and a bank, against two opponents, for {match_ticks} s. Your"
    " score is your bank minus theirs at the end. Carried embers do not count.\n\n"
    "The map is {columns} by {rows} tiles. You start at your gate, and walk {walk_speed} tiles a"
    " second. Walls stop walking, sight and bolts.",
)
_PARTNER = RuleSection(
    "Your partner",
    "You see only by your own light, and never hear or harm your partner.\n\n"
    "Every {signal_cooldown} s you can signal: your partner sees a sign (enemy, hearth, embers,"
    " help or going) on a tile of your choice. Opponents in earshot hear that you signalled, but"
    " not what.\n\n"
    "About every {hoard_interval} s a hoard appears in an outer well. When both partners stand"
    " within {hoard_radius} tiles of it, its {hoard_embers} embers go straight into their bank.",
)
_NOT_ASKED = ("hearth", "brush")  # to leave room for the two below
_QUESTIONS = (
    CheckQuestion(
        "partner",
        "Your partner, far away, sees an opponent. What do you learn?",
        ("Where the opponent is", "Nothing, unless they signal", "The direction that it lies in"),
        1,
        "You see only by your own lantern. A signal is how a partner tells you more.",
    ),
    CheckQuestion(
        "hoard",
        "How is a hoard opened?",
        ("By two partners at it", "By shooting three bolts at it", "By standing on it for a while"),
        0,
        "A hoard opens when you and your partner both stand at it.",
    ),
)


def rulebook(numbers: TeamNumbers) -> Rulebook:
    book = duel.rulebook(numbers)
    _, *mechanics = book.sections
    values = {
        **book.values,
        "signal_cooldown": duel.seconds(numbers.signal_cooldown),
        "hoard_interval": duel.seconds(numbers.hoard_interval),
        "hoard_radius": duel.tiles(numbers.hoard_radius),
    }
    asked = (question for question in book.questions if question.id not in _NOT_ASKED)
    return Rulebook((_GOAL, _PARTNER, *mechanics), (*asked, *_QUESTIONS), values)
