"""What is made of a seat's observations beyond the protocol, for the audit to compare as well."""

import zlib
from collections.abc import Callable
from functools import partial

from peip.audit.pair import Tap
from peip.game import AnyGame, Observation
from peip.models.audit_tap import request_tap
from peip.referee.match import Match
from peip.registry import entry_for
from peip.rl.arrays import load_arrays
from peip.view import Overlay, Pointer, View, settle
from peip.view_loading import default_settings, load_default, load_painter, load_view


def taps_for(
    game: AnyGame, pixels: bool = False, wire: bool = False, text: bool = False
) -> dict[str, Tap]:
    taps: dict[str, Tap] = {}
    if entry_for("peip.arrays", game):
        taps["arrays"] = array_tap
    if pixels:
        taps["pixels"] = partial(pixel_tap, load_view(game))
    if wire:
        taps["wire"] = load_default("wire")
    if text:
        taps["request"] = partial(request_tap, ("text", "picture") if pixels else ("text",))
    return taps


def array_tap(match: Match, seat: int) -> Callable[[Observation], object]:
    arrays = load_arrays(match.game)(match.briefing(seat))
    return lambda seen: {
        "vector": arrays.encode(seen).tobytes(),
        "mask": arrays.mask(seen).tobytes(),
    }


def pixel_tap(view_type: type[View], match: Match, seat: int) -> Callable[[Observation], object]:
    view = view_type(match.briefing(seat), default_settings(view_type, coach=True))
    painter = load_painter(view.size)

    def checksum(seen: Observation) -> int:
        view.see(seen)
        settle(view)
        view.handle(Pointer(seen.tick * 0.618 % 1, seen.tick * 0.0414 % 1))  # all over the fog
        painter.paint(view.scene(seen.tick, Overlay()))
        return zlib.crc32(painter.rgb(view.size))

    return checksum
