"""The rounds of a visit's two checks. Each is stored at once, so a restart buys no fresh try."""

import random

from msgspec.structs import replace

from peip.encoding import digest
from peip.rulebook import Rulebook
from peip_lab.studies import steps
from peip_lab.studies.records import COMPREHENSION, SOUND_CHECK, Comprehension, SoundCheck
from peip_lab.studies.steps import Steps
from peip_lab.studies.visit import Visit

_ROUNDS = 2
_SOUNDS_A_SIDE = 3  # so that guessing passes a round once in 20 times at best


def check_comprehension(visit: Visit, rulebook: Rulebook) -> Steps[None]:
    check = visit.record.check(COMPREHENSION) or Comprehension(digest(rulebook.filled_in()), [])
    while len(check.rounds) < _ROUNDS and not check.passed:
        done = {name for answered in check.rounds for name, right in answered.items() if right}
        asked = [question for question in rulebook.questions if question.id not in done]
        chosen = yield steps.AskComprehension(replace(rulebook, questions=asked))
        wrong = [question for question in asked if chosen.get(question.id) != question.right]
        check = replace(check, rounds=[*check.rounds, {q.id: q not in wrong for q in asked}])
        visit.note(COMPREHENSION, check)
        if wrong:
            again = len(check.rounds) < _ROUNDS
            yield steps.ExplainMistakes(replace(rulebook, questions=wrong), again)


def check_sound(visit: Visit) -> Steps[None]:
    check = visit.record.check(SOUND_CHECK) or SoundCheck([])
    while len(check.rounds) < _ROUNDS and not check.passed:
        both: list[steps.Side] = ["left", "right"]
        sides = random.sample(both, 2 * _SOUNDS_A_SIDE, counts=[_SOUNDS_A_SIDE] * 2)
        if (heard := (yield steps.AskSoundSides(sides, bool(check.rounds)))) is None:
            visit.note(SOUND_CHECK, check)
            return
        answered = [said == side for said, side in zip(heard, sides, strict=True)]
        visit.note(SOUND_CHECK, check := SoundCheck([*check.rounds, answered]))
