import pytest

from peip_lab.storage.store import Store
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.records import Record
from support.studies import designed


@pytest.fixture
def catalogue():
    return designed()


@pytest.fixture
def elsewhere(tmp_path):
    return Catalogue(Store(tmp_path / "elsewhere"))


@pytest.fixture
def scripts_count(monkeypatch):
    """Lifts the bar on scripts, to reach what only people's data can. They stay marked as such."""
    monkeypatch.setattr(Record, "synthetic", False)
