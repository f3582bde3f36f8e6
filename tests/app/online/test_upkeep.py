"""What keeps a server going, and what stops it."""

import asyncio
from unittest.mock import AsyncMock, Mock

import pytest

from peip_app.cli.study.common import warn_of_desktop
from peip_app.online import study_server
from peip_app.online.status import ServerStatus
from peip_app.study import serving
from served_study import NAME
from support import studies
from support.desktop import eventually
from support.served import LocalStudy


def test_a_chore_that_fails_is_logged_once_and_goes_on(monkeypatch, caplog):
    monkeypatch.setattr(study_server, "_ORDER_SECONDS", 0)
    chore = AsyncMock(side_effect=[OSError("Too many open files")] * 2 + [None])
    asyncio.run(study_server._keep_doing(chore))
    assert (chore.await_count, caplog.messages) == (3, ["Too many open files"])


def test_the_limit_on_open_files_is_raised_as_far_as_it_may_be(monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, 4096))
    monkeypatch.setattr(resource, "setrlimit", raised := Mock())
    study_server._allow_open_files()
    raised.assert_called_once_with(resource.RLIMIT_NOFILE, (4096, 4096))


def test_the_console_asks_a_server_to_stop_before_it_terminates_it(home, monkeypatch):
    monkeypatch.setattr(ServerStatus, "process", process := Mock())
    with LocalStudy(home, pilot=True) as served:
        (console := serving.Serving(served.catalogue, NAME)).stop()
        eventually(served.server.stopped.is_set)
        process.terminate.assert_not_called()
        monkeypatch.setattr(serving, "_PATIENCE_SECONDS", 0)
        eventually(console.status)
        console.insist()
        process.terminate.assert_called_once()
    assert list(home.rglob("*.stop")) == []


@pytest.mark.parametrize("pool", [False, True])
def test_desktop_participants_who_are_not_pooled_are_warned_of(monkeypatch, capsys, pool):
    monkeypatch.delenv("PEIP_SYNTHETIC")
    studies.enrol(studies.designed(f"{studies.DESIGN}  online: {{pool: {pool}}}"), "P01")
    warn_of_desktop(studies.NAME)
    assert ("desktop participants" in capsys.readouterr().err) != pool
