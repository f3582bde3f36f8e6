"""Every byte that a browser is sent while a match is on. `peip audit --wire` taps it here."""

from collections.abc import Callable, Sequence

from msgspec import Raw

from peip.encoding import encode
from peip.game import Observation
from peip.referee.match import Match
from peip.view import Control, Overlay, Pointer, settle
from peip.view_loading import default_settings, load_view
from peip_app.online.outbound import Frame, Stage
from peip_app.online.scene_writer import KINDS, OfferGround, SceneWriter
from peip_app.translation import tr
from peip_lab.live.person import Person
from peip_lab.live.session import Phase

_FRAME_SECONDS = 1 / 60
_NO_OVERLAY = Overlay()


class MatchStream:
    """For one connection, since each frame builds on the last."""

    def __init__(self, match: Match, person: Person, offer_ground: OfferGround) -> None:
        self._match = match
        self._person = person
        self._writer = SceneWriter(offer_ground)
        self._last: Frame | None = None

    def stage(self) -> bytes:
        view = self._person.view
        keys = [name for control in view.controls for name in control.inputs]
        legend = legend_of(view.controls)
        timed = self._match.game.tick_rate is not None
        return encode(
            Stage(
                view.title,
                view.size,
                KINDS,
                keys,
                legend,
                view.takes_text,
                timed,
                view.keys_by_letter,
            )
        )

    def frame(self, phase: Phase, count: int = 0) -> bytes | None:
        """`None` if there is nothing new to see or hear."""
        person = self._person
        scene = person.view.scene(self._moment(phase), _NO_OVERLAY)
        cues, person.cues = person.cues, []
        frame = Frame(scene, phase.name, count, cues, person.view.status().draws_pointer)
        if not cues and frame == self._last:
            return None
        self._last = frame
        marks = self._writer.write(scene)
        return encode(Frame(marks, frame.phase, count, cues, frame.draws_pointer))

    def _moment(self, phase: Phase) -> float:
        if not (rate := self._match.game.tick_rate):
            return self._person.seen_tick  # the match's own may count turns that are hidden
        # A frame ahead, since the browser first shows the point half-way from the last scene.
        return self._match.tick + (rate * _FRAME_SECONDS if phase is Phase.PLAYING else 0)


def legend_of(controls: Sequence[Control]) -> list[str]:
    return [f"{each.label}: {' / '.join(map(tr, each.inputs))}" for each in controls]


def audit_tap(match: Match, seat: int) -> Callable[[Observation], object]:
    view = load_view(match.game)
    person = Person(view, default_settings(view))
    person.start(match.briefing(seat))
    grounds: list[object] = []
    stream = MatchStream(match, person, lambda name, ground: grounds.append(ground))

    def sent(seen: Observation) -> object:
        person.send(seen)
        settle(person.view)
        person.view.handle(Pointer(seen.tick * 0.618 % 1, seen.tick * 0.0414 % 1))
        frame = stream.frame(Phase.PLAYING) or b"null"
        return {"stage": Raw(stream.stage()), "frame": Raw(frame), "grounds": grounds}

    return sent
