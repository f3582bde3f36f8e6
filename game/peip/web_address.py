"""The one check of an address that someone has typed."""

import re
from urllib.parse import SplitResult, urlsplit


def split_web_address(text: str) -> SplitResult | None:
    """None unless it is a whole http or https address, with no space in it."""
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return None
    return parts if sound and not re.search(r"\s", text) else None
