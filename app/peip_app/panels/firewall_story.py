"""What the firewalls are withholding now, and the few refusals that mattered. It holds no Qt.

It reads only the log of lanes that are not sealed, so it tells no more than the full log does.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from peip.game import AnyGame
from peip.referee.verdict import Cause, Ruling, Verdict
from peip_app.panels.lanes import Lane, LogReader, MatchLog
from peip_app.translation import tr
from peip_assets import palette
from peip_assets.palette import Colour

_MOST_REFUSALS = 3
_LATELY_SECONDS = 2

# By grant, where a game's own words for a secret would mean nothing to a stranger.
_PLAINER = {
    "rng_seed": tr("how the dice will fall"),
    "game_info": tr("the game's internal figures"),
    "game_ram": tr("the console's memory"),
}
_NARROWED: dict[Cause, str] = {
    "attention": tr("{name}: more than it can attend to at once"),
    "filter": tr("{name}: what a filter takes out or blurs"),
    "dropped": tr("{name}: whole moments, dropped by a filter"),
    "busy": tr("{name}: what happens while it thinks"),
}
# The gravest first.
_DEEDS: dict[tuple[Ruling, Cause], str] = {
    ("rejected", "privilege"): tr("{name} tried what no player can do"),
    ("rejected", "apm"): tr("{name} acted too fast"),
    ("rejected", "compute"): tr("{name} thought for too long"),
    ("rejected", "form"): tr("{name} sent what is not an action"),
    ("rejected", "turn"): tr("{name} acted out of turn"),
    ("rejected", "rules"): tr("{name} tried an illegal move"),
    ("fizzled", "rules"): tr("{name}: the game moved on before a move landed"),
    ("delayed", "reaction"): tr("{name}: held to a person's reaction time"),
}


class ListingItem(Struct, frozen=True):
    text: str
    colour: Colour = palette.VIOLET
    warns: bool = False


class Listing(Struct, frozen=True):
    title: str = ""
    colour: Colour = palette.VIOLET
    lines: tuple[ListingItem, ...] = ()


class Secrets(Struct, frozen=True):
    """A game's secrets in plain words."""

    told: list[str]
    withheld: list[str]


def secrets_under(game: AnyGame, grants: Collection[str]) -> Secrets:
    secrets = Secrets([], [])
    for grant, kind in game.secrets.items():
        (secrets.told if grant in grants else secrets.withheld).append(
            _PLAINER.get(grant) or tr(kind)
        )
    return secrets


class FirewallStory:
    def __init__(self, match: MatchLog, lanes: Sequence[Lane]) -> None:
        self._lanes = lanes
        self._reader = LogReader(match.log, lanes)
        self._game = match.game
        self._grant_of = {kind: grant for grant, kind in match.game.secrets.items()}
        self._told = [set(seat.profile.grants) for seat in match.seats]
        self._lately = _LATELY_SECONDS * (match.game.tick_rate or 0)
        self._heard_at = [0] * len(lanes)  # each seat's own, since the match's may be a secret
        self._narrowed_at: dict[tuple[int, Cause], int] = {}
        self._refused: Counter[tuple[int, Ruling, Cause]] = Counter()
        self._reasons: dict[int, str] = {}  # of each open lane's latest illegal move

    def withheld(self, only: Lane | None = None) -> Listing:
        """From one seat, or else from all whose lanes are not sealed."""
        self._catch_up()
        lanes = [lane for lane in ([only] if only else self._lanes) if not lane.sealed]
        told = {lane.seat: self._told[lane.seat] & self._game.secrets.keys() for lane in lanes}
        subjects = [lane for lane in lanes if not told[lane.seat]] or lanes
        lines = [self._privilege(lane, told[lane.seat]) for lane in lanes if told[lane.seat]]
        granted = {grant for lane in subjects for grant in told[lane.seat]}
        lines += map(ListingItem, secrets_under(self._game, granted).withheld)
        lines += self._narrowings(lanes)
        if only is None and len(lanes) < len(self._lanes):
            lines.append(ListingItem(tr("what the others see and do")))
        nothing = ListingItem(tr("all that is not in its observation"))
        return Listing(self._title(subjects), lines=tuple(lines or [nothing]))

    def refusals(self) -> Listing:
        self._catch_up()
        gravity = list(_DEEDS)
        ranked = sorted(self._refused, key=lambda key: (gravity.index(key[1:]), key[0]))
        lines = [self._refusal(*key) for key in ranked[:_MOST_REFUSALS]]
        nothing = ListingItem(tr("Nothing so far"), palette.GOOD)
        return Listing(tr("Stopped by the firewall"), palette.BAD, tuple(lines or [nothing]))

    def _catch_up(self) -> None:
        for verdict in self._reader.fresh():
            self._note(verdict)

    def _note(self, verdict: Verdict) -> None:
        seat, kind = verdict.seat, (verdict.ruling, verdict.cause)
        self._heard_at[seat] = verdict.tick
        if verdict.cause == "grant":  # the fog can be lifted, and put back, in play
            self._told[seat].add(self._grant_of.get(verdict.detail, ""))
        elif verdict.cause == "secret":
            self._told[seat].discard(self._grant_of.get(verdict.detail, ""))
        elif verdict.cause in _NARROWED:
            self._narrowed_at[seat, verdict.cause] = verdict.tick
        elif kind in _DEEDS:
            self._refused[seat, *kind] += 1
            if kind == ("rejected", "rules") and self._lanes[seat].open:
                self._reasons[seat] = verdict.detail

    def _title(self, subjects: Sequence[Lane]) -> str:
        if len(subjects) == len(self._lanes) > 1:
            return tr("Hidden from every player now")
        names = tr(", ").join(lane.name.removeprefix(lane.mark) for lane in subjects)
        if names == tr("You"):
            return tr("Hidden from you now")
        return tr("Hidden from {name} now", name=names)

    def _privilege(self, lane: Lane, told: set[str]) -> ListingItem:
        what = tr("; ").join(secrets_under(self._game, told).told)
        text = tr("By privilege, {name} is told: {what}", name=lane.name, what=what)
        return ListingItem(text, palette.WARN, warns=True)

    def _narrowings(self, lanes: Sequence[Lane]) -> Iterator[ListingItem]:
        for lane in lanes:
            for cause, wording in _NARROWED.items():
                tick = self._narrowed_at.get((lane.seat, cause))
                if tick is not None and self._heard_at[lane.seat] - tick <= self._lately:
                    yield ListingItem(wording.format(name=lane.name), lane.colour)

    def _refusal(self, seat: int, ruling: Ruling, cause: Cause) -> ListingItem:
        lane, count = self._lanes[seat], self._refused[seat, ruling, cause]
        deed = _DEEDS[ruling, cause].format(name=lane.name)
        if (ruling, cause) == ("rejected", "rules") and seat in self._reasons:
            deed += f" ({tr(self._reasons[seat])})"
        wording = tr("{deed}, once") if count == 1 else tr("{deed}, {count:,} times")
        return ListingItem(wording.format(deed=deed, count=count), lane.colour)
