"""A tab's guests: it invites them, runs their matches, and asks what to do when one has gone."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from peip.errors import BadInput
from peip_app import theme
from peip_app.online.extra import check_extra
from peip_app.translation import tr
from peip_app.window.tab import Tab
from peip_lab.live.plan import Plan
from peip_lab.live.session import DISCONNECTED, Session

if TYPE_CHECKING:
    from peip_app.online.invitation import Invitation
    from peip_app.window.invitation_dialog import InvitationDialog

_CHECK_MS = 100
RELOAD_SECONDS = 3  # for which a guest may be gone before their link is shown again


class Inviter(QObject):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.invitation: Invitation | None = None
        self.dialog: InvitationDialog | None = None
        self._tab = tab
        self._seats: list[int] = []
        self._roles: dict[int, str] = {}
        self._begin: Callable[[], object] | None = None
        self._all_here_at = 0.0
        self._checks = theme.timer(self, _CHECK_MS, self._check)

    def gather(
        self, plan: Plan, begin: Callable[[], object], failed: Callable[[BadInput], object]
    ) -> None:
        """`begin` is called once the plan's guests are here, which is at once if it has none."""
        if plan.guests != self._seats:
            self.stop()
        self._seats, self._begin, self._failed = plan.guests, begin, failed
        self._roles = _roles(plan)
        if not plan.guests or (self.invitation and not self.invitation.missing):
            self._begin_match()
            return
        try:
            check_extra()
        except BadInput as error:
            failed(error)
        else:
            self._ask(in_match=False)

    def advance(self, session: Session) -> None:
        if self.invitation:
            self.invitation.advance(session)
        else:
            session.advance()

    def stop(self) -> None:
        self._checks.stop()
        self._close_dialog()
        if self.invitation:
            self.invitation.close()
        self.invitation, self._begin, self._seats = None, None, []

    def _ask(self, in_match: bool) -> None:
        from peip_app.window.invitation_dialog import InvitationDialog

        self.dialog = dialog = InvitationDialog(self._tab, in_match, self._roles)
        dialog.address_chosen.connect(self._invite)
        self._show_links()
        theme.open_dialog(dialog, lambda accepted: None if accepted else self._give_up())

    def _invite(self, address: str) -> None:
        from peip_app.online.invitation import Invitation

        assert self.dialog
        try:
            self.invitation = Invitation(self._seats, address, self._tab.settings.language or "en")
        except BadInput as error:
            theme.show_text(self.dialog.problem, str(error))
            return
        self._show_links()
        self._checks.start()

    def _show_links(self) -> None:
        if self.dialog and self.invitation:
            self.dialog.show_links(self.invitation.links)
            self.dialog.show_missing(self.invitation.missing)

    def _check(self) -> None:
        assert self.invitation
        self.invitation.listen()
        now, session = time.perf_counter(), self.invitation.match_on
        if not self.invitation.missing:
            self._all_here_at = now
            self._close_dialog()
            self._begin_match()
        elif self.dialog:
            self.dialog.show_missing(self.invitation.missing)
        elif session and not session.match.over and now - self._all_here_at > RELOAD_SECONDS:
            self._ask(in_match=True)

    def _begin_match(self) -> None:
        begin, self._begin = self._begin, None
        try:
            if begin:
                begin()
        except BadInput as error:
            self._failed(error)

    def _close_dialog(self) -> None:
        dialog, self.dialog = self.dialog, None
        if dialog:
            dialog.accept()

    def _give_up(self) -> None:
        self.dialog = None
        session = self.invitation.match_on if self.invitation else None
        if self.invitation and session and session.begun:
            for seat in self.invitation.missing:
                session.match.forfeit(seat, DISCONNECTED)
        else:
            self._tab.enter()


def _roles(plan: Plan) -> dict[int, str]:
    """What each guest is to a host who plays in a team."""
    if not plan.guests or plan.seat in plan.guests or not plan.partners:
        return {}
    return {
        seat: tr("Your partner") if seat in plan.partners else tr("Opponent")
        for seat in plan.guests
    }
