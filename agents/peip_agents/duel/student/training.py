"""What `peip train` does: the student, and the same model with no teacher to compare it with."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from peip_agents.duel.student.agent import Student
from peip_agents.duel.student.learners import ImitationLearner, PolicyGradientLearner
from peip_agents.duel.student.network import Decision, Network, Record

Lesson = tuple[Any, str, str, str, int]  # a learner, its profile, its opponent, a seed and a seat
Play = Callable[[Sequence[Lesson]], list[list[Decision]]]

MATCHES = 96  # for each of the two
_OPPONENTS = ("scout", "greedy")
_FAIR, _ORACLE = "human-like", "human-like-oracle"
_TAUGHT_ROUNDS, _SELF_TAUGHT_ROUNDS = 4, 16
_AGENT_FILE = """\
from pathlib import Path

from peip_agents.duel.student import agent


class Student(agent.Student):
    weights = Path(__file__).with_name("student.json")
    version = agent.version_of(weights)


class Untaught(agent.Untaught):
    weights = Path(__file__).with_name("student-untaught.json")
    version = agent.version_of(weights)
"""


def would_overwrite(folder: Path) -> Path | None:
    """A file of the user's own that is in the way."""
    path = folder / "agent.py"
    return path if path.exists() and path.read_bytes() != _AGENT_FILE.encode() else None


def train(play: Play, matches: int) -> dict[str, bytes]:
    """The files to write, by name. `play` runs lessons and returns what each learner noted."""
    return {
        "student.json": _with_a_teacher(play, matches),
        "student-untaught.json": _alone(play, matches),
        "agent.py": _AGENT_FILE.encode(),
    }


def _with_a_teacher(play: Play, matches: int) -> bytes:
    chance = np.random.default_rng(0)
    network, decisions = Network.fresh(chance), []
    for number, seeds in enumerate(_rounds(matches, _TAUGHT_ROUNDS)):
        obedience = max(0, 1 - number / 2)
        lessons = [_lesson(ImitationLearner(network, obedience), _ORACLE, n) for n in seeds]
        for noted in play(lessons):
            decisions += noted
        network.fit(decisions, 8, chance)
    return network.saved(_record("DAgger", "tactician", matches, len(decisions)))


def _alone(play: Play, matches: int) -> bytes:
    chance = np.random.default_rng(0)
    network, count = Network.fresh(chance), 0
    for seeds in _rounds(matches, _SELF_TAUGHT_ROUNDS):
        noted = play([_lesson(PolicyGradientLearner(network), _FAIR, n) for n in seeds])
        decisions = [decision for match in noted for decision in match]
        network.fit(decisions, 2, chance)
        count += len(decisions)
    return network.saved(_record("policy gradient", None, matches, count))


def _rounds(matches: int, rounds: int) -> list[list[int]]:
    return [part.tolist() for part in np.array_split(np.arange(matches), rounds) if len(part)]


def _lesson(learner: Student, profile: str, number: int) -> Lesson:
    return learner, profile, _OPPONENTS[number // 2 % 2], f"train-{number}", number % 2


def _record(method: str, teacher: str | None, matches: int, decisions: int) -> Record:
    return Record(
        method=method,
        teacher=teacher,
        teacher_profile=teacher and _ORACLE,
        student_profile=_FAIR,
        opponents=list(_OPPONENTS),
        seeds=f"train-0 to train-{matches - 1}",
        matches=matches,
        decisions=decisions,
    )
