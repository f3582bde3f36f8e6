import gzip
import subprocess
import sys

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from peip.errors import BadInput
from peip.textfile import read_text

HEADER = "participant,score\n"
WINDOWS = bytes(range(32, 256)).decode("cp1252", "ignore").replace("\x7f", "\r\n\t")
TYPED = st.characters(exclude_categories=["Cc", "Cs"], include_characters="\r\n\t")
CHINESE = st.characters(min_codepoint=0x4E00, max_codepoint=0x9FFF)
TEXTS = st.text(TYPED) | st.text(WINDOWS) | st.text(CHINESE)


@pytest.fixture
def read(tmp_path):
    def read(content):
        (path := tmp_path / "notes.txt").write_bytes(content)
        return read_text(path, 1 << 20, "note")

    return read


@settings(max_examples=300)
@given(TEXTS)
@example("é")
@example("Ã©")
@example("“1” – «2»… €")
@example("+/v8- ~{ab~}")
@example('<meta charset="windows-1252">é')
@example("# coding: latin-1\né")
@example("a" * 500_000 + "é")
def test_utf_8_is_read_as_it_was_written(read, text):
    assert read(text.encode()) == text.removeprefix("\ufeff")


@settings(max_examples=300)
@given(st.text(st.characters(codec="utf-8", min_codepoint=1)) | st.text("a\x01\x1b$B\x7f\x85é\n"))
def test_utf_8_with_control_characters_may_be_refused_but_is_never_misread(read, text):
    """Zero bytes are left out: with them, the same bytes can be UTF-16 without a mark."""
    try:
        found = read(text.encode())
    except BadInput:
        assume(False)
    assert found == text.removeprefix("\ufeff")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@given(TEXTS)
def test_a_byte_order_mark_decides_and_is_dropped(read, encoding, text):
    assert read(f"\ufeff{text}".encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@given(st.text(WINDOWS, max_size=20) | st.text(CHINESE, max_size=20))
def test_wide_text_needs_no_mark(read, encoding, name):
    assert read(f"{HEADER}{name},1\n".encode(encoding)) == f"{HEADER}{name},1\n"


@settings(max_examples=300)
@given(st.text(WINDOWS))
def test_windows_1252_is_read_unless_its_bytes_are_utf_8(read, text):
    saved = f"{HEADER}{text}\n".encode("cp1252")
    assume(saved.isascii() or "\ufffd" in saved.decode(errors="replace"))
    assert read(saved) == f"{HEADER}{text}\n"


@pytest.mark.parametrize("end", ["", "\n"])
def test_any_one_letter_of_windows_1252_is_enough(read, end):
    texts = [f"id: Zo{letter}{end}" for letter in WINDOWS]
    assert [read(text.encode("cp1252")) for text in texts] == texts


def test_a_byte_that_windows_1252_lacks_does_not_cost_the_file(read):
    assert read(b"Ad\x8fle,1\n") == "Ad\x8fle,1\n"


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(str([*range(500)]).encode(), mtime=0),
        b"\x89PNG\r\n\x1a\n" + bytes(30),
        bytes(range(256)),
        HEADER.encode("utf-16")[:-1],
        "Zoë, Zoë".encode()[:-1],
    ],
    ids=["gzip", "picture", "every byte", "UTF-16 cut short", "UTF-8 cut short"],
)
def test_what_is_not_text_is_refused_by_name(read, content):
    with pytest.raises(BadInput, match=r"notes\.txt(:\d+)?: damaged, .* save it as UTF-8$"):
        read(content)


def test_a_limit_sets_no_memory_aside_and_is_exact(tmp_path):
    (path := tmp_path / "notes.txt").write_text("a" * 300_000)
    for limit in (300_000, 1 << 60):
        assert len(read_text(path, limit, "note")) == 300_000
    with pytest.raises(BadInput, match="too large"):
        read_text(path, 299_999, "note")


def test_the_command_line_starts_without_the_detector():
    command = [sys.executable, "-X", "importtime", "-m", "peip_app", "--help"]
    imported = subprocess.run(command, capture_output=True, check=True).stderr
    assert b"typer" in imported
    assert b"chardet" not in imported
