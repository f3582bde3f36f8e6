"""The Replays tab."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFileDialog

from peip.errors import BadInput, printable
from peip.game import AnyGame
from peip.models.pictures import pictures_of
from peip.narrator import Inference
from peip.outside.loading import NamesCode
from peip.records.replay import Replay, read_replay
from peip_app import theme
from peip_app.descriptions import CLOCKS
from peip_app.endings import void_reason
from peip_app.panels.lanes import lanes_for
from peip_app.replays.comparison import Comparison
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.log_so_far import LogSoFar
from peip_app.replays.match_list import MatchList
from peip_app.replays.moments import Moments
from peip_app.replays.outside_replay import index_replay
from peip_app.replays.transcript import TranscriptPanel
from peip_app.replays.viewer import Viewer
from peip_app.translation import tr
from peip_app.window.cards import CardButton
from peip_app.window.game_dialog import GameDialog
from peip_app.window.modal_card import ModalCard, prepare
from peip_app.window.tab import Tab
from peip_lab.reports.transcripts import write_transcripts

_USUAL_PANELS = ("moments", "limits", "firewall")
_LEAD_IN_SECONDS = 3


class ReplaysTab(Tab):
    def build(self) -> None:
        self._followed: LogSoFar | None = None
        self.match_list = MatchList(self.store)
        self.match_list.chosen.connect(self.open)
        self.viewer = Viewer(self.speaker)
        self.viewer.moved.connect(self._follow)
        self.title = theme.label(wrap=False)
        self.title.setMinimumWidth(1)  # so that a long one never widens the window
        self.finding = theme.label(role="warning")
        self.moments = Moments()
        self.moments.chosen.connect(self._jump)
        self.moments.explained.connect(self._explain)
        self.moments.examined.connect(self._examine)
        self.viewer.moved.connect(self.moments.follow)
        self.viewer.take_space_in(self.moments)
        self.panels.add("moments", tr("Moments"), self.moments)
        self.transcript = TranscriptPanel()
        self.transcript.chosen.connect(self._stop_at)
        self.transcript.export.clicked.connect(self._ask_where_to_export)
        self.viewer.moved.connect(self.transcript.follow)
        self.panels.add("transcript", tr("Transcript"), self.transcript)
        self.shows_transcript = theme.checkbox(tr("Transcript"))
        self.shows_transcript.toggled.connect(self._offer_panels)
        back = theme.button(tr("All matches"), self._browse, "flat")
        top = theme.row(back, self.title, self.shows_transcript, stretch=[self.title])
        watching = theme.holding(
            theme.column(top, self.finding, self.viewer, stretch=[self.viewer]), 4
        )
        self._pages = theme.pages(self, self.match_list, watching)

    def enter(self) -> None:
        self._browse()

    def leave(self) -> None:
        self.viewer.load(None)

    def open(
        self, match: Replay | Path | str | IndexedReplay | Comparison, named: AnyGame | None = None
    ) -> None:
        """A replay, its file, or its id in the store. `named` is its game, as the user chose it."""
        if isinstance(match, IndexedReplay | Comparison):
            self._show(match)
            return
        try:
            replay = self._read(match)
        except BadInput as error:
            self._refuse(str(error))
            return

        def failed(error: BadInput) -> None:
            if isinstance(error, NamesCode):
                self._ask_before_running(replay)
            else:
                self._refuse(str(error) if match is replay else f"{match}: {error}")

        index = partial(index_replay, replay, named, unwanted := Event())
        if replay.outside:  # its game has to be loaded, and may be slow
            modal = prepare(self, printable(replay.result.game, 200), index, self._show, failed)
            modal.lifted.connect(lambda: unwanted.set())
            return
        try:
            self._show(index())
        except BadInput as error:
            failed(error)

    def _read(self, match: Replay | Path | str) -> Replay:
        if isinstance(match, Replay):
            return match
        return read_replay(match) if isinstance(match, Path) else self.store.replay(match)

    def _refuse(self, why: str) -> None:
        self._browse()
        self.match_list.problem.setText(why)

    def _ask_before_running(self, replay: Replay) -> None:
        """What runs is the game that the user then names, and never what the file does."""
        name = printable(replay.result.game, 200)
        about = tr(
            "It was played on {name}, which does not come with a library. To watch it is to run "
            "that code. If you trust it, say where it is.",
            name=name,
        )

        def choose() -> None:
            dialog = GameDialog(self, self.settings, name)
            theme.open_dialog(dialog, lambda ok: self.open(replay, dialog.game) if ok else None)

        buttons: list[CardButton] = [(tr("Choose the game…"), choose), (tr("Cancel"), self._browse)]
        ModalCard(self, tr("Run this replay's code?"), about, buttons)

    def export_transcript(self, path: Path) -> None:
        if head := self.viewer.head:
            self.viewer.pause()
            write = partial(write_transcripts, head.indexed.replay, path, head.indexed.game)
            done = partial(self._tell, tr("The transcript is written"), path)
            failed = partial(self._tell, tr("The transcript is not written"))
            prepare(self, path.name, write, lambda _: done(), failed)

    def _tell(self, heading: str, what: object) -> None:
        ModalCard(self, heading, str(what), [(tr("Close"), lambda: None)])

    def _ask_where_to_export(self) -> None:
        name, kind = QFileDialog.getSaveFileName(
            self, tr("Export…"), "transcript", "*.html;;*.jsonl"
        )
        if name:
            self.export_transcript(Path(name if Path(name).suffix else name + kind.lstrip("*")))

    def _show(self, shown: IndexedReplay | Comparison) -> None:
        """A model's pictures are painted first, since two threads cannot paint at once."""
        without = partial(self._load, shown, {})
        if isinstance(shown, Comparison) or not _has_pictures(shown.replay):
            without()
            return
        self.viewer.load(None)
        about, load = tr("The pictures that the model was sent"), partial(self._load, shown)
        prepare(self, about, partial(_pictures, shown), load, lambda _: without(), without)

    def _load(self, shown: IndexedReplay | Comparison, pictures: Mapping[str, bytes]) -> None:
        pair = shown if isinstance(shown, Comparison) else None
        indexed = shown.first if isinstance(shown, Comparison) else shown
        self.match_list.problem.clear()
        self._followed = None
        self.title.setText("  ·  ".join([indexed.players, *_notes(indexed)]))
        void = (why := void_reason(indexed.replay.result)) and tr("Void: {reason}", reason=why)
        theme.show_text(self.finding, pair.finding if pair else void)
        self.moments.take_from(indexed)
        self._pages.setCurrentIndex(1)
        transcribed = bool(indexed.replay.transcripts) and not pair
        self.shows_transcript.setVisible(transcribed)
        with QSignalBlocker(self.shows_transcript):
            self.shows_transcript.setChecked(transcribed)
        if pair:
            self.panels.offer(())
        else:
            self._offer_panels(transcribed)
        self.transcript.take_from(indexed, pictures)
        self.viewer.load(indexed, self.settings.reduced_motion, pair.second if pair else None)
        if pair:
            self.viewer.look_through([pair.seat])
            self.viewer.seek(pair.start)
        self.viewer.setFocus()
        self.viewer.play_once_drawn()

    def _browse(self) -> None:
        self.viewer.load(None)
        self.panels.offer(())
        self._pages.setCurrentWidget(self.match_list)
        self.match_list.refresh()
        self.match_list.setFocus()

    def _offer_panels(self, transcript: bool) -> None:
        """A transcript needs the window's whole height."""
        self.panels.offer(("transcript",) if transcript else _USUAL_PANELS)

    def _stop_at(self, tick: int) -> None:
        self.viewer.pause()
        self.viewer.seek(tick)

    def _examine(self, tick: int, seats: list[int | None]) -> None:
        self.viewer.look_through(seats)
        self._stop_at(tick)

    def _explain(self, inference: Inference, seat: int) -> None:
        """It plays from the clues up to the deed, and stops there with all of them drawn."""
        if head := self.viewer.head:
            self.viewer.look_through([seat, None])
            head.inference = inference
            head.thinker = seat if self.viewer.belief.isChecked() else None
            lead_in = _LEAD_IN_SECONDS * (head.indexed.game.tick_rate or 0)
            self.viewer.seek(inference.tick - lead_in)
            self.viewer.play(until=inference.tick)

    def _jump(self, tick: int) -> None:
        self.viewer.seek(tick)
        self.viewer.play()

    def _follow(self, tick: int) -> None:
        if (head := self.viewer.head) is None:
            return
        indexed, shown = head.indexed, self._followed
        if shown and 0 <= tick - shown.tick <= (indexed.game.tick_rate or 1):
            shown.go_on_to(tick)
            self.panels.refresh_one()
        else:
            shown = self._followed = LogSoFar(indexed)
            shown.go_on_to(tick)
            self.panels.follow(shown, lanes_for(shown))
            self.panels.refresh_all()


def _has_pictures(replay: Replay) -> bool:
    return any(message.picture for each in replay.transcripts for message in each.messages)


def _pictures(indexed: IndexedReplay) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for transcript in indexed.replay.transcripts:
        found |= pictures_of(indexed.replay, transcript, indexed.game)
    return found


def _notes(indexed: IndexedReplay) -> Iterator[str]:
    result = indexed.replay.result
    if result.purpose != "audit":  # whose players are named so already
        yield tr(result.purpose)
    yield from (str(each) for seat in indexed.match.seats for each in seat.filters)
    yield from dict.fromkeys(CLOCKS[seat.clock] for seat in result.seats if seat.clock)
    if indexed.shift:
        yield tr("rule shift")
    if result.verdict and result.purpose != "audit":
        yield tr("parity: {verdict}", verdict=result.verdict)
    if (outside := indexed.replay.outside) and outside.recording is not None:
        yield tr("a recording, which cannot be verified")
