"""A profile as a file that loads to the same hash."""

from typing import Any

import yaml

from peip.profiles.keys import GRANTS, HANDICAPS, PLACES
from peip.profiles.profile import Profile

_TOP = "peip_profile"


def profile_text(profile: Profile) -> str:
    settings: dict[str, Any] = {**profile.set_limits, **profile.handicap}
    settings |= dict.fromkeys(_keys_for(profile.grants.difference(HANDICAPS)), True)
    if "tool_limit" in settings:
        settings["tool_limit"] = list(settings["tool_limit"])
    if not profile.privileged_teacher_allowed:
        settings["privileged_teacher_allowed"] = False
    body: dict[str, Any] = {"id": profile.id, "version": profile.version}
    for place, keys in PLACES.items():
        if len(place) == 2 and (own := {key: settings[key] for key in keys if key in settings}):
            body[place[1]] = own
    return yaml.safe_dump({_TOP: body}, sort_keys=False, allow_unicode=True)


def _keys_for(grants: frozenset[str]) -> list[str]:
    return [next(key for key, given in GRANTS.items() if given == (grant,)) for grant in grants]
