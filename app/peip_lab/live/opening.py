"""The slow part of starting a match, which holds no screen and so may be done on any thread."""

from pathlib import Path

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame
from peip.outside.game import OutsideGame
from peip.outside.names import is_outside
from peip.records.playback import Playback
from peip.records.replay import Replay
from peip.referee.match import Match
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
        """On the game that the person has asked for, whatever the file names."""
        (playback := Playback(earlier, self.plan.game)).play_to_last_tick()
        match = playback.match
        if is_outside(match.game.name) and match.state_hash() != earlier.result.state_hash:
            raise BadInput("it does not come to where it was left")
        return match
