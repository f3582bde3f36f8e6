import pytest
from msgspec.structs import replace

from peip_games.duel.rules.terrain import Well


@pytest.mark.parametrize("central", [True, False])
def test_a_well_shows_through_the_brush_round_it(stage, central):
    def spot(*wells):
        stage.rules = replace(stage.rules, terrain=replace(stage.rules.terrain, wells=wells))
        (view := stage.view()).see(stage.seen())
        return stage.draw(view, 600).get_at((612, 408))

    red, green, _, _ = spot(Well(612, 408, central))
    assert red >= green  # its pit, and no leaf
    red, green, _, _ = spot()
    assert red < green
