"""A visit with no screen: a script answers each step, and stands in for each match."""

import subprocess
import sys
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from peip.errors import BadInput
from peip_lab.live.plan import Plan
from peip_lab.studies import analysis, records, steps
from peip_lab.studies.answers import UnusableAnswer, read_answer
from peip_lab.studies.design import Question
from peip_lab.studies.outputs import publish_release
from peip_lab.studies.records import Reactions, Station, count_screened_out, records_of
from peip_lab.studies.schedule import group_of
from peip_lab.studies.visit import Visit
from peip_lab.studies.visit_flow import VisitFlow
from peip_lab.studies.withdrawal import withdraw
from support.studies import NAME, designed, dump, enrol, holding, play_step, report_of, rows, run

DESIGN = """
study:
  participants: 4
  consent: Scripts consent to anything.
  consent_items:
    - {id: play, text: I will play.}
    - {id: share, text: You may share it., required: no, for_release: yes}
  instructions: Do your best.
  rules: {match_ticks: 12}
  rulebook: yes
  tutorial: yes
  comprehension_check: yes
  sound_check: yes
  reaction_trials: 1
  practice: {matches: 1, opponent: idle}
  scored: {matches: 3, opponent: idle}
  break_every: 2
  questions_before:
    - {id: age, text: "Age?", type: number}
    - {id: hand, text: "Hand?", choices: [left, right]}
  screening:
    - {question: age, least: 18}
  questions_after_match:
    - {id: fun, text: "Fun?", type: scale, least: 1, most: 7, anchors: [dull, great]}
  exclude: {pauses: 2}
"""
CONDITIONS = """
  conditions:
    between:
      - {id: told, instructions: It is a program.}
      - {id: untold}
    within:
      - {id: usual, instructions: As usual.}
      - {id: tough, rules: {health: 5}, instructions: Now tougher.}
"""
HERE = Station("lab 1", "a system", "a display")


class Script:
    """Answers as a willing adult would, but for the kinds of step that it is told about."""

    def __init__(self, design=DESIGN, pilot=False):
        self.catalogue = designed(design)
        self.study, self.pilot = self.catalogue.runnable(NAME), pilot

    def walk(self, until=lambda shown: False, **answers):
        flow = VisitFlow(self.catalogue, self.study, self.pilot, lambda: HERE).run()
        shown, answer = [], None
        while len(shown) < 100 and not until(shown):
            try:
                shown.append(step := flow.send(answer))
            except StopIteration:
                break
            own = answers.get(type(step).__name__, self.usual)
            answer = own(step) if callable(own) else own
        return shown

    def usual(self, step):
        match step:
            case steps.AskConsent():
                return {"play", "share"}
            case steps.AskPseudonym():
                return "P01"
            case steps.AskQuestions():
                return {"age": "30", "hand": "left", "fun": "6"}
            case steps.AskComprehension():
                return {question.id: question.right for question in step.rulebook.questions}
            case steps.AskSoundSides():
                return step.sides
            case steps.MeasureReaction():
                return Reactions([250.0], 0)
            case Plan() if step.match_id:
                visit = Visit.known(self.catalogue, self.study, "P01")
                visit.begin = lambda _: (step.seed.text, step.match_id)  # it has begun
                play_step(self.catalogue, visit, pauses=3)
        return True

    @property
    def record(self):
        (record,) = records_of(self.catalogue.store, NAME)
        return record


def kinds(shown):
    return [s.purpose.name if isinstance(s, Plan) else type(s).__name__ for s in shown]


def at(kind, times=1):
    return lambda shown: kinds(shown).count(kind) == times


def all_wrong(step):
    return {q.id: (q.right + 1) % len(q.choices) for q in step.rulebook.questions}


def test_a_visit_needs_no_qt():
    script = "import sys, peip_lab.studies.visit_flow; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_whole_visit_goes_in_order_and_all_of_it_is_stored():
    shown = (script := Script()).walk()
    scored = "AnnounceMatch", "study", "AskQuestions"
    assert kinds(shown) == [
        *("AskConsent", "AskPseudonym", "AskQuestions", "AskQuestions", "ShowInstructions"),
        *("ShowRules", "tutorial", "AskComprehension", "AskSoundSides", "MeasureReaction"),
        *("AnnounceMatch", "study", *scored, *scored, "TakeBreak", *scored, "Farewell"),
    ]
    record = script.record
    assert (record.consent.text, record.consent.items) == (
        script.study.design.consent_hash,
        {"play": True, "share": True},
    )
    assert record.answers == {"age": 30, "hand": "left"}
    assert [record.entry(records.after_match(n)).by_question for n in (1, 2, 3)] == [{"fun": 6}] * 3
    assert record.check(records.COMPREHENSION).passed
    assert record.check(records.SOUND_CHECK).rounds == [[True] * 6]
    assert {each.station for each in record.attempts} == {HERE}
    assert shown[-1].code == record.participant.code


@pytest.mark.parametrize("ticked", [None, {"share"}])
def test_without_every_required_consent_nothing_is_stored(ticked):
    before = dump((script := Script()).catalogue)
    assert script.walk(AskConsent=ticked)[1:] == [steps.Farewell("declined")]
    assert dump(script.catalogue) == before


def test_someone_of_sixteen_is_asked_nothing_more_and_leaves_only_a_count():
    script = Script()
    shown = script.walk(AskPseudonym="young one", AskQuestions={"age": "16"})
    assert [question.id for question in shown[2].questions] == ["age"]
    assert shown[3:] == [steps.Farewell("screened out")]
    store = script.catalogue.store
    assert (records_of(store, NAME), holding(store.home, "young one")) == ([], [])
    assert count_screened_out(store, NAME, synthetic=True) == {"age": 1}
    assert script.catalogue.listed(NAME).frozen
    script.walk(until=at("ShowInstructions"))
    assert script.record.participant.slot == 0


def test_screening_cannot_be_passed_by_saying_nothing():
    with pytest.raises(UnusableAnswer, match="required"):
        Script().walk(AskQuestions={})


@pytest.mark.parametrize("sittings", [*permutations([{"play"}, {"play", "share"}])])
def test_someone_who_comes_back_is_not_screened_again_and_a_no_at_any_sitting_holds(sittings):
    (script := Script()).walk(until=at("AskQuestions", 2), AskConsent=sittings[0])
    assert script.record.answers == {"age": 30}
    shown = script.walk(until=at("ShowInstructions"), AskConsent=sittings[1])
    assert [question.id for question in shown[3].questions] == ["hand"]
    assert script.record.answers == {"age": 30, "hand": "left"}
    assert script.record.consent.items == {"play": True, "share": False}


def test_a_mistake_is_explained_and_only_that_is_asked_again():
    def one_wrong(step):
        first = step.rulebook.questions[0]
        return script.usual(step) | ({first.id: -1} if len(step.rulebook.questions) > 1 else {})

    shown = (script := Script()).walk(until=at("AskSoundSides"), AskComprehension=one_wrong)
    first, explained, second = shown[-4:-1]
    assert explained.rulebook.questions == second.rulebook.questions == first.rulebook.questions[:1]
    check = script.record.check(records.COMPREHENSION)
    assert (check.passed, list(check.rounds[0].values()).count(False)) == (True, 1)


def test_beginning_again_buys_no_fresh_try_at_the_check():
    (script := Script()).walk(until=at("ExplainMistakes"), AskComprehension=all_wrong)
    shown = script.walk(until=at("AskSoundSides"), AskComprehension=all_wrong)
    assert kinds(shown).count("AskComprehension") == 1
    check = script.record.check(records.COMPREHENSION)
    assert (check.passed, len(check.rounds)) == (False, 2)


@pytest.mark.parametrize(("heard", "rounds"), [(None, 0), (["left"] * 6, 2), ([None] * 6, 2)])
def test_a_failed_sound_check_is_stored_and_the_visit_goes_on(heard, rounds):
    (script := Script()).walk(until=at("MeasureReaction"), AskSoundSides=heard)
    check = script.record.check(records.SOUND_CHECK)
    assert (check.passed, len(check.rounds)) == (False, rounds)


def test_questions_on_a_match_are_asked_when_the_visit_is_taken_up_again():
    (script := Script()).walk(until=at("study", 2))
    shown = script.walk(until=at("AnnounceMatch"))
    assert kinds(shown)[3:] == ["ShowInstructions", "AskQuestions", "AnnounceMatch"]
    assert shown[4].about_match


def test_consent_can_be_narrowed_after_the_visit_has_ended():
    (script := Script()).walk()
    shown = script.walk(until=at("AskPseudonym", 2), AskConsent={"play"})
    assert shown[-1].last_one == "finished"
    assert not script.record.may_be_released(script.study.design)


def test_the_researchers_own_copy_has_whoever_declined_a_release_and_their_exact_age(tmp_path):
    script = Script(DESIGN.replace("type: number}", "type: number, bands: [25]}"))
    script.walk(until=at("ShowInstructions"))
    script.walk(AskConsent={"play"})
    with pytest.raises(BadInput, match="1 did not agree"):
        publish_release(script.catalogue, NAME, tmp_path / "a", True, True, print)
    run("study", "release", NAME, tmp_path / "b", "--synthetic", "--private")
    (row,) = rows(tmp_path / "b" / "participants.csv")
    assert (row["q_age"], row["agreed_share"], row["sittings"]) == ("30", "0", "2")
    assert "Do not publish" in (tmp_path / "b" / "report.html").read_text("utf-8")


def test_a_restart_hides_no_failed_round_from_the_report():
    (script := Script()).walk(until=at("ExplainMistakes", 2), AskComprehension=all_wrong)
    heard = iter([[None] * 6, None])
    script.walk(until=at("AskSoundSides", 2), AskSoundSides=lambda step: next(heard))
    script.walk(until=at("MeasureReaction"))
    checks = report_of(script.catalogue).data["checks"]
    assert [
        [each[n] for n in ("took", "passed", "passed_at_once")] for each in checks.values()
    ] == [
        [1, 0, 0],
        [1, 1, 0],
    ]
    assert report_of(script.catalogue).data["clashes"] == 0


def test_a_receipt_counts_each_answer_once_and_every_trial():
    (script := Script()).walk(MeasureReaction=Reactions([250.0, 9000.0], 0))
    erased = withdraw(script.catalogue, NAME, "P01").erased
    assert (erased.answers, erased.reaction_trials, erased.matches) == (5, 2, 4)


def test_a_report_tells_when_the_games_screen_changed_in_the_middle_of_a_study(monkeypatch):
    (script := Script()).walk()
    assert "screen changed" not in report_of(script.catalogue).data["methods"]
    judge = analysis.judge

    def with_the_last_upgraded(*arguments):
        *earlier, last = judge(*arguments)
        quality = replace(last.result.quality, view_version=2)
        return [*earlier, replace(last, result=replace(last.result, quality=quality))]

    monkeypatch.setattr(analysis, "judge", with_the_last_upgraded)
    assert "and 1 of the matches had version 2" in report_of(script.catalogue).data["methods"]


def test_a_report_tells_when_the_tutorial_changed_in_the_middle_of_a_study():
    (script := Script()).walk(until=at("AskComprehension"))
    assert "tutorial changed" not in report_of(script.catalogue).data["methods"]
    enrol(script.catalogue, "before the upgrade").note(records.TUTORIAL, records.Passed())
    assert "1 took version 1 and 1 took version 2" in report_of(script.catalogue).data["methods"]


def test_what_a_condition_said_or_added_is_taken_back_even_at_a_later_sitting():
    within = "[{id: odd, rules: {rule_shift: 1}, instructions: Be bold.}, {id: control}]"
    script = Script(f"{DESIGN}  conditions: {{within: {within}}}")
    script.walk(until=at("study", 4))
    *_, told, rules, _ = script.walk(until=at("AnnounceMatch"))
    assert told == steps.ShowInstructions("", replacing=True)
    assert (rules.changed, len(rules.dropped)) == (True, 1)


def test_each_condition_brings_its_instructions_and_tells_of_its_rules():
    script = Script(DESIGN + CONDITIONS)
    shown, group = script.walk(), group_of(script.study, 0).id
    told = [step.text for step in shown if isinstance(step, steps.ShowInstructions)]
    first = {"told": "Do your best.\n\nIt is a program.", "untold": "Do your best."}[group]
    assert told == [first, "As usual.", "Now tougher."]
    assert [s.numbers.health for s in shown if isinstance(s, Plan) and s.match_id] == [3] * 4 + [
        5
    ] * 3
    whole, changed = (step for step in shown if isinstance(step, steps.ShowRules))
    assert changed.changed
    assert 0 < len(changed.rulebook.sections) < len(whole.rulebook.sections)


def test_a_pilot_shows_each_matchs_flags():
    shown = [step for step in Script(pilot=True).walk() if isinstance(step, steps.ShowFlags)]
    assert [[flag.key for flag in each.flags if flag.excludes] for each in shown] == [
        ["pauses"]
    ] * 4


@pytest.mark.parametrize(
    ("whole", "message"), [(True, "match not stored"), (False, "an agent fails")]
)
def test_a_match_is_not_offered_for_ever(whole, message):
    shown = Script().walk(Plan=lambda plan: whole or not plan.match_id)
    assert shown[-1] == steps.CallResearcher(message)


NUMBER = Question("n", "?", type="number", least=0, most=5000)
SCALE = Question("s", "?", type="scale", least=0, most=10)
MANY = Question("m", "?", ["a", "b", "c"], "many")


@pytest.mark.parametrize(
    ("question", "typed", "stored"),
    [
        (NUMBER, " 25 ", 25),
        (NUMBER, "2,5", 2.5),
        (NUMBER, "\uff12\uff15", 25),
        (NUMBER, "0", 0),
        (NUMBER, "", ""),
        (SCALE, "0", 0),
        (MANY, ["c", "a"], ["a", "c"]),
        (MANY, [], ""),
    ],
)
def test_an_answer_is_stored_as_it_was_meant(question, typed, stored):
    assert read_answer(question, typed) == stored


@pytest.mark.parametrize(
    ("question", "typed", "why"),
    [
        (NUMBER, "1,000", "not a number"),
        (NUMBER, "nan", "not a number"),
        (NUMBER, "-1", "out of range"),
        (SCALE, "11", "not offered"),
        (MANY, ["d"], "not offered"),
        (MANY, "a", "not offered"),
    ],
)
def test_an_answer_that_is_unclear_or_not_on_offer_is_refused(question, typed, why):
    with pytest.raises(UnusableAnswer, match=why):
        read_answer(question, typed)


@given(st.text(max_size=12) | st.from_regex(r"[-+]?\d{0,5}[.,]?\d{0,4}", fullmatch=True))
def test_whatever_is_typed_gives_a_number_in_range_or_a_refusal(typed):
    try:
        answer = read_answer(NUMBER, typed)
    except UnusableAnswer:
        return
    assert answer == "" or 0 <= answer <= 5000
