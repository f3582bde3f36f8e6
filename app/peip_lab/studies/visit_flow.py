"""A visit from consent to debriefing, for any screen. Each `yield` is a step, and gets its answer.

Where a participant is follows from what has been stored, so a visit that is begun again goes on.
"""

import random
from collections.abc import Callable, Generator, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

from msgspec.structs import replace

from peip.chance import Seed
from peip.encoding import digest
from peip.errors import BadInput
from peip.home import script_at_keyboard
from peip.referee.seating import rule_numbers
from peip.registry import full_name
from peip.rulebook import Rulebook
from peip_lab.live.plan import plan_match, plan_tutorial
from peip_lab.live.purposes import STUDY
from peip_lab.studies import records, steps
from peip_lab.studies.answers import read_answer
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Answer, Question, Study
from peip_lab.studies.flags import flags
from peip_lab.studies.records import Answers, Comprehension, Consented, Station
from peip_lab.studies.schedule import ScheduledMatch
from peip_lab.studies.visit import Visit

T = TypeVar("T")
Steps = Generator[steps.Step, Any, T]

CHECK_ROUNDS = 2
_SOUNDS_A_SIDE = 3  # so that guessing passes a round once in 20 times at best
_MOST_FORFEITS = 2  # by the opponent, one after the other


class VisitFlow:
    def __init__(
        self,
        catalogue: Catalogue,
        study: Study,
        pilot: bool = False,
        station: Callable[[], Station | None] = lambda: None,
    ) -> None:
        self.code: str | None = None  # to withdraw by, once anything is stored
        self._catalogue = catalogue
        self._study = study
        self._design = study.design
        self._pilot = pilot
        self._station = station

    def steps(self) -> Steps[None]:
        design = self._design
        ticked = yield steps.AskConsent(design.title, design.consent, design.consent_items)
        if ticked is None or any(i.required and i.id not in ticked for i in design.consent_items):
            yield steps.Farewell("declined")
            return
        items = {item.id: item.id in ticked for item in design.consent_items}
        now = datetime.now(UTC).isoformat(timespec="seconds")
        if (visit := (yield from self._admit(Consented(design.consent_hash, items, now)))) is None:
            yield steps.Farewell("screened out", design.screened_out)
            return
        self.code = visit.record.participant.code
        yield from self._prepare(visit)
        yield from self._matches(visit)
        visit.note(records.AFTER, Answers((yield from _ask(design.questions_after))))
        yield steps.Farewell("finished", design.debrief, self.code)

    def _admit(self, consent: Consented) -> Steps[Visit | None]:
        """Whoever is screened out is never enrolled, so nothing that they said is kept."""
        pseudonym, known = yield from self._identify()
        if known:
            if (earlier := known.record.consent) is None or earlier.items != consent.items:
                known.note(records.CONSENT, consent)
            return known
        rules = self._design.screening
        screened = {rule.question for rule in rules}
        asked = [q for q in self._design.questions_before if q.id in screened]
        answers = yield from _ask([replace(question, required=True) for question in asked])
        if failed := next(
            (rule for rule in rules if not rule.admits(answers[rule.question])), None
        ):
            store, name = self._catalogue.store, self._study.name
            records.note_screened_out(store, name, failed.question, script_at_keyboard())
            return None
        entries: dict[str, records.Entry] = {records.CONSENT: consent}
        if answers:
            entries[records.SCREENING] = Answers(answers)
        return Visit.enrol(self._catalogue, self._study, pseudonym, entries)

    def _identify(self) -> Steps[tuple[str, Visit | None]]:
        asking = steps.AskPseudonym()
        while True:
            pseudonym = yield asking
            if (known := Visit.known(self._catalogue, self._study, pseudonym)) is None:
                return pseudonym, None
            if not (yield steps.AskSamePerson(known.record.participant.pseudonym)):
                asking = steps.AskPseudonym("taken")
            elif known.finished:
                asking = steps.AskPseudonym("finished")
            else:
                return pseudonym, known

    def _prepare(self, visit: Visit) -> Steps[None]:
        design, record, first = self._design, visit.record, visit.fixtures[0]
        if not record.entry(records.BEFORE):
            given = (record.entry(records.SCREENING) or Answers({})).by_question
            rest = yield from _ask([q for q in design.questions_before if q.id not in given])
            visit.note(records.BEFORE, Answers(given | rest))
        rulebook = self._rulebook(first)
        if not record.attempts:
            texts = design.instructions, first.between.instructions if first.between else ""
            if text := "\n\n".join(filter(None, texts)):
                yield steps.ShowInstructions(text)
            if design.rulebook and rulebook:
                yield steps.ShowRules(rulebook)
        while design.tutorial and not visit.record.entry(records.TUTORIAL):
            if (yield plan_tutorial(full_name(self._study.game))):
                visit.note(records.TUTORIAL, records.Passed())
        if design.comprehension_check and rulebook and not record.entry(records.COMPREHENSION):
            yield from _check_comprehension(visit, rulebook)
        if design.sound_check and not record.entry(records.SOUND_CHECK):
            visit.note(records.SOUND_CHECK, (yield from _check_sound()))
        if design.reaction_trials and not record.entry(records.REACTION):
            visit.note(records.REACTION, (yield steps.MeasureReaction(design.reaction_trials)))

    def _matches(self, visit: Visit) -> Steps[None]:
        last: ScheduledMatch | None = None  # since this sitting began
        forfeits = 0
        yield from self._ask_about_matches(visit)
        while (step := visit.next_step()) is not None:
            yield from self._lead_up_to(visit, step, last)
            last = fixture = visit.fixtures[step]
            block, game = fixture.block, full_name(self._study.game)
            plan = plan_match(
                game, block.opponent, block.profile, None, fixture.rules, True, fixture.seat
            )
            seed, match_id = visit.begin(step, self._station())
            seeded = replace(plan, seed=Seed(seed, sealed=True), purpose=STUDY, match_id=match_id)
            played = yield seeded
            if played and visit.next_step() == step:
                raise BadInput("That match could not be stored. Is the disk full?")
            result = visit.record.results.get(match_id)
            if self._pilot and result and result.quality:
                yield steps.ShowFlags(flags(result.quality, self._design.exclude))
            forfeits = 0 if played else forfeits + 1  # whoever stops is not asked again
            if forfeits == _MOST_FORFEITS:
                raise BadInput("The opponent keeps failing. Its log is in the data folder.")
            yield from self._ask_about_matches(visit)

    def _lead_up_to(self, visit: Visit, step: int, last: ScheduledMatch | None) -> Steps[None]:
        design, fixture = self._design, visit.fixtures[step]
        kin = [each for each in visit.fixtures if each.practice == fixture.practice]
        place = kin.index(fixture)
        if last != fixture:  # a match that is tried again needs no second introduction
            due = place and design.break_every and place % design.break_every == 0
            if last and due and not fixture.practice:
                yield steps.TakeBreak(design.break_seconds)
            within = fixture.within
            if within and within.instructions and not (last and last.within == within):
                yield steps.ShowInstructions(within.instructions)
            if changes := self._changed_rules(last or visit.fixtures[0], fixture):
                yield steps.ShowRules(changes, changed=True)
        yield steps.AnnounceMatch(fixture.practice, place + 1, len(kin))

    def _ask_about_matches(self, visit: Visit) -> Steps[None]:
        """Each scored match that has been played and not yet asked about."""
        record, questions = visit.record, self._design.questions_after_match
        for step, fixture in enumerate(visit.fixtures if questions else ()):
            name = records.after_match(step)
            if not fixture.practice and record.finished(step) and not record.entry(name):
                visit.note(name, Answers((yield from _ask(questions, about_match=True))))

    def _rulebook(self, fixture: ScheduledMatch) -> Rulebook | None:
        game = self._study.game
        return game.rulebook(rule_numbers(game, fixture.rules))

    def _changed_rules(self, before: ScheduledMatch, now: ScheduledMatch) -> Rulebook | None:
        """An agent is handed each match's rules, so a person is told when they change."""
        old, new = self._rulebook(before), self._rulebook(now)
        if not (self._design.rulebook and old and new):
            return None
        told, sections = old.filled_in().sections, new.filled_in().sections
        changed = [
            raw for raw, each in zip(new.sections, sections, strict=True) if each not in told
        ]
        return replace(new, sections=changed) if changed else None


def _ask(questions: Sequence[Question], about_match: bool = False) -> Steps[dict[str, Answer]]:
    if not questions:
        return {}
    given = yield steps.AskQuestions(questions, about_match)
    return {each.id: read_answer(each, given.get(each.id, "")) for each in questions}


def _check_comprehension(visit: Visit, rulebook: Rulebook) -> Steps[None]:
    """Each round is stored as it is answered, so that beginning again buys no fresh first try."""
    begun = [entry for _, entry in visit.record.entries if isinstance(entry, Comprehension)]
    check = Comprehension(digest(rulebook.filled_in()), [])
    check = max(begun, key=lambda each: len(each.rounds), default=check)
    while len(check.rounds) < CHECK_ROUNDS and not check.passed:
        done = {name for answered in check.rounds for name, right in answered.items() if right}
        asked = [question for question in rulebook.questions if question.id not in done]
        chosen = yield steps.AskComprehension(replace(rulebook, questions=asked))
        wrong = [question for question in asked if chosen.get(question.id) != question.right]
        check = replace(check, rounds=[*check.rounds, {q.id: q not in wrong for q in asked}])
        visit.note(f"{records.COMPREHENSION} {len(check.rounds)}", check)
        if wrong:
            again = len(check.rounds) < CHECK_ROUNDS
            yield steps.ExplainMistakes(replace(rulebook, questions=wrong), again)
    visit.note(records.COMPREHENSION, check)


def _check_sound() -> Steps[records.SoundCheck]:
    check = records.SoundCheck([])
    while len(check.rounds) < CHECK_ROUNDS and not check.passed:
        both: list[steps.Side] = ["left", "right"]
        sides = random.sample(both, 2 * _SOUNDS_A_SIDE, counts=[_SOUNDS_A_SIDE] * 2)
        if (heard := (yield steps.AskSoundSides(sides, bool(check.rounds)))) is None:
            break
        check.rounds.append([said == side for said, side in zip(heard, sides, strict=True)])
    return check
