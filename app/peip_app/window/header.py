"""The strip above the world: who is playing and on what terms, and the window's few buttons."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QSlider, QWidget

from peip.profiles.loading import built_in_profiles
from peip.referee.observation_firewall import is_native
from peip.registry import built_in_agents
from peip_app import theme
from peip_app.window.plan import Plan
from peip_app.wording import MODES, describe_limits, describe_privileges, privilege, short_name
from peip_assets import palette


class Header(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._mine = theme.label(wrap=False)
        self._theirs = theme.label(wrap=False)
        # It gives way first, so that a long name never widens the window.
        self._theirs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._mine.setFont(theme.font(13, bold=True))
        self._theirs.setFont(theme.font(13, bold=True))
        theme.tint(self._mine, palette.AMBER)
        theme.tint(self._theirs, palette.CYAN)
        self.pause = theme.button("Pause", role="flat")
        self.controls = theme.button("Controls", role="flat")
        self.panels = QMenu(self)
        panels = theme.button("Panels", role="flat")
        panels.setMenu(self.panels)
        self.mute = theme.button("Mute", role="flat")
        self.mute.setCheckable(True)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setFixedWidth(80)
        self.volume.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.volume.setAccessibleName("Volume")
        self._no_sound = theme.label("No sound", "warning", wrap=False)

        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 12, 4)
        row.addWidget(self._mine)
        row.addWidget(self._theirs, stretch=1)
        for widget in (self.pause, self.controls, panels, self.mute, self.volume, self._no_sound):
            row.addWidget(widget)
        self._no_sound.hide()
        self.introduce(None)

    def introduce(self, plan: Plan | None) -> None:
        self.pause.setVisible(plan is not None)
        if plan is None:
            self._mine.setText("PEIP Arena")
            self._theirs.clear()
            self._theirs.setToolTip("")
            return
        profile = plan.opponent_profile
        terms = [privilege(profile.privilege_types), MODES[profile.mode]]
        if profile.grants:
            terms[0] += ", privileged"
        if profile.id not in built_in_profiles():
            terms.append(profile.id)
        if plan.opponent not in built_in_agents(plan.game.name):
            terms.append(
                "confined" if plan.seats[-1].player.isolation == "confined" else "unconfined"
            )
        if is_native(plan.game, profile):
            terms.append("native rate")
        self._mine.setText(f"You ({privilege([])})")
        self._theirs.setText(f" vs  {short_name(plan.opponent)} ({', '.join(terms)})")
        about = f"{plan.opponent}, {profile.id}. {describe_privileges(profile)}"
        self._theirs.setToolTip(theme.tooltip(f"{about} {describe_limits(profile)}"))

    def report_no_sound(self, why: str) -> None:
        self.mute.hide()
        self.volume.hide()
        self._no_sound.setToolTip(theme.tooltip(why))
        self._no_sound.show()
