"""The Watch tab's pictures."""

from peip_app.watch.guest_sight import only_guest
from peip_app.watch.spectator_screen import SpectatorScreen, caption_of
from peip_app.window.picture_row import CaptionedView
from peip_lab.live.session import Session


class WatchScreen(SpectatorScreen):
    """A guest may be standing beside it, so it has nothing that they lack unless the host asks."""

    shows_truth_to_guests = False

    def _shown(self, session: Session) -> CaptionedView:
        if self.shows_truth_to_guests or not session.plan.guests:
            return super()._shown(session)
        assert session.onlooker
        session.onlooker.cues.clear()  # it hears everything, and a guest has sound of their own
        guest = only_guest(session)
        view = guest.view if guest else None
        return CaptionedView(view, session.match.tick, caption=caption_of(session))
