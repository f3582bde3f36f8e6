"""The process in which a game runs, so that one that hangs or crashes takes nothing with it.

A request is a method's name and its arguments. A reply is a value, or what went wrong.
"""

import os
import sys
import threading
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
import psutil

from peip.errors import BadInput, describe_error, printable
from peip.outside.adapters import adapter_for
from peip.outside.adapters.adapter import Adapter
from peip.outside.names import Source
from peip.outside.packing import msgpack_decoder, to_msgpack
from peip.pipe_messages import read_message, take_standard_pipes, write_message

_LONGEST_MESSAGE = 2000


class Host:
    """Calls an adapter's methods by name, and puts the game's own errors into words."""

    _adapter: Adapter

    def call(self, method: str, arguments: Sequence[Any]) -> Any:
        try:
            if method != "open":
                return getattr(self._adapter, method)(*arguments)
            source, given = msgspec.convert(arguments[0], Source), arguments[1]
            self._adapter = adapter_for(source.kind)
            return self._adapter.open(source, given)
        except BadInput:
            raise
        except (Exception, SystemExit) as error:
            raise BadInput(f"it raised {describe_error(error)}") from None


def main(referee: int) -> None:
    requests, replies = take_standard_pipes()
    warnings.simplefilter("ignore")
    threading.Thread(target=_end_with, args=[referee], daemon=True).start()
    host, decode = Host(), msgpack_decoder(tuple[str, list[Any]]).decode
    try:
        while True:
            write_message(replies, _reply(host, *decode(read_message(requests))))
    except (EOFError, OSError):
        _end()


def _reply(host: Host, method: str, arguments: Sequence[Any]) -> bytes:
    try:
        return to_msgpack((host.call(method, arguments), None))
    except BadInput as error:
        return to_msgpack((None, printable(error, _LONGEST_MESSAGE)))
    except (TypeError, ValueError, OverflowError) as error:
        return to_msgpack((None, f"it gave something that is not data: {error!a}"))


def _end_with(referee: int) -> None:
    """A game that hangs never reads the end of its pipe."""
    try:
        psutil.Process(referee).wait()
    finally:
        _end()


def _end() -> None:
    with suppress(psutil.Error):
        for child in psutil.Process().children(recursive=True):
            child.kill()
    os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
