"""What is allowed in a study, but is more often a slip than meant."""

from peip.registry import load_game
from peip_lab.storage.comparable import reference_key
from peip_lab.studies.analysis import key_of
from peip_lab.studies.design import Study

_PLACEHOLDER = "(Researcher: put your own"  # in the template


def has_placeholder_consent(study: Study) -> bool:
    return _PLACEHOLDER in study.design.consent


def is_standard(study: Study) -> bool:
    """Whether the Human scale panel can use its baseline."""
    standard = reference_key(load_game(study.design.game))
    return any(key_of(study, block) == standard for block in study.design.scored)
