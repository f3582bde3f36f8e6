import pytest
from msgspec.structs import replace

from peip.errors import BadInput
from peip_agents.duel.student.agent import SHIPPED, Student
from peip_lab.batch import training
from support.lab import InProcess
from support.matches import HUMAN_LIKE, OPEN, play, seat


def test_the_student_beats_greedy_with_no_grant():
    assert (
        sum(play(["student", "greedy"], HUMAN_LIKE, str(n)).scores()[0] > 0 for n in range(8)) >= 6
    )


def test_a_profile_that_allows_no_privileged_teacher_refuses_only_the_taught_student():
    strict = replace(OPEN, privileged_teacher_allowed=False)
    with pytest.raises(BadInput, match="privileged teacher"):
        seat(["student", "idle"], strict)
    assert seat(["student-untaught", "idle"], strict)[0].tick == 0


def test_training_writes_weights_that_play_with_a_record_of_what_it_saw(tmp_path):
    files = training.train("duel", tmp_path, 1, InProcess(), lambda total: None)
    assert {path.name for path in files[:2]} == {path.name for path in SHIPPED.iterdir()}
    assert '"teacher_profile":"human-like-oracle"' in files[0].read_text()
    assert '"teacher":null' in files[1].read_text()
    own = type("Own", (Student,), {"weights": files[0]})
    assert play([own(), "idle"], match_ticks=1800).scores()[0] > 0
