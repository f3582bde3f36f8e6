"""The Watch tab's pictures."""

from collections.abc import Sequence

from peip_app.watch.fair_sight import FairSight
from peip_app.watch.spectator_screen import SpectatorScreen
from peip_app.window.picture_row import CaptionedView
from peip_lab.live.opening import Opening
from peip_lab.live.plan import Plan


class WatchScreen(SpectatorScreen):
    """A blind round shows what a fair agent would see, since that is what one has to judge by."""

    _sight: FairSight | None = None

    def begin(self, plans: Sequence[Plan | Opening]) -> None:
        super().begin(plans)
        first, calm = self.sessions[0], self._settings.reduced_motion
        self._sight = FairSight(first.match, calm) if first.plan.purpose.blind else None

    def show_views(self, views: Sequence[CaptionedView]) -> None:
        if self._sight:
            views = [shown._replace(view=self._sight.view) for shown in views]
        super().show_views(views)
