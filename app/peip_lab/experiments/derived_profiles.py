"""Profiles that the lab derives for a test. The id of each names what was changed."""

import re
from typing import Any

from msgspec.structs import replace

from peip.profiles.profile import Profile


def with_limits(profile: Profile, **limits: Any) -> Profile:
    if (changed := replace(profile.limits, **limits)) == profile.limits:
        return profile
    named = ",".join(f"{key}={value or 'none'}" for key, value in limits.items())
    return replace(profile, id=f"{profile.id}[{named}]", limits=changed)


def is_derived(profile_id: str) -> bool:
    return re.search(r"\[\w+=[^\[\]]+\]$", profile_id) is not None
