import pytest
from msgspec.structs import replace

from peip.encoding import encode
from peip_games.duel.rules import Cast, Move
from peip_games.duel.rules.observation import Bolt, Embers, Sound
from support.duel import FAIR, GAME, HEARTHS, OTHER_THICKET, THICKET, Yard, real_states, twin_of
from support.matches import ORACLE


def twin_pairs():
    for index, world in enumerate(real_states()):
        for seat in (0, 1):
            yield world, twin_of(world, seat, str(index)), seat


def telling_pairs(observe):
    return sum(encode(observe(a, seat)) != encode(observe(b, seat)) for a, b, seat in twin_pairs())


def test_states_that_differ_only_in_what_is_hidden_give_byte_identical_observations():
    assert all(encode(world) != encode(twin) for world, twin, _ in twin_pairs())
    assert telling_pairs(lambda world, seat: GAME.observe(world, seat, (), FAIR)) == 0


@pytest.mark.parametrize("grant", sorted(ORACLE.grants))
def test_the_same_comparison_catches_each_kind_of_leak(grant):
    assert (
        telling_pairs(lambda world, seat: GAME.observe(world, seat, (), frozenset({grant}))) > 250
    )


@pytest.mark.parametrize(
    ("west", "east", "visible"),
    [
        ((204, 300), (348, 300), True),
        ((204, 300), (372, 300), False),
        ((444, 300), (540, 300), False),
        ((540, 420), (THICKET.x, THICKET.y), False),
        ((THICKET.x, THICKET.y), (540, 420), True),
        ((THICKET.x - 24, THICKET.y), (THICKET.x + 24, THICKET.y), True),
        ((THICKET.x, THICKET.y), (OTHER_THICKET.x, OTHER_THICKET.y), False),
    ],
    ids=["6 tiles", "7 tiles", "wall", "into brush", "out of brush", "same brush", "other brush"],
)
def test_who_is_in_sight(west, east, visible):
    assert bool(Yard(west, east).seen().enemies) is visible


def test_the_opponents_hearth_is_hidden_until_it_is_seen():
    yard = Yard(west=(640, HEARTHS[1].y))
    assert yard.run().seen().enemy_hearth is None
    assert yard.run(60, west=Move("e")).seen().enemy_hearth.shielded is False
    known = yard.run(120, west=Move("w")).seen().enemy_hearth
    assert (known.x, known.shielded) == (HEARTHS[1].x, None)


@pytest.mark.parametrize("ability", ["bolt", "blink", "snare", "ward"])
def test_a_cast_in_fog_changes_nothing_the_other_seat_receives(ability):
    cast, quiet = Yard().run(90, east=Cast(ability, 900, 60)), Yard().run(90)
    assert encode(cast.seen()) == encode(quiet.seen())


def test_a_cast_in_earshot_is_heard_only_as_a_direction_and_a_band():
    here, nearby = (
        Yard(east=at).run(east=Cast("snare", 9, 9)).seen() for at in ((420, 110), (400, 90))
    )
    assert here == nearby
    assert (here.sounds, here.events) == ((Sound("snare", "ne", "mid"),), ())


def test_steps_are_heard_in_brush_but_not_on_stone():
    def heard(x, y):
        return Yard(west=(520, 420), east=(x, y)).run(20, east=Move("n")).seen().sounds

    assert heard(OTHER_THICKET.x, OTHER_THICKET.y + 20) == (Sound("rustle", "e", "mid"),)
    assert heard(720, 320) == ()


def test_my_bolt_flying_on_into_the_fog_tells_me_nothing_of_where_it_ends():
    assert Yard().run(70, west=Cast("bolt", 400, 500)).seen().events[-1].kind == "bolt"


def test_blinking_at_a_hidden_enemy_is_judged_and_lands_like_blinking_at_nothing():
    target = Cast("blink", THICKET.x, THICKET.y)
    crowded, empty = Yard((520, 420), (THICKET.x, THICKET.y)), Yard((520, 420))
    assert crowded.seen() == empty.seen()
    assert crowded.run(west=target).seen().me == empty.run(west=target).seen().me


def test_attention_keeps_the_most_urgent_things():
    seen = replace(
        Yard(east=(300, 300)).seen(),
        bolts=(Bolt(210, 300, 1, 0, mine=True), Bolt(290, 300, -1, 0, mine=False)),
        embers=(Embers(100, 300, 1), Embers(220, 300, 1)),
        sounds=(Sound("blink", "n", "far"),),
    )
    kept = GAME.attend(seen, 4)
    assert (kept.enemies, kept.sounds) == (seen.enemies, seen.sounds)
    assert (kept.bolts, kept.embers) == (seen.bolts[1:], seen.embers[1:])
    assert GAME.attend(seen, 6) is seen
