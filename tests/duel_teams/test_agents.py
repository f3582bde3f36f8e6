import pytest
from msgspec.structs import replace

from peip.lineup import play_and_close
from peip.profiles.loading import load_profile
from peip.registry import load_agent
from peip_games.duel.rules.geometry import Point, tile_at, to_grains
from peip_games.duel_teams.rules import Signal
from peip_games.duel_teams.rules.observation import Message
from support.matches import HUMAN_LIKE, OPEN
from support.team_seats import play_teams, seat_teams

FAR_OFF = 5  # an outer well in the east


def signals_of(match, seat):
    return [a.action for a in match.actions if a.seat == seat and isinstance(a.action, Signal)]


def hoard_in_sight_of_seat_0(who, profile=HUMAN_LIKE):
    """Nothing else appears, and the partner is far off in the fog."""
    match, players = seat_teams(who, profile, match_ticks=540)
    world = match.world
    world.wells, world.spawns, world.hoard_spawns, world.hoards = [0] * 8, [], [], [FAR_OFF]
    for seat, well in (0, FAR_OFF), (1, 0):
        place, duelist = world.terrain.wells[well], world.duelists[seat]
        duelist.x, duelist.y = to_grains(place.x), to_grains(place.y)
        duelist.tile = tile_at(place.x, place.y)
    return match, players


def played(who):
    match, players = hoard_in_sight_of_seat_0(who)
    play_and_close(match, players)
    return match


@pytest.mark.parametrize("finder", ["scout", "tactician", "tactician-no-planner"])
@pytest.mark.parametrize("partner", ["scout", "tactician"])
def test_whoever_finds_a_hoard_calls_and_any_partner_answers_and_comes(finder, partner):
    match = played([finder, partner])
    assert signals_of(match, 0)[0].sign == "help"
    assert "going" in [signal.sign for signal in signals_of(match, 1)]
    assert match.scores()[0] == match.numbers.hoard_embers


@pytest.mark.parametrize("pair", [("tactician-silent", "scout"), ("scout", "tactician-heedless")])
def test_a_call_that_is_not_made_or_not_heeded_opens_nothing(pair):
    assert played(pair).scores()[0] == 0


def _alone():
    match, _ = hoard_in_sight_of_seat_0(["idle"], OPEN)
    agent = load_agent("duel-teams", "tactician")()
    agent.start(match.briefing(0))
    return agent, match.observe(0)


def _said(agent, seen, ticks):
    actions = [agent.act(replace(seen, tick=tick)) for tick in ticks]
    return [action.sign for action in actions if isinstance(action, Signal)]


def test_it_does_not_call_a_partner_who_has_called_it():
    agent, seen = _alone()
    (hoard,) = seen.hoards
    agent.watch_only(replace(seen, tick=2, signals=(Message("help", hoard.x, hoard.y, False),)))
    said = _said(agent, seen, range(4, 400, 2))
    assert (said[0], "help" in said) == ("going", False)


def test_it_names_the_other_hearth_once_and_not_to_a_partner_who_named_it():
    def said(*signals):
        agent, seen = _alone()
        site = agent.nav.places[agent.nav.sites[0]]
        seen = replace(seen, hoards=(), enemy_hearth=replace(seen.hearth, x=site.x, y=site.y))
        agent.watch_only(replace(seen, signals=tuple(Message(s, 0, 0, False) for s in signals)))
        return _said(agent, seen, range(2, 600, 2)).count("hearth")

    assert (said(), said("hearth")) == (1, 0)


def test_it_stops_counting_on_a_partner_who_never_answers():
    agent, seen = _alone()
    agent.watch_only(seen)
    hoards, odds = agent.hoards, []
    for tick in range(0, 6000, 1000):
        odds.append(hoards.odds_that_partner_comes(FAR_OFF, tick))
        hoards.tell(tick, "help", FAR_OFF)
    assert odds == sorted(odds, reverse=True)
    assert odds[-1] < 0.5 < odds[0]


@pytest.mark.parametrize("name", ["scout", "tactician"])
def test_a_sign_on_a_wall_or_a_corner_harms_no_agent(name):
    class Babbler(load_agent("duel-teams", "idle")):
        def act(self, seen):
            sign = ("enemy", "hearth", "embers", "help", "going")[seen.tick // 4 % 5]
            corner = Point(959 * (seen.tick // 20 % 2), 575 * (seen.tick // 40 % 2))
            return None if seen.signal_cooldown else Signal(sign, corner.x, corner.y)

    match = play_teams([name, Babbler()], signal_cooldown=3, match_ticks=200)
    assert len(signals_of(match, 1)) > 40
    assert not match.forfeits


def test_the_tactician_keeps_to_its_memory_limit_and_uses_shared_sight():
    match, _ = hoard_in_sight_of_seat_0(["idle"], load_profile("human-like-shared-sight"))
    agent = load_agent("duel-teams", "tactician")()
    agent.start(match.briefing(1))
    seen = match.observe(1)
    agent.act(seen)
    assert (seen.hoards, list(agent.hoards.known)) == ((), [FAR_OFF])
    assert len(agent.memory) <= HUMAN_LIKE.limits.memory_limit


def test_scout_version_1_still_plays_as_it_did():
    """If this fails, scout or the rules have changed: that needs a new version, not a new hash."""
    assert load_agent("duel-teams", "scout").version == "1"
    assert play_teams(["scout"] * 4, HUMAN_LIKE).state_hash() == "e67fe9b08d471b2ffd6ff25f308f5e5d"
