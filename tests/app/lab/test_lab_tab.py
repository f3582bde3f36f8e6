import psutil
import pyqtgraph as pg
import pytest

from peip_app import theme
from peip_app.lab.chart import ChartView
from peip_app.lab.form import ExperimentForm
from peip_app.lab.report_view import ReportView, TableView
from peip_app.lab.tab import LabTab
from peip_app.window.settings import Settings
from peip_lab.experiments.experiment_run import ExperimentRun, report_folder
from peip_lab.experiments.runs import Runs
from peip_lab.reports.document import Chart, Curve, Report, Section, heat_chart
from peip_lab.stats.estimates import NOT_PLAYED, Estimate
from peip_lab.storage.store import Store
from support.lab import InProcess, experiment, found
from support.window import HeardSpeaker

PATIENCE_MS = 120_000
FIRST_RUN = 2  # the row under the leaderboards


@pytest.fixture
def tab(qtbot, qapp):
    """Afterwards checks that closing it left no process."""
    theme.apply(qapp)
    others = set(psutil.Process().children())
    qtbot.addWidget(tab := LabTab(Store(), Settings(), HeardSpeaker(), None))
    tab.show()
    tab.enter()
    yield tab
    tab.stop()
    assert set(psutil.Process().children()) <= others


def short(kind, *agents, seeds="0-1"):
    return experiment(kind, *agents, seeds=seeds, ticks=60)


def first_table(tab):
    return tab.report.findChildren(TableView)[0]


def test_a_cancelled_run_is_taken_up_and_ends_with_its_report(tab, qtbot):
    tab.form.designed.emit(short("tournament", "idle", "random"))
    assert (tab.cancel.isVisible(), tab.form.run.isEnabled()) == (True, False)
    tab.cancel.click()
    assert (tab.cancel.isVisible(), tab.form.run.isEnabled()) == (False, True)
    assert tab.form.problem.text() == ""

    tab.resume.click()
    qtbot.waitUntil(tab.form.run.isEnabled, timeout=PATIENCE_MS)
    assert [(run.done, run.finished) for run in Runs(tab.store).listed()] == [(4, True)]
    assert {first_table(tab).item(row, 0).text() for row in (0, 1)} == {"idle", "random"}
    assert list(Runs(tab.store).report(1).data["conditions"]["agents"]) == ["idle", "random"]
    assert (report_folder(tab.store, 1) / "report.html").exists()
    assert not tab.resume.isEnabled()


def test_a_worker_that_cannot_start_is_named_and_frees_the_form(tab, qtbot, monkeypatch):
    monkeypatch.setattr("sys.executable", str(tab.store.home / "no-python"))
    tab.form.designed.emit(short("compare", "idle"))
    qtbot.waitUntil(tab.form.run.isEnabled)
    assert tab.form.problem.text()


def test_each_mode_opens_a_match_of_its_own(tab):
    found(short("compare", "idle", seeds="0"), store=tab.store)
    tab.enter()
    tab.history.setCurrentRow(FIRST_RUN)
    table, opened = first_table(tab), []
    tab.match_chosen.connect(opened.append)
    for column in (1, 2):
        table.cellActivated.emit(1, column)
    assert [table.horizontalHeaderItem(n).text() for n in (1, 2)] == [
        "Human-Like",
        "Open-Cognition",
    ]
    seats = [seat for match in opened for seat in tab.store.replay(match).result.seats]
    assert [seat.mode for seat in seats if seat.player == "idle"] == [
        "human-like",
        "open-cognition",
    ]


def test_progress_is_noted_between_drafts_and_a_draft_says_that_it_is_one(tab, monkeypatch):
    monkeypatch.setattr("peip_lab.experiments.experiment_run._NOTE_SECONDS", 0)
    monkeypatch.setattr("peip_lab.experiments.experiment_run._DRAFT_SECONDS", 1e9)

    def stop_at_the_third(progress):
        if progress.done == 3:
            raise KeyboardInterrupt

    run = ExperimentRun.begin(tab.store, short("tournament", "idle", "random"))
    with pytest.raises(KeyboardInterrupt):
        run.play(InProcess(), stop_at_the_third)
    tab.enter()
    tab.history.setCurrentRow(FIRST_RUN)
    assert tab.history.currentItem().text().endswith("2 / 4")
    assert tab.report.banner.text() == "A draft, from 0 of 4 matches."


@pytest.mark.parametrize(
    ("agent", "seeds", "said"), [("scuot", "", '"scout"'), ("scout", "9-1", "upward")]
)
def test_bad_input_is_named_and_begins_no_run(tab, agent, seeds, said):
    tab.form.agent.setCurrentText(agent)
    tab.form.seeds.setText(seeds)
    tab.form.run.click()
    assert said in tab.form.problem.text()
    assert Runs(tab.store).listed() == []


def test_a_game_of_one_seat_asks_for_no_opponent(qtbot):
    qtbot.addWidget(form := ExperimentForm(Settings()))
    form.show()
    form.game.setCurrentText("keris")
    with qtbot.waitSignal(form.designed) as designed:
        form.run.click()
    assert (form.rival.isVisible(), designed.args[0].opponent) == (False, None)


def test_only_a_game_in_teams_asks_for_a_partner_and_offers_its_tests(qtbot):
    qtbot.addWidget(form := ExperimentForm(Settings()))
    form.show()
    assert (form.beside.isVisible(), form.kind.findData("pooling")) == (False, -1)
    designed = []
    form.designed.connect(designed.append)
    form.game.setCurrentText("duel-teams")
    form.agent.setCurrentText("scout")
    form.beside.setCurrentText("greedy")
    form.entrants.setText("idle, random,")
    for kind in ("suite", "pooling", "cross_play"):
        form.kind.setCurrentIndex(form.kind.findData(kind))
        form.run.click()
    assert [(each.kind, each.agents, each.partner) for each in designed] == [
        ("suite", ["scout"], "greedy"),
        ("pooling", ["scout"], "greedy"),
        ("cross_play", ["idle", "random"], None),
    ]


def test_a_heat_map_shows_each_pair_that_has_been_played_in_its_cell(qtbot):
    qtbot.addWidget(view := ChartView())
    rows = {"a": [Estimate(1), Estimate(-2)], "b": [NOT_PLAYED, Estimate(4)]}
    view.draw(heat_chart("pairs", "partner", "agent", rows))
    figures = [item for item in view.plotItem.items if isinstance(item, pg.TextItem)]
    assert {(each.x(), each.y()): each.toPlainText() for each in figures} == {
        (0, 0): "+1.0",
        (1, 0): "-2.0",
        (1, 1): "+4.0",
    }


def test_a_curve_fills_in_on_an_axis_that_stands_still(qtbot):
    qtbot.addWidget(view := ReportView())
    view.show()
    shown = []
    for last in (NOT_PLAYED, Estimate(2, (1, 3), 4)):
        curve = Curve("", [(0, Estimate(1, (0, 2), 4)), (500, last)])
        chart = Chart(name="limit", kind="line", x_label="ms", y_label="Y", curves=[curve])
        view.show_report(Report(title="Suite", sections=[Section("", charts=[chart])], data={}))
        [drawn] = view.findChildren(ChartView)
        shown.append((list(drawn.plotItem.listDataItems()[-1].yData), drawn.viewRange()[0]))
    assert shown == [([1], [-25, 525]), ([1, 2], [-25, 525])]
