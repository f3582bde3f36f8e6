"""The files that make up an outside agent, and the version that they give it.

A folder also collects results, notes and other agents, none of which may change who this one is.
So a file counts if the agent's code or command line names it, other than to write to it. In
doubt it counts: to pool two agents is worse than to split one.
"""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import islice, pairwise
from pathlib import Path

from peip.home import data_folder

MANIFEST = ".peip-files"  # marks a folder that the arena wrote, such as a report's
MOST_FILES = 3000
_MOST_BYTES_OF_CODE = 16 * 1024 * 1024
_LARGE_BYTES = 1024 * 1024
_IMPORT = re.compile(r"\bimport +[\w., ]+|\bfrom +[\w.]+(?= +import)|import_module\(.[\w.]+")
_REQUIRED = re.compile(r"""\brequire\(["'`][\w./-]*?([\w-]+)["'`]""")  # which finds JSON too
_QUOTED = re.compile(r"""(?<=["'`/\\])[^"'`/\\\n]{1,200}(?=["'`/\\])""")  # or a part of a path
# What is filled in as the code runs: a field of a format, or whatever a string is joined to.
_BLANK = re.compile(r"\$?\{[^}]*\}?|^[^{]*\}|%\d*[sd]|^(?=[._-])|(?<=[_-])$")
_SEARCHING = re.compile(r"listdir|iterdir|scandir|readdir|glob\(|environ\b|getenv|process\.env")
_WRITING = re.compile(
    r"""\bopen\([^,\n]{1,200}, *(mode=)?["'][wax][bt]?["']"""
    r"""|["'][\w ./-]{1,200}["']\)\.(open\(["'][wax][bt]?["']|write_(text|bytes))"""
    r"""|\b((append|write)File(Sync)?|createWriteStream)\([^,)\n]{1,200}"""
)
_OUTPUT_FLAG = re.compile(r"--?(log|out|output|record)s?([-_]?(file|dir|path|to))?")
_OUR_OPENING = re.compile(rb'\{\s*"format":\s*"peip-')  # of a replay or a baseline

# What file managers, editors and interpreters leave about.
_LITTER = re.compile(
    r"\..*|__pycache__|__MACOSX|node_modules|(eh)?thumbs\.db|desktop\.ini|Icon\r|#.*#|~\$.*"
    r"|.*(~|\.(pyc|log|swp|tmp|bak|orig|peip)|\.log\.\d+|:Zone\.Identifier)",
    re.IGNORECASE | re.DOTALL,
)
_SHELL = re.compile(r"\.(sh|bat|cmd|ps1)", re.IGNORECASE)
_CODE = re.compile(rf"\.(py|[cm]?[jt]s|rb|pl|jl|r|lua|java)|{_SHELL.pattern}", re.IGNORECASE)
_WEIGHTS = re.compile(r"\.(np[yz]|pth?|onnx|safetensors|ckpt|h5|keras|tflite|gguf|joblib|pkl)")
_SETTINGS = re.compile(r"\.(json|ya?ml|toml|ini|cfg)")  # which may name the weights in turn
# These are as likely to be output, so a name without the ending is not enough.
_DOCUMENT = re.compile(
    r"(\.(jsonl?|ya?ml|[ct]sv|txt|md|out|err|html|svg|png|pdf|mp4|xlsx|ipynb|sqlite|db))?", re.I
)
_OUTPUT = re.compile(
    r"((.*[\W_])?(log|report|replay|debug|trace)|result|out|output)s?[\W\d_]*", re.IGNORECASE
)


class _Names:
    """What an agent's command line and files say about other files."""

    def __init__(self, script: Path, arguments: list[str]) -> None:
        self._script = script
        self._text, self._words, self._patterns = "", set[str](), set[str]()
        self._any_weights = not _CODE.fullmatch(script.suffix)  # a program's names are unreadable
        self._add(" ".join(f'"{each}"' for each in arguments))

    def read(self, path: Path) -> None:
        self._add(text := _WRITING.sub("", _text_of(path)))
        if _SETTINGS.fullmatch(path.suffix) or _SHELL.fullmatch(path.suffix):  # need no quotes
            self._words.update(re.findall(r"[\w-]+", text))

    def _add(self, text: str) -> None:
        self._text += "\n" + text
        self._any_weights |= bool(_SEARCHING.search(text))
        self._words.update(re.findall(r"\w+", " ".join(_IMPORT.findall(text))))
        self._patterns.update(f"{stem}.json" for stem in _REQUIRED.findall(text))
        for quoted in set(_QUOTED.findall(text)):
            self._words.add(quoted)
            pattern = quoted if _CODE.fullmatch(quoted) else _BLANK.sub("*", quoted)
            if "*" in pattern and re.fullmatch(r"(?=.*[^\W_]{2})[\w.*?-]+", pattern):
                self._patterns.add(pattern)

    def has(self, path: Path) -> bool:
        """An import leaves out a file's ending, and so do some loaders of weights."""
        stem, ending = path.name.partition(".")[0], path.suffix
        if _WEIGHTS.fullmatch(ending) and (self._any_weights or stem == self._script.stem):
            return True
        needs_ending = ending and (_is_document(path) or _SHELL.fullmatch(ending))
        return (bool(ending) and path.name in self._text) or any(
            name in self._words or any(fnmatchcase(name, each) for each in self._patterns)
            for name in ({path.name} if needs_ending else {path.name, path.stem, stem})
        )


def version_of(script: Path, folder: Path, arguments: Sequence[str] = ()) -> str:
    """A hash of the script and, after a plus sign, one of any other files. May raise `OSError`."""
    code = _start_of(script, _MOST_BYTES_OF_CODE)
    version = f"sha256:{hashlib.sha256(code).hexdigest()[:12]}"
    others = []
    for path in _other_files(script, folder, _inputs_in(arguments)):
        with suppress(OSError):
            others.append(os.fsencode(path.name) + _digest(path))
    if not others:
        return version
    return f"{version}+{hashlib.sha256(b''.join(others)).hexdigest()[:8]}"


def version_of_game(script: Path) -> str:
    """Like an agent's, but the same with either system's line ends, since colleagues compare it."""
    whole = hashlib.sha256()
    for path in (script, *_other_files(script, script.parent, [])):
        with suppress(OSError):
            is_text = _CODE.fullmatch(path.suffix) or _SETTINGS.fullmatch(path.suffix)
            text = _start_of(path, _MOST_BYTES_OF_CODE) if is_text else b""
            whole.update(
                hashlib.sha256(text.replace(b"\r\n", b"\n")).digest() if is_text else _digest(path)
            )
    return f"sha256:{whole.hexdigest()[:16]}"


def files_under(place: Path) -> Iterator[Path]:
    """In one order on every system, less litter, reports and the data folder."""
    if place.is_file():
        yield place
    for parent, folders, names in os.walk(place):
        folders[:] = sorted(name for name in folders if _may_count(Path(parent, name)))
        paths = (Path(parent, name) for name in sorted(names) if not _LITTER.fullmatch(name))
        yield from filter(os.path.isfile, paths)


def _may_count(path: Path) -> bool:
    return not (_is_ours(path) or _LITTER.fullmatch(path.name))


def _is_ours(folder: Path) -> bool:
    return folder == data_folder() or os.path.lexists(folder / MANIFEST)


def _inputs_in(arguments: Sequence[str]) -> list[str]:
    words = [part for word in arguments for part in word.split("=", 1) if part]
    return [word for flag, word in pairwise(["", *words]) if not _OUTPUT_FLAG.fullmatch(flag)]


def _other_files(script: Path, folder: Path, arguments: list[str]) -> list[Path]:
    """Each file that counts may name more."""
    names, entries, counted = _Names(script, arguments), _entries(folder), dict[Path, None]()
    given = (Path(word).resolve() for word in arguments if os.path.exists(word))  # noqa: PTH110
    places, unread = [each for each in given if not _is_ours(each)], [script]
    found: dict[Path, bool] = {}  # whether each counts even if only its folder is named
    while unread and len(counted) < MOST_FILES:
        counted |= dict.fromkeys(unread)
        for path in unread:
            names.read(path)
        places += filter(names.has, entries)
        entries = [each for each in entries if each not in places]
        for place in places:
            for path in filter(_is_input, islice(files_under(place), MOST_FILES)):
                found[path] = not (_is_document(path) and _OUTPUT.fullmatch(place.name))
        places = []
        unread = [p for p, sure in found.items() if p not in counted and (sure or names.has(p))]
    return [path for path in counted if path != script]


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(filter(_may_count, folder.iterdir()), key=lambda path: path.name)
    return []


def _is_document(path: Path) -> bool:
    return bool(_DOCUMENT.fullmatch(path.suffix))


def _is_input(path: Path) -> bool:
    if _LITTER.fullmatch(path.name) or (_is_document(path) and _OUTPUT.fullmatch(path.stem)):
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
