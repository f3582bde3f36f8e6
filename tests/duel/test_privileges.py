import pytest

from peip.profiles.grants import privilege_types
from peip.profiles.loading import load_profile
from peip.records.recording import record
from peip.records.verification import verify
from peip_games.duel.rules import Cast, Cheat, Move
from peip_games.duel.rules.numbers import Handicap
from support.duel import GAME, PROFILES, WALL_X, WELL, Yard
from support.matches import OPEN, Scripted, play, seat

TYPES = {"handicap": 1, "oracle": 2, "direct-action": 3, "foresight": 4, "exempt": 5}
HANDICAP, _, DIRECT_ACTION, FORESIGHT, EXEMPT = map(load_profile, TYPES)


@pytest.mark.parametrize(("name", "kind"), TYPES.items())
def test_each_type_is_built_in_for_both_modes_and_derived_from_the_grants(name, kind):
    free, limited = load_profile(name), load_profile(f"human-like-{name}")
    assert (privilege_types(free), free.mode, limited.mode) == (
        [kind],
        "open-cognition",
        "human-like",
    )
    assert free.privileges == limited.privileges


@pytest.mark.parametrize("name", PROFILES)
def test_a_match_under_any_built_in_profile_is_marked_and_replays(name):
    profile = load_profile(name)
    replay = record(play(["cheater", "scout"], [profile, OPEN], match_ticks=1500), "match")
    assert [each.privilege_types for each in replay.result.seats] == [privilege_types(profile), []]
    assert replay.result.complete
    assert verify(replay, GAME).mismatch is None


def test_a_handicap_gives_embers_speed_and_damage_and_is_announced_to_the_opponent():
    yard = Yard(east=(420, 200), privileged=HANDICAP)
    assert yard.seen(1).enemy_bank == 5
    assert yard.run(60, west=Move("e")).seen().me.x - 204 == pytest.approx(108 * 1.2, abs=3)
    assert yard.run(west=Move("stop")).run(60, west=Cast("bolt", 420, 200)).east.health == 1
    match, _ = seat(["idle", "idle"], [HANDICAP, OPEN])
    assert match.briefing(1).rules.handicaps == (Handicap(5, 1, 20), Handicap())


def test_direct_action_teleports_damages_spawns_and_forces_a_hit():
    yard = Yard(privileged=DIRECT_ACTION)
    me = yard.run(west=Cheat("teleport", 700, 500)).seen().me
    assert (me.x, me.y) == (700, 500)
    assert yard.run(west=Cheat("spawn", WELL.x, WELL.y)).world.wells == [1]
    assert yard.run(west=Cheat("damage")).east.health == 2
    assert yard.run(west=Cheat("force_hit")).east.health == 2  # with no bolt in flight
    assert yard.run(west=Cast("bolt", 100, 500)).run(west=Cheat("force_hit")).east.health == 1


def test_direct_action_skips_wind_ups_and_cooldowns():
    seen = Yard(privileged=DIRECT_ACTION).run(west=Cast("bolt", 400, 300)).seen()
    assert (len(seen.bolts), seen.me.ready("bolt")) == (1, True)


def test_foresight_tells_the_seed_and_every_ember_as_it_then_comes():
    seer = Scripted()
    match = play([seer, "idle"], [FORESIGHT, OPEN], "secret", match_ticks=900, well_capacity=20)
    told, wells = seer.seen[0].grants, match.world.terrain.wells
    came = [count - well.central for count, well in zip(match.world.wells, wells, strict=True)]
    assert told.seed == "secret"
    assert came == [
        sum(spawn.well == index for spawn in told.spawns) for index in range(len(wells))
    ]
    assert (sum(came) > 2, told.enemies) == (True, None)


def test_an_exemption_lifts_the_walls_but_not_the_outer_one_and_the_carry_limit():
    yard = Yard(west=(450, 300), privileged=EXEMPT)
    assert yard.run(60, west=Move("e")).seen().me.x > WALL_X + 24
    assert yard.run(600).seen().me.x == 927
    yard.put(0, WELL.x, WELL.y)
    yard.world.wells, yard.west.carried = [3], 5
    assert yard.run().west.carried == 8


def test_a_fair_seat_that_asks_for_a_privileged_action_is_refused_and_logged():
    agent = Scripted(lambda seen: None if seen.tick else Cheat("teleport", 700, 500))
    match = play([agent, "idle"], [load_profile("oracle"), DIRECT_ACTION], match_ticks=4)
    assert [(v.ruling, v.cause) for v in match.log if v.record] == [("rejected", "privilege")]
    assert "needs the grant direct_state_mutation" in agent.seen[1].rejected[0]
    assert agent.seen[1].me == agent.seen[0].me
