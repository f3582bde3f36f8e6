"""A study's data for publication: no names, free text or times, unless those are asked for."""

import gzip
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from statistics import median

from msgspec.structs import asdict, replace

from peip.encoding import digest, encode
from peip.records.playback import Playback
from peip.records.replay import Replay
from peip_lab.reports.spreadsheet import csv_bytes
from peip_lab.storage.store import Store
from peip_lab.studies import analysis
from peip_lab.studies.analysis import Attempt
from peip_lab.studies.design import Block, Design, Study
from peip_lab.studies.records import Record

_NO_TIME = "1970-01-01T00:00:00+00:00"
_SHARED = {"participant": "a code, in no order", "synthetic": "1 if a script played, not a person"}
_PEOPLE = _SHARED | {
    "finished": "1 if they reached the debrief",
    "reaction_ms": "the median of their reaction trials",
}
_NAMING = {"pseudonym": "as they typed it", "enrolled_at": "in UTC"}
_MATCHES = _SHARED | {
    "match": "its place in the visit, from 1",
    "attempt": "from 1; a later one follows an interruption, on a spare seed",
    "practice": "1 for practice, which is never in the baseline",
    "counts": "1 if it is in the baseline",
    "left_out_for": "the reasons, if any",
    "opponent": "the agent's name",
    "opponent_profile": "its profile",
    "seat": "the participant's, from 0",
    "seed": "sealed until now",
    "score": "Y",
    "peak_apm": "actions a minute, in the busiest 5 s",
    "dropped_frames": "the share, of 60 a second",
    "observation_rate": "Hz, by the wall clock",
    "focus_lost": "times",
    "pauses": "times",
    "idle_seconds": "the longest with no input",
    "late_answers": "the share of its observations that the opponent missed",
    "sound": "1 if it was on throughout",
    "window": "the view's least width and height, in pixels",
    "file": "its name under replays/ (.json) and pairs/ (.jsonl.gz)",
}
_REACTIONS = _SHARED | {"trial": "from 1", "ms": "from the signal to the key"}
_PAIRS = {
    "rules": "first line only: the public rules, with the seat",
    "observation": "as the protocol gives it; one line for each",
    "action": "what the participant answered it with, or null",
}


class Release:
    def __init__(self, store: Store, study: Study, synthetic: bool, identifying: bool) -> None:
        self._store = store
        self._study = study
        self._synthetic = int(synthetic)
        self._identifying = identifying
        # Ids are random, so the order of the codes is not that of arrival.
        records = analysis.records_by_kind(store, study, synthetic)
        self._records = sorted(records, key=lambda record: record.participant.id)
        self._codes = {r.participant.id: f"p{n:03}" for n, r in enumerate(self._records, start=1)}
        self.judged = analysis.judge(study, self._records)
        self._questions = [each for each in study.design.questions if each.choices or identifying]

    @property
    def design(self) -> Design:
        def public(blocks: Sequence[Block]) -> list[Block]:
            return [replace(block, opponent=block.public_opponent) for block in blocks]

        design = self._study.design
        return replace(design, practice=public(design.practice), scored=public(design.scored))

    def tables(self) -> Iterator[tuple[str, bytes]]:
        people = _PEOPLE | {
            f"q_{q.id}": f"{q.text} {' | '.join(q.choices)}".strip() for q in self._questions
        }
        people |= _NAMING if self._identifying else {}
        tables = {
            "participants.csv": (people, map(self._person, self._records)),
            "matches.csv": (_MATCHES, map(self._match, self.judged)),
            "reactions.csv": (_REACTIONS, self._reactions()),
        }
        for name, (columns, rows) in tables.items():
            yield name, csv_bytes([list(columns), *rows])
        described = {name: columns for name, (columns, _) in tables.items()} | {"pairs/": _PAIRS}
        book = [(name, *each) for name, columns in described.items() for each in columns.items()]
        yield "codebook.csv", csv_bytes([("file", "column", "meaning"), *book])

    def files_of(self, each: Attempt) -> Iterator[tuple[str, bytes]]:
        if not each.result:
            return
        replay = _without_paths(self._store.replay(each.result.id), each)
        name = self._file(each)
        if not self._identifying:
            result = replace(replay.result, id=digest([self._study.hash, name]), played_at=_NO_TIME)
            replay = replace(replay, result=result)
        yield f"replays/{name}.json", encode(replay) + b"\n"
        lines = _pairs(replay, each.fixture.seat)
        yield f"pairs/{name}.jsonl.gz", gzip.compress(b"\n".join(lines) + b"\n", 4, mtime=0)

    def _who(self, record: Record) -> tuple[str, int]:
        return self._codes[record.participant.id], self._synthetic

    def _file(self, each: Attempt) -> str:
        assert each.result
        twin = f"-{each.result.id[:4]}" if analysis.PLAYED_TWICE in each.reasons else ""
        return f"{self._who(each.record)[0]}-{each.step + 1:02}-{each.attempt + 1}{twin}"

    def _person(self, record: Record) -> Sequence[object]:
        reaction = round(median(record.reaction_ms), 1) if record.reaction_ms else None
        cells: list[object] = [*self._who(record), int(record.debriefed), reaction]
        cells += [record.answers.get(question.id) for question in self._questions]
        if self._identifying:
            cells += [record.participant.pseudonym, record.participant.enrolled_at]
        return cells

    def _match(self, each: Attempt) -> Sequence[object]:
        fixture, result, block = each.fixture, each.result, each.fixture.block
        cells: list[object] = [*self._who(each.record), each.step + 1, each.attempt + 1]
        cells += [int(fixture.practice), int(each.counts), "; ".join(each.reasons)]
        cells += [block.public_opponent, block.profile and block.profile.id]
        cells += [fixture.seat, fixture.seed(self._study, each.attempt)]
        if result and (quality := result.quality):
            flags = asdict(quality) | {"sound": int(quality.sound), "window": list(quality.window)}
            cells += [each.score, result.seats[fixture.seat].peak_apm]
            cells += [*flags.values(), self._file(each)]
        return cells + [None] * (len(_MATCHES) - len(cells))

    def _reactions(self) -> Iterator[Sequence[object]]:
        for record in self._records:
            for trial, ms in enumerate(record.reaction_ms, start=1):
                yield *self._who(record), trial, ms


def _without_paths(replay: Replay, each: Attempt) -> Replay:
    """An opponent's path is its name, and may be quoted in the reason for its forfeit."""
    block, seats = each.fixture.block, list(replay.result.seats)
    for index, seat in enumerate(seats):
        if index != each.fixture.seat and block.public_opponent != block.opponent:
            reason = seat.reason and "forfeited"
            seats[index] = replace(seat, player=block.public_opponent, reason=reason)
    return replace(replay, result=replace(replay.result, seats=seats))


def _pairs(replay: Replay, seat: int) -> Iterator[bytes]:
    match = (playback := Playback(replay)).match
    yield encode(
        {"rules": match.briefing(seat).rules, "seat": seat, "synthetic": replay.result.synthetic}
    )
    answers = {action.observed: action.action for action in replay.actions if action.seat == seat}
    # A turn that was offered again after a rejection is given once, as it first stood.
    for tick, same_turn in groupby(playback.observations()[seat], attrgetter("tick")):
        if tick < match.tick:
            yield encode({"observation": next(same_turn), "action": answers.get(tick)})
