"""The blind test: a short round against an agent that is secretly fair, or is told."""

import secrets
from math import comb

from msgspec.structs import replace

from peip.chance import Seed
from peip.game import AnyGame
from peip.lineup import Entry, Lineup
from peip.profiles.loading import load_profile
from peip.registry import FIRST_GAME, load_game
from peip_app.translation import tr
from peip_lab.live.plan import Plan, plan_match
from peip_lab.live.purposes import BLIND, Purpose
from peip_lab.storage.comparable import REFERENCE_PROFILE, usual_opponent

ROUND_SECONDS = 40
_FAIR, _ORACLE = "human-like", "human-like-oracle"


def short_round(
    game: AnyGame,
    agent: str,
    profile: str,
    seconds: float,
    purpose: Purpose,
    seed: Seed | None = None,
) -> Plan:
    """An agent against the usual opponent, to be watched."""
    others = Entry(usual_opponent(game), load_profile(REFERENCE_PROFILE))
    lineup = Lineup.around(game, 0, Entry(agent, load_profile(profile)), others)
    return Plan.of(lineup, purpose, seed, _lasting(game, seconds))


def _lasting(game: AnyGame, seconds: float) -> dict[str, int]:
    number = game.instruments().length_number
    return {number: max(2, round(seconds * (game.tick_rate or 1)))} if number else {}


class BlindTest:
    def __init__(self) -> None:
        self.right = self.votes = 0
        self.oracle = False
        self._game = load_game(FIRST_GAME)
        self._agent = self._game.ladder[-1]

    def to_play(self) -> Plan:
        rules = _lasting(self._game, ROUND_SECONDS)
        plan = plan_match(self._game.name, self._agent, self._toss(), None, rules, lane_sealed=True)
        return replace(plan, purpose=BLIND)

    def to_watch(self, seconds: float | None = None) -> Plan:
        return short_round(self._game, self._agent, self._toss(), seconds or ROUND_SECONDS, BLIND)

    def vote(self, oracle: bool) -> None:
        self.votes += 1
        self.right += oracle == self.oracle

    def tally(self) -> str:
        if not self.votes:
            return ""
        luck = sum(comb(self.votes, n) for n in range(self.right, self.votes + 1)) / 2**self.votes
        told = tr("{right} right of {votes}. Tossing a coin does as well {luck:.0%} of the time.")
        return told.format(right=self.right, votes=self.votes, luck=luck)

    def _toss(self) -> str:
        self.oracle = bool(secrets.randbits(1))
        return _ORACLE if self.oracle else _FAIR
