from collections import Counter
from itertools import pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from peip_lab.studies.design import Block, Condition, Design, Exclusions, Study
from peip_lab.studies.schedule import arms, conditions_are_balanced, fixtures, group_of, is_balanced


def study_of(matches, groups=0, periods=0, version=3, game="duel"):
    design = Design(
        **dict.fromkeys(["title", "consent", "instructions", "debrief"], ""),
        **dict.fromkeys(["reaction_trials", "break_every", "break_seconds"], 0),
        game=game,
        participants=1,
        tutorial=False,
        practice=[Block(1)],
        scored=[Block(matches)],
        questions_before=[],
        questions_after=[],
        exclude=Exclusions(),
        between=[Condition(f"g{n}") for n in range(groups)],
        within=[Condition(f"w{n}") for n in range(periods)],
    )
    return Study(version=version, name="s", secret="s", design=design, rules_hash="")


def scored(study, slot):
    return [each for each in fixtures(study, slot) if not each.practice]


def small_round(study):
    periods = len(study.design.within) or 1
    return (len(study.design.between) or 1) * (6 if periods == 3 else periods)


def is_even(items, kinds):
    counts = Counter(items)
    return len(counts) == kinds and len(set(counts.values())) == 1


studies = st.builds(
    study_of,
    st.integers(1, 5),
    st.sampled_from([0, 2, 3]),
    st.sampled_from([0, 2, 3, 4]),
    game=st.sampled_from(["duel", "keris"]),
)
seeded = settings(derandomize=True, max_examples=60, deadline=None)


@seeded
@given(studies, st.integers(0, 2))
def test_a_whole_round_has_every_seed_under_every_condition_at_each_place_and_side(study, earlier):
    matches, periods = study.design.scored[0].matches, len(study.design.within) or 1
    size = small_round(study) * 2 * matches
    slots = range(earlier * size, (earlier + 1) * size)
    met = [
        (each.arm.condition, each.seed(study), place, each.seat)
        for slot in slots
        for place, each in enumerate(scored(study, slot))
    ]
    pairings = len(arms(study.design)) * periods * matches
    assert is_even((each[:3] for each in met), pairings * matches)
    assert is_even(((*each[:2], each[3]) for each in met), pairings * study.game.seats)
    assert is_balanced(study, slots)
    assert len(slots) == 2 or not is_balanced(study, slots[1:])


@seeded
@given(studies, st.integers(1, 5))
def test_after_each_small_round_all_conditions_have_had_the_same_seeds_places_and_sides(
    study, rounds
):
    slots = range(rounds * small_round(study))
    dealt = {arm.condition: Counter() for arm in arms(study.design)}
    for slot in slots:
        visit = scored(study, slot)
        assert len({each.seed(study) for each in visit}) == len(visit)  # no map twice
        for place, each in enumerate(visit):
            dealt[each.arm.condition][each.number, place, each.seat] += 1
    first, *others = dealt.values()
    assert all(other == first for other in others)
    assert conditions_are_balanced(study, slots)


@pytest.mark.parametrize("periods", [2, 3, 4])
def test_each_condition_follows_each_other_equally_often(periods):
    study = study_of(1, 2, periods)
    visits = [scored(study, slot) for slot in range(small_round(study))]
    sequels = ((a.arm.condition, b.within.id) for visit in visits for a, b in pairwise(visit))
    assert is_even(sequels, 2 * periods * (periods - 1))


def test_seeds_that_are_balanced_in_one_group_alone_are_not_called_balanced():
    study = study_of(2, groups=2)
    assert is_balanced(study, range(8))
    assert not is_balanced(study, [n for n in range(8) if group_of(study, n).id == "g0"])


@pytest.mark.parametrize("matches", range(1, 9))
def test_in_teams_the_side_changes_with_each_match_and_a_round_has_every_seat(matches):
    study = study_of(matches, periods=2, version=4, game="duel-teams")
    slots = range(2 * 4 * matches)
    for slot in slots:
        first_period = scored(study, slot)[:matches]
        assert all(a.seat // 2 != b.seat // 2 for a, b in pairwise(first_period))
    assert is_balanced(study, slots)
    assert not is_balanced(study, slots[:-2])


def test_groups_are_drawn_at_random_within_each_block_and_differ_between_studies():
    def drawn(study):
        return [group_of(study, slot).id for slot in range(600)]

    study = study_of(1, groups=3)
    groups = drawn(study)
    blocks = Counter(tuple(groups[first : first + 3]) for first in range(0, 600, 3))
    assert set(blocks) == set(permutations(["g0", "g1", "g2"]))
    assert min(blocks.values()) > 20  # of 33 expected
    assert groups == drawn(study) != drawn(replace(study, secret="another"))


@pytest.mark.parametrize(
    ("version", "schedule"),
    [
        (1, "0a1b3b2a 1a2b0b3a 2a3b1b0a 3a0b2b1a 0b1a3a2b"),
        (2, "0a1b3a2b 1b2a0b3a 2a3b1a0b 3b0a2b1a 0b1a3b2a"),
    ],
)
def test_a_study_of_an_earlier_version_keeps_its_schedule(version, schedule):
    visits = (scored(study_of(4, version=version), slot) for slot in range(5))
    spelt = ("".join(f"{each.number}{'ab'[each.seat]}" for each in visit) for visit in visits)
    assert " ".join(spelt) == schedule
