"""What an observation sounds like."""

from math import hypot

from peip.view import Cue
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import STEPS
from peip_games.duel.rules.observation import Band, Event, Me, Sound

_GAINS: dict[Band, float] = {"near": 0.8, "mid": 0.55, "far": 0.35}
_WIDEST = 0.85  # sound in one ear alone is tiring
_FULL_PAN_AT = 200  # pixels to one side
_THEIRS = 0.8


def cues_for(seen: Observation) -> list[Cue]:
    cues = [_seen(event, seen.me) for event in seen.events] + [*map(_heard, seen.sounds)]
    return [*cues, Cue("denied")] if seen.rejected else cues


def pan(x: int, me: Me) -> float:
    return min(max((x - me.x) / _FULL_PAN_AT, -1), 1) * _WIDEST


def _seen(event: Event, me: Me) -> Cue:
    return Cue(event.kind, pan(event.x, me), 1 if event.mine or event.kind == "alarm" else _THEIRS)


def _heard(sound: Sound) -> Cue:
    east, south = STEPS[sound.direction]
    gain = 1 if sound.kind == "alarm" else _GAINS[sound.distance]
    return Cue(sound.kind, east / hypot(east, south) * _WIDEST, gain)
