"""A study's YAML file: the one to start from, and reading one that has been edited."""

import json
import re
from collections.abc import Collection
from pathlib import Path
from string import Template

from msgspec.structs import replace

from peip.errors import quoted
from peip.game import AnyGame
from peip.players.hiring import beside, hire
from peip.profiles.loading import load_profile
from peip.profiles.values import Amount, read_flag
from peip.registry import FIRST_GAME, entry_for, full_name, load_game
from peip.yamlfile import Node, read_yaml
from peip_lab.experiments.experiment import check_entrant
from peip_lab.experiments.files import check_version, read_rules
from peip_lab.storage.comparable import REFERENCE_PROFILE, usual_opponent
from peip_lab.studies.design import (
    MAX_MATCHES,
    MAX_PARTICIPANTS,
    Block,
    Design,
    Exclusions,
    Question,
)

_MOST_QUESTIONS, _MOST_CHOICES = 30, 12
_PERCENT, _SECONDS = Amount(0, 100, {"%": 1}), {"s": 1, "sec": 1, "seconds": 1, "min": 60}
_COUNT = Amount(0, 1000, whole=True)
_EXCLUSIONS = {
    "dropped_frames": _PERCENT,
    "observation_rate": Amount(0, 1000, {"Hz": 1}),
    "focus_lost": _COUNT,
    "pauses": _COUNT,
    "idle_seconds": Amount(0, 86_400, _SECONDS),
    "late_answers": _PERCENT,
    "window_width": Amount(0, 100_000, {"px": 1, "pixels": 1}, whole=True),
    "least_matches": Amount(0, MAX_MATCHES, whole=True),
}
Keys = dict[str, Node]


def template(title: str, game: AnyGame, participants: int) -> str:
    timed, rival = game.tick_rate is not None, usual_opponent(game) if game.seats > 1 else None
    return Template(Path(__file__).with_name("template.yaml").read_text("utf-8")).substitute(
        title=json.dumps(title, ensure_ascii=False),
        game=full_name(game),
        participants=participants,
        tutorial="yes" if entry_for("peip.tutorials", game) else "no",
        minutes=25 if timed else 45,
        reaction_trials=15 if timed else 0,
        opponent=f"\n    opponent: {rival}\n    profile: {REFERENCE_PROFILE}" if rival else "",
        dropped="10%" if timed else "",
        rate=round(0.9 * game.observation_rate) if game.observation_rate else "",
        late="5%" if timed and rival else "",
        idle=20 if timed else 180,
    )


def read_design(path: Path) -> Design:
    document = read_yaml(path, "study").given("the file", ["study"])
    if "study" not in document:
        raise Node(path, 1, "").error('a study begins with "study:"')
    top = document["study"]
    keys = top.given("study", ["version", *Design.__struct_fields__])
    check_version(keys)
    for key in ("participants", "consent", "scored"):
        if key not in keys:
            raise top.error(f"{quoted(key)} is missing or blank")
    game = _game(keys.get("game"))
    before = _questions(keys.get("questions_before"), ())
    tutorial = "tutorial" in keys and read_flag("tutorial", keys["tutorial"])
    if tutorial and not entry_for("peip.tutorials", game):
        raise keys["tutorial"].error(f"{game.name} has no tutorial; write no")
    design = Design(
        title=_text(keys, "title") or path.stem,
        game=full_name(game),
        rules=read_rules(game, keys.get("rules")),
        participants=_whole(keys, "participants", Amount(1, MAX_PARTICIPANTS, whole=True)),
        consent=_text(keys, "consent"),
        instructions=_text(keys, "instructions"),
        debrief=_text(keys, "debrief"),
        tutorial=tutorial,
        reaction_trials=_whole(keys, "reaction_trials", Amount(0, 200, whole=True)),
        practice=_blocks(game, keys.get("practice")),
        scored=_blocks(game, keys["scored"]),
        break_every=_whole(keys, "break_every", _COUNT),
        break_seconds=_whole(keys, "break_seconds", Amount(0, 1000, _SECONDS, whole=True)),
        questions_before=before,
        questions_after=_questions(keys.get("questions_after"), before),
        exclude=_exclusions(keys.get("exclude")),
    )
    _check_counts(design, keys)
    return design


def _check_counts(design: Design, keys: Keys) -> None:
    counts = [block.matches for block in design.scored]
    if not 0 < sum(counts) <= MAX_MATCHES:
        raise keys["scored"].error(f"give from 1 to {MAX_MATCHES} scored matches in all")
    if len({(b.opponent, b.profile and b.profile.hash) for b in design.scored}) < len(counts):
        raise keys["scored"].error("two blocks have the same opponent and profile; join them")
    if (design.exclude.least_matches or 0) > min(counts):
        least = keys["exclude"].entries("exclude")["least_matches"]
        raise least.error(
            f"least_matches would leave everyone out, who play {min(counts)}; lower it"
        )


def _items(node: Node | None) -> list[Node]:
    return [] if node is None else node.value if isinstance(node.value, list) else [node]


def _text(keys: Keys, key: str) -> str:
    return keys[key].text(key) if key in keys else ""


def _whole(keys: Keys, key: str, amount: Amount) -> int:
    return int(amount.read(key, keys[key]) or 0) if key in keys else 0


def _game(node: Node | None) -> AnyGame:
    if node is None:
        return load_game(FIRST_GAME)
    with node.placing_errors():
        return load_game(node.text("game").lower())


def _blocks(game: AnyGame, node: Node | None) -> list[Block]:
    blocks = [_block(game, item) for item in _items(node)]
    return [block for block in blocks if block.matches]


def _block(game: AnyGame, item: Node) -> Block:
    known = ["matches", "opponent", "profile"] if game.seats > 1 else ["matches"]
    keys, folder = item.given("a block of matches", known), item.path.parent
    if "matches" not in keys:
        raise item.error('say how many "matches" there are')
    matches = _whole(keys, "matches", Amount(0, MAX_MATCHES, whole=True))
    if game.seats == 1:
        return Block(matches)
    with keys.get("profile", item).placing_errors():
        profile = load_profile(_text(keys, "profile") or REFERENCE_PROFILE, folder)
    with keys.get("opponent", item).placing_errors():
        name = beside(_text(keys, "opponent") or usual_opponent(game), folder)
        check_entrant(game, name, profile)
    return Block(matches, name, hire(game.name, name, profile.limits).identity.version, profile)


def _questions(node: Node | None, earlier: Collection[Question]) -> list[Question]:
    questions: list[Question] = []
    for item in _items(node):
        keys = item.given("a question", Question.__struct_fields__)
        name = _text(keys, "id")
        choices = [each.text("a choice") for each in _items(keys.get("choices"))]
        if not (re.fullmatch(r"\w{1,40}", name) and _text(keys, "text")):
            raise item.error('a question needs a "text", and an "id" of letters, digits and _')
        if name in (question.id for question in (*earlier, *questions)):
            raise item.error(f"the id {quoted(name)} is used twice")
        if len(choices) == 1 or len(choices) > _MOST_CHOICES:
            raise keys["choices"].error(f"give 2 to {_MOST_CHOICES} choices, as in [yes, no]")
        if len(questions) == _MOST_QUESTIONS:
            raise item.error(f"the limit is {_MOST_QUESTIONS} questions")
        questions.append(Question(name, _text(keys, "text"), choices))
    return questions


def _exclusions(node: Node | None) -> Exclusions:
    keys = node.given("exclude", [*_EXCLUSIONS, "sound_off"]) if node else {}
    sound_off = "sound_off" in keys and read_flag("sound_off", keys.pop("sound_off"))
    bounds = {key: float(_EXCLUSIONS[key].read(key, given) or 0) for key, given in keys.items()}
    return replace(Exclusions(sound_off=sound_off), **bounds)
