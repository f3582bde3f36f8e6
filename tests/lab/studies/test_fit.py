import random
from cmath import rect
from math import radians
from statistics import median
from types import SimpleNamespace

import pytest

from peip.profiles.loading import load_profile
from peip_games.duel.rules import Cast, Move
from peip_games.duel.rules.geometry import TILE
from peip_lab.studies.outputs import publish_profile
from peip_lab.studies.report import SYNTHETIC
from support.duel import GAME
from support.studies import DESIGN, NAME, designed, take_part


def test_fit_recovers_the_pace_of_scripted_players_in_their_busiest_seconds():
    catalogue = designed(DESIGN.replace("ticks: 12", "ticks: 660"))

    def in_a_burst(seen):  # 180 a minute, for half of the match
        return None if seen.tick % 20 or seen.tick > 330 else Move("ns"[seen.tick // 20 % 2])

    take_part(catalogue, "P01", policy=in_a_burst)
    _, file = publish_profile(catalogue, NAME, None, synthetic=True)
    limits = load_profile(str(file)).limits
    assert limits.apm_limit == pytest.approx(180, rel=0.1)
    assert SYNTHETIC in file.read_text("utf-8")


def test_fit_recovers_the_reaction_of_twenty_scripts_from_fifteen_trials_each():
    catalogue, chance = designed(DESIGN.replace("matches: 2", "matches: 1")), random.Random(1)
    for n in range(20):
        reactions = [240 + chance.expovariate(1 / 60) for _ in range(15)]
        take_part(catalogue, f"P{n}", [*reactions, 40, 9000])
    limits = publish_profile(catalogue, NAME, None, synthetic=True)[0].limits
    assert (limits.reaction_limit, limits.reaction_tail) == pytest.approx((240, 60), rel=0.1)


@pytest.mark.parametrize("heading", ["stop", "e", "ne", "n"])
def test_the_aim_error_has_the_spread_of_the_noise_whatever_the_lead(heading):
    rules, chance = SimpleNamespace(numbers=GAME.numbers_type()), random.Random(1)
    enemy = SimpleNamespace(x=6 * TILE, y=0, heading=heading)
    seen = SimpleNamespace(me=SimpleNamespace(x=0, y=0), enemies=[enemy])
    aims = (rect(1000, radians(chance.gauss(0, 8))) for _ in range(4000))
    casts = (Cast("bolt", round(aim.real), round(aim.imag)) for aim in aims)
    errors = [GAME.instruments().aim_error(rules, seen, cast) for cast in casts]
    spread = 1.4826 * median(abs(error) for error in errors if error is not None)
    assert spread == pytest.approx(8, rel=0.1)
