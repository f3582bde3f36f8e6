"""Notice when another program destroys the window outright, which Qt lets pass in silence."""

import ctypes

from PySide6.QtCore import QByteArray

_DESTROY_NOTIFY = 17


class _XEvent(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_uint8),
        ("unused", ctypes.c_uint8 * 7),
        ("window", ctypes.c_uint32),
    )


def is_destruction(
    kind: QByteArray | bytes | bytearray | memoryview, address: int, window: int
) -> bool:
    if kind != b"xcb_generic_event_t":
        return False
    event = _XEvent.from_address(int(address))
    return bool(event.kind & 0x7F == _DESTROY_NOTIFY and event.window == window)
