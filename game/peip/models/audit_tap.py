"""The requests that a model would be sent, for the twin audit to compare. None is sent."""

from collections.abc import Callable

from peip.describer import Describer
from peip.game import Observation
from peip.models.conversation import Conversation
from peip.models.settings import ModelSettings
from peip.referee.match import Match


def request_tap(forms: tuple[str, ...], match: Match, seat: int) -> Callable[[Observation], object]:
    settings = ModelSettings(model="audit", address="", input=forms, history=1)
    conversation = Conversation(match.game, settings, Describer.of(match, seat))

    def request(seen: Observation) -> object:
        conversation.observe(seen)
        sent = conversation.request(structured=True)
        conversation.remember("{}")
        return sent

    return request
