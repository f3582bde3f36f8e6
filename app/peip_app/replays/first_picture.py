"""A view's art is made for each size of picture. All at once, that would hold the window."""

import time
from collections.abc import Iterator, Sequence

from pygame import Surface

from peip.scene import Scene
from peip.view import Overlay
from peip_app.replays.sketched_view import SketchedView
from peip_app.views.painter import paint
from peip_app.window.picture import Picture
from peip_app.window.picture_row import CaptionedView

_SECONDS_A_FRAME = 0.008


class _Blank(SketchedView):
    """It takes the room of the view inside."""

    def scene(self, tick: float, overlay: Overlay) -> Scene:
        return ()


class FirstPicture:
    """Paints the views' marks out of sight, a few in each frame, while `blanks` are shown."""

    def __init__(self, views: Sequence[CaptionedView], pictures: Sequence[Picture]) -> None:
        """The `pictures` need not be there, or have their size, until it is first advanced."""
        self.blanks = [each._replace(view=each.view and _Blank(each.view, ())) for each in views]
        self._marks_painted = _paint_unseen(views, pictures)

    def advance(self) -> bool:
        """Returns whether all the art is made."""
        until = time.perf_counter() + _SECONDS_A_FRAME
        try:
            return all(time.perf_counter() < until for _ in self._marks_painted)
        except Exception:  # in another package's view; its picture will say so
            return True


def _paint_unseen(views: Sequence[CaptionedView], pictures: Sequence[Picture]) -> Iterator[None]:
    nowhere = Surface((1, 1), 0, 32)
    for (view, tick, overlay, *_), picture in zip(views, pictures, strict=False):
        if view:
            width = round(picture.view_rect().width() * picture.devicePixelRatioF())
            for mark in view.scene(tick, overlay):
                paint(nowhere, [mark], width / view.size[0])
                yield
