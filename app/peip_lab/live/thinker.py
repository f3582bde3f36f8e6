"""An agent on a clock, as someone who watches it think would time it."""

from peip.models.player import ModelPlayer
from peip.referee.match import Match
from peip.referee.player import Player
from peip.transcript import Usage

_NOTICED_SECONDS = 0.25  # a shorter spell of thought, or of rest, would only be a blink


class Thinker:
    def __init__(self, match: Match, seat: int, player: Player) -> None:
        self.seat = seat
        self.seconds = 0.0  # spent on its present answer; a pause is not counted
        self.thinking = False
        self._rested = 0.0
        self._match, self._player = match, player
        self._answers = 0
        self._usage = player.transcript.usage if player.transcript else None

    def advance(self, seconds: float) -> None:
        """It may have answered and been asked again within one frame."""
        answers = len(self._match.thinking_ns[self.seat])
        same_question = self._player.busy and answers == self._answers
        self.seconds, self._answers = self.seconds + seconds if same_question else 0, answers
        self._rested = 0 if self._player.busy else self._rested + seconds
        if self.seconds >= _NOTICED_SECONDS:
            self.thinking = True
        elif self._rested > (_NOTICED_SECONDS if self._player.identity.clock == "running" else 0):
            self.thinking = False

    @property
    def last_seconds(self) -> float | None:
        """How long its last answer took."""
        times = self._match.thinking_ns[self.seat]
        return times[-1] / 1e9 if times else None

    @property
    def retrying(self) -> bool:
        return isinstance(self._player, ModelPlayer) and self._player.caller.pausing

    @property
    def intent(self) -> str:
        thought = self._match.thought_logs[self.seat].latest
        return thought.intent if thought else ""

    @property
    def usage(self) -> Usage | None:
        """Summed only when there is a new call, since it is asked for at every frame."""
        transcript = self._player.transcript
        if (
            transcript
            and self._usage
            and self._usage.calls + self._usage.lost != len(transcript.calls)
        ):
            self._usage = transcript.usage
        return self._usage
