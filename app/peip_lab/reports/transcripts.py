"""A replay's transcripts as a page to read, or as one JSON object for each call."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path

import jinja2
import msgspec
from msgspec.structs import asdict

from peip.describer import data_url
from peip.errors import BadInput
from peip.game import AnyGame
from peip.models.pictures import pictures_of
from peip.records.replay import Replay
from peip.textfile import check_replaceable, write_file
from peip.transcript import Message, Transcript

VERSION = 1
_SIGNS = {".html": b"<title>Transcript of ", ".jsonl": b'{"format":"peip-transcript"'}
_SIGN_WITHIN = 400  # bytes


def write_transcripts(replay: Replay, out: Path, game: AnyGame | None = None) -> int:
    """Returns how many calls it holds."""
    if (sign := _SIGNS.get(out.suffix.lower())) is None:
        raise BadInput(f"{out}: the name of a transcript ends in .html or .jsonl")
    check_replaceable(out, "a transcript", sign, _SIGN_WITHIN)
    if not replay.transcripts:
        raise BadInput("no model played in that match, so it has no transcript")
    transcripts = [
        (each, {name: data_url(png) for name, png in pictures_of(replay, each, game).items()})
        for each in replay.transcripts
    ]
    if out.suffix.lower() == ".html":
        source = (files(__package__) / "transcript.html").read_text("utf-8")
        page = jinja2.Template(source, autoescape=True, trim_blocks=True)
        write_file(out, page.render(result=replay.result, transcripts=transcripts).encode())
    else:
        write_file(out, b"".join(line for each in transcripts for line in _lines(replay, *each)))
    return sum(len(each.calls) for each in replay.transcripts)


def _lines(replay: Replay, transcript: Transcript, pictures: Mapping[str, str]) -> Iterator[bytes]:
    def plain(message: Message) -> dict[str, str | None]:
        picture = {"picture": pictures.get(message.picture)} if message.picture else {}
        return {"role": message.role, "text": message.text, **picture}

    about = {"format": "peip-transcript", "version": VERSION, "match": replay.result.id}
    about |= {"seat": transcript.seat, "model": transcript.model, "sampling": transcript.sampling}
    for call in transcript.calls:
        prompt = list(map(plain, transcript.prompt_of(call)))
        yield msgspec.json.encode(about | asdict(call) | {"prompt": prompt}) + b"\n"
