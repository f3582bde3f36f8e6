"""A person gets all that an agent does: no part of an observation goes undrawn."""

from typing import get_args

import pytest
from msgspec import Struct, inspect
from msgspec.structs import asdict, replace

from peip.scene import Sprite, Text
from peip.view import Overlay
from peip_app.views.duel.layers.arcs import ICONS
from peip_assets import icons, sound
from peip_assets.sprites import MAKERS
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import Bearing, Point
from peip_games.duel.rules.observation import (
    Band,
    Bolt,
    Cooldowns,
    Embers,
    Enemy,
    Event,
    Hearth,
    Kind,
    Snare,
    Sound,
    Ward,
)
from peip_games.duel_teams.rules import SIGNS, TeamObservation
from peip_games.duel_teams.rules.observation import Message, Partner

pytestmark = pytest.mark.usefixtures("plain_ground")

KINDS = get_args(Kind)
CHANGES = {
    "tick": 660,
    "rejected": ("rooted by a snare",),
    "bank": 5,
    "enemy_bank": 3,
    "me.x": 493,
    "me.y": 301,
    "me.heading": "n",
    "me.health": 1,
    "me.carried": 3,
    "me.cooldowns.bolt": 20,
    "me.cooldowns.blink": 200,
    "me.cooldowns.snare": 200,
    "me.cooldowns.ward": 200,
    "me.aim.x": 16,
    "me.aim.y": -16,
    "me.windup": 8,
    "me.rooted": 40,
    "me.protected": 40,
    "me.respawn": 100,
    "me.raiding": 40,
    "hearth.x": 85,
    "hearth.y": 85,
    "hearth.shielded": True,
    "enemy_hearth.x": 876,
    "enemy_hearth.y": 492,
    "enemy_hearth.shielded": None,
    "enemies.x": 601,
    "enemies.y": 301,
    "enemies.heading": "s",
    "enemies.health": 1,
    "enemies.carried": 2,
    "enemies.aim.x": 16,
    "enemies.aim.y": 16,
    "enemies.windup": 8,
    "enemies.rooted": True,
    "enemies.protected": True,
    "bolts.x": 541,
    "bolts.y": 381,
    "bolts.vx": 240,
    "bolts.vy": -212,
    "bolts.mine": False,
    "embers.x": 561,
    "embers.y": 201,
    "embers.count": 5,
    "snares.x": 471,
    "snares.y": 401,
    "snares.armed": False,
    "wards.x": 701,
    "wards.y": 151,
    "wards.mine": False,
    "events.kind": "pickup",
    "events.x": 201,
    "events.y": 401,
    "events.mine": False,
    "events.count": 4,
    "sounds.kind": "ward",
    "sounds.direction": "nw",
    "sounds.distance": "mid",
}
TEAM_CHANGES = {
    **{
        path.replace("enemies", "partner"): new
        for path, new in CHANGES.items()
        if "enemies" in path
    },
    **{f"partner_{path}": new for path, new in CHANGES.items()},
    "hoards.x": 301,
    "hoards.y": 133,
    "signals.sign": "going",
    "signals.x": 804,
    "signals.y": 228,
    "signals.mine": True,
    "signal_cooldown": 80,
}
NEVER_TRUE = {"partner_bolts.mine", "partner_wards.mine", "partner_events.mine"}


def leaves(kind, path=()):
    """The dotted path of each plain value in a type."""
    match kind:
        case inspect.StructType():
            for field in kind.fields:
                if field.name != "grants":  # a person's seat has none
                    yield from leaves(field.type, (*path, field.name))
        case inspect.VarTupleType():
            yield from leaves(kind.item_type, path)
        case inspect.UnionType():
            yield from leaves(kind.types[0], path)
        case _:
            yield ".".join(path)


def changed(value, path, new):
    if not path:
        return new
    if not isinstance(value, Struct):
        return (changed(value[0], path, new),)
    name, _, rest = path.partition(".")
    return replace(value, **{name: changed(getattr(value, name), rest, new)})


@pytest.fixture
def busy(stage):
    return stage.seen(
        me={
            "health": 2,
            "carried": 2,
            "cooldowns": Cooldowns(40, 300, 300, 300),
            "aim": Point(17, -17),
            "windup": 9,
            "rooted": 50,
            "protected": 50,
            "raiding": 50,
        },
        rejected=("blink is not ready",),
        bank=4,
        enemy_bank=2,
        enemy_hearth=Hearth(875, 491, False),
        enemies=(Enemy(600, 300, "w", 2, 1, Point(17, 17), 9, False, False),),
        bolts=(Bolt(540, 380, 212, 212, True),),
        embers=(Embers(560, 200, 4),),
        snares=(Snare(470, 400, True),),
        wards=(Ward(700, 150, True),),
        events=(Event("bank", 200, 400, True, 3),),
        sounds=(Sound("blink", "w", "far"),),
    )


@pytest.mark.parametrize("path", list(leaves(inspect.type_info(Observation))))
def test_changing_any_one_field_changes_the_pixels(stage, busy, path):
    assert stage.picture(changed(busy, path, CHANGES[path])) != stage.picture(busy)


@pytest.mark.parametrize(
    "path",
    sorted(set(leaves(inspect.type_info(TeamObservation))) - set(CHANGES) - NEVER_TRUE),
)
def test_changing_any_field_that_teams_add_changes_the_pixels(team_stage, path):
    busy = team_stage.seen(
        partner=Partner(600, 300, "w", 2, 1, Point(17, 17), 9, False, False),
        partner_bolts=(Bolt(540, 380, 212, 212, False),),
        partner_wards=(Ward(700, 150, False),),
        partner_events=(Event("bank", 200, 400, False, 3),),
        hoards=(Point(300, 132),),
        signals=(Message("help", 780, 204, False),),
        signal_cooldown=100,
    )
    assert team_stage.picture(changed(busy, path, TEAM_CHANGES[path])) != team_stage.picture(busy)


def test_every_field_of_the_duels_changes_the_scene_in_teams_too(team_stage, busy):
    def scene(seen):
        (view := team_stage.view()).see(team_stage.seen(**asdict(seen) | {"me": asdict(seen.me)}))
        return view.scene(seen.tick, Overlay())

    usual = scene(busy)
    assert [path for path, new in CHANGES.items() if scene(changed(busy, path, new)) == usual] == []


def test_each_sign_has_an_icon_a_word_and_a_sound_of_its_own(team_stage):
    def shown(sign):
        view = team_stage.view()
        (cue,) = view.see(team_stage.seen(signals=(Message(sign, 780, 204, False),)))
        pin = [mark for mark in view.scene(600, Overlay()) if getattr(mark, "x", None) == 780]
        (icon,), (word,) = ([it for it in pin if isinstance(it, kind)] for kind in (Sprite, Text))
        return cue.name, icon.name, word.text

    cues, pictures, words = map(set, zip(*map(shown, SIGNS), strict=True))
    assert len(cues & set(sound.NAMES)) == len(pictures & set(MAKERS)) == len(words) == len(SIGNS)


def all_differ(stage, observations):
    pictures = [stage.picture(seen) for seen in observations]
    return len(set(pictures)) == len(pictures)


def test_each_event_has_an_effect_of_its_own_that_tells_whose_it_is(stage):
    events = [Event(kind, 560, 260, mine, 0) for kind in KINDS for mine in (True, False)]
    after_the_flash = stage.seen(tick=606)
    pictures = {stage.picture(stage.seen(events=(event,)), after_the_flash) for event in events}
    assert len(pictures - {stage.picture(after_the_flash)}) == len(events)


@pytest.mark.parametrize("kind", KINDS)
def test_each_event_is_played_whether_seen_or_heard(stage, kind):
    seen = stage.seen(events=(Event(kind, 560, 260, True, 0),), sounds=(Sound(kind, "n", "far"),))
    assert [cue.name for cue in stage.view().see(seen)] == [kind, kind]
    assert kind in sound.NAMES
    assert ICONS[kind] in icons.NAMES


def test_each_direction_and_distance_has_an_arc_of_its_own(stage):
    sounds = [Sound("bolt", way, band) for way in get_args(Bearing) for band in get_args(Band)]
    assert all_differ(stage, [stage.seen(sounds=(heard,)) for heard in sounds])


def test_two_sounds_from_one_place_both_show(stage):
    hit, knockout, bolt = (Sound(kind, "e", "mid") for kind in ("hit", "knockout", "bolt"))
    assert all_differ(stage, [stage.seen(sounds=(first, knockout)) for first in (hit, bolt)])


def test_each_heading_of_the_opponent_looks_different(stage):
    headings = [*get_args(Bearing), "stop"]
    enemies = [Enemy(600, 300, heading, 3, 0, None, 0, False, False) for heading in headings]
    assert all_differ(stage, [stage.seen(enemies=(enemy,)) for enemy in enemies])


def test_the_opponents_load_shows_even_against_the_top_wall(stage):
    enemies = [Enemy(480, 32, "stop", 3, carried, None, 0, False, False) for carried in range(6)]
    assert all_differ(stage, [stage.seen(enemies=(enemy,)) for enemy in enemies])


def test_a_hearth_may_be_unfound_out_of_sight_open_or_shielded(stage):
    hearths = [None, *(Hearth(875, 491, shielded) for shielded in (None, False, True))]
    assert all_differ(stage, [stage.seen(enemy_hearth=hearth) for hearth in hearths])


def test_a_sound_is_panned_toward_its_source_and_fainter_from_afar(stage):
    sounds = Sound("bolt", "w", "near"), Sound("bolt", "n", "mid"), Sound("bolt", "se", "far")
    west, north, south_east = stage.view().see(stage.seen(sounds=sounds))
    assert west.pan < north.pan == 0 < south_east.pan
    assert west.gain > north.gain > south_east.gain


def test_a_rejection_is_heard(stage):
    assert [cue.name for cue in stage.view().see(stage.seen(rejected=("no",)))] == ["denied"]


def test_a_distant_alarm_is_loud_and_reddens_the_edge_of_the_map(stage):
    view = stage.view()
    (cue,) = view.see(stage.seen(sounds=(Sound("alarm", "nw", "far"),)))
    red, green, blue, _ = stage.draw(view, 600).get_at((957, 300))
    assert cue.gain == 1
    assert red > 2 * max(green, blue)
