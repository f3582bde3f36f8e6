import re

import pytest

from peip.registry import load_agent
from peip_lab.studies.codebook import MATCHES, MATCHES_MORE, ONLINE_MATCHES
from peip_lab.studies.outputs import publish_release
from peip_lab.studies.records import (
    BEFORE,
    CONSENT,
    Answers,
    Begun,
    Consented,
    Station,
    after_match,
)
from support.duel import GAME
from support.studies import (
    DESIGN,
    NAME,
    designed,
    enrol,
    holding,
    play_step,
    report_of,
    rows,
    table_in,
    take_part,
    visit_with,
)

QUESTIONS = """
study:
  participants: 6
  consent: Scripts consent to anything.
  rules: {match_ticks: 12}
  scored: {matches: 2, opponent: idle}
  questions_before:
    - {id: height, text: Height, type: number, bands: [160, 180]}
    - {id: hours, text: Hours, type: number}
    - {id: plays, text: Plays, type: many, choices: [chess, go, shooters]}
  questions_after_match:
    - {id: effort, text: Effort, type: scale, least: 0, most: 4, anchors: [none, all]}
    - {id: pulse, text: Pulse, type: number, bands: [100]}
    - {id: why, text: Why}
"""


@pytest.fixture
def release(tmp_path):
    def write(catalogue, identifying=False):
        return publish_release(catalogue, NAME, tmp_path / "r", True, identifying, print).parent

    return write


@pytest.fixture
def answered():
    catalogue = designed(QUESTIONS)
    people = (171.625, 1, ["go", "chess"]), (171.625, 0.5, ["go"]), (171.625, 30, "")
    for n, (height, hours, plays) in enumerate(people):
        entries = {
            BEFORE: Answers({"height": height, "hours": hours, "plays": plays}),
            CONSENT: Consented("a-hash", {}, "2031-05-06T07:08:09+00:00"),
        }

        def after_each(fixture, n=n):
            return {"effort": n + 2 * fixture.number, "pulse": 100.875, "why": "a secret"}

        visit_with(catalogue, f"P{n}", entries, lambda fixture: fixture.number, after_each)
    return catalogue


def test_the_report_gives_means_with_possible_intervals_and_counts_each_choice(answered):
    report = report_of(answered)
    height, hours = table_in(report, "answers-means")
    assert height == ["Height", "171.62, n = 3: too few to say: the values do not vary"]
    assert hours == ["Hours", "10.50 (0.00 to 52.46), n = 3"]
    assert table_in(report, "answers") == [
        ["Height", "160 to under 180", "3"],
        ["Plays", "chess", "1"],
        ["Plays", "go", "2"],
        ["Plays", "no answer", "1"],
    ]
    assert table_in(report, "match-answers-means")[0] == ["Effort", "2.00 (0.00 to 4.00), n = 3"]
    assert table_in(report, "match-answers")[0] == ["Effort", "0: none", "1"]


@pytest.mark.parametrize("identifying", [False, True])
def test_a_banded_number_is_nowhere_exact_in_a_release(answered, release, identifying):
    folder = release(answered, identifying)
    people = sorted(rows(folder / "participants.csv"), key=lambda row: float(row["q_hours"]))
    assert [(row["q_height"], row["q_hours"], row["q_plays"]) for row in people] == [
        ("160 to under 180", "0.5", "go"),
        ("160 to under 180", "1", "chess | go"),
        ("160 to under 180", "30", ""),
    ]
    assert {row["q_pulse"] for row in rows(folder / "matches.csv")} == {"100 or more"}
    for path in folder.rglob("*"):
        if path.suffix in (".csv", ".json", ".html"):
            text = re.sub(r"(?s)<svg.*?</svg>", "", path.read_text("utf-8"))
            assert not re.search(r"171\.6|100\.8", text), path
    for private in ("a secret", "2031-05-06"):
        assert bool(holding(folder, private)) == identifying


def test_answers_after_a_match_are_in_its_row_and_not_in_an_interrupted_one(release):
    visit = enrol(catalogue := designed(QUESTIONS), "P01")
    visit.begin(0)
    for step in (0, 1):
        play_step(catalogue, visit)
        visit.note(after_match(step), Answers({"effort": 3 * step}))
    matches = rows(release(catalogue) / "matches.csv")
    assert [(row["match"], row["q_effort"]) for row in matches] == [
        ("1", ""),
        ("1", "0"),
        ("2", "3"),
    ]


def test_a_matchs_row_has_the_games_measures_its_pace_and_its_condition(release):
    conditions = (
        "  conditions: {between: [{id: a, opponent: idle}, {id: b, instructions: Raid.}]}\n"
    )
    catalogue = designed(DESIGN.replace("ticks: 12", "ticks: 1800") + conditions)
    visit, agent = enrol(catalogue, "P01"), load_agent("duel", "greedy")()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("support.studies.Scripted", lambda policy: agent)
        play_step(catalogue, visit)
    (row,) = rows(release(catalogue) / "matches.csv")
    own, group = visit.record.finished(0).seats[0], visit.fixtures[0].between.id
    assert int(row["banked"]) == int(row["bank"]) == own.score > 0  # the opponent is idle
    assert float(row["mean_apm"]) == 2 * own.actions.accepted > 0  # in half a minute
    assert (row["condition"], row["between"], row["within"]) == (group, group, "")
    assert list(row)[len(MATCHES) : -len(ONLINE_MATCHES | MATCHES_MORE)] == list(
        GAME.instruments().measures
    )


def test_a_matchs_row_says_where_it_was_played(catalogue, release):
    station = Station("Lab 2", "Windows 11", "1920x1080, 60 Hz, scale 1")
    enrol(catalogue, "P01").note("match 0 0", Begun(0, 0, "0" * 32, station))
    (row,) = rows(release(catalogue) / "matches.csv")
    assert Station(row["site"], row["system"], row["display"]) == station


def test_a_matchs_row_says_which_screen_it_was_played_on(catalogue, release):
    play_step(catalogue, visit := enrol(catalogue, "P01"))
    play_step(catalogue, visit, view_version=2)
    assert [row["view_version"] for row in rows(release(catalogue) / "matches.csv")] == ["1", "2"]


def test_the_columns_of_earlier_releases_come_first_and_in_their_order(catalogue, release):
    take_part(catalogue, "P01")
    folder = release(catalogue, identifying=True)
    for name, columns in {
        "participants": "finished,reaction_ms,q_hand,q_comments,pseudonym,enrolled_at,",
        "matches": "match,attempt,practice,counts,left_out_for,opponent,opponent_profile,seat,seed,"
        "score,peak_apm,dropped_frames,observation_rate,focus_lost,pauses,idle_seconds,"
        "late_answers,sound,window,file,",
        "reactions": "trial,ms,",
    }.items():
        text = (folder / f"{name}.csv").read_text("utf-8")
        assert text.startswith(f"participant,synthetic,{columns}")


def test_a_release_does_not_give_the_path_of_a_conditions_opponent(tmp_path, release):
    (own := tmp_path / "zoes-folder").mkdir()
    (script := own / "mine.py").write_text("class Mine: ...")
    within = f"[{{id: a, opponent: idle}}, {{id: b, opponent: '{script}:Mine'}}]"
    catalogue = designed(f"{DESIGN}  conditions: {{within: {within}}}\n")
    take_part(catalogue, "P01")
    folder = release(catalogue)
    assert holding(folder, "zoes-folder") == []
    assert {"design.json", "matches.csv", "report.html"} <= set(holding(folder, "mine.py:Mine"))
