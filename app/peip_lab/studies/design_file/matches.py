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
from peip_lab.studies.roles import PROFILE_KEYS, NamedAgent, Role, roles_in

PARTNER_KEYS = "partner", PROFILE_KEYS["partner"]
_MOST_CONDITIONS = 12
_AGENT_KEYS = [key for pair in PROFILE_KEYS.items() for key in pair]


def read_blocks(game: AnyGame, study: Keys, key: str) -> list[Block]:
    """The study's own partner serves in each block that names none."""
    defaults = {each: study[each] for each in PARTNER_KEYS if each in study}
    _check_roles(game, defaults)
    blocks = [_block(game, item, defaults) for item in items(study.get(key))]
    return [block for block in blocks if block.matches]


def are_distinct(blocks: Sequence[Block]) -> bool:
    return len(set(map(_company, blocks))) == len(blocks)


def read_conditions(
    game: AnyGame, design: Design, node: Node | None
) -> tuple[list[Condition], list[Condition]]:
    """Those between participants, and those within. `design` has the rest of the study."""
    if node and isinstance(node.value, list):
        raise node.error('put the conditions under "between:" or "within:" participants')
    lists = node.given("conditions", ["between", "within"]) if node else {}
    between = _conditions(game, design, lists.get("between"), crossed=[])
    return between, _conditions(game, design, lists.get("within"), crossed=between)


def _block(game: AnyGame, item: Node, defaults: Keys) -> Block:
    keys = defaults | item.given("a block of matches", ["matches", *_AGENT_KEYS])
    _check_roles(game, keys)
    if "matches" not in keys:
        raise item.error('say how many "matches" there are')
    matches = whole(keys, "matches", Amount(0, MAX_MATCHES, whole=True))
    agents = {}
    for role in roles_in(game):
        profile = _profile(keys, role) or load_profile(REFERENCE_PROFILE)
        place = keys.get(role) or keys.get(PROFILE_KEYS[role], item)
        name, version = _identify(game, text(keys, role) or usual_opponent(game), profile, place)
        agents[role] = NamedAgent(name, version, profile)
    return Block(matches).with_agents(agents)


def _check_roles(game: AnyGame, keys: Keys) -> None:
    for role, profile_key in PROFILE_KEYS.items():
        if (node := keys.get(role) or keys.get(profile_key)) and role not in roles_in(game):
            why = "no teams" if role == "partner" else "one team"
            why = "one seat" if game.seats == 1 else why
            raise node.error(f"{game.name} has {why}, so there is no {role}; remove this")


def _profile(keys: Keys, role: Role) -> Profile | None:
    if (key := PROFILE_KEYS[role]) not in keys:
        return None
    with keys[key].placing_errors():
        return load_profile(text(keys, key), keys[key].path.parent)


def _identify(game: AnyGame, typed: str, profile: Profile, place: Node) -> tuple[str, str]:
    """An agent's name from any folder, and its version."""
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
    keys = item.given("a condition", ["id", *_AGENT_KEYS, "rules", "instructions"])
    _check_roles(game, keys)
    name, agents = new_id(item, keys, "a condition", taken), {}
    for role, usual in design.scored[0].agents.items():
        profile, agent, version = _profile(keys, role), None, ""
        if role in keys and (under := profile or usual.profile):
            agent, version = _identify(game, text(keys, role), under, keys[role])
        agents[role] = NamedAgent(agent, version, profile)
    rules, instructions = read_rules(game, keys.get("rules")), text(keys, "instructions")
    return Condition(name, rules=rules, instructions=instructions).with_agents(agents)


def _check_apart(within: Condition, between: Sequence[Condition]) -> None:
    for other in between:
        both = [key for key in _AGENT_KEYS if getattr(within, key) and getattr(other, key)]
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
    for agent in (each for block in blocks for each in block.agents.values()):
        if agent.name and agent.profile:
            check_entrant(game, agent.name, agent.profile)


def _effect(game: AnyGame, design: Design, condition: Condition) -> object:
    blocks = [_company(block.under(condition)) for block in design.scored]
    return blocks, rule_numbers(game, design.rules | condition.rules), condition.instructions


def _company(block: Block) -> tuple[object, ...]:
    return tuple((each.name, each.profile and each.profile.hash) for each in block.agents.values())
