import pytest

from peip.audit.run import audit
from peip.audit.taps import taps_for
from peip.errors import BadInput
from peip.records.recording import record
from peip.records.verification import verify
from peip_games.keris.host import KerIs
from peip_games.keris.rules import TIDES, Plan
from support.keris import FORESIGHT, play
from support.matches import OPEN, Scripted

SOUND = Plan(quarry=1, farm=1, dike=1)


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        (Plan(quarry=50), "needs more workers than"),
        (Plan(quarry=2, farm=-1), "cannot be negative"),
        ({"kind": "plan", "dike": 1.5}, "Expected `int`, got `float` - at `$.dike`"),
        ({"kind": "plan", "moat": 1}, "unknown field `moat`"),
        (Plan(deal="take"), "no deal was offered"),
        (Plan(deal="refuse"), "no deal was offered"),
        (Plan(hire=True), "not the gold"),
    ],
)
def test_a_bad_plan_is_rejected_with_its_reason_and_the_turn_is_not_lost(plan, reason):
    fumbler = Scripted(lambda seen: SOUND if seen.tick or seen.rejected else plan)
    match = play(fumbler)
    first, again = fumbler.seen[:2]
    assert (again.tick, again.city) == (0, first.city)
    assert reason in again.rejected[0]
    assert match.state_hash() == play(Scripted(lambda seen: SOUND)).state_hash()


@pytest.mark.parametrize("bot", ["seer", "solver"])
def test_a_bot_that_reads_the_future_says_that_it_lacks_the_grant(bot):
    with pytest.raises(BadInput, match=f'{bot} needs .* "future_events", such as foresight'):
        play(bot)


@pytest.mark.parametrize(
    "bot", ["idle", "random", "greedy", "steward", "steward-no-repair", "steward-take-all", "seer"]
)
def test_a_bot_makes_only_legal_plans_and_its_match_replays(bot):
    match = play(bot, FORESIGHT if bot == "seer" else OPEN)
    assert not match.forfeits
    assert {action.ruling for action in match.actions} <= {"passed"}
    assert verify(record(match, "match"), KerIs()).ok


def test_the_solvers_plan_wins_through_the_referee():
    assert play("solver", FORESIGHT).scores()[0] > TIDES


def test_the_future_is_told_only_under_its_grant():
    fair, privileged = Scripted(), Scripted()
    world = play(privileged, FORESIGHT).world
    play(fair)
    assert not any(seen.grants for seen in fair.seen)
    assert list(privileged.seen[0].grants.tides) == world.tides


@pytest.mark.parametrize(("pairs", "pixels"), [(120, False), (6, True)])
def test_the_audit_finds_no_leak_to_a_fair_seat(pairs, pixels):
    report = audit(KerIs(), OPEN, pairs, taps=taps_for(KerIs(), pixels))
    assert (report.leaks, report.faults) == ([], [])
    assert pixels or not report.blind_spots
    assert report.observations >= pairs


def test_the_audit_finds_the_tides_the_harms_and_the_seed_under_foresight():
    leaks = audit(KerIs(), FORESIGHT, 60).leaks
    assert {leak.hidden for leak in leaks} >= {"next tide", "later tides", "harms", "seed"}
    assert all(leak.surfaced.startswith("observation.grants.") for leak in leaks)
