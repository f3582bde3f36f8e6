"""One live match as the audience has it: its views, its seats' figures and its firewall."""

from collections.abc import Mapping

from msgspec.structs import replace

from peip.agent import Thought, Value
from peip.outside.names import is_outside
from peip.privileges import PrivilegeType
from peip.profiles.grants import offered_grants
from peip.profiles.profile import Profile
from peip.referee.player import Seat
from peip.view import Overlay
from peip.view_loading import load_narrator, load_view
from peip_app.audience.emphasis import emphasised
from peip_app.audience.seat_colours import in_first_seats_colours
from peip_app.descriptions import numbered, short_name
from peip_app.panels.firewall_story import FirewallStory, Listing, ListingItem
from peip_app.panels.lanes import Lane, lanes_for
from peip_app.panels.limits_model import Pacing
from peip_app.panels.seat_figures import SeatFigures, figures_of
from peip_app.translation import tr
from peip_assets import palette
from peip_lab.live.audience_feed import AudienceFeed
from peip_lab.live.plan import GUEST
from peip_lab.live.session import Session

_MOST_VIEWS = 4
_BLIND_WITHHELD = Listing(
    tr("Hidden from you too"),
    lines=(ListingItem(tr("what Mystery is told, and what it believes")),),
)


class ShownMatch:
    """In a blind round it has only the truth and the scores, which are alike either way."""

    def __init__(self, session: Session, calm: bool, with_seat_views: bool = True) -> None:
        self.session, self.match = session, session.match
        self.game = game = session.match.game
        self.blind = session.plan.purpose.blind
        self.view_type = load_view(game)
        self._hidden_words = load_narrator(game).hidden
        self.lanes = [self._lane(lane) for lane in lanes_for(self.match)]
        self._believers: set[int] = set()  # for good, or the story would jump between seats
        self._firewall = FirewallStory(self.match, self.lanes)
        self._pacings = [
            Pacing(self.match, self.lanes, person.alerts if person else ())
            for person in map(session.people.get, range(game.seats))
        ]
        # An outside game has no truth apart from its seats' screens.
        adds_nothing = self.blind or (is_outside(game.name) and game.seats == 1)
        viewed = with_seat_views and not adds_nothing and game.seats <= _MOST_VIEWS
        views = {
            seat: emphasised(in_first_seats_colours(self.view_type, game, seat))
            for seat in range(game.seats if viewed else 0)
        }
        truth = in_first_seats_colours(self.view_type, game, session.plan.mystery_seat or 0)
        self.feed = AudienceFeed(session, emphasised(truth), views, calm)

    @property
    def featured(self) -> Lane:
        """The seat that the story is about: an agent if there is one, and one with a belief."""
        if self.blind:
            return next(lane for lane in self.lanes if not lane.person)
        for lane in self.lanes:
            if (thought := self.thought(lane)) and thought.belief:
                self._believers.add(lane.seat)
        return max(
            self.lanes,
            key=lambda lane: (
                not lane.person,
                bool(self.profile(lane).grants),
                lane.seat in self._believers,
            ),
        )

    def profile(self, lane: Lane) -> Profile:
        """As it stands, which a slider may have changed."""
        first = self.session.plan.seats[lane.seat]
        moved = [terms for _, terms in self.match.terms if terms.seat == lane.seat]
        return moved[-1].applied_to(first, self.game).profile if moved else first.profile

    def to_mark(self) -> Seat | None:
        """On the human scale."""
        return None if self.blind else self.match.seats[self.featured.seat]

    def thought(self, lane: Lane) -> Thought | None:
        return None if self.blind else self.match.thought_logs[lane.seat].latest

    def overlay(self, lane: Lane) -> Overlay:
        """Without its intent, which the caption gives in letters that a hall can read."""
        thought, match = self.thought(lane), self.match
        latest = None if self.game.tick_rate else next(reversed(match.actions), None)
        due = latest and latest.effect and latest.observed == match.tick and not self.blind
        return Overlay(
            thought and replace(thought, intent=""), latest.action if latest and due else None
        )

    def privileges(self, lane: Lane) -> list[str]:
        """Each completes "it …"."""
        profile = self.profile(lane)
        return [
            tr(grant.does).replace("{}", str(profile.handicap.get(name)))
            for name, grant in offered_grants(self.game).items()
            if name in profile.grants and not self.blind
        ]

    def hidden(self, lane: Lane) -> Mapping[str, Value]:
        """The true value of each thing that the seat is not being told just now."""
        informing = offered_grants(self.game, PrivilegeType.INFORMATION, PrivilegeType.FUTURE)
        if self.blind or self.match.over or informing.keys() & self.profile(lane).grants:
            return {}
        return self.game.instruments().truth(self.match.world, lane.seat)

    def hidden_in_words(self, name: str) -> str:
        return self._hidden_words.get(name) or name.replace("_", " ")

    def figures(self, lane: Lane) -> SeatFigures:
        note, warns = self._note(lane)
        figures = figures_of(self._pacings[lane.seat], lane, self.match.scores()[lane.seat])
        return replace(figures, note=note, warns=warns)

    def withheld(self) -> Listing:
        if self.blind:
            return _BLIND_WITHHELD
        listing = self._firewall.withheld(lane := self.featured)
        hidden, named = self.hidden(lane), self._hidden_words
        now = [ListingItem(words, lane.colour) for name, words in named.items() if name in hidden]
        return replace(listing, lines=(*now, *listing.lines))

    def refusals(self) -> Listing:
        listing = self._firewall.refusals()
        sealed = ListingItem(tr("Sealed in a blind round"), palette.MUTED)
        return replace(listing, lines=(sealed,)) if self.blind else listing

    def _lane(self, lane: Lane) -> Lane:
        seats = self.session.plan.seats
        names = numbered([_name(seat) for seat in seats])
        name = tr("Mystery") if lane.seat == self.session.plan.mystery_seat else names[lane.seat]
        colour = palette.CYAN if lane.foe else lane.colour  # as the pictures have it
        return replace(lane, name=name, colour=colour, sealed=self.blind and not lane.person)

    def _note(self, lane: Lane) -> tuple[str, bool]:
        if lane.seat in self.match.forfeits:
            return tr("Forfeited"), True
        if lane.person:
            return tr("A person"), False
        if self.blind:
            return tr("An agent"), False
        if privileges := self.privileges(lane):
            return tr("Privileged: {what}", what=privileges[0]), True
        if self.game.tick_rate is None:
            return tr("An agent"), False
        if self.profile(lane).mode == "human-like":
            return tr("An agent, at human speed"), False
        return tr("An agent, with no speed limit"), False


def _name(seat: Seat) -> str:
    if seat.player.kind == "agent":
        return short_name(seat.player.name)
    return tr("Guest") if seat.player == GUEST else tr("Volunteer")
