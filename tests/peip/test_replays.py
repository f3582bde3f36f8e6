import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import BadInput
from peip.records import replay as replay_file
from peip.records.recording import record
from peip.records.replay import parse_replay, read_replay, write_replay
from peip.records.verification import verify
from support.duel import GAME
from support.matches import HUMAN_LIKE, ORACLE, play
from support.strategies import any_json

SAMPLES = Path(__file__).parents[1] / "samples"
TEXT = encode(
    record(play(["scout", "random"], [HUMAN_LIKE, ORACLE], match_ticks=700), "match")
).decode()


def verified(text):
    return verify(parse_replay(text, "r.json"))


def edited(path, value):
    node = document = json.loads(TEXT)
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = value
    return json.dumps(document)


def test_a_replay_comes_back_from_its_file_and_ends_in_the_recorded_state(tmp_path):
    write_replay(parse_replay(TEXT, "r.json"), tmp_path / "r.json")
    replay = read_replay(tmp_path / "r.json")
    assert replay.profiles == [HUMAN_LIKE, ORACLE]
    assert (verify(replay, GAME).ok, verify(replay, GAME).state_hash) == (
        True,
        replay.result.state_hash,
    )
    assert [path.name for path in tmp_path.iterdir()] == ["r.json"]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("replay-*.json")), ids=lambda path: path.name)
def test_a_replay_of_each_released_format_and_rules_still_plays(path):
    assert verify(read_replay(path), GAME).mismatch is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_that_an_editor_has_saved_again_still_plays(tmp_path, encoding):
    pretty = json.dumps(json.loads(TEXT), indent=2).replace("\n", "\r\n")
    (tmp_path / "r.json").write_bytes(pretty.encode(encoding))
    assert verify(read_replay(tmp_path / "r.json"), GAME).ok


@pytest.mark.parametrize(
    ("path", "value", "mismatch"),
    [
        (["result", "seed"], "2", "state differs"),
        (["result", "state_hash"], "0" * 32, "state differs"),
        (["result", "ticks"], 10**12, "does not end"),
        (["result", "ticks"], 600, "does not end"),
        (["result", "seats", 0, "score"], 99, "seat 0's score"),
        (["result", "seats", 1, "privilege_types"], [], "seat 1's privilege_types"),
        (["result", "seats", 0, "peak_apm"], 12, "seat 0's peak_apm"),
        (["profiles", 0, "limits", "apm_limit"], 12, "seat 0's profile"),
        (["numbers", "walk_speed"], 200, "rule numbers"),
        (["actions", 0, "action"], {"kind": "move", "direction": "w"}, "by tick 300"),
        (["result", "seed_kind"], "sealed", "called sealed"),
        (["result", "seats", 0, "limits"], {}, "limits are not those"),
        (["result", "seats", 0, "status"], "forfeit", "does not fit its reason"),
        (["actions", 0, "received"], 9999, "impossible times"),
        (["checkpoints"], [], "state differs"),
        (["terms"], [[0, {"reaction_limit": 250, "apm_limit": 264, "fog": 0}]], "more than its"),
        (["result", "seats", 0, "observations"], 1, "seat 0's observations"),
        (["result", "seats", 0, "team"], 1, "seat 0's team"),
        (["actions", 0, "ruling"], "fizzled", "was not fizzled"),
    ],
)
def test_a_tampered_replay_fails_and_says_where(path, value, mismatch):
    outcome = verified(edited(path, value))
    assert not outcome.ok
    assert mismatch in outcome.mismatch


def test_a_match_played_with_no_limits_cannot_pass_for_human_like():
    match = play(["random", "idle"], match_ticks=600)
    match.seats[0] = replace(match.seats[0], profile=HUMAN_LIKE)
    assert "sooner than its profile allows" in verify(record(match, "match"), GAME).mismatch


def test_a_replay_replaces_another_but_no_other_file(tmp_path):
    replay, precious = parse_replay(TEXT, "r.json"), tmp_path / "notes.txt"
    precious.write_text("mine")
    for _ in range(2):
        write_replay(replay, tmp_path / "r.json")
    with pytest.raises(BadInput, match="exists and is not a replay"):
        write_replay(replay, precious)
    assert precious.read_text() == "mine"


@given(st.integers(1, len(TEXT) - 1))
def test_a_replay_cut_short_anywhere_is_called_damaged(length):
    with pytest.raises(BadInput, match=r"r\.json: damaged at line 1, column \d+"):
        parse_replay(TEXT[:length], "r.json")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (edited(["version"], 99), "newer release"),
        (
            edited(["result", "rules_version"], 99),
            "version 99 of the rules of duel is not installed",
        ),
        (edited(["numbers", "match_ticks"], 10**12), "bad rule number"),
        (edited(["actions", 0, "seat"], 5), "names a seat"),
        (edited(["profiles", 0, "grants"], ["x_ray"]), "grants x_ray, which duel does not offer"),
        (edited(["profiles", 0, "handicap"], {"head_start": 3}), "no profile could give"),
        (edited(["result", "ticks"], "many"), r"damaged: .* at `\$.result.ticks`"),
        ('{"name": "something else"}', "not a replay"),
        ("peip_profile:", "not a replay"),
        ('{"a":' * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:24],
)
def test_a_file_that_cannot_be_replayed_is_refused_with_the_reason(text, message):
    with pytest.raises(BadInput, match=message):
        verified(text)


@pytest.mark.parametrize("path", [["numbers", "health"], ["actions", 0, "action"], ["unknown"]])
def test_nesting_of_any_depth_gets_a_verdict_or_a_message(path):
    text = edited(path, "@")
    for depth in (20, *range(880, 1001, 3), 5000, 100_000):
        assert _verdict_or_message(text.replace('"@"', "[" * depth + "]" * depth))


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(replay_file.MAX_BYTES + 1)
    with pytest.raises(BadInput, match="too large for a replay; the limit is 32 MB"):
        read_replay(tmp_path / "huge.json")


def _leaves(node, path=()):
    items = (
        node.items()
        if isinstance(node, dict)
        else enumerate(node[:2])
        if isinstance(node, list)
        else ()
    )
    yield from [path] if path else []
    for key, child in items:
        yield from _leaves(child, (*path, key))


@pytest.mark.parametrize(
    "path", list(_leaves(json.loads(TEXT))), ids=lambda p: ".".join(map(str, p))
)
def test_an_extreme_value_in_any_field_gets_a_verdict_or_a_message(path):
    for value in (-1, 0, 10**30, 1e308, None, "", []):
        assert _verdict_or_message(edited(path, value))


@given(st.sampled_from(list(_leaves(json.loads(TEXT)))), any_json)
def test_any_value_in_any_field_gets_a_verdict_or_a_message(path, value):
    assert _verdict_or_message(edited(path, value))


def _verdict_or_message(text):
    try:
        return verified(text).state_hash
    except BadInput as error:
        return str(error)
