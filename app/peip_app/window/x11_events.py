"""Notice when another program destroys the window outright, which Qt lets pass in silence."""

import ctypes
import struct

from PySide6.QtCore import QByteArray

EventKind = QByteArray | bytes | bytearray | memoryview
_DESTROY_NOTIFY = 17
_X_EVENT = struct.Struct("=B7xI")  # its type, and after seven bytes its window


def is_destroy_event(kind: EventKind, address: int, window: int) -> bool:
    if kind != b"xcb_generic_event_t":
        return False
    event_type, destroyed = _X_EVENT.unpack(ctypes.string_at(int(address), _X_EVENT.size))
    return bool(event_type & 0x7F == _DESTROY_NOTIFY and destroyed == window)
