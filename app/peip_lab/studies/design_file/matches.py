"""What a participant plays: blocks of matches, and the conditions that vary them."""

from collections.abc import Sequence

from peip.errors import BadInput, quoted
from peip.game import AnyGame
from peip.players.hiring import beside, hire
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.profiles.values import Amount
from peip.referee.seating import rule_numbers
from peip.yamlfile import Node
from peip_lab.experiments.experiment import check_entrant
from peip_lab.experiments.files import read_rules
from peip_lab.storage.comparable import REFERENCE_PROFILE, usual_opponent
from peip_lab.studies.design import MAX_MATCHES, Block, Condition, Design
from peip_lab.studies.design_file.values import Keys, few_items, items, new_id, text, whole

_MOST_CONDITIONS = 12
_CHANGES = ("opponent", "profile", "rules", "instructions")


def read_blocks(game: AnyGame, node: Node | None) -> list[Block]:
    blocks = [_block(game, item) for item in items(node)]
    return [block for block in blocks if block.matches]


def are_distinct(blocks: Sequence[Block]) -> bool:
    return len(set(map(_opposition, blocks))) == len(blocks)


def read_conditions(
    game: AnyGame, design: Design, node: Node | None
) -> tuple[list[Condition], list[Condition]]:
    """Those between participants, and those within. `design` has the rest of the study."""
    if node and isinstance(node.value, list):
        raise node.error('put the conditions under "between:" or "within:" participants')
    lists = node.given("conditions", ["between", "within"]) if node else {}
    between = _conditions(game, design, lists.get("between"), crossed=[])
    return between, _conditions(game, design, lists.get("within"), crossed=between)


def _block(game: AnyGame, item: Node) -> Block:
    keys = _given(game, item, "a block of matches", ["matches", "opponent", "profile"])
    if "matches" not in keys:
        raise item.error('say how many "matches" there are')
    matches = whole(keys, "matches", Amount(0, MAX_MATCHES, whole=True))
    if game.seats == 1:
        return Block(matches)
    profile = _profile(keys) or load_profile(REFERENCE_PROFILE)
    name = text(keys, "opponent") or usual_opponent(game)
    return Block(matches, *_opponent(game, name, profile, keys.get("opponent", item)), profile)


def _given(game: AnyGame, item: Node, noun: str, known: Sequence[str]) -> Keys:
    keys = item.given(noun, known)
    if game.seats == 1 and (node := keys.get("opponent") or keys.get("profile")):
        raise node.error(f"{game.name} has one seat, so there is no opponent; remove this")
    return keys


def _profile(keys: Keys) -> Profile | None:
    if "profile" not in keys:
        return None
    with keys["profile"].placing_errors():
        return load_profile(text(keys, "profile"), keys["profile"].path.parent)


def _opponent(game: AnyGame, typed: str, profile: Profile, place: Node) -> tuple[str, str]:
    """Its name from any folder, and its version."""
    with place.placing_errors():
        name = beside(typed, place.path.parent)
        check_entrant(game, name, profile)
        return name, hire(game.name, name, profile.limits).identity.version


def _conditions(
    game: AnyGame, design: Design, node: Node | None, crossed: Sequence[Condition]
) -> list[Condition]:
    """Each of them will be played together with each of `crossed`."""
    found: list[Condition] = []
    for item in few_items(node, _MOST_CONDITIONS, "conditions"):
        condition = _condition(game, design, item, [each.id for each in (*crossed, *found)])
        with item.placing_errors():
            _check_apart(condition, crossed)
            for other in crossed or (None,):
                _check_playable(game, design, other, condition)
        for other in found:
            if _effect(game, design, other) == _effect(game, design, condition):
                raise item.error(
                    f"{quoted(condition.id)} changes nothing from {quoted(other.id)}; "
                    "make them differ"
                )
        found.append(condition)
    if node and len(found) == 1:
        raise node.error("one condition has nothing to be compared with; give two or more")
    return found


def _condition(game: AnyGame, design: Design, item: Node, taken: Sequence[str]) -> Condition:
    keys = _given(game, item, "a condition", ["id", *_CHANGES])
    name, profile = new_id(item, keys, "a condition", taken), _profile(keys)
    opponent, version = None, ""
    if "opponent" in keys and (under := profile or design.scored[0].profile):
        opponent, version = _opponent(game, text(keys, "opponent"), under, keys["opponent"])
    rules = read_rules(game, keys.get("rules"))
    condition = Condition(name, opponent, version, profile, rules, text(keys, "instructions"))
    if condition == Condition(name):
        raise item.error(
            f"{quoted(name)} changes nothing; give its opponent, profile, rules or instructions. "
            "A control repeats the study's own"
        )
    return condition


def _check_apart(within: Condition, between: Sequence[Condition]) -> None:
    for other in between:
        both = [
            key for key in ("opponent", "profile") if getattr(within, key) and getattr(other, key)
        ]
        both += [rule for rule in within.rules if rule in other.rules]
        if both:
            raise BadInput(
                f"{quoted(within.id)} and {quoted(other.id)} both set {both[0]}; "
                "vary it either between participants or within them"
            )


def _check_playable(
    game: AnyGame, design: Design, between: Condition | None, condition: Condition
) -> None:
    rule_numbers(game, design.rules | (between.rules if between else {}) | condition.rules)
    blocks = [block.under(between).under(condition) for block in design.scored]
    if not are_distinct(blocks):
        raise BadInput(f"{quoted(condition.id)} makes two scored blocks the same; join them")
    for block in blocks:
        if block.opponent and block.profile:
            check_entrant(game, block.opponent, block.profile)


def _effect(game: AnyGame, design: Design, condition: Condition) -> object:
    blocks = [_opposition(block.under(condition)) for block in design.scored]
    return blocks, rule_numbers(game, design.rules | condition.rules), condition.instructions


def _opposition(block: Block) -> tuple[str | None, str | None]:
    return block.opponent, block.profile.hash if block.profile else None
