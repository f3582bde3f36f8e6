"""What the host's screen may show of a match while its guests can see that. It holds no Qt."""

from msgspec.structs import replace

from peip_app.panels.lanes import Lane, lanes_for
from peip_app.translation import tr
from peip_lab.live.person import Person
from peip_lab.live.session import Session


def only_guest(session: Session) -> Person | None:
    """Of several, each one's view holds what another must not see."""
    guests = session.plan.guests
    return session.people[guests[0]] if len(guests) == 1 else None


def fair_lanes(session: Session) -> list[Lane]:
    """The only guest's is open, and the rest are sealed. With several guests there are none."""
    if not only_guest(session):
        return []
    match, (seat,) = session.match, session.plan.guests
    marked = zip(lanes_for(match, seat, sealed=True), lanes_for(match), strict=True)
    # They keep the colours of the guest's own view; but the guest is not "You" to the host.
    return [
        replace(lane, name=lane.mark + named.name.removeprefix(named.mark))
        for lane, named in marked
    ]


def explanation(session: Session, truth_shown: bool) -> str:
    if truth_shown:
        return tr("This is the truth, so no guest should see it. The match is now an exhibition.")
    if only_guest(session):
        why = tr("The guest may be able to see this screen, so it shows only what they see.")
    else:
        why = tr("The guests may be able to see this screen, so it shows no one's view.")
    return why + " " + tr("The audience window (F8) shows the truth on a second screen.")
