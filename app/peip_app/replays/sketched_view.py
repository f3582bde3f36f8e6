"""A view with a narrator's marks laid over it."""

from collections.abc import Sequence
from typing import Any

from peip.narrator import Inference
from peip.scene import Scene
from peip.view import Cue, Input, Overlay, View


def sketch_at(inference: Inference, tick: int) -> Scene:
    """For the seat's own view: the marks of its evidence so far, until the deed has played out."""
    if tick > inference.tick + inference.lasts:
        return ()
    pairs = zip(inference.evidence, inference.sketches, strict=False)
    shown = [sketch for (at, _), sketch in pairs if at <= tick]
    # The last mark of each is its label, which no other's shape may cover.
    return [*(m for sketch in shown for m in sketch[:-1]), *(m for s in shown for m in s[-1:])]


class SketchedView(View):
    """Only for painting: whoever owns the view inside goes on feeding it."""

    def __init__(self, view: View, marks: Scene) -> None:
        super().__init__(view.briefing, view.settings)
        self._view, self._marks = view, marks
        self.size = view.size  # type: ignore[misc]

    def scene(self, tick: float, overlay: Overlay) -> Scene:
        return [*self._view.scene(tick, overlay), *self._marks]

    def emphasise(self, scene: Scene) -> Scene:
        return self._view.emphasise(scene)

    def see(self, seen: Any) -> Sequence[Cue]:
        return ()

    def handle(self, event: Input) -> None:
        pass

    def next_action(self) -> None:
        return None
