"""Baselines as a file for someone else: scores, seeds and sides, and nothing about anyone."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from peip.encoding import encode
from peip.errors import BadInput
from peip.registry import load_game
from peip.textfile import read_text, write_file
from peip_lab.baseline import Baseline
from peip_lab.studies import analysis
from peip_lab.studies.catalogue import Catalogue

MAX_BYTES = 8 * 1024 * 1024
_FORMAT = b"peip-baselines"


class _File(Struct, frozen=True, kw_only=True):
    format: Literal["peip-baselines"]
    version: int
    baselines: list[Baseline]


def export_baselines(catalogue: Catalogue, name: str, path: Path) -> list[Baseline]:
    study = catalogue.study(name)
    judged = analysis.judge(study, analysis.real_records(catalogue.store, study))
    found = [each for each in analysis.baselines(study, judged) if each.participants]
    if not found:
        raise BadInput(f"{study.name} has no human scores yet, and scripts' are never a baseline")
    if path.is_file() and path.stat().st_size and _FORMAT not in path.read_bytes()[:100]:
        raise BadInput(f"{path}: it exists and is not a baseline; choose another name")
    write_file(path, encode(_File(format="peip-baselines", version=1, baselines=found)) + b"\n")
    return found


def import_baselines(catalogue: Catalogue, path: Path) -> list[Baseline]:
    try:
        file = msgspec.json.decode(read_text(path, MAX_BYTES, "baseline"), type=_File)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadInput(f"{path}: damaged, or not a baseline: {str(error)[:200]}") from None
    if max([file.version, *(each.version for each in file.baselines)]) > 1:
        raise BadInput(f"{path}: written by a newer release; upgrade PEIP Arena")
    own = {catalogue.study(n).hash for n in catalogue.names() if catalogue.listed(n).frozen}
    for each in file.baselines:
        if each.synthetic or not each.participants:
            raise BadInput(f"{path}: it holds no people's scores")
        if each.study in own:  # an older copy must not undo a withdrawal
            raise BadInput(
                f"{path}: that study is here, and its baseline follows from its own data"
            )
        if any(
            seat >= load_game(each.game).seats or not seed.isprintable()
            for seed, seat in each.deals
        ):
            raise BadInput(f"{path}: damaged: it has a seed or a seat that cannot be played")
    with catalogue.store.transaction() as connection:
        rows = [(each.study, each.key, encode(each)) for each in file.baselines]
        connection.executemany("INSERT OR REPLACE INTO baselines VALUES (?, ?, 1, ?)", rows)
    return file.baselines
