import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peip.errors import BadInput
from peip_lab.batch.seeds import read_seeds
from peip_lab.scores.score_files import read_agent, read_humans
from support.matches import peip

CLEAN = "participant,score\nZoë,1.5\nZoë,0.408\nP2,-3\n"
SAVED = {
    "semicolons and decimal commas": "participant;score\nZoë;1,5\nZoë;0,408\nP2;-3\n".encode(),
    "quoted decimal commas": 'participant,score\nZoë,"1,5"\nZoë,"0,408"\nP2,-3'.encode(),
    "byte-order mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac lines": CLEAN.replace("\n", "\r").encode(),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "other case": CLEAN.replace("participant,score", " Participant , SCORE").encode(),
    "a title row": f"Scores, week 2,\n\n{CLEAN}".encode(),
    "a separator hint": f"sep=,\n{CLEAN}".encode(),
    "empty rows": CLEAN.replace("\n", "\n,\n\n").encode(),
    "more columns": "score,note,participant\n1.5,a,Zoë\n4.08e-1,,Zoë\n−3,,P2".encode(),
}


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="scores.csv"):
        (path := tmp_path / name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return path

    return saved


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_a_spreadsheet_saves_it_reads_like_a_clean_one(saved, way):
    assert read_humans(saved(SAVED[way])) == {"Zoë": [1.5, 0.408], "P2": [-3]}


def test_a_single_column_may_have_decimal_commas(saved):
    assert read_agent(saved("Score\n1,5\n\n2\n")) == [1.5, 2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "P3,n/a", ':5: the score "n/a" is not a number'),
        (CLEAN + "P3,nan", ":5: the score"),
        (CLEAN + "P3,1e999", ":5: the score"),
        (CLEAN + "P3,", ":5: the score is empty"),
        (CLEAN + ",4", ":5: this score has no participant"),
        (CLEAN + "p2,4", ':5: is "p2" the "P2" of line 4'),
        (CLEAN + "P3,1,5", ":5: more cells than the header"),
        (CLEAN + 'P3,"1,5"', ":5: .* another decimal mark"),
        ('participant,score\nP1,"1,234"', ":2: .* thousands or decimals"),
        ("participant,score,Score\nP1,1,2", ":1: two columns are called score"),
        ("name,points\nP1,1", ":1: no header row"),
        ("participant,score\n", "no scores"),
    ],
)
def test_a_doubtful_file_is_refused_by_row(saved, text, message):
    with pytest.raises(BadInput, match=message):
        read_humans(saved(text))


@given(st.binary(max_size=60) | st.text(',;"\n\r\0a1.-e', max_size=30).map(str.encode))
def test_no_bytes_give_a_traceback(saved, tail):
    try:
        found = read_humans(saved(b"participant,score\n" + tail))
    except BadInput:
        return
    assert all(abs(score) < float("inf") for own in found.values() for score in own)


def test_the_command_gives_hnis_or_says_why_not(saved):
    agent = saved("score\n9\n11", "agent.csv")

    def scored(humans):
        done = peip("score", "--humans", saved(humans), "--agent", agent, "--json")
        assert done.returncode == 0
        return json.loads(done.stdout)

    found = scored("participant,score\na,1\na,3\nb,4\nc,6")
    keys = "participants", "human_mean", "human_sd", "agent_mean", "hnis"
    assert [found[key] for key in keys] == [3, 4, 2, 10, 3]
    assert scored("participant,score\na,1\na,3")["reason"] == "one participant gives no σ"


@pytest.mark.parametrize(
    ("text", "seeds"),
    [("0-2", "012"), (" 0 – 2 ", "012"), ("[0, 1,2,]", "012"), ("7,0-1", "701"), ("a", "a")],
)
def test_seeds_are_a_range_or_a_list(text, seeds):
    assert read_seeds(text).each == list(seeds)


def test_sealed_seeds_are_fresh_each_time():
    first, second = read_seeds("sealed:3"), read_seeds("Sealed: 3")
    assert (first.sealed, len({*first.each, *second.each})) == (True, 6)


@pytest.mark.parametrize("text", ["", "5-1", "1,1", "0-99999999999", "sealed:0", "sealed:x", "a\0"])
def test_bad_seeds_are_refused(text):
    with pytest.raises(BadInput, match="seed"):
        read_seeds(text)
