"""Arrays as compact plain data, for the agent protocol and for recordings."""

import hashlib
import zlib
from math import prod
from typing import Annotated, Any, Literal

import msgspec
import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

MOST_BYTES = 64 * 1024 * 1024  # of one array, or of one step of a recording
MOST_LISTED = 512  # an array with more numbers crosses the wire packed
_ARRAY = 1  # the MessagePack extension type

Dtype = Literal[
    "bool",
    "int8", "int16", "int32", "int64",
    "uint8", "uint16", "uint32", "uint64",
    "float16", "float32", "float64",
]  # fmt: skip
Shape = tuple[Annotated[int, Meta(ge=0)], ...]


class Packed(Struct, frozen=True, gc=False):
    """In JSON, `zlib` is in Base64. Within it the numbers run row by row, little-endian."""

    shape: Shape
    dtype: Dtype
    zlib: bytes

    @classmethod
    def of(cls, array: NDArray[Any]) -> "Packed":
        dtype: Any = array.dtype.name
        return cls(array.shape, dtype, zlib.compress(array.tobytes(), 1))

    def array(self) -> NDArray[Any]:
        size = min(prod(self.shape) * np.dtype(self.dtype).itemsize, MOST_BYTES)
        numbers = zlib.decompressobj().decompress(self.zlib, size or 1)
        return np.frombuffer(numbers, self.dtype).reshape(self.shape)


def listed_or_packed(array: NDArray[Any]) -> Any:
    """JSON has no NaN or infinity, so an array that has one is packed too."""
    return (
        array.tolist()
        if array.size <= MOST_LISTED and np.isfinite(array).all()
        else Packed.of(array)
    )


def fingerprint(value: object) -> bytes:
    return hashlib.sha256(to_msgpack(value)).digest()[:16]


def to_msgpack(value: object) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_write_array)


def msgpack_decoder(kind: Any) -> msgspec.msgpack.Decoder[Any]:
    """Where `kind` takes anything, an array comes back as an array."""
    return msgspec.msgpack.Decoder(kind, ext_hook=_read_array)


def _write_array(value: object) -> object:
    if isinstance(value, np.ndarray):
        parts = value.shape, value.dtype.name, value.tobytes()
        return msgspec.msgpack.Ext(_ARRAY, msgspec.msgpack.encode(parts))
    if isinstance(value, np.generic):
        return value.item()
    raise TypeError(f"{type(value).__name__} is not plain data")


def _read_array(code: int, data: memoryview) -> NDArray[Any]:
    shape, dtype, numbers = _decode_array(data)
    return np.frombuffer(numbers, dtype).reshape(shape)


_decode_array = msgspec.msgpack.Decoder(tuple[Shape, Dtype, bytes]).decode
