"""The blind test: a short round against an agent that is secretly fair, or an oracle."""

import secrets
from math import comb

from msgspec.structs import replace

from peip.chance import Seed
from peip.profiles.loading import load_profile
from peip.registry import FIRST_GAME, load_game
from peip_app.translation import tr
from peip_app.watch.exhibition import Bill
from peip_app.window.plan import Plan, plan_match
from peip_lab.storage.comparable import REFERENCE_PROFILE

ROUND_SECONDS = 40
_FAIR, _ORACLE = "human-like", "human-like-oracle"


class BlindTest:
    def __init__(self) -> None:
        self.right = self.votes = 0
        self.oracle = False
        self._game = game = load_game(FIRST_GAME)
        self._agent = game.ladder[-1]
        self._rules = {"match_ticks": str(ROUND_SECONDS * (game.tick_rate or 1))}

    def to_play(self) -> Plan:
        plan = plan_match(
            self._game.name, self._agent, self._toss(), None, self._rules, lane_sealed=True
        )
        return replace(plan, purpose="blind")

    def to_watch(self) -> Bill:
        agents = self._agent, self._game.reference_agent or self._agent
        profiles = load_profile(self._toss()), load_profile(REFERENCE_PROFILE)
        return Bill(self._game, agents, profiles, Seed.of(None), self._rules, "blind")

    def vote(self, oracle: bool) -> str:
        self.votes += 1
        self.right += oracle == self.oracle
        return tr("Right!") if oracle == self.oracle else tr("Fooled!")

    def truth(self) -> str:
        if self.oracle:
            return tr("It knew: it was an oracle, and saw through the fog.")
        return tr("It guessed: it saw and heard only what you would.")

    def tally(self) -> str:
        if not self.votes:
            return ""
        luck = sum(comb(self.votes, n) for n in range(self.right, self.votes + 1)) / 2**self.votes
        told = tr("{right} right of {votes}. Tossing a coin does as well {luck:.0%} of the time.")
        return told.format(right=self.right, votes=self.votes, luck=luck)

    def _toss(self) -> str:
        self.oracle = bool(secrets.randbits(1))
        return _ORACLE if self.oracle else _FAIR
