"""The Firewall panel: what is withheld now and what was refused, with the full log a click away."""

from PySide6.QtWidgets import QWidget

from peip_app import theme
from peip_app.panels.details import Details
from peip_app.panels.firewall_log import LogView
from peip_app.panels.firewall_model import FirewallLog
from peip_app.panels.firewall_story import FirewallStory, Listing, ListingItem
from peip_app.panels.listing import ListingDrawing
from peip_app.translation import tr

_BEFORE_A_MATCH = Listing(
    tr("Everything passes through here"),
    lines=(
        ListingItem(tr("A player is told only what it could see or hear.")),
        ListingItem(tr("It may do only what a person could.")),
    ),
)


class FirewallPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._story: FirewallStory | None = None
        self.withheld, self.refusals, self.log = ListingDrawing(), ListingDrawing(), LogView()
        story = theme.column(self.withheld, self.refusals, spacing=2)
        story.setStretch(0, 3)
        story.setStretch(1, 2)
        self.details = Details(self, theme.holding(story), self.log, tr("Full log"))
        self.details.toggled.connect(self.refresh)
        self.follow(None, None)

    def follow(self, story: FirewallStory | None, log: FirewallLog | None) -> None:
        self._story = story
        self.log.follow(log)
        self.withheld.display(_BEFORE_A_MATCH)
        self.refusals.display(Listing())
        self.refresh()

    def refresh(self) -> None:
        if self.details.isChecked():
            self.log.refresh()
        elif self._story:
            self.withheld.display(self._story.withheld())
            self.refusals.display(self._story.refusals())
