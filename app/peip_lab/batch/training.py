"""Runs a game's trainer, whose matches are shared out among the workers."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from peip.chance import Seed
from peip.errors import BadInput
from peip.lineup import Entry, Lineup, play_headless
from peip.players.local import LocalAgent
from peip.profiles.loading import load_profile
from peip.registry import load_entry, load_game, registered
from peip.textfile import make_folder, write_file
from peip_lab.batch.workers import Workers
from peip_lab.storage.comparable import REFERENCE_PROFILE

Lesson = tuple[Any, str, str, str, int]  # a pupil, its profile, its opponent, a seed and a seat


def train(
    game: str, out: Path, matches: int | None, workers: Workers, advance: Callable[[int], None]
) -> list[Path]:
    """`advance` is called after each match, with how many there will be."""
    if load_game(game).name not in registered("peip.trainers"):
        raise BadInput(f"{game} has no agent that is trained")
    trainer = load_entry(registered("peip.trainers")[game])
    matches = matches or trainer.MATCHES
    make_folder(out)
    if foreign := trainer.would_overwrite(out):
        raise BadInput(
            f"{foreign}: it exists and was not written by training; choose another folder"
        )

    def play(lessons: Sequence[Lesson]) -> list[Any]:
        noted = {}
        for (number, *_), lesson in workers.map(
            _play, [(n, game, x) for n, x in enumerate(lessons)]
        ):
            noted[number] = lesson
            advance(2 * matches)
        return [noted[number] for number in range(len(lessons))]

    files = trainer.train(play, matches)
    for name, content in files.items():
        write_file(out / name, content)
    return [out / name for name in files]


def _play(task: tuple[int, str, Lesson]) -> Any:
    _, name, (pupil, profile, opponent, seed, seat) = task
    game = load_game(name)
    own = Entry(LocalAgent("pupil", pupil), load_profile(profile))
    lineup = Lineup.around(game, seat, own, Entry(opponent, load_profile(REFERENCE_PROFILE)))
    result = play_headless(lineup, Seed.of(seed)).result
    if not result.complete:
        raise BadInput(f"training failed on seed {seed}: {[s.reason for s in result.seats]}")
    return pupil.lesson()
