import json

import pytest

from peip.errors import BadInput
from peip_app.cli.scores import score

PEOPLE = "participant,score\nZoë,1\nAnn,5\n"


@pytest.fixture
def score_with(tmp_path):
    def score_with(row):
        humans, agent = tmp_path / "humans.csv", tmp_path / "agent.csv"
        humans.write_text(PEOPLE + row, "utf-8")
        agent.write_text("score\n1\n2\n")
        score(humans, agent, json=True)

    return score_with


def test_an_accent_stored_apart_from_its_letter_makes_no_new_participant(score_with, capsys):
    score_with("Zoe\N{COMBINING DIAERESIS},3")
    found = json.loads(capsys.readouterr().out)
    assert (found["participants"], found["human_mean"]) == (2, 3.5)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Total,6", "summary"),
        ("Ann.,3", "Spell one person"),
        ("\N{FULLWIDTH LATIN CAPITAL LETTER A}nn,3", "Spell one person"),
    ],
)
def test_a_row_that_would_pass_for_another_participant_is_refused(score_with, row, message):
    with pytest.raises(BadInput, match=f":4: .*{message}"):
        score_with(row)
