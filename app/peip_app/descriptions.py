"""How a seat is named, alike in the window and on the command line."""

import re
from collections import defaultdict
from collections.abc import Sequence

from peip.errors import printable
from peip.game import AnyGame
from peip.players.agent_file import MODEL_PREFIX
from peip.privileges import PrivilegeType
from peip.profiles.grants import offered_grants, privilege_types
from peip.profiles.profile import Mode, Profile
from peip.provenance import FAIR, Parity
from peip.referee.player import Clock, Seat
from peip.referee.seating import limit_applies
from peip.referee.terms import Terms
from peip.teams import opponents_of, partners_of, team_of
from peip.transcript import Usage
from peip_app.translation import tr
from peip_lab.live.plan import GUEST

_SHORT_NAME = 24
PRINCIPLE = tr("An agent may think as well as it can. It may see and do only what a player may.")
MODES: dict[Mode, str] = {"human-like": tr("Human-Like"), "open-cognition": tr("Open-Cognition")}
BLIND_SIGHT = tr("YOU can always see the opponent. A fair agent sees only what is lit.")
MODE_QUESTIONS: dict[Mode, str] = {
    "human-like": tr("How well does it think, at a person's pace?"),
    "open-cognition": tr("How well can it play, on a player's information alone?"),
}
_PRIVILEGES: dict[int, str] = {
    PrivilegeType.HANDICAP: tr("helped"),
    PrivilegeType.INFORMATION: tr("told secrets"),
    PrivilegeType.ACTION: tr("extra powers"),
    PrivilegeType.FUTURE: tr("told the future"),
    PrivilegeType.EXEMPTION: tr("above a rule"),
}
CLOCKS: dict[Clock, str] = {"waiting": tr("waiting clock"), "running": tr("running clock")}


def privilege(types: Sequence[int]) -> str:
    return tr("Type {types}", types="+".join(map(str, types)) or "0")


def privilege_in_words(types: Sequence[int]) -> str:
    return tr(", ").join(_PRIVILEGES.get(each) or privilege([each]) for each in types)


def describe_limits(profile: Profile, game: AnyGame) -> str:
    """Only those that mean something in this game."""
    limits = profile.limits
    held = [
        text.format(value)
        for name, text in (
            ("reaction_limit", tr("{} ms to react")),
            ("apm_limit", tr("{} actions a minute")),
            ("aim_noise", tr("unsteady aim")),
            ("attention_limit", tr("{} things in view at once")),
        )
        if (value := getattr(limits, name)) and limit_applies(game, name)
    ]
    if not held:
        return tr("No limit on its speed, aim or attention.")
    return tr("Held to {limits}.", limits=tr(", ").join(held))


def describe_privileges(profile: Profile, game: AnyGame) -> str:
    """What an opponent is told of a seat's privileges."""
    gets = [
        tr(grant.does).replace("{}", str(profile.handicap.get(name)))
        for name, grant in offered_grants(game).items()
        if name in profile.grants
    ]
    listed = tr(", ").join(gets) or tr("sees and does only what you can")
    return tr("{type}: it {does}.", type=privilege(privilege_types(profile, game)), does=listed)


def describe_terms(terms: Terms, game: AnyGame) -> tuple[str, str, str]:
    """The three terms that can be changed during a match, as they stand."""
    reaction, apm = terms.reaction_limit, terms.apm_limit
    fog = tr("Fog: as usual") if terms.fog is None else tr("Fog: lifted (a privilege)")
    if terms.fog:
        about = next((each.about for each in game.instruments().perturbations.values()), "")
        fog = tr("Fog: {about} = {level}", about=tr(about), level=f"{terms.fog:g}")
    return (
        tr("Reaction: {ms} ms", ms=f"{reaction:g}") if reaction else tr("Reaction: no limit"),
        tr("APM cap: {apm}", apm=f"{apm:g}") if apm else tr("APM cap: none"),
        fog,
    )


def describe_parity(verdict: Parity, pairs: int, person_sees_more: bool) -> str:
    """What the audit of an outside game found, and what may be claimed on it."""
    found = {
        "identical": tr("Parity: identical. An agent gets just what a person is shown."),
        "clean": tr(
            "Parity: clean. An agent was told no more than a person (pairs tried: {pairs})."
        ),
        "leak": tr("Parity: leak. An agent is told something that a person is not shown."),
        "not-audited": tr("Parity: not audited. No two histories were found to compare."),
    }
    sentences = [found[verdict].format(pairs=pairs)]
    if verdict not in FAIR:
        sentences.append(tr("No score here counts as beating people."))
    if person_sees_more:
        sentences.append(tr("A person is shown more than an agent gets."))
    return " ".join(sentences)


def describe_usage(usage: Usage | None) -> str:
    if usage is None:
        return ""
    parts = [
        tr("1 call") if usage.calls == 1 else tr("{count:,} calls", count=usage.calls),
        tr("{count:,} tokens", count=usage.input_tokens + usage.output_tokens),
    ]
    parts += [tr("{count:,} not counted", count=usage.unmetered)] * bool(usage.unmetered)
    parts += [tr("{count:,} invalid", count=usage.invalid)] * bool(usage.invalid)
    parts += [] if usage.cost is None else [tr("cost {cost:.4f}", cost=usage.cost)]
    return tr(", ").join(parts)


def short_name(agent: str) -> str:
    """An outside agent's name with no folders, interpreter or module, for where room is tight."""
    if agent.startswith(MODEL_PREFIX):  # a colon is part of a name such as llama3.2:3b
        return printable(agent.removeprefix(MODEL_PREFIX).split("/")[-1].strip(), _SHORT_NAME)
    if agent.startswith("cmd:"):
        words = agent.removeprefix("cmd:").split()
        agent = next((word for word in words[1:] if "." in word), words[0] if words else agent)
    return printable(re.split(r"[:/\\]", agent)[-1].strip("'\""), _SHORT_NAME)


def seat_name(seat: Seat, game: AnyGame) -> str:
    if seat.player.kind == "person":
        return tr("Guest") if seat.player == GUEST else tr("person")
    return marked_name(seat.player.name, privilege_types(seat.profile, game))


def seat_names(seats: Sequence[Seat], game: AnyGame) -> list[str]:
    return numbered([seat_name(seat, game) for seat in seats])


def numbered(names: Sequence[str]) -> list[str]:
    """Among more than two, or among guests, a name that is shared carries its seat's number."""
    unclear = len(names) > 2 or tr("Guest") in names
    return [
        f"{name} #{index}" if unclear and names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]


def versus(game: AnyGame, names: Sequence[str]) -> str:
    """The seats' names, team against team."""
    teams = defaultdict(list)
    for seat, name in enumerate(names):
        teams[team_of(game, seat)].append(name)
    return f" {tr('vs')} ".join(" + ".join(team) for team in teams.values())


def we_and_they(game: AnyGame, names: Sequence[str], own: int) -> tuple[str, str]:
    """The two sides, as the person in seat `own` would say them."""
    we = " + ".join([tr("You"), *(names[seat] for seat in partners_of(game, own))])
    they = " + ".join(names[seat] for seat in opponents_of(game, own))
    return tr("We: {names}", names=we), they and tr("They: {names}", names=they)


def marked_name(agent: str, types: Sequence[int]) -> str:
    """A short name that carries its privilege with it, in plain words."""
    return short_name(agent) + (f" ({privilege_in_words(types)})" if types else "")


def noting_screens(name: str, view_versions: tuple[int, ...]) -> str:
    return tr("{people}, screens pooled", people=name) if len(view_versions) > 1 else name
