"""The duel in teams, in words: the duel's own, with another goal and one more section."""

from peip.rulebook import CheckQuestion, Rulebook, RuleSection
from peip_games.duel.rules import rulebook as duel
from peip_games.duel_teams.rules.numbers import TeamNumbers

_GOAL = RuleSection(
    "The goal",
    "You and a partner gather embers against two opponents for {match_ticks} s. You share a hearth"
    " and a bank. Your score is that bank minus the opponents' at the end. Embers that you still"
    " carry do not count. Both banks are always shown.\n\n"
    "The map is {columns} by {rows} tiles, and all know it. You start at your gate, and walk"
    " {walk_speed} tiles a second. Walls stop walking, sight and bolts. What follows about the"
    " opponent holds for each of the two.",
)
_PARTNER = RuleSection(
    "Your partner",
    "You see only by your own lantern and wards, and never hear your partner. Your bolts and"
    " snares cannot harm each other.\n\n"
    "Every {signal_cooldown} s you can signal: your partner is shown one of five signs (enemy,"
    " hearth, embers, help, going) on a tile that you choose. Opponents within {hearing} tiles hear"
    " that you signalled, but not what.\n\n"
    "About every {hoard_interval} s a hoard appears in one of the four outer wells. When two"
    " partners both stand within {hoard_radius} tiles of it, its {hoard_embers} embers go straight"
    " into their bank. One alone cannot open it.",
)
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
        ("By shooting three bolts at it", "By standing on it for a while", "By two partners at it"),
        2,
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
    return Rulebook((_GOAL, _PARTNER, *mechanics), (*book.questions, *_QUESTIONS), values)
