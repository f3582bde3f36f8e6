"""Other people's packages, laid out as pip would, for a command to find on its path."""

import shutil
from pathlib import Path

import guessing

GUESSING = "[peip.games]\nguessing = guessing:Guessing\n"


def install(site, entry_points=GUESSING, name="guess", **modules):
    """Returns the variables under which it is installed. Installing again is an upgrade."""
    (info := Path(site, f"{name}-1.2.dist-info")).mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.2\n")
    (info / "entry_points.txt").write_text(entry_points)
    shutil.copy(guessing.__file__, site)
    for module, text in modules.items():
        Path(site, f"{module}.py").write_text(text)
    return {"PYTHONPATH": str(site)}
