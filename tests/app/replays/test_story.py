"""Each sentence of "How did it know?" is held to the record that it is said to come from."""

from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from pygame import Rect

from peip import Briefing, Limits, Thought, load_replay
from peip.narrator import SeatHistory
from peip.records.replay import read_replay
from peip.scene import Dial, Haze, Row, Sprite
from peip.view import Overlay
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.playhead import Playhead
from peip_app.views import painter
from peip_app.views.duel.narrator import DuelNarrator
from peip_app.views.duel.story import shapes
from peip_app.views.duel.story.clues import Clues, spotted
from peip_app.views.duel.story.sketches import LABEL_HEIGHT, sketches
from peip_games.duel.rules import Cast, Move
from peip_games.duel.rules.observation import BANDS, Embers, Event, Sound
from support.duel import FAIR, GAME, WELL, Yard
from support.films import duel
from support.matches import ORACLE

HIT, CLOSE = "Shot into the dark, and hit", "Shot into the dark, and came close"
NOTHING = "Nothing in the last 10 s pointed to the opponent."
DARK = 424, 300  # out of the west's sight, and within its range
AT, PAST, AWAY = Cast("bolt", *DARK), Cast("bolt", 424, 328), Cast("bolt", 204, 100)


def inferences(script, east=DARK, delay=0, thought=None, grants=FAIR, **numbers):
    """The west's, when it answers the observations at the script's ticks."""
    yard, seen, revealed = Yard(east=east, **numbers), [], []
    for tick in range(0, max(script) + delay + 120, 2):
        seen.append(yard.seen(0, grants))
        revealed.append([yard.seen(seat, ORACLE.grants) for seat in (0, 1)])
        yard.run(2, script.get(tick - delay))
    rules = GAME.rules(yard.world)
    briefing = Briefing(game="duel", seat=0, rules=rules, limits=Limits(), agent_seed=0, grants=())
    thoughts = [(0, thought)] if thought else []
    history = SeatHistory(briefing, seen, revealed, list(script.items()), thoughts)
    return DuelNarrator().inferences(history)


def deeds(*args, **options):
    return [(inference.tick, inference.deed) for inference in inferences(*args, **options)]


def believing(*odds):
    return Thought(belief={"position": list(odds)})


def clues(changes, cited=(), west=(204, 300)):
    """At tick 800, after a quiet match in which the observations at some ticks were changed."""
    yard = Yard(west)
    seen, lasting = [], {}
    for tick in range(0, 802, 2):
        change = changes.get(tick, {})
        lasting |= {key: change[key] for key in ("enemy_bank", "me") if key in change}
        seen.append(replace(yard.seen(), tick=tick, **lasting | change))
    found = Clues(GAME.rules(yard.world), seen).before(800, cited)
    return [(clue.tick, clue.words) for clue in found]


@pytest.mark.parametrize("delay", [0, 60])
@pytest.mark.parametrize("numbers", [{}, {"bolt_speed": 209, "bolt_windup": 28}])
def test_a_shot_is_credited_with_its_own_bolts_fate_and_no_others(delay, numbers):
    script = {10: AWAY, 42: AT, 300: PAST, 500: AWAY}
    assert deeds(script, delay=delay, **numbers) == [(42, HIT), (300, CLOSE)]


def test_a_bolt_that_a_wall_stops_did_not_come_close():
    assert deeds({10: Cast("bolt", 560, 300)}, east=(560, 300), bolt_range=600) == []


def test_a_shot_at_someone_in_sight_is_no_moment():
    assert deeds({10: Cast("bolt", 300, 300)}, east=(300, 300)) == []


@pytest.mark.parametrize(
    ("thought", "told"),
    [
        (believing(((204, 40), 1.0)), ["Made straight for an unseen opponent, and attacked"]),
        (believing(((204, 40), 0.1), ((800, 500), 0.9)), []),
        (None, ["Ran into an unseen opponent, and attacked"]),
    ],
    ids=["it expected to", "by luck", "it does not say"],
)
def test_a_meeting_is_called_a_pursuit_only_if_it_was_expected(thought, told):
    script = {300: Move("n"), 450: Cast("bolt", 204, 40)}
    assert [deed for _, deed in deeds(script, (204, 40), thought=thought, sight_tiles=1)] == told


def test_only_places_on_the_map_count_toward_how_sure_it_was():
    thought = believing((DARK, 0.3), ((60, 60), 0.5), ((10**400, 1), 0.2), (DARK, -4.0))
    (inference,) = inferences({10: AT}, thought=thought)
    sure = "30% of its belief lay within 3 tiles of the opponent."
    assert (inference.evidence, inference.certainty) == ([(10, NOTHING), (10, sure)], 0.3)


@pytest.mark.parametrize(
    ("thought", "grounds"),
    [
        (believing((DARK, 0.7), ((60, 60), 0.3)), "inferred"),
        (believing((DARK, 0.09), ((60, 60), 0.91)), "luck"),
        (believing((DARK, 0.5), ((60, 60), 0.2), ((800, 60), 0.3)), "luck"),
        (believing(((364, 300), 0.5), ((484, 300), 0.5)), "luck"),
        (None, "unknown"),
    ],
    ids=["sure and right", "sure and wrong", "right and unsure", "on both sides of it", "silent"],
)
def test_a_hit_is_an_inference_only_if_it_was_sure_and_right(thought, grounds):
    (inference,) = inferences({10: AT}, thought=thought)
    assert (inference.deed, inference.grounds) == (HIT, grounds)
    assert any(inference.sketches) == bool(inference.reveal) == (grounds == "inferred")


def test_its_own_view_is_drawn_on_from_its_belief_and_only_the_truth_from_the_truth():
    believed = DARK[0] + 48, DARK[1]
    (inference,) = inferences({10: AT}, thought=believing((believed, 0.8), ((60, 60), 0.2)))
    own, truth = (
        {(mark.x, mark.y) for mark in scene if isinstance(mark, Dial)}
        for scene in (inference.sketches[-1], inference.reveal)
    )
    assert (own, truth) == ({believed}, {believed, DARK})
    assert inference.evidence[-1][1].startswith("It was 80% sure")


def labels_and_players(view, tick):
    """As they are painted."""
    scene = view.scene(tick, Overlay())
    rows = [mark for mark in scene if isinstance(mark, Row) and mark.height == LABEL_HEIGHT]
    labels = [Rect((0, 0), painter._size(row, 1)).move_to(center=(row.x, row.y)) for row in rows]
    figures = (mark for mark in scene if isinstance(mark, Sprite) and mark.scale == 1)
    duelists = (mark for mark in figures if mark.name.startswith("duelist-"))
    return labels, [Rect(0, 0, 64, 64).move_to(center=(each.x, each.y)) for each in duelists]


@pytest.mark.parametrize("profile", ["human-like", "human-like-oracle"])
def test_no_label_covers_a_player_or_another_label_while_it_is_up(profile):
    head, checked = Playhead(film := duel(profile), [0, None]), 0
    for head.inference in film.inferences(0):
        first = max(min(at for at, _ in head.inference.evidence), head.inference.tick - 180)
        for tick in range(head.inference.tick + 60, first - 1, -20):
            head.seek(tick)
            for viewpoint in head.viewpoints:
                labels, players = labels_and_players(head.sketched(viewpoint), tick)
                for number, label in enumerate(labels):
                    assert label.collideobjects([*labels[:number], *players]) is None
                    checked += 1
    assert checked


def test_a_label_keeps_off_the_way_that_a_player_walks():
    clues = [spotted(0, "a", "Last seen", (480, 300)), spotted(120, "b", "Sure", (490, 300))]
    walk = [(tick, (360 + tick, 240)) for tick in range(0, 121, 2)]
    rows = [sketch[-1] for sketch in sketches(clues, 120, walk)]
    one, other = (Rect((0, 0), painter._size(r, 1)).move_to(center=(r.x, r.y)) for r in rows)
    way = Rect(360, 240, 120, 0).inflate(64, 64)
    assert one.collidelist([other, way]) == -1
    assert not other.colliderect(way)


def test_a_sound_is_drawn_over_the_place_that_it_came_from():
    film, checked = duel(), set()
    for seen, (_, rival) in zip(film.seen[0], film.revealed, strict=True):
        for sound in (each for each in seen.sounds if each.kind == "rustle"):
            _, (area,) = shapes.source_of(sound, seen.me, film.briefings[0].rules.numbers)
            assert opacity_at(area, rival.me.x, rival.me.y)
            assert sound.distance == "near" or not opacity_at(area, seen.me.x, seen.me.y)
            checked.add(sound.distance)
    assert checked == set(BANDS)


def opacity_at(haze: Haze, x, y):
    (left, top, width, height), (columns, rows) = haze.area, haze.size
    column, row = round((x - left) / width * (columns - 1)), round((y - top) / height * (rows - 1))
    return 0 <= column < columns and 0 <= row < rows and haze.opacities[row * columns + column]


def test_an_oracle_is_shown_to_have_been_told():
    (inference,) = inferences({10: AT}, grants=ORACLE.grants)
    told = "The game told it where the opponent was: 9 tiles to the east."
    assert (inference.evidence, inference.grounds) == ([(10, told)], "told")


@pytest.mark.parametrize(
    ("kind", "mine", "told"),
    [
        ("pickup", False, "It saw embers being taken, though not by whom."),
        ("knockout", False, "The opponent was knocked out, so it had to come back at its gate."),
        ("pickup", True, NOTHING),
    ],
)
def test_what_it_saw_happen_is_a_clue_unless_it_was_its_own(kind, mine, told):
    assert [clue for _, clue in clues({700: {"events": (Event(kind, 0, 0, mine, 1),)}})] == [told]


def test_a_clue_from_before_the_last_sighting_is_left_out():
    seen = {"enemies": Yard(east=(300, 300)).seen().enemies}
    assert clues({400: {"enemy_bank": 3}, 500: seen}) == [(500, "It lost sight of the opponent.")]


def test_each_kind_of_clue_is_told_with_its_tick_and_the_latest_first():
    (enemy,) = Yard(east=(300, 300)).seen().enemies
    changes = {
        300: {"enemies": (replace(enemy, heading="sw"),)},
        400: {"enemy_bank": 3},
        500: {"events": (Event("sprung", 0, 0, False, 0),)},
        600: {"sounds": (Sound("rustle", "ne", "far"),)},
    }
    assert clues(changes) == [
        (600, "It heard steps in brush to the north-east, far off."),
        (500, "Its snare was sprung."),
        (400, "The opponent's score rose by 3, so it was at home."),
        (300, "It lost sight of the opponent, heading south-west."),
    ]


@pytest.mark.parametrize(("left", "told"), [(1, "It found a well emptied."), (0, NOTHING)])
def test_a_well_is_a_clue_only_if_it_was_stocked_when_last_seen(left, told):
    far, near = Yard().seen().me, Yard((WELL.x, WELL.y + 48)).seen().me
    changes = {
        300: {"me": near, "embers": (Embers(WELL.x, WELL.y, 1),) * left},
        302: {"me": far},
        600: {"me": near},
    }
    assert [clue for _, clue in clues(changes)] == [told]


def test_what_the_agent_cites_comes_first_however_old_and_a_false_citation_adds_nothing():
    changes = {100: {"enemy_bank": 1}, 150: {"enemy_bank": 3}, 700: {"enemy_bank": 6}}
    rose = "The opponent's score rose by {}, so it was at home."
    assert clues(changes, cited=[100, 333, 10**400]) == [
        (100, rose.format(1) + " The agent names this as a clue."),
        (700, rose.format(3)),
    ]


def test_a_filtered_seats_evidence_is_drawn_from_what_it_was_delivered():
    file = Path(__file__).parents[2] / "samples" / "filtered" / "dropped.json"
    indexed = IndexedReplay(read_replay(file))
    indexed.narrator = SimpleNamespace(inferences=lambda history: history.seen)
    assert indexed.inferences(1)[:-1] == list(load_replay(file).observations(1))


def test_each_banking_among_the_events_is_a_rise_of_that_seats_bank():
    indexed = duel()
    listed = [tick for tick, text in indexed.events() if text == "scout banks embers"]
    east = [both[1] for both in indexed.revealed]
    risen = [now.tick for was, now in pairwise(east) if now.bank > was.bank]
    assert listed == risen != []
