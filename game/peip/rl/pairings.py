"""Which seats the caller of a vector environment plays, and against whom, episode by episode."""

from collections.abc import Mapping, Sequence
from itertools import product

from peip.chance import Stream
from peip.errors import BadInput
from peip.game import AnyGame
from peip.plain import listed, single
from peip.profiles.loading import load_profile
from peip.referee.seating import seat_number
from peip.rl.arrays import Arrays
from peip.rl.batch import Episode, Setting
from peip.rl.screen import Size
from peip.rl.setup import Opponent, ProfileName, Setup
from peip.rl.single import others_of

SELF_PLAY = "self"

Pairing = tuple[tuple[int, ...], int]  # the caller's seats, and a place in the pool


class Pairings:
    def __init__(
        self,
        game: AnyGame,
        seat: int | str,
        opponent: object,
        pool: Sequence[Opponent],
        partner: object,
        profiles: tuple[ProfileName, ProfileName, ProfileName],
    ) -> None:
        """`profiles` are the caller's, the opponents' and the partner's."""
        pool, opponent, seat = (
            [single(each) for each in listed(pool)],
            single(opponent),
            single(seat),
        )
        if pool and opponent is not None:
            raise BadInput("give `opponent` or `pool`, not both")
        self.self_play = isinstance(opponent, str) and opponent == SELF_PLAY
        if self.self_play and (seat != 0 or partner is not None):
            raise BadInput("in self-play the caller has every seat; leave out `seat` and `partner`")
        every = tuple(range(game.seats))
        if self.self_play:
            self._seats = [every]
        elif seat == "random":
            self._seats = [(each,) for each in every]
        else:
            self._seats = [(seat_number(seat, game.seats, game.name),)]
        self.rows_a_world = len(self._seats[0])
        self._game = game
        self._pool = pool or [game.reference_agent if opponent is None else opponent]
        self._partner = partner
        self._profiles = profiles

    def setups(
        self, rules: Mapping[str, object] | None, arrays: type[Arrays] | None, pixels: bool | Size
    ) -> dict[Pairing, Setup]:
        """One for each pairing that can be drawn, so that bad input shows before any reset."""
        game, (own, theirs, partners), setups = self._game, self._profiles, {}
        for seats, place in product(self._seats, range(len(self._pool))):
            against, beside = (self._pool[place], theirs), (self._partner, partners)
            agents, profiles = (
                ({}, [own]) if self.self_play else others_of(game, seats[0], against, beside, own)
            )
            setups[seats, place] = Setup(game, profiles, agents, rules, arrays, pixels, None)
        return setups

    def setting(self, setups: Mapping[Pairing, Setup]) -> Setting:
        own, theirs = (load_profile(single(each), game=self._game) for each in self._profiles[:2])
        numbers = next(iter(setups.values())).numbers
        if self.self_play:
            return Setting(numbers, (own, own), ())
        return Setting(numbers, (own, theirs), self._pool)

    def draw(self, seed: str) -> Pairing:
        """From the episode's own seed, so that a seed gives one episode in any row."""
        if len(self._seats) == len(self._pool) == 1:
            return self._seats[0], 0
        chance = Stream(seed, "rl/pairing")
        return chance.choice(self._seats), chance.below(len(self._pool))

    def episode(self, seed: str) -> Episode:
        seats, place = self.draw(seed)
        return Episode(seed, seats, self._pool[place])
