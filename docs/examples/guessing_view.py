"""A whole view, for the guessing game: the arrows choose a number, and Space guesses it."""

from guessing import Guess
from peip.scene import Box, Text
from peip.view import Control, Cue, Press, View


class GuessingView(View):
    title = "Guessing"
    pitch = "Find the number before the others do."
    size = (480, 320)
    controls = (
        Control("lower", "Lower", ("Left",)),
        Control("higher", "Higher", ("Right",)),
        Control("guess", "Guess", ("Space",)),
    )

    def __init__(self, briefing, settings):
        super().__init__(briefing, settings)
        self.number, self.hint, self.guess = 1, "", None

    def see(self, seen):
        self.hint, self.guess = seen.hint, None
        return [Cue("tap")]

    def scene(self, tick, overlay):
        return [
            Box((0, 0, *self.size), (13, 15, 23)),
            Text(str(self.number), 240, 140, 120, (255, 190, 70)),
            Text(self.hint, 240, 240, 32),
        ]

    def handle(self, event):
        match event:
            case Press("lower"):
                self.number = max(self.number - 1, 1)
            case Press("higher"):
                self.number = min(self.number + 1, self.briefing.rules.highest)
            case Press("guess"):
                self.guess = Guess(self.number)

    def next_action(self):
        return self.guess
