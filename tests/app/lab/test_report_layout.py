from peip_app.lab.report_view import ReportView, TableView
from peip_lab.reports.document import Report, Section, Table, row


def test_a_short_report_stays_at_the_top_of_a_tall_window(qtbot):
    qtbot.addWidget(view := ReportView())
    section = Section("Standings", [], tables=[Table("standings", ["agent"], [row("scout")])])
    view.show_report(Report(title="Leaderboards", sections=[section], data={}))
    view.resize(800, 2000)
    with qtbot.waitExposed(view):
        view.show()
    table = view.findChild(TableView)
    assert table.mapTo(view, table.rect().topLeft()).y() < 200
