"""What a study asks of every participant. Frozen ones are stored, so add fields and rename none."""

import re
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct

from peip.encoding import digest
from peip.errors import BadInput
from peip.game import AnyGame
from peip.profiles.profile import Profile
from peip.records.recording import rules_hash
from peip.referee.seating import rule_numbers
from peip.registry import rules_versions

MAX_PARTICIPANTS = 1000
MAX_MATCHES = 40
Count = Annotated[int, Meta(ge=0, le=1000)]
_SEPARATOR = r"[/\\]"


class Question(Struct, frozen=True, omit_defaults=True):
    id: str
    text: str
    choices: list[str] = []  # with none, the answer is free text


class Block(Struct, frozen=True, omit_defaults=True):
    """So many matches against one opponent."""

    matches: Annotated[int, Meta(ge=0, le=MAX_MATCHES)]
    opponent: str | None = None
    opponent_version: str = ""  # as it was when the study was frozen
    profile: Profile | None = None

    @property
    def public_opponent(self) -> str | None:
        """Without the folders of its files, which could name the researcher."""
        if not self.opponent or not re.search(_SEPARATOR, self.opponent):
            return self.opponent
        command = self.opponent.removeprefix("cmd:")
        if command == self.opponent:
            return re.split(_SEPARATOR, self.opponent)[-1]
        words = re.findall(r"""(?:'[^']*'|"[^"]*"|\S)+""", command)
        return "cmd:" + " ".join(re.split(_SEPARATOR, word)[-1].strip("'\"") for word in words)


class Exclusions(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A scored match is left out if it goes past any of these. `None` is no rule."""

    dropped_frames: float | None = None  # percent
    observation_rate: float | None = None  # Hz, at least
    focus_lost: float | None = None
    pauses: float | None = None
    idle_seconds: float | None = None
    late_answers: float | None = None  # percent
    window_width: float | None = None  # at least
    sound_off: bool = False
    least_matches: float | None = None  # that a participant must have left, to count


class Design(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    game: str
    rules: dict[str, str] = {}
    participants: Annotated[int, Meta(ge=1, le=MAX_PARTICIPANTS)]
    consent: str
    instructions: str
    debrief: str
    tutorial: bool
    reaction_trials: Count
    practice: list[Block]
    scored: Annotated[list[Block], Meta(min_length=1)]
    break_every: Count
    break_seconds: Count
    questions_before: list[Question]
    questions_after: list[Question]
    exclude: Exclusions

    def rules_hash(self, game: AnyGame) -> str:
        return rules_hash(game, rule_numbers(game, self.rules))

    @property
    def has_placeholder_consent(self) -> bool:
        return "(Researcher: put your own" in self.consent  # as in the template

    @property
    def questions(self) -> list[Question]:
        return [*self.questions_before, *self.questions_after]


class Study(Struct, frozen=True, kw_only=True):
    version: Literal[1, 2] = 1  # it decides the seats, which are not stored; see `fixtures`
    name: str
    secret: str  # from which its sealed seeds come
    design: Design
    rules_hash: str

    @property
    def game(self) -> AnyGame:
        """Under the rules that it was frozen with, if those are still installed."""
        current, *earlier = rules_versions(self.design.game.partition("@")[0])
        for game in earlier:
            with suppress(BadInput):
                if self.design.rules_hash(game) == self.rules_hash:
                    return game
        return current

    @property
    def hash(self) -> str:
        return digest(self)
