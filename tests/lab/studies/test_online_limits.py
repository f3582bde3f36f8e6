from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from peip.encoding import digest, encode
from peip.errors import BadInput
from peip_lab.studies.analysis import LEFT_TOO_OFTEN, judge
from peip_lab.studies.design import Design, Online
from peip_lab.studies.design_file.reading import parse_design
from peip_lab.studies.flags import browser_flags
from support.online_studies import GOOD_LINE, reception
from support.studies import DESIGN, FLAWLESS, NAME, designed, play_step, played

LAST_LINE = DESIGN.count("\n") + 1


def read(block):
    return parse_design(f"{DESIGN}  online: {block}\n", Path("s.yaml"))


def faults(study, **line):
    quality = replace(FLAWLESS, browser=replace(GOOD_LINE, **line))
    return [flag.fault for flag in browser_flags(quality, study) if flag.excludes]


@pytest.mark.parametrize(
    ("block", "limits"),
    [
        ("", None),
        ("{pool: yes}", Online(pool=True)),
        ("{round_trip: 0.2 s, frame_rate: 30 fps}", Online(round_trip=200, frame_rate=30)),
        ("{round_trip: none, frame_rate: , pool: }", Online(round_trip=None, frame_rate=None)),
        ("{hidden_seconds: 0}", Online(hidden_seconds=0)),
        ("{interruptions: 0, paused_seconds: 9}", Online(interruptions=0, paused_seconds=9)),
        ("{interruptions: none}", Online(interruptions=None)),
    ],
)
def test_the_block_is_read_and_keeps_its_hash_when_frozen(block, limits):
    design = read(block)
    assert design.online == limits
    assert digest(msgspec.json.decode(encode(design), type=Design)) == digest(design)


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("{round_trip: 0.15}", "from 1 to 10000 ms"),
        ("{roundtrip: 100}", 'did you mean "round_trip"'),
        ("{pool: perhaps}", "true or false"),
        ("yes", "key: value"),
    ],
)
def test_a_mistake_is_refused_with_its_line(block, message):
    with pytest.raises(BadInput, match=f"s.yaml:{LAST_LINE}: .*{message}"):
        read(block)


def test_a_match_past_a_limit_or_never_held_against_it_is_flagged():
    study = designed(DESIGN + "  online: {hidden_seconds: 2, paused_seconds: 5}").study(NAME)
    assert faults(study, round_trips_ms=[10, 150, 900], frame_rate=45, hidden_seconds=2) == []
    past = faults(study, round_trips_ms=[151], frame_rate=44.9, hidden_seconds=2.1)
    assert past == ["slow connection", "low frame rate", "hidden tab"]
    assert faults(study, paused_seconds=5.1) == ["long pauses"]
    unmeasured = faults(study, round_trips_ms=[], frame_rate=None)
    assert unmeasured == ["round trip not measured", "frame rate not measured"]
    assert browser_flags(FLAWLESS, study) == []


def test_a_turn_based_game_has_no_real_time_limits(catalogue):
    study = catalogue.new("city", "keris", 6)
    assert "round_trip" not in catalogue.file("city").read_text("utf-8")
    assert faults(study, round_trips_ms=[900], frame_rate=None) == []


@pytest.mark.parametrize(("left", "excluded"), [(2, False), (3, True)])
def test_whoever_leaves_too_many_scored_matches_has_none_that_counts(catalogue, left, excluded):
    def break_off(by_the_person):
        replay = played(visit, browser=replace(GOOD_LINE, left=by_the_person))
        seats = [replace(each, status="forfeit") for each in replay.result.seats]
        catalogue.store.keep(replace(replay, result=replace(replay.result, seats=seats)))

    visit = reception(catalogue, "ann").enrol({})
    while visit.fixtures[visit.next_step()].practice:
        break_off(True)
        play_step(catalogue, visit)
    for by_the_person in [False, *[True] * left]:
        break_off(by_the_person)
    while visit.next_step() is not None:
        play_step(catalogue, visit, browser=GOOD_LINE)
    assert judge(visit.study, [visit.record])[-1].reasons == [LEFT_TOO_OFTEN] * excluded
