"""What a batch's calls will come to, guessed from a match that `random` plays for each model."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Seed
from peip.describer import Describer
from peip.encoding import encode
from peip.errors import counted
from peip.game import AnyGame, Observation
from peip.lineup import Lineup, play_and_close
from peip.models.caller import guess_tokens
from peip.models.conversation import Conversation
from peip.models.player import ModelPlayer
from peip.models.settings import ModelSettings
from peip.players.hiring import model_of
from peip.referee.match import Match
from peip.referee.observer import MatchState, Observer
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_lab.batch.series import Series

REPLY_TOKENS = 50
_TYPICAL_REPLY = "x" * 120
_STAND_IN = "random"


class Bill(Struct, frozen=True, kw_only=True):
    """These fields are keys of `--json`."""

    agent: str
    matches: int
    calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None

    def in_words(self) -> str:
        cost = "at prices that are not given" if self.cost is None else f"costing {self.cost:.4g}"
        return (
            f"The estimate for {self.agent}, over {counted(self.matches, 'match', 'matches')}: "
            f"{counted(self.calls, 'call')}, {self.input_tokens:,} tokens in and "
            f"{self.output_tokens:,} out, {cost}."
        )


ASSUMPTIONS = (
    f"This takes a match to last as long as one of `{_STAND_IN}`, and each reply to be valid and "
    f"of {REPLY_TOKENS} tokens. A model that reasons writes many times more, so set a cap."
)


def estimate(unplayed: Sequence[tuple[Series, int]]) -> list[Bill]:
    """Each series comes with how many of its matches are still to play."""
    matches, calls, tokens = Counter[str](), Counter[str](), Counter[str]()
    trials: dict[tuple[str, bytes], list[int]] = {}
    for series, count in unplayed:
        for agent, seats in _seats_of_models(series).items() if count else ():
            if (same := (agent, encode(series.rules))) not in trials:
                trials[same] = _prompts_of_a_match(agent, series)
            matches[agent] += count
            calls[agent] += count * seats * len(trials[same])
            tokens[agent] += count * seats * sum(trials[same])
    return [_bill(agent, matches[agent], calls[agent], tokens[agent]) for agent in matches]


def _bill(agent: str, matches: int, calls: int, read: int) -> Bill:
    settings, written = model_of(agent), calls * REPLY_TOKENS
    cost = settings.prices.of(read, written) if settings and settings.prices else None
    return Bill(
        agent=agent,
        matches=matches,
        calls=calls,
        input_tokens=read,
        output_tokens=written,
        cost=cost,
    )


def _seats_of_models(series: Series) -> Mapping[str, int]:
    seated = (str(entry.player) for entry in series.lineup(load_game(series.game), 0).entries)
    return Counter(filter(model_of, seated))


def _prompts_of_a_match(agent: str, series: Series) -> list[int]:
    """The tokens of each."""
    game, settings = load_game(series.game), model_of(agent)
    assert settings
    model = ModelPlayer(agent, game, settings)
    lineup = Lineup.of(game, [_STAND_IN] * game.seats, [series.profile])
    players = lineup.hire()
    players[0].identity = replace(players[0].identity, interval_ms=model.identity.interval_ms)
    match = Match(game, Seed.of("bill"), lineup.seats(players), rule_numbers(game, series.rules))
    match.watch(prompts := _Prompts(game, model.settings, match))
    play_and_close(match, players)
    return prompts.tokens


class _Prompts(Observer):
    def __init__(self, game: AnyGame, settings: ModelSettings, match: Match) -> None:
        self.tokens: list[int] = []
        self._structured = settings.structured
        small = replace(settings, picture_width=64)  # any picture is counted alike
        self._conversation = Conversation(game, small, Describer.of(match, 0))

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        if seat == 0 and not match.over:
            talk = self._conversation
            talk.observe(seen)
            prompt = [talk.messages[number] for number in talk.prompt]
            self.tokens.append(guess_tokens(prompt, talk.request(self._structured)))
            talk.remember(_TYPICAL_REPLY)
