"""An outside game behind the game contract, so that the one `Match` referees it."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from peip.chance import Stream
from peip.disclosure import Disclosure
from peip.errors import BadInput
from peip.game import Game
from peip.instruments import Instruments
from peip.outside.definition import MOST_TICKS, Definition
from peip.outside.episode import Engines, Episode
from peip.outside.findings import Findings
from peip.outside.messages import Rules, Seen, Shown
from peip.outside.packing import fingerprint
from peip.outside.recording import Recorder
from peip.outside.spaces import allows
from peip.plain import shown
from peip.privileges import Privileges
from peip.provenance import OutsideRecord, Provenance, SourceStamp
from peip.rulebook import Rulebook, RuleSection

_WHOLE_NUMBER = re.compile(r"\d{1,19}", re.ASCII)
_SECRETS = {"game_info": "the game's info", "game_ram": "the RAM", "rng_seed": "the seed"}


class OutsideInstruments(Instruments):
    length_number = "episode_limit"
    references = ("random", "idle")

    def state_columns(self, world: Episode, seat: int) -> Mapping[str, float | str | None]:
        return {"reward": world.step.rewards[seat]}


class OutsideGame(Game[Episode, Seen, Any]):
    version = 1
    ladder = ("random",)
    rules_type = Rules
    observation_type = Seen
    whole_name = ""  # with its settings, so that another process can load it

    def __init__(
        self,
        definition: Definition,
        engines: Engines,
        findings: Findings | Callable[["OutsideGame"], Findings],
    ) -> None:
        self.definition, self.engines, self._findings = definition, engines, findings
        settings = definition.settings
        self.name = definition.source.name
        self.seats = len(definition.seats)
        self.tick_rate = self.observation_rate = settings.tick_rate
        self.reference_agent = "random" if self.seats > 1 else None
        self.holds_actions = definition.holds_actions
        self.hides_turn_count = not self.tick_rate and self.seats > 1 and definition.may_hide
        self.settings_hash = definition.settings_hash
        has = {"game_info": definition.has_info, "game_ram": definition.has_ram, "rng_seed": True}
        self.secrets = {grant: words for grant, words in _SECRETS.items() if has[grant]}
        self.grants = tuple(self.secrets)

    def __getstate__(self) -> dict[str, Any]:
        """The type of a box's action cannot be pickled, and is soon made again."""
        return {name: value for name, value in vars(self).items() if name != "action_type"}

    @property
    def numbers_type(self) -> type[Struct]:  # type: ignore[override]
        return _numbers_type(self.definition.settings.episode_limit)

    @cached_property
    def action_type(self) -> Any:
        kinds = [seat.action.json_type() for seat in self.definition.seats]
        return kinds[0] if all(kind == kinds[0] for kind in kinds) else Any

    @cached_property
    def findings(self) -> Findings:
        """The first time that a game is met, this takes a few seconds."""
        return self._findings(self) if callable(self._findings) else self._findings

    def start(self, seed: str, numbers: Any, privileges: Sequence[Privileges]) -> Episode:
        recorder = None if self.findings.repeats else Recorder()
        limit = numbers.episode_limit
        number = seed_number(seed, self.definition.source.kind)
        return Episode(self.definition, self.engines, number, limit, recorder)

    def rules(self, world: Episode) -> Rules:
        settings = self.definition.settings
        return Rules(
            title=self.definition.title,
            goal=settings.goal,
            seats=self.definition.seats,
            action_names=settings.action_names,
            keys=dict(settings.keys),
            do_nothing=settings.do_nothing,
            tick_rate=self.tick_rate,
            hold=self.holds_actions,
            episode_limit=world.limit,
        )

    def acting(self, world: Episode) -> Sequence[int]:
        return world.acting

    def step(self, world: Episode, actions: Mapping[int, Any]) -> Sequence[Any]:
        """An event is the seats' rewards for one step."""
        world.advance(actions)
        return (world.step.rewards,) if any(world.step.rewards) else ()

    def observe(
        self, world: Episode, seat: int, events: Sequence[Any], grants: frozenset[str]
    ) -> Seen:
        ending = world.ending(seat)
        return Seen(
            tick=world.tick,
            seat=seat,
            observation=world.observation(seat),
            reward=sum(rewards[seat] for rewards in events),
            legal_actions=world.told(seat).legal,
            terminated=ending == "terminated",
            truncated=ending == "truncated",
            info=world.secret(seat, "info") if "game_info" in grants else None,
            ram=world.secret(seat, "ram") if "game_ram" in grants else None,
            seed=world.seed if "rng_seed" in grants else None,
        )

    def shown_to_person(self, world: Episode, seat: int) -> Shown:
        person, acting = self.definition.settings.person, seat in world.acting
        if why := self.definition.cannot_show:
            return Shown(tick=world.tick, seat=seat, text=f"It cannot be shown: {why}.")
        screen, listing = world.screen(seat), acting and "legal_actions" in person
        return Shown(
            tick=world.tick,
            seat=seat,
            picture=screen.picture,
            text=screen.text,
            score=world.step.scores[seat] if "score" in person else None,
            legal_actions=world.told(seat).legal if listing else None,
            action_names=screen.action_names if listing else (),
            acting=acting,
            over=not world.acting,
        )

    def why_no_person(self) -> str | None:
        return self.definition.cannot_show

    def objection(self, seen: Seen, action: Any) -> str | None:
        try:
            checked = self.definition.seats[seen.seat].action.action(action)
        except ValueError as error:
            return str(error)
        if self.definition.settings.refuse_masked and not allows(seen.legal_actions, checked):
            return f"{shown(action)} is not among the legal actions"
        return None

    def scores(self, world: Episode) -> Sequence[float]:
        return world.step.scores

    def disclosure(self) -> Disclosure[Episode, Seen, Any]:
        raise BadInput(f"{self.name} declares no secrets; `peip audit` tests it for parity")

    def rulebook(self, numbers: Any) -> Rulebook:
        goal = self.definition.settings.goal or "Score as much as you can."
        pace = "The game waits for your move."
        if self.tick_rate:
            goes_on = self.holds_actions and self.definition.settings.do_nothing is None
            held = " An action stays in force until you change it." * goes_on
            pace = "The game does not wait: it takes {rate} steps a second." + held
        ending = "A match ends when the game does, and at the latest after {limit} steps."
        sections = [
            RuleSection("Goal", goal.replace("{", "{{").replace("}", "}}")),
            RuleSection("Time", f"{pace}\n\n{ending}"),
        ]
        return Rulebook(sections, values={"rate": self.tick_rate, "limit": numbers.episode_limit})

    def instruments(self) -> Instruments:
        return OutsideInstruments()

    def state(self, world: Episode) -> object:
        """The library's own state is out of reach, so this is all that has come out of it."""
        told = fingerprint([world.told(seat) for seat in world.acting or range(self.seats)])
        given = told if self.findings.repeats else None  # a full recording leaves them out
        moved = [list(moves.items()) for moves in world.moves[-1:]]
        return world.seed, world.tick, world.step.scores, moved, given

    def provenance(self, world: Episode) -> Provenance:
        definition, findings = self.definition.portable(), self.findings
        ending: Any = None if world.acting else "episode limit"
        if not world.step.acting:
            cut = any(world.ending(seat) == "truncated" for seat in range(self.seats))
            ending = "truncated" if cut else "terminated"
        stamp = SourceStamp(
            library=definition.library,
            library_version=definition.library_version,
            arguments=definition.settings.arguments,
            code=definition.code,
            repeats=findings.repeats,
            pairs=findings.pairs,
            person_sees_more=findings.person_sees_more,
            ending=ending,
        )
        record = OutsideRecord(msgspec.to_builtins(definition), world.recording())
        return Provenance(findings.verdict, stamp, record)


def seed_number(seed: str, library: str) -> int:
    """A whole number stays as it is. Many games hand theirs to a generator that takes 32 bits."""
    bits = 63 if library == "openspiel" else 31
    return int(seed) if _WHOLE_NUMBER.fullmatch(seed) else Stream(seed, "reset").below(2**bits)


@cache
def _numbers_type(limit: int) -> type[Struct]:
    field = "episode_limit", Annotated[int, Meta(ge=1, le=MOST_TICKS)], limit
    return msgspec.defstruct("Numbers", [field], namespace={"__reduce__": _pickled}, frozen=True)


def _pickled(numbers: Any) -> tuple[Any, ...]:
    """A class that is made at run time cannot be pickled by its name."""
    return _numbers, (type(numbers)().episode_limit, numbers.episode_limit)


def _numbers(usual: int, limit: int) -> Struct:
    return _numbers_type(usual)(episode_limit=limit)
