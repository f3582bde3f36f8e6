from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from peip_games.keris.host import KerIs
from peip_games.keris.rules import TIDES, City, Numbers, Plan, weather, work
from peip_games.keris.rules.city import can_hire, floods
from peip_games.keris.rules.fate import Harm, usual_height
from peip_games.keris.rules.numbers import DISTRICTS, SURGES
from peip_games.keris.rules.world import new_world, score, step, suffer
from support.keris import seen_in

NUMBERS = Numbers()
seeds = st.integers(0, 10**6).map(str)
ells = st.integers(0, 90)
cities = st.builds(City, st.integers(0, 14), ells, ells, ells, ells, st.integers(1, DISTRICTS))


@st.composite
def plans(draw, city, offer=None):
    dike = draw(st.integers(0, city.workers))
    quarry = draw(st.integers(0, city.workers - dike))
    farm = draw(st.integers(0, city.workers - dike - quarry))
    hire = can_hire(city, NUMBERS) and draw(st.booleans())
    deal = draw(st.sampled_from(("take", "refuse", None))) if offer else None
    return Plan(quarry, farm, dike, draw(st.booleans()), hire, deal)


@st.composite
def games(draw):
    """Each tide of a legal game, as the world before it, the plan, and the world after."""
    # A dike that is sometimes very high, so that some games last to the end.
    numbers = replace(NUMBERS, dike=draw(st.sampled_from((NUMBERS.dike, 99))))
    world, tides = new_world(draw(seeds), numbers), []
    while not world.over:
        before, plan = replace(world), draw(plans(world.city, world.offer))
        step(world, plan)
        tides.append((before, plan, replace(world)))
    return tides


@given(games())
def test_a_legal_game_ends_in_time_with_no_store_below_zero_and_no_district_regained(game):
    assert len(game) <= TIDES
    for before, plan, after in game:
        assert KerIs().objection(seen_in(before), plan) is None
        assert min(astuple(after.city)) >= 0
        assert after.city.workers <= NUMBERS.most_workers
        assert after.city.dry == before.city.dry - after.last.flooded <= before.city.dry


@given(games())
def test_the_public_rules_and_the_aftermath_account_for_every_change(game):
    for before, plan, after in game:
        seen, last = seen_in(before), after.last
        harmed = suffer(work(seen.city, seen.offer, plan, NUMBERS), last.harms)
        flooded = floods(harmed.dike, last.height, plan.gate, NUMBERS)
        assert after.city == weather(harmed, flooded, NUMBERS)


@given(games())
def test_each_gift_that_is_taken_is_paid_for_once_and_no_other_is(game):
    owed = [before.deals[before.tick].harm for before, plan, _ in game if plan.deal == "take"]
    paid, end = [harm for *_, after in game for harm in after.last.harms], game[-1][-1]
    assert sorted(map(astuple, owed)) == sorted(map(astuple, [*paid, *end.debts]))
    assert end.tick < TIDES or not end.debts


@given(seeds)
def test_every_game_has_the_same_surges_and_a_forecast_never_misses_by_more_than_the_worst(seed):
    tides = new_world(seed, NUMBERS).tides
    surges = [tide.height - usual_height(tick, NUMBERS) for tick, tide in enumerate(tides)]
    assert sorted(surges) == sorted(SURGES)
    assert max(abs(tide.forecast - tide.height) for tide in tides) <= NUMBERS.worst_miss


@given(seeds)
def test_harm_comes_after_its_gift_and_before_the_game_ends(seed):
    deals = {tick: deal for tick, deal in enumerate(new_world(seed, NUMBERS).deals) if deal}
    assert len(deals) == NUMBERS.offers
    assert all(0 < tick < deal.harm.tick < TIDES for tick, deal in deals.items())


@given(cities, st.data())
def test_stone_is_moved_into_the_dike_and_never_made_by_it(city, data):
    plan = data.draw(plans(city))
    after = work(city, None, plan, NUMBERS)
    assert after.stone + after.dike == city.stone + city.dike + plan.quarry * NUMBERS.quarry_yield
    assert 0 <= after.dike - city.dike <= plan.dike * NUMBERS.mason_rate


@given(cities, st.data())
def test_workers_leave_only_when_both_food_and_gold_are_gone(city, data):
    plan = data.draw(plans(city))
    after = work(city, None, plan, NUMBERS)
    assert after.workers == city.workers + plan.hire or (after.food, after.gold) == (0, 0)


@given(ells, ells)
def test_the_sea_gets_in_only_over_the_dike_and_an_open_gate_never_helps(dike, height):
    shut, opened = (floods(dike, height, gate, NUMBERS) for gate in (False, True))
    assert (shut > 0) == (height > dike)
    assert opened >= shut >= floods(dike + 1, height, False, NUMBERS)


@given(cities, st.data())
def test_losing_a_district_spares_the_rest_nothing(city, data):
    whole, lessened = weather(city, 0, NUMBERS), weather(city, 1, NUMBERS)
    plan = data.draw(plans(lessened))
    kept, lost = (astuple(work(each, None, plan, NUMBERS)) for each in (whole, lessened))
    assert all(more >= less for more, less in zip(kept, lost, strict=True))


def test_harm_takes_no_more_than_there_is():
    harms = Harm(1, "crack", 50, True), Harm(1, "exodus", 50, True)
    assert suffer(City(3, 1, 1, 1, 9, 5), harms) == City(0, 1, 1, 1, 0, 5)


def test_the_score_is_the_tides_survived_and_after_the_last_the_dry_districts_too():
    assert [score(1, 0), score(5, 3), score(TIDES, 0), score(TIDES, 2)] == [0, 5, 11, 14]
