"""A short study, and scripts that take part in it."""

import csv
import json

from msgspec.structs import replace
from typer.testing import CliRunner

from peip.chance import Seed
from peip.lineup import Entry, Lineup, play_and_close
from peip.players.local import LocalAgent
from peip.records.recording import record
from peip.records.result import Quality
from peip.referee.match import Match
from peip.referee.seating import rule_numbers
from peip.registry import built_in_agents, load_agent
from peip_app.cli import app
from peip_lab.storage.store import Store
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.records import (
    AFTER,
    BEFORE,
    REACTION,
    Answers,
    Reactions,
    after_match,
)
from peip_lab.studies.report import study_report
from peip_lab.studies.visit import Visit
from support.matches import OPEN, Scripted, player

NAME = "Étude"
DESIGN = """
study:
  participants: 6
  consent: Scripts consent to anything.
  rules: {match_ticks: 12}
  scored: {matches: 2, opponent: idle, profile: human-like}
  questions_before:
    - {id: hand, text: "<b>Which hand?</b>", choices: [left, right]}
  questions_after:
    - {id: comments, text: "Anything else?"}
  exclude: {pauses: 2, dropped_frames: 10%}
"""
FLAWLESS = Quality(
    dropped_frames=0,
    observation_rate=30,
    focus_lost=0,
    pauses=0,
    idle_seconds=0,
    late_answers=0,
    sound=True,
    window=(1080, 720),
)


def designed(text=DESIGN, folder=None):
    catalogue = Catalogue(Store(folder))
    catalogue.new(NAME, "duel", 6)
    catalogue.file(NAME).write_text(text, "utf-8")
    return catalogue


def play_step(catalogue, visit, **playing):
    catalogue.store.keep(played(visit, **playing))


def played(visit, policy=lambda seen: None, score=None, profile=OPEN, forfeit=None, **flaws):
    """What the window would store, had a script played the visit's next match."""
    step = visit.next_step()
    fixture, (seed, match_id) = visit.fixtures[step], visit.begin(step)
    game, block = visit.study.game, fixture.block
    own = Entry(player(Scripted(policy)), profile)
    others = {role: Entry(each.name, each.profile) for role, each in block.agents.items()}
    lineup = Lineup.around(game, fixture.seat, own, others["opponent"], others.get("partner"))
    names = [each.player for each in lineup.entries]
    players = {
        seat: stand_in(game, who) if isinstance(who, str) else who for seat, who in enumerate(names)
    }
    match = Match(game, Seed(seed, True), lineup.seats(players), rule_numbers(game, fixture.rules))
    if forfeit:
        match.forfeit(forfeit(fixture.seat), "it crashed")
    play_and_close(match, players)
    replay = record(match, "study", synthetic=True)
    result = replace(replay.result, id=match_id, quality=replace(FLAWLESS, **flaws))
    if score is not None:  # a match this short always ends 0 : 0
        result = replace(result, seats=[replace(seat, score=score) for seat in result.seats])
    return replace(replay, result=result)


def stand_in(game, name):
    """An agent that is not built in would be a process, so one that does nothing takes its name."""
    built_in = name in built_in_agents(game.name)
    return LocalAgent(name, load_agent(game.name, name)() if built_in else Scripted())


def enrol(catalogue, pseudonym):
    return Visit.enrol(catalogue, catalogue.runnable(NAME), pseudonym)


def take_part(catalogue, pseudonym, reactions=(250.0, 300.0), comments="", **playing):
    visit = enrol(catalogue, pseudonym)
    visit.note(BEFORE, Answers({"hand": "left"}))
    visit.note(REACTION, Reactions(list(reactions), 0))
    while visit.next_step() is not None:
        play_step(catalogue, visit, **playing)
    visit.note(AFTER, Answers({"comments": comments}))
    return visit


def report_of(catalogue, synthetic=True):
    return study_report(catalogue.store, catalogue.study(NAME), synthetic)


def dump(catalogue):
    with catalogue.store.connection() as connection:
        return list(connection.iterdump())


def holding(folder, text):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if text.encode() in path.read_bytes()]


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False)


def command(*arguments):
    return json.loads(run(*arguments).stdout)


def match_rows(catalogue):
    """Replays are packed, so a search of the file's bytes would miss them."""
    with catalogue.store.connection() as connection:
        tables = "matches", "replays", "seats"
        return [connection.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in tables]


def visit_with(catalogue, pseudonym, entries=(), score=lambda fixture: 0, after_each=None):
    """A whole visit. `score` and `after_each` are asked about each match of it."""
    visit = enrol(catalogue, pseudonym)
    for name, entry in dict(entries).items():
        visit.note(name, entry)
    for step, fixture in enumerate(visit.fixtures):
        play_step(catalogue, visit, score=score(fixture))
        if after_each:
            visit.note(after_match(step), Answers(after_each(fixture)))
    visit.note(AFTER, Answers({}))
    return visit


def table_in(report, name):
    (table,) = (t for section in report.sections for t in section.tables if t.name == name)
    return [[cell.text for cell in row.cells] for row in table.rows]
