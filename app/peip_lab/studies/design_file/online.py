"""The limits on a participant's browser, and whether those who use one are pooled with the rest."""

from msgspec.structs import replace

from peip.profiles.values import Amount
from peip.yamlfile import Node
from peip_lab.studies.design import Online
from peip_lab.studies.design_file.values import SECONDS, flag

_MILLISECONDS = {"ms": 1, "msec": 1, "milliseconds": 1, "s": 1000, "sec": 1000, "seconds": 1000}
_LIMITS = {
    "round_trip": Amount(1, 10_000, _MILLISECONDS),
    "frame_rate": Amount(1, 240, {"fps": 1, "Hz": 1}),
    "hidden_seconds": Amount(0, 86_400, SECONDS),
    "paused_seconds": Amount(0, 86_400, SECONDS),
    "interruptions": Amount(0, 1000, whole=True),
}


def read_online(node: Node | None) -> Online | None:
    """Unlike elsewhere, a blank is not the same as a key left out: it lifts a standard limit."""
    if node is None:
        return None
    pool = flag(node.given("online", Online.__struct_fields__), "pool")
    limits = {
        key: None if given.blank else _limit(key, given)
        for key, given in node.entries("online").items()
        if key in _LIMITS
    }
    return replace(Online(pool=pool), **limits)


def _limit(key: str, node: Node) -> float:
    """Of the type that decoding gives it, or freezing would change the study's hash."""
    amount = _LIMITS[key].read(key, node) or 0
    return int(amount) if _LIMITS[key].whole else float(amount)
