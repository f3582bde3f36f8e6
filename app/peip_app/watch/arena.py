"""Shows one or two exhibitions, frame by frame, and stores them when they end."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal

from peip.records.replay import Replay
from peip_app.descriptions import MODES, short_name
from peip_app.panels.lanes import seat_name
from peip_app.sound.speaker import Speaker
from peip_app.translation import tr
from peip_app.watch.exhibition import Bill, Exhibition
from peip_app.window.gallery import Gallery
from peip_app.window.keeping import keep, pass_on_logs
from peip_app.window.match_screen import FRAME_MS
from peip_app.window.settings import Settings
from peip_lab.storage.store import Store


class Arena(Gallery):
    advanced = Signal()
    ended = Signal(list)  # the replays

    def __init__(self, store: Store | None, settings: Settings, speaker: Speaker) -> None:
        """With no store, nothing is kept."""
        super().__init__()
        self.shows: list[Exhibition] = []
        self.warnings: list[str] = []  # about the storing of those that ended last
        self._store = store
        self._settings = settings
        self._speaker = speaker
        self._begun = False
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self.frame)

    def begin(self, bills: Sequence[Bill]) -> None:
        self.stop()
        self._begun = False
        for bill in bills:
            self.shows.append(show := Exhibition(bill, self._settings.reduced_motion))
            show.shows_belief = bill.purpose != "blind"
        self._frames.start()

    def frame(self) -> None:
        if not self._begun and all([show.ready() for show in self.shows]):  # noqa: C419 (all are asked)
            self._begun = True
            for show in self.shows:
                show.resume()
        cues, *_ = [show.advance() for show in self.shows]
        self._speaker.play(cues)
        self.show_views([(show.view, show.match.tick, _caption(show)) for show in self.shows])
        self.advanced.emit()
        if all(show.match.over for show in self.shows):
            self.ended.emit(self.stop())

    def hold(self, held: bool) -> None:
        """Stop the clock, or start it again."""
        self._frames.stop()
        for show in self.shows if self._begun else ():
            (show.pause if held else show.resume)()
        if self.shows and not held:
            self._frames.start()

    def stop(self) -> list[Replay]:
        self._frames.stop()
        shows, self.shows = self.shows, []
        replays, self.warnings = [], []
        for show in shows:
            if replay := show.finish():
                replays.append(replay)
                if self._store and (warning := keep(self._store, replay)):
                    self.warnings.append(warning)
                pass_on_logs(self._store, dict(enumerate(show.agents)), replay.result)
        return replays


def _caption(show: Exhibition) -> str:
    match, bill = show.match, show.bill
    if bill.purpose == "blind":
        return f"{tr('Mystery')} {tr('vs')} {short_name(bill.agents[1])}"
    names = list(map(seat_name, match.seats))
    for seat, reason in match.forfeits.items():
        return tr("{name} forfeited: {reason}", name=names[seat], reason=reason)
    changed = match.seats[0].profile is not bill.profiles[0]
    names[0] += f" ({tr('exhibition') if changed else MODES[bill.profiles[0].mode]})"
    return f" {tr('vs')} ".join(names)
