"""The files that make up an outside agent, and the version that they give it.

A folder also collects results, notes and other agents, none of which may change who this one is.
So a file counts if the agent's code or command line names it, or if it plainly holds weights.
"""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path

from peip.home import data_folder

MANIFEST = ".peip-files"  # marks a folder that the arena wrote, such as a report's
MOST_FILES = 3000
_MOST_BYTES_OF_CODE = 16 * 1024 * 1024
_LARGE_BYTES = 1024 * 1024
# Where code names a file: in an import, or at the start of a string or of a part of a path.
_NAMING = re.compile(r"""\bimport +[\w., ]+|\bfrom +[\w.]+(?= +import)|(?<=["'`/\\])\w+""")
_OUR_OPENING = re.compile(rb'\{\s*"format":\s*"peip-')  # of a replay or a baseline

# What file managers, editors and interpreters leave about.
_LITTER = re.compile(
    r"\..*|__pycache__|__MACOSX|node_modules|(eh)?thumbs\.db|desktop\.ini|Icon\r|#.*#|~\$.*"
    r"|.*(~|\.(pyc|log|swp|tmp|bak|orig|peip)|\.log\.\d+|:Zone\.Identifier)",
    re.IGNORECASE | re.DOTALL,
)
_CODE = re.compile(r"\.(py|[cm]?[jt]s|sh|bat|cmd|ps1|rb|pl|jl|r|lua|java)", re.IGNORECASE)
_WEIGHTS = re.compile(r"\.(np[yz]|pth?|onnx|safetensors|ckpt|h5|keras|tflite|gguf|joblib|pkl)")
_SETTINGS = re.compile(r"\.(json|ya?ml|toml|ini|cfg)")  # which may name the weights in turn
# These are as likely to be output, so only their whole name counts, and not if it says so.
_DOCUMENT = re.compile(
    r"(\.(jsonl?|ya?ml|[ct]sv|txt|md|out|err|html|svg|png|pdf|mp4|xlsx|ipynb|sqlite|db))?", re.I
)
_OUTPUT = re.compile(
    r"(?<![a-z])(log|result|report|replay|debug|trace|out|output)s?(?![a-z])", re.I
)


def version_of(script: Path, folder: Path, arguments: Sequence[str] = ()) -> str:
    """A hash of the script and, after a plus sign, one of any other files. May raise `OSError`."""
    code = _start_of(script, _MOST_BYTES_OF_CODE)
    version = f"sha256:{hashlib.sha256(code).hexdigest()[:12]}"
    values = (word.rpartition("=")[2] for word in arguments)
    given = [Path(value).resolve() for value in values if os.path.isfile(value)]  # noqa: PTH113
    others = []
    for path in _other_files(script, folder, given, " ".join(arguments)):
        with suppress(OSError):
            others.append(os.fsencode(path.name) + _digest(path))
    if not others:
        return version
    return f"{version}+{hashlib.sha256(b''.join(others)).hexdigest()[:8]}"


def files_under(place: Path) -> Iterator[Path]:
    """In one order on every system, less litter, reports and the data folder."""
    if place.is_file():
        yield place
    for parent, folders, names in os.walk(place):
        folders[:] = sorted(name for name in folders if _may_count(Path(parent, name)))
        paths = (Path(parent, name) for name in sorted(names) if not _LITTER.fullmatch(name))
        yield from filter(os.path.isfile, paths)


def _may_count(path: Path) -> bool:
    written_by_us = path == data_folder() or os.path.lexists(path / MANIFEST)
    return not (written_by_us or _LITTER.fullmatch(path.name))


def _other_files(script: Path, folder: Path, given: list[Path], arguments: str) -> list[Path]:
    """Each file that counts may name more."""
    text, words, counted = arguments, set(re.findall(r"\w+", arguments)), dict[Path, None]()
    unread, candidates = [script, *filter(_is_input, given)], list[Path]()
    entries = _entries(folder)
    while unread and len(counted) < MOST_FILES:
        counted |= dict.fromkeys(unread)
        for path in unread:
            text += "\n" + (own := _text_of(path))
            naming = own if _SETTINGS.fullmatch(path.suffix) else " ".join(_NAMING.findall(own))
            words.update(re.findall(r"\w+", naming))
        for entry in [each for each in entries if _is_named(each, text, words)]:
            entries.remove(entry)
            candidates += islice(files_under(entry), MOST_FILES)
        wanted = (each for each in candidates if not _is_document(each) or each.name in text)
        unread = [each for each in wanted if each not in counted and _is_input(each)]
    return [path for path in counted if path != script]


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(filter(_may_count, folder.iterdir()), key=lambda path: path.name)
    return []


def _is_named(entry: Path, text: str, words: set[str]) -> bool:
    """An import leaves out a file's ending, and so do some loaders of weights."""
    stem = entry.name.partition(".")[0]
    named = stem in words if re.fullmatch(r"\w+", stem) else stem in text
    return (
        named
        or (bool(entry.suffix) and entry.name in text)
        or bool(_WEIGHTS.fullmatch(entry.suffix))
    )


def _is_document(path: Path) -> bool:
    return bool(_DOCUMENT.fullmatch(path.suffix))


def _is_input(path: Path) -> bool:
    if _LITTER.fullmatch(path.name) or (_is_document(path) and _OUTPUT.search(path.stem)):
        return False
    with suppress(OSError):
        return not _OUR_OPENING.match(_start_of(path, 64))
    return False


def _text_of(path: Path) -> str:
    with suppress(OSError):
        if not path.suffix or _CODE.fullmatch(path.suffix) or _SETTINGS.fullmatch(path.suffix):
            return _start_of(path, _LARGE_BYTES).decode(errors="replace")
    return ""


def _start_of(path: Path, most_bytes: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most_bytes)


def _digest(path: Path) -> bytes:
    stat = path.stat()
    if stat.st_size > _LARGE_BYTES:
        return _digest_of_large(path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
    return hashlib.sha256(path.read_bytes()).digest()


@lru_cache(maxsize=256)
def _digest_of_large(path: Path, *size_and_times: int) -> bytes:
    """An agent is hired for every match of a batch, and weights can be gigabytes."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
