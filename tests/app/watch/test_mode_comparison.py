from functools import cache

import pytest

from peip.chance import Seed
from peip.lineup import Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.viewer import Viewer
from peip_app.watch.mode_comparison import ModeComparison
from peip_lab.live.session import Conclusion


@cache
def comparison():
    game, limited = load_game("duel"), load_profile("human-like")
    numbers = rule_numbers(game, {"match_ticks": "1500"})
    lineups = (
        Lineup.of(game, ["scout", "greedy"], [profile, limited])
        for profile in (limited, load_profile("open-cognition"))
    )
    replays = (play_headless(lineup, Seed.of("1"), numbers) for lineup in lineups)
    return ModeComparison(*map(IndexedReplay, replays))


def test_they_first_part_where_one_move_lands_at_two_times():
    first = comparison().partings[0]
    slow, quick = (next(a for a in e.match.actions if a.seat == 0) for e in comparison().both)
    assert (slow.intended, slow.observed) == (quick.action, first.start)
    assert f"in {round((slow.effect - slow.observed) / 0.06)} ms with a person's" in first.words
    assert "in 17 ms with none" in first.words


def test_each_later_parting_names_the_mode_that_gained_and_by_how_much():
    def lead(tick):
        limited, free = (each.truths(-1, tick)[-1][0] for each in comparison().both)
        return (free.bank - free.enemy_bank) - (limited.bank - limited.enemy_bank)

    one, other = comparison().partings[1:]
    assert one.end - 6 <= other.start
    for parting in one, other:
        gain = lead(parting.end) - lead(parting.start)
        ahead = "Open-Cognition" if gain > 0 else "Human-Like"
        assert parting.words.startswith(f"{ahead} gains {abs(gain)} on")
        assert "banks embers" in " ".join(parting.events)


def test_the_totals_are_those_of_the_results():
    for figures, indexed in zip(comparison().totals(), comparison().both, strict=True):
        own = indexed.replay.result.seats[0]
        assert figures.score == own.score
        assert own.min_reaction_ms - 1 <= figures.reaction_ms <= own.min_reaction_ms + 100
        assert figures.apm == pytest.approx(own.actions.accepted * 60 / 25, abs=5)


def test_the_watch_tab_ends_on_the_comparison_and_opens_a_parting(window, qtbot):
    tab = window.open_tab("watch")
    tab.live.ended.emit([Conclusion(each.replay) for each in comparison().both])
    qtbot.waitUntil(tab.comparison.isVisible, timeout=60_000)
    assert tab.comparison.chart.content.source == "To make one: peip lab compare scout --vs greedy"
    rows = tab.comparison.partings
    assert rows.count() == 3
    rows.itemActivated.emit(rows.item(2))
    head = window.findChild(Viewer).head
    assert head.tick == comparison().partings[2].start
    assert [each.caption.split()[0] for each in head.viewpoints] == ["Human-Like", "Open-Cognition"]
    window.open_tab("watch")
    assert tab.comparison.isVisible()


def test_a_game_in_which_the_limits_change_nothing_says_so(window, run, qtbot):
    tab = window.open_tab("watch")
    tab.form.game.setCurrentText("keris")
    tab.form.mode.setCurrentIndex(tab.form.mode.count() - 1)
    tab.start.click()
    run(tab.live, lambda: not tab.live.sessions)
    qtbot.waitUntil(tab.comparison.isVisible, timeout=60_000)
    assert tab.comparison.partings.item(0).text().startswith("They never differ")
