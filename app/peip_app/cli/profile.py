"""`peip profile`: what a profile permits."""

from typing import Annotated

import typer

from peip_app.cli.common import Json, print_json, print_table

app = typer.Typer(help="What a profile permits.", no_args_is_help=True)


@app.command()
def show(profile: Annotated[str, typer.Argument(metavar="PROFILE")], json: Json = False) -> None:
    """Show a built-in profile or a YAML file as the referee understands it."""
    from msgspec.structs import asdict

    from peip.players.launch import STANDARD_RAM_MB
    from peip.profiles.grants import privilege_types
    from peip.profiles.keys import LIMITS, PLACES
    from peip.profiles.loading import load_profile
    from peip_app.descriptions import privilege

    loaded = load_profile(profile)
    limits = asdict(loaded.limits)
    stamp = {"id": loaded.id, "version": loaded.version, "hash": loaded.hash, "mode": loaded.mode}
    teacher = {"privileged_teacher_allowed": loaded.privileged_teacher_allowed}
    if json:
        sections = {
            heading: {key: limits[key] for key in PLACES["peip_profile", heading] if key in limits}
            for heading in ("temporal", "action", "cognition")
        }
        privileges = {
            "privilege_types": privilege_types(loaded),
            "grants": sorted(loaded.grants),
            "handicap": loaded.handicap,
        }
        print_json(stamp | privileges | sections | {"training": teacher})
        return
    grants = [f"{name} {loaded.handicap.get(name, '')}".strip() for name in sorted(loaded.grants)]
    rows = stamp | {
        "privilege": privilege(privilege_types(loaded)),
        "grants": ", ".join(grants) or "none",
        "tool_limit": ", ".join(limits.pop("tool_limit") or ["nothing"]),
    }
    unset = {"observation_rate": "the game's standard", "ram_limit": f"{STANDARD_RAM_MB} MB"}
    for key, value in limits.items():
        unit = next(iter(LIMITS[key].units), "")
        rows[key] = unset.get(key, "no limit") if value is None else f"{value} {unit}"
    rows |= {key: "yes" if allowed else "no" for key, allowed in teacher.items()}
    print_table(("", ""), rows.items())
