"""The slow part of starting a match, which holds no screen and so may be done on any thread."""

from pathlib import Path

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame, Observation
from peip.outside.game import OutsideGame
from peip.outside.names import is_outside
from peip.records.playback import Playback
from peip.records.replay import Replay
from peip.referee.match import Match
from peip.referee.observer import Deliveries
from peip.registry import load_game
from peip_lab.live.plan import Plan
from peip_lab.live.unfinished import Unfinished


def ready_game(name: str) -> AnyGame:
    """Loaded and, if it is another library's, examined. The first time, that takes seconds."""
    if isinstance(game := load_game(name), OutsideGame):
        _ = game.findings
    return game


class Opening:
    """A plan's match at its first tick, or where it was put aside. No agent has started."""

    def __init__(self, plan: Plan, home: Path | None, apart: bool = True) -> None:
        """Unless `apart`, a built-in agent runs in this process, as it does in a headless match."""
        self.unfinished = Unfinished(home, plan)
        self.past_turns: list[tuple[Observation, object]] = []  # what was seen, and what was done
        self.plan, self.earlier = self.unfinished.take_up()
        try:
            resumed = self.earlier and self._resume(self.earlier)
        except BadInput:
            self.unfinished.set_aside()
            self.plan, self.earlier, resumed = plan, None, None
        plan = self.plan
        self.agents = plan.lineup.hire(live=apart)
        seats = plan.lineup.seats(self.agents)
        self.match = resumed or Match(plan.game, plan.seed or Seed.of(None), seats, plan.numbers)

    def _resume(self, earlier: Replay) -> Match:
        """On the game that the person has asked for, whatever the file names.

        Only a game of one seat is ever put aside, so every past turn is the person's.
        """
        match = (playback := Playback(earlier, self.plan.game)).match
        if not is_outside(match.game.name):  # whose pictures would fill the memory
            match.watch(delivered := Deliveries(match.game.seats))
            playback.play_to_last_tick()
            (own,) = delivered.seen
            done = {each.observed: each.action for each in match.actions if each.effect is not None}
            answered = (seen for seen in own if seen.tick in done)
            self.past_turns = [(seen, done[seen.tick]) for seen in answered]
            return match
        playback.play_to_last_tick()
        if match.state_hash() != earlier.result.state_hash:
            raise BadInput("it does not come to where it was left")
        return match
