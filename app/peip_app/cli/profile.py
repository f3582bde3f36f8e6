"""`peip profile`: what a profile permits."""

from typing import Annotated

import typer

from peip_app.cli.common import Json, print_json, print_table

app = typer.Typer(help="What a profile permits.", no_args_is_help=True)


@app.command()
def show(profile: Annotated[str, typer.Argument(metavar="PROFILE")], json: Json = False) -> None:
    """Show a built-in profile or a YAML file as the referee understands it."""
    from msgspec.structs import asdict

    from peip.profiles.keys import LIMITS, PLACES
    from peip.profiles.loading import load_profile
    from peip_app.wording import privilege

    loaded = load_profile(profile)
    limits = asdict(loaded.limits)
    stamp = {"id": loaded.id, "version": loaded.version, "hash": loaded.hash, "mode": loaded.mode}
    teacher = {"privileged_teacher_allowed": loaded.privileged_teacher_allowed}
    if json:
        sections = {
            heading: {key: limits[key] for key in PLACES["peip_profile", heading] if key in limits}
            for heading in ("temporal", "action", "cognition")
        }
        privileges = {"privilege_types": loaded.privilege_types, "grants": sorted(loaded.grants)}
        print_json(stamp | privileges | sections | {"training": teacher})
        return
    rows = stamp | {
        "privilege": privilege(loaded.privilege_types),
        "grants": ", ".join(sorted(loaded.grants)) or "none",
    }
    for key, value in limits.items():
        unset = "the game's standard" if key == "observation_rate" else "no limit"
        rows[key] = unset if value is None else f"{value} {next(iter(LIMITS[key].units), '')}"
    rows |= {key: "yes" if allowed else "no" for key, allowed in teacher.items()}
    print_table(("", ""), rows.items())
