"""Short ways to play Kêr-Is."""

from peip.chance import Seed
from peip.players.local import LocalAgent
from peip.profiles.loading import load_profile
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.referee.player import Seat
from peip.registry import load_agent
from peip_app.views.keris.draft import JOBS, carried_over
from peip_games.keris.host import KerIs
from support.matches import OPEN

FORESIGHT = load_profile("foresight")
# As a page of the first format left it, two tides into seed 1.
FIRST_FORMAT_SAVE = (
    '{"rules":"ec50ec619de098cf4a3bd4ea56e680ff","seed":"1","plans":['
    '{"kind":"plan","quarry":2,"farm":4,"dike":3,"gate":false,"hire":false,"deal":null},'
    '{"kind":"plan","quarry":2,"farm":4,"dike":3,"gate":false,"hire":false,"deal":"refuse"}]}'
)


def play(who, profile=OPEN, seed="1"):
    agent = load_agent("keris", who)() if isinstance(who, str) else who
    player = LocalAgent(str(who), agent)
    match = Match(KerIs(), Seed.of(seed), [Seat(player.identity, profile)])
    play_lockstep(match, [player])
    return match


def seen_in(world, *grants):
    return KerIs().observe(world, 0, (), frozenset(grants))


def controls_for(match):
    """For each tide, what a person would press to make the plan that the match had."""
    world, last = match.game.start(match.seed.text, match.numbers, ()), None
    for plan in (record.action for record in match.actions):
        draft, last = carried_over(last, seen_in(world)), plan
        # Workers are freed before any is placed, so that none is taken from another job.
        controls = [
            f"{job}_{way}"
            for way, sign in (("fewer", -1), ("more", 1))
            for job in JOBS
            for _ in range(sign * (getattr(plan, job) - getattr(draft, job)))
        ]
        switches = {"gate": plan.gate, "hire": plan.hire, "take": plan.deal == "take"}
        yield controls + [control for control, on in switches.items() if on]
        match.game.step(world, {0: plan})
