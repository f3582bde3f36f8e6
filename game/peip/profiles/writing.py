"""A profile as a file that loads to the same hash."""

from typing import Any

import yaml

from peip.game import AnyGame
from peip.profiles.grants import find_grant
from peip.profiles.keys import GRANTS, HEADINGS, PLACES
from peip.profiles.profile import Profile

_TOP = "peip_profile"


def profile_text(profile: Profile, game: AnyGame | None = None) -> str:
    settings: dict[str, Any] = profile.set_limits
    if "tool_limit" in settings:
        settings["tool_limit"] = list(settings["tool_limit"])
    if not profile.privileged_teacher_allowed:
        settings["privileged_teacher_allowed"] = False
    body: dict[str, Any] = {"id": profile.id, "version": profile.version}
    for place, keys in PLACES.items():
        if len(place) == 2 and (own := {key: settings[key] for key in keys if key in settings}):
            body[place[1]] = own
    for name in sorted(profile.grants):
        key = next((key for key, given in GRANTS.items() if given == (name,)), name)
        _, heading = HEADINGS[find_grant(name, game).type]
        body.setdefault(heading, {})[key] = profile.handicap.get(name, True)
    return yaml.safe_dump({_TOP: body}, sort_keys=False, allow_unicode=True)
