"""`peip rules`: a game's rulebook."""

import shutil
import textwrap

from peip_app.cli.common import Game, Json, RuleChanges, RuleShift, print_result, rule_changes

_WIDEST = 88


def rules(
    game: Game, rule: RuleChanges = None, rule_shift: RuleShift = False, json: Json = False
) -> None:
    """Print a game's rules in words, as people are shown them."""
    from peip.referee.seating import rule_numbers
    from peip.registry import load_game
    from peip.rulebook import rules_in_words

    loaded = load_game(game)
    numbers = rule_numbers(loaded, rule_changes(rule, game if rule_shift else None))
    book = rules_in_words(loaded, numbers)
    data = {
        "game": loaded.name,
        "rules_version": loaded.version,
        "numbers": numbers,
        "sections": book.sections,
        "questions": book.questions,
    }
    chapters = (f"## {section.title}\n\n{_wrapped(section.text)}" for section in book.sections)
    print_result(json, data, "\n\n".join(chapters))


def _wrapped(text: str) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    return "\n".join(textwrap.fill(line, width) for line in text.splitlines())
