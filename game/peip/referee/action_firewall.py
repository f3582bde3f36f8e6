"""The only way from a player to the world. It never sees the world, so a verdict cannot leak."""

from math import pi
from typing import Any

from msgspec.structs import replace

from peip.agent import Limits
from peip.chance import Stream
from peip.encoding import through_json
from peip.game import AnyGame, Observation
from peip.profiles.profile import Profile
from peip.referee.pacing import Pace, over_the_cap
from peip.referee.player import Answer
from peip.referee.verdict import ActionRecord, Cause, Ruling, Verdict

_LONGEST_REASON = 160


def aim_spread(limits: Limits) -> int:
    """In milliradians."""
    return round((limits.aim_noise or 0) * pi / 180 * 1000)


class ActionFirewall:
    """Admits one seat's actions if they are in turn, well-formed, legal and within its limits."""

    def __init__(
        self, game: AnyGame, seat: int, profile: Profile, seed: str, log: list[Verdict]
    ) -> None:
        self._game = game
        self._grants = profile.grants
        self._seat = seat
        self._log = log
        self._aim = Stream(seed, f"aim/{seat}")
        self._pace = Pace(game.tick_rate or 1, Stream(seed, f"reaction/{seat}"))
        self.hold_to(profile.limits)
        self.unanswered: Observation | None = None
        self._answered = -1  # the tick of the last observation that was answered
        self._held: Any = None  # the last action accepted, where the game holds it
        self.untold: list[str] = []  # reasons that the seat's next observation will carry

    def hold_to(self, limits: Limits) -> None:
        self._compute_ms = limits.compute_limit
        self._aim_spread = aim_spread(limits)
        self._pace.hold_to(limits if self._game.tick_rate else Limits())

    def judge(self, answer: Answer, now: int) -> ActionRecord | None:
        """Reject the answer's action or schedule it. An answer with no action gets no record."""
        seen = self.unanswered
        if seen is None or answer.tick != seen.tick:
            reason = "each observation takes one answer, which must name its tick"
            observed = seen.tick if seen else self._answered
            return None if answer.action is None else self._reject(observed, now, "turn", reason)
        self.unanswered, self._answered = None, seen.tick
        if answer.action is None:
            return None

        try:
            # Through JSON even in-process: what is checked is then what a replay will hold.
            action = through_json(answer.action, self._game.action_type)
        except ValueError as error:
            return self._reject(seen.tick, now, "form", f"not an action: {error}")
        if self._compute_ms and answer.thinking_ns > self._compute_ms * 1_000_000:
            reason = f"the answer took longer than {self._compute_ms} ms"
            return self._reject(seen.tick, now, "compute", reason, action)
        if lack := self._lacking_grant(action):
            return self._reject(seen.tick, now, "privilege", lack, action)
        if objection := self._game.objection(seen, action):
            return self._reject(seen.tick, now, "rules", objection, action)
        if self._held is not None and action == self._held:
            return None
        if not self._pace.admits(seen.tick):
            return self._reject(seen.tick, now, "apm", over_the_cap(self._pace.allowance), action)
        return self._schedule(seen, action, now)

    def judge_again(self, was: ActionRecord) -> ActionRecord:
        """Take an action from a replay, with the delay and the aim that it had then.

        A rejection stands. What was accepted is rejected now if it could not have been.
        """
        seen = self.unanswered
        if was.cause != "turn":
            self.unanswered = None
        action, intended = (
            None if each is None else through_json(each, self._game.action_type)
            for each in (was.action, was.intended)
        )
        if was.effect is None:
            return self._reject(was.observed, was.received, was.cause, was.reason, action)
        if seen is None or seen.tick != was.observed or action is None:
            return self._reject(was.observed, was.received, "turn", "it answers no observation")
        waits = was.effect > seen.tick + 1  # and then it is judged when its time comes
        if fault := self._lacking_grant(action) or (
            not waits and self._game.objection(seen, action)
        ):
            return self._reject(was.observed, was.received, "rules", fault, action)
        record = replace(
            was, action=action, intended=intended, ruling="delayed", cause="reaction", reason=""
        )
        if was.effect > was.received + 1:
            self._rule(record, was.received, "delayed", "reaction")
        return record

    def release(self, record: ActionRecord, seen: Observation | None, now: int) -> bool:
        """Whether an action whose time has come still goes ahead. `seen` is given if it waited."""
        if seen is not None and (objection := self._game.objection(seen, record.action)):
            self._rule(record, now, "fizzled", "rules", objection)
            self.untold.append(f"fizzled: {objection}")
            self._held = None
            return False
        self._rule(record, now, "passed", "legal")
        return True

    def _lacking_grant(self, action: Any) -> str | None:
        if (grant := self._game.grant_needed(action)) and grant not in self._grants:
            return f"no player can do that; it needs the grant {grant}"
        return None

    def _schedule(self, seen: Observation, action: Any, now: int) -> ActionRecord:
        if self._game.holds_actions:
            self._held = action
        record = ActionRecord(
            seat=self._seat,
            observed=seen.tick,
            received=now,
            effect=(effect := self._pace.schedule(seen.tick, now)),
            ruling="delayed",
            cause="reaction",
            action=action,
        )
        if self._aim_spread:
            record.action = self._game.deflect(seen, action, self._aim.normal(self._aim_spread))
            record.intended = None if record.action == action else action
        if effect > now + 1:
            self._rule(record, now, "delayed", "reaction")
        return record

    def _reject(
        self, observed: int, now: int, cause: Cause, reason: str, action: Any = None
    ) -> ActionRecord:
        reason = reason[:_LONGEST_REASON].encode(errors="replace").decode()
        record = ActionRecord(
            seat=self._seat,
            observed=observed,
            received=now,
            ruling="rejected",
            cause=cause,
            action=action,
        )
        self._rule(record, now, "rejected", cause, reason)
        self.untold.append(reason)
        return record

    def _rule(
        self, record: ActionRecord, now: int, ruling: Ruling, cause: Cause, reason: str = ""
    ) -> None:
        record.ruling, record.cause, record.reason = ruling, cause, reason
        self._log.append(Verdict(now, self._seat, ruling, cause, reason, record))
