"""Studies of a game of teams, whose partner can be a condition."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from peip.errors import BadInput
from peip.registry import load_game
from peip.teams import partners_of
from peip_lab.experiments.human_scale import human_scale
from peip_lab.live.plan import Plan
from peip_lab.scores.baseline import baseline_for
from peip_lab.storage.comparable import key_of
from peip_lab.studies import analysis, steps
from peip_lab.studies.bundle import read_bundle
from peip_lab.studies.design_file.reading import parse_design
from peip_lab.studies.exchange import export, merge
from peip_lab.studies.outputs import publish_release
from peip_lab.studies.visit_flow import VisitFlow
from support.lab import experiment, part_of
from support.matches import HUMAN_LIKE
from support.studies import (
    NAME,
    designed,
    enrol,
    holding,
    play_step,
    report_of,
    rows,
    table_in,
    visit_with,
)

GAME = load_game("duel-teams")
PLAIN = """study:
  game: duel-teams
  participants: 4
  consent: Scripts consent to anything.
  rules: {match_ticks: 2}
  partner: random
  scored: {matches: 1, opponent: idle}
  questions_after_match: {id: rating, text: "How good?", type: scale, most: 7}
"""
WITHIN = f"""{PLAIN}  conditions:
    within:
      - {{id: usual}}
      - {{id: keen, partner: greedy, partner_profile: open-cognition}}
"""
BOT = "import peip\nclass A(peip.Agent):\n  def act(s, o): pass"


def read(text):
    return parse_design(text, Path("a.yaml"))


def partner_in(block):
    return block.partner, block.partner_profile.id


def test_a_condition_overrides_a_block_and_a_block_the_study():
    practice = "  practice: {matches: 1, partner: idle}\n  partner_profile: open-cognition\n"
    design = read(WITHIN.replace("partner_profile: open-cognition", "") + practice)
    assert partner_in(design.practice[0]) == ("idle", "open-cognition")
    played = [partner_in(design.scored[0].under(each)) for each in design.within]
    assert played == [("random", "open-cognition"), ("greedy", "open-cognition")]
    assert (design.scored[0].opponent, design.scored[0].profile.id) == ("idle", "human-like")
    unnamed = read(PLAIN.replace("  partner: random\n", ""))
    assert partner_in(unnamed.scored[0]) == (GAME.reference_agent, "human-like")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"duel-teams": "duel"}, ":6: duel has no teams, so there is no partner"),
        ({"duel-teams": "duel", "partner: random": ""}, ":12: duel has no teams"),
        ({"partner: random": "partner: randon"}, ':6: .* did you mean "random"'),
        ({"partner: greedy": "partner: guest"}, ':12: .*"guest"'),
        ({"open-cognition": "godlike"}, ':12: .*"godlike"'),
        ({"partner_profile": "partner_profil"}, ':12: .* did you mean "partner_profile"'),
        ({"greedy": "random", "open-cognition": "human-like"}, ':12: .* nothing from "usual"'),
        (
            {"    within:": "    between: [{id: a}, {id: b, partner: idle}]\n    within:"},
            ':13: "keen" and "b" both set partner',
        ),
    ],
)
def test_a_mistake_about_a_partner_is_told_with_its_line(changes, message):
    text = WITHIN
    for right, wrong in changes.items():
        text = text.replace(right, wrong)
    with pytest.raises(BadInput, match=f"^a.yaml{message}"):
        read(text)


def test_a_new_study_of_teams_is_standard_and_asks_about_the_partner(elsewhere):
    teams, alone = (elsewhere.new(game, game, 4) for game in ("duel-teams", "duel"))
    assert analysis.is_standard(teams)
    assert [each.id for each in teams.design.questions_after_match] == ["partner", "effort"]
    assert "partner" not in elsewhere.file("duel").read_text("utf-8")
    assert (teams.version, alone.version) == (4, 3)


def test_a_visit_seats_each_conditions_partner_and_names_it_on_no_page():
    catalogue = designed(WITHIN)
    visit = enrol(catalogue, "P01")
    flow = VisitFlow(catalogue, visit.study).run()
    answers = {steps.AskConsent: set(), steps.AskPseudonym: "P01", steps.AskQuestions: {}}
    step, seated = next(flow), []
    while not isinstance(step, steps.Farewell):
        if isinstance(step, Plan):
            seated.append([(each.player.name, each.profile.id) for each in step.seats[1:]])
            visit.begin = lambda _, plan=step: (plan.seed.text, plan.match_id)  # it has begun
            play_step(catalogue, visit)
        else:
            assert "greedy" not in repr(step)
        step = flow.send(answers.get(type(step), True))
    opponents = [("idle", "human-like")] * 2
    assert seated == [
        [("random", "human-like"), *opponents],
        [("greedy", "open-cognition"), *opponents],
    ]


@pytest.mark.usefixtures("scripts_count")
def test_scores_and_ratings_are_kept_apart_by_partner_and_compared(elsewhere, tmp_path):
    catalogue = designed(WITHIN)
    for n in range(3):
        visit = visit_with(
            catalogue,
            f"P{n}",
            score=lambda f, n=n: 10 + 2 * n if f.within.id == "keen" else n,
            after_each=lambda f, n=n: {"rating": 5 + n if f.within.id == "keen" else 2},
        )
    report = report_of(catalogue, synthetic=False)
    found = [
        (each["partner"].split()[0], each["mean"]["value"], each["answers"]["q_rating"]["value"])
        for each in report.data["partners"]
    ]
    assert found == [("random", 1, 2), ("greedy", 12, 6)]
    assert [each[1] for each in table_in(report, "partners")] == ["usual", "keen"]
    assert [
        (each["measure"], each["partners"], each["difference"]["value"])
        for each in report.data["comparisons"]
    ] == [("Y", ["random", "greedy"], 11), ("q_rating", ["random", "greedy"], 4)]
    assert "beside random" in report.data["methods"]
    assert "keen (the partner greedy under open-cognition)" in report.data["methods"]

    export(catalogue, NAME, bundle := tmp_path / "a.peip")
    assert read_bundle(bundle).version == 6
    merge(elsewhere, bundle)
    for step, fixture in enumerate(visit.fixtures):
        replay = elsewhere.store.replay(visit.record.finished(step).id)
        baseline = baseline_for(elsewhere.store, key_of(replay, fixture.seat))
        assert baseline.name == f"{NAME} ({fixture.within.id})"

    def hnis_beside(partner):
        planned = experiment("compare", "idle", game=GAME.name, seeds="0", ticks=2, opponent="idle")
        planned = replace(planned, partner=partner)
        return part_of(planned, lambda lab: human_scale(lab, HUMAN_LIKE)).data["hnis"].value

    assert (hnis_beside("random"), hnis_beside("idle")) == (-1, None)


@pytest.mark.usefixtures("scripts_count")
@pytest.mark.parametrize(
    ("role", "seat_of"),
    [("partner", lambda own: partners_of(GAME, own)[0]), ("opponent", lambda own: 3 - own)],
)
def test_a_forfeited_match_is_told_as_that_and_played_again(role, seat_of):
    visit = enrol(catalogue := designed(PLAIN), "P01")
    play_step(catalogue, visit, score=9, forfeit=seat_of)
    assert visit.next_step() == 0
    play_step(catalogue, visit, score=1)
    data = report_of(catalogue, synthetic=False).data
    assert data["exclusions"] == {f"the {role} forfeited": 1}
    assert data["partners"][0]["forfeits"] == (role == "partner")
    (baseline,) = analysis.human_baselines(catalogue.store, visit.study)
    assert baseline.scores == {"0": [1]}


def test_ones_own_partner_is_frozen_and_is_released_without_its_path(elsewhere, tmp_path):
    (own := tmp_path / "zoes-folder").mkdir()
    (script := own / "a.py").write_text(BOT)
    catalogue = designed(PLAIN.replace("partner: random", f"partner: '{script}:A'"))
    visit_with(catalogue, "P01")
    publish_release(catalogue, NAME, folder := tmp_path / "release", True, False, print)
    assert holding(folder, "zoes-folder") == []
    (match,) = rows(folder / "matches.csv")
    told = {"opponent": "idle", "partner": "a.py:A", "partner_profile": "human-like", "team": "0"}
    assert told.items() <= match.items()
    assert told.keys() <= {each["column"] for each in rows(folder / "codebook.csv")}

    export(catalogue, NAME, bundle := tmp_path / "a.peip")
    assert any("a.py:A, which is not built in" in each for each in merge(elsewhere, bundle).notes)
    script.write_text(f"{BOT}\n# edited")
    with pytest.raises(BadInput, match=r"a\.py:A has changed since the study was frozen"):
        catalogue.runnable(NAME)
