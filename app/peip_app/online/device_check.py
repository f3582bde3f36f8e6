"""Before consent: whether this device and its connection can meet the study's limits."""

import asyncio
from collections.abc import Iterator

from peip.view_loading import load_view
from peip_app.online.inbound import Answer, Device
from peip_app.online.outbound import DeviceCheck, Page
from peip_app.online.screen import Screen, Unusable
from peip_app.translation import tr
from peip_lab.studies.design import Study

_PINGS, _PING_SECONDS = 9, 0.1


class DeviceLimits:
    def __init__(self, study: Study) -> None:
        self._limits = study.limits_in_force
        self._least_width = study.design.exclude.window_width
        self._timed = study.game.tick_rate is not None
        self._size = load_view(study.game).size

    async def check(self, screen: Screen) -> list[str]:
        """What falls short, in words."""
        text = tr("This takes a few seconds. Please keep this tab in front.")
        page = Page(tr("Checking your device"), text, activity=DeviceCheck(self._size, self._timed))
        pinging = asyncio.create_task(_ping(screen))
        try:
            device = await screen.ask(page, _device)
            await screen.wait_for(pinging)
        finally:
            pinging.cancel()
        return list(self._shortfalls(device, screen.connection.round_trip_ms or 0))

    def _shortfalls(self, device: Device, round_trip_ms: float) -> Iterator[str]:
        if (most := self._limits.round_trip) and round_trip_ms > most:
            yield tr(
                "Your connection takes {found} ms to answer, and the limit is {limit}. A cable, or "
                "switching off a VPN, may help.",
                found=round(round_trip_ms),
                limit=round(most),
            )
        if (least := self._limits.frame_rate) and device.frame_rate < least:
            yield tr(
                "Your browser draws {found} frames a second, and {limit} are needed. Closing other "
                "tabs, or switching off power saving, may help.",
                found=int(device.frame_rate),
                limit=round(least),
            )
        if self._least_width and device.width < self._least_width:
            yield tr(
                "The game would be {found} pixels wide, and {limit} are needed. Please enlarge the "
                "window, or choose Full screen.",
                found=device.width,
                limit=round(self._least_width),
            )
        if self._timed and not device.mouse:
            yield tr("The game needs a keyboard, and a mouse or a touchpad.")


async def _ping(screen: Screen) -> None:
    for _ in range(_PINGS):
        screen.connection.ping()
        await asyncio.sleep(_PING_SECONDS)
    while screen.connection.round_trip_ms is None:
        await asyncio.sleep(_PING_SECONDS)


def _device(answer: Answer) -> Device:
    if answer.device is None:
        raise Unusable
    return answer.device
