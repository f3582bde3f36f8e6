"""Which seats the caller of a vector environment plays, and against whom, episode by episode."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product

from peip.chance import Stream
from peip.errors import BadInput
from peip.game import AnyGame
from peip.plain import listed, single
from peip.referee.seating import seat_number
from peip.rl.batch import Episode
from peip.rl.setup import Opponent, ProfileName, Setup
from peip.rl.single import by_seat, others_of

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
        make_setup: Callable[[Sequence[ProfileName], Mapping[int, Opponent]], Setup],
    ) -> None:
        """`profiles` are the caller's, the opponents' and the partner's."""
        pool, opponent, seat = [*map(single, listed(pool))], single(opponent), single(seat)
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
        self._pool = [game.reference_agent if each is None else each for each in pool or [opponent]]
        self.opponents = [] if self.self_play else self._pool
        # One for each pairing that can be drawn, so that bad input shows before any reset.
        self.setups: dict[Pairing, Setup] = {}
        for seats, (place, against) in product(self._seats, enumerate(self._pool)):
            if self.self_play:
                self.setups[seats, place] = make_setup(profiles[:1], {})
            else:
                others = others_of(game, seats[0], against, partner)
                self.setups[seats, place] = make_setup(by_seat(game, seats[0], *profiles), others)

    def draw(self, seed: str) -> Pairing:
        """From the episode's own seed, so that a seed gives one episode in any row."""
        if len(self._seats) == len(self._pool) == 1:
            return self._seats[0], 0
        chance = Stream(seed, "rl/pairing")
        return chance.choice(self._seats), chance.below(len(self._pool))

    def episode(self, seed: str) -> Episode:
        seats, place = self.draw(seed)
        return Episode(seed, seats, self._pool[place])
