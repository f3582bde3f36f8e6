"""Edit a profile, and see what type of privilege it is as you go."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from peip.errors import BadInput
from peip.game import AnyGame
from peip.profiles.keys import HANDICAPS, LIMITS
from peip.profiles.loading import load_profile
from peip.profiles.profile import PRIVILEGE_TYPES, Profile
from peip.profiles.values import Amount
from peip.profiles.writing import profile_text
from peip.textfile import write_file
from peip_app import theme
from peip_app.wording import GRANTS, MODES, privilege
from peip_app.words import tr
from peip_assets import palette

_LIMITS = {
    "reaction_limit": tr("Least reaction, ms"),
    "reaction_tail": tr("Extra delay on average, ms"),
    "apm_limit": tr("Actions a minute"),
    "aim_noise": tr("Aim noise, degrees"),
    "attention_limit": tr("Things in view at once"),
    "memory_limit": tr("Hidden things remembered"),
    "observation_rate": tr("Observations a second"),
}
_HANDICAPS = {
    "head_start": tr("Head start"),
    "extra_damage": tr("Extra damage"),
    "extra_speed": tr("Extra speed, %"),
}


class ProfileEditor(QDialog):
    def __init__(
        self, parent: QWidget, game: AnyGame, folder: Path, profile: Profile | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Profile"))
        self._folder = folder
        self._base = profile or replace(load_profile("human-like"), id="my-profile")
        self.name = QLineEdit(maxLength=80)
        self.verdict = theme.label(role="heading")
        self._problem = theme.label(role="warning")
        self.numbers = {key: self._number(LIMITS[key]) for key in _LIMITS}
        self.numbers |= {
            key: self._number(HANDICAPS[key]) for key in _HANDICAPS if key in game.grants
        }
        self.grants = {
            grant: QCheckBox(f"{privilege([kind])}: {GRANTS[grant]}")
            for grant, kind in PRIVILEGE_TYPES.items()
            if grant in game.grants and grant not in HANDICAPS
        }
        form = QFormLayout()
        form.addRow(theme.label(tr("Name"), wrap=False), self.name)
        for key, box in self.numbers.items():
            form.addRow(theme.label((_LIMITS | _HANDICAPS)[key], wrap=False), box)
        for tick in self.grants.values():
            tick.toggled.connect(self._judge)
        files = theme.row(
            theme.button(tr("Open…"), self._open), theme.button(tr("Save as…"), self._save)
        )
        done = theme.button(tr("Use this profile"), self.accept, "primary")
        columns = theme.row(form, theme.column(*self.grants.values(), None))
        columns.setSpacing(24)
        form.setSpacing(6)
        self.setLayout(theme.column(self.verdict, columns, self._problem, files, done))
        done.setDefault(True)
        self.show_profile(self._base)

    @property
    def profile(self) -> Profile:
        values = {key: _plain(box) for key, box in self.numbers.items()}
        handicap = {key: int(size) for key in _HANDICAPS if (size := values.get(key))}
        return replace(
            self._base,
            id="".join(filter(str.isprintable, self.name.text())).strip() or "my-profile",
            grants=frozenset(
                {*handicap, *(g for g, tick in self.grants.items() if tick.isChecked())}
            ),
            handicap=handicap,
            limits=replace(self._base.limits, **{key: values[key] for key in _LIMITS}),
        )

    def show_profile(self, profile: Profile) -> None:
        self._base = profile
        self.name.setText(profile.id)
        for key, box in self.numbers.items():
            box.setValue(profile.set_limits.get(key) or profile.handicap.get(key) or box.minimum())
        for grant, tick in self.grants.items():
            tick.setChecked(grant in profile.grants)
        self._judge()

    def _number(self, amount: Amount) -> QDoubleSpinBox:
        """Its lowest value stands for none."""
        box = QDoubleSpinBox(decimals=0 if amount.whole or amount.least else 1)
        box.setRange(max(amount.least - 1, 0), amount.most)
        box.setSpecialValueText(tr("not set"))
        box.valueChanged.connect(self._judge)
        return box

    def _judge(self) -> None:
        if hasattr(self, "grants"):
            profile = self.profile
            kind = tr("privileged") if profile.grants else tr("fair")
            self.verdict.setText(
                f"{privilege(profile.privilege_types)}, {kind} · {MODES[profile.mode]}"
            )
            theme.tint(self.verdict, palette.WARN if profile.grants else palette.GOOD)

    def _open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self, tr("Profile"), str(self._folder), "*.yaml *.yml"
        )
        try:
            self.show_profile(load_profile(name) if name else self.profile)
        except BadInput as error:
            self._problem.setText(str(error))

    def _save(self) -> None:
        offered = str(self._folder / f"{Path(self.profile.id).name}.yaml")
        name, _ = QFileDialog.getSaveFileName(self, tr("Profile"), offered, "*.yaml *.yml")
        try:
            if name:
                write_file(Path(name), profile_text(self.profile).encode())
        except BadInput as error:
            self._problem.setText(str(error))


def _plain(box: QDoubleSpinBox) -> int | float | None:
    value = box.value()
    return None if value == box.minimum() else value if value % 1 else int(value)
