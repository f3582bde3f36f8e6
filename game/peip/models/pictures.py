"""A transcript's pictures, painted again from its replay, since they are too large to keep."""

from peip.describer import Describer
from peip.game import AnyGame, Observation
from peip.records.playback import Playback
from peip.records.replay import Replay
from peip.referee.observer import MatchState, Observer
from peip.transcript import Transcript


def pictures_of(
    replay: Replay, transcript: Transcript, game: AnyGame | None = None
) -> dict[str, bytes]:
    """PNGs, by their hash. One is missing if this machine or language paints it otherwise."""
    if not any(message.picture for message in transcript.messages):
        return {}
    playback = Playback(replay, game)
    playback.match.watch(
        painter := _Painter(Describer.of(playback.match, transcript.seat), transcript)
    )
    playback.play_as_recorded()
    return painter.pictures


class _Painter(Observer):
    def __init__(self, describer: Describer, transcript: Transcript) -> None:
        self.pictures: dict[str, bytes] = {}
        self._describer, self._width = describer, transcript.picture_width
        self._wanted = {message.picture for message in transcript.messages}

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        if seat == self._describer.briefing.seat and not match.over:
            picture = self._describer.picture(seen, self._width)
            if picture.hash in self._wanted:
                self.pictures[picture.hash] = picture.png()
