"""Everything that keeps and compares results, with no screen. docs/python.md has its calls."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from peip_lab.api import results, run_experiment

__all__ = ["results", "run_experiment"]


def __getattr__(name: str) -> object:
    """The calls are imported on first use, so that the window starts without them."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from peip_lab import api

    return getattr(api, name)
