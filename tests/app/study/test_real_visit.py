"""A visit as a participant meets it: its own process, an X server, and real input."""

from contextlib import suppress

from peip.records.verification import verify
from peip_lab.storage.store import Store
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.records import AFTER, BEFORE, REACTION, records_of
from peip_lab.studies.report import study_report
from peip_lab.studies.schedule import fixtures
from support.desktop import eventually, virtual_desktop
from support.duel import GAME

DESIGN = """
study:
  participants: 2
  consent: Scripts consent to anything.
  debrief: Goodbye.
  rules: {match_ticks: 30}
  reaction_trials: 1
  scored: {matches: 2, opponent: idle}
  questions_before: {id: hand, text: "Which hand?", choices: [left, right]}
  questions_after: {id: comments, text: "Anything else?"}
"""
FIRST_CHOICE = "key", "Tab", "space"


def stored():
    return records_of(Store(), "trial")[0]


def press_until(desktop, condition, *keys, pause=0.3):
    """Repeat the keys until they have had their effect, so that nothing rests on timing."""

    def done():
        if condition():
            return True
        desktop.xdotool("key", *keys)
        with suppress(AssertionError):
            return eventually(condition, pause)
        return False

    eventually(done)


def consent_as(desktop, window, pseudonym):
    desktop.xdotool("windowfocus", "--sync", window, "sleep", 1, *FIRST_CHOICE)
    desktop.xdotool("type", pseudonym)
    desktop.xdotool("key", "Return")


def test_a_visit_killed_in_a_match_goes_on_with_nothing_lost_or_doubled():
    (catalogue := Catalogue(Store())).new("trial", "duel", 2)
    catalogue.file("trial").write_text(DESIGN)
    with virtual_desktop(960, 640) as desktop:
        with desktop.open("study", "run", "trial") as (process, window):
            consent_as(desktop, window, "P01")
            desktop.xdotool(*FIRST_CHOICE, "Tab", "Return")
            eventually(lambda: records_of(Store(), "trial") and stored().entry(BEFORE))
            # The pause outlasts the longest wait for the light.
            press_until(desktop, lambda: stored().entry(REACTION), "space", pause=3.3)
            press_until(desktop, lambda: len(stored().attempts) == 2, "Return")
            process.kill()
        before = stored()
        eventually(lambda: not desktop.xdotool("search", "--name", "^PEIP Arena$"))
        with desktop.open("study", "run", "trial") as (process, window):
            consent_as(desktop, window, "p01")
            desktop.xdotool(*FIRST_CHOICE)  # yes, the same person
            press_until(desktop, lambda: stored().finished(1), "Return")
            press_until(desktop, lambda: stored().entry(AFTER), "Tab", "Return")
            press_until(desktop, lambda: process.poll() is not None, "Tab", "Return")
            assert (process.returncode, "Traceback" in process.stderr.read()) == (0, False)

    (after,), study = records_of(Store(), "trial"), catalogue.study("trial")
    assert after.participant == before.participant
    assert all(entry in after.entries for entry in before.entries)
    assert after.answers == {"hand": "left", "comments": ""}
    assert [(each.step, each.attempt) for each in after.attempts] == [(0, 0), (1, 0), (1, 1)]
    first, second = Store().results()
    assert (first, second) == (before.finished(0), after.finished(1))
    assert second.seed == fixtures(study, 0)[1].seed(study, attempt=1)
    for result in (first, second):
        assert (result.synthetic, result.lane_sealed, result.seed_kind) == (True, True, "sealed")
        assert verify(Store().replay(result.id), GAME).ok
    data = study_report(Store(), study, synthetic=True).data
    assert (data["finished"], data["matches"], data["exclusions"]) == (1, 2, {"interrupted": 1})
