import os
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

from peip import registry
from support.packages import install

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Qt draws larger letters as outlines, which keep the sub-pixel offset of whichever letter of the
# face it rasterised last. So two pictures of one screen would differ by what was drawn before.
os.environ["QT_MAX_CACHED_GLYPH_SIZE"] = "512"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
# Or each of the many processes that import numpy spins idle threads for a tenth of a second.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# A shell starts background jobs with SIGINT ignored, and the tests' children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and says that a script is at the keyboard."""
    folder = tmp_path / "Données 数据"
    monkeypatch.setenv("PEIP_HOME", str(folder))
    monkeypatch.setenv("PEIP_SYNTHETIC", "1")
    return folder


@pytest.fixture
def install_here(tmp_path, monkeypatch):
    """Installs a package for this process and its children, until the test ends."""

    def forget():
        for each in vars(registry).values():
            getattr(each, "cache_clear", lambda: None)()

    def install_here(*args, **kwargs):
        site = install(tmp_path / "site", *args, **kwargs)["PYTHONPATH"]
        monkeypatch.setenv("PYTHONPATH", site)
        monkeypatch.syspath_prepend(site)
        forget()

    yield install_here
    forget()
    for module in (tmp_path / "site").glob("*.py"):
        if module.stem != "guessing":
            sys.modules.pop(module.stem, None)
