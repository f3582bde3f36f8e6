"""What is recorded of someone who looks at the map, and does not play."""

from types import SimpleNamespace

from msgspec.structs import replace

from peip.records.verification import verify
from peip_app.online import browser_seat, inbound
from peip_lab.live.plan import plan_match
from peip_lab.live.purposes import STUDY
from peip_lab.live.session import Session


def test_a_countdown_that_is_paused_begun_again_and_left_is_all_on_record(monkeypatch):
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    monkeypatch.setattr(browser_seat, "time", clock)
    plan = replace(plan_match("duel", "idle", None, None, {}, True, 0), purpose=STUDY)
    session = Session(plan, None)
    seat = browser_seat.BrowserSeat(session, 0, print, print)
    session.absent.clear()
    for paused, seconds in (False, 1), (True, 10), (False, 2):
        seat.receive(inbound.Pause(paused))
        clock.now += seconds
        seat.show()
    seat.leave()
    session.close()
    result = (replay := session.conclusion.replay).result
    assert (result.quality.browser.paused_seconds, result.quality.browser.left) == (12, True)
    assert (result.seats[0].forfeited, verify(replay, plan.game).ok) == (True, True)
