"""The solver's search, behind a card. It has a process, since a thread would hold the GIL."""

from collections.abc import Callable
from concurrent.futures import Future
from importlib import import_module

import msgspec
from PySide6.QtWidgets import QWidget

from peip.encoding import encode
from peip.errors import BadInput
from peip.records.replay import Replay
from peip_app.background_process import BackgroundProcess
from peip_app.translation import tr
from peip_app.window.modal_card import prepare

_WIN_OR_NONE = msgspec.json.Decoder(Replay | None)


def search_for_win(
    owner: QWidget,
    lost: Replay,
    then: Callable[[Replay | None], object],
    failed: Callable[[BadInput], object],
) -> None:
    """On the same seed. The process ends with the card."""
    last_line: Future[str] = Future()

    def finish(printed: list[str], stopped: bool) -> None:
        if last_line.done():
            return
        if stopped:
            last_line.set_exception(BadInput(": ".join(["the solver stopped", *printed[-1:]])))
        else:
            last_line.set_result("".join(printed[-1:]))

    def wait() -> Replay | None:
        import_module("peip_app.replays.tab")  # or showing it would hold the window for this
        won: Replay | None = _WIN_OR_NONE.decode(last_line.result())
        return won

    card = prepare(owner, tr("The solver is searching for a win."), wait, then, failed)
    process = BackgroundProcess(card, "peip_lab.live.solver_worker")
    process.done.connect(finish)
    card.lifted.connect(process.kill)
    card.lifted.connect(lambda: last_line.cancel())
    process.start()
    process.send(encode(lost))
