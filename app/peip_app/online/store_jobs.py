"""The server's slow work on the store, as the helper process does it."""

from pathlib import Path

from peip_lab.storage.store import Store
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.records import records_of
from peip_lab.studies.withdrawal import withdraw


def recount(home: Path, name: str) -> None:
    catalogue = Catalogue(Store(home))
    if catalogue.is_frozen(name):
        refresh_baselines(catalogue.store, catalogue.study(name))


def erase(home: Path, name: str, participant: str) -> None:
    """They may have asked twice, as in two tabs."""
    if records_of(store := Store(home), name, participant):
        withdraw(Catalogue(store), name, participant)
