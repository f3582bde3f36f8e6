"""What the coach teaches in a first game and in the tutorial, and which lesson is due."""

from collections.abc import Sequence
from dataclasses import dataclass

from peip_app.translation import tr
from peip_app.views.keris.draft import JOBS
from peip_games.keris.rules import Observation


@dataclass(frozen=True)
class Lesson:
    lines: tuple[str, ...]
    answers: tuple[str, ...]  # the controls, any one of which ends it


_WORKERS = Lesson(
    (
        tr("Share out the workers with the + and – buttons."),
        tr("Heights are in ells: each stone laid adds one to the dike."),
    ),
    tuple(f"{job}_{way}" for job in JOBS for way in ("more", "fewer")),
)
_FOOD = Lesson(
    (
        tr("The city eats at every tide. Without food, or gold to buy it, workers leave."),
        tr("Send one more worker to the farm."),
    ),
    ("farm_more",),
)
_GATE = Lesson((tr("An open gate earns gold, but lets the sea press higher. Try it."),), ("gate",))
_HIRE = Lesson((tr("Gold hires a worker, who starts at the next tide. Hire one."),), ("hire",))
_TIDE = Lesson(
    (tr("Keep the dike above the forecast, which can be wrong. Now face the tide."),), ("commit",)
)
_STRANGER = Lesson(
    (
        tr("The stranger's card tells what his gift may cost."),
        tr("Choose an answer. If you give none, you refuse."),
    ),
    ("take", "refuse"),
)
_SCORE = Lesson(
    (
        tr("A sea over the dike floods districts. When all five are lost, the city sinks."),
        tr("You score 1 for each tide survived and, after all 12, 1 for each dry district."),
        tr("Face one more tide."),
    ),
    ("commit",),
)
HINTS = (_WORKERS, _GATE, _TIDE, _STRANGER)
DRILL = (_WORKERS, _FOOD, _GATE, _HIRE, _TIDE, _STRANGER, _SCORE)


class Course:
    def __init__(self, lessons: Sequence[Lesson], in_turn: bool = False) -> None:
        """With `in_turn`, a control answers only the lesson that is due, so none goes unread."""
        self.left = list(lessons)
        self._in_turn = in_turn

    def due(self, seen: Observation) -> Lesson | None:
        # The stranger's lesson cannot wait its turn, since he does not.
        if seen.offer and _STRANGER in self.left:
            return _STRANGER
        return next((lesson for lesson in self.left if lesson is not _STRANGER), None)

    def pressed(self, control: str, seen: Observation) -> None:
        if control in _STRANGER.answers and not seen.offer:
            return
        asked = [self.due(seen)] if self._in_turn else self.left
        self.left = [each for each in self.left if not (each in asked and control in each.answers)]
