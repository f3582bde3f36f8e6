"""The demo's script. Each `yield` is the seconds to wait. All that it shows is played afresh."""

from collections.abc import Callable, Generator, Iterator, Sequence
from heapq import nlargest

from msgspec.structs import replace

from peip.chance import Seed
from peip.narrator import Inference
from peip.records.replay import Replay
from peip.referee.terms import Terms
from peip.registry import FIRST_GAME, load_game
from peip.view_loading import load_narrator
from peip_app.descriptions import short_name
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.translation import tr
from peip_app.watch.blind import BlindTest, short_round
from peip_app.watch.tour_screen import TourScreen
from peip_lab.live.plan import Plan
from peip_lab.live.purposes import DEMO
from peip_lab.live.session import Conclusion

_GLANCE = 0.1


class Tour:
    def __init__(self, screen: TourScreen, agent: str | None, pace: float) -> None:
        """At a `pace` of 2, every round is half as long."""
        self._screen = screen
        self._game = load_game(FIRST_GAME)
        self._lines = load_narrator(self._game).tour
        self._pace = pace
        self.agent = agent or self._game.ladder[-1]
        self.chapters: Sequence[Callable[[], Iterator[float]]] = (
            self._fair_agent,
            self._oracle,
            self._two_modes,
            self._changed_terms,
            self._blind_test,
        )

    def _fair_agent(self) -> Iterator[float]:
        introduction = tr(
            "The amber one is {name}. It gets what a person would get, and it is "
            "held to a person's reaction time.",
            name=short_name(self.agent),
        )
        captions = self._lines["setting"], introduction, self._lines["belief"]
        heading = tr("Did it guess, or did it know?")
        replay = yield from self._round(heading, 48, ["human-like"], captions)
        yield from self._evidence(replay, tr("How did it know?"))

    def _oracle(self) -> Iterator[float]:
        captions = (
            tr("Now the engine tells it where its opponent is. There is nothing left to guess."),
            tr(
                "It may look cleverer, but it thinks no better. So it is marked T2, "
                "and ranked apart."
            ),
        )
        heading = tr("The same agent, as an oracle")
        replay = yield from self._round(heading, 32, ["human-like-oracle"], captions)
        yield from self._evidence(replay, tr("And this one?"))

    def _two_modes(self) -> Iterator[float]:
        captions = (
            tr(
                "One agent and one map. On the left it has a person's limits, and on "
                "the right it has none."
            ),
            tr("Both are fair. They answer different questions, so their scores are never pooled."),
        )
        modes = "human-like", "open-cognition"
        yield from self._round(tr("Thought, or speed?"), 30, modes, captions)

    def _changed_terms(self) -> Iterator[float]:
        captions = (
            tr("First, a quarter of a second to react, as a person has."),
            tr("Now a whole second. Watch it overshoot."),
            self._lines["filter"],
        )
        plan = short_round(self._game, self.agent, "human-like", 36 / self._pace, DEMO)
        usual = Terms.of(self._game, plan.seats[0].profile)
        thickest = next(iter(self._game.instruments().perturbations.values())).levels[-1]
        terms = usual, replace(usual, reaction_limit=1000), replace(usual, fog=thickest)
        yield from self._play(tr("Change the terms while it plays"), 36, [plan], captions, terms)

    def _blind_test(self) -> Iterator[float]:
        test, screen = BlindTest(), self._screen
        question = tr(
            "The amber agent is secretly either fair or an oracle. Watch what it does "
            "about an opponent that it cannot see."
        )
        plan = test.to_watch(36 / self._pace)
        if replay := (yield from self._play(tr("The blind test"), 36, [plan], [question])):
            screen.say(tr("Did it guess, or did it know?"), tr("Hands up for an oracle!"))
            yield 7 / self._pace
            screen.say(None, test.truth())
            yield 5 / self._pace
            yield from self._evidence(replay, tr("How did it know?"), most=1)

    def _evidence(self, replay: Replay | None, heading: str, most: int = 2) -> Iterator[float]:
        if replay is None:
            return
        indexed, viewer = IndexedReplay(replay), self._screen.viewer
        rate = self._game.tick_rate or 1
        for inference in nlargest(most, indexed.inferences(0), key=_how_telling):
            viewer.load(indexed, self._screen.calm)
            viewer.look_through([0, None])
            viewer.seek(inference.tick - 3 * rate)
            viewer.play(until=inference.tick + 3 * rate // 2)
            self._screen.switch_to(viewer)
            self._screen.say(heading, _account(inference, rate))
            yield 10.5 / self._pace
        viewer.load(None)

    def _round(
        self, heading: str, seconds: int, profiles: Sequence[str], captions: Sequence[str]
    ) -> Generator[float, None, Replay | None]:
        """The agent under each of the profiles, side by side on one seed."""
        seed, length = Seed.of(None), seconds / self._pace
        plans = [short_round(self._game, self.agent, each, length, DEMO, seed) for each in profiles]
        return self._play(heading, seconds, plans, captions)

    def _play(
        self,
        heading: str,
        seconds: int,
        plans: Sequence[Plan],
        captions: Sequence[str],
        terms: Sequence[Terms] = (),
    ) -> Generator[float, None, Replay | None]:
        """The captions share out the round, each with its `terms` if there are any.

        An agent that crashes ends its round, which then gives no replay.
        """
        screen, live = self._screen, self._screen.live
        screen.say(heading, "")
        screen.switch_to(live)
        live.begin(plans)
        sessions, ticks = live.sessions, seconds / self._pace * (self._game.tick_rate or 1)
        match, shown = sessions[0].match, 0
        while live.sessions:
            part = min(int(match.tick / ticks * len(captions)), len(captions) - 1)
            screen.say(None, captions[part])
            if terms and part != shown:
                match.change(terms[part])
            shown = part
            yield _GLANCE
        replays = [(session.conclusion or Conclusion()).replay for session in sessions]
        if all(replay and replay.result.complete for replay in replays):
            return replays[0]
        screen.say(None, tr("An agent stopped, so that round is over."))
        yield 4 / self._pace
        return None


def _how_telling(inference: Inference) -> float:
    """An audience learns most from a sure guess that came of some clue."""
    return inference.certainty * min(len(inference.evidence), 2)


def _account(inference: Inference, rate: int) -> str:
    """Times count back from the deed, since the clock in the picture counts down."""
    lines = [inference.deed]
    for tick, clue in [*inference.evidence[:1], *inference.evidence[1:][-1:]]:
        seconds = round((inference.tick - tick) / rate, 1)
        timed = tr("{seconds} s before: {clue}", seconds=seconds, clue=clue)
        lines.append(timed if seconds else clue)
    return "\n".join(lines)
