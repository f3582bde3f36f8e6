"""A replay of teams: the truth with all four, and what each partner knew at a signal."""

import msgspec
import pytest
from msgspec.structs import replace

from peip.narrator import SeatHistory
from peip.scene import Sprite
from peip_app.replays.playhead import Viewpoint
from peip_app.views.duel_teams.story.clues import TeamClues
from peip_app.views.duel_teams.story.signals import tellings
from peip_assets.sprites import MAKERS
from peip_games.duel.rules.geometry import TILE, Point
from peip_games.duel.rules.observation import Embers
from peip_games.duel_teams.rules import Signal
from peip_games.duel_teams.rules.observation import Message
from support.films import teams
from support.scenes import flattened, from_json


def test_the_truth_has_each_seat_and_each_of_its_events_and_signals_once():
    film, events = teams(), 0
    for frame in film.revealed:
        truth = film.narrator.truth(frame)
        shown = [truth.me, *filter(None, [truth.partner]), *truth.enemies]
        standing = [seen.me for seat, seen in enumerate(frame) if seen.me.health or not seat]
        assert sorted((it.x, it.y) for it in shown) == sorted((it.x, it.y) for it in standing)
        own = sum(event.mine for seen in frame for event in seen.events)
        assert len(truth.events + truth.partner_events) == own
        sent = sum(each.mine for seen in frame for each in seen.signals)
        assert len(truth.signals + truth.enemy_signals) == sent
        events += own
    assert events > 20


@pytest.mark.parametrize("seat", [None, 0, 1, 2, 3])
def test_any_seats_view_is_plain_data_that_names_only_sprites_that_exist(seat):
    viewpoint = Viewpoint(teams(), seat)
    for telling in teams().tellings[:3]:
        viewpoint.show(telling.arrival, None)
        scene = viewpoint.view.scene(telling.arrival, viewpoint.overlay)
        assert from_json(msgspec.json.encode(scene)) == list(scene)
        assert {it.name for it in flattened(scene) if isinstance(it, Sprite)} <= set(MAKERS)


def test_each_signal_that_arrived_is_listed_at_the_observation_that_it_answered():
    film = teams()
    sent = [
        (each.observed, each.seat)
        for each in film.match.actions
        if isinstance(each.action, Signal) and each.ruling == "passed"
    ]
    assert sent
    assert sorted((each.tick, each.seat) for each in film.tellings) == sorted(sent)
    assert all(each.tick < each.arrival for each in film.tellings)


def test_what_each_knew_comes_from_its_own_observations_and_a_false_signal_shows_as_one():
    film = teams()
    start = film.revealed[0]
    here = Point(start[0].me.x, start[0].me.y)
    far = replace(start[2].me, x=start[2].me.x - 4 * TILE)
    revealed = [[replace(start[0], tick=200, signals=(Message("embers", here.x, here.y, True),))]]
    revealed[0] += start[1:]
    seen = [
        [replace(film.seen[0][0], tick=180, partner=None)],
        [
            replace(film.seen[1][0], hoards=(here,), embers=(Embers(here.x, here.y, 2),)),
            replace(film.seen[1][0], tick=180, me=far, partner=None),
            replace(film.seen[1][0], tick=190),  # too late to count
        ],
        *film.seen[2:],
    ]
    actions = [(180, Signal("embers", here.x, here.y))]
    histories = [SeatHistory(film.briefings[n], seen[n], revealed, actions, []) for n in range(4)]
    (telling,) = tellings(histories)
    assert telling.said == "“Embers”, close by. The place held nothing."
    assert telling.knew == [
        (0, "Saw nothing there. Could not see the partner."),
        (1, "Last saw the place 3 s ago, with a hoard and embers (2). Could not see the partner."),
    ]


def test_a_partners_signal_is_a_clue_to_an_unseen_opponent():
    first = teams().seen[0][0]
    warned = replace(first, signals=(Message("enemy", first.me.x + 9 * TILE, first.me.y, False),))
    (clue,) = TeamClues(teams().briefings[0].rules, [warned]).before(0, ())
    assert clue.words == "Its partner signalled “Enemy” 9 tiles to the east."
    assert clue.place == (first.me.x + 9 * TILE, first.me.y)
