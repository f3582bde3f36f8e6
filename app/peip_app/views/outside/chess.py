"""A chess position, which OpenSpiel gives as a line of FEN, as a board that can be played on."""

import re
from collections.abc import Iterator, Mapping
from itertools import product

from peip.scene import Area, Box, Colour, Dial, Disc, Mark, Mono, Text, holds
from peip_assets.palette import AMBER, INK, MUTED, PANEL, WHITE, mix

Square = tuple[int, int]  # file and rank, from 0

_FEN = re.compile(r"^((?:[1-8?pnbrqk]{1,8}/){7}[1-8?pnbrqk]{1,8}) ([wb])\b.*\n*", re.I | re.M)
_MOVE = re.compile(r"([NBRQK]?)([a-h]?)([1-8]?)x?([a-h])([1-8])(?:=?[NBRQ])?[+#]?")
_CASTLING = {"O-O": 6, "O-O-O": 2}  # the king's file afterwards
_FILES = "abcdefgh"
_SOLID = dict(zip("kqrbnp", "♚♛♜♝♞♟", strict=True))
_HOLLOW = dict(zip("kqrbnp", "♔♕♖♗♘♙", strict=True))
_DARK, _LIGHT = (150, 116, 88), (226, 208, 176)
_UNSEEN = "?"  # in dark chess
_MARGIN = 20  # for the names of the files and ranks


class Board:
    def __init__(self, pieces: Mapping[Square, str], black_to_move: bool) -> None:
        self.pieces = pieces
        self.black_to_move = black_to_move

    @classmethod
    def found_in(cls, text: str) -> tuple["Board | None", str]:
        """The position that the text holds, if any, and the rest of the text."""
        if not (fen := _FEN.search(text)):
            return None, text
        ranks = re.sub(r"\d", lambda gap: " " * int(gap[0]), fen[1]).split("/")[::-1]
        if any(len(rank) != 8 for rank in ranks):
            return None, text
        pieces = {(x, y): ranks[y][x] for x, y in product(range(8), repeat=2) if ranks[y][x] != " "}
        return cls(pieces, fen[2] == "b"), text.replace(fen[0], "", 1)

    def moves_from(self, start: Square, names: Mapping[int, str]) -> dict[Square, list[int]]:
        """The actions of the piece there, by where it lands. A promotion has several."""
        found: dict[Square, list[int]] = {}
        piece = self.pieces.get(start, _UNSEEN)
        if piece != _UNSEEN and piece.islower() == self.black_to_move:
            for action, name in names.items():
                if end := self._landing(start, piece.upper(), name):
                    found.setdefault(end, []).append(action)
        return found

    def _landing(self, start: Square, piece: str, name: str) -> Square | None:
        if (file := _CASTLING.get(name.rstrip("+#"))) is not None:
            return (file, start[1]) if piece == "K" else None
        if not (move := _MOVE.fullmatch(name)) or (move[1] or "P") != piece:
            return None
        end = _FILES.index(move[4]), int(move[5]) - 1
        file_named = move[2] or (move[4] if piece == "P" else "")
        named = file_named in ("", _FILES[start[0]]) and move[3] in ("", str(start[1] + 1))
        return end if named and self._reaches(piece, start, end) else None

    def _reaches(self, piece: str, start: Square, end: Square) -> bool:
        """A move's name leaves out its start when only one such piece could make it."""
        across, up = end[0] - start[0], end[1] - start[1]
        if piece == "N":
            return abs(across * up) == 2
        straight, slanting, steps = (
            across * up == 0,
            abs(across) == abs(up),
            max(abs(across), abs(up)),
        )
        fits = {"R": straight, "B": slanting, "P": 0 < (-up if self.black_to_move else up) <= 2}
        between = (
            (start[0] + across * n // steps, start[1] + up * n // steps) for n in range(1, steps)
        )
        return fits.get(piece, straight or slanting) and not any(s in self.pieces for s in between)


class BoardLayout:
    def __init__(self, room: Area, black_below: bool) -> None:
        left, top, width, height = room
        self._side = side = (min(width, height) - _MARGIN) // 8
        self._corner = left + (width - 8 * side + _MARGIN) // 2, top
        self._black_below = black_below

    def square_at(self, x: float, y: float) -> Square | None:
        return next((s for s in _squares() if holds(self._area(s), x, y)), None)

    def marks(self, board: Board, lifted: Square | None, ends: list[Square]) -> Iterator[Mark]:
        side = self._side
        for square in _squares():
            area, piece = self._area(square), board.pieces.get(square)
            yield Box(area, _shade(square, piece == _UNSEEN, square == lifted))
            if piece and piece != _UNSEEN:
                # The face is drawn larger than its square, since a piece fills only part of it.
                glyph = area[0] - side, area[1] - side * 1.08, 3 * side, 3 * side
                if piece.isupper():
                    yield Mono(_SOLID[piece.lower()], glyph, side * 1.25, WHITE)
                shapes = _HOLLOW if piece.isupper() else _SOLID
                yield Mono(shapes[piece.lower()], glyph, side * 1.25, INK)
            if square in ends:
                x, y = area[0] + side / 2, area[1] + side / 2
                yield Dial(x, y, side * 0.47, 4, AMBER) if piece else Disc(x, y, side / 7, INK, 0.4)
        left, top = self._corner
        for index, file in enumerate(_FILES):
            x, y, *_ = self._area((index, index))
            yield Text(file, x + side / 2, top + 8 * side + 11, 18, MUTED)
            yield Text(str(index + 1), left - 11, y + side / 2, 18, MUTED)

    def _area(self, square: Square) -> Area:
        file, rank = square
        column, row = (7 - file, rank) if self._black_below else (file, 7 - rank)
        side, (left, top) = self._side, self._corner
        return left + column * side, top + row * side, side, side


def _squares() -> Iterator[Square]:
    return product(range(8), range(8))


def _shade(square: Square, unseen: bool, lifted: bool) -> Colour:
    colour = _LIGHT if sum(square) % 2 else _DARK
    return mix(colour, PANEL, 0.8) if unseen else mix(colour, AMBER, 0.7) if lifted else colour
