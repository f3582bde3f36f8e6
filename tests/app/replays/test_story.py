"""Each sentence of "How did it know?" is held to the record that it is said to come from."""

from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from peip import Briefing, Limits, Thought, load_replay
from peip.narrator import SeatHistory
from peip.records.replay import read_replay
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.views.duel.narrator import DuelNarrator
from peip_app.views.duel.story.clues import Clues
from peip_games.duel.rules import Cast, Move
from peip_games.duel.rules.observation import Embers, Event, Sound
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
    return Clues(GAME.rules(yard.world), seen).before(800, cited)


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
    sure = "It was 30% sure of the right place, give or take 3 tiles."
    assert (inference.evidence, inference.certainty) == ([(10, NOTHING), (10, sure)], 0.3)


def test_an_oracle_is_shown_to_have_been_told():
    (inference,) = inferences({10: AT}, grants=ORACLE.grants)
    told = "It was told where the opponent was: 9 tiles to the east (grant hidden_units)."
    assert inference.evidence == [(10, told)]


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
        (100, rose.format(1) + " It says that it used this."),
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
