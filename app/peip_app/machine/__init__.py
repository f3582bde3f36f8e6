"""What this machine lacks, and how to add it.

Standard library only: the setup scripts import this before anything is installed.
"""

from peip_app.machine.display import display_problem
from peip_app.machine.needs import Lack, Purpose
from peip_app.machine.packages import describe, install_command, offer_to_install
from peip_app.machine.probes import lacks

__all__ = [
    "Lack",
    "Purpose",
    "describe",
    "display_problem",
    "install_command",
    "lacks",
    "offer_to_install",
]
