"""One way that an episode can go, and what one seat's person and agent get of it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Stream
from peip.outside.episode import Episode
from peip.outside.game import OutsideGame
from peip.outside.messages import Seen, Shown
from peip.outside.packing import fingerprint
from peip.outside.recording import Recorder


class Script(Struct, frozen=True, kw_only=True):
    """Moves are random. A seat that has the same choices at the same turn makes the same move."""

    seat: int  # whose view is compared
    seed: int
    play: str = ""  # seeds the moves, from that seat's first turn on
    opening: int = 0  # seeds those before it
    moves: dict[int, dict[int, Any]] = {}  # by tick and seat: those that are not left to chance
    drawn: tuple[int, ...] = ()  # the first outcomes of chance, where the game lists them
    redraw: tuple[int, int] | None = None  # a tick, and a seed for the user's function


class Turn(Struct, frozen=True):
    """What the seat gets when it is to act."""

    tick: int
    person: Shown
    agent: Seen
    person_key: bytes
    agent_key: bytes
    past: bytes  # differs between two histories once they have parted

    @property
    def input_is_picture(self) -> bool:
        picture, observation = self.person.picture, self.agent.observation
        is_array = isinstance(observation, np.ndarray)
        return picture is not None and is_array and np.array_equal(picture.array(), observation)

    @property
    def unshown(self) -> set[str]:
        parts = {
            "score": self.agent.reward and self.person.score is None,
            "legal_actions": self.agent.legal_actions and not self.person.legal_actions,
        }
        return {name for name, is_unshown in parts.items() if is_unshown}


class History:
    def __init__(
        self,
        game: OutsideGame,
        grants: frozenset[str],
        script: Script,
        limit: int,
        recorder: Recorder | None = None,
    ) -> None:
        self._game, self._grants, self.script = game, grants, script
        self.episode = Episode(
            game.definition, game.engines, script.seed, limit, recorder, script.drawn
        )

    def turns(self) -> Iterator[Turn]:
        """What comes after the last move is left out, since no one can act on it."""
        episode, script = self.episode, self.script
        events, taken = list[Any](), [0] * self._game.seats
        redrawn = False
        while episode.acting:
            if script.seat in episode.acting:
                yield self._turn(events, taken[script.seat], redrawn)
                events = []
            if script.redraw and script.redraw[0] == episode.tick:
                episode.redraw(script.seat, script.redraw[1])
                redrawn = True
            begun = taken[script.seat] or script.seat in episode.acting
            seed = script.play if begun else str(script.opening)
            moves = {}
            for seat in episode.acting:
                moves[seat] = episode.random_move(seat, Stream(seed, f"{seat}/{taken[seat]}"))
                taken[seat] += 1
            events += self._game.step(episode, moves | self._set_moves())

    def _set_moves(self) -> dict[int, Any]:
        episode = self.episode
        wanted = self.script.moves.get(episode.tick, {})
        return {
            n: move for n, move in wanted.items() if n in episode.acting and episode.allows(n, move)
        }

    def _turn(self, events: list[Any], number: int, redrawn: bool) -> Turn:
        episode, seat = self.episode, self.script.seat
        person = replace(self._game.shown_to_person(episode, seat), tick=number)
        agent = replace(self._game.observe(episode, seat, events, self._grants), tick=number)
        agent = replace(agent, reward=agent.reward + 0.0)  # 1 and 1.0 are one reward
        seed = None if self._game.definition.lists_chance else episode.seed
        past = fingerprint([seed, episode.drawn, episode.moves, redrawn])
        return Turn(episode.tick, person, agent, fingerprint(person), fingerprint(agent), past)
