"""Whether the extra `online` is installed. Asking imports none of it."""

from importlib.util import find_spec

from peip.errors import BadInput
from peip_app.online import MISSING_EXTRA


def check_extra() -> None:
    if not all(map(find_spec, ("aiohttp", "segno"))):
        raise BadInput(MISSING_EXTRA)
