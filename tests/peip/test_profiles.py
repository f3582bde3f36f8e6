from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peip.errors import BadInput
from peip.profiles.grants import PUBLISHED, known_grants, privilege_types
from peip.profiles.keys import HEADER, HEADINGS, LIMITS, PLACES
from peip.profiles.loading import load_profile
from support.matches import HUMAN_LIKE, OPEN, ORACLE

SAMPLES = Path(__file__).parents[1] / "samples"
CLEAN = """\
peip_profile:
  id: Zoë
  epistemic:
    hidden_world: true
  temporal:
    reaction_limit: 250
    apm_limit: 120
"""


@pytest.fixture
def load(tmp_path):
    def load(content, name="fast.yaml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_profile(str(path))

    return load


def under(heading, *lines):
    return f"peip_profile:\n  {heading}:\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize("name", ["full", "short", "observation-only"])
def test_each_published_spelling_loads_as_the_fair_profile_with_no_limits(name):
    profile = load_profile(str(SAMPLES / f"{name}.yaml"))
    assert (profile.id, profile.hash, profile.mode) == (name, OPEN.hash, "open-cognition")


def test_the_built_in_profiles_keep_their_hashes():
    assert OPEN.hash == "44136fa355b3678a1146ad16f7e8649e"
    assert HUMAN_LIKE.hash == "d6bba611742ca07812960c0740ef2d32"


def test_an_oracle_is_its_fair_profile_plus_type_2_and_nothing_else():
    for oracle, fair in (ORACLE, OPEN), (load_profile("human-like-oracle"), HUMAN_LIKE):
        assert (oracle.limits, oracle.mode) == (fair.limits, fair.mode)
        assert (privilege_types(oracle), privilege_types(fair)) == ([2], [])


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        f"# Zoë\n{CLEAN}".encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("true", "Yes"),
        CLEAN.replace("true", '"TRUE"'),
        CLEAN.replace("peip_profile", "PEIP_Profile").replace("apm_limit", "APM-Limit"),
        CLEAN.replace("250", '"250"'),
        CLEAN.replace("250", "250ms"),
        CLEAN.replace("250", "0.25 s"),
        CLEAN.replace("250", "25e-2 S"),
        CLEAN.replace("120", "120.0  # a comment"),
        CLEAN.replace("  ", "\N{NO-BREAK SPACE} "),
        f"---\n{CLEAN}...\n---\n",
    ],
)
def test_a_profile_as_people_save_it_reads_like_a_clean_one(load, saved):
    clean = load(CLEAN)
    assert (load(saved), load(saved).hash) == (clean, clean.hash)
    assert (clean.limits.reaction_limit, privilege_types(clean)) == (250, [2])


def test_the_hash_ignores_the_name_and_the_spelling(load):
    short = load(under("epistemic", "hidden_world: yes", "engine_state: yes"))
    flat = "observation_profile: {hidden_units: y, hidden_items: y, enemy_hidden_cooldowns: y}"
    assert short.hash == load(flat).hash == ORACLE.hash != OPEN.hash


SETTINGS = [
    (place, key)
    for place, keys in PLACES.items()
    for key in keys
    if (*place, key) not in PLACES and key not in HEADER
] + [(HEADINGS[grant.type], grant.name) for grant in known_grants() if grant not in PUBLISHED]


@pytest.mark.parametrize(("place", "key"), SETTINGS)
def test_every_key_has_an_effect_or_is_refused(load, place, key):
    def outcome(value):
        lines = [f"{'  ' * depth}{name}:" for depth, name in enumerate((*place, key))]
        # A grant beside it, since a key that only forbids has nothing to act on otherwise.
        beside = "\n  extends: oracle" if key == "privileged_runtime_allowed" else ""
        with suppress(BadInput):
            return load("\n".join(lines) + f" {value}{beside}").hash

    first, second = ("20", "15") if key in LIMITS or "handicap" in place else ("true", "false")
    if key in ("ram_limit", "tool_limit"):
        first, second = ("100", "1 GB") if key == "ram_limit" else ("network", ".")
    assert outcome(first) != outcome(second)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            under("temporal", "apm_limt: 9"),
            'fast.yaml:3: unknown key "apm_limt"; did you mean "apm_limit"',
        ),
        (under("temporal", "apm_limit: 60", "APM_limit: 90"), ":4: .* twice, on lines 3 and 4"),
        (under("temporal", "reaction_limit: -5"), ":3: reaction_limit is negative; give a number"),
        (under("temporal", "reaction_limit: 0,25 s"), ":3: .* with no comma"),
        (under("temporal", "reaction_limit: 30 Hz"), ":3: reaction_limit is"),
        (under("temporal", "reaction_limit: .inf"), ":3: reaction_limit is"),
        (under("temporal", "reaction_limit: 1e999"), ":3: reaction_limit is"),
        (under("temporal", "apm_limit: 0"), ":3: .* from 12"),
        (under("temporal", "apm_limit: [1, 2]"), ":3: apm_limit takes one value"),
        (under("temporal", "apm_limit:60"), ":2: temporal takes"),
        (under("temporal", "aim_noise: 2"), ":3: .* belongs under peip_profile > action"),
        (under("cognition", "attention_limit: 2.5"), ":3: .* a whole number"),
        (under("epistemic", "rng_seed: maybe"), ":3: .* write true or false"),
        (under("epistemic", "own_state: no"), ":3: own_state cannot be false"),
        (under("epistemic", "hidden_world: yes", "hidden_enemy_state: no"), ":4: .* on line 3"),
        (under("action", "bypass_cooldown: yes", "legal_player_actions_only: yes"), ":4: .* true"),
        ("peip_profile:\n\ttemporal:\n", ":2: a tab"),
        ("peip_profile:\n  extends: humanlike\n", ':2: .* did you mean "human-like"'),
        ("peip_profile:\n  extends: fast.yaml\n", ":2: .* in a circle"),
        ("peip_profile:\nobservation_profile:\n", ":2: a second profile"),
        ("peip_profile: {}\n---\npeip_profile: {}\n", ":3: a second document"),
        ("# nothing\n", ":1: the file is empty"),
        ("- a list\n", ":1: a profile takes"),
        ("peip_profile:\n  id: Zo".encode("utf-16")[:-1], ":2: .* save it as UTF-8"),
        ("[" * 30_000, "nested too deeply; the limit is 8"),
        ("#" * 70_000, "too large for a profile; the limit is 64 KB"),
    ],
    ids=lambda value: ascii(value)[-40:],
)
def test_a_faulty_profile_is_refused_with_its_place_and_cause(load, text, message):
    with pytest.raises(BadInput, match=message):
        load(text)


def test_a_parent_that_forbids_privilege_forbids_it_in_its_children(load):
    parent = SAMPLES / "full.yaml"
    with pytest.raises(BadInput, match=r"full.yaml:\d+: privileged_runtime_allowed is false"):
        load(f"peip_profile:\n  extends: {parent}\n  epistemic: {{rng_seed: yes}}\n")


def test_tools_are_the_network_or_folders_beside_the_file(load, tmp_path):
    (tmp_path / "models").mkdir()
    tools = load(under("cognition", "tool_limit: [Network, models]")).limits.tool_limit
    assert tools == (str(tmp_path.resolve() / "models"), "network")
    with pytest.raises(BadInput, match=':3: tool_limit takes folders or "network"; "modles"'):
        load(under("cognition", "tool_limit: modles"))


def test_a_child_inherits_what_it_omits_and_a_blank_lifts_a_limit(load):
    load("peip_profile:\n  extends: human-like-oracle\n", "parent.yaml")
    child = load(
        "peip_profile:\n  extends: parent.yaml\n  version: 1.10\n"
        "  temporal: {apm_limit: }\n  epistemic: {hidden_enemy_state: no}\n"
    )
    assert (child.limits.apm_limit, child.limits.reaction_limit) == (None, 250)
    assert (child.id, child.version, child.grants) == ("fast", "1.10", {"hidden_items"})


@pytest.mark.parametrize(
    ("heading", "line", "mode"),
    [
        ("cognition", "memory_limit: 4", "human-like"),
        ("action", "aim_noise: 2°", "human-like"),
        ("cognition", "planning_limit: 100", "open-cognition"),
        ("temporal", "observation_rate: 10 Hz", "open-cognition"),
        ("temporal", "reaction_limit: 0", "open-cognition"),
    ],
)
def test_only_limits_that_stand_in_for_a_body_make_a_profile_human_like(load, heading, line, mode):
    assert load(under(heading, line)).mode == mode


@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 6),
    st.binary(max_size=6) | st.text("&*!:{}[]-? \n'\"|>%#a").map(str.encode),
)
def test_a_mangled_profile_loads_or_gets_a_message_that_names_the_file(load, at, cut, junk):
    clean = CLEAN.encode()
    try:
        said = load(clean[:at] + junk + clean[at + cut :]).mode
    except BadInput as error:
        said = Path(str(error).partition(".yaml:")[0] + ".yaml").name
    assert said in ("human-like", "open-cognition", "fast.yaml")
