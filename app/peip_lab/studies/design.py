"""What a study asks of every participant. Frozen ones are stored, so add fields and rename none."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from peip.encoding import digest
from peip.errors import BadInput
from peip.game import AnyGame
from peip.outside.names import has_library, is_outside
from peip.profiles.profile import Profile
from peip.records.recording import rules_hash
from peip.referee.seating import rule_numbers
from peip.registry import load_game, rules_versions
from peip_lab.outside.setup import described_game
from peip_lab.studies.roles import NamedAgent, NamesAgents, Role, roles_in

MAX_PARTICIPANTS = 1000
MAX_MATCHES = 40
WITH_PARTNERS: Final = 4  # the version of a study that has any
Count = Annotated[int, Meta(ge=0, le=1000)]


QuestionType = Literal["text", "number", "one", "many", "scale"]
Answer = str | int | float | list[str]  # "" if it was left out


class Question(Struct, frozen=True, omit_defaults=True):
    id: str
    text: str
    choices: list[str] = []
    type: QuestionType | None = None  # see `kind`
    required: bool = False
    least: int | float | None = None  # of a number, or the first point of a scale
    most: int | float | None = None
    anchors: list[str] = []  # of a scale: for its two ends, or for each point
    bands: list[int | float] = []  # where a release cuts a number into ranges

    @property
    def kind(self) -> QuestionType:
        return self.type or ("one" if self.choices else "text")


class ConsentItem(Struct, frozen=True, omit_defaults=True):
    id: str
    text: str
    required: bool = True  # to take part
    for_release: bool = False  # whoever declines it is left out of what is handed on


class ScreeningRule(Struct, frozen=True, omit_defaults=True):
    """What the answer to one of `questions_before` must be, for a person to take part."""

    question: str
    accept: list[str] = []  # any of these choices
    least: int | float | None = None
    most: int | float | None = None

    def admits(self, answer: Answer) -> bool:
        if isinstance(answer, str | list):
            return bool({*self.accept} & ({answer} if isinstance(answer, str) else {*answer}))
        high_enough = self.least is None or answer >= self.least
        return high_enough and (self.most is None or answer <= self.most)


class Condition(NamesAgents, frozen=True, omit_defaults=True):
    """What differs from the rest of the design. Whatever is left out does not."""

    id: str
    opponent: str | None = None
    opponent_version: str = ""
    profile: Profile | None = None  # the opponent's
    rules: dict[str, str] = field(default_factory=dict)
    instructions: str = ""  # shown as well as the study's
    partner: str | None = None
    partner_version: str = ""
    partner_profile: Profile | None = None


class Block(NamesAgents, frozen=True, omit_defaults=True):
    """So many matches against one opponent, and in a game of teams beside one partner."""

    matches: Annotated[int, Meta(ge=0, le=MAX_MATCHES)]
    opponent: str | None = None
    opponent_version: str = ""
    profile: Profile | None = None  # the opponent's
    partner: str | None = None
    partner_version: str = ""
    partner_profile: Profile | None = None

    def under(self, condition: Condition | None) -> "Block":
        if condition is None:
            return self
        changes = condition.agents.items()
        return self.with_agents({role: self.agent(role).changed_by(new) for role, new in changes})

    def seated(self, game: AnyGame) -> dict[Role, NamedAgent]:
        """A study from before there were partners has its opponent in every other seat."""
        return {role: self.agents.get(role, self.agent("opponent")) for role in roles_in(game)}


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
    failed_comprehension: bool = False  # these two leave out all of a participant's matches
    failed_sound_check: bool = False
    least_matches: float | None = None  # that a participant must have left, to count


class Online(Struct, frozen=True, kw_only=True):
    """What a browser must manage. It is checked before consent, and again in each scored match.

    `None` is no limit. The first two apply only to a game in real time. The defaults are floats,
    as they are once decoded, or freezing would change a study's hash.
    """

    round_trip: float | None = 150.0  # ms, the median
    frame_rate: float | None = 45.0  # a second, at least
    hidden_seconds: float | None = None  # of one match, with the tab out of sight
    paused_seconds: float | None = None  # of one match
    interruptions: int | None = 2  # scored matches that one person may leave, and still count
    pool: bool = False  # whether online and desktop participants make one baseline


class Design(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    game: str  # an outside one with its settings, and without its folders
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
    consent_items: list[ConsentItem] = []
    screening: list[ScreeningRule] = []
    screened_out: str = ""  # what such a person is told
    rulebook: bool = False  # whether the game's account of its rules is shown
    comprehension_check: bool = False
    sound_check: bool = False
    questions_after_match: list[Question] = []  # after each scored one
    between: list[Condition] = []  # each participant is under one
    within: list[Condition] = []  # each participant plays the scored matches under every one
    count_unfinished: bool = True  # whether the matches of a visit that was never finished count
    outside: dict[str, Any] | None = None  # an outside game's setup, where the file was read
    online: Online | None = None  # see `online_limits`

    @property
    def online_limits(self) -> Online:
        return self.online or Online()

    def current_game(self) -> AnyGame:
        """An outside game is only described: see `game_to_play`."""
        if self.outside and has_library(self.game):
            return described_game(self.game, self.outside)
        if self.outside or is_outside(self.game.partition("@")[0]) or is_outside(self.game):
            raise BadInput("damaged: it does not say how its game was set up")
        return load_game(self.game)

    @property
    def varies_instructions(self) -> bool:
        return any(each.instructions for each in (*self.between, *self.within))

    @property
    def consent_hash(self) -> str:
        """Of all that a participant is asked to agree to."""
        return digest([self.consent, self.consent_items])

    def rules_hash(self, game: AnyGame) -> str:
        return rules_hash(game, rule_numbers(game, self.rules))

    @property
    def has_placeholder_consent(self) -> bool:
        return "(Researcher: put your own" in self.consent  # as in the template

    @property
    def has_partners(self) -> bool:
        return any(block.partner for block in self.scored)

    @property
    def played_agents(self) -> list[NamedAgent]:
        """Those of the practice, and of the scored matches under each pair of conditions."""
        scored = [
            block.under(between).under(within)
            for between in self.between or (None,)
            for within in self.within or (None,)
            for block in self.scored
        ]
        return [each for block in (*self.practice, *scored) for each in block.agents.values()]

    def with_each_agent(self, change: Callable[[NamedAgent], NamedAgent]) -> "Design":
        parts = {
            part: [
                each.with_agents({role: change(agent) for role, agent in each.agents.items()})
                for each in getattr(self, part)
            ]
            for part in ("practice", "scored", "between", "within")
        }
        return replace(self, **parts)

    @property
    def questions(self) -> list[Question]:
        return [*self.questions_before, *self.questions_after]


class Study(Struct, frozen=True, kw_only=True):
    version: Literal[1, 2, 3, 4] = 1  # it decides the seats, which are not stored; see `fixtures`
    name: str
    secret: str  # from which its sealed seeds come
    design: Design
    rules_hash: str

    @property
    def game(self) -> AnyGame:
        """Under the rules that it was frozen with, if those are still installed."""
        if self.design.outside or is_outside(name := self.design.game.partition("@")[0]):
            return self.design.current_game()
        current, *earlier = rules_versions(name)
        for game in earlier:
            with suppress(BadInput):
                if self.design.rules_hash(game) == self.rules_hash:
                    return game
        return current

    @property
    def limits_in_force(self) -> Online:
        """On a browser. A turn-based game waits, so its line and its frame rate do not matter."""
        limits = self.design.online_limits
        return limits if self.game.tick_rate else replace(limits, round_trip=None, frame_rate=None)

    @property
    def hash(self) -> str:
        return digest(self)
