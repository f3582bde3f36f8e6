"""How a visit comes to know whom it is with. At the desktop, it asks for a pseudonym."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from peip.home import script_at_keyboard
from peip_lab.studies import records, steps
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Study
from peip_lab.studies.records import Consented, Entry
from peip_lab.studies.steps import Steps
from peip_lab.studies.visit import Visit


class Reception(ABC):
    def __init__(self, catalogue: Catalogue, study: Study, scripted: bool = False) -> None:
        self._catalogue = catalogue
        self._study = study
        self._scripted = scripted or script_at_keyboard()

    def recognised(self) -> Visit | None:
        """The visit of someone who is known without asking, and so has consented already."""
        return None

    def identify(self, consent: Consented) -> Steps[Visit | None]:
        """The visit that they go on with, if they are not new."""
        yield from ()
        return None

    @abstractmethod
    def enrol(self, entries: Mapping[str, Entry]) -> Visit: ...

    def screen_out(self, question: str) -> None:
        store = self._catalogue.store
        with store.transaction() as connection:  # the tally is of this design's rules
            self._catalogue.freeze(connection, self._study)
        records.note_screened_out(store, self._study.name, question, self._scripted)


class DesktopReception(Reception):
    _pseudonym: str

    def identify(self, consent: Consented) -> Steps[Visit | None]:
        asking = steps.AskPseudonym()
        while True:
            self._pseudonym = yield asking
            if (known := Visit.known(self._catalogue, self._study, self._pseudonym)) is None:
                return None
            name = known.record.participant.pseudonym
            if known.record.online or not (yield steps.AskSamePerson(name)):
                asking = steps.AskPseudonym("taken")
                continue
            known.note(records.CONSENT, consent)
            if not known.record.ended:
                return known
            asking = steps.AskPseudonym("finished")

    def enrol(self, entries: Mapping[str, Entry]) -> Visit:
        return Visit.enrol(self._catalogue, self._study, self._pseudonym, entries)
