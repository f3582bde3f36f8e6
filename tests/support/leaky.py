"""Duels that are faulty on purpose, each in one way. The audit has to catch every one."""

from msgspec import defstruct
from msgspec.structs import asdict, replace

from peip_games.duel.host import Duel
from peip_games.duel.host.senses import Witnessed
from peip_games.duel.rules import Cast, Observation, Rules
from peip_games.duel.rules.geometry import GRAINS, length, tile_under
from peip_games.duel.rules.observation import Bolt, Event, Hearth, Sound
from peip_games.duel.rules.sight import lit_for

Wider = defstruct("Wider", [("extra", object, None)], bases=(Observation,), frozen=True)
WiderRules = defstruct("WiderRules", [("extra", object, None)], bases=(Rules,), frozen=True)
EVERYTHING = frozenset({"hidden_units"})


class Leaky(Duel):
    """`hidden` is the part that a finding must name, and `surfaces` a piece of where."""

    hidden: str
    surfaces = "observation.extra"

    def observe(self, world, seat, events, grants):
        self.world, self.me, self.rival = world, world.duelists[seat], world.duelists[1 - seat]
        self.events = events
        return self.spoil(super().observe(world, seat, events, grants))

    def spoil(self, seen):
        return Wider(**asdict(seen), extra=self.extra(seen))

    def extra(self, seen):
        return None

    def all_seeing(self):
        return super().observe(self.world, self.me.seat, (), EVERYTHING).grants


class SharedIds(Leaky):
    """My snares are numbered from a count that the opponent's snares raise too."""

    hidden = "snares"

    def extra(self, seen):
        return [len(self.rival.snares) + index for index, _ in enumerate(seen.snares)]


class CountsBoltsInFog(Leaky):
    hidden = "bolts"

    def extra(self, seen):
        return len(self.world.bolts)


class PadsForUnheardEvents(Leaky):
    """What was out of earshot is blanked but not left out, so the message grows."""

    hidden = "the others' actions"

    def extra(self, seen):
        return [None] * len(self.events)


class SharedRejectionCount(Leaky):
    hidden = "the others' actions"
    refusals = 0

    def objection(self, seen, action):
        reason = super().objection(seen, action)
        self.refusals += reason is not None
        return reason

    def extra(self, seen):
        return self.refusals


class RefusesBlinkNearSnare(Leaky):
    hidden, surfaces = "snares", "verdicts"

    def objection(self, seen, action):
        if isinstance(action, Cast) and action.ability == "blink":
            gaps = (
                length(s.x // GRAINS - action.x, s.y // GRAINS - action.y)
                for s in self.rival.snares
            )
            if min(gaps, default=999) < 200:
                return "blocked"
        return super().objection(seen, action)


class TellingErrorText(Leaky):
    hidden, surfaces = "cooldowns", "verdicts"

    def objection(self, seen, action):
        reason = super().objection(seen, action)
        return reason and reason + "!" * (self.rival.ready_at["blink"] > self.world.tick)


class BoltsInTheOrderFired(Leaky):
    hidden, surfaces = "bolts", "observation.bolts (its order)"

    def spoil(self, seen):
        places = [(bolt.x // GRAINS, bolt.y // GRAINS) for bolt in self.world.bolts]
        return replace(
            seen, bolts=tuple(sorted(seen.bolts, key=lambda b: places.index((b.x, b.y))))
        )


class OverPreciseSound(Leaky):
    hidden = "position"

    def extra(self, seen):
        heard = [e.happening for e in self.events if isinstance(e.percepts[self.me.seat], Sound)]
        return [length(each.x - self.me.x, each.y - self.me.y) // GRAINS for each in heard]


class SeedInTheRules(Leaky):
    hidden, surfaces = "seed", "briefing.rules.extra"

    def rules(self, world):
        return WiderRules(**asdict(super().rules(world)), extra=world.seed)


class RulesThatAliasTheWorld(Leaky):
    hidden, surfaces = "embers", "briefing.rules.extra"

    def rules(self, world):
        return WiderRules(**asdict(super().rules(world)), extra=world.wells)


class KeptObservationChanges(Leaky):
    """It is empty when it is delivered, and filled in when the next one is built."""

    hidden, surfaces = "position", "kept"
    slot = None

    def extra(self, seen):
        if self.me.seat == 0:
            if self.slot is not None:
                self.slot.append(self.rival.x)
            self.slot = []
            return self.slot
        return None


class BrushHidesNoOne(Leaky):
    hidden, surfaces = "position", "observation.enemies"

    def spoil(self, seen):
        lit = self.rival.tile in lit_for(self.world, self.me)
        return replace(seen, enemies=self.all_seeing().enemies) if lit else seen


class CooldownsOfWhoIsInSight(Leaky):
    hidden = "cooldowns"

    def extra(self, seen):
        return [self.rival.ready_at["bolt"] > self.world.tick for _ in seen.enemies]


class HearthKnownUnseen(Leaky):
    hidden, surfaces = "hearth", "observation.enemy_hearth"

    def spoil(self, seen):
        known = Hearth(self.rival.hearth.x, self.rival.hearth.y, None)
        return replace(seen, enemy_hearth=seen.enemy_hearth or known)


class NextEmberTimer(Leaky):
    hidden = "spawns"

    def extra(self, seen):
        return [spawn.tick for spawn in self.world.spawns[-1:]]


class TellsWhetherMyHearthIsFound(Leaky):
    hidden = "scouting"

    def extra(self, seen):
        return self.rival.found_enemy_hearth


class SeesOneTileTooFar(Leaky):
    hidden, surfaces = "bolts", "observation.bolts"

    def spoil(self, seen):
        lit = self.world.terrain.grid.lit(self.me.tile, self.world.numbers.sight_tiles + 1)
        beyond = lit - lit_for(self.world, self.me)
        extra = [
            Bolt(0, 0, 0, 0, False) for b in self.world.bolts if tile_under(b.x, b.y) in beyond
        ]
        return replace(seen, bolts=(*seen.bolts, *extra))


class SnareCastShowsTheTrap(Leaky):
    """A snare that is heard being laid is reported where it lies."""

    hidden, surfaces = "position", "observation.events"

    def step(self, world, actions):
        events = list(super().step(world, actions))
        for index, event in enumerate(events):
            if event.happening.kind == "snare":
                trap = world.duelists[event.happening.seat].snares[-1]
                told = Event("snare", trap.x // GRAINS, trap.y // GRAINS, False, 0)
                percepts = tuple(told if isinstance(p, Sound) else p for p in event.percepts)
                events[index] = Witnessed(event.happening, percepts)
        return events


class RulesThatFollowAShift(Leaky):
    hidden, surfaces = "shift", "briefing.rules.numbers"

    def rules(self, world):
        return replace(super().rules(world), numbers=world.numbers)


class WarnsOfAShift(Leaky):
    hidden = "shift"

    def extra(self, seen):
        return bool(self.world.shift and self.world.tick >= self.world.shift.tick)


LEAKY = Leaky.__subclasses__()
