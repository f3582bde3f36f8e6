"""Scripted pupils, who read a tutorial's prompts and answer them through its view's controls.

A pupil knows only the briefing, the observations and the words in the scene. It is synthetic.
"""

from collections import deque
from contextlib import suppress
from typing import ClassVar

from peip.chance import Seed
from peip.players.local import LocalAgent
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.registry import load_agent
from peip.view import Pointer, settle
from peip.view_loading import default_settings, load_tutorial
from peip_agents.duel.actuator import Actuator
from peip_agents.duel.routes import Routes
from peip_games.duel.rules.geometry import HEIGHT, STEPS, TILE, WIDTH, Point, length, tile_at
from peip_lab.live.person import Person
from peip_lab.live.plan import plan_tutorial
from support.scenes import words


class Pupil:
    """Call `act` after each observation. It does the deeds in `first` before it heeds a prompt."""

    PROMPTS: ClassVar[dict[str, str]]  # the deed that answers each, by some of its words

    def __init__(self, person, first=()):
        self.person, self.view = person, person.view
        self.first = deque(first)
        self.read = []  # the deeds that it was asked for, in order

    def asked(self):
        shown = " ".join(words(self.view))
        deed = next((deed for text, deed in self.PROMPTS.items() if text in shown), None)
        if deed and self.read[-1:] != [deed]:
            self.read.append(deed)
        return deed

    def tap(self, control):
        self.person.press(control)
        self.person.release(control)


class KerIsPupil(Pupil):
    PROMPTS: ClassVar = {
        "Share out": "dike_more",
        "workers leave. Send": "farm_more",
        "Try it": "gate",
        "Shut it": "gate",
        "Hire one": "hire",
        "Now face the tide": "commit",
        "Choose an answer": "refuse",
        "You score 1": "commit",
    }

    def act(self, seen):
        settle(self.view)
        while not (self.view.next_action() or self.view.status().taught):
            self.tap(self.first.popleft() if self.first else self.asked() or "commit")


class DuelPupil(Pupil):
    """Each deed is a method, which returns where to walk: a place, a heading, or `None`."""

    PROMPTS: ClassVar = {
        **{f"to move {way}": way for way in ("right", "up", "down", "left")},
        "Aim with": "bolt",
        "blinks you": "blink",
        "hides a snare": "snare",
        "plants a ward": "ward",
        "Pick up red": "gather",
        "to your hearth": "bank",
        "carry no more": "bank",
        "bank is empty": "wait",
        "Your score is": "score",
        "Arcs point": "listen",
        "Follow the arcs": "follow",
        "Stand still in brush": "hide",
        "Knock your opponent out": "knockout",
        "drops their embers": "loot",
        "Go and find it": "search",
        "Raid it": "raid",
    }
    _WAYS: ClassVar = {"right": "e", "up": "n", "down": "s", "left": "w"}
    _READS_EVERY = 30  # ticks

    def __init__(self, person, first=()):
        super().__init__(person, first)
        briefing = self.view.briefing
        self.rules, self.terrain = briefing.rules, briefing.rules.terrain
        self._body = Actuator(briefing)
        self._routes = Routes(briefing, self._body)
        self._wells = deque(Point(well.x, well.y) for well in self.terrain.wells if well.central)
        self._sites = deque(self.terrain.opponent_sites(briefing.seat))
        self._deed, self._next_read, self._heard_from = None, 0, None

    def act(self, seen):
        self.seen, self.here = seen, Point(seen.me.x, seen.me.y)
        if seen.sounds:
            self._heard_from = self._toward(seen.sounds[-1])
        if self.first and self._has_done(self.first[0]):
            self.first.popleft()
        if seen.tick >= self._next_read:
            self._deed, self._next_read = self.asked(), seen.tick + self._READS_EVERY
        deed = self.first[0] if self.first else self._deed
        if deed in ("bolt", "blink", "snare", "ward"):
            goal = self._cast(deed, Point(self.here.x + TILE, self.here.y))
        else:
            goal = self._WAYS.get(deed) or getattr(self, deed or "wait")()
        self._walk(self._routes.heading(self.here, goal) if isinstance(goal, Point) else goal)

    def wait(self):
        return None

    score = listen = wait

    def gather(self):
        return self._nearest(self.seen.embers) or self._next_of(self._wells)

    fill = gather

    def bank(self):
        return Point(self.seen.hearth.x, self.seen.hearth.y)

    def follow(self):
        return self._heard_from

    def hide(self):
        in_brush = self.terrain.grid.thicket[tile_at(self.here.x, self.here.y)]
        return None if in_brush else self._nearest(self.terrain.wells)

    def knockout(self):
        if not self.seen.enemies:
            return self._next_of(self._wells)
        enemy = self.seen.enemies[0]
        if enemy.carried:
            self._cast("bolt", enemy)
        return self._until_within(3 * TILE, Point(enemy.x, enemy.y))

    def loot(self):
        return self._nearest(self.seen.embers)

    def search(self):
        return self._next_of(self._sites)

    def raid(self):
        hearth = self.seen.enemy_hearth
        return self._until_within(TILE // 2, Point(hearth.x, hearth.y)) if hearth else self.search()

    def _has_done(self, deed):
        seen = self.seen
        full = seen.me.carried == self.rules.numbers.carry_limit
        if deed == "fill" or (full and deed in ("gather", "raid")):  # which need a free hand
            return full
        if deed == "search":
            return seen.enemy_hearth
        kind, mine = {"gather": "pickup"}.get(deed, deed), deed != "knockout"
        return any((event.kind, event.mine) == (kind, mine) for event in seen.events)

    def _toward(self, sound):
        """A place some way off in that direction."""
        (east, south), here = STEPS[sound.direction], self.here
        strides = range(7 * TILE, -1, -TILE)
        ahead = (Point(here.x + east * n, here.y + south * n) for n in strides)
        on_map = (to for to in ahead if 0 <= to.x < WIDTH and 0 <= to.y < HEIGHT)
        return next(to for to in on_map if not self.terrain.grid.wall[tile_at(to.x, to.y)])

    def _until_within(self, reach, place):
        return place if length(place.x - self.here.x, place.y - self.here.y) > reach else None

    def _next_of(self, places):
        if not self._until_within(TILE, places[0]):
            places.rotate()
        return places[0]

    def _nearest(self, things):
        places = [Point(thing.x, thing.y) for thing in things]
        return min(places, key=lambda place: self._routes.steps(self.here, place), default=None)

    def _cast(self, ability, at):
        if self.seen.me.ready(ability):
            self._point(at)
            self.tap(ability)

    def _point(self, at):
        width, height = self.view.size
        self.view.handle(Pointer(at.x / width, at.y / height))

    def _walk(self, heading):
        self._body.heading = heading = heading or "stop"
        east, south = STEPS[heading]
        wanted = {"right": east > 0, "left": east < 0, "down": south > 0, "up": south < 0}
        for control, down in wanted.items():
            if down != (control in self.person.held):
                (self.person.press if down else self.person.release)(control)


class TeamPupil(DuelPupil):
    PROMPTS: ClassVar = {
        **DuelPupil.PROMPTS,
        "to signal your partner": "signal",
        "flick the mouse": "flick",
        "Find a hoard": "explore",
        "opens only for two": "call",
        "A green pin": "read_pin",
        "until your partner joins": "open",
    }

    def __init__(self, person, first=()):
        super().__init__(person, first)
        self._outer = deque(Point(it.x, it.y) for it in self.terrain.wells if not it.central)

    read_pin = DuelPupil.wait

    def signal(self):
        if not self.seen.signal_cooldown:
            self.tap("enemy")

    def flick(self):
        if not self.seen.signal_cooldown:
            self._point(self.here)
            self.person.press("wheel")
            self._point(Point(self.here.x, self.here.y - TILE))
            self.person.release("wheel")

    def explore(self):
        return self._next_of(self._outer)

    def call(self):
        if self.seen.hoards and not self.seen.signal_cooldown:
            self._point(self.seen.hoards[0])
            self.tap("help")

    def open(self):
        return self._until_within(TILE // 2, self.seen.hoards[0]) if self.seen.hoards else None


PUPILS = {"duel": DuelPupil, "duel-teams": TeamPupil, "keris": KerIsPupil}


class _Attending(Person):
    """A person whose hands are a pupil's."""

    def __init__(self, view_type, first):
        super().__init__(view_type, default_settings(view_type))
        self._first = first
        self.events = []

    def start(self, briefing):
        super().start(briefing)
        self.set_playing(True)
        self.pupil = PUPILS[briefing.game](self, self._first)

    def send(self, seen):
        super().send(seen)
        self.events += getattr(seen, "events", ())
        if self.view.status().taught:
            raise _Taught
        self.pupil.act(seen)


class _Taught(Exception):
    """It stops the match."""


def take_tutorial(game, seed=None, first=(), opponent=None):
    """Headless, until it is taught or the match is over. Returns the person and the match."""
    plan = plan_tutorial(game)
    tutorial = load_tutorial(plan.game)
    match = Match(plan.game, Seed.of(seed) if seed else plan.seed, plan.seats, plan.numbers)
    players = [_Attending(tutorial.view, first)]
    for name in (opponent or seat.player.name for seat in plan.seats[1:]):
        players.append(LocalAgent(name, load_agent(game, name)()))
    with suppress(_Taught):
        play_lockstep(match, players)
    return players[0], match
