"""The demo's script. Each `yield` is the seconds to wait. Every round is played afresh."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from math import inf

from msgspec.structs import replace

from peip.chance import Seed
from peip.records.replay import Replay
from peip.referee.terms import Terms
from peip.registry import FIRST_GAME, load_game
from peip.view_loading import load_narrator
from peip_app.descriptions import PRINCIPLE
from peip_app.panels.human_scale_model import distribution, has_enough
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.translation import tr
from peip_app.watch.blind import BlindTest, short_round
from peip_app.watch.evidence import clearest, why_none
from peip_app.watch.lab_finding import find_in_lab
from peip_app.watch.mode_comparison import ModeComparison
from peip_app.watch.panes import AcrossTheFirewall, Concealed, InBothModes, actions_checked
from peip_app.watch.scenes import Layout, Part, Scenes
from peip_app.watch.slides import Point
from peip_app.watch.tour_screen import TourScreen
from peip_assets.palette import AMBER, GOOD, VIOLET, WARN
from peip_lab.live.plan import Plan
from peip_lab.live.purposes import DEMO
from peip_lab.scores.human_scale import own_scale
from peip_lab.storage.store import Store

UNTIL_THE_VOTE = inf
FIRST_ROUND_SECONDS = 39


class Tour:
    def __init__(self, screen: TourScreen, store: Store, agent: str | None, pace: float) -> None:
        """At a `pace` of 2, every round and every pause is half as long."""
        self._screen, self._store, self._pace = screen, store, pace
        self._scenes = Scenes(screen, pace)
        self._game = load_game(FIRST_GAME)
        self._lines = load_narrator(self._game).tour
        self.agent = agent or self._game.ladder[-1]
        self.vote: bool | None = None  # the hall's: whether it was told
        self.chapters: Sequence[Callable[[], Iterator[float]]] = (
            self._question,
            self._firewall,
            self._told,
            self._limits,
            self._two_modes,
            self._human_scale,
            self._blind_test,
            self._principle,
        )

    def hurry(self) -> None:
        """On to the result of the round that is being played, if one is."""
        self._scenes.hurried = True

    def _question(self) -> Iterator[float]:
        points = (
            (tr("Did it think better?"), tr("It worked out what it could not see."), GOOD),
            (tr("Or was it told?"), tr("The game slipped it what no player can know."), WARN),
        )
        caption = tr("The score cannot tell you which. So this arena has one rule:")
        yield from self._slide(tr("When a computer beats you at a game"), points, caption, 6)
        yield from self._slide(None, points, PRINCIPLE, 6)

    def _firewall(self) -> Iterator[float]:
        wall = tr(
            "A firewall stands between the game and the agent. It is sent what is on the "
            "right, just as a person would be, and nothing more."
        )
        parts = [Part(each) for each in (self._lines["setting"], wall, self._lines["belief"])]
        heading = tr("It sees only what a player would")
        for again in (False, True):
            seconds = FIRST_ROUND_SECONDS
            ticks = seconds / self._pace * (self._game.tick_rate or 1)
            layout = partial(AcrossTheFirewall, belief_from=ticks - ticks / len(parts))
            replays = yield from self._round(heading, "human-like", seconds, parts, layout)
            if not replays:
                return
            indexed = IndexedReplay(replays[0])
            shown = yield from self._evidence(indexed, tr("How did it know?"), 2 - again)
            if shown or not _reports_beliefs(indexed):
                return
            parts = [Part(tr("So here is one more round, on a new map."))]

    def _told(self) -> Iterator[float]:
        parts = [
            Part(
                tr("The same agent, but the game tells it where its opponent is, even in the dark.")
            ),
            Part(
                tr(
                    "It may look cleverer, but it thinks no better. That is a privilege, so it is "
                    "always marked, and never ranked with fair players."
                )
            ),
        ]
        heading = tr("Now it is told the answer")
        replays = yield from self._round(heading, "human-like-oracle", 18, parts, AcrossTheFirewall)
        for replay in replays:
            yield from self._evidence(IndexedReplay(replay), tr("What it was told"), 1)

    def _limits(self) -> Iterator[float]:
        usual = Terms.of(self._game, self._plan("human-like", 1).seats[0].profile)
        held = tr(
            "A second firewall checks what it does. It has a person's controls and a person's "
            "pace: {ms:g} ms to react, and {apm:g} actions a minute.",
            ms=usual.reaction_limit,
            apm=usual.apm_limit,
        )
        slow = tr("Now it needs a whole second to react. Watch it overshoot.")
        few = tr("Now it gets only 24 actions a minute, and the firewall refuses the rest.")
        parts = (
            Part(held),
            Part(slow, replace(usual, reaction_limit=1000)),
            Part(few, replace(usual, apm_limit=24)),
        )
        heading = tr("It does only what a player could")
        layout = partial(AcrossTheFirewall, rulings=actions_checked)
        yield from self._round(heading, "human-like", 27, parts, layout)

    def _two_modes(self) -> Iterator[float]:
        captions = (
            tr("One agent on one map, twice: at a person's pace, and at full speed."),
            tr("Both are fair, since neither is told anything. Each answers its own question."),
        )
        seed = Seed.of(None)
        plans = [self._plan(mode, 24, seed) for mode in ("human-like", "open-cognition")]
        self._screen.say(tr("Thought, or speed?"), "")
        replays = yield from self._scenes.round(plans, InBothModes, 24, [*map(Part, captions)])
        seats = [plan.seats for plan in plans]
        if replays:
            comparison = ModeComparison(*map(IndexedReplay, replays))
            seats = [tuple(each.match.seats) for each in comparison.both]
            self._screen.say(tr("Where the two matches differ"), "")
            for parting in comparison.partings:
                yield from self._scenes.parting(comparison, parting)
        self._screen.chart.display(find_in_lab(self._store, self._game, *seats))
        self._screen.turn_to(self._screen.chart)
        caption = tr(
            "Two questions, so two scores, which are never mixed. "
            "A score is its lead over its opponent, and each setup is a new map."
        )
        self._screen.say(tr("One match proves nothing"), caption)
        yield 15 / self._pace

    def _human_scale(self) -> Iterator[float]:
        scale, heading = own_scale(self._store, self._game), tr("Is it better than people?")
        claim = tr(
            "An agent is called superhuman only if it beats people who had the same information "
            "and the same controls."
        )
        if not has_enough(scale):
            unknown = tr("No one's play has been measured here, so there is no score to beat.")
            how = tr("A study collects it, here or by a link: peip study new")
            points = (tr("Not known yet"), unknown, VIOLET), (tr("People play first"), how, AMBER)
            yield from self._slide(heading, points, claim, 12)
            return
        self._screen.scale.display(distribution(scale, self._plan("human-like", 1).seats[0]))
        self._screen.turn_to(self._screen.scale_page)
        self._screen.say(heading, claim)
        yield 12 / self._pace

    def _blind_test(self) -> Iterator[float]:
        test, screen = BlindTest(), self._screen
        captions = (
            tr(
                "A coin toss decided whether the amber agent is secretly told where its "
                "opponent is. The line is the edge of its light."
            ),
            tr(
                "Watch what it does about an opponent that is out of sight. Arcs are what it hears."
            ),
        )
        screen.say(tr("Your turn: can you tell?"), "")
        plans = [test.to_watch(30 / self._pace)]
        for replay in (yield from self._scenes.round(plans, Concealed, 30, [*map(Part, captions)])):
            self.vote = None
            screen.turn_to(screen.ballot)
            screen.say(tr("Did it work it out, or was it told?"), tr("Hands up for each!"))
            yield UNTIL_THE_VOTE
            screen.answer.reveal(test.oracle, self.vote, "")
            screen.turn_to(screen.answer)
            screen.say(None, tr("Watching can only suggest the answer. A firewall settles it."))
            yield 7 / self._pace
            heading = tr("What it was told") if test.oracle else tr("How did it know?")
            yield from self._evidence(IndexedReplay(replay), heading, 1)

    def _principle(self) -> Iterator[float]:
        points = (
            (tr("The same information"), tr("A firewall withholds all that a player lacks."), GOOD),
            (
                tr("The same controls"),
                tr("At a person's pace. Faster play gets a separate ranking."),
                AMBER,
            ),
            (tr("Free to think"), tr("To work it out is fair. To be told is a privilege."), VIOLET),
        )
        yield from self._slide(
            tr("The Player-Equivalent Interface Principle"), points, PRINCIPLE, 14
        )

    def _slide(
        self, heading: str | None, points: Sequence[Point], caption: str, seconds: float
    ) -> Iterator[float]:
        self._screen.points.display(points)
        self._screen.turn_to(self._screen.points)
        self._screen.say(heading, caption)
        yield seconds / self._pace

    def _plan(self, profile: str, seconds: float, seed: Seed | None = None) -> Plan:
        return short_round(self._game, self.agent, profile, seconds / self._pace, DEMO, seed)

    def _round(
        self, heading: str, profile: str, seconds: float, parts: Sequence[Part], layout: Layout
    ) -> Generator[float, None, list[Replay]]:
        self._screen.say(heading, "")
        return self._scenes.round([self._plan(profile, seconds)], layout, seconds, parts)

    def _evidence(
        self, indexed: IndexedReplay, heading: str, most: int
    ) -> Generator[float, None, bool]:
        """Returns whether there was any to show."""
        inferences = indexed.inferences(0)
        chosen = clearest(inferences, self._game.tick_rate or 1, most)
        for inference in chosen:
            self._screen.say(heading, "")
            yield from self._scenes.evidence(indexed, inference)
        if not (chosen or indexed.match.seats[0].profile.grants):
            self._screen.say(None, why_none(inferences, _reports_beliefs(indexed)))
            yield 6 / self._pace
        return bool(chosen)


def _reports_beliefs(indexed: IndexedReplay) -> bool:
    return bool(indexed.errors[0])
