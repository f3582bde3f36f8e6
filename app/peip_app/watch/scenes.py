"""The kinds of scene that the tour is made of. Each `yield` is the seconds to wait."""

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from peip.chance import Seed
from peip.errors import printable
from peip.lineup import play_and_close
from peip.narrator import Inference
from peip.records.recording import record
from peip.records.replay import Replay
from peip.referee.match import Match
from peip.referee.terms import Terms
from peip_app.descriptions import short_name
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.log_so_far import figures_at
from peip_app.replays.playhead import Playhead
from peip_app.translation import tr
from peip_app.watch.evidence import steps
from peip_app.watch.mode_comparison import ModeComparison, Parting
from peip_app.watch.panes import evidence_panes, parting_panes
from peip_app.watch.tour_screen import Panes, TourScreen
from peip_lab.live.plan import Plan
from peip_lab.live.session import Conclusion, Session

Layout = Callable[[Sequence[Session], bool], Panes]

_GLANCE = 0.1
_LEAD_IN_SECONDS = 2
_LONGEST_REASON = 80


class Part(NamedTuple):
    """Of a round. The parts share its time equally."""

    caption: str
    terms: Terms | None = None


class Scenes:
    def __init__(self, screen: TourScreen, pace: float) -> None:
        self._screen = screen
        self._pace = pace
        self.hurried = False  # the presenter wants the result of the round that is on

    def round(
        self, plans: Sequence[Plan], layout: Layout, seconds: float, parts: Sequence[Part]
    ) -> Generator[float, None, list[Replay]]:
        """An agent that crashes ends the round, which then gives no replays."""
        screen, live = self._screen, self._screen.live
        self.hurried = False
        live.begin(plans)
        sessions = live.sessions
        screen.put_on_stage(layout(sessions, screen.calm))
        match, shown = sessions[0].match, None
        ticks = seconds / self._pace * (match.game.tick_rate or 1)
        while live.sessions and not (self.hurried or any(map(_trouble, sessions))):
            part = parts[min(int(match.tick / ticks * len(parts)), len(parts) - 1)]
            screen.say(None, part.caption)
            if part.terms and part is not shown:
                match.change(part.terms)
            shown = part
            yield _GLANCE
        if trouble := next(filter(None, map(_trouble, sessions)), None):
            live.stop()
            yield from self._give_up(trouble)
            return []
        if live.sessions:
            live.stop()
            # A round whose terms are moved is only to be watched: nothing is shown of its result.
            return [] if any(part.terms for part in parts) else (yield from self._hurry(sessions))
        conclusions = (session.conclusion or Conclusion() for session in sessions)
        return [each.replay for each in conclusions if each.replay]

    def evidence(self, indexed: IndexedReplay, inference: Inference) -> Iterator[float]:
        screen, rate = self._screen, indexed.game.tick_rate or 1
        head = Playhead(indexed, [None, 0], screen.calm)
        head.inference = inference
        head.thinker = 0 if inference.grounds == "inferred" else None
        *stops, deed = steps(inference, rate)
        for step in (*stops, deed):
            if step is stops[0] or (step is not deed and step.tick - head.tick > 3 * rate):
                head.seek(step.tick - _LEAD_IN_SECONDS * rate)
            if step is deed:  # the players move on, and would leave its marks behind
                head.inference = None
            screen.put_on_stage(partial(evidence_panes, head, figures_at(indexed, step.tick)))
            screen.say(None, step.words)
            yield from self._play_to(head, step.tick)
            yield (4 if step is stops[-1] else 2.5) / self._pace

    def parting(self, comparison: ModeComparison, parting: Parting) -> Iterator[float]:
        screen, (limited, free) = self._screen, comparison.both
        head = Playhead(limited, [None], screen.calm, beside=free)
        head.thinker = None
        head.seek(parting.start)
        rate = limited.game.tick_rate or 1
        screen.say(
            None, tr("Watch both again, from {seconds} s.", seconds=round(parting.start / rate))
        )
        screen.put_on_stage(partial(parting_panes, head, comparison.figures_at(parting.start)))
        yield from self._play_to(head, parting.end)
        figures = [
            replace(own, note=events or "–")  # so that the two strips stay level
            for own, events in zip(comparison.figures_at(parting.end), parting.events, strict=True)
        ]
        screen.put_on_stage(partial(parting_panes, head, figures))
        seconds = round(parting.end / rate)
        screen.say(None, tr("After {seconds} s: {what}", seconds=seconds, what=parting.words))
        yield max(8 - (parting.end - parting.start) / rate, 4) / self._pace

    def _hurry(self, sessions: Sequence[Session]) -> Generator[float, None, list[Replay]]:
        """They are played again in lockstep, since a faster clock would make the agents late."""
        self._screen.say(None, tr("Playing this round again at full speed, on the same map…"))
        worker = ThreadPoolExecutor(1)
        played = [worker.submit(_play_unseen, each.plan, each.match.seed) for each in sessions]
        worker.shutdown(wait=False)
        while not played[-1].done():
            yield _GLANCE
        matches = [each.result() for each in played]
        if trouble := next(filter(None, map(_forfeit, matches)), None):
            yield from self._give_up(trouble)
            return []
        return [record(match, sessions[0].plan.purpose.name) for match in matches]

    def _give_up(self, trouble: str) -> Iterator[float]:
        self._screen.say(None, tr("{trouble}. That round is over, and we go on.", trouble=trouble))
        yield 6 / self._pace

    def _play_to(self, head: Playhead, until: int) -> Iterator[float]:
        self._screen.play_replay(head, until)
        yield max(until - head.tick, 0) / (head.indexed.game.tick_rate or 1) / self._pace
        self._screen.end_replay()


def _play_unseen(plan: Plan, seed: Seed) -> Match:
    players = plan.lineup.hire(live=True)  # each in a process of its own, as when it is watched
    play_and_close(
        match := Match(plan.game, seed, plan.lineup.seats(players), plan.numbers), players
    )
    return match


def _trouble(session: Session) -> str | None:
    return _forfeit(session.match) or (session.conclusion.warning if session.conclusion else None)


def _forfeit(match: Match) -> str | None:
    for seat, reason in match.forfeits.items():
        name = short_name(match.seats[seat].player.name)
        why = printable(reason, _LONGEST_REASON)
        return tr("{name} forfeited: {reason}", name=name, reason=why)
    return None
