"""Whether a participant hears the game, and with left and right the right way round."""

from collections.abc import Sequence

from peip.view import Cue
from peip_app import theme
from peip_app.sound.speaker import Speaker
from peip_app.study.pages import Page
from peip_app.study.wording import PANS, Words, play_caption
from peip_app.translation import tr
from peip_lab.studies.steps import Side


class SoundCheckPage(Page):
    def __init__(self, words: Words, speaker: Speaker, sides: Sequence[Side]) -> None:
        self._speaker = speaker
        self._sides = sides
        self._heard: list[object] = []
        self.play = theme.button("", self._play, "primary")
        volume = theme.slider(100)
        volume.setValue(round(speaker.volume * 100))
        volume.setAccessibleName(tr("Volume"))
        volume.valueChanged.connect(lambda percent: setattr(speaker, "volume", percent / 100))
        level = theme.row(theme.label(tr("Volume"), wrap=False), volume)
        super().__init__(words.title, words.text, words.answers, level, self.play)
        self.setFocusProxy(self.play)
        self._await_play()

    def answer(self, value: object) -> None:
        self._heard.append(value)
        if len(self._heard) == len(self._sides):
            self.done.emit(self._heard)
        else:
            self._await_play()

    def _play(self) -> None:
        self._speaker.play([Cue("go", PANS[self._sides[len(self._heard)]])])
        for button in self.buttons:
            button.setEnabled(True)

    def _await_play(self) -> None:
        self.play.setText(play_caption(len(self._heard) + 1, len(self._sides)))
        self.play.setFocus()
        for button in self.buttons:
            button.setEnabled(False)
