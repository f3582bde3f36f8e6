"""Reading a study's file whole, so that a mistake is met before anyone is enrolled."""

import re
from pathlib import Path

from msgspec.structs import replace

from peip.errors import BadInput, counted, quoted
from peip.game import AnyGame
from peip.profiles.values import Amount
from peip.referee.seating import check_playable, rule_numbers
from peip.registry import FIRST_GAME, entry_for, full_name, load_game
from peip.textfile import read_text
from peip.yaml_values import check_version
from peip.yamlfile import MAX_BYTES, Node, parse_yaml
from peip_lab.experiments.files import read_rules
from peip_lab.outside.naming import game_beside, without_folders
from peip_lab.outside.setup import setup_of
from peip_lab.studies.design import MAX_MATCHES, MAX_PARTICIPANTS, Design, Exclusions
from peip_lab.studies.design_file.matches import (
    PARTNER_KEYS,
    are_distinct,
    read_blocks,
    read_conditions,
)
from peip_lab.studies.design_file.online import read_online
from peip_lab.studies.design_file.questions import (
    read_consent_items,
    read_questions,
    read_screening,
)
from peip_lab.studies.design_file.values import SECONDS, Keys, flag, text, whole

_OPENING = re.compile(r"""^[ {]*["']?study["']? *:""", re.IGNORECASE | re.MULTILINE)
_NOT_TYPED = {"between", "within", "outside"}
_KEYS = {"version", "conditions", *PARTNER_KEYS, *Design.__struct_fields__} - _NOT_TYPED
_PERCENT = Amount(0, 100, {"%": 1})
_COUNT = Amount(0, 1000, whole=True)
_BOUNDS = {
    "dropped_frames": _PERCENT,
    "observation_rate": Amount(0, 1000, {"Hz": 1}),
    "focus_lost": _COUNT,
    "pauses": _COUNT,
    "idle_seconds": Amount(0, 86_400, SECONDS),
    "late_answers": _PERCENT,
    "window_width": Amount(0, 100_000, {"px": 1, "pixels": 1}, whole=True),
    "least_matches": Amount(0, MAX_MATCHES, whole=True),
}


def read_source(path: Path) -> str:
    return read_text(path, MAX_BYTES, "study")


def is_study_file(path: Path) -> bool:
    """Even one with mistakes in it, but not a profile that is kept beside one."""
    try:
        return bool(_OPENING.search(read_source(path)))
    except BadInput:
        return False


def read_design(path: Path) -> Design:
    return parse_design(read_source(path), path)


def read_game(path: Path) -> AnyGame:
    return _game(_study_keys(read_source(path), path).get("game"))


def parse_design(source: str, path: Path, game: AnyGame | None = None) -> Design:
    """The files that it names are looked for beside `path`. `game` stands for the one it names."""
    keys = _study_keys(source, path)
    game = game or _game(keys.get("game"))
    before = read_questions(keys.get("questions_before"))
    after = read_questions(keys.get("questions_after"), before)
    screening = read_screening(keys.get("screening"), before)
    screened = {rule.question for rule in screening}
    design = Design(
        title=text(keys, "title") or path.stem,
        game=without_folders(full_name(game)),
        outside=setup_of(game),
        rules=read_rules(game, keys.get("rules")),
        participants=whole(keys, "participants", Amount(1, MAX_PARTICIPANTS, whole=True)),
        consent=text(keys, "consent"),
        consent_items=read_consent_items(keys.get("consent_items")),
        screening=screening,
        screened_out=text(keys, "screened_out"),
        instructions=text(keys, "instructions"),
        debrief=text(keys, "debrief"),
        rulebook=flag(keys, "rulebook"),
        tutorial=flag(keys, "tutorial"),
        comprehension_check=flag(keys, "comprehension_check"),
        sound_check=flag(keys, "sound_check"),
        reaction_trials=whole(keys, "reaction_trials", Amount(0, 200, whole=True)),
        practice=read_blocks(game, keys, "practice"),
        scored=read_blocks(game, keys, "scored"),
        break_every=whole(keys, "break_every", _COUNT),
        break_seconds=whole(keys, "break_seconds", Amount(0, 1000, SECONDS, whole=True)),
        questions_before=[replace(q, required=q.required or q.id in screened) for q in before],
        questions_after_match=read_questions(keys.get("questions_after_match"), [*before, *after]),
        questions_after=after,
        count_unfinished=flag(keys, "count_unfinished", default=True),
        exclude=_exclusions(keys.get("exclude")),
        online=read_online(keys.get("online")),
    )
    _check_scored(design, keys)
    _check_teaching(game, design, keys)
    _check_exclusions(design, keys)
    between, within = read_conditions(game, design, keys.get("conditions"))
    design = replace(design, between=between, within=within)
    _check_room_for_conditions(design, keys)
    return design


def _study_keys(source: str, path: Path) -> Keys:
    document = parse_yaml(source, path, "study").given("the file", ["study"])
    if "study" not in document:
        raise Node(path, 1, "").error('a study begins with "study:"')
    top = document["study"]
    for key, node in top.entries("study").items():
        if key in ("between", "within"):
            raise node.error(f'indent {quoted(key)} under "conditions:"')
    keys = top.given("study", _KEYS)
    check_version(keys.get("version"), 1)
    for key in ("participants", "consent", "scored"):
        if key not in keys:
            raise top.error(f"{quoted(key)} is missing or blank")
    return keys


def _game(node: Node | None) -> AnyGame:
    if node is None:
        return load_game(FIRST_GAME)
    with node.placing_errors():
        game = load_game(game_beside(node.text("game"), node.path.parent))
        check_playable(game)
        return game


def _exclusions(node: Node | None) -> Exclusions:
    keys = node.given("exclude", Exclusions.__struct_fields__) if node else {}
    rules = {
        key: float(_BOUNDS[key].read(key, given) or 0) if key in _BOUNDS else flag(keys, key)
        for key, given in keys.items()
    }
    return replace(Exclusions(), **rules)


def _check_scored(design: Design, keys: Keys) -> None:
    if not 0 < sum(block.matches for block in design.scored) <= MAX_MATCHES:
        raise keys["scored"].error(f"give from 1 to {MAX_MATCHES} scored matches in all")
    if not are_distinct(design.scored):
        same = "opponent, partner and profiles" if design.has_partners else "opponent and profile"
        raise keys["scored"].error(f"two blocks have the same {same}; join them")


def _check_teaching(game: AnyGame, design: Design, keys: Keys) -> None:
    if design.tutorial and not entry_for("peip.tutorials", game):
        raise keys["tutorial"].error(f"{game.name} has no tutorial; write no")
    rulebook = game.rulebook(rule_numbers(game, design.rules))
    if design.rulebook and not rulebook:
        raise keys["rulebook"].error(f"{game.name} has no rulebook; write no")
    if not design.comprehension_check:
        return
    if not (rulebook and rulebook.questions):
        raise keys["comprehension_check"].error(f"{game.name} has no such questions; write no")
    if not design.rulebook:
        raise keys["comprehension_check"].error('it asks about the rules, so add "rulebook: yes"')


def _check_exclusions(design: Design, keys: Keys) -> None:
    rules, given = design.exclude, keys["exclude"].entries("exclude") if "exclude" in keys else {}
    fewest = min(block.matches for block in design.scored)
    if (rules.least_matches or 0) > fewest:
        raise given["least_matches"].error(
            f"least_matches would leave everyone out, who play {fewest}; lower it"
        )
    if rules.failed_comprehension and not design.comprehension_check:
        raise given["failed_comprehension"].error('this needs "comprehension_check: yes"')
    if rules.failed_sound_check and not design.sound_check:
        raise given["failed_sound_check"].error('this needs "sound_check: yes"')


def _check_room_for_conditions(design: Design, keys: Keys) -> None:
    groups, periods = len(design.between) or 1, len(design.within) or 1
    if design.participants < groups * periods:
        raise keys["participants"].error(
            f"{counted(design.participants, 'participant')} cannot be spread over "
            f"{groups * periods} conditions; give at least {groups * periods}"
        )
    matches = periods * sum(block.matches for block in design.scored)
    if matches > MAX_MATCHES:
        raise keys["scored"].error(
            f"they are played under each of {periods} conditions, which makes {matches} scored "
            f"matches; the limit is {MAX_MATCHES}"
        )
