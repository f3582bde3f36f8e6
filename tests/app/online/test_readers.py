"""Whatever is read from a link, a browser or the settings file is understood or refused."""

import json
from contextlib import suppress
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from peip import scene as marks
from peip.encoding import encode
from peip.errors import BadInput
from peip_app.online import inbound
from peip_app.online.arrivals import Arrival, read_arrival
from peip_app.online.scene_writer import KINDS, SceneWriter
from peip_app.online.screen import Unusable
from peip_app.online.settings import Settings, read_settings, settings_file
from peip_app.online.site import TurnedAway
from peip_app.online.step_pages import page_for
from peip_lab.studies import steps
from peip_lab.studies.design import ConsentItem, Question
from support.duel import GAME
from support.studies import NAME, designed

PLACES = st.integers(-400, 400).map(lambda n: n / 4)  # which rounding to a hundredth leaves alone
COLOURS = st.sampled_from([(0, 0, 0), (255, 9, 77)])
LEAVES = st.builds(marks.Disc, PLACES, PLACES, PLACES, COLOURS) | st.builds(
    marks.Text, st.text(max_size=3), PLACES, PLACES, PLACES
)
MARKS = LEAVES | st.builds(marks.Group, st.tuples(LEAVES), PLACES)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
RULEBOOK = GAME.rulebook(GAME.numbers_type())
QUESTIONS = [
    Question("text", "?"),
    Question("number", "?", type="number", least=0),
    Question("one", "?", ["a", "b"]),
    Question("many", "?", ["a", "b"], "many"),
    Question("scale", "?", type="scale", most=5),
]
STEPS = [
    steps.AskConsent("", "", [ConsentItem("text", "?")]),
    steps.AskQuestions(QUESTIONS, False),
    steps.AskComprehension(RULEBOOK),
    steps.AskSoundSides(["left", "right"], False),
    steps.MeasureReaction(2),
]
quick = settings(max_examples=25)


def mark_of(row):
    kind, *names = KINDS[row[0]]
    fields = dict(zip(names, row[1:], strict=True))
    if kind == "Group":
        fields["marks"] = [mark_of(each) for each in fields["marks"]]
    return {"type": kind, **fields}


@quick
@given(st.data(), st.lists(MARKS, min_size=1, max_size=3))
def test_scenes_that_build_on_each_other_are_read_back_whole(data, pool):
    writer, last = SceneWriter(print), []
    for scene in data.draw(st.lists(st.lists(st.sampled_from(pool), max_size=6), max_size=4)):
        rows = json.loads(encode(writer.write(scene)))
        last = [last[row] if isinstance(row, int) else mark_of(row) for row in rows]
        assert msgspec.convert(last, list[marks.Mark]) == scene


def test_a_mark_that_has_not_changed_is_sent_as_its_number():
    one, two = (marks.Disc(n, 0, 1, (0, 0, 0)) for n in range(2))
    (writer := SceneWriter(print)).write([one, two])
    assert writer.write([two, one]) == [1, 0]


@quick
@given(
    st.dictionaries(
        st.sampled_from(["participant", "PROLIFIC_PID", "link", "SESSION_ID", "utm"]),
        st.lists(st.text(max_size=4) | st.sampled_from(["ann", " ann ", "x" * 129]), max_size=2),
    )
)
def test_any_link_gives_a_short_printable_id_or_a_page(query):
    with suppress(TurnedAway):
        given = read_arrival(query).given
        assert given.isprintable()
        assert 0 < len(given) <= 128
        assert given in [each.strip() for values in query.values() for each in values]


def test_prolifics_parameters_are_read_in_any_case_and_may_be_repeated():
    query = {"prolific_pid": ["a1", "a1 "], "STUDY_ID": ["s"], "Session_ID": ["t"], "utm": ["<"]}
    assert read_arrival(query) == Arrival("id", "a1", "s", "t")


@quick
@given(st.data(), st.sampled_from(get_args(inbound.Inbound)))
def test_a_message_that_is_taken_holds_only_what_can_be_stored(data, kind):
    fields = data.draw(
        st.fixed_dictionaries({}, optional=dict.fromkeys(kind.__struct_fields__, JSON))
    )
    try:
        message = msgspec.json.decode(
            json.dumps({"type": kind.__name__, **fields}), type=inbound.Inbound
        )
    except msgspec.DecodeError:
        return
    assert msgspec.json.decode(encode(message), type=kind) == message


@pytest.mark.parametrize("step", STEPS, ids=lambda step: type(step).__name__)
@quick
@given(data=st.data())
def test_any_answer_to_a_page_is_read_or_gets_advice_on_its_own_fields(step, data):
    page, read = page_for(step)
    words = st.sampled_from(
        ["", "a", "3", "-1", " a", *(c for f in page.fields for c in f.choices)]
    )
    values = {field.id: words | st.lists(words, max_size=2) for field in page.fields}
    answer = inbound.Answer(
        page=0,
        button=data.draw(st.integers(0, len(page.buttons) - 1)),
        fields=data.draw(st.fixed_dictionaries({}, optional=values)),
        heard=data.draw(st.lists(st.integers(0, 4), max_size=3)),
        reactions_ms=data.draw(st.lists(st.floats(0, 1e7), max_size=3)),
    )
    try:
        read(answer)
    except Unusable as unusable:
        advised = set(unusable.by_field)
    else:
        advised = {""}
    assert set() < advised <= {"", *values}


def test_new_settings_are_the_defaults_with_a_code_for_each_ending():
    read = read_settings(settings_file(designed(), NAME))
    assert len(set(read.codes.values())) == 6
    assert read == Settings(codes=read.codes)


@quick
@given(st.dictionaries(st.sampled_from(Settings.__struct_fields__), JSON, max_size=2))
def test_any_settings_are_of_the_right_types_or_are_refused_by_their_line(tmp_path, keys):
    (path := tmp_path / "settings.yaml").write_text(json.dumps({"server": keys}), "utf-8")
    try:
        read = read_settings(path)
    except BadInput as error:
        read = str(error)
    if isinstance(read, str):
        assert read.startswith(f"{path}:1: ")
    else:
        assert msgspec.json.decode(encode(read), type=Settings) == read


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("abandoned_after: 2 h", "abandoned_after", 120),
        ("language: zh-cn", "language", "zh_CN"),
        ("address: https://a.example/", "address", "https://a.example"),
        ("address: https://A.example:443", "address", "https://A.example:443"),
        ("codes: {finished: 0123, full: }", "codes", {"finished": "0123"}),
    ],
)
def test_settings_are_read_as_people_write_them(tmp_path, line, key, value):
    (path := tmp_path / "settings.yaml").write_text(f"server:\n  {line}\n", "utf-8")
    assert getattr(read_settings(path), key) == value


@pytest.mark.parametrize(
    "line", ["redirect: javascript:alert(1)", "address: https://a.example/study", "capacity: 0"]
)
def test_a_setting_that_cannot_work_is_refused_by_its_line(tmp_path, line):
    (path := tmp_path / "settings.yaml").write_text(f"server:\n  {line}\n", "utf-8")
    with pytest.raises(BadInput, match=f"settings.yaml:2: .*{line.partition(':')[0]}"):
        read_settings(path)


def test_a_redirect_with_no_place_for_a_code_is_only_for_those_who_finish():
    read = Settings(redirect="https://a.example/?cc=PAID", codes={"full": "FULL"})
    assert (read.redirect_for("finished"), read.redirect_for("full")) == (read.redirect, None)
