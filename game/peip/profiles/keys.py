"""Every key of the three published spellings, and what it means."""

from peip.privileges import Grant, PrivilegeType
from peip.profiles.values import Amount

HEADER = ("id", "version", "extends")

# Where each key belongs: a path of headings from the top of the file.
PLACES: dict[tuple[str, ...], tuple[str, ...]] = {
    (): ("peip_profile", "observation_profile"),
    ("peip_profile",): (
        *HEADER,
        "epistemic",
        "action",
        "temporal",
        "cognition",
        "training",
        "handicap",
        "exemption",
    ),
    ("peip_profile", "handicap"): (),
    ("peip_profile", "exemption"): (),
    ("peip_profile", "epistemic"): (
        "public_rules",
        "visible_world",
        "own_state",
        "public_enemy_state",
        "hidden_enemy_state",
        "hidden_world",
        "hidden_units",
        "engine_private_state",
        "engine_state",
        "rng_seed",
        "future_state",
    ),
    ("peip_profile", "action"): (
        "legal_player_actions_only",
        "direct_state_mutation",
        "bypass_cooldown",
        "bypass_animation",
        "aim_noise",
    ),
    ("peip_profile", "temporal"): (
        "observation_rate",
        "reaction_limit",
        "reaction_tail",
        "apm_limit",
    ),
    ("peip_profile", "cognition"): (
        "attention_limit",
        "memory_limit",
        "compute_limit",
        "planning_limit",
        "ram_limit",
        "tool_limit",
    ),
    ("peip_profile", "training"): ("privileged_teacher_allowed", "privileged_runtime_allowed"),
    ("observation_profile",): (
        *HEADER,
        "visible_units",
        "own_cooldowns",
        "public_items",
        "hidden_units",
        "enemy_hidden_cooldowns",
        "hidden_items",
        "rng_seed",
        "future_events",
    ),
}

# A game's own grant is a key too, under the heading for its type.
HEADINGS = {
    PrivilegeType.HANDICAP: ("peip_profile", "handicap"),
    PrivilegeType.INFORMATION: ("peip_profile", "epistemic"),
    PrivilegeType.ACTION: ("peip_profile", "action"),
    PrivilegeType.FUTURE: ("peip_profile", "epistemic"),
    PrivilegeType.EXEMPTION: ("peip_profile", "exemption"),
}
PUBLISHED_KEYS = frozenset(key for keys in PLACES.values() for key in keys)

# What every player is shown. These can only be true.
BASICS = frozenset(
    {
        "public_rules",
        "visible_world",
        "own_state",
        "public_enemy_state",
        "visible_units",
        "own_cooldowns",
        "public_items",
    }
)

# Each spelling cuts the hidden state up in its own way.
GRANTS: dict[str, tuple[str, ...]] = {
    "hidden_enemy_state": ("hidden_units", "hidden_cooldowns"),
    "engine_private_state": ("hidden_items",),
    "hidden_world": ("hidden_units", "hidden_items"),
    "engine_state": ("hidden_cooldowns",),
    "hidden_units": ("hidden_units",),
    "enemy_hidden_cooldowns": ("hidden_cooldowns",),
    "hidden_items": ("hidden_items",),
    "rng_seed": ("rng_seed",),
    "future_state": ("future_events",),
    "future_events": ("future_events",),
    "direct_state_mutation": ("direct_state_mutation",),
    "bypass_cooldown": ("bypass_cooldown",),
    "bypass_animation": ("bypass_animation",),
}

_TIME = {"ms": 1, "msec": 1, "milliseconds": 1, "s": 1000, "sec": 1000, "seconds": 1000}

LIMITS: dict[str, Amount] = {
    "observation_rate": Amount(1, 1000, {"Hz": 1, "/s": 1, "fps": 1}),
    "reaction_limit": Amount(0, 60_000, _TIME),
    "reaction_tail": Amount(0, 60_000, _TIME),
    "apm_limit": Amount(12, 60_000, {"APM": 1, "/min": 1}),  # 12 is one action in 5 s
    "aim_noise": Amount(0, 45, {"degrees": 1, "deg": 1, "°": 1}),
    "attention_limit": Amount(1, 1000, whole=True),
    "memory_limit": Amount(1, 10**6, whole=True),
    "planning_limit": Amount(1, 10**9, whole=True),
    "compute_limit": Amount(1, 60_000, _TIME),
    "ram_limit": Amount(64, 2**20, {"MB": 1, "GB": 1024}, whole=True),
}


def handicap_size(grant: Grant) -> Amount:
    return Amount(0, grant.most, {grant.unit: 1} if grant.unit else {}, whole=True)
