import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from peip_games.duel.rules import Cast, Move, Numbers
from peip_games.duel.rules.geometry import Point
from peip_games.duel.rules.world import Spawn, new_world
from support.duel import (
    FAIR,
    GAME,
    HEARTHS,
    WALL_X,
    WELL,
    Yard,
    mirror_action,
    mirror_of_start,
    real_states,
    standing,
)
from support.strategies import duel_actions, seeds

N = Numbers()
scripts = st.lists(st.tuples(st.integers(0, 1), duel_actions, st.integers(0, 60)), max_size=40)


def kinds(seen):
    return [event.kind for event in seen.events]


def shoot(yard):
    target = yard.seen(1).me
    return yard.run(N.bolt_cooldown + 1, west=Cast("bolt", target.x, target.y))


def test_a_move_holds_until_it_is_changed_and_a_diagonal_is_no_faster():
    assert Yard().run(60, west=Move("e")).run(9, west=Move("stop")).seen().me.x == 204 + 108
    me = Yard().run(60, west=Move("se")).seen().me
    assert (me.x - 204, me.y - 300) == (77, 77)


def test_a_wall_stops_a_walk_and_a_slanting_walk_slides_along_it():
    assert Yard(west=(450, 300)).run(60, west=Move("e")).seen().me.x == pytest.approx(
        WALL_X - 9, abs=1
    )
    me = Yard(west=(470, 340)).run(40, west=Move("ne")).seen().me
    assert (me.x < WALL_X, me.y) == (True, 340 - 51)


def test_embers_appear_on_schedule_up_to_a_wells_capacity():
    yard = Yard(west=(WELL.x, 220))
    yard.world.spawns = [Spawn(tick, 0) for tick in (50, 40, 30, 20, 10)]
    assert yard.run(9).seen().embers == ()
    assert yard.run(1).seen().embers[0].count == 1
    assert yard.run(60).seen().embers[0].count == N.well_capacity


def test_only_five_are_carried_and_banking_them_is_public_at_once():
    yard = Yard(west=(WELL.x, WELL.y))
    yard.world.wells, yard.west.carried = [3], 3
    assert (yard.run().west.carried, yard.world.wells) == (5, [1])
    yard.put(0, HEARTHS[0].x, HEARTHS[0].y)
    assert (yard.run().west.carried, yard.seen(1).enemy_bank) == (0, 5)
    assert GAME.scores(yard.world) == (5, -5)


@pytest.mark.parametrize(("west_gap", "carried"), [(5, [2, 0]), (10, [0, 0]), (15, [0, 2])])
def test_contested_embers_go_to_the_nearer_and_in_a_dead_heat_to_no_one(west_gap, carried):
    yard = Yard(west=(WELL.x - west_gap, WELL.y), east=(WELL.x + 10, WELL.y))
    yard.world.wells = [2]
    assert [duelist.carried for duelist in yard.run().world.duelists] == carried


@pytest.mark.parametrize("nearer", [0, 1])
def test_what_the_nearer_cannot_carry_is_left_for_the_next_tick_from_either_seat(nearer):
    yard = Yard()
    yard.put(nearer, WELL.x, WELL.y)
    yard.put(1 - nearer, WELL.x + 17, WELL.y)
    yard.world.wells, yard.world.duelists[nearer].carried = [3], 4
    assert yard.run().world.wells == [2]
    assert yard.run().world.wells == [0]


def test_a_bolt_shows_its_wind_up_before_it_flies():
    yard = Yard(east=(348, 300)).run(west=Cast("bolt", 348, 300))
    (enemy,) = yard.seen(1).enemies
    assert (enemy.windup, enemy.aim, yard.seen(1).bolts) == (N.bolt_windup, Point(24, 0), ())
    assert yard.run(N.bolt_windup).seen(1).bolts[0].vx == N.bolt_speed - 1  # in whole grains


def test_a_bolt_at_range_can_be_dodged_after_a_slow_persons_reaction():
    yard = Yard(east=(348, 300)).run(24, west=Cast("bolt", 348, 300))  # 400 ms
    assert yard.run(60, east=Move("n")).east.health == 3


def test_a_wall_stops_a_bolt():
    assert shoot(Yard(west=(440, 300), east=(540, 300))).east.health == 3


def test_three_hits_knock_out_and_drop_the_embers_and_the_victim_returns_protected():
    yard = Yard(east=(300, 300))
    yard.east.carried = 4
    assert [shoot(yard).east.health for _ in range(3)] == [2, 1, 0]
    assert (yard.seen().enemies, yard.seen().embers[0].count) == ((), 4)
    assert yard.seen(1).me.hindrance("bolt") == "knocked out"
    me = yard.run(yard.seen(1).me.respawn).seen(1).me
    assert (me.x, me.y, me.health, me.carried, me.protected) == (899, 299, 3, 0, N.protection_ticks)
    yard.put(0, 820, 299)
    assert shoot(yard).east.health == 3


def test_two_bolts_that_land_together_knock_both_out():
    yard = Yard(east=(300, 300), health=1)
    yard.run(60, west=Cast("bolt", 300, 300), east=Cast("bolt", 204, 300))
    assert (yard.west.health, yard.east.health) == (0, 0)


def test_a_blink_is_short_and_clears_a_wall_but_never_ends_in_one():
    assert Yard().run(west=Cast("blink", 900, 300)).seen().me.x == 204 + N.blink_range
    assert Yard(west=(450, 300)).run(west=Cast("blink", 540, 300)).seen().me.x == 540
    seen = Yard(west=(450, 300)).run(west=Cast("blink", WALL_X + 12, 300)).seen()
    assert 460 < seen.me.x < WALL_X - 8
    assert seen.me.cooldowns.blink == 13 * 60
    assert GAME.objection(seen, Cast("blink", 9, 9)) == "blink is not ready"


def test_a_snare_is_unseen_and_roots_the_opponent_once_and_tells_its_owner():
    yard = Yard(east=(330, 300)).run(N.snare_arming, west=Cast("snare", 260, 300))
    assert (len(yard.seen().snares), yard.seen(1).snares) == (1, ())
    yard.put(0, 800, 100)
    caught = yard.run(60, east=Move("w")).seen(1).me
    assert (caught.hindrance("blink"), kinds(yard.seen()), yard.seen().snares) == (
        "rooted by a snare",
        ["sprung"],
        (),
    )
    assert yard.run(caught.rooted).seen(1).me.x == caught.x > yard.run(5).seen(1).me.x


def test_a_snare_spares_its_owner_and_the_oldest_gives_way():
    yard = Yard(snare_cooldown=1)
    for x in (204, 214, 224):
        yard.run(60, west=Cast("snare", x, 300))
    assert ([snare.x for snare in yard.seen().snares], yard.seen().me.rooted) == ([214, 224], 0)


def test_a_ward_gives_sight_for_a_while():
    yard = Yard(east=(444, 300))
    assert yard.seen().enemies == ()
    assert len(yard.run(N.ward_ticks, west=Cast("ward", 444, 300)).seen().enemies) == 1
    assert (yard.run().seen().enemies, yard.seen().wards) == ((), ())


def test_a_raid_takes_three_seconds_sounds_an_alarm_and_cannot_be_repeated_at_once():
    yard = Yard(west=(HEARTHS[1].x, HEARTHS[1].y), east=(100, 100))
    yard.east.bank = 10
    assert (yard.run(179).east.bank, yard.seen().me.raiding) == (10, 179)
    assert {(s.kind, s.direction, s.distance) for s in yard.seen(1).sounds} == {
        ("alarm", "se", "far")
    }
    assert (yard.run().east.bank, yard.west.carried, yard.west.bank) == (6, 4, 0)
    assert (yard.run(N.raid_cooldown - 1).east.bank, yard.seen(1).hearth.shielded) == (6, True)
    assert (yard.run(180).east.bank, yard.west.carried) == (5, 5)


def test_stepping_off_or_being_hit_starts_a_raid_over():
    yard = Yard(west=(800, 491), east=(HEARTHS[0].x, HEARTHS[0].y))
    yard.west.bank = 10
    assert yard.run(60).run(30, east=Move("e")).east.raiding == 0
    yard.put(0, 160, 84)
    yard.put(1, HEARTHS[0].x, HEARTHS[0].y)
    yard.run(30, east=Move("stop"))
    assert shoot(yard).east.raiding < 30


def test_the_match_lasts_two_minutes():
    yard = Yard().run(7199)
    assert (GAME.acting(yard.world), GAME.acting(yard.run().world)) == ((0, 1), ())


def _play(world, script):
    """Yields after each tick. Illegal actions are left out, as the firewall would."""
    for seat, action, wait in script:
        legal = not GAME.objection(GAME.observe(world, seat, (), FAIR), action)
        for actions in ({seat: action} if legal else {}, *[{}] * wait):
            GAME.step(world, actions)
            yield


@given(seeds, scripts)
def test_mirrored_actions_in_the_mirrored_world_give_mirrored_play(seed, script):
    world = new_world(seed, Numbers(walk_speed=400, hit_radius=60, bolt_range=900))
    turned = mirror_of_start(world)
    mirrored_script = [(1 - seat, mirror_action(action), wait) for seat, action, wait in script]
    for _ in zip(_play(world, script), _play(turned, mirrored_script), strict=True):
        assert [standing(d) for d in world.duelists] == [
            standing(d, True) for d in turned.duelists[::-1]
        ]


@settings(max_examples=40)
@given(st.integers(0, 143), scripts)
def test_no_play_puts_anyone_in_a_wall_or_makes_or_loses_an_ember(index, script):
    def embers():
        held = sum(duelist.carried + duelist.bank for duelist in world.duelists)
        return held + sum(world.wells) + sum(heap.count for heap in world.heaps)

    world = real_states()[index]
    world.spawns = []
    before = embers()
    for _ in _play(world, script):
        assert embers() == before
        for duelist in world.duelists:
            assert world.terrain.grid.fits(duelist.x, duelist.y)
            assert 0 <= duelist.carried <= N.carry_limit
            assert duelist.bank >= 0
