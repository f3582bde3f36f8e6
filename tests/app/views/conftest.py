from functools import cache

import pygame
import pytest
from msgspec.structs import asdict, replace

from peip import Briefing
from peip.agent import Limits
from peip.view_loading import default_settings
from peip_app.views import painter
from peip_app.views.duel.view import DuelView
from peip_app.views.duel_teams.view import TeamView
from peip_games.duel.rules import Numbers, Observation, Rules
from peip_games.duel.rules.geometry import COLUMNS, ROWS, Point
from peip_games.duel.rules.observation import Cooldowns, Hearth, Me
from peip_games.duel.rules.terrain import BRUSH, FLOOR, WALL, Terrain, Well
from peip_games.duel_teams.rules import TeamNumbers, TeamObservation, TeamRules


def _tile(column, row):
    if column in (0, COLUMNS - 1) or row in (0, ROWS - 1) or (column == 17 and 9 <= row <= 15):
        return WALL
    return BRUSH if 24 <= column <= 26 and 16 <= row <= 17 else FLOOR


class Stage:
    """An open yard, with one wall to my west and one thicket to my south-east."""

    game, view_type = "duel", DuelView
    rules = Rules(
        Numbers(),
        Terrain(
            tiles=tuple("".join(_tile(x, y) for x in range(COLUMNS)) for y in range(ROWS)),
            gates=(Point(60, 276), Point(899, 299)),
            sites=((Point(84, 84),), (Point(875, 491),)),
            wells=(Well(300, 132, True), Well(659, 443, False)),
        ),
    )

    def view(self, *, coach=False, seat=0, agent_seed=0, **captions):
        briefing = Briefing(
            game=self.game, seat=seat, rules=self.rules, limits=Limits(), agent_seed=agent_seed
        )
        settings = default_settings(self.view_type, coach=coach)
        settings.captions |= captions
        return self.view_type(briefing, settings)

    def seen(self, me=None, **fields):
        """A quiet moment in mid-match, with these changes."""
        idle = Me(492, 300, "stop", 3, 0, Cooldowns(0, 0, 0, 0), None, 0, 0, 0, 0, 0)
        hearth = Hearth(84, 84, False)
        quiet = Observation(idle, 0, 0, hearth, None, (), (), (), (), (), (), (), tick=600)
        return replace(quiet, me=replace(idle, **me or {}), **fields)

    def draw(self, view, tick, scale=1):
        surface = pygame.Surface([round(length * scale) for length in view.size], 0, 32)
        painter.draw(surface, view, tick)
        return surface

    def pixels(self, view, tick, scale=1):
        return pygame.image.tobytes(self.draw(view, tick, scale), "RGB")

    def picture(self, *observations, **options):
        """What a fresh view shows at the last of these."""
        view = self.view(**options)
        for seen in observations:
            view.see(seen)
        return self.pixels(view, observations[-1].tick)


class TeamStage(Stage):
    game, view_type = "duel-teams", TeamView
    rules = TeamRules(
        TeamNumbers(signal_cooldown=180, hoard_radius=36),
        replace(
            Stage.rules.terrain,
            gates=(Point(60, 276), Point(60, 324), Point(899, 299), Point(899, 251)),
            sites=tuple(sites for sites in Stage.rules.terrain.sites for _ in range(2)),
        ),
    )

    def seen(self, me=None, **fields):
        lists = "partner_bolts", "partner_wards", "partner_events", "hoards", "signals"
        alone = dict.fromkeys(lists, ()) | {"partner": None, "signal_cooldown": 0}
        return TeamObservation(**asdict(super().seen(me)) | alone | fields)


@pytest.fixture
def stage():
    return Stage()


@pytest.fixture
def team_stage():
    return TeamStage()


@pytest.fixture
def plain_ground(monkeypatch):
    """A flat grey for the ruin, which is quick to paint and shows the light alone."""

    @cache
    def paint(tile_set, rows, landmarks, size):
        surface = pygame.Surface(size, 0, 32)
        surface.fill((160, 160, 160))
        return surface

    monkeypatch.setattr("peip_assets.sprites.ground", paint)
