import json
import re

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from guessing import Guessing
from peip import BadInput, CheckQuestion, Rulebook, RuleSection
from peip.registry import game_names, load_game
from peip.rulebook import rules_in_words
from peip.testing import check_game
from support.matches import peip

GAMES = [*map(load_game, game_names())]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)

UNTOLD = {
    "duel": {"rustle_ticks": "steps in brush sound all the while, and their pace decides nothing"},
}
UNTOLD["duel-teams"] = UNTOLD["duel"]


def text_of(game, numbers=None, **changes):
    book = rules_in_words(game, numbers or game.numbers_type(**changes))
    return "\n".join(f"{section.title}\n{section.text}" for section in book.sections)


def any_numbers(game):
    kinds = {each.name: each.type for each in msgspec.inspect.type_info(game.numbers_type).fields}
    values = {
        name: st.integers(kind.ge, kind.le) if hasattr(kind, "ge") else st.booleans()
        for name, kind in kinds.items()
    }
    return st.builds(game.numbers_type, **values)


@pytest.mark.parametrize("game", [*GAMES, Guessing()], ids=lambda game: game.name)
def test_every_rule_number_is_told_or_has_a_reason_not_to_be(game):
    standard = game.numbers_type()
    others = {name: value * 2 or 1 for name, value in asdict(standard).items()}
    untold = {name for name in others if text_of(game, **{name: others[name]}) == text_of(game)}
    assert untold == set(UNTOLD.get(game.name, ()))


def test_the_duels_numbers_are_told_in_seconds_and_tiles():
    duel = load_game("duel")
    assert "for 120 s. Your score is your bank minus the opponent's" in text_of(duel)
    # Any figure that was left in ticks or pixels would be 600.
    scaled = {name: 600 for name, value in asdict(duel.numbers_type()).items() if value > 5}
    counted = {name for name in scaled if name.endswith(("percent", "tiles"))}
    told = text_of(duel, **{name: 600 for name in scaled if name not in counted})
    assert "600" not in told
    assert "every 10 s: jump up to 25 tiles" in told


@every_game
def test_it_is_short_and_names_no_key_or_pixel(game):
    book, text = rules_in_words(game, game.numbers_type()), text_of(game)
    assert 4 <= len(book.sections) <= 7
    assert len(text.split()) < 550
    assert not re.search(r"(?i)\b(key|click|mouse|button|pixel|tick)s?\b", text)


@every_game
def test_the_right_answer_is_given_away_by_neither_its_place_nor_its_length(game):
    questions = rules_in_words(game, game.numbers_type()).questions
    places = [question.right for question in questions]
    longest = [q for q in questions if len(q.choices[q.right]) > sorted(map(len, q.choices))[-2]]
    assert len(questions) in (5, 6)
    assert max(*map(places.count, places), len(longest)) <= 2


@every_game
@given(data=st.data())
def test_under_any_numbers_it_fills_in_and_asks_the_same_questions(game, data):
    def key(numbers):
        questions = rules_in_words(game, numbers).questions
        return [(each.id, each.right, len(set(each.choices))) for each in questions]

    numbers = data.draw(any_numbers(game))
    assert key(numbers) == key(game.numbers_type())
    assert not re.search(r"[{}]|\de[-+]|\.\d{3}", text_of(game, numbers))


def test_the_rule_shift_is_told_only_when_it_is_on():
    duel = load_game("duel")
    assert "between 24 s and 72 s into the match" in text_of(duel, rule_shift=True)
    assert "hidden time" not in text_of(duel)


def test_text_is_translated_before_its_numbers_are_filled_in():
    book = Rulebook([RuleSection("Goal", "Reach {top}")], values={"top": 9})
    said = {"Goal": "But", "Reach {top}": "{top} gagne"}
    assert book.filled_in(said.__getitem__).sections == [RuleSection("But", "9 gagne")]


def telling(book):
    return type("Told", (Guessing,), {"rulebook": lambda self, numbers: book})()


SECTIONS = [RuleSection("Goal", "Guess.")]
QUESTION = CheckQuestion("why", "Why?", ["For fun", "For gold"], 0, "It is a game.")


@pytest.mark.parametrize(
    ("book", "complaint"),
    [
        (Rulebook([RuleSection("Goal", "Up to {most}.")]), "KeyError.*most"),
        (Rulebook([]), "needs a section"),
        (Rulebook(SECTIONS, [QUESTION, QUESTION]), "an id of its own"),
        (Rulebook(SECTIONS, [replace(QUESTION, right=2)]), "counts its choices from 0"),
        (Rulebook(SECTIONS, [replace(QUESTION, choices=["a", "a"])]), "choices that differ"),
    ],
)
def test_the_kit_catches_a_faulty_rulebook(book, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(telling(book))


def test_a_game_may_have_no_rulebook():
    game = telling(None)
    assert check_game(game, pairs=5) is None
    with pytest.raises(BadInput, match="guessing has no rulebook"):
        rules_in_words(game, game.numbers_type())


def test_the_command_prints_it_under_changed_numbers():
    printed = peip("rules", "duel", "--rule", "raid_ticks=90", "--rule-shift").stdout
    assert "hearth for 1.5 s to take 40%" in " ".join(printed.split())
    assert "## One rule will change" in printed
    told = json.loads(peip("rules", "keris", "--rule", "wage=31", "--json").stdout)
    assert told["numbers"]["wage"] == 31
    assert "31 gold" in told["sections"][2]["text"]
    assert told["questions"][0]["choices"][told["questions"][0]["right"]] == "14"


def test_the_command_refuses_an_unknown_number():
    done = peip("rules", "duel", "--rule", "raid_tick=90")
    assert (done.returncode, done.stdout) == (2, "")
    assert 'did you mean "raid_ticks"' in done.stderr
