import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from peip.encoding import encode
from peip.errors import BadInput
from peip.registry import load_game
from peip.rulebook import CheckQuestion, Rulebook, RuleSection
from peip_lab.studies.design import ConsentItem, Design, Question, ScreeningRule
from peip_lab.studies.design_file.reading import parse_design
from peip_lab.studies.design_file.template import template
from support.duel import GAME

FILE = """study:
  participants: 8
  consent: Scripts consent to anything.
  consent_items:
    - {id: read, text: I have read it.}
    - {id: share, text: Share it., required: no, for_release: yes}
  scored: {matches: 2, opponent: idle}
  screening:
    - {question: age, least: 18}
    - {question: adult, accept: YES}
  screened_out: Not this time.
  questions_before:
    - {id: age, text: Age, type: Number, least: 0, most: 120, bands: [25, 40.5]}
    - {id: adult, text: Over 18, choices: [yes, no]}
    - {id: plays, text: Plays, type: many, choices: [chess, go, none]}
    - {id: note, text: Notes}
  questions_after_match:
    - {id: mood, text: Mood, type: scale, least: -3, most: 3, anchors: [low, high], required: yes}
  questions_after:
    - {id: fun, text: Fun, type: scale, anchors: [dull, fair, great]}
  conditions:
    between:
      - {id: short, rules: {match_ticks: 12}}
      - {id: long, rules: {match_ticks: 24}, instructions: Take your time.}
    within:
      - {id: easy, opponent: idle}
      - {id: hard, opponent: scout, profile: open-cognition}
  sound_check: yes
  count_unfinished: no
  exclude: {failed_sound_check: yes}
"""
SECTIONS = [RuleSection("Aim", "Win.")]
ASKED = [CheckQuestion("aim", "What is the aim?", ["to win", "to lose"], 0, "It is to win.")]


def read(text):
    return parse_design(text, Path("a.yaml"))


def test_each_key_means_what_it_says():
    design = read(FILE)
    assert design.consent_items == [
        ConsentItem("read", "I have read it.", required=True),
        ConsentItem("share", "Share it.", required=False, for_release=True),
    ]
    assert design.screening == [ScreeningRule("age", least=18), ScreeningRule("adult", ["yes"])]
    assert design.questions_before == [
        Question("age", "Age", [], "number", required=True, least=0, most=120, bands=[25, 40.5]),
        Question("adult", "Over 18", ["yes", "no"], required=True),
        Question("plays", "Plays", ["chess", "go", "none"], "many"),
        Question("note", "Notes"),
    ]
    scales = [*design.questions_after_match, *design.questions_after]
    assert [(q.least, q.most, q.required) for q in scales] == [(-3, 3, True), (1, 3, False)]
    (_, long), (easy, hard) = design.between, design.within
    assert (long.rules, long.instructions) == ({"match_ticks": "24"}, "Take your time.")
    assert (easy.profile, hard.opponent, hard.profile.id) == (None, "scout", "open-cognition")
    assert easy.opponent_version == design.scored[0].opponent_version != ""
    assert (design.screened_out, design.count_unfinished) == ("Not this time.", False)
    assert (design.sound_check, design.exclude.failed_sound_check) == (True, True)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("type: many", "type: slider", ':15: unknown type of question "slider"; choose from'),
        ("type: many, choices: [chess, go, none]", "type: many", ':15: give 2 to 12 "choices"'),
        ("[chess, go, none]", "[go, go]", ":15: a choice is blank, or is given twice"),
        ("type: Number, ", "", ':13: "least" goes with "type: number or scale"'),
        ("most: 120", "most: old", ':13: most is "old"; give a plain number'),
        ("most: 120", "most: nan", ':13: most is "nan"'),
        ("least: 0", "least: 121", ":13: no answer is at least 121 and at most 120"),
        ("[25, 40.5]", "[40, 25]", ":13: give the start of each band in rising order"),
        ("[25, 40.5]", "[25, 200]", ":13: a band starts outside"),
        ("most: 3,", "most: 30,", ":18: a scale has 2 to 11 whole points"),
        ("most: 3,", "most: 2.5,", ":18: a scale has 2 to 11 whole points"),
        ("most: 3,", "", ":18: say where the scale ends"),
        ("[low, high]", "[low, fair, high]", ":18: give 2 anchors, .* each of the 7 points"),
        ("id: mood", "id: age", ':18: the id "age" is used twice'),
        (", for_release: yes", "", ':6: "share" is optional, so say what a no means'),
        ("read it.", "read it, all of it.", ":5: unknown key .* put quotes around"),
        ("id: share", "id: read", ':6: the id "read" is used twice'),
        (", text: I have read it.", "", ':5: an item of consent needs a "text"'),
        ("question: age", "question: years", ':9: "years" is not in questions_before'),
        ("question: age", "question: fun", ':9: "fun" is not in questions_before'),
        ("question: age", "question: note", ':9: "note" takes free text'),
        ("question: age, least: 18", "question: age", ':9: "age" takes a number'),
        ("question: age", "question: plays", ':9: "plays" has choices'),
        ("least: 18", "least: 180", ":9: no answer .* can meet this rule"),
        ("least: 0", "least: 18", ":9: .* screens no one"),
        ("accept: YES", "accept: maybe", ':10: unknown choice "maybe"'),
        ("accept: YES", "accept: [yes, no]", ":10: .* screens no one"),
        ("adult, accept: YES", "age, most: 65", ':10: "age" has two rules'),
        ("open-cognition", "godlike", ':27: .*"godlike"'),
        ("opponent: scout", "opponent: scuot", ':27: .* did you mean "scout"'),
        ("match_ticks: 24", "match_tick: 24", ':24: .* did you mean "match_ticks"'),
        ("id: hard", "id: long", ':27: the id "long" is used twice'),
        ("opponent: scout, profile: open-cognition", "profile: human-like", ':27: .* from "easy"'),
        ("easy, opponent: idle", "easy, rules: {match_ticks: 9}", ":26: .* both set match_ticks"),
        ("      - {id: easy, opponent: idle}\n", "", ":25: one condition has nothing"),
        ("  conditions:\n", "  between:\n", ':21: indent "between" under "conditions:"'),
        ("participants: 8", "participants: 3", ":2: 3 participants .* 4 conditions"),
        ("matches: 2", "matches: 21", ":7: .* 42 scored matches; the limit is 40"),
        (
            "{matches: 2, opponent: idle}",
            "[{matches: 2, opponent: idle}, {matches: 2, opponent: scout}]",
            ':26: "easy" makes two scored blocks the same',
        ),
        ("  sound_check: yes", "  sound_check: no", ':30: this needs "sound_check: yes"'),
        ("failed_sound_check", "failed_comprehension", ':30: this needs "comprehension_check'),
        ("count_unfinished: no", "count_unfinished: some", ":29: "),
    ],
)
def test_a_mistake_is_named_with_its_line(right, wrong, message):
    assert right in FILE
    with pytest.raises(BadInput, match=rf"^a\.yaml{message}"):
        read(FILE.replace(right, wrong))


@pytest.mark.parametrize("key", ["opponent: idle", "profile: oracle"])
def test_a_game_of_one_seat_has_no_opponent_to_vary(key):
    text = f"""study:
      participants: 2
      consent: Agreed.
      game: keris
      scored: {{matches: 1}}
      conditions:
        between: [{{id: a, instructions: Go.}}, {{id: b, {key}}}]"""
    with pytest.raises(BadInput, match=":7: keris has one seat"):
        read(text)


@pytest.mark.parametrize(
    ("rulebook", "keys", "message"),
    [
        (None, ["rulebook"], ":31: duel has no rulebook"),
        (
            Rulebook(SECTIONS),
            ["rulebook", "comprehension_check"],
            ":32: duel has no such questions",
        ),
        (Rulebook(SECTIONS, ASKED), ["comprehension_check"], ':31: .* add "rulebook: yes"'),
    ],
)
def test_only_rules_that_are_shown_can_be_asked_about(monkeypatch, rulebook, keys, message):
    monkeypatch.setattr(type(GAME), "rulebook", lambda *_: rulebook)
    with pytest.raises(BadInput, match=message):
        read(FILE + "".join(f"  {key}: yes\n" for key in keys))


@pytest.mark.parametrize(
    ("rulebook", "expected"),
    [(None, [False] * 4), (Rulebook(SECTIONS, ASKED), [True] * 4)],
)
def test_the_template_has_the_checks_that_the_game_allows(monkeypatch, rulebook, expected):
    monkeypatch.setattr(type(GAME), "rulebook", lambda *_: rulebook)
    design = read(template("winter", GAME, 20))
    checks = [design.rulebook, design.comprehension_check, design.sound_check]
    assert [*checks, design.exclude.failed_comprehension] == expected


def test_the_template_screens_out_a_minor_and_asks_apart_about_publishing():
    design = read(template("winter", GAME, 20))
    (rule,) = design.screening
    assert (rule.question, [rule.admits(age) for age in (16, 18)]) == ("age", [False, True])
    assert [item.required for item in design.consent_items if item.for_release] == [False]
    assert ([q.kind for q in design.questions_after_match], design.count_unfinished) == (
        ["scale"],
        False,
    )


@pytest.mark.parametrize(("game", "within"), [("duel", 2), ("keris", 0)])
def test_the_templates_conditions_work_once_they_are_uncommented(game, within):
    text = re.sub("# (conditions:|  )", r"\1", template("winter", load_game(game), 20))
    assert (len(read(text).between), len(read(text).within)) == (2, within)


@settings(max_examples=150)
@given(
    st.sampled_from([*re.finditer(r"(?<=: )(\[.*?]|[^,{}\n]+)", FILE)]),
    st.sampled_from(["", "[]", "{}", "[[]]", "{a: b}", "[none]", "0", "-1", "1e999", "1e9", "no"])
    | st.text(max_size=8),
)
def test_any_value_is_refused_by_its_line_or_survives_being_frozen(place, value):
    try:
        design, refusal = read(FILE[: place.start()] + value + FILE[place.end() :]), ""
    except BadInput as error:
        design, refusal = None, str(error)
    if design:
        assert msgspec.json.decode(encode(design), type=Design) == design
    else:
        assert re.match(r"a\.yaml:\d+: ", refusal)
