"""The start screen's choice of a partner, in a game of teams."""

from PySide6.QtWidgets import QComboBox, QWidget

from peip.game import AnyGame
from peip.profiles.grants import offered_grants
from peip.profiles.loading import built_in_profiles, load_profile
from peip.registry import agent_names
from peip_app import theme
from peip_app.translation import tr
from peip_app.window.agent_dialog import MODEL_HELP
from peip_app.window.settings import Settings
from peip_lab.live.plan import GUEST
from peip_lab.storage.comparable import REFERENCE_PROFILE, usual_opponent

_NARROW = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon


class PartnerChoice(QWidget):
    """Any agent and any profile can be typed in place of those that are listed."""

    def __init__(self, game: AnyGame, settings: Settings) -> None:
        super().__init__()
        self._game, self._settings = game.name, settings
        agents = [usual_opponent(game), GUEST.name, *reversed(game.ladder), *settings.agents]
        offered = offered_grants(game).keys()
        profiles = [name for name in built_in_profiles() if load_profile(name).grants <= offered]
        profiles.sort(key=lambda name: bool(load_profile(name).grants))
        agent, profile = settings.partners.get(game.name, (agents[0], REFERENCE_PROFILE))
        self.agent = _box(tr("Partner"), [*agents, *agent_names(game.name)], agent)
        self.agent.setToolTip(theme.tooltip(MODEL_HELP))
        self.profile = _box(tr("Profile"), profiles, profile)
        self.agent.currentTextChanged.connect(lambda: self.profile.setDisabled(self.invited))
        self.profile.setDisabled(self.invited)
        heading = theme.label(tr("YOUR PARTNER, AND ITS PROFILE"), "small")
        boxes = theme.row(self.agent, self.profile, spacing=4)
        self.setLayout(theme.column(heading, boxes, margins=theme.NO_MARGINS))

    @property
    def invited(self) -> bool:
        return self._texts()[0] == GUEST.name

    def chosen(self) -> tuple[str, str | None]:
        """The partner, and its profile if it is an agent."""
        agent, profile = self._texts()
        return agent, None if self.invited else profile

    def remember(self) -> None:
        self._settings.partners[self._game] = self._texts()

    def _texts(self) -> tuple[str, str]:
        return self.agent.currentText().strip(), self.profile.currentText().strip()


def _box(name: str, items: list[str], current: str) -> QComboBox:
    box = QComboBox(editable=True, sizeAdjustPolicy=_NARROW)
    box.setAccessibleName(name)
    box.addItems(list(dict.fromkeys(items)))
    box.setCurrentText(current)
    return box
