"""What a withdrawal erases, and the receipt for it, which holds nothing personal."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from peip.errors import BadInput, counted
from peip.textfile import write_file
from peip_lab.studies.records import Answers, Record


class Holdings(Struct, frozen=True, kw_only=True):
    """How much is kept of one person."""

    codes: list[str]  # of each of their visits; random, so they tell nothing
    matches: int
    answers: int
    reaction_trials: int
    platform_id: bool = False  # whether a recruiting platform's is held

    @classmethod
    def of(cls, visits: Sequence[Record], platform_id: bool = False) -> "Holdings":
        pages = [entry for v in visits for _, entry in v.entries if isinstance(entry, Answers)]
        return cls(
            codes=[each.participant.code for each in visits],
            matches=sum(len(each.results) for each in visits),
            answers=sum(a not in ("", []) for page in pages for a in page.by_question.values()),
            reaction_trials=sum(len(each.trials_ms) for each in visits),
            platform_id=platform_id,
        )

    def lines(self) -> list[str]:
        return [
            f"- {counted(self.matches, 'match', 'matches')}, with the replays",
            f"- {counted(self.answers, 'answer')} and "
            f"{counted(self.reaction_trials, 'reaction time')}",
            "- the pseudonym, and any record of consent and of the checks",
            *(["- the recruiting platform's id, and its session's"] if self.platform_id else []),
            "- the reports and fitted profiles in the data folder that used them",
        ]


class Receipt(Struct, frozen=True, kw_only=True):
    """These fields are the keys of `receipt` in `peip study withdraw --json`."""

    study: str
    hash: str
    at: str  # ISO 8601, in UTC
    synthetic: bool
    erased: Holdings

    @property
    def text(self) -> str:
        kept = ["Only a random id is kept, so that no older copy can bring the data back."]
        if self.erased.platform_id:
            kept = [
                "Only a random id is kept, so that no older copy can bring the data back, and a",
                "hash of the platform's id, tied to no data, so that it cannot take part again.",
            ]
        lines = [
            "Receipt of a withdrawal" + (" (of a script's visit)" if self.synthetic else ""),
            f"Study: {self.study} ({self.hash[:8]})",
            f"Code: {', '.join(self.erased.codes)}",
            f"Erased from this computer at {self.at}:",
            *self.erased.lines(),
            *kept,
            "Copies on other machines, and earlier exports, are for the researcher to erase.",
        ]
        return "\n".join(lines)

    def write(self, path: Path) -> None:
        write_file(path, f"{self.text}\n".encode())


def reserve_receipt(path: Path) -> None:
    """Before anything is erased, since a receipt cannot be made again."""
    if path.is_file() and path.stat().st_size:
        raise BadInput(f"{path}: it exists; choose another name for the receipt")
    write_file(path, b"")
