"""Edit a profile, and see what type of privilege it is as you go."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QFileDialog, QLineEdit, QWidget

from peip.errors import BadInput
from peip.game import AnyGame
from peip.privileges import Grant, PrivilegeType
from peip.profiles.grants import offered_grants, privilege_types
from peip.profiles.keys import LIMITS, handicap_size
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.profiles.values import Amount
from peip.profiles.writing import profile_text
from peip.textfile import write_file
from peip_app import theme
from peip_app.descriptions import MODES, privilege
from peip_app.translation import tr
from peip_assets import palette

_FILES = "*.yaml *.yml"
_LIMITS = {
    "reaction_limit": tr("Least reaction, ms"),
    "reaction_tail": tr("Extra delay on average, ms"),
    "apm_limit": tr("Actions a minute"),
    "aim_noise": tr("Aim noise, degrees"),
    "attention_limit": tr("Things in view at once"),
    "memory_limit": tr("Hidden things remembered"),
    "observation_rate": tr("Observations a second"),
}


class ProfileEditor(QDialog):
    def __init__(
        self, parent: QWidget, game: AnyGame, folder: Path, profile: Profile | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Profile"))
        self._game = game
        self._folder = folder
        self._base = profile or replace(load_profile("human-like"), id="my-profile")
        self.name = QLineEdit(maxLength=80)
        self.verdict = theme.label(role="heading")
        self.problem = theme.label(role="warning")
        self.saved = theme.label(role="muted")
        self.numbers = {key: _number_box(LIMITS[key]) for key in _LIMITS}
        self._handicaps = offered_grants(game, PrivilegeType.HANDICAP)
        self.numbers |= {key: _number_box(handicap_size(g)) for key, g in self._handicaps.items()}
        self.grants = {
            name: theme.checkbox(f"{privilege([grant.type])}: {tr(grant.does)}")
            for name, grant in offered_grants(game).items()
            if name not in self._handicaps
        }
        captions = _LIMITS | {key: tr(handicap_caption(g)) for key, g in self._handicaps.items()}
        fields = [(captions[key], box) for key, box in self.numbers.items()]
        form = theme.form([(tr("Name"), self.name), *fields])
        for box in self.numbers.values():
            box.valueChanged.connect(self._judge)
        for tick in self.grants.values():
            tick.toggled.connect(self._judge)
        files = theme.row(
            theme.button(tr("Open…"), self._open),
            theme.button(tr("Save as…"), self._save),
            theme.button(tr("Cancel"), self.reject),
        )
        done = theme.button(tr("Use this profile"), self.accept, "primary")
        columns = theme.row(form, theme.column(*self.grants.values(), None), spacing=24)
        form.setSpacing(6)
        self.setLayout(theme.column(self.verdict, columns, self.problem, self.saved, files, done))
        done.setDefault(True)
        self.show_profile(self._base)

    @property
    def profile(self) -> Profile:
        values = {key: self._value(key) for key in self.numbers}
        handicap = {key: int(size) for key in self._handicaps if (size := values.get(key))}
        ticked = [grant for grant, tick in self.grants.items() if tick.isChecked()]
        return replace(
            self._base,
            id="".join(filter(str.isprintable, self.name.text())).strip() or "my-profile",
            grants=frozenset([*handicap, *ticked]),
            handicap=handicap,
            limits=replace(self._base.limits, **{key: values[key] for key in _LIMITS}),
        )

    def show_profile(self, profile: Profile) -> None:
        self._base = profile
        self.name.setText(profile.id)
        for key, box in self.numbers.items():
            box.setValue(self._given(key) or box.minimum())
        for grant, tick in self.grants.items():
            tick.setChecked(grant in profile.grants)
        self._judge()

    def _given(self, key: str) -> float | None:
        return self._base.set_limits.get(key) or self._base.handicap.get(key)

    def _value(self, key: str) -> float | None:
        box, given = self.numbers[key], self._given(key)
        value = box.value()
        # A box rounds what it shows. A number that was left alone must not change the hash.
        if given and box.textFromValue(given) == box.textFromValue(value):
            return given
        return None if value == box.minimum() else value if value % 1 else int(value)

    def _judge(self) -> None:
        self.saved.clear()
        profile = self.profile
        kind = tr("privileged") if profile.grants else tr("fair")
        terms = privilege(privilege_types(profile, self._game)), kind, MODES[profile.mode]
        self.verdict.setText(" · ".join(terms))
        theme.tint(self.verdict, palette.WARN if profile.grants else palette.GOOD)

    def _open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Profile"), str(self._folder), _FILES)
        if name:
            self.saved.clear()
            with theme.showing_problems(self.problem):
                self.show_profile(load_profile(name))

    def _save(self) -> None:
        offered = str(self._folder / f"{Path(self.profile.id).name}.yaml")
        name, _ = QFileDialog.getSaveFileName(self, tr("Profile"), offered, _FILES)
        if name:
            path = Path(name if name.endswith((".yaml", ".yml")) else f"{name}.yaml")
            self.saved.clear()
            with theme.showing_problems(self.problem):
                if path != Path(name) and path.exists():  # the dialog did not ask about this one
                    raise BadInput(tr("{file} exists. Choose it to replace it.", file=path))
                write_file(path, profile_text(self.profile, self._game).encode())
                self.saved.setText(tr("Saved as {file}", file=path))


def handicap_caption(grant: Grant) -> str:
    name = grant.name.replace("_", " ").capitalize()
    return f"{name}, {grant.unit}" if grant.unit else name


def _number_box(amount: Amount) -> QDoubleSpinBox:
    """Its lowest value stands for none."""
    box = QDoubleSpinBox(decimals=0 if amount.whole or amount.least else 1)
    box.setRange(max(amount.least - 1, 0), amount.most)
    box.setSpecialValueText(tr("not set"))
    return box
