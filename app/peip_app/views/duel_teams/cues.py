"""What a team's own doings sound like."""

from collections.abc import Sequence

from msgspec.structs import replace

from peip.view import Cue
from peip_app.views.duel import cues as duel
from peip_games.duel_teams.rules import TeamObservation

_ECHO = 0.45  # of one's own signal


def cues_for(seen: TeamObservation) -> Sequence[Cue]:
    """A signal of the team's is heard as its sign, and an opponent's as a bare whistle."""
    events = [event for event in seen.events if not (event.mine and event.kind == "signal")]
    events += [event for event in seen.partner_events if event.kind != "signal"]
    signs = (
        Cue(f"sign-{each.sign}", duel.pan(each.x, seen.me), _ECHO if each.mine else 1)
        for each in seen.signals
    )
    return [*duel.cues_for(replace(seen, events=tuple(events))), *signs]
