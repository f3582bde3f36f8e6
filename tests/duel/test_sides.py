import pytest

from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import mirrored
from peip_games.duel.rules.world import new_world


@pytest.mark.parametrize("seat", [0, 1])
def test_the_opponent_starts_at_the_far_gate_with_its_hearth_on_a_far_site(seat):
    world = new_world("sides", Numbers())
    terrain, opponent = world.terrain, world.opponent(seat)
    assert opponent is not world.duelists[seat]
    assert terrain.opponent_gate(seat) == terrain.gates[opponent.seat]
    assert terrain.opponent_sites(seat) == tuple(map(mirrored, terrain.sites[seat]))
    assert opponent.hearth in terrain.opponent_sites(seat)


@pytest.mark.parametrize("seat", [0, 1])
def test_forward_leads_toward_the_opponents_gate(seat):
    terrain = new_world("sides", Numbers()).terrain
    assert (terrain.opponent_gate(seat).x - terrain.gates[seat].x) * terrain.forward(seat) > 0
