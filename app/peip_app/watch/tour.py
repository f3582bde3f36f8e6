"""The demo's script. Each `yield` is the seconds to wait. All that it shows is played afresh."""

from collections.abc import Callable, Generator, Iterator, Sequence
from heapq import nlargest
from typing import TYPE_CHECKING

from msgspec.structs import replace

from peip.chance import Seed
from peip.profiles.loading import load_profile
from peip.records.replay import Replay
from peip.referee.terms import Terms
from peip.registry import FIRST_GAME, load_game
from peip_app.descriptions import short_name
from peip_app.replays.film import Film
from peip_app.translation import tr
from peip_app.views.contract import Inference
from peip_app.watch.blind import BlindTest
from peip_app.watch.exhibition import Bill
from peip_lab.storage.comparable import REFERENCE_PROFILE

if TYPE_CHECKING:
    from peip_app.watch.demo import Demo

Scene = Generator[float, None, Replay | None]
_GLANCE = 0.1


class Tour:
    def __init__(self, demo: "Demo", agent: str | None, pace: float) -> None:
        """At a `pace` of 2, every scene is half as long."""
        self._demo = demo
        self._game = load_game(FIRST_GAME)
        self._agent = agent or self.usual_agent()
        self._pace = pace
        self.chapters: Sequence[Callable[[], Iterator[float]]] = (
            self._fair_agent,
            self._oracle,
            self._two_modes,
            self._changed_terms,
            self._blind_test,
        )

    @staticmethod
    def usual_agent() -> str:
        return load_game(FIRST_GAME).ladder[-1]

    def _fair_agent(self) -> Iterator[float]:
        replay = yield from self._guessing()
        yield from self._inquest(replay, tr("How did it know?"))

    def _oracle(self) -> Iterator[float]:
        replay = yield from self._knowing()
        yield from self._inquest(replay, tr("And this one?"))

    def _guessing(self) -> Scene:
        name = short_name(self._agent)
        return (
            yield from self._exhibit(
                tr("Did it guess, or did it know?"),
                [self._bill("human-like", 48)],
                tr(
                    "Two agents gather embers in a dark ruin. You see everything. Each of "
                    "them sees only what its lantern lights."
                ),
                tr(
                    "The amber one is {name}. It gets what a person would get, and it is "
                    "held to a person's reaction time.",
                    name=name,
                ),
                tr(
                    "The violet glow is where it believes its opponent is. It works that "
                    "out from sounds, emptied wells and the score."
                ),
            )
        )

    def _knowing(self) -> Scene:
        return (
            yield from self._exhibit(
                tr("The same agent, as an oracle"),
                [self._bill("human-like-oracle", 32)],
                tr(
                    "Now the engine tells it where its opponent is. There is nothing left to guess."
                ),
                tr(
                    "It may look cleverer, but it thinks no better. So it is marked T2, "
                    "and ranked apart."
                ),
            )
        )

    def _two_modes(self) -> Scene:
        slow = self._bill("human-like", 30)
        quick = replace(self._bill("open-cognition", 30), seed=slow.seed)
        return (
            yield from self._exhibit(
                tr("Thought, or speed?"),
                [slow, quick],
                tr(
                    "One agent and one map. On the left it has a person's limits, and on "
                    "the right it has none."
                ),
                tr(
                    "Both are fair. They answer different questions, so their scores are "
                    "never pooled."
                ),
            )
        )

    def _changed_terms(self) -> Scene:
        bill = self._bill("human-like", 36)
        usual = Terms.of(bill.profiles[0])
        return (
            yield from self._exhibit(
                tr("Change the terms while it plays"),
                [bill],
                tr("First, a quarter of a second to react, as a person has."),
                tr("Now a whole second. Watch it overshoot."),
                tr("Quick again, but it sees only two tiles."),
                terms=[usual, replace(usual, reaction_limit=1000), replace(usual, fog=2)],
            )
        )

    def _blind_test(self) -> Iterator[float]:
        test, demo = BlindTest(), self._demo
        bill = replace(test.to_watch(), rules=self._length(36))
        question = tr(
            "The amber agent is secretly either fair or an oracle. Watch what it does "
            "about an opponent that it cannot see."
        )
        replay = yield from self._exhibit(tr("The blind test"), [bill], question)
        if replay:
            demo.say(tr("Did it guess, or did it know?"), tr("Hands up for an oracle!"))
            yield 7 / self._pace
            demo.say(None, test.truth())
            yield 5 / self._pace
            yield from self._inquest(replay, tr("How did it know?"), most=1)

    def _inquest(self, replay: Replay | None, heading: str, most: int = 2) -> Iterator[float]:
        if replay is None:
            return
        film, viewer = Film(replay), self._demo.viewer
        rate = self._game.tick_rate or 1
        for inference in nlargest(most, film.inferences(0), key=_how_telling):
            viewer.load(film, self._demo.settings.reduced_motion)
            viewer.look_through([0, None])
            viewer.seek(inference.tick - 3 * rate)
            viewer.play(until=inference.tick + 3 * rate // 2)
            self._demo.put_on(viewer)
            self._demo.say(heading, _account(inference, rate))
            yield 10.5 / self._pace
        viewer.load(None)

    def _exhibit(
        self, heading: str, bills: Sequence[Bill], *captions: str, terms: Sequence[Terms] = ()
    ) -> Scene:
        """The captions share out the round, each with its `terms` if there are any.

        An agent that crashes ends its round, which then gives no replay.
        """
        demo, arena = self._demo, self._demo.arena
        demo.say(heading, "")
        demo.put_on(arena)
        arena.begin(bills)
        first, replays = arena.shows[0], list[Replay]()
        arena.ended.connect(keep := lambda ended: replays.extend(ended))
        try:
            while arena.shows:
                share = first.match.tick / int(bills[0].rules["match_ticks"])
                part = min(int(share * len(captions)), len(captions) - 1)
                demo.say(None, captions[part])
                if terms:
                    first.change(terms[part])
                yield _GLANCE
        finally:
            arena.ended.disconnect(keep)
        if all(replay.result.complete for replay in replays):
            return next(iter(replays), None)
        demo.say(None, tr("An agent stopped, so that round is over."))
        yield 4 / self._pace
        return None

    def _bill(self, profile: str, seconds: int) -> Bill:
        agents = self._agent, self._game.reference_agent or self._agent
        profiles = load_profile(profile), load_profile(REFERENCE_PROFILE)
        return Bill(self._game, agents, profiles, Seed.of(None), self._length(seconds), "demo")

    def _length(self, seconds: int) -> dict[str, str]:
        return {
            "match_ticks": str(max(2, round(seconds / self._pace * (self._game.tick_rate or 1))))
        }


def _how_telling(inference: Inference) -> float:
    """An audience learns most from a sure guess that came of some clue."""
    return inference.certainty * min(len(inference.evidence), 2)


def _account(inference: Inference, rate: int) -> str:
    """Times count back from the deed, since the clock in the picture counts down."""
    lines = [inference.deed]
    for tick, clue in [*inference.evidence[:1], *inference.evidence[1:][-1:]]:
        seconds = round((inference.tick - tick) / rate, 1)
        lines.append(
            tr("{seconds} s before: {clue}", seconds=seconds, clue=clue) if seconds else clue
        )
    return "\n".join(lines)
