import csv
import json

import pytest
from msgspec.structs import replace

from peip import Agent
from peip.chance import Seed, Stream
from peip.errors import BadInput
from peip.lineup import Entry, Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.referee.filters import Filter
from peip.referee.match import Match
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_games.duel.rules.geometry import TILE, Point
from peip_games.duel.rules.observation import Event, Ward
from peip_games.duel_teams.host.instruments import TeamInstruments
from peip_games.duel_teams.rules import Signal
from peip_games.duel_teams.rules.observation import Partner
from peip_lab import results
from peip_lab.batch.series import Outcome
from peip_lab.experiments.balance import design_balance
from peip_lab.experiments.cross_play import cross_play
from peip_lab.experiments.experiment_run import ExperimentRun
from peip_lab.experiments.files import read_experiment
from peip_lab.experiments.human_scale import human_scale
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.pooling import verdict
from peip_lab.experiments.sample import Sample
from peip_lab.scores.baseline import Baseline, Played
from peip_lab.scores.leaderboard import boards, check_partner, leaderboard
from peip_lab.storage.comparable import company, company_in, comparable_key, key_of, reference_key
from peip_lab.storage.store import Store
from support.lab import InProcess, experiment, found, part_of, register
from support.matches import HUMAN_LIKE, OPEN

GAME = load_game("duel-teams")
SHORT = rule_numbers(GAME, {"match_ticks": 30})


class Quitter(Agent):
    def act(self, seen):
        raise RuntimeError("no more")


def in_teams(kind, *agents, seeds="0", ticks=30, **more):
    return experiment(kind, *agents, game=GAME.name, seeds=seeds, ticks=ticks, **more)


def played(seat=0, partner="scout", profile=HUMAN_LIKE, filters=()):
    own, beside = Entry("idle", OPEN, filters), Entry(partner, profile)
    lineup = Lineup.around(GAME, seat, own, Entry("scout", HUMAN_LIKE), beside)
    return play_headless(lineup, Seed.of("0"), SHORT)


def sample_of(*scores, state="", **more):
    outcomes = (Outcome(score=s, won=False, state_hash=f"{state}{s}", **more) for s in scores)
    return Sample({str(seed): [outcome] for seed, outcome in enumerate(outcomes)})


@pytest.mark.parametrize("filters", [(), (Filter("sight", 2),)])
def test_a_key_follows_the_partner_and_not_the_seat(filters):
    [key] = {key_of(played(seat, filters=filters), seat) for seat in range(GAME.seats)}
    others = played(partner="idle", filters=filters), played(profile=OPEN, filters=filters)
    assert len({key, *(key_of(other, 0) for other in others)}) == 3


def test_a_partner_is_not_taken_for_an_opponent():
    lineups = (["idle", "random", "scout", "scout"], ["idle", "scout", "random", "scout"])
    replays = [
        play_headless(Lineup.of(GAME, each, [OPEN]), Seed.of("0"), SHORT) for each in lineups
    ]
    assert key_of(replays[0], 0) != key_of(replays[1], 0)


def test_one_agent_in_every_other_seat_keeps_the_key_that_earlier_releases_stored():
    scout, idle = ("scout", "1", "hash"), ("idle", "1", "hash")
    alike, beside_idle, against_idle = (
        comparable_key("rules", OPEN, 30, *company(GAME, *others))
        for others in ((scout, scout), (scout, idle), (idle, scout))
    )
    assert alike == "62cd5049d4dc895f4b27851889c5f114"
    assert len({alike, beside_idle, against_idle}) == 3


def test_a_board_with_its_partner_filed_as_an_opponent_is_still_the_usual_one(monkeypatch):
    def all_opponents(result, seat):
        opponents, partners = company_in(result, seat)
        return partners + opponents, ()

    store, old, new = Store(), played(), played(seat=2)
    with monkeypatch.context() as earlier:
        for module in ("comparable", "standings"):
            earlier.setattr(f"peip_lab.storage.{module}.company_in", all_opponents)
        store.keep(old)
    store.keep(new)
    monkeypatch.setattr("peip_lab.scores.leaderboard.rules_hash", lambda *_: new.result.rules_hash)
    [[place]] = boards(store).values()
    assert (place.entrant.player, place.matches) == ("idle", 2)


def test_the_usual_boards_are_beside_the_reference_partner_unless_another_is_asked_for(monkeypatch):
    monkeypatch.setattr("peip_lab.scores.leaderboard.rules_hash", lambda *_: rules)
    monkeypatch.setattr("peip_lab.storage.comparable.rules_hash", lambda *_: rules)
    store, replays = Store(), [played(), played(partner="random")]
    rules = replays[0].result.rules_hash
    for replay in replays:
        store.keep(replay)

    def listed(**chosen):
        shown = boards(store, **chosen).items()
        return [(b.partners[0][0], p.entrant.player, p.matches) for b, own in shown for p in own]

    assert key_of(replays[0], 0) == reference_key(GAME)
    assert listed() == [("scout", "idle", 1)]
    assert listed(partner="random") == [("random", "idle", 1)]
    assert ("scout", "scout", 1) in listed(every=True)  # two alike have played one match
    assert [row["partner"] for row in results(1)] == ["random", "idle", "scout", "scout"]


def test_a_heading_says_each_thing_once():
    silent = Entry("idle", OPEN, (Filter("signals", 0),))
    lineup = Lineup(GAME, [silent, silent, Entry("idle", OPEN), Entry("random", OPEN)])
    Store().keep(play_headless(lineup, Seed.of("0"), SHORT))
    titles = [section.title for section in leaderboard(Store(), every=True).sections]
    assert any("against idle 1 and random 1 (open-cognition), " in title for title in titles)
    assert all(title.count("signals=0") == title.count("on 2 seats") == 1 for title in titles)
    check_partner(Store(), None, "scout")  # it has no board yet, and is no mistake


def test_a_baseline_serves_only_beside_the_partner_that_the_people_had(monkeypatch):
    scores = [[Played("0", 0, score)] for score in range(3)]
    baseline = Baseline(name="b", study="s", game=GAME.name, key="", participants=scores)
    known = {key_of(played(partner="random"), 0): baseline}
    monkeypatch.setattr("peip_lab.experiments.human_scale.baseline_for", lambda _, k: known.get(k))

    def study_used(partner):
        planned = in_teams("compare", "idle", partner=partner)
        return part_of(planned, lambda lab: human_scale(lab, HUMAN_LIKE)).data["baseline"]

    assert (study_used("random"), study_used("scout")) == ("s", None)


def test_a_team_plays_both_ends_and_no_other_partners_matches_stand_in():
    for partner in ("random", "idle"):
        part_of(in_teams("suite", "greedy", partner=partner), Lab.sample)
    assert sorted([seat.player for seat in result.seats] for result in Store().results()) == [
        ["greedy", "idle", "scout", "scout"],
        ["greedy", "random", "scout", "scout"],
        ["scout", "scout", "greedy", "idle"],
        ["scout", "scout", "greedy", "random"],
    ]


def test_a_partners_forfeit_loses_the_match_even_from_ahead(monkeypatch, tmp_path):
    register(monkeypatch, quitter=Quitter)
    ahead = [load_profile("handicap")]
    planned = in_teams("module_ablation", "idle", "random", partner="quitter", profiles=ahead)
    run = ExperimentRun.begin(Store(), planned)
    run.write(report := run.play(InProcess()), tmp_path / "out")
    data = report.data["module_ablation"]
    assert data["y"].value > 0
    assert (data["wins"].value, data["own_forfeits"]) == (0, 2)
    rows = list(csv.DictReader((tmp_path / "out" / "matches.csv").read_text().splitlines()))
    marked = {(bool(r["partner_forfeit"]), r["forfeit"], r["opponent_forfeit"]) for r in rows}
    assert marked == {(True, "", "")}
    own = [p for places in boards(Store(), every=True).values() for p in places]
    assert {p.forfeits for p in own if p.entrant.player == "idle"} == {2}


def test_a_target_names_the_partner_and_its_profile(monkeypatch, tmp_path):
    shared = "human-like-shared-sight"
    pair = {"agent": "idle", "partner": "random", "profile": shared, "partner_profile": shared}
    checks = [{"measure": "y", "of": pair}]
    targets = [{"id": "A", "since": 1, "says": "a", "checks": checks}]
    stated = {"version": 1, "seeds": "0", "quick_seeds": "0", "profile": "human-like"}
    (path := tmp_path / "t.yaml").write_text(json.dumps(stated | {"targets": targets}))
    for game in ("duel", GAME.name):
        monkeypatch.setattr(type(load_game(game).instruments()), "targets", path)
    run = ExperimentRun.begin(Store(), design_balance(GAME.name, None, False, {"match_ticks": 30}))
    run.write(run.play(InProcess()), tmp_path / "out")
    rows = csv.DictReader((tmp_path / "out" / "matches.csv").read_text().splitlines())
    assert [(r["seat"], r["partner"], r["partner_profile"], r["opponent"]) for r in rows] == [
        (seat, "random", shared, "scout") for seat in "02"
    ]
    with pytest.raises(BadInput, match="A names a partner, but duel has no teams"):
        design_balance("duel", None, False)


def test_a_tournament_seats_each_beside_itself_unless_a_partner_is_named():
    for partner in (None, "greedy"):
        found(in_teams("tournament", "idle", "random", partner=partner))
    teams = {(row["player"], row["partner"]) for row in results() if row["seat"] % 2 == 0}
    assert teams == {(a, b) for a in ("idle", "random") for b in (a, "greedy")}
    assert Store().count() == 2 + 4


def test_silence_and_shared_sight_are_imposed_on_both_partners_whatever_they_do(monkeypatch):
    seats = []

    class Chatterbox(Agent):
        def start(self, briefing):
            seats.append(self)
            self.heard = self.pooled = self.ready = False

        def act(self, seen):
            self.heard |= any(not each.mine for each in seen.signals)
            self.heard |= any(each.kind == "signal" for each in seen.partner_events)
            self.pooled |= bool(seen.grants and seen.grants.partner_sees)
            self.ready |= not seen.signal_cooldown
            return Signal("help", 100, 100) if seen.tick == 0 else None

    register(monkeypatch, chatterbox=Chatterbox)
    data = found(in_teams("pooling", "chatterbox", ticks=60, opponent="idle"))["pooling"]
    assert sorted((each.pooled, each.heard, each.ready) for each in seats) == [
        *[(False, False, False)] * 4,
        *[(False, True, True)] * 4,
        *[(True, True, True)] * 4,
    ]
    assert data["verdicts"]["pooling"] == "unused"
    assert "With shared_sight, the pair plays the very same matches" in data["conclusion"]
    assert data["worths"]["pooling"]["note"] == "the same matches"
    assert (data["talking"]["talk"], data["talking"]["rejected"]) == (4, 0)
    assert data["verdicts"]["talking"] != "never talked"


def test_talking_is_not_priced_for_a_pair_whose_signals_were_all_rejected(monkeypatch):
    class Mistyper(Agent):
        def act(self, seen):
            return Signal("hoard", 100, 100) if seen.tick == 0 else None

    register(monkeypatch, mistyper=Mistyper)
    data = found(in_teams("pooling", "idle", partner="mistyper", opponent="idle"))["pooling"]
    assert (data["talking"]["talk"], data["talking"]["rejected"]) == (0, 2)
    assert data["verdicts"]["talking"] == "never talked"
    for words in ("sent no signals", "rejected 2 of the pair's actions", "'hoard'"):
        assert words in data["conclusion"]


@pytest.mark.parametrize(
    ("more", "word"),
    [
        (sample_of(5, 16, 25), "helps"),
        (sample_of(-5, 4, 15), "harms"),
        (sample_of(5, 4, 25), "inconclusive"),
        (sample_of(0, 10, 20, state="another"), "inconclusive"),
        (sample_of(0, 10, 20), "unused"),
        (sample_of(5, 16, 25, partner_forfeit="crashed"), "forfeited"),
    ],
)
def test_a_verdict_on_pooling_rests_on_the_paired_interval(more, word):
    assert verdict(more, sample_of(0, 10, 20)) == word


def test_cross_play_finds_the_best_partner_and_the_cost_of_being_strangers(monkeypatch):
    strength = {"idle": 0, "random": 1, "greedy": 10}

    def sample(agent, partner):
        by_seat_order = 20 * ((agent > partner) - (agent < partner))
        y = strength[agent] + strength[partner] + 3 * (agent == partner) + by_seat_order
        return sample_of(y - 1, y + 1)

    lab = Lab(in_teams("cross_play", *strength), Store())
    monkeypatch.setattr(lab, "sample", sample)
    data = cross_play(lab).data["cross_play"]
    assert [(e.drop.value, e.best_partner, e.lead.value) for e in data["agents"].values()] == [
        (-2.5, "greedy", 7),
        (-1, "greedy", 6),
        (12.5, "greedy", 12),
    ]
    assert data["overall"].drop.value == pytest.approx(3)


@pytest.mark.parametrize("whose", ["forfeit", "partner_forfeit", "opponent_forfeit"])
def test_cross_play_gives_no_figure_that_rests_on_a_forfeit(monkeypatch, whose):
    def sample(agent, partner):
        crashed = (agent, partner) == ("idle", "random")
        return sample_of(9, 11, **{whose: "crashed"}) if crashed else sample_of(0, 2)

    lab = Lab(in_teams("cross_play", "idle", "random"), Store())
    monkeypatch.setattr(lab, "sample", sample)
    report = cross_play(lab)
    idle, random, overall = (
        [cell.text.partition(" ")[0] for cell in each.cells[1:]]
        for each in report.sections[1].tables[0].rows
    )
    assert idle[:3] == overall[:3] == ["1.00", "forfeited", "forfeited"]
    assert (idle[3] != "random", idle[4]) == (True, "forfeited")
    assert (random[:3], random[3] != "idle") == (idle[:3], True)


@pytest.mark.parametrize(
    ("kind", "agents", "more", "figure"),
    [
        ("cross_play", ["idle", "random"], {}, "cross-play"),
        ("pooling", ["idle"], {"partner": "random"}, "worths"),
        ("module_ablation", ["idle", "random"], {"partner_profile": OPEN}, "worths"),
    ],
)
def test_a_report_on_teams_can_be_run_again(tmp_path, kind, agents, more, figure):
    planned = in_teams(kind, *agents, opponent="idle", **more)
    run = ExperimentRun.begin(Store(), planned)
    run.write(run.play(InProcess()), out := tmp_path / "out")
    assert (out / "figures" / f"{figure}.svg").exists()
    again = read_experiment(out / "experiment.yaml")
    assert replace(again, rules=planned.rules) == planned


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pooling: {game: duel, agent: scout}", ":1: duel is not played in teams"),
        ("suite: {game: keris, agent: idle, partner: idle}", ":1: keris is not played in teams"),
        ("suite: {agent: idle, partner: scuot}", ':1: unknown agent "scuot"'),
        ("cross_play: {agents: [scout]}", ":1: .* from 2 to 20 agents"),
        ("cross_play: {agents: [scout, scout]}", ":1: .* named twice"),
        ("pooling: {agent: scout, profile: human-like-shared-sight}", ":1: .* needs a fair one"),
        (
            "tournament: {agents: [idle, scout], profile: human-like-shared-sight}",
            ":1: .* shared_sight, which duel does not offer",
        ),
    ],
)
def test_what_teams_cannot_play_is_refused_by_place(tmp_path, text, message):
    (path := tmp_path / "e.yaml").write_text(text)
    with pytest.raises(BadInput, match=message):
        read_experiment(path)


@pytest.mark.parametrize(("tiles", "shown"), [(2, True), (3, False)])
def test_shorter_sight_hides_the_partner_its_things_and_hoards_too(tiles, shown):
    lineup = Lineup.of(GAME, ["idle"] * GAME.seats, [OPEN])
    match = Match(GAME, Seed.of("0"), lineup.seats(lineup.hire()), SHORT)
    seen = GAME.observe(match.world, 0, (), frozenset())
    x, y = seen.me.x + tiles * TILE, seen.me.y
    assert isinstance(seen.partner, Partner)
    team = {
        "partner": replace(seen.partner, x=x, y=y),
        "partner_wards": (Ward(x, y, False),),
        "partner_events": (Event(kind="raid", x=x, y=y, mine=False, count=1),),
        "hoards": (Point(x, y),),
    }
    spoilt = TeamInstruments.perturbations["sight"].spoil(replace(seen, **team), 2, Stream("0", ""))
    assert [getattr(spoilt, field) == team[field] for field in team] == [shown] * len(team)
    assert (spoilt.enemies, spoilt.wards, spoilt.events) == ((), (), ())
