"""Hypothesis strategies."""

from hypothesis import strategies as st

from peip_games.duel.rules import Cast, Move
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import HEIGHT, STEPS, WIDTH

seeds = st.text(st.characters(categories=["L", "N"]), min_size=1, max_size=12)
moves = st.builds(Move, st.sampled_from(list(STEPS)))
casts = st.builds(
    Cast, st.sampled_from(ABILITIES), st.integers(0, WIDTH - 1), st.integers(0, HEIGHT - 1)
)
duel_actions = moves | casts

_words = st.sampled_from(["kind", "move", "cast", "direction", "ability", "bolt", "x", "y", "ne"])
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | _words,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(_words | st.text(max_size=4), inner)
    ),
    max_leaves=8,
)
