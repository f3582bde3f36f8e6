from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from peip.encoding import digest, encode
from peip.errors import BadInput
from peip_lab.studies.design import Design, Online
from peip_lab.studies.design_file.reading import parse_design
from peip_lab.studies.flags import browser_flags
from support.online_studies import GOOD_LINE
from support.studies import DESIGN, FLAWLESS, NAME, designed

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
    study = designed(DESIGN + "  online: {hidden_seconds: 2}").study(NAME)
    assert faults(study, round_trips_ms=[10, 150, 900], frame_rate=45, hidden_seconds=2) == []
    past = faults(study, round_trips_ms=[151], frame_rate=44.9, hidden_seconds=2.1)
    assert past == ["slow connection", "low frame rate", "hidden tab"]
    unmeasured = faults(study, round_trips_ms=[], frame_rate=None)
    assert unmeasured == ["round trip not measured", "frame rate not measured"]
    assert browser_flags(FLAWLESS, study) == []


def test_a_turn_based_game_has_no_real_time_limits(catalogue):
    study = catalogue.new("city", "keris", 6)
    assert "round_trip" not in catalogue.file("city").read_text("utf-8")
    assert faults(study, round_trips_ms=[900], frame_rate=None) == []
