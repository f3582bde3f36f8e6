"""How a seat is named, alike in the window and on the command line."""

from collections.abc import Sequence

from peip.profiles.profile import Mode, Profile

MODES: dict[Mode, str] = {"human-like": "Human-Like", "open-cognition": "Open-Cognition"}


def privilege(types: Sequence[int]) -> str:
    return "Type " + ("+".join(map(str, types)) or "0")


def describe_profile(profile: Profile) -> str:
    """What an opponent under this profile gets, in a sentence or two."""
    limits = profile.limits
    held = [
        text
        for value, text in (
            (limits.reaction_limit, f"{limits.reaction_limit} ms to react"),
            (limits.apm_limit, f"{limits.apm_limit} actions a minute"),
            (limits.aim_noise, "unsteady aim"),
            (limits.attention_limit, f"{limits.attention_limit} things in view at once"),
        )
        if value
    ]
    gets = (
        "Privileged: the engine tells it what is hidden from you."
        if profile.grants
        else "Sees and does only what you can."
    )
    return f"{gets} " + (f"Held to {', '.join(held)}." if held else "No limit on its speed or aim.")
