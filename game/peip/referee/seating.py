"""Whether a game can be played as it was asked for. Checked before anything starts."""

import reprlib
from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec
import msgspec.inspect
from msgspec import Struct

from peip.errors import BadInput, counted, printable, quoted, unknown
from peip.game import AnyGame, Game
from peip.plain import fitted, plain, plain_throughout, shown, whole_if_it_is
from peip.profiles.grants import offered_grants
from peip.profiles.profile import Profile
from peip.referee.player import Kind, Seat

Held = Literal["enforced", "declared", "not applicable"]

_NEED_AN_AGENT = ("compute_limit", "ram_limit", "tool_limit")


def check_seat_count(game: AnyGame, count: int) -> None:
    if count != game.seats:
        needs = f"{game.name} needs {counted(game.seats, 'player')}, but got {count}"
        teams = ", against ".join(
            " and ".join(str(seat) for seat, own in enumerate(game.teams or ()) if own == team)
            for team in dict.fromkeys(game.teams or ())
        )
        raise BadInput(f"{needs}; the teams are seats {teams}" if teams else needs)


def check_seats(game: AnyGame, seats: Sequence[Seat]) -> None:
    check_seat_count(game, len(seats))
    for seat in seats:
        profile, rate = seat.profile, seat.profile.limits.observation_rate
        name = f"profile {quoted(profile.id)}"
        if profile.grants and (strange := profile.grants - offered_grants(game).keys()):
            offered = ", ".join(offered_grants(game)) or "none"
            raise BadInput(
                f"{name} grants {printable(', '.join(sorted(strange)), 200)}, "
                f"which {game.name} does not offer; it has {offered}"
            )
        if rate and game.tick_rate and rate > game.tick_rate:
            raise BadInput(
                f"{name} observes at {rate} Hz, but {game.name} ticks at {game.tick_rate} Hz; "
                "lower observation_rate"
            )
        if seat.player.kind == "person":
            check_playable(game)
        if refusal := refusal_of(seat):
            raise BadInput(f"{seat.player.name} {refusal}")


def check_playable(game: AnyGame) -> None:
    if why := game.why_no_person():
        raise BadInput(f"a person cannot play {game.name}: {why}")


def refusal_of(seat: Seat) -> str | None:
    if seat.player.privileged_teacher and not seat.profile.privileged_teacher_allowed:
        return f"had a privileged teacher, which profile {quoted(seat.profile.id)} refuses"
    if lacking := seat.player.needs - seat.profile.grants:
        from peip.profiles.loading import built_in_profiles, load_profile  # a browser has no YAML

        givers = [name for name in built_in_profiles() if lacking <= load_profile(name).grants]
        such = f", such as {min(givers, key=len)}" if givers else ""
        return f"needs a profile that grants {quoted(', '.join(sorted(lacking)))}{such}"
    return None


def rule_numbers(game: AnyGame, changes: Mapping[str, object] | None) -> Struct:
    """The game's standard numbers, with some changed."""
    fields = {field.name: field for field in msgspec.structs.fields(game.numbers_type)}
    values = {}
    for name, given in () if changes is None else changes.items():
        if name not in fields:
            raise BadInput(unknown("rule number", str(name), fields))
        kind = fields[name].type
        value = fitted(plain(given), kind) if hasattr(given, "tolist") else given
        try:
            values[str(name)] = msgspec.convert(plain_throughout(value), kind, strict=False)
        except (msgspec.ValidationError, RecursionError) as error:
            wanted = _span(msgspec.inspect.type_info(kind)) or error
            text = value if isinstance(value, str) else reprlib.repr(value)  # however deep it is
            raise BadInput(f"bad rule number: {name} is {quoted(text)}; {wanted}") from None
    return game.numbers_type(**values)


def seat_number(seat: object, seats: int, of: str) -> int:
    number = whole_if_it_is(seat)
    if not (isinstance(number, int) and 0 <= number < seats):
        raise BadInput(f"{of} has seats 0 to {seats - 1}, and no seat {shown(seat)}")
    return int(number)


def how_held(game: AnyGame, limit: str, kind: Kind, isolation: str) -> Held:
    """A limit that is only declared holds if the player chooses to keep it."""
    if not limit_applies(game, limit):
        return "not applicable"
    enforced = {
        "compute_limit": kind == "agent",
        "ram_limit": isolation != "in-process",
        "tool_limit": isolation == "confined",
        "memory_limit": False,
        "planning_limit": False,
    }
    return "enforced" if enforced.get(limit, True) else "declared"


def unheld_limits(profile: Profile, who: str) -> str | None:
    """A warning, for a player that the referee neither times nor runs."""
    unheld = [name for name in _NEED_AN_AGENT if name in profile.set_limits]
    if not unheld:
        return None
    return f"profile {quoted(profile.id)}: {' and '.join(unheld)} cannot be enforced on {who}"


def limit_applies(game: AnyGame, limit: str) -> bool:
    if method := {"aim_noise": "deflect", "attention_limit": "attend"}.get(limit):
        return getattr(type(game), method) is not getattr(Game, method)
    timed = ("observation_rate", "reaction_limit", "reaction_tail", "apm_limit")
    return game.tick_rate is not None or limit not in timed


def shift_rules(game: AnyGame) -> dict[str, object]:
    """The change of rule numbers that brings a rule shift. It is empty if the game has none."""
    name = game.instruments().shift_number
    return {name: True} if name in game.numbers_type.__struct_fields__ else {}


def _span(kind: msgspec.inspect.Type) -> str | None:
    if isinstance(kind, msgspec.inspect.IntType) and None not in (kind.ge, kind.le):
        return f"give a whole number from {kind.ge} to {kind.le}"
    return None
