"""One game in the page: the same referee, rules and view as on the desktop."""

from typing import cast

from peip.chance import Seed
from peip.profiles.profile import Profile
from peip.referee.match import Match
from peip.referee.player import Answer, Identity, Seat
from peip.view import Press, ViewSettings
from peip_app.views.keris.draft import carried_over
from peip_app.views.keris.lessons import HINTS
from peip_app.views.keris.view import KerIsView
from peip_app.web.keris.saves import RULES, VERSION, Damaged, Save
from peip_games.keris.host import KerIs
from peip_games.keris.rules import Observation, Plan

_VISITOR = Identity(name="person", version="1", kind="person", isolation="in-process")


def new_game(seed: str | None, hints: list[int] | None = None) -> Save:
    return Save(version=VERSION, rules=RULES, seed=Seed.of(seed).text, plans=[], hints=hints)


class PageGame:
    def __init__(self, save: Save, calm: bool) -> None:
        """It plays the saved plans again, so that the view knows all that it knew before."""
        seat = Seat(_VISITOR, Profile(id="open-cognition"))
        self.match = match = Match(KerIs(), Seed.of(save.seed), [seat])
        self.view = view = KerIsView(match.briefing(0), ViewSettings(calm=calm))
        self.seen = cast(Observation, match.observe(0))
        self._plans: list[Plan] = []
        for plan in save.plans:
            if match.over or match.game.objection(self.seen, plan):
                raise Damaged
            view.recall(self.seen, plan)
            self._play(plan)
        view.see(self.seen)
        draft = save.draft
        if draft and not match.game.objection(self.seen, draft):
            view.draft = draft
        unsaid = () if save.plans else range(len(HINTS))
        hints = unsaid if save.hints is None else save.hints
        view.course.left = [hint for number, hint in enumerate(HINTS) if number in hints]

    def press(self, control: str) -> None:
        self.view.handle(Press(control))
        if plan := self.view.next_action():
            self._play(plan)
            self.view.see(self.seen)

    def save(self) -> Save:
        view = self.view
        planning = view.board().phase == "planning" or not self._plans
        return Save(
            version=VERSION,
            rules=RULES,
            seed=self.match.seed.text,
            plans=[*self._plans],
            draft=view.draft if planning else carried_over(self._plans[-1], self.seen),
            hints=[number for number, hint in enumerate(HINTS) if hint in view.course.left],
        )

    def _play(self, plan: Plan) -> None:
        self.match.submit(0, Answer(self.match.tick, plan))
        self.match.step()
        self._plans.append(plan)
        self.seen = cast(Observation, self.match.observe(0))
