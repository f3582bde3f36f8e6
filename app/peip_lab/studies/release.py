"""A study's data for publication: no names, free text or times, unless those are asked for."""

import gzip
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean, median
from typing import Any

from msgspec.structs import asdict, replace

from peip.encoding import digest, encode
from peip.game import AnyGame, Observation
from peip.instruments import Tracker
from peip.records.playback import Playback
from peip.records.replay import Replay
from peip.records.result import BrowserQuality
from peip.referee.observer import MatchState, Observer
from peip.teams import team_of
from peip_lab.reports.spreadsheet import csv_bytes
from peip_lab.studies import analysis, codebook
from peip_lab.studies.analysis import Attempt
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Answer, Question, Study
from peip_lab.studies.flags import round_trip_p95
from peip_lab.studies.records import (
    COMPREHENSION,
    CONSENT,
    SOUND_CHECK,
    TUTORIAL,
    Record,
    is_reaction,
)
from peip_lab.studies.reported_answers import meaning, released
from peip_lab.studies.roles import role_of
from peip_lab.studies.schedule import fixtures, group_of

_NO_TIME = "1970-01-01T00:00:00+00:00"
Cells = dict[str, object]  # by column; one that is left out is blank


class Release:
    def __init__(
        self,
        catalogue: Catalogue,
        study: Study,
        synthetic: bool,
        identifying: bool,
        private: bool = False,
    ) -> None:
        """One that is `private` is the researcher's own: everyone, and all that they said."""
        self._store = store = catalogue.store
        self._study = study
        self._game = study.game
        self._synthetic = int(synthetic)
        self._identifying = identifying or private
        self._of_person, self._of_match = (
            [replace(each, bands=[]) if private else each for each in questions]
            for questions in (study.design.questions, study.design.questions_after_match)
        )
        records = analysis.records_by_kind(store, study, synthetic)
        included = records if private else analysis.releasable(study, records)
        # Ids are random, so the order of the codes is not that of arrival.
        self._records = sorted(included, key=lambda each: each.participant.id)
        self._codes = {r.participant.id: f"p{n:03}" for n, r in enumerate(self._records, start=1)}
        self.withheld = len(records) - len(self._records)
        self.judged = analysis.judge(study, self._records)
        self._origins = {
            o.library_version: o for o in analysis.origins_of_study(store, study, self.judged)
        }
        # A game that does not repeat is played back from its recordings, and is not needed.
        repeats = any(e.result and e.result.source and e.result.source.repeats for e in self.judged)
        self._playable = catalogue.game_to_play(study) if repeats else None

    def files(self, progress: Callable[[int, int], None]) -> Iterator[tuple[str, bytes]]:
        """The tables come last, since one playing of a match gives its pairs and its measures."""
        study, matches = self._study, []
        public = study.design.with_each_agent(lambda each: replace(each, name=each.public_name))
        design = {"version": 1, "hash": study.hash, "design": public}
        yield "design.json", encode(design | {"online_limits": study.limits_in_force})
        for done, each in enumerate(self.judged, start=1):
            matches.append(cells := self._match(each))
            if each.result:
                replay, name, seat = self._replay(each), self._file(each), each.fixture.seat
                playback = Playback(replay, self._playable)
                tracker = self._game.instruments().tracker(playback.match.world)
                playback.match.watch(_Tracking(tracker))
                pairs = _pairs(playback, replay, seat)
                cells |= _measure_columns(tracker.measures(seat))
                yield f"replays/{name}.json", encode(replay) + b"\n"
                yield f"pairs/{name}.jsonl.gz", pairs
            progress(done, len(self.judged))
        yield from self._tables(matches)

    def _tables(self, matches: Sequence[Cells]) -> Iterator[tuple[str, bytes]]:
        design = self._study.design
        people = codebook.PEOPLE | self._question_columns(self._of_person)
        people |= codebook.NAMING if self._identifying else {}
        people |= codebook.PEOPLE_MORE
        people |= {
            f"agreed_{item.id}": f"1 for yes to: {item.text}" for item in design.consent_items
        }
        people |= codebook.NAMING_MORE if self._identifying else {}
        people |= codebook.ONLINE_PEOPLE
        of_match = codebook.MATCHES | _measure_columns(self._game.instruments().measures)
        of_match |= codebook.OF_OUTSIDE_MATCHES if design.outside else {}
        of_match |= codebook.OF_TEAM_MATCHES if design.has_partners else {}
        of_match |= self._question_columns(self._of_match)
        of_match |= codebook.online_matches(self._study.limits_in_force)
        of_match |= codebook.MATCHES_MORE
        tables = {
            "participants.csv": (people, map(self._person, self._records)),
            "matches.csv": (of_match, matches),
            "reactions.csv": (codebook.REACTIONS, self._reactions()),
        }
        for name, (columns, rows) in tables.items():
            lines = ([cells.get(column) for column in columns] for cells in rows)
            yield name, csv_bytes([list(columns), *lines])
        described = {name: columns for name, (columns, _) in tables.items()}
        described["pairs/"] = codebook.OUTSIDE_PAIRS if design.outside else codebook.PAIRS
        book = [(name, *each) for name, columns in described.items() for each in columns.items()]
        yield "codebook.csv", csv_bytes([("file", "column", "meaning"), *book])

    def _question_columns(self, questions: Sequence[Question]) -> dict[str, str]:
        shown = (each for each in questions if each.kind != "text" or self._identifying)
        return {f"q_{question.id}": meaning(question) for question in shown}

    def _replay(self, each: Attempt) -> Replay:
        assert each.result
        replay = _without_paths(self._game, self._store.replay(each.result.id), each)
        if self._identifying:
            return replay
        code = digest([self._study.hash, self._file(each)])
        return replace(replay, result=replace(replay.result, id=code, played_at=_NO_TIME))

    def _who(self, record: Record) -> Cells:
        return {"participant": self._codes[record.participant.id], "synthetic": self._synthetic}

    def _file(self, each: Attempt) -> str:
        assert each.result
        twin = f"-{each.result.id[:4]}" if analysis.PLAYED_TWICE in each.reasons else ""
        code = self._codes[each.record.participant.id]
        return f"{code}-{each.step + 1:02}-{each.attempt + 1}{twin}"

    def _person(self, record: Record) -> Cells:
        who, reactions = record.participant, record.reaction_ms
        group = group_of(self._study, who.slot)
        periods = (each.within.id for each in fixtures(self._study, who.slot) if each.within)
        cells = self._who(record) | {
            "finished": int(record.debriefed),
            "reaction_ms": round(median(reactions), 1) if reactions else None,
            "pseudonym": who.pseudonym,
            "enrolled_at": who.enrolled_at,
            "between": group and group.id,
            "within_order": " | ".join(dict.fromkeys(periods)),
            "sittings": sum(name == CONSENT for name, _ in record.entries) or None,
            "reaction_trials": len(reactions),
            "where": record.where,
            "replaced": int(record.replaced),
        }
        if tutorial := record.entry(TUTORIAL):
            cells["tutorial_version"] = tutorial.version
        if check := record.check(COMPREHENSION):
            first = next(iter(check.rounds), None)
            cells["comprehension_passed"] = int(check.passed)
            cells["comprehension_rounds"] = len(check.rounds)
            cells["comprehension_first"] = round(fmean(first.values()), 4) if first else None
        if check := record.check(SOUND_CHECK):
            cells["sound_check_passed"] = int(check.passed)
            cells["sound_check_rounds"] = len(check.rounds)
        if consent := record.consent:
            cells |= {"consent_text": consent.text, "consented_at": consent.at}
            cells |= {f"agreed_{item}": int(agreed) for item, agreed in consent.items.items()}
        return cells | _answer_cells(self._of_person, record.answers)

    def _match(self, each: Attempt) -> Cells:
        fixture, result, block = each.fixture, each.result, each.fixture.block
        cells = self._who(each.record) | {
            "match": each.step + 1,
            "attempt": each.attempt + 1,
            "practice": int(fixture.practice),
            "counts": int(each.counts),
            "left_out_for": "; ".join(each.reasons),
            "opponent": block.agent("opponent").public_name,
            "opponent_profile": block.profile and block.profile.id,
            "partner": block.agent("partner").public_name,
            "partner_profile": block.partner_profile and block.partner_profile.id,
            "team": team_of(self._game, fixture.seat),
            "seat": fixture.seat,
            "seed": fixture.seed(self._study, each.attempt),
            "condition": fixture.arm.condition,
            "between": fixture.between and fixture.between.id,
            "within": fixture.within and fixture.within.id,
            "where": each.record.where,
        }
        cells |= _browser_cells(each.browser) if each.browser else {}
        cells |= asdict(each.station) if each.station else {}
        if result:
            own = result.seats[fixture.seat]
            cells |= {"score": own.score, "peak_apm": own.peak_apm, "ticks": result.ticks}
            cells["file"] = self._file(each)
            if (rate := self._game.tick_rate) and result.ticks:
                cells["mean_apm"] = round(own.actions.accepted * 60 * rate / result.ticks, 1)
            if source := result.source:
                cells |= {
                    key: getattr(source, key) for key in ("library", "library_version", "ending")
                }
                known = self._origins[source.library_version]
                cells |= {"verdict": known.verdict, "verifiable": int(source.repeats)}
                cells["person_sees_more"] = int(known.person_sees_more)
            if quality := result.quality:
                cells |= asdict(quality)
                cells |= {"sound": int(quality.sound), "window": list(quality.window)}
        return cells | _answer_cells(self._of_match, each.answers)

    def _reactions(self) -> Iterator[Cells]:
        for record in self._records:
            for trial, ms in enumerate(record.trials_ms, start=1):
                yield self._who(record) | {"trial": trial, "ms": ms, "counts": int(is_reaction(ms))}


class _Tracking(Observer):
    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker

    def after_step(self, match: MatchState, events: Sequence[Any]) -> None:
        self._tracker.note(events)


class _Pairing(Observer):
    """It goes by the match's ticks, since a seat may be told only the count of its own turns."""

    def __init__(self, replay: Replay, seat: int, write: Callable[[bytes], object]) -> None:
        self._seat, self._write, self._end = seat, write, replay.result.ticks
        self._sent = {each.observed: each.action for each in replay.actions if each.seat == seat}
        self._written = -1

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        # A turn that was offered again after a rejection is given once, as it first stood.
        if seat == self._seat and self._written < match.tick < self._end:
            self._written = match.tick
            pair = {"observation": seen.to_wire(), "action": self._sent.get(match.tick)}
            self._write(encode(pair) + b"\n")


def _measure_columns(measures: Mapping[str, Any]) -> dict[str, Any]:
    """A game's own names must not replace a column that every release has."""
    taken = codebook.MATCHES | codebook.ONLINE_MATCHES | codebook.OF_TEAM_MATCHES
    return {f"game_{name}" if name in taken else name: value for name, value in measures.items()}


def _browser_cells(browser: BrowserQuality) -> Cells:
    return {
        "round_trip_ms": browser.round_trip_ms,
        "round_trip_p95_ms": round_trip_p95(browser),
        "frame_rate": browser.frame_rate,
        "hidden_seconds": browser.hidden_seconds,
        "paused_seconds": browser.paused_seconds,
        "screen": list(browser.screen),
        "reconnections": browser.reconnections,
    }


def _answer_cells(questions: Sequence[Question], given: Mapping[str, Answer]) -> Cells:
    return {f"q_{each.id}": released(each, given.get(each.id)) for each in questions}


def _without_paths(game: AnyGame, replay: Replay, each: Attempt) -> Replay:
    """An agent's path is its name, and may be quoted in the reason for its forfeit."""
    own, agents = each.fixture.seat, each.fixture.block.seated(game)
    seats = list(replay.result.seats)
    for index, seat in enumerate(seats):
        agent = agents[role_of(game, own, index)] if index != own else None
        if agent and agent.public_name != agent.name:
            reason = seat.reason and "forfeited"
            seats[index] = replace(seat, player=agent.public_name, reason=reason)
    return replace(replay, result=replace(replay.result, seats=seats))


def _pairs(playback: Playback, replay: Replay, seat: int) -> bytes:
    """Packed as it plays, since the pictures of a long match would not fit in memory."""
    rules = playback.match.briefing(seat).rules
    with gzip.GzipFile(None, "wb", 4, packed := io.BytesIO(), mtime=0) as file:
        file.write(
            encode({"rules": rules, "seat": seat, "synthetic": replay.result.synthetic}) + b"\n"
        )
        playback.match.watch(_Pairing(replay, seat, file.write))
        playback.play_as_recorded()
    return packed.getvalue()
