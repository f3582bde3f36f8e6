"""A paragraph of methods for a paper, filled in from the study."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict

from peip.errors import counted
from peip_lab.stats.hnis import Hnis
from peip_lab.studies.design import Block, Design, Exclusions, Study

_FAULTS = {
    "dropped_frames": "more than {:g}% of frames dropped",
    "observation_rate": "fewer than {:g} observations a second",
    "focus_lost": "losses of focus above {:g}",
    "pauses": "pauses above {:g}",
    "idle_seconds": "more than {:g} s without input",
    "late_answers": "more than {:g}% of the opponent's answers late",
    "window_width": "a view narrower than {:g} pixels",
    "sound_off": "no sound",
}


def against(block: Block) -> str:
    if block.profile is None:
        return "no opponent"
    return f"{block.public_opponent} {block.opponent_version} under {block.profile.id}"


def methods_paragraph(
    study: Study,
    counts: Mapping[str, int],
    scale: Hnis,
    synthetic: bool,
    frozen: bool,
    balanced: bool,
) -> str:
    """`scale` is that of the first block of scored matches."""
    design, game = study.design, study.game
    who = counted(counts["enrolled"], "scripted player" if synthetic else "participant")
    varied = "order and side" if game.seats > 1 else "order"
    sentences = [
        f"{who} gave consent and enrolled; {counts['finished']} finished, and "
        f"{counts['withdrawn']} more withdrew.",
        f"The game was {game.name} (rules version {game.version}, {study.rules_hash[:8]}) in PEIP "
        "Arena, played through the same observation and action firewalls as the agents.",
    ]
    if changes := [f"{name} = {value}" for name, value in design.rules.items()]:
        sentences.append(f"Its standard rules were changed to {_listed(changes, 'and')}.")
    sentences += [
        _procedure(design),
        f"All had the same sealed seeds, with {varied} "
        f"{'' if balanced else 'partly '}counterbalanced by a Williams square, and an interrupted "
        "match was played again on a spare seed.",
        f"The design ({study.hash[:8]}) "
        + ("was frozen before the first match." if frozen else "is not frozen yet."),
        *_exclusions(design.exclude),
        f"Of the scored attempts, this kept {counts['matches']} and left out {counts['excluded']}.",
    ]
    if scale.human_sd is not None:
        first = f" against {against(design.scored[0])}" if len(design.scored) > 1 else ""
        sentences.append(
            f"The mean of their mean scores{first} was {scale.human_mean:.2f} "
            f"(SD {scale.human_sd:.2f}, n = {scale.participants})."
        )
    return " ".join(sentences)


def _procedure(design: Design) -> str:
    stages = ["a tutorial"] if design.tutorial else []
    if design.reaction_trials:
        stages.append(counted(design.reaction_trials, "reaction-time trial"))
    if practice := sum(block.matches for block in design.practice):
        stages.append(counted(practice, "practice match", "practice matches"))
    for block in design.scored:
        matches = counted(block.matches, "scored match", "scored matches")
        stages.append(f"{matches} against {against(block)}" if block.profile else matches)
    return f"A visit consisted of {_listed(stages, 'and')}."


def _exclusions(rules: Exclusions) -> list[str]:
    bounds = asdict(rules)
    faults = [
        wording.format(bounds[name])
        for name, wording in _FAULTS.items()
        if bounds[name] is not None and bounds[name] is not False
    ]
    sentences = [f"It excluded a match for {_listed(faults, 'or')}."] if faults else []
    if rules.least_matches:
        least = counted(rules.least_matches, "match", "matches")
        sentences.append(f"A participant counted only with at least {least} left.")
    return sentences


def _listed(items: Sequence[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
