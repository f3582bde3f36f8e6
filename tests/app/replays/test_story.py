"""Each sentence of "How did it know?" is held to the record that it is said to come from."""

import re
from itertools import pairwise

from msgspec.structs import replace

from peip_app.replays.film import Film
from peip_app.views import contract
from peip_app.views.duel.story import Inquest
from support.films import duel, keris


def clues(hunches):
    return [clue for hunch in hunches for clue in hunch.evidence]


def seen_at(film, tick):
    return film.observations(0, -1, tick)[-1]


def test_a_shot_into_the_dark_is_a_recorded_bolt_with_no_one_in_sight():
    film = duel()
    shots = [hunch.tick for hunch in film.hunches(0) if hunch.deed.startswith("Shot")]
    bolts = {
        each.observed
        for each in film.replay.actions
        if each.seat == 0 and getattr(each.action, "ability", None) == "bolt"
    }
    assert shots
    assert set(shots) <= bolts
    assert not any(seen_at(film, tick).enemies for tick in shots)


def test_a_sound_that_is_cited_was_delivered_then_and_from_that_side():
    film, heard = duel(), 0
    for hunch in film.hunches(0):
        for tick, clue in hunch.evidence:
            assert tick <= hunch.tick
            if way := re.match("It heard .* to the (.*),", clue):
                initials = "".join(word[0] for word in way[1].split("-"))
                assert initials in {sound.direction for sound in seen_at(film, tick).sounds}
                heard += 1
    assert heard


def test_with_the_sounds_taken_out_of_the_record_none_is_cited():
    film = duel()
    deaf = [replace(seen, sounds=()) for seen in film.seen[0]]
    actions = [(each.observed, each.action) for each in film.match.actions if each.seat == 0]
    testimony = contract.Testimony(film.briefings[0], deaf, film.unveiled, actions, [])
    told = clues(Inquest(testimony).hunches())
    assert told
    assert not any("heard" in clue or "It gave" in clue for _, clue in told)


def test_an_oracle_is_shown_to_have_read_its_grant_and_a_fair_agent_never_is():
    film = duel("human-like-oracle")
    told = clues(film.hunches(0))
    assert told
    for tick, clue in told:
        rival = film.truths(-1, tick)[-1][1].me
        assert clue.endswith(f"hidden_units: the opponent is at {rival.x}, {rival.y}.")
    assert not any("grant" in clue for _, clue in clues(duel().hunches(0)))


def test_no_evidence_is_claimed_for_a_seat_whose_observations_were_altered():
    replay = keris().replay
    seats = [replace(replay.result.seats[0], perturbation="dropped=0.5")]
    assert keris().hunches(0)
    assert not Film(replace(replay, result=replace(replay.result, seats=seats))).hunches(0)


def test_each_banking_among_the_events_is_a_rise_of_that_seats_bank():
    film = duel()
    listed = [tick for tick, text in film.landmarks() if text == "tactician banks embers"]
    west = [both[0] for both in film.unveiled]
    risen = [now.tick for was, now in pairwise(west) if now.bank > was.bank]
    assert listed == risen != []
