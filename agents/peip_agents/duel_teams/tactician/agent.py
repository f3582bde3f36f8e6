"""The tactician in a team: the duel's, with a belief about its partner and something to say."""

from msgspec.structs import replace

from peip import Briefing
from peip_agents.duel.tactician.agent import Tactician
from peip_agents.duel.tactician.navigation import NavGrid
from peip_agents.duel.tactician.plan import Plan, Situation
from peip_agents.duel.tactician.settings import Settings
from peip_agents.duel.walker import distance
from peip_agents.duel_teams.signaller import Signaller
from peip_agents.duel_teams.tactician.belief import NearerOpponent
from peip_agents.duel_teams.tactician.hoards import KnownHoards
from peip_agents.duel_teams.tactician.partner import PartnerBelief
from peip_agents.duel_teams.tactician.planner import TeamPlanner
from peip_agents.duel_teams.tactician.talk import Talk
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TILE, Point
from peip_games.duel_teams.rules import Signal, TeamAction, TeamObservation
from peip_games.duel_teams.rules.observation import Message

_BESIDE_ME = 5 * TILE
_TALK_TICKS = 10  # between looks for something to say


class TeamTactician(Tactician):
    """Splits the work with its partner, and tells it what is worth the noise."""

    version = "1"
    settings = Settings(
        # Three others bring more surprises than one, and a plan for each would cost too much.
        interval=48,
        least_gap=24,
        guess_gap=36,
        strides=3,  # one opponent of two says little about later
        # An ambush for one opponent too often meets two.
        strategies=Tactician.settings.strategies - {"ambush"},
    )
    belief: NearerOpponent

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._signaller = Signaller(briefing, self.control.actuator)
        self._talk = Talk(self.belief, self.partner, self.hoards)
        self._next_talk = 0

    def act(self, seen: TeamObservation) -> TeamAction | None:  # type: ignore[override]
        return super().act(seen) or self._signal()

    def _new_belief(self, briefing: Briefing) -> NearerOpponent:
        return NearerOpponent(briefing, self.dynamics, self.memory, self.settings)

    def _new_planner(self, briefing: Briefing, nav: NavGrid) -> TeamPlanner:
        self.partner = PartnerBelief(briefing, self.dynamics, self.memory)
        self.hoards = KnownHoards(briefing, self.belief, self.partner, self.memory)
        return TeamPlanner(briefing, self.settings, self.belief, nav, self.partner, self.hoards)

    def _understand(self, seen: Observation) -> TeamObservation:
        assert isinstance(seen, TeamObservation)
        return self.belief.senses.understand(seen)

    def _notice(self, seen: Observation, last: Observation) -> None:
        assert isinstance(seen, TeamObservation)
        super()._notice(seen, last)
        self.partner.notice(seen)
        self.hoards.notice(seen)
        self.hoards.can_call = self.settings.signals and not self._signaller.is_mute(seen)
        if seen.enemy_bank < last.enemy_bank:  # the score is public, and falls only in a raid
            self._timers.raided_by_a_partner(seen, self.watch.numbers)
        for message in seen.signals:
            if self.settings.heeds and not message.mine:
                self._heed(seen, message)

    def _heed(self, seen: TeamObservation, message: Message) -> None:
        place = self._signaller.understand(message)
        landmark = self.nav.landmark_at(place)
        self.belief.hear_partner(seen, message.sign, place)
        self.partner.hear(seen.tick, message.sign, landmark)
        self.hoards.hear(seen.tick, message.sign, landmark)

    def _situation(
        self, seen: Observation, here: Point, carried: int, plan: Plan | None
    ) -> Situation:
        assert isinstance(seen, TeamObservation)
        beside_me = seen.partner and distance(here, seen.partner) < _BESIDE_ME
        now = super()._situation(seen, here, carried, plan)
        return replace(now, friends=2 if beside_me else 1, foes=max(1, len(seen.enemies)))

    def _signal(self) -> Signal | None:
        seen = self._last
        assert isinstance(seen, TeamObservation)
        due = self.settings.signals and seen.tick >= self._next_talk
        if not (due and self._plan and self._signaller.is_ready(seen)):
            return None
        self._next_talk = seen.tick + _TALK_TICKS
        if (news := self._talk.worth_saying(seen, self._plan)) is None:
            return None
        sign, place = news
        self.partner.tell(sign, self.nav.landmark_at(place))
        self.hoards.tell(seen.tick, sign, self.nav.landmark_at(place))
        return self._signaller.send(seen.tick, sign, place)
