"""How a study is served. None of it is frozen with the study, or goes into a bundle."""

import re
import secrets
from pathlib import Path
from string import Template
from typing import Literal, get_args
from urllib.parse import quote, urlsplit

from msgspec import Struct
from msgspec.structs import asdict, replace

from peip.errors import BadInput, quoted
from peip.profiles.values import Amount, read_flag
from peip.textfile import make_folder, write_file
from peip.web_address import split_web_address
from peip.yaml_values import check_version
from peip.yamlfile import Node, read_yaml
from peip_lab.studies.catalogue import Catalogue

Ending = Literal[
    "finished", "scripted", "declined", "screened_out", "turned_away", "full", "stopped"
]
_ENDINGS: tuple[Ending, ...] = get_args(Ending)
_LANGUAGES = {name.lower(): name for name in ("en", "zh_CN", "zh_TW")}
_MINUTES = Amount(1, 100_000, {"min": 1, "minutes": 1, "h": 60, "hours": 60}, blank="leave it out")
_AMOUNTS = {
    "capacity": Amount(1, 500, whole=True, blank="leave it out"),
    "longest_wait": _MINUTES,
    "abandoned_after": _MINUTES,
}


class Settings(Struct, frozen=True, kw_only=True):
    """`settings.yaml` explains each."""

    closed: bool = False
    links_only: bool = False
    capacity: int = 30
    longest_wait: float = 10  # minutes, as is the next
    abandoned_after: float = 30
    address: str | None = None
    language: str = "en"
    redirect: str | None = None
    codes: dict[Ending, str] = {}

    def redirect_for(self, ending: Ending) -> str | None:
        """One with no place for a code would mark anyone as finished, so only they are sent."""
        if not self.redirect or "{code}" not in self.redirect:
            return self.redirect if ending == "finished" else None
        code = self.codes.get(ending)
        return self.redirect.replace("{code}", quote(code, safe="")) if code else None


class PilotSettings(Settings, frozen=True):
    """With no code that a platform would pay for, since a real participant may stray in."""

    @classmethod
    def of(cls, real: Settings) -> "PilotSettings":
        codes = {ending: f"PILOT-{ending}" for ending in real.codes}
        redirect = real.redirect
        if redirect and "{code}" not in redirect:  # then the real code is somewhere in it
            redirect = "{0.scheme}://{0.netloc}/…".format(urlsplit(redirect))
        return replace(cls(**asdict(real)), codes=codes, redirect=redirect)


def settings_file(catalogue: Catalogue, name: str) -> Path:
    """It is written, with codes of its own, when it is first asked for."""
    path = catalogue.folder / "online" / f"{catalogue.listed(name).name}.yaml"
    if not path.exists():
        template = Template(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
        codes = {str(ending): f"C{secrets.token_hex(4)[:7].upper()}" for ending in _ENDINGS}
        make_folder(path.parent)
        write_file(path, template.substitute(codes).encode())
    return path


def read_settings(path: Path) -> Settings:
    document = read_yaml(path, "server's settings").given("the file", ["server"])
    if "server" not in document:
        raise Node(path, 1, "").error('a server\'s settings begin with "server:"')
    keys = document["server"].given("server", ["version", *Settings.__struct_fields__])
    check_version(keys.get("version"), 1)
    return replace(Settings(), **{k: _value(k, n) for k, n in keys.items() if k != "version"})


def speak(language: str) -> None:
    """Before anything with text in it is imported."""
    if language != "en":
        from peip_app.language import translate_into

        if problem := translate_into(language):
            raise BadInput(problem)


def _value(key: str, node: Node) -> object:
    if key in _AMOUNTS:
        return _AMOUNTS[key].read(key, node)
    if key in ("closed", "links_only"):
        return read_flag(key, node)
    if key == "codes":
        return {name: _code(name, each) for name, each in node.given(key, _ENDINGS).items()}
    if key != "language":
        return _web_address(key, node)
    if (language := _LANGUAGES.get(node.text(key).lower().replace("-", "_"))) is None:
        raise node.error(f"language is {quoted(node.text(key))}; write en, zh_CN or zh_TW")
    return language


def _code(name: str, node: Node) -> str:
    if not re.fullmatch(r"\S{1,64}", code := node.text(name)):
        raise node.error(f"the code for {name} is up to 64 characters, with no space")
    return code


def _web_address(key: str, node: Node) -> str:
    if (parts := split_web_address(text := node.text(key))) is None:
        raise node.error(f"{key} is {quoted(text)}; give a whole address, from https://")
    if key == "address" and (parts.path.strip("/") or parts.query or parts.fragment):
        raise node.error("address is a host alone, such as https://study.example.org")
    return text.rstrip("/") if key == "address" else text
