import json
from itertools import pairwise

import pytest

import peip
from guessing import Guessing
from peip.errors import BadInput
from peip.records.playback import Playback
from peip.records.replay import read_replay
from peip.referee.observer import Observer
from peip_games.keris.rules import Plan
from support.matches import Scripted
from support.studies import command, rows


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    file = tmp_path_factory.mktemp("duel") / "duel.json"
    rules, agents = {"match_ticks": 5400}, ["tactician", "scout"]
    peip.run_match("duel", agents, "human-like", 3, rules=rules, record=file)
    return file


def measures(file):
    playback = Playback(read_replay(file))
    instruments = playback.match.game.instruments()
    tracker = instruments.tracker(playback.match.world)

    class Tracking(Observer):
        def after_step(self, match, events):
            tracker.note(events)

    playback.match.watch(Tracking())
    playback.play_as_recorded()
    found = [tracker.measures(seat) for seat in range(playback.match.game.seats)]
    assert found[0].keys() == instruments.measures.keys()
    return found


def test_the_rows_agree_with_what_each_seat_saw_did_and_scored(duel):
    replay = peip.load_replay(duel)
    table = replay.rows()
    assert [row["tick"] for row in table] == list(range(5401))
    for seat, result in enumerate(replay.result.seats):
        looks = [row for row in table if row[f"seat{seat}_observed"]]
        assert [(r["tick"], r[f"seat{seat}_x"], r[f"seat{seat}_carried"]) for r in looks] == [
            (seen.tick, seen.me.x, seen.me.carried) for seen in replay.observations(seat)
        ]
        assert sum(bool(r[f"seat{seat}_effect_tick"]) for r in looks) == result.actions.accepted
        assert sum(row[f"seat{seat}_rejected"] for row in table) == result.actions.rejected
        assert table[-1][f"seat{seat}_score"] == result.score


def test_the_duels_measures_are_what_the_ticks_add_up_to(duel):
    table = peip.load_replay(duel).rows()

    def changes(seat, name):
        return [(a[f"seat{seat}_{name}"], b[f"seat{seat}_{name}"]) for a, b in pairwise(table)]

    both = measures(duel)
    for seat, found in enumerate(both):
        banks, rivals_health = changes(seat, "bank"), changes(1 - seat, "health")
        assert found["banked"] == sum(new - old for old, new in banks if new > old)
        assert found["raids_suffered"] == sum(new < old for old, new in banks)
        assert found["bank"] == found["banked"] - both[1 - seat]["raided"]
        assert found["hits"] == sum(new < old for old, new in rivals_health)
        assert found["knockouts"] == sum(old > new == 0 for old, new in rivals_health)
        assert found["accuracy"] == pytest.approx(found["hits"] / found["bolts"], abs=1e-4)
    assert all(sum(found[name] for found in both) for name in ("raids", "knockouts", "banked"))


@pytest.mark.parametrize("agent", ["idle", "steward"])
def test_the_measures_of_a_city_give_its_score(agent, tmp_path):
    result = peip.run_match("keris", agent, seed=1, record=tmp_path / "a.json")
    (found,), table = measures(tmp_path / "a.json"), peip.load_replay(tmp_path / "a.json").rows()
    assert found["tides_survived"] + found["districts_dry"] == result.seats[0].score
    assert found["deals_offered"] == sum(bool(row["seat0_offer"]) for row in table)


def test_a_turn_that_took_two_tries_shows_the_one_that_was_accepted(tmp_path):
    def twice(seen):
        return Plan(farm=1 if seen.rejected else 99, deal="refuse" if seen.offer else None)

    peip.run_match("keris", Scripted(twice), seed=1, record=tmp_path / "a.json")
    first = peip.load_replay(tmp_path / "a.json").rows()[0]
    assert (first["seat0_verdict"], first["seat0_rejected"], first["seconds"]) == (
        "passed",
        1,
        None,
    )
    assert json.loads(first["seat0_action"])["farm"] == 1


def test_a_game_with_no_instruments_has_a_table_too(tmp_path):
    peip.run_match(game := Guessing(), ["random"] * game.seats, seed=1, record=tmp_path / "a.json")
    replay = peip.load_replay(tmp_path / "a.json", game)
    assert replay.rows()[-1]["seat0_score"] == replay.result.seats[0].score


def test_the_command_takes_a_stored_match_and_replaces_no_file_but_a_table(tmp_path):
    played, out = command("match", "keris", "idle"), tmp_path / "ticks.csv"
    for _ in range(2):
        assert command("replay", "table", played["id"][:8], out)["rows"] == played["ticks"] + 1
    assert rows(out)[-1]["seat0_score"] == str(played["seats"][0]["score"])
    out.write_text("my,own\n")
    with pytest.raises(BadInput, match="choose another name"):
        command("replay", "table", played["id"], out)
    assert out.read_text() == "my,own\n"
