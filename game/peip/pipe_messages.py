"""Messages through a pipe, each after its length."""

import os
import struct
from typing import IO

LENGTH = struct.Struct("<Q")


def framed(message: bytes) -> bytes:
    return LENGTH.pack(len(message)) + message


def write_message(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(framed(message))
    pipe.flush()


def read_message(pipe: IO[bytes]) -> bytes:
    """Raises `EOFError` when the other end has gone."""
    if len(head := pipe.read(LENGTH.size)) == LENGTH.size:
        (length,) = LENGTH.unpack(head)
        if len(message := pipe.read(length)) == length:
            return message
    raise EOFError


def take_standard_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Standard input and output, kept from a game so that what it prints cannot garble them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes
