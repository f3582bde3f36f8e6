"""Scripts that come to the short study by a link."""

from msgspec.structs import replace

from peip.records.result import BrowserQuality
from peip_lab.studies.online_reception import OnlineReception
from peip_lab.studies.records import AFTER, REACTION, Answers, Reactions
from peip_lab.studies.recruits import Recruit, key_of
from support.studies import NAME, play_step

GOOD_LINE = BrowserQuality(
    round_trips_ms=[30, 40, 90],
    frame_rate=60,
    hidden_seconds=0,
    screen=(1366, 768),
    reconnections=1,
    paused_seconds=0,
    left=False,
)


def reception(catalogue, platform_id, absent=lambda who: False, **more):
    study = catalogue.study(NAME)
    recruit = Recruit(study.name, key_of(study, "id", platform_id), platform_id, **more)
    return OnlineReception(catalogue, study, recruit, absent, recount=lambda: None)


def take_part_online(catalogue, platform_id, score=0, line=(), **coming):
    """`line` has the ways in which their browser differs from a good one."""
    visit = reception(catalogue, platform_id, **coming).enrol({})
    visit.note(REACTION, Reactions([300.0] * 5, 0))
    while visit.next_step() is not None:
        play_step(catalogue, visit, score=score, browser=replace(GOOD_LINE, **dict(line)))
    visit.note(AFTER, Answers({}))
    return visit
