"""Whether a game can be played as it was asked for. Checked before anything starts."""

import reprlib
from collections.abc import Mapping, Sequence

import msgspec
import msgspec.inspect
from msgspec import Struct

from peip.errors import BadInput, counted, printable, quoted, unknown
from peip.game import AnyGame, Game
from peip.profiles.grants import offered_grants
from peip.referee.player import Seat


def check_seat_count(game: AnyGame, count: int) -> None:
    if count != game.seats:
        raise BadInput(f"{game.name} needs {counted(game.seats, 'player')}, but got {count}")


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
        if refusal := refusal_of(seat):
            raise BadInput(f"{seat.player.name} {refusal}")


def refusal_of(seat: Seat) -> str | None:
    if seat.player.privileged_teacher and not seat.profile.privileged_teacher_allowed:
        return f"had a privileged teacher, which profile {quoted(seat.profile.id)} refuses"
    if lacking := seat.player.needs - seat.profile.grants:
        from peip.profiles.loading import built_in_profiles, load_profile  # a browser has no YAML

        givers = [name for name in built_in_profiles() if lacking <= load_profile(name).grants]
        such = f", such as {min(givers, key=len)}" if givers else ""
        return f"needs a profile that grants {quoted(', '.join(sorted(lacking)))}{such}"
    return None


def rule_numbers(game: AnyGame, changes: Mapping[str, object]) -> Struct:
    """The game's standard numbers, with some changed."""
    fields = {field.name: field for field in msgspec.structs.fields(game.numbers_type)}
    for name, value in changes.items():
        if name not in fields:
            raise BadInput(unknown("rule number", name, fields))
        try:
            msgspec.convert(value, fields[name].type, strict=False)
        except msgspec.ValidationError as error:
            wanted = _span(msgspec.inspect.type_info(fields[name].type)) or error
            shown = value if isinstance(value, str) else reprlib.repr(value)  # however deep it is
            raise BadInput(f"bad rule number: {name} is {quoted(shown)}; {wanted}") from None
    return msgspec.convert(changes, game.numbers_type, strict=False)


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
