from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from peip.privileges import Privileges
from peip_games.duel.rules import Cast
from peip_games.duel.rules.geometry import mirrored, tile_at, to_grains
from peip_games.duel.rules.observation import Spawn
from peip_games.duel.rules.terrain import FLOOR, WALL
from peip_games.duel.rules.world import Heap, Ward
from peip_games.duel_teams.host import DuelTeams
from peip_games.duel_teams.rules import SIGNS, Signal, TeamNumbers
from peip_games.duel_teams.rules.observation import Message
from support.duel import mirror_action, standing
from support.strategies import duel_actions, seeds

GAME, N = DuelTeams(), TeamNumbers()
CORNERS = (60, 60), (60, 516), (900, 60), (900, 516)
signals = st.builds(Signal, st.sampled_from(SIGNS), st.integers(0, 959), st.integers(0, 575))
scripts = st.lists(
    st.tuples(st.integers(0, 3), duel_actions | signals, st.integers(0, 40)), max_size=30
)


class Field:
    """A map with no inner walls or brush and nothing due, with a duelist in each corner."""

    def __init__(self, **places):
        self.world = world = GAME.start("field", N, [Privileges()] * 4)
        inner = WALL + FLOOR * 38 + WALL
        world.terrain = replace(world.terrain, tiles=(WALL * 40, *[inner] * 22, WALL * 40))
        world.wells, world.spawns, world.hoard_spawns = [0] * 8, [], []
        self.seats, self._events = world.duelists, []
        for seat, corner in enumerate(CORNERS):
            self.put(seat, *places.get("abcd"[seat], corner))

    def put(self, seat, x, y):
        duelist = self.seats[seat]
        duelist.x, duelist.y, duelist.tile = to_grains(x), to_grains(y), tile_at(x, y)

    def run(self, ticks=1, actions=None):
        self._events = list(GAME.step(self.world, actions or {}))
        for _ in range(ticks - 1):
            self._events += GAME.step(self.world, {})
        return self

    def seen(self, seat, *grants):
        return GAME.observe(self.world, seat, self._events, frozenset(grants))

    def banks(self):
        return [self.seen(seat).bank for seat in range(4)]

    def hoard_with(self, *seats):
        self.world.hoards = [4]
        well = self.world.terrain.wells[4]
        for seat in seats:
            self.put(seat, well.x + seat, well.y)
        return self


def test_partners_share_a_hearth_a_bank_and_a_score():
    field = Field()
    hearth = field.seats[0].hearth
    assert [each.hearth == hearth for each in field.seats] == [True, True, False, False]
    field.put(1, hearth.x, hearth.y)
    field.seats[1].carried = 4
    assert field.run().banks() == [4, 4, 0, 0]
    assert GAME.scores(field.world) == (4, 4, -4, -4)


def test_a_bolt_and_a_snare_spare_the_partner_and_not_the_second_opponent():
    field = Field(a=(300, 300), b=(348, 300), d=(420, 300))
    field.run(60, {0: Cast("bolt", 420, 300)}).run(60, {0: Cast("snare", 348, 300)})
    assert [each.health for each in field.seats] == [3, 3, 3, 2]
    assert not field.seats[1].rooted_until
    field.put(3, 348, 300)
    assert field.run().seen(3).me.rooted


def test_only_a_snares_owner_is_told_that_it_sprang():
    field = Field(a=(480, 300)).run(60, {0: Cast("snare", 500, 300)})
    field.put(0, *CORNERS[0])
    field.put(2, 500, 300)
    field.run()
    assert [[e.kind for e in field.seen(s).events] for s in (0, 1)] == [["sprung"], []]


def test_two_raiders_take_one_loot_and_both_owners_are_told():
    field = Field()
    field.seats[2].bank, hearth = 10, field.seats[2].hearth
    for seat in (0, 1):
        field.put(seat, hearth.x, hearth.y)
    field.put(2, 60, 60)
    field.put(3, 60, 516)
    field.run(N.raid_ticks + 60)
    assert (field.seats[0].carried + field.seats[1].carried, field.banks()[3]) == (4, 6)
    for seen in field.seen(2), field.seen(3):
        assert seen.hearth.shielded
        assert ([e.kind for e in seen.events], seen.sounds[0].kind) == (["raid"], "alarm")


def test_partners_on_one_spot_do_not_block_each_other_from_embers():
    field = Field()
    well = field.world.terrain.wells[0]
    for seat in (2, 3):
        field.put(seat, well.x, well.y)
    field.world.wells[0] = 2
    assert [each.carried for each in field.run().seats] == [0, 0, 2, 0]


def test_a_hoard_opens_for_two_partners_and_for_no_other_pair():
    for seats in (0,), (0, 2), (1, 3):
        assert Field().hoard_with(*seats).run(30).world.hoards == [4]
    field = Field().hoard_with(2, 3).run()
    assert (field.world.hoards, field.banks()) == ([], [0, 0, N.hoard_embers, N.hoard_embers])


def test_a_partner_who_is_knocked_out_opens_nothing():
    field = Field().hoard_with(0, 1)
    field.seats[1].health, field.seats[1].respawn_at = 0, 100
    assert field.run().world.hoards == [4]


def test_two_teams_that_open_a_hoard_at_once_halve_it():
    assert Field().hoard_with(0, 1, 2, 3).run().banks() == [N.hoard_embers // 2] * 4


def test_hoards_come_only_to_outer_wells_and_one_at_a_time():
    world = GAME.start("hoards", N, [Privileges()] * 4)
    assert {world.terrain.wells[each.well].central for each in world.hoard_spawns} == {False}
    field = Field()
    field.world.hoard_spawns = [Spawn(2, 5), Spawn(1, 5)]
    assert field.run(3).world.hoards == [5]


def test_a_signal_reaches_the_team_as_a_tile_and_opponents_in_earshot_as_a_noise():
    field = Field(a=(300, 300), b=(900, 516), c=(600, 300), d=(900, 60))
    field.run(1, {0: Signal("help", 100, 50)})
    assert field.seen(0).signals == (Message("help", 108, 60, True),)
    assert field.seen(1).signals == (Message("help", 108, 60, False),)
    assert [field.seen(seat).signals for seat in (2, 3)] == [(), ()]
    heard = [[sound.kind for sound in field.seen(seat).sounds] for seat in range(4)]
    assert heard == [[], [], ["signal"], []]
    assert [field.seen(seat).signal_cooldown for seat in (0, 1)] == [N.signal_cooldown, 0]


def test_a_partner_in_fog_is_neither_seen_nor_heard_and_its_light_is_its_own():
    field = Field(a=(200, 300), b=(500, 300), c=(560, 300))
    field.seats[1].wards = (Ward(to_grains(260), to_grains(300), 999),)
    seen = field.run(1, {1: Cast("bolt", 560, 300)}).seen(0)
    assert (seen.partner, seen.partner_events, seen.sounds, seen.enemies) == (None, (), (), ())
    assert (seen.wards, len(seen.partner_wards)) == ((), 1)
    assert field.seen(0, "shared_sight").grants.partner_sees == field.seen(1)
    assert len(field.seen(1).enemies) == 1


def test_shared_sight_does_not_lift_the_attention_limit():
    field = Field(b=(480, 300))
    field.world.heaps = [Heap(to_grains(440 + 10 * n), to_grains(360), 1) for n in range(7)]
    seen = field.seen(0, "shared_sight")
    assert len(seen.grants.partner_sees.embers) == 7
    assert GAME.attend(seen, 4).grants.partner_sees == GAME.attend(field.seen(1), 4)
    assert GAME.attend(seen, 7) is seen


def test_a_partner_in_sight_is_never_among_the_enemies_or_their_deeds():
    field = Field(a=(300, 300), b=(348, 300), c=(300, 348), d=(252, 300))
    seen = field.run(N.bolt_windup + 2, {1: Cast("bolt", 348, 100)}).seen(0)
    assert (seen.partner.x, sorted(enemy.x for enemy in seen.enemies)) == (348, [252, 300])
    assert (seen.bolts, seen.events) == ((), ())
    assert (len(seen.partner_bolts), seen.partner_events[0].kind) == (1, "bolt")


def _play(world, script):
    for seat, action, wait in script:
        legal = not GAME.objection(GAME.observe(world, seat, (), frozenset()), action)
        GAME.step(world, {seat: action} if legal else {})
        for _ in range(wait):
            GAME.step(world, {})
        yield


@settings(max_examples=25)
@given(seeds, scripts)
def test_the_two_ends_play_alike(seed, script):
    numbers = TeamNumbers(walk_speed=400, hit_radius=60, bolt_range=900, hoard_interval=30)
    world = GAME.start(seed, numbers, [Privileges()] * 4)
    turned = GAME.disclosure().copy(world)
    for duelist in turned.duelists:
        duelist.hearth = mirrored(world.opponent(duelist.seat).hearth)
    for name in "spawns", "hoard_spawns":
        setattr(turned, name, [replace(s, well=s.well ^ 1) for s in getattr(world, name)])
    mirrored_script = [(seat ^ 2, mirror_action(action), wait) for seat, action, wait in script]
    for _ in zip(_play(world, script), _play(turned, mirrored_script), strict=True):
        assert [standing(each) for each in world.duelists] == [
            standing(turned.duelists[seat ^ 2], True) for seat in range(4)
        ]


@settings(max_examples=25)
@given(seeds)
def test_four_gates_stand_apart_on_open_ground(seed):
    terrain = GAME.start(seed, N, [Privileges()] * 4).terrain
    assert len(set(terrain.gates)) == 4
    assert {terrain.tiles[gate.y // 24][gate.x // 24] for gate in terrain.gates} == {FLOOR}
    assert [terrain.opponent_gate(seat) for seat in range(4)] == [*map(mirrored, terrain.gates)]
