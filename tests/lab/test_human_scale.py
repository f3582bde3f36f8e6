from msgspec.structs import replace

from peip_app.panels.human_scale_model import caption, explain
from peip_lab.scores import human_scale as scale_module
from peip_lab.scores.human_scale import own_scale
from peip_lab.scores.human_scale_worker import play_fixtures
from peip_lab.storage.store import Store
from support.duel import GAME
from support.matches import OPEN
from support.scale import as_a_persons
from support.studies import FLAWLESS


def test_with_no_human_matches_it_says_so_and_what_to_do():
    scale = own_scale(Store(), GAME)
    assert caption(scale).startswith("No human matches yet. Finish 3 against scout")
    assert scale.to_play == []


def test_scripted_and_unfinished_matches_and_other_opponents_never_count():
    store = Store()
    for replay in (
        as_a_persons(1),
        as_a_persons(2, synthetic=True),
        as_a_persons(3, finished=False),
        as_a_persons(4, opponent_profile=OPEN),
    ):
        store.keep(replay)
    scale = own_scale(store, GAME)
    assert (scale.scores, scale.to_play) == ([1], [])
    assert caption(scale).endswith("Not counted: 1 scripted and 1 unfinished.")


def test_only_matches_on_the_newest_screen_that_the_person_has_finished_one_on_count():
    store, newer = Store(), replace(FLAWLESS, view_version=2)
    for replay in as_a_persons(1), as_a_persons(2, quality=FLAWLESS):
        store.keep(replay)
    store.keep(as_a_persons(3, finished=False, quality=newer))
    assert own_scale(store, GAME).scores == [1, 2]
    store.keep(as_a_persons(4, quality=newer))
    scale = own_scale(store, GAME)
    assert scale.scores == [4]
    assert caption(scale).endswith("1 unfinished and 2 on an earlier version of the screen.")


def test_a_guests_score_is_not_taken_for_the_persons_own():
    (store := Store()).keep(as_a_persons(1))
    store.keep(as_a_persons(2, who="guest"))
    assert own_scale(store, GAME).scores == [1]


def test_after_three_matches_the_agents_are_played_once_and_placed(monkeypatch):
    monkeypatch.setattr(scale_module, "SEEDS", ("a", "b"))
    monkeypatch.setattr(type(GAME), "ladder", ["idle", "greedy"])
    store = Store()
    for score in (-10, 0, 10):
        store.keep(as_a_persons(score))
    assert len(own_scale(store, GAME).to_play) == 16
    play_fixtures(store, GAME)
    play_fixtures(store, GAME)

    scale = own_scale(store, GAME)
    idle, greedy = (placing for placing in scale.placings if placing.mode == "human-like")
    assert (len(store.results()), len(scale.placings), scale.scores) == (19, 4, [-10, 0, 10])
    assert idle.interval[0] < idle.mean < greedy.mean
    assert caption(scale) == "Your own scale, not HNIS: 3 matches against scout."
    assert f"{idle.mean / 10:+.1f} of your standard deviations" in explain(scale, idle)
