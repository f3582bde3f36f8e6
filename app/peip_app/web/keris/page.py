"""What the page's script calls: it picks the game to show, keeps it, and says what to show.

The page holds the hidden state, so what is played in it enters no store and is no baseline.
"""

from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Seed
from peip.encoding import encode
from peip.errors import BadInput
from peip_app.views.keris.board import Board, Button
from peip_app.views.keris.tide_report import summary
from peip_app.views.keris.view import GUARD_SECONDS
from peip_app.views.speech import Speech
from peip_app.web.keris.page_game import PageGame, new_game
from peip_app.web.keris.saves import Damaged, Foreign, Save, Saves, Storage
from peip_assets.ys.layout import PANELS_TOP, level

_DAMAGED = "The saved game was damaged, so this is a new one."
_FOREIGN = "The saved game is from another version of this page, and was left as it is."
_UNKEPT = "This game cannot be saved here, so a reload would lose it."
_MOVED_ON = "This game went on in another tab. This is where it stands."


class _Shown(Struct, frozen=True):
    """All that the page shows but its picture."""

    board: Board
    gauge_levels: list[float]  # of each label, as a share of the picture's height
    result: tuple[str, str] | None
    notices: list[str]
    seed: str
    tick: int
    hash: str


class Page:
    def __init__(
        self, seed: str | None, tab_seed: str | None, storage: Storage, calm: bool
    ) -> None:
        """It shows the game of the `seed` asked for, or else this tab's, or else the latest."""
        self._saves, self._calm = Saves(storage), calm
        self._notice, self._result_guard = "", 0.0
        self._known: Save | None = None  # what the storage held when it was last read or written
        self._may_write = self._kept = True
        self._shown: _Shown | None = None
        self._said = Speech()
        try:
            Seed.of(seed)
        except BadInput as error:
            seed, self._notice = None, f"The address was not followed: {error}."
        try:
            own = self._saves.find(tab_seed) if tab_seed and not seed else None
            self._known = own or self._saves.find(seed)
            self._begin(self._known or new_game(seed))
        except Damaged:
            self._notice = _DAMAGED
            self._begin(new_game(seed))
        except Foreign:
            self._notice, self._may_write = _FOREIGN, seed is None
            self._begin(new_game(seed))
        self._keep()

    def press(self, control: str) -> None:
        if self.follow():
            return  # it was meant for a tide that is past
        self._notice = ""
        if self.game.view.board().phase != "over":
            self.game.press(control)
            self._keep()
        elif control == "commit" and self._result_guard > 0:
            self._result_guard = GUARD_SECONDS
        elif control == "commit":
            self.restart()

    def restart(self) -> None:
        self.follow()
        left = self.game.save()
        if self._may_write:
            self._saves.drop(left.seed)
        self._notice, self._may_write, self._known = "", True, None
        self._begin(new_game(None, left.hints))
        self._keep()

    def follow(self) -> bool:
        """Takes up what another tab has made of this game. Returns whether tides have passed."""
        own = self.game.save()
        try:
            stored = self._saves.find(own.seed)
            if stored is None or stored == self._known:
                return False
            self._begin(stored)
        except Damaged:
            return False  # the next save mends it
        except Foreign:
            self._may_write = False
            return False
        self._known = stored
        if moved_on := stored.plans != own.plans:
            self._notice = _MOVED_ON
        return moved_on

    def frame(self, seconds: float) -> str:
        """JSON: the marks to paint, the sounds to play, and what is new to show and to say."""
        view = self.game.view
        if self._shown and self._shown.result:
            self._result_guard -= seconds
        sounds = [cue.name for cue in view.advance(seconds)]
        board, before = view.board(), self._shown
        self._shown = shown = self._show(board)
        frame = {"marks": [*view.picture(board)], "sounds": sounds}
        changes = {} if shown == before else {"shown": shown, "spoken": self._say(shown)}
        return encode(frame | changes).decode()

    def _say(self, shown: _Shown) -> str:
        of_game, before = self.game.view.speech(shown.board).sentences, self._said
        own = [*shown.notices, *(shown.result or ())[:1]] if of_game else []
        self._said = Speech((shown.seed, shown.tick), (*own, *of_game))
        return self._said.since(before)

    def _begin(self, save: Save) -> None:
        self.game = PageGame(save, self._calm)
        self._result_guard = GUARD_SECONDS  # a press meant to hurry the ending must not skip it

    def _keep(self) -> None:
        save = self.game.save()
        self._kept = self._may_write and self._saves.keep(save)
        if self._kept:
            self._known = save

    def _show(self, board: Board) -> _Shown:
        match, seen, result = self.game.match, self.game.seen, None
        if board.phase == "over":
            result = "The city stands" if seen.city.dry else "The city is lost", summary(seen)
            again = Button("commit", "Play again", enabled=self._result_guard <= 0)
            board = replace(board, commit=again)
        gauges = board.planning.gauges if board.planning else []
        return _Shown(
            board=board,
            gauge_levels=[level(gauge.high) / PANELS_TOP for gauge in gauges],
            result=result,
            notices=[*filter(None, [self._notice, "" if self._kept else _UNKEPT])],
            seed=match.seed.text,
            tick=match.tick,
            hash=match.checkpoints[-1][1] if match.checkpoints else "",
        )
